import { fireEvent, screen, within } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { whiteIron } from '../../engine/games/white-iron';
import { scripted, seeded } from '../engine/support/dice';
import { openRoom, pass, until } from '../engine/support/room';
import { scaled, seeds } from '../engine/support/seeds';
import { NIGHT_MARKET } from '../engine/support/sheets';
import { box, openPage, press, sit, text, type } from './support/seat-page';

const heading = () => screen.getByRole('heading', { level: 1 }).textContent;

async function seatAt(ruleset, { game, part } = {}) {
  const room = await openRoom({ game });
  if (ruleset) await room.command('setRuleset', ruleset);
  const visit = await openPage(room);
  await sit(room, part);
  await pass(400);
  return { room, visit };
}

async function enter(line) {
  type('Roll or ask', line);
  fireEvent.submit(box('Roll or ask').form);
  await pass(400);
}

test('a line with no name means the sheet that is open, and the GM can give the seat another', async () => {
  const { room } = await seatAt();
  await enter('/character Vesper: Stress 2/9');
  await enter('/character Moth: Stress 1/4');
  await press('Show Moth');
  type('Roll or ask', 'stress +2');
  expect(box('Roll or ask')).toHaveAccessibleDescription(/Moth: Stress 1 → 3/);
  await press('Save');
  expect(screen.getByRole('toolbar', { name: 'Stress, 3 of 4' })).toBeTruthy();
  await enter('vesper');
  expect(heading()).toBe('Vesper');
  expect(screen.getByRole('toolbar', { name: 'Stress, 2 of 9' })).toBeTruthy();

  await room.command('createCharacter', { name: 'Wolf' });
  const { id: person } = (await room.table.head()).board.people.at(-1);
  await room.command('givePerson', { person, seat: room.status.seats[0].id });
  await enter('wolf');
  expect(heading()).toBe('Wolf');
  await room.command('givePerson', { person });
  expect(heading()).toBe('Vesper');
});

test('pasted lines become one line, whose fields are previewed before they are kept', async () => {
  await seatAt();
  const clipboardData = { getData: () => 'Stress 2/9\r\nDex +3\r\n' };
  fireEvent.paste(box('Roll or ask'), { clipboardData });
  await pass(100);
  expect(box('Roll or ask').form).toHaveTextContent(/Stress\s*2\/9.*Dex\s*\+3/);
  await press('Save');
  expect(screen.getByRole('region', { name: 'Ada’s sheet' })).toHaveTextContent(/Stress.*Dex/);
});

test.each(['Torvald Ironfist', '# Torvald Ironfist', 'Name: Torvald Ironfist'])(
  'a paste that opens with %j names the character',
  async (title) => {
    await seatAt({ shipped: 'fifth-edition' });
    const clipboardData = { getData: () => `${title}\nStr 16, Con 15\nShortbow: +5 to hit, 1d6+3 piercing` };
    fireEvent.paste(box('Roll or ask'), { clipboardData });
    await pass(100);
    await press('Save');
    expect(heading()).toBe('Torvald Ironfist');
    expect(screen.getByRole('button', { name: /^Shortbow d20\+5; 1d6\+3/ })).toBeTruthy();
  },
);

test('every line that could not be sent is kept, through a reload too', async () => {
  const { room, visit } = await seatAt();
  room.relay.kill();
  await pass(2000);
  for (const line of ['1d4', '1d6', '1d8']) {
    type('Roll or ask', line);
    fireEvent.submit(box('Roll or ask').form);
  }
  visit.guest.close();
  await pass(100_000);
  room.relay.down = false;
  room.stopWorker();
  await room.startWorker();
  await openPage(room);
  await pass(1000);
  expect(text()).toMatch(/“1d4”, “1d6”,? and “1d8” did not reach the host in time, and were not done/);
  expect(box('Roll or ask').value).toBe('1d4');
  await press('1d8');
  expect(box('Roll or ask').value).toBe('1d8');
  expect(screen.getByRole('group', { name: 'Not sent' })).toHaveTextContent('1d61d4');
  await press('Roll the dice');
  for (const line of ['1d6', '1d4']) {
    await press(line);
    await press('Roll the dice');
  }
  expect(within(screen.getByRole('log')).getAllByRole('article')).toHaveLength(3);
  expect(screen.queryByRole('group', { name: 'Not sent' })).toBeNull();
});

