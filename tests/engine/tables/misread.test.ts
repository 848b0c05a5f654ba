import { expect, test } from 'vitest';
import { importTables } from '../../../engine';
import { readTables } from '../../../engine/tables/import';
import { brief, briefly, read } from './support';

/** The text's one doubt, answered the other way. */
function otherwise(text) {
  const { readings } = readTables(text).value;
  expect(readings).toHaveLength(1);
  const [{ question, taken, options }] = readings;
  const choices = { [question]: options.find((option) => option !== taken) };
  return readTables(text, undefined, choices).value.tables.map(brief);
}
const foundry = (results, formula = '1d1') => JSON.stringify({ name: 'Fen', formula, results });

test.each([
  [
    'Item,Cost,Weight\nRope,1 gp,10\nTorch,1 cp,1',
    'Untitled table 1d2: 1=Rope\n1 gp\n10 | 2=Torch\n1 cp\n1',
    'Untitled table 1d11: 1–10=Rope\n1 gp | 11=Torch\n1 cp',
  ],
  ['Find,Weight\nMud,3\nGold,1', 'Find 1d4: 1–3=Mud | 4=Gold', 'Find and Weight 1d2: 1=Mud\n3 | 2=Gold\n1'],
  [
    'Mud,3\nGold,1\nTin,3',
    'Untitled table 1d7: 1–3=Mud | 4=Gold | 5–7=Tin',
    'Untitled table 1d3: 1=Mud\n3 | 2=Gold\n1 | 3=Tin\n3',
  ],
  ['Roll,Find\n1-1,A\n1-2,B\n3-4,C', 'Find 1d4: 1=A | 1–2=B | 3–4=C', 'Find d66: 11=A | 12=B | 34=C'],
  ['d3 - 2 Luck\n−1 Bad\n0 None\n1 Good', 'Luck d3-2: −1=Bad | 0=None | 1=Good', '2 Luck d3: −1=Bad | 0=None | 1=Good'],
  [
    '| Spell | 1 | 2 | 3 |\n|-|-|-|-|\n| Bolt | a | b | c |',
    'Bolt 1d3: 1=a | 2=b | 3=c',
    'Spell and 1 and 2 and 3 1d1: 1=Bolt\na\nb\nc',
  ],
  ['Finds\nNet\nOar\nEel', 'Untitled table 1d4: 1=Finds | 2=Net | 3=Oar | 4=Eel', 'Finds 1d3: 1=Net | 2=Oar | 3=Eel'],
  ['FINDS\nNet\nOar\nEel', 'FINDS 1d3: 1=Net | 2=Oar | 3=Eel', 'Untitled table 1d4: 1=FINDS | 2=Net | 3=Oar | 4=Eel'],
  [
    foundry(
      [3, 1, 1].map((weight, at) => ({ range: [1, 1], weight, text: 'ABC'[at] })),
      '',
    ),
    'Fen 1d5: 1–3=A | 4=B | 5=C',
    'Fen 1d1: 1=A | 1=B | 1=C',
  ],
])('takes one reading of %j, and offers the other', (text, taken, other) => {
  expect(briefly(text)).toEqual([taken]);
  expect(otherwise(text)).toEqual([other]);
});

test.each(['Item,Cost,Weight\nRope,1,10\nTorch,2,1', 'Item,Kind,Weight\nRope,Tool,10\nTorch,Light,1'])(
  'warns of what became of the weights in %j',
  (text) => expect(read(text).warnings).toEqual([expect.stringContaining('“Weight”')]),
);

test('a weight beside a cost is kept, in any order of columns', () => {
  expect(read('Weight,Cost,Item\n10,1,Rope\n1,2,Torch\n3,15,Oar').tables[0].formula).toBe('1d3');
});

test.each([
  ['Luck (d3 - 2)\n−1 A\n0 B\n1 C', 'Luck d3-2'],
  ['d3 − 2 Luck\n−1 A\n0 B\n1 C', 'Luck d3-2'],
  ['2d6 + 1 Luck\n3-7 A\n8-13 B', 'Luck 2d6+1'],
  ['d3 - 2 Luck\nRoll,Result\n-1,A\n0,B\n1,C', 'Luck d3-2'],
  ['d3 - 3 Wishes\n1 A\n2 B\n3 C', '3 Wishes d3'],
])('reads the title of %j', (text, title) => expect(briefly(text)[0].split(':')[0]).toBe(title));

