import { fireEvent, screen, within } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { games } from '../../engine/games';
import { holidayAnomalies } from '../../engine/games/holiday-anomalies';
import { offersOf } from '../../engine/games/play';
import { NEWCOMER } from '../../engine/protocol/seats';
import { seeded } from '../engine/support/dice';
import { openRoom, pass, until } from '../engine/support/room';
import { seeds } from '../engine/support/seeds';
import { NIGHT_MARKET } from '../engine/support/sheets';
import { box, openPage, press, sit, text, type } from './support/seat-page';

const ROLES = ['button', 'checkbox', 'radio', 'switch'];
const WAITING = '[aria-description="Waiting for the host"]';

const reach = () => [...document.querySelectorAll('dialog[open], .roll-bar')].at(-1) ?? document.body;
const nameOf = (control) => control.getAttribute('aria-label') ?? (control.closest('label') ?? control).textContent;
const isUsable = (control) => !control.disabled && !control.closest('[hidden]');
const controls = () =>
  ROLES.flatMap((role) => within(reach()).queryAllByRole(role, { hidden: true })).filter(
    (control) => isUsable(control) && !control.closest('nav, .notices') && nameOf(control) !== 'Close',
  );

/** A player who presses every control twice, at a table whose host is slow or away. */
async function doublePresser(room, seed) {
  const random = seeded(seed);
  const visit = await openPage(room);
  await sit(room);
  const campaign = async () => [(await room.table.head()).board, await room.table.entries()];
  /** The campaign as each of the seat's commands has left it. */
  let outcomes = [];
  let lastCommand: string | undefined;
  const { store } = room.table;
  const { set } = store;
  const receiptOf = async () => (await room.table.head()).receipts.find(({ sender }) => sender.startsWith('seat:'));
  store.set = async (items) => {
    const before = await receiptOf();
    await set.call(store, items);
    if ((await receiptOf())?.number === before?.number) return;
    const { command } = visit.guest.orders.pending?.order ?? {};
    // One press of Make names a stat first, if the player has renamed one, and then makes the character.
    if (command === 'createCharacter' && lastCommand === 'nameField') outcomes.pop();
    outcomes.push(await campaign());
    lastCommand = command;
  };
  const [tried, sent] = [new Set(), []];
  const settle = async () => {
    for (let waited = 0; visit.guest.orders.pending; waited += 100) {
      expect(waited, 'the wait for an answer').toBeLessThan(60_000);
      await pass(100);
    }
    await pass(50);
  };

  async function pressTwice(control, opener) {
    const name = nameOf(control);
    const isAway = random(3) === 1;
    const about = `Seed ${seed}, “${name}” with the host ${isAway ? 'away' : 'slow'}`;
    const { revision } = await room.table.head();
    const before = await campaign();
    outcomes = [];
    fireEvent.click(control);
    await pass(1);
    if (visit.guest.orders.waiting.every(({ order }) => order.command === 'draft')) return false;
    const hostsOwn = room.machine.latency;
    if (isAway) room.stopWorker();
    else room.machine.latency = 600;
    // A sheet shows a change at once, which can take away the very thing that was pressed.
    const shown = [control, opener].find((each) => each?.isConnected)?.matches(WAITING) ?? true;
    await pass(random(isAway ? 8000 : 400));
    if (random(2) === 1 && !document.querySelector('dialog[open]')) {
      for (const tab of ['Table', 'Me']) {
        fireEvent.click(within(document.querySelector('nav')).getByText(tab));
        await pass(1);
      }
    }
    // Where the press has closed its dialog, the second goes the same way as the first.
    if (!control.isConnected && opener?.isConnected) fireEvent.click(opener);
    await pass(1);
    const again = control.isConnected ? control : controls().find((other) => nameOf(other) === name);
    if (again && !again.disabled) fireEvent.click(again);
    await pass(1);
    room.machine.latency = hostsOwn;
    if (isAway) await room.startWorker();
    await settle();
    await settle();
    expect(outcomes.length, `${about} reached the campaign`).toBeLessThan(2);
    expect(await campaign(), about).toEqual(outcomes[0] ?? before);
    expect(shown, `${about} showed that it was waiting`).toBe(true);
    expect(document.querySelector(WAITING), `${about} still waits`).toBeNull();
    if (outcomes.length > 0) sent.push(name);
    // So that the other controls of this step get their turn.
    if ((await room.table.head()).revision !== revision) await room.command('undo');
    return true;
  }

  /** Every control on the screen that has not been pressed yet, and those that they lead to. */
  async function pressAll() {
    const openers = new Map();
    for (;;) {
      for (const field of reach().querySelectorAll('input.input:not([type="number"]), textarea.input')) {
        const value = field.closest('.seat-prompt') ? '1d6' : /^\d/.test(field.placeholder) ? '2' : 'Zq';
        if (isUsable(field) && !field.value) fireEvent.input(field, { target: { value } });
      }
      await pass(1);
      const place = reach();
      // The boxes of one meter are one control, as are the same switch in each field's editor.
      const keyOf = (control) => `${place.tagName} ${nameOf(control).replace(/\d+/g, '')}`;
      const untried = controls().filter((control) => !tried.has(keyOf(control)));
      if (untried.length === 0 && place === document.body) return;
      if (untried.length === 0) {
        fireEvent.keyDown(place, { key: 'Escape' });
        continue;
      }
      const control = untried[random(untried.length) - 1];
      tried.add(keyOf(control));
      await settle();
      if (!(await pressTwice(control, openers.get(place))) && reach() !== place) openers.set(reach(), control);
    }
  }
  return { random, pressAll, sent, seat: room.status.seats[0].id };
}

