import { expect, test } from 'vitest';
import { labelOf, pointsOf } from '../../engine/model/fight';
import { openApp } from './support/app';

async function fighting(roster) {
  const app = await openApp();
  await app.enter(`/fight ${roster}`);
  const order = async () =>
    (await app.table.head()).board.fight.order.map((one) => `${labelOf(one)} ${pointsOf(one)}`.trim());
  return { app, order };
}

test('a line reaches the combatant that it names, with the verb before or after', async () => {
  const { app, order } = await fighting('Bandit Captain hp65, Bandit x2 hp11, Dis hp9, Ogre hp59, Rat, Spy hidden');
  const lines = ['bandit -5', 'dis -2', 'ogre takes 17', 'ogre heals 2', 'remove rat', 'reveal spy'];
  for (const line of lines) await app.enter(line);
  expect(await order()).toEqual([
    'Bandit Captain 65/65',
    'Bandit 1 6/11',
    'Bandit 2 11/11',
    'Dis 7/9',
    'Ogre 44/59',
    'Spy',
  ]);
  expect((await app.table.project()).fight.order.at(-1).name).toBe('Spy');
});

test('a note that starts with a small word is no condition for the players to read', async () => {
  const { app } = await fighting('Aria, The Butcher, Helga');
  const before = await app.table.project();
  for (const line of ['a secret door', 'the mayor lied', 'he is lying']) await app.enter(line);
  expect(await app.table.project()).toEqual(before);
  expect((await app.table.entries()).filter(({ kind }) => kind === 'note')).toHaveLength(3);
});

test('a slip is named in the preview, and is not written down as a note', async () => {
  const { app } = await fighting('Ogre hp59, Bandit x3 hp11');
  for (const [line, cause] of [
    ['bandit 4 -5', 'No “bandit 4” is in the fight.'],
    ['ogre 17', 'Type -17 for damage, or +17 to heal.'],
    ['ogre +5', 'That changes nothing.'],
  ]) {
    await app.fill('Roll or ask', line);
    expect(app.get('region', 'What Enter will do')).toHaveTextContent(cause);
    await app.keys('{Enter}');
  }
  expect(await app.table.entries()).toHaveLength(1);
});

test('a card joins a fight under its whole name', async () => {
  const { app, order } = await fighting('Aria');
  for (const line of ['/person Agent 47: hp 22', 'agent 47']) await app.enter(line);
  await app.press('Fight');
  await app.press('Add to the fight');
  expect(await order()).toEqual(['Aria', 'Agent 47 22/22']);
});

test('damage may say what kind it is, and a penalty is not taken for damage', async () => {
  const { app, order } = await fighting('Ogre 12 59');
  await app.enter('ogre -2d1 fire + 3 cold');
  expect(app.latest()).toHaveTextContent('Ogre −5 fire and cold');
  for (const line of ['ogre takes 4 acid damage', 'ogre 10 dmg', 'ogre -2 to hit']) await app.enter(line);
  expect(await order()).toEqual(['Ogre 40/59']);
});

test.each(['aria loses 50 gold', 'aria gains 100 gold', 'aria takes 2 prisoners', 'aria -10 speed'])(
  '“%s” leaves hit points alone',
  async (line) => {
    const { app, order } = await fighting('Aria 12 hp30');
    await app.enter('aria -10');
    await app.enter(line);
    expect(await order()).toEqual(['Aria 20/30']);
  },
);

test.each([
  ['the party, Ogre hp59', ['Ilse 9/9', 'Ogre 59/59']],
  ['Party 15, Ogre 12 hp59', ['Party', 'Ogre 59/59', 'Ilse 9/9']],
])('/fight %s', async (roster, rows) => {
  const app = await openApp();
  for (const line of ['/character Ilse: HP 9', `/fight ${roster}`]) await app.enter(line);
  const { order } = (await app.table.head()).board.fight;
  expect(order.map((one) => `${labelOf(one)} ${pointsOf(one)}`.trim())).toEqual(rows);
});

test('the preview of a line for several says who is in it, and an unknown word is a condition once it is chosen', async () => {
  const { app } = await fighting('Goblin x3 hp9, Spy hidden');
  await app.enter('goblin 2 died');
  await app.fill('Roll or ask', 'foes -7');
  expect(app.get('region', 'What Enter will do')).toHaveTextContent(/Goblin 1\s*9\/9 → 2\/9\s*Goblin 3\s*9\/9 → 2\/9/);
  expect(app.get('region', 'What Enter will do')).toHaveTextContent('Left out: Goblin 2 (down); Spy (hidden).');
  await app.fill('Roll or ask', 'goblin 1 glowing');
  await app.keys('{ArrowDown}{Enter}');
  expect((await app.table.project()).fight.order[0].conditions).toEqual(['glowing']);
});
