import { fireEvent, within } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { sherpa } from '../../engine/games/sherpa';
import { scripted } from '../engine/support/dice';
import { openApp, openPlayersView, openSeat } from './support/app';

const FIGHT = /^Fight or act/;
const MASK = 'Keep the next result secret';

function withOptions(options) {
  const { name, setup } = sherpa.example;
  return { ...sherpa, example: { name, setup: { ...setup, options: { ...setup.options, ...options } } } };
}

const atTable = (options = {}) => openApp({ game: withOptions({ numbers: 'd10', ...options }) });
const dice = (app, ...faces) => Object.assign(app.table, { random: scripted(...faces) });
const told = (app) => app.latest().textContent;
const seen = async (app) => JSON.stringify(await app.table.project());
const pick = (app, group, name) =>
  app.click(within(app.get('group', group)).getByRole('radio', { name, hidden: true }));

async function move(app, name, input) {
  await app.table.move(name, input);
  await app.settled();
}

async function settingUp() {
  const app = await openApp();
  await app.table.do('createCampaign', { name: 'Sherpa', game: { id: sherpa.id } });
  await app.settled();
  return app;
}

test('a new GM builds a party, fights, heals, rewards and begins a sequel', async () => {
  const app = await settingUp();
  expect(app.text()).toContain('No Gift or Fault yet');
  await app.fill('Name', 'Mara');
  await app.keys('{Enter}');
  await app.press('Suggest Professions');
  await app.press('Scout');
  await app.press('Suggest Gifts');
  await app.press('Fencing (skill 8)');
  expect(app.text()).toMatch(/One narrow skill, rolled at a level of its own.*No Fault yet/);
  await app.fill('Fault', 'Cannot lie');
  await app.fill('Health', 8);
  await app.fill('Strength', 8);
  await app.press('Raise Agility');
  await app.press('Set out');
  expect(app.text()).toContain('Mara is 1 point over the budget of 8');
  await app.press('Lower Strength');
  await app.press('Add character');
  await app.press('Set out');
  expect(told(app)).toContain('Setting out: Mara and Ada');

  await app.choose('Fencing 8');
  await app.choose('−2 difficult');
  expect(app.text()).toContain('Modifier difficult');
  await app.press(FIGHT);
  await app.fill('Name', 'Bandit');
  await app.keys('{Control>}{Enter}{/Control}');
  await app.press('Ready');
  dice(app, 10, 1);
  await app.press('Roll Mara v Bandit · 55%');
  expect(app.text()).toContain('The fight is over');
  await app.press('Wound Bandit');
  await app.press('6 severe out cold');
  await pick(app, 'Who acts', /^Bandit/);
  await app.press('Take out');

  await move(app, 'wound', { who: (await app.table.state()).cast[0].id, points: 14 });
  await app.press('Rest');
  await app.press('Heal all of Health Wounds: Mara 14 → 6');
  await app.press('The end');
  await app.press('A triumph');
  await app.press('Heal, reward or change Ada');
  await app.press('A point');
  await app.press('Agility to 5');
  await app.fill('Write on the card', 'A mule');
  await app.press('As a reward');
  expect(app.get('textbox', 'Write on the card').value).toBe('');
  await app.keys('{Escape}');
  expect(app.get('region', 'The ending').textContent).toContain('A mule');
  await app.press('Next adventure');
  await app.press('Set out');
  expect(app.text()).toContain('Adventure 2');
  expect(app.text()).not.toMatch(/Adventure 2:? ?Adventure 2/);
});

test.each([
  ['who acts', 'Bram'],
  ['the opponent', 'Tamsin'],
])('Secret stays ticked on a tap of %s', async (_, name) => {
  const app = await atTable();
  await app.press(FIGHT);
  await pick(app, 'Against whom', 'Tamsin');
  await app.press('Ready');
  await app.tick('Secret');
  await app.press('Peek at the secret modifier');
  await app.choose('−2 difficult');
  await pick(app, 'Who acts', name);
  expect(app.get('checkbox', 'Secret').checked).toBe(true);
  await app.reopen();
  await app.press(/^Roll \w+ v/);
  expect(JSON.stringify((await app.table.entries()).at(-1).secret)).toContain('modifier −2');
  expect(await seen(app)).not.toMatch(/−2|Margin/);
});

