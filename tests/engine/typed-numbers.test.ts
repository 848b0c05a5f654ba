import { expect, test } from 'vitest';
import { readSeatLine } from '../../engine/sheets/lines/seat';
import { previewOf } from './support/preview';
import { openTable } from './support/table';

async function inPlay() {
  const table = openTable();
  for (const text of ['/counter Gold 120', '/fight Ogre hp59, Bandit x3 hp11']) await table.do('line', { text });
  await table.do('addTables', { tables: [{ name: 'Loot', formula: 'd2', rows: [{ ranges: [[1, 2]], text: 'Tin' }] }] });
  return table;
}

test.each([
  ['3d6 e6', 'e6', '3d6, explode on 6'],
  ['4d6 kj3', 'kj3'],
  ['5d10 t8 to hit', 't8 to hit'],
  ['4d6 drop lowest', 'drop lowest'],
  ['3d6 exploding', 'exploding'],
  ['d20 plus 5', 'plus 5'],
  ['d20 5 stealth', '5 stealth'],
  ['d20+1 000 gold', '000 gold'],
  ['2d6 · 10', '· 10'],
  ['d20 Stealth+5', '+5', '1d20 Stealth + 5'],
  ['1d6 fire x2', 'x2', '1d6 fire × 2'],
  ['1d6 fire /2', '/2'],
  ['d20 adv dis', 'dis'],
])('%s says that part of it is only a title, at a seat too', async (text, part, mended = '') => {
  const { warning, suggestions } = await previewOf(await inPlay(), text);
  expect(warning).toBe(`“${part}” is part of the title, and will not be rolled.`);
  expect(readSeatLine(text, { dialect: 'roll20' }).warning).toBe(warning);
  expect(suggestions.map(({ label }) => label).join()).toContain(`Roll ${mended}`);
});

test.each([
  'd20 Stealth',
  'd20+5 dc15',
  'd20+5 2nd attack',
  'd20 vs AC 15',
  '3d6 # e6',
  'd20 drop the rope',
  'd20 Room-2',
  'd20 hit 1/day',
])('%s is a roll with a plain title', async (text) =>
  expect((await previewOf(await inPlay(), text)).warning).toBeFalsy(),
);

test.each([
  ...['gold +1,5', 'gold =1,50', 'gold +1,', 'gold +1 500', 'gold --5', 'gold -5 -3', 'gold +5 gp'],
  ...['/counter Gems 1,5', '/counter Gems 1.500', '/counter Gems 1 000', '/counter Gems 2k', '/counter Gems 2d6'],
  ...['/clock Doom 1,2', '/counter Gems 4/1,0'],
  ...['ogre -1.500', 'ogre -5 -3', 'bandit 1-9 -2', 'bandit 1,9 -5', 'ogre prone 1d4', 'ogre hp 1,5'],
  ...['/fight Troll hp1.500', '/fight Troll hp 5.5', '/fight Troll x1d4'],
])('%s is refused, and not read as something else', async (text) => {
  const table = await inPlay();
  const before = await table.entries();
  expect(await table.attempt('line', { text })).toMatchObject({ ok: false });
  expect(await table.entries()).toEqual(before);
});

test.each([
  ['gold +1,500', 'Gold +1,500'],
  ['gold += 5', 'Gold +5'],
  ['gold -= 5', 'Gold −5'],
  ['gold =-5', 'Gold = −5'],
  ['gold —５', 'Gold −5'],
  ['gold -', 'Gold −1'],
  ['/counter Gems –5', 'New counter: Gems'],
  ['loot –2', 'Loot −2'],
  ['ogre —5', 'Ogre −5'],
  ['ogre -5+3', 'Ogre −8'],
  ['ogre hp 1,500', 'Ogre: 1,500 hit points'],
  ['Gold - 3 bags were hidden here', 'Write it in the journal'],
  ['ogre has 3 daughters', 'Write it in the journal'],
])('%s is read as %s', async (text, label) => {
  expect((await previewOf(await inPlay(), text)).suggestions[0]).toMatchObject({ label });
});