async function enter(line) {
  type('Roll or ask', line);
  fireEvent.submit(box('Roll or ask').form);
  await pass(400);
}

for (const seed of seeds(1)) {
  test.each(games)(`a double press on any control of $name applies once, seed ${seed}`, async (game) => {
    const room = await openRoom({ game });
    const { random, pressAll, sent, seat } = await doublePresser(room, seed);
    let playing: string | undefined;
    if (game.newcomer) {
      await room.command('setPart', { seat, part: NEWCOMER });
      await pressAll();
    }
    for (let step = 0; step < 14; step++) {
      const { situation, parts } = (await room.table.project()).game;
      const part = situation.waitsFor?.[0] ?? playing ?? parts[0].id;
      if (part !== playing) await room.command('setPart', { seat, part });
      playing = part;
      await pressAll();
      const offers = offersOf(game, await room.table.state());
      if (offers.length === 0) break;
      const { move, input } = offers[random(offers.length) - 1];
      await room.command('move', { move, input });
    }
    expect(sent.length, 'the controls that sent something').toBeGreaterThan(1);
  });

  test(`a double press on any control of a sheet applies once, seed ${seed}`, async () => {
    const room = await openRoom();
    await room.command('setRuleset', { text: NIGHT_MARKET });
    const { pressAll, sent } = await doublePresser(room, seed);
    await enter('/character Vesper: Nerve 2/4, Blood 12/20, Knife d20+2');
    await pressAll();
    expect(sent).toEqual(expect.arrayContaining(['Raise Blood', expect.stringMatching(/^Stress \d/)]));
  });

  test(`a double press on any control in a fight applies once, seed ${seed}`, async () => {
    const room = await openRoom();
    const { pressAll, sent } = await doublePresser(room, seed);
    await enter('/character Ilse: HP 30/40, Longsword d20+7; 1d8+4');
    for (const text of ['/fight Ilse 20, Ogre 12 hp59 ac13', 'ilse concentrating', 'ilse -4'])
      await room.command('line', { text });
    await pressAll();
    await room.command('setOwnDice', { person: room.status.seats[0].people[0], own: true });
    await enter('1d6');
    await pressAll();
    expect(sent).toEqual(expect.arrayContaining(['Damage', 'Heal', 'End my turn', 'Kept']));
  });
}

async function fighter() {
  const room = await openRoom();
  const visit = await openPage(room);
  await sit(room);
  await enter('/character Ilse: HP 30/40');
  await room.command('line', { text: '/fight Ilse 20, Ogre 12 hp59' });
  await press('Initiative 20');
  room.machine.latency = 600;
  const points = async () =>
    40 - (await room.table.head()).board.fight.order.find(({ name }) => name === 'Ilse').damage;
  return { room, visit, points };
}
const button = (name) => screen.getByRole('button', { name, hidden: true });

test('different controls land in the order of their presses, and what is typed meanwhile stays', async () => {
  const { room, points } = await fighter();
  type('Amount', '20');
  fireEvent.submit(box('Amount').form);
  expect(button('Damage')).toHaveAttribute('aria-disabled', 'true');
  fireEvent.submit(box('Amount').form);
  type('Condition', 'prone');
  button('Add condition').focus();
  await press('Add condition');
  expect(button('Add condition')).toHaveFocus();
  type('Amount', '7');
  await pass(4000);
  expect([await points(), box('Amount').value, box('Condition').value]).toEqual([10, '7', '']);
  expect((await room.table.entries()).at(-1).title).toMatch(/prone/i);
  expect(button('Damage')).not.toHaveAttribute('aria-disabled');
});

test('a control that has waited for two presses at once is free again after them', async () => {
  const { room } = await fighter();
  room.machine.latency = 1500;
  type('Amount', '5');
  await press('Damage');
  type('Condition', 'prone');
  await press('Add condition');
  await press('Close');
  const opener = button(/^(Initiative|In the fight)/);
  expect(opener.matches(WAITING)).toBe(true);
  await pass(20_000);
  expect(opener).not.toHaveAttribute('aria-disabled');
});

test('a counter takes one press or arrow while it waits, and another once that has landed', async () => {
  const { points } = await fighter();
  await press('Close');
  for (const left of [29, 28]) {
    for (const _ of [1, 2]) await press('Lower HP');
    await pass(2000);
    expect(await points()).toBe(left);
  }
  for (const _ of [1, 2]) fireEvent.keyDown(screen.getByRole('spinbutton', { name: 'HP' }), { key: 'ArrowDown' });
  await pass(4000);
  expect(await points()).toBe(27);
});