test('a tracker of words reaches the table as text, and a secret one does not', async () => {
  const { room } = await seatAt();
  await room.command('line', { text: '/words Date: 3 Frostmoon', audience: 'everyone' });
  await room.command('line', { text: '/words Traitor: Wynn' });
  await room.command('line', { text: 'date = <b>4</b> Frostmoon' });
  await press('Table');
  expect(screen.getByRole('list', { name: 'Trackers' })).toHaveTextContent(/^Date <b>4<\/b> Frostmoon$/);
  await enter('date = never');
  expect((await room.table.head()).board.trackers[0].text).toBe('<b>4</b> Frostmoon');
  expect(text()).not.toMatch(/Traitor|Wynn/);
});

test('a row in a fight is a chip on its sheet, which names its conditions and opens its controls', async () => {
  const { room } = await seatAt();
  await enter('/character Ilse: HP 9');
  await room.command('line', { text: '/fight Ilse 12, Ogre 20 hp59' });
  await pass(400);
  expect(screen.queryByRole('region', { name: /^Your combatant/ })).toBeNull();
  await press('Initiative 12');
  await press('Damage');
  await press('Close');
  expect(screen.getByRole('spinbutton', { name: 'HP' })).toHaveValue('8');
  await room.command('line', { text: 'ilse prone' });
  await pass(400);
  expect(screen.getByRole('button', { name: 'In the fight: prone' })).toBeTruthy();
});

test('a part in a game gets a sheet beside it, and the game stays one press away', async () => {
  await seatAt({ shipped: 'four-degrees' }, { game: whiteIron, part: 'Runa' });
  expect(screen.getByRole('group', { name: 'White Iron' })).toBeTruthy();
  await press('Show Runa');
  await press('Give Runa a sheet');
  expect(screen.getByRole('region', { name: 'Runa’s sheet' })).toBeTruthy();
  await press('Show White Iron');
  expect(screen.getByRole('group', { name: 'White Iron' })).toBeTruthy();
});

test('the choices for a list are fetched when its picker opens, and an offer opens its move', async () => {
  const { room, visit } = await seatAt({ text: NIGHT_MARKET });
  await enter('/character Vesper');
  expect(visit.view.value.rules.choices).toBeUndefined();
  await press(/^Add to Charms/);
  await pass(400);
  expect(screen.getByRole('dialog')).toHaveTextContent('Moth');
  await press('Close');

  room.table.random = () => 6;
  await enter('haggle cool');
  fireEvent.click(within(screen.getByRole('group', { name: 'What follows' })).getByRole('button', { name: 'Haggle' }));
  await pass(400);
  expect(screen.getByRole('dialog', { name: 'Haggle' })).toHaveTextContent('Strong hit');
});

const TEXT = 'input:not([type]), input[type="text"], textarea';
const LINES = ['2d6 $', 'stress +1', 'cool', 'haggle', 'Motto: $', '/character $', 'coin +1', '$'];

