import { expect, test } from 'vitest';
import { importTables } from '../../../engine';
import { briefly, read } from './support';

const TREES = 'Trees d4: 1=Ash | 2=Oak | 3=Elm | 4=Yew';
const warned = (text, name = undefined) => read(text, name).warnings.join('\n');

test.each([
  '**d4 Trees**\n\n1. Ash\n1. Oak\n1. Elm\n1. Yew',
  'd4 Trees\n1\\. Ash\n2\\. Oak\n3\\. Elm\n4\\. Yew',
  'd4 Trees\n1. Ash 2. Oak\n3. Elm 4. Yew',
  'Trees (d4): 1) Ash; 2) Oak; 3) Elm; 4) Yew',
  'd4 Trees\n1 ...... Ash\n2 ...... Oak\n3 ...... Elm\n4 ...... Yew',
  'Trees\nd4 Effect\n1 Ash\n2 Oak\n3 Elm\n4 Yew',
  'Trees\nRoll a d4 in each grove.\n1 Ash\n2 Oak\n3 Elm\n4 Yew',
  'Trees (roll d4 in each grove)\n1 Ash\n2 Oak\n3 Elm\n4 Yew',
  'Roll d4 for trees:\na) Ash\nb) Oak\nc) Elm\nd) Yew',
  'd4 Trees d4 Trees\n1 Ash 3 Elm\n2 Oak 4 Yew',
  'd4, Trees\n1, "Ash"\n2, "Oak"\n3, Elm\n4, Yew',
  'd4,Trees\n="1",Ash\n\'2,Oak\n3,Elm\n4,Yew',
  '# Trees {#trees}\n## d4\n- Ash\n- Oak\n- Elm\n- Yew',
  '# Wood\nTable: Trees\n\n| `dice: d4` | Result |\n|-|\n| 1 | Ash |\n| 2 | Oak |\n| 3 | Elm |\n| 4 | [[Wood|Yew]] |\n}}',
  '> [!note] Trees\n> | d4 | Result |\n> |-|-|\n> | 1 | Ash |\n> | 2 | Oak |\n\n\\column\n\n| d4 | Result |\n|-|-|\n| 3 | Elm |\n| 4 | Yew |',
  '# Trees (d4)\n| | |\n|-|-|\n| 1. Ash | |\n| 2. Oak | |\n| 3. Elm | |\n| 4. Yew ![[yew.png]] | |',
  '# Trees (d4)\n\n1. Ash\n\n**2** Oak\n\n**3** Elm\n\n**4** Yew',
  '<table><tr><th>d4<th>Trees<tr><td>1<td>Ash<tr><td>2<td>Oak\n<tr><td>3<td>Elm<tr><td>4</td><td>Yew</td></tr></table>',
])('reads %j as the same table, with nothing to warn of', (text) => {
  expect(briefly(text)).toEqual([TREES]);
  expect(warned(text)).toBe('');
});

test.each([
  ['10+ A\n7-9 B\n6- C', '2d6: 10+=A | 7–9=B | 6 or less=C'],
  ['+1 A\n0 B\n-1 C', '1dF: 1=A | 0=B | −1=C'],
  ['3 eels\n2 oars\n1 net', '1d3: 1=3 eels | 2=2 oars | 3=1 net'],
  ['1 or 2 A\n3 & 4 B', '1d4: 1–2=A | 3–4=B'],
  ['1 - 10 eels\n2 - A net\n3 - 5 oars', '1d3: 1=10 eels | 2=A net | 3=5 oars'],
  ['1 A lamp that burns for\n1d4\n2 Oar', '1d2: 1=A lamp that burns for 1d4 | 2=Oar'],
  ['1 Net\n2 A letter for the Duke of\nMarshend', '1d2: 1=Net | 2=A letter for the Duke of Marshend'],
  ['1 Net\n2 Oar\nRoll again at dusk.', '1d2: 1=Net | 2=Oar'],
  [
    'Eels.\nA heron follows the boat all\nday long.\nFog.',
    '1d3: 1=Eels. | 2=A heron follows the boat all day long. | 3=Fog.',
  ],
  ['1-2 Net\n3-4 A bag of 5 eels\n6 Oar', '1d6: 1–2=Net | 3–4=A bag of 5 eels | 6=Oar'],
  ['1 - Net\n2 - 3 Oar\n4 - Eel', '1d4: 1=Net | 2–3=Oar | 4=Eel'],
  ['1 Net\n2 A letter addressed to Lord\nFen', '1d2: 1=Net | 2=A letter addressed to Lord Fen'],
  ['75% Mud\n25% Gold', '1d100: 1–75=Mud | 76–100=Gold'],
  ['d44\n11-24 A\n31-44 B', '1d4*10+1d4: 11–24=A | 31–44=B'],
  ['1,-,3,A\n4,-,6,B', '1d6: 1–3=A | 4–6=B'],
  ['Roll,Result\n1,A long\n,row\n2,B', '1d2: 1=A long row | 2=B'],
  ['Result,Chance\n,%\nMud,75\nGold,25', '1d100: 1–75=Mud | 76–100=Gold'],
  ['Roll,Item,Weight\n,,(lb)\n1,Net,10\n2,Oar,3', '1d2: 1=Net\n10 | 2=Oar\n3'],
  ['d4,%,Result\n1-3,75%,Mud\n4,25%,Gold', 'd4: 1–3=Mud | 4=Gold'],
  ['d6,d6,Result\n1,1-3,A\n,4-6,B\n2,1,C', 'd66: 11–13=A | 14–16=B | 21=C'],
  ['d66\tResult\n1-1\tA\n1-2\tB\n2-1\tC', 'd66: 11=A | 12=B | 21=C'],
  ['1-1 A\n1-2 B\n1-3 C\n1-4 D\n2-1 E', '1d11+10: 11=A | 12=B | 13=C | 14=D | 21=E'],
])('reads the rows of %j', (text, table) => {
  expect(briefly(text)).toEqual([`Untitled table ${table}`]);
});