test('a block id belongs to the table above it', () => {
  const grid = (row) => `| d1 | Result |\n|-|-|\n| 1 | ${row} |`;
  expect(briefly(`${grid('Gold')}\n\n^Loot\n\n${grid('`dice: [[Notes#^Loot]]`')}`)).toEqual([
    'Loot d1: 1=Gold',
    'Untitled table d1: 1=[[Loot]]',
  ]);
});

test.each(['  ', '\t'])('reads Perchance’s lists indented by %j, and names what else is there', (indent) => {
  const lines = ['// Fen', 'noun = {import:noun}', 'output', '>A [beast] in [mood.titleCase]', '', 'beast', '>eel^3'];
  const text = [...lines, '>{big|small} heron // rare', '>>legs', 'mood', '>fog ^0.5', '>rain^[wet]']
    .join('\n')
    .replaceAll('>', indent);
  expect(briefly(text)).toEqual([
    'output 1d1: 1=A [[beast]] in [[mood]]',
    'beast 1d4: 1–3=eel | 4={big|small} heron',
    'mood 1d15: 1–5=fog | 6–15=rain^[wet]',
  ]);
  expect(read(text).warnings.map((warning) => /^Line (\d+)/.exec(warning)[1])).toEqual(['2', '4', '8', '9', '12']);
});

test('indented rows with numbers or bullets are not Perchance’s', () => {
  expect(briefly('Doors\n  1-3 Oak\n  4 Tin')).toEqual(['Doors 1d4: 1–3=Oak | 4=Tin']);
  expect(briefly('Doors\n  - Oak\n  - Tin')).toEqual(['Doors 1d2: 1=Oak | 2=Tin']);
});

test.each([
  ['[[/save con 15]]', 'DC 15 con save', 0],
  ['[[/check ability=dex skill=acr dc=12 format=long]]', 'DC 12 dex acr check', 0],
  ['[[/save con 15]]{Resist}', 'Resist', 0],
  ['[[/damage 4d10 type=force]]', '[[4d10]] force', 0],
  ['[[/damage formula=1d6 + 2 type=fire average=true]]', '[[1d6 + 2]] fire', 0],
  ['[[/r 2d6[fire] # Burn]]{2d6 burns}', '[[2d6[fire]]] burns', 0],
  ['&amp;Reference[prone apply=false]', 'prone', 0],
  ['@Compendium[fen.spells.Fog Cloud]', 'Fog Cloud', 0],
  ['Cast @UUID[Compendium.fen.spells.Item.aB3dE5gH7jK9mN1p]', 'Cast (linked Item)', 1],
  ['@Embed[Compendium.fen.t.RollTable.aB3dE5gH7jK9mN1p inline]', '(linked RollTable)', 1],
  ['[[/award 50gp]]', 'award 50gp', 1],
  ['[[lookup @name]]', 'lookup @name', 1],
])('Foundry: %s is %j', (text, plain, warnings) => {
  const imported = read(foundry([{ range: [1, 1], text }]));
  expect([imported.tables[0].rows[0].text, imported.warnings.length]).toEqual([plain, warnings]);
});

test('Roll20: TableExport’s escapes for dashes', () => {
  const script = '!import-table-item --A<%%-%%>B --Eels<%%-%%>big[TABLEEXPORT:ESCAPE]and wet --1 --';
  expect(briefly(script)).toEqual(['A--B 1d1: 1=Eels--big --and wet']);
});

test('Datasworn: a roll that is only suggested is not made, and one with its own dice keeps them', () => {
  const rows = [
    { min: 1, max: 1, text: 'A', oracle_rolls: [{ oracle: 'fen/beast', auto: false }] },
    { min: 2, max: 2, text: 'B', oracle_rolls: [{ oracle: null, auto: true, dice: '1d1' }] },
  ];
  const { tables, warnings } = read(JSON.stringify({ name: 'Sign', dice: '1d2', rows }));
  expect(tables[0].rows.map((row) => row.next)).toEqual([undefined, ['this table [1d1]']]);
  expect(warnings).toEqual([expect.stringMatching(/“A”.*Beast/)]);
});

test('reads past 40,000 bare carriage returns, and refuses JSON that nests without end', () => {
  expect(briefly(`1 A${'\r'.repeat(40_000)}2 B`)).toEqual(['Untitled table 1d2: 1=A | 2=B']);
  expect(importTables('['.repeat(5e6) + ']'.repeat(5e6), 'a.json').error.code).toBe('too-deep');
});

test.each(['Min,Max,Result\n,10,Rain\n11,55,Fog\n56,100,Sun', 'Row one|Sack\n5-6|Basket\n7-12|Pot'])(
  'says so when the die is guessed from rows whose start is lost, as in %j',
  (text) => expect(read(text).warnings).toEqual([expect.stringMatching(/starts at (10|5), .* Check that no row/)]),
);
