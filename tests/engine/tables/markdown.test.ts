import { expect, test } from 'vitest';
import { briefly, read } from './support';

test('names tables and lists by the heading above, and leaves the prose', () => {
  const page = `---
title: The Fen
---
Some prose, with 2 numbers in it.

## Weather

Roll each dawn.

| dice: 1d20 | Result |
|:--|--|
| 1-12 | *Rain* &amp; wind |
| 13,14 | [Fog](https://example.com) \\| mist |
| **15–20** | Sleet<br>and hail |

## Sounds (d2)

- Frogs
- Oars

## Finds

1. A boat
1. A bell

## Omens

1. Crow
2-3. Comet
4. Bell
`;
  expect(briefly(page)).toEqual([
    'Weather 1d20: 1–12=Rain & wind | 13–14=Fog | mist | 15–20=Sleet\nand hail',
    'Sounds d2: 1=Frogs | 2=Oars',
    'Finds 1d2: 1=A boat | 2=A bell',
    'Omens 1d4: 1=Crow | 2–3=Comet | 4=Bell',
  ]);
  expect(read(page).warnings).toEqual([]);
});

test('finds the real header under an empty one, and tells apart tables under one heading', () => {
  const table = (heading) => `| | |\n|-|-|\n| **d2** | **${heading}** |\n| **1** | A |\n| **2** | B |\n\n`;
  expect(briefly(`# Folk\n\n${table('Virtue')}${table('Vice')}`)).toEqual([
    'Folk: Virtue d2: 1=A | 2=B',
    'Folk: Vice d2: 1=A | 2=B',
  ]);
});

test('reads dice as digits', () => {
  expect(
    briefly('| dice: 1d6;1d6 | Result |\n|-|-|\n| 1-2;1-3 | A |\n| 1-2;4-6 | B |\n| 3-6;1-6 | C |', 'hex.md'),
  ).toEqual(['Hex d66: 11–13, 21–23=A | 14–16, 24–26=B | 31–36, 41–46, 51–56, 61–66=C']);
});

test('reads a table on its side', () => {
  expect(briefly('| d3 | 1 | 2 | 3 |\n|-|-|-|-|\n| Mood | Glad | Sad | Mad |')).toEqual([
    'Mood d3: 1=Glad | 2=Sad | 3=Mad',
  ]);
});

test('turns Obsidian’s and Iron Vault’s links into references', () => {
  const page =
    '## Road\n| d2 | Result |\n|-|-|\n| 1 | `dice: 1d4` of `dice: [[Notes#^beast]]` |\n| 2 | [Omen](oracle_rollable:fen/omen) |\n\n## Beasts\n| d1 | Result |\n|-|-|\n| 1 | Wolf |\n^beast';
  expect(read(page).tables[0].rows).toEqual([
    { ranges: [[1, 1]], text: '[[1d4]] of [[Beasts]]' },
    { ranges: [[2, 2]], text: 'Omen', next: ['Omen'] },
  ]);
});

const HAIR = '| d2 | Hair |\n|-|-|\n| 1 | Red |\n| 2 | Grey |\n';

test.each([
  ['| d3 | Eyes |\n', 'Folk: Eyes d3'],
  ['| **d3** | **Eyes** |\n|:-|-|\n', 'Folk: Eyes d3'],
  ['| | |\n| `dice: 1d3` | Eyes |\n', 'Folk: Eyes 1d3'],
  ['| **Eyes** | |\n| d3 | Result |\n', 'Eyes d3'],
  ['| Eyes (d3) | Result |\n', 'Eyes d3'],
  ['| **Eyes (d3)** |\n', 'Eyes d3'],
])('parts the tables that are stacked in one, at %j', (between, second) => {
  const page = `# Folk\n${HAIR}${between}| 1-2 | Blue |\n| 3 | Green |`;
  expect(briefly(page)).toEqual([
    expect.stringMatching(/^Folk.* d2: 1=Red \| 2=Grey$/),
    `${second}: 1–2=Blue | 3=Green`,
  ]);
  expect(read(page).warnings).toEqual([]);
});

test('stacked tables take their names from over their numbers, wherever those start', () => {
  const page = '# Folk\n| d4 Hair | |\n|-|-|\n| 1-2 | Red |\n| 3-4 | Grey |\n| 2d6 Mood | |\n| 2-12 | Glad |';
  expect(briefly(page)).toEqual(['Hair d4: 1–2=Red | 3–4=Grey', 'Mood 2d6: 2–12=Glad']);
});

