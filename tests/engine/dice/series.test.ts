import { expect, test } from 'vitest';
import { roll } from '../../../engine';
import { describeSeries, looksLikeSeries, parseSeries, rollText } from '../../../engine/dice/series';
import { rollingAll, unrolledIn } from '../../../engine/dice/unrolled';
import { foundryMessage } from '../../../engine/posting/formats/foundry';
import { plainLine } from '../../../engine/posting/formats/plain';
import { scripted } from '../support/dice';
import { openTable } from '../support/table';

const read = (text) => parseSeries(text, 'roll20');
const tidy = (text) =>
  read(text)
    .value.rolls.map((each) => [rollText(each), each.comment].filter(Boolean).join(' | '))
    .join('; ');
const ask = (formula) => ({ ask: { kind: 'dice', formula, dialect: 'roll20' } });

test.each([
  ['1d20+5 adv', '2d20kh1+5'],
  ['d20 disadvantage', '2d20kl1'],
  ['d20adv+5', '2d20kh1+5'],
  ['d20 ADV + 5 Stealth', '2d20kh1+5 | Stealth'],
  ['d20+5 Stealth, with advantage', '2d20kh1+5 | Stealth'],
  ['d20+5 (dis)', '2d20kl1+5'],
  ['adv', '2d20kh1'],
  ['dis-1', '2d20kl1-1'],
  ['/gr adv d20+2', '2d20kh1+2'],
  ['1d4[a d20]+1d20ro1 adv', '1d4[a d20]+2d20ro1kh1'],
  ['2d20kh1 adv', '2d20kh1'],
  ['2d6+1 dis', '{2d6+1, 2d6+1}kl1'],
  ['d20 disarm', 'd20 | disarm'],
  ['d20 take advantage of him', 'd20 | take advantage of him'],
  ['d20 # adv', 'd20 | adv'],
  ['d20+2[adv]', 'd20+2[adv]'],
  ['d20+4 Bite; 2d4+2', 'd20+4 | Bite; 2d4+2'],
  ['d20+4 adv Bite;2d4[a;b];', '2d20kh1+4 | Bite; 2d4[a;b]'],
  ['d20 Hide; then run', 'd20 | Hide; then run'],
  ['6#4d6kh3', '6#4d6kh3'],
  ['/r 3 # d20 dis Goblin; d6', '3#2d20kl1 | Goblin; d6'],
  ['２ｄ６；ｄ８', '2d6; d8'],
])('%j is %j', (text, expected) => {
  expect(looksLikeSeries(text)).toBe(true);
  expect(tidy(text)).toBe(expected);
});

test.each(['advance the plot', 'Advantage table', '3# wolves', 'W3 is locked'])('%j is words', (text) =>
  expect(looksLikeSeries(text)).toBe(false),
);

test.each([
  ['0#d6', 'too-many-rolls'],
  ['101#d6', 'too-many-rolls'],
  ['2#5001d6', 'too-many-dice'],
  ['d20; 4d6kj3', 'unknown-modifier'],
  [`d20${' '.repeat(40_000)}adv`, 'too-long'],
])('a bad series is refused: %#', (text, code) => expect(read(text).error.code).toBe(code));

test.each(['/secretroll d20', '/supersecretroll d20', 'd20; /gr d6', '/gr 2#d20 adv'])('%j is secret', (text) =>
  expect(read(text).value.gmOnly).toBe(true),
);

test('a label is said once', () => expect(describeSeries(read('5[STR]+2[prof]').value)).toBe('5 STR + 2 prof'));

test.each([
  ['1d8 cut + 2d6 fire', '1d8[cut]+2d6[fire]'],
  ['d20 Stealth +5', 'd20[Stealth]+5'],
  ['d20+4 to hit, and 2d6+3 damage', 'd20+4 | to hit; 2d6+3 | damage'],
  ['d20 Bite (2d4)', 'd20 | Bite; 2d4'],
])('the later dice of %j are found, and rolled as %j', (text, expected) => {
  expect(unrolledIn(read(text).value)).toBeDefined();
  expect(tidy(rollingAll(read(text).value, 'roll20'))).toBe(expected);
});

test('roll() keeps the hosts’ meanings', () => {
  for (const text of ['d20 adv', 'd20 Bite; 2d4', 'd20 # 2d4']) {
    expect(roll(text, { random: scripted(7) }).value.total).toBe(7);
  }
});

test('several rolls are one entry, for a seat too, and are posted whole', async () => {
  const table = openTable({ random: scripted(3, 13, 2, 4) });
  await (await table.seat()).send('ask', ask('d20+4 Bite adv; 2d4+2'));
  const [entry, ...others] = await table.entries();
  expect(others).toEqual([]);
  expect(entry).toMatchObject({ title: 'Bite · 2d20kh1+4; 2d4+2', outcome: '17 · 8' });
  expect(plainLine(entry)).toContain('→ 17 · 8 (Bite: 3 dropped, Bite: 13, 2d4+2: 2, 2d4+2: 4)');
  expect(foundryMessage(entry, false).rolls).toEqual([]);
});

test('real dice are asked for roll by roll, and /gr keeps the wait secret', async () => {
  const table = openTable();
  await table.do('changeSettings', { realDice: true });
  const first = await table.do('ask', ask('/gr 2#2d6kh1'));
  expect(first.needs.label).toBe('Roll 1: 2d6kh1');
  expect((await table.head()).held[0].secret).toBe(true);
  const second = await table.do('giveDice', { held: first.held, faces: [1, 5] });
  await table.do('giveDice', { held: second.held, faces: [3, 2] });
  expect(await table.entries()).toMatchObject([{ outcome: '5 · 3', audience: 'gm' }]);
});