test('an NPC who is named under the mask stays hidden until brought on', async () => {
  const app = await atTable();
  await app.press(MASK);
  await app.press(FIGHT);
  await app.fill('Name', 'Assassin');
  await app.press('Bring them in');
  await app.press('Ready');
  for (let roll = 0; roll < 2; roll++) await app.press(/^Roll Odile v Assassin/);
  expect((await app.table.entries()).slice(1).map(({ audience }) => audience)).toEqual(['gm', 'gm', 'gm']);
  expect(await seen(app)).not.toContain('Assassin');

  await app.table.do('changeSettings', { screenShared: true });
  await move(app, 'wound', { who: (await app.table.state()).cast[3].id, points: 1 });
  expect(app.root.innerHTML).not.toContain('Assassin');
  await app.press('Bring on');
  expect(await seen(app)).toContain('Assassin');
  expect(app.get('button', /^Roll Odile v Assassin/)).toBeEnabled();
});

test('tokens go with their roll, and a fight’s modifier is not handed to the next who joins it', async () => {
  const app = await atTable();
  await move(app, 'addNpc', { name: 'Wolf', level: 5 });
  await app.press(FIGHT);
  await app.press('Raise Odile hinders');
  await app.press('Ready');
  await app.choose('+1 an edge');
  await app.press('Raise Luck to spend');
  // A roll that leaves the fight undecided.
  dice(app, 1, 10);
  await app.press(/^Roll Odile/);
  expect(told(app)).toContain('Odile’s luck 3 → 1');
  expect(app.get('button', /^Roll Odile/).textContent).toContain('72%');
  await pick(app, 'Who acts', 'Bram');
  expect(app.get('button', /^Roll Bram/).textContent).toContain('Bram v Wolf · 55%');
});

test('a diceless party buys a success, falls, and is followed by a newcomer', async () => {
  const app = await atTable({ diceless: 'only', luck: 10 });
  await app.press('Buy a success 1 token');
  expect(told(app)).toContain('Odile’s luck 10 → 9');
  for (const who of [2, 3]) await move(app, 'leave', { who });
  await app.press('Wound');
  await app.press('Death');
  expect(app.get('region', 'The ending').textContent).toContain('The party has fallen');
  await app.press('New character');
  await app.press('Join the party');
  expect(told(app)).toContain('Ada · Joins the party');
});

test('players build their cards at once, as the host and the players’ view watch', async () => {
  const app = await settingUp();
  const [one, other, board] = [
    await openSeat(app, '1000000001'),
    await openSeat(app, '1000000002'),
    await openPlayersView(app),
  ];
  await one.fill('Name', 'Mara');
  await other.press('Raise Agility');
  expect(board.text()).toMatch(/Mara8 points left.*Ada7 points left/);
  await app.press('Set out');
  expect(other.get('group', 'Ada’s card').textContent).toContain('Agility 5 50%');
});

test('a player answers a call with a secret modifier, spends luck on a wound, and rolls against death', async () => {
  const app = await atTable({ numbers: 'hundredths' });
  const [seat, board] = [await openSeat(app, 1), await openPlayersView(app)];
  await app.tick('Secret');
  await app.press('Peek at the secret modifier');
  await app.choose('−2 difficult');
  await app.press('Ask Odile');
  expect(seat.get('group', 'Odile’s card').textContent).not.toContain('%');
  await seat.choose('Agility 6');
  await seat.press('Raise Luck to spend');
  expect(board.get('group', 'Odile').querySelector('[aria-current="true"]').textContent).toBe('Agi6');
  expect(board.text()).toContain('spending 1 token');
  dice(app, 7);
  await seat.press('Stop the watch Odile');
  expect((await app.table.entries()).at(-1)).toMatchObject({ title: 'Agility', outcome: 'Success' });
  expect(seat.find('img', /digits hidden/)).not.toBeNull();

  await move(app, 'wound', { who: 1, points: 13 });
  await seat.press(/^Luck −3/);
  await seat.choose(/^1 token/);
  expect(board.get('group', 'Odile').querySelector('[aria-current="true"]').textContent).toBe('1 token80%');
  dice(app, 8);
  await seat.press('Stop the watch Odile · lives 80%');
  expect(seat.get('img', /last stopped at/).textContent).toMatch(/8$/);
  expect(seat.text()).toContain('You are out cold');
});

test('the host answers for a player who is away, on the call’s terms, and a newcomer joins from a seat', async () => {
  const app = await atTable();
  await app.choose('−2 difficult');
  await app.press('Ask Odile');
  await app.press('Roll Odile · 50%');
  expect(told(app)).toContain('modifier −2');
  const seat = await openSeat(app, '1000000009');
  await seat.fill('Name', 'Kit');
  await seat.press('Join the party');
  expect(seat.find('group', 'Kit’s card')).not.toBeNull();
});