test('reads a d66 square', () => {
  const square = [1, 2, 3, 4, 5, 6].map((tens) => [tens, ...[...'abcdef'].map((letter) => letter + tens)].join());
  const [{ formula, rows }] = read(['d66,1,2,3,4,5,6', ...square].join('\n')).tables;
  expect([formula, rows.length, rows[8]]).toEqual(['d66', 36, { ranges: [[23, 23]], text: 'c2' }]);
});

test.each([
  ['d2 Door d2 Lock\n1 Oak 1 Old\n2 Tin 2 New', 'd2'],
  ['Door,,,Lock,\nd2,Kind,,d2,Kind\n1,Oak,,1,Old\n2,Tin,,2,New', 'd2'],
  ['Door\n\nOak\nTin\n\nLock\n\nOld\nNew', '1d2'],
  ['Door\n----\nOak\nTin\n\nLock\n====\nOld\nNew', '1d2'],
  ['# Keep\nDoor:\n- Oak\n- Tin\n\nLock:\n- Old\n- New', '1d2'],
])('finds both tables in %j', (text, die) => {
  expect(briefly(text)).toEqual([`Door ${die}: 1=Oak | 2=Tin`, `Lock ${die}: 1=Old | 2=New`]);
});

test('gives each column of ranges its table when the results come first', () => {
  expect(briefly('Beast,Fen,Hill\nEel,1-3,1\nGoat,4,2-4')).toEqual([
    'Fen 1d4: 1–3=Eel | 4=Goat',
    'Hill 1d4: 1=Eel | 2–4=Goat',
  ]);
});

test('takes a first line that stands out as the title, and warns of one that may be', () => {
  expect(briefly('FINDS\nNet\nOar\nEel')).toEqual(['FINDS 1d3: 1=Net | 2=Oar | 3=Eel']);
  expect(briefly('In the mud\nA net.\nAn oar.\nAn eel.')).toEqual(['In the mud 1d3: 1=A net. | 2=An oar. | 3=An eel.']);
  expect(warned('Finds\nNet\nOar\nEel')).toMatch(/^Line 1 was read as a row/);
  expect(warned('1 Net\n2 Oar\nRoll again at dusk.')).toMatch(/^Line 3 .* left out/);
});

test('leaves out a page’s contents and advice, and rolls each column where it says so', () => {
  const advice =
    '- [Folk](#folk)\n- [More](#more)\n\n# Folk\n- Keep it short.\n- Use a voice.\n\nRoll for each column.';
  const { tables, warnings } = read(`${advice}\n\n| d1 | Job | Mood |\n|-|-|-|\n| 1 | Cook | Glad |`);
  expect(tables.map((table) => [table.name, table.eachColumn])).toEqual([['Folk', true]]);
  expect(warnings).toEqual([expect.stringMatching(/^Line 1 .*prose/), expect.stringMatching(/^Line 5 .*prose/)]);
});

test('reads the hosts’ numbers when they are written as text', () => {
  const foundry = (results) => briefly(JSON.stringify({ name: 'Fen', results }));
  expect(foundry([{ text: 'A', weight: '3' }, { text: 'B' }])).toEqual(['Fen 1d4: 1–3=A | 4=B']);
  expect(foundry([{ text: '&Reference[prone], [[/damage 2d6 fire]]<style>p{}</style>', range: '1-2' }])).toEqual([
    'Fen 1d2: 1–2=prone, [[2d6]] fire',
  ]);
  const rows = [{ min: '1', max: '2', text: 'A', oracle_rolls: [{ number_of_rolls: '2' }] }];
  expect(read(JSON.stringify({ dice: 'd2', rows })).tables[0].rows).toEqual([
    { ranges: [[1, 2]], text: 'A', next: ['this table', 'this table'] },
  ]);
});

test('reads Roll20’s commands on one line', () => {
  expect(briefly('!import-table --Fen --show !import-table-item --Fen --Eel --2 --')).toEqual(['Fen 1d2: 1–2=Eel']);
});

test('refuses files that only look like tables', () => {
  expect(importTables('{"_id":"a","name":"Fen","results":["aB3dE5gH7jK9mN1p"]}').error.message).toMatch(/only the ids/);
  expect(importTables('oracles:\n  fen:\n    name: Fen', 'fen.yaml').error.message).toMatch(/YAML/);
});

test('refuses a sheet that is too wide, and a row that wraps without end', () => {
  expect(importTables(`# Fen\n- Eels\n${'and on\n'.repeat(9000)}`).error.message).toMatch(/list at line 2 is longer/);
  expect(importTables(`${'1,'.repeat(501)}\n`.repeat(3)).error.message).toMatch(/500 columns/);
  expect(importTables(`Eels.\nFog.\nA heron follows the boat all day\n${'and on\n'.repeat(4000)}`).error.code).toBe(
    'row-too-long',
  );
});

test('a numbered list within a row loses no line, and is pointed out', () => {
  const { tables, warnings } = read('1. Net:\n   1. old\n   2. new\n2. Oar');
  expect([tables[0].rows.length, warnings.join()]).toEqual([4, expect.stringContaining('Rows overlap')]);
});