test('five quick presses of a counter say that some did not count, and how to do it at once', async () => {
  const { points } = await fighter();
  await press('Close');
  await press('Lower HP');
  expect(text()).not.toContain('Not every press counted');
  for (const _ of [2, 3, 4, 5]) await press('Lower HP');
  expect(text()).toMatch(/Not every press counted.*type the number/);
  await pass(4000);
  expect([await points(), text()]).toEqual([28, expect.not.stringContaining('Not every press')]);
});

test('a passing status takes no room, and a lasting one can be put away until it next comes', async () => {
  const { room, visit } = await fighter();
  await press('Close');
  const shown = () =>
    ['.seat-header p', '.seat-status strong'].map((part) => document.querySelector(part)?.textContent);
  const usual = shown();
  room.stopWorker();
  await press('Lower HP');
  await pass(3000);
  expect(shown()).toEqual(['Still sending…', undefined]);
  await pass(5000);
  expect(shown()).toEqual([usual[0], 'The host is away.']);
  await press('Put this away');
  expect(shown()).toEqual(['The host is away.', undefined]);
  await room.startWorker();
  await pass(5000);
  expect([visit.view.value.status, shown()]).toEqual(['seated', usual]);
  room.stopWorker();
  await press('Lower HP');
  await pass(8000);
  expect(shown()[1]).toBe('The host is away.');
});

test('a device that has lost its seat asks again under that seat’s name', async () => {
  const room = await openRoom();
  await room.join('Ada');
  await openPage(room);
  await sit(room);
  await room.change('remove', room.status.seats[1]);
  await press('Ask to join again');
  expect(box('Your name').value).toBe('Ada 2');
});

test('a press still waits after a reload, and then lands once and uses up what was typed for it', async () => {
  const { room, visit, points } = await fighter();
  room.stopWorker();
  type('Amount', '5');
  await press('Damage');
  await press('Close');
  await press('Lower HP');
  visit.guest.close();
  await openPage(room);
  expect(text()).toContain('Waiting for the host: “Damage” and “Lower HP”');
  await room.startWorker();
  room.machine.latency = 600;
  for (let step = 0; step < 300 && !screen.queryByRole('button', { name: 'Lower HP' }); step++) await pass(100);
  expect(button('Lower HP').matches(WAITING)).toBe(true);
  await press('Lower HP');
  await pass(5000);
  await press('Initiative 20');
  expect([await points(), box('Amount').value, document.querySelector(WAITING)]).toEqual([24, '', null]);
});

test('lines that are typed ahead all land, even two alike', async () => {
  const { room } = await fighter();
  await press('Close');
  for (const line of ['1d6', '1d6', '1d8']) {
    type('Roll or ask', line);
    await press('Roll the dice');
  }
  await pass(5000);
  expect((await room.table.entries()).slice(-3).map(({ title }) => title)).toEqual(['1d6', '1d6', '1d8']);
});

test('Ask to join, pressed twice, asks once', async () => {
  const room = await openRoom();
  const visit = await openPage(room);
  room.machine.latency = 600;
  type('Your name', 'Ada');
  const ask = button('Ask to join');
  ask.focus();
  fireEvent.click(ask);
  await pass(1);
  const { wish } = visit.device.read();
  expect(document.activeElement.textContent).toBe('Asking the host…');
  fireEvent.click(document.activeElement);
  await pass(2000);
  expect([room.status.waiting.length, visit.device.read().wish]).toEqual([1, wish]);
});

test('half a minute of typing costs a few events, and a move takes its last word along at once', async () => {
  const room = await openRoom({ game: holidayAnomalies });
  const visit = await openPage(room);
  await sit(room, 'Holly');
  const seat = visit.seat.value;
  const shared = async () => (await room.table.project()).game.drafts.find(({ topic }) => topic === 'action/1')?.value;
  const before = room.relay.events.length;
  let invention = '';
  for (let key = 0; key < 150; key++) {
    invention += 'x';
    seat.drafts.write('action/1', { invention });
    await pass(200);
  }
  await pass(2000);
  expect(await shared()).toMatchObject({ invention });
  expect(room.relay.events.length - before).toBeLessThan(14);

  seat.drafts.write('action/1', { invention: 'The last word' });
  const played = seat.play('act', { agent: 1, using: { kind: 'stat', stat: 'Improvise' }, forGoal: false });
  expect(await until(played, 500)).toBe(true);
  expect(await shared()).toMatchObject({ invention: 'The last word' });
});

test('the journal is not read again at each look', async () => {
  const room = await openRoom();
  const visit = await openPage(room);
  await sit(room);
  await enter('1d6');
  const add = vi.spyOn(visit.guest.orders, 'add');
  for (const tab of ['Story', 'Me', 'Story', 'Me']) await press(tab);
  expect(add).toHaveBeenCalledTimes(1);
  await pass(6 * 60_000);
  await press('Story');
  expect(add).toHaveBeenCalledTimes(2);
});