test('a masked roll’s modifier and odds are veiled on a shared screen', async () => {
  const app = await atTable();
  await app.choose('−2 difficult');
  await app.table.do('changeSettings', { screenShared: true });
  await app.press(MASK);
  expect(app.text()).not.toMatch(/difficult|50%/);
});

test('the GM warns of a fighting level, uses a power, gives a penalty, sleeps and refills luck', async () => {
  const app = await atTable();
  await pick(app, 'Who acts', 'Bram');
  await app.choose('Strength 7');
  await app.press(FIGHT);
  await pick(app, 'Against whom', 'Odile');
  await app.press('Ready');
  expect(app.text()).toContain('Bram’s Strength is above Profession 6.');
  await app.press('Against nobody');
  await pick(app, 'Who acts', 'Tamsin');
  await app.press('Use Gift');
  await app.press('Partial');
  expect(told(app)).toContain('Partial success');
  await app.press('A modifier beyond 3');
  await app.fill('Modifier', -7);
  await app.press(/^No roll: fails/);
  await app.press('Wound');
  await app.press(/^4 moderate/);
  await app.press(/^Luck −3/);
  await app.click(app.all('button', 'Heal, reward or change Tamsin')[0]);
  await app.choose('−1');
  await app.keys('{Escape}');
  await app.press('Rest');
  await app.press(/^A night’s sleep/);
  expect((await app.table.state()).cast[2]).toMatchObject({ damage: 1, penalty: 1, used: 0, luck: 2 });
  await app.press('Rest');
  await app.press(/^A new game night/);
  expect((await app.table.state()).cast[2].luck).toBe(3);
});

test('the second half of a double click does nothing to what has moved under the pointer', async () => {
  const app = await atTable();
  const secret = () => app.get('checkbox', 'Secret');
  await app.tick('Secret');
  fireEvent.mouseDown(app.get('button', 'Narrate'), { detail: 1 });
  expect(fireEvent.mouseDown(secret(), { detail: 2 })).toBe(false);
  fireEvent.click(secret(), { detail: 2 });
  await app.settled();
  expect(secret().checked).toBe(true);

  await app.user.dblClick(app.get('button', 'Raise Luck to spend'));
  expect(app.get('spinbutton', 'Luck to spend').value).toBe('2');
});