test.each(seeds(3))('a restless player at a troubled table, seed %i', async (seed) => {
  const random = seeded(seed);
  const oneOf = (items) => items[random(items.length) - 1];
  const errors = vi.spyOn(console, 'error');
  const room = await openRoom();
  if (seed % 3 > 0) await room.command('setRuleset', { text: NIGHT_MARKET });
  const ben = await room.join('Ben');
  await until(
    ben.send('createCharacter', { name: 'Bricks', fields: [{ name: 'Past', type: 'text', value: 'A turncoat' }] }),
  );
  let visit = await openPage(room);
  await sit(room);
  await pass(400);
  await enter('/character Vesper: Nerve 2/4, Knife d20+2');

  const usable = (selector) => {
    const reach = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    return [...reach.querySelectorAll(selector)].filter((one) => !one.disabled && !one.closest('[hidden]'));
  };
  const pressOneOf = (selector, times = 1) => {
    const control = oneOf(usable(selector).length > 0 ? usable(selector) : usable('button'));
    trail.push(control.getAttribute('aria-label') ?? control.textContent);
    for (let detail = 1; detail <= times && control.isConnected; detail++) fireEvent.click(control, { detail });
  };
  const kept = () => JSON.stringify([visit.device.readDrafts(room.status.campaign), room.table.store.data]);
  let typed = 0;
  const habits = {
    press: [8, () => pressOneOf('button, input[type="radio"], input[type="checkbox"]')],
    onSheet: [6, () => pressOneOf('.character button, dialog button, .follow-up')],
    goOn: [4, () => pressOneOf('.button-main')],
    pressTwice: [2, () => pressOneOf('.button-main, .follow-up', 2)],
    type: [
      4,
      async () => {
        const field = oneOf(usable(TEXT).filter((one) => !one.closest('.counter, .roll-target')));
        if (!field) return;
        const word = `Zq${++typed}x`;
        trail.push(field.labels?.[0]?.textContent ?? field.getAttribute('aria-label'));
        fireEvent.input(field, { target: { value: word } });
        await pass(50);
        expect(kept(), 'what is typed is kept').toContain(word);
      },
    ],
    enter: [3, () => document.querySelector('dialog[open]') || enter(oneOf(LINES).replace('$', `Zq${++typed}x`))],
    close: [2, () => document.querySelector('dialog[open]') && pressOneOf('[aria-label="Close"]')],
    undo: [1, () => room.table.attempt('undo')],
    loseNews: [
      1,
      async () => {
        room.relay.carry = () => {};
        pressOneOf('.box, .button-main');
        await pass(300);
        room.relay.carry = (carry) => carry();
        await pass(3000);
      },
    ],
    reload: [
      1,
      async () => {
        const words = usable(TEXT).flatMap(({ value }) => value.match(/Zq\d+x/g) ?? []);
        const line = box('Roll or ask').value;
        visit.guest.close();
        visit = await openPage(room);
        expect(box('Roll or ask').value).toBe(line);
        for (const word of words) expect(kept()).toContain(word);
      },
    ],
  };
  const bag = Object.entries(habits).flatMap(([name, [weight]]) => Array(weight).fill(name));
  const trail = [];
  for (let step = 0; step < scaled(50); step++) {
    const habit = oneOf(bag);
    trail.push(habit);
    await habits[habit][1]();
    await pass(random(2) === 1 ? 50 : 300);
    const after = `Seed ${seed}, after: ${trail.slice(-16).join(' > ')}`;
    expect(errors.mock.calls, after).toEqual([]);
    expect(text(), after).not.toMatch(/went wrong|could not (draw|use)|undefined|NaN|\[object|turncoat/);
  }
  await pass(3000);
  const [{ id, name, people }] = room.status.seats.slice(-1);
  const { campaign } = room.status;
  expect({ ...visit.view.value.table.projection, recap: undefined }).toEqual(
    await room.table.project({ id, name, people, campaign }),
  );
  errors.mockRestore();
});

test('on their turn a player attacks one of those in sight, and one who has fallen is offered a death save', async () => {
  const { room } = await seatAt({ shipped: 'fifth-edition' });
  await enter('/character Ilse: HP 9/9, Longsword d20+7; 1d8+4');
  await room.command('line', { text: '/fight Ilse 20, Ogre 12 hp59 ac13, Spy 1 hidden' });
  await pass(400);
  const needs = within(screen.getByRole('region', { name: 'For you' }));
  const attack = async (...faces) => {
    room.table.random = scripted(...faces);
    fireEvent.click(needs.getByRole('button', { name: 'Longsword +7' }));
    await pass(400);
  };
  await attack(10, 4);
  expect(text()).not.toContain('Spy');
  await press('Ogre');
  expect(text()).toMatch(/Longsword · at Ogre.*Hit 17/);
  await attack(2);
  expect(text()).toMatch(/Longsword · at Ogre.*Miss 9/);

  for (const line of ['ilse hide', 'ilse -9', '/next', '/next', '/next']) await room.command('line', { text: line });
  await pass(400);
  expect(needs.queryByRole('button', { name: 'Longsword +7' })).toBeNull();
  expect(screen.getByRole('button', { name: /^In the fight: hidden/ })).toBeTruthy();
  room.table.random = scripted(12);
  await press('Death save');
  expect(text()).toMatch(/Death save.*Success/);
  expect(needs.queryByRole('button', { name: 'Death save' })).toBeNull();
});
