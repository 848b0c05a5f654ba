import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { importCreatures } from '../../../engine';
import { creatureIn } from '../../../engine/creatures';
import { holdsStatBlock } from '../../../engine/creatures/recognise';
import { parseSeries } from '../../../engine/dice/series';
import { creatureSchema } from '../../../engine/model/creature';
import { SHEET_LIMITS } from '../../../engine/model/field';
import { NO_RULESET } from '../../../engine/rulesets/lookup';
import { characterOf } from '../../../engine/sheets/character';
import { areDistinct } from '../../../engine/values';
import { bestiary } from '../support/bestiary';
import { runs } from '../support/seeds';
import { readOne, withActions } from './support';

function expectSound(creature) {
  v.parse(creatureSchema, creature);
  const { fields } = characterOf(NO_RULESET, creature.sheet);
  expect(areDistinct(fields)).toBe(true);
  expect(creature.sheet.fields.length).toBeLessThanOrEqual(SHEET_LIMITS.fields);
  expect(fields.length).toBeLessThanOrEqual(SHEET_LIMITS.rows);
  expect(JSON.stringify(creature.sheet).length).toBeLessThanOrEqual(SHEET_LIMITS.characters);
  for (const { dice, uses } of fields.map(({ shape }) => shape)) {
    if (dice !== undefined) expect(parseSeries(dice, 'roll20').value?.rolls, dice).toHaveLength(dice.split(';').length);
    if (uses) expect(fields.some(({ name, type }) => name === uses && type === 'meter')).toBe(true);
  }
}

const SAMPLES = [
  ...['2014', '2024', 'markdown', 'pathfinder', 'open5e'].map((layout) => bestiary(2, layout)),
  '# Troll\n14 HP, 1 Armor, 14 STR, claws (d8+d8), bite +3 (1d6+2)',
  '---\nname: Imp\nhp: 2d8\nac: 13\nstats: [1, 2, 3]\nactions:\n  - name: Bite (2/Day)\n    desc: "+4 to hit. Hit: 1d6 cold damage"\n---',
];
const PIECES = [
  ...'\n()[]{}*|:;.,+-"0 d9',
  '',
  '99999',
  '0d0',
  '\nHP ',
  '\nAC ',
  '\nLegendary Actions\n',
  ' plus ',
  'null',
  '😀',
];

test('whatever is done to a stat block, it is refused or gives creatures that are sound', () => {
  const change = fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom(...PIECES));
  const property = fc.property(fc.constantFrom(...SAMPLES), fc.array(change, { maxLength: 12 }), (sample, changes) => {
    let text = sample;
    for (const [place, cut, piece] of changes) {
      const at = place % (text.length + 1);
      text = text.slice(0, at) + piece + text.slice(at + cut);
    }
    holdsStatBlock(text);
    const read = importCreatures(text);
    expect(read.error?.code).not.toBe('unreadable');
    for (const creature of [...(read.value?.creatures ?? []), creatureIn(text, 'Imp')])
      if (creature) expectSound(creature);
  });
  fc.assert(property, runs(150));
});

test('any JSON is refused or gives creatures that are sound', () => {
  const keys = 'name ac hp actions stats saves speed senses desc usage proficiencies abilityMods health attacks'.split(
    ' ',
  );
  const property = fc.property(fc.dictionary(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 3 })), (data) => {
    const read = importCreatures(JSON.stringify({ hit_points: 5, ...data }));
    expect(read.error?.code).not.toBe('unreadable');
    read.value?.creatures.forEach(expectSound);
  });
  fc.assert(property, runs(100));
});

test('a creature that is larger than a sheet is cut to fit, and says so', () => {
  const action = `Glare (1/Day). ${'It looks about. '.repeat(60)}`;
  const creature = readOne(withActions(...Array(300).fill(action)));
  expectSound(creature);
  expect(creature.unread).toEqual([expect.stringContaining('first 120'), expect.stringContaining('cut short')]);
});

// A reading that slowed with the square of a line's length would not finish these.
test.each([
  '1',
  ' ',
  '(',
  '[',
  '*',
  '_',
  '|',
  '> ',
  '<a',
  'Aa ',
  'Aa. ',
  '1d6+',
  'HP 1 ',
  '`',
  '-',
  '\n',
  '\nStr',
  '{{',
])('a long run of %j is read', (piece) => {
  const run = piece.repeat(100_000 / piece.length);
  expect(holdsStatBlock(run)).toBeTypeOf('boolean');
  expect(importCreatures(`${withActions('Claw. +4 to hit. Hit: ')}${run}x`).value.creatures[0].hp).toBe(52);
});

test.each([
  ['', 'no-creatures'],
  ['1 Rain\n2 Fog', 'no-creatures'],
  [undefined, 'not-text'],
  ['{"name": "Imp", "hit_points": ', 'broken-json'],
  ['// Mine\n{"hit_points": 9}', 'broken-json'],
  ['AC 15 HP 22 \uFFFD', 'garbled'],
])('%j is refused', (text, code) => {
  expect(importCreatures(text).error.code).toBe(code);
});

test('more than 20 MB is refused', () => {
  expect(importCreatures('x'.repeat(21_000_000)).error.code).toBe('too-large');
});