test('a secret call that is taken back is still secret when it is made again', async () => {
  const app = await atTable();
  await app.choose(/^−2/);
  await app.tick('Secret');
  await app.press(/^Ask/);
  await app.press('Take back');
  expect(app.get('checkbox', 'Secret').checked).toBe(true);
  await app.press(/^Ask/);
  expect((await app.table.state()).calls).toMatchObject([{ action: { secret: true, actor: { modifier: -2 } } }]);
  expect(await seen(app)).not.toMatch(/modifier":-2|odifier −2/);
});

test('a fight that is called under the mask keeps its modifier secret in the next exchange', async () => {
  const app = await atTable();
  await move(app, 'addNpc', { name: 'Wolf', level: 5 });
  await app.press(FIGHT);
  await app.press('Ready');
  await app.choose(/^−2/);
  await app.press(MASK);
  for (const _ of ['first', 'second']) {
    await app.press(/^Ask/);
    expect(await seen(app)).not.toMatch(/modifier":-2|odifier −2/);
    dice(app, 5, 5);
    await app.press(/^Roll Odile/);
  }
});

test('the watch asks for its number as soon as Real dice is pressed, however slow the worker', async () => {
  const app = await openApp({ game: withOptions({ numbers: 'hundredths' }) });
  const before = await app.table.entries();
  const { promise, resolve } = Promise.withResolvers();
  app.browser.stalled = promise;
  await app.press('Real dice');
  await app.press(/^Stop the watch/);
  resolve();
  await app.settled();
  expect(await app.table.entries()).toEqual(before);
  expect(app.get('textbox', 'Faces')).toHaveValue('');
});

describe('a fight’s modifier', () => {
  async function fighting(secret, ...faces) {
    const app = await atTable();
    await move(app, 'addNpc', { name: 'Wolf', level: 5 });
    await app.press(FIGHT);
    await app.press('Ready');
    await app.choose(/^−3/);
    if (secret) await app.tick('Secret');
    dice(app, ...faces);
    await app.press(/^Roll Odile v Wolf/);
    return app;
  }

  async function expectPlainRoll(app) {
    expect(app.get('checkbox', 'Secret').checked).toBe(false);
    dice(app, 5);
    await app.press(/^Roll \w+ ·/);
    expect(JSON.stringify((await app.table.entries()).at(-1))).not.toContain('modifier');
  }

  const nextAdventure = async (app) => {
    await move(app, 'close', { closing: 'triumph' });
    await move(app, 'nextAdventure', { title: 'Onward' });
  };

  test.each([
    ['the GM calls it off', false, (app) => app.press('Against nobody')],
    ['the GM calls it off', true, (app) => app.press('Against nobody')],
    ['the foe falls', true, (app) => move(app, 'wound', { who: 4, points: 6 })],
    ['the foe is taken out', false, (app) => move(app, 'leave', { who: 4 })],
    ['the one who fights falls', true, (app) => move(app, 'wound', { who: 1, points: 6 })],
    ['the next adventure begins', true, nextAdventure],
  ])('ends when %s (secret: %s)', async (_, secret, end) => {
    const app = await fighting(secret, 5, 5);
    await end(app);
    await expectPlainRoll(app);
  });

  test('ends with the roll that ends the fight, and goes on if that is rerolled', async () => {
    const app = await fighting(false, 1, 10);
    expect(app.get('button', /^Roll Odile/).textContent).toContain('Odile · 70%');
    dice(app, 9);
    await move(app, 'reroll', { who: 1 });
    expect(app.get('button', /^Roll Odile/).textContent).toContain('Odile v Wolf · 36%');
  });

  test('that an earlier version left behind is gone', async () => {
    const app = await atTable();
    const value = { other: 4, clash: 'fight', modifier: -3, theirModifier: 0, carried: true, secret: true };
    await app.table.do('draft', { topic: 'terms', value: { ...value, using: {}, luck: {} } });
    await app.reopen();
    await expectPlainRoll(app);
  });
});

test('with no call, the players’ odds say what they leave out, whatever the GM has set', async () => {
  const app = await atTable();
  await move(app, 'addNpc', { name: 'Wolf', level: 5 });
  const [seat, board] = [await openSeat(app, 1), await openPlayersView(app)];
  const before = await seen(app);
  await app.press(FIGHT);
  await app.press('Ready');
  await app.choose(/^−3/);
  expect(await seen(app)).toBe(before);
  const cards = () => [board.get('group', 'Odile').textContent, seat.get('group', 'Odile’s card').textContent];
  for (const card of cards()) expect(card).toContain('Odds before any modifier or opponent');
  expect((await app.table.project()).game.situation.choices[0].hint).toBe('Odds before any modifier or opponent');
  await app.press('Ask Odile');
  for (const card of cards()) expect(card).toMatch(/^(?!.*Odds before).*36%/);
});

test('a player has no odds against another who has yet to answer', async () => {
  const app = await atTable();
  const [odile, bram] = [await openSeat(app, 1), await openSeat(app, 2)];
  await move(app, 'call', { actor: { who: 1 }, opponent: { who: 2 } });
  expect(odile.get('group', 'Odile’s card').textContent).not.toContain('%');
  expect(odile.text()).toContain('No odds until Bram has answered');
  await bram.choose(/^Reasoning 3/);
  await bram.press(/^Ready/);
  expect(odile.get('button', /^Roll Odile/).textContent).toContain('79%');
});

test('a wound that is put away with Escape is not the next one’s', async () => {
  const app = await atTable();
  await app.press('Wound');
  await pick(app, 'Who is hurt', 'Bram');
  await app.choose('Stun');
  await app.keys('{Escape}');
  await app.press('Wound');
  await app.press(/^2 light/);
  expect((await app.table.state()).cast[0].damage).toBe(2);
});

test('a fight that is put away with Escape is as it was before', async () => {
  const app = await atTable();
  await move(app, 'addNpc', { name: 'Wolf', level: 5 });
  await app.choose(/^−1/);
  await app.press(FIGHT);
  await app.keys('{Escape}');
  expect(app.get('button', /^Roll Odile/).textContent).toContain('Odile · 60%');
  await app.press(FIGHT);
  await app.press('Ready');
  await app.press('Fights Wolf');
  await app.press('Raise Your own luck');
  await app.keys('{Escape}');
  await app.press(/^Roll Odile v Wolf/);
  expect((await app.table.state()).gm.luck).toBe(3);
});