test('a row that starts with a die is no header, in Markdown or in a sheet', () => {
  for (const text of ['|Harm|Cost|\n|-|-|\n|d6|5|\n|d8|10|\n|d10|20|', 'Harm,Cost\nd6,5\nd8,10\nd10,20'])
    expect(read(text, text.includes('|') ? 'a.md' : 'a.csv').tables.map(({ rows }) => rows.length)).toEqual([3]);
});

test.each([
  ['`dice:2d6\\|noform` (`2d6`) wolves', '[[2d6]] wolves'],
  ['`dice:2d6|noform|avg|text(7)` (`2d6`) wolves', '[[2d6]] wolves'],
  ['`dice:1d20+5|noform|text(+5)` to hit', '+5 to hit'],
  ['1d6 \\+ 20 gp &amp; ==a ring==[^1]', '1d6 + 20 gp & a ring'],
  ['Rats %%or a mimic%% ![[rat.png\\|300]] ![A rat](rat.png)', 'Rats'],
  ['Rats <!-- or a mimic --> ^rats', 'Rats'],
  ['[The mill](Places/Old mill.md) or [[Inn\\|the inn]]', 'The mill or the inn'],
  ['![[Gems]] and [[1d6/2]] of <name>’s', '[[Gems]] and [[1d6/2]] of <name>’s'],
  ['2d6*10 gp and 1d4*5 sp', '2d6*10 gp and 1d4*5 sp'],
])('reads %j in a cell and in a list as a card does', (source, text) => {
  const pages = [
    `| d2 | Find |\n|-|-|\n| 1 | ${source} |\n| 2 | Mud |`,
    `# Find\n1. ${source}\n2. Mud`,
    `# Find\n- ${source}\n- Mud`,
  ];
  expect(pages.map((page) => read(page).tables[0].rows[0].text)).toEqual([text, text, text]);
});

test('the Dice Roller’s code is one roll in a sheet and in plain text too', () => {
  for (const text of [
    'd2,Find\n1,`dice:2d6|noform` (`2d6`) gp\n2,Mud',
    'd2 Find\n1 `dice:2d6|noform` (`2d6`) gp\n2 Mud',
  ])
    expect(briefly(text)).toEqual(['Find d2: 1=[[2d6]] gp | 2=Mud']);
});

test('a table in a comment is left out, and one in a callout, a list or a code block is read', () => {
  const [quoted, indented] = ['> ', '    '].map((margin) => HAIR.replace(/^(?=.)/gm, margin));
  const page = `# Folk\n%%\n\n${HAIR}\n%%\n\n> [!tip]- Elves\n> They age well.\n>\n${quoted}\n# Men\n- Those of the town.\n\n${indented}\n# Orcs\n\n${indented}`;
  expect(briefly(page)).toEqual(['Elves', 'Men', 'Orcs'].map((name) => `${name} d2: 1=Red | 2=Grey`));
});

test('reads a table with empty lines between its rows, or with no rule', () => {
  for (const page of [HAIR.replaceAll('\n', '\n\n'), HAIR.replace('|\n| 2', '|\n\n| 2'), HAIR.replace('|-|-|\n', '')])
    expect(briefly(page, 'a.md')).toEqual(['Hair d2: 1=Red | 2=Grey']);
});

test('a numbered item keeps a heading or a number that it starts with', () => {
  expect(briefly('# Places\n1. ### The mill\n   It burns.\n2. 1999. A year\n3. Mud', 'a.md')).toEqual([
    'Places 1d3: 1=The mill It burns. | 2=1999. A year | 3=Mud',
  ]);
});

test.each(['%%', '<!--'])('rows that are lost in a comment, from a stray %s on, are pointed out', (mark) => {
  const page = `# Sales\n| Sale |\n|-|\n| Ale |\n| Rope at 50${mark} off |\n| Oil |\n\n# Wares\n- Tin\n- Salt`;
  expect(read(page).warnings).toEqual([expect.stringMatching(/comment .* left out/)]);
  expect(read(`${page}\n${mark === '%%' ? mark : '-->'}`).warnings).toEqual([]);
});
