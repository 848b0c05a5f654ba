import { describe, expect, test } from 'vitest';
import { headline, outcomeWords } from '../../../engine/model/entry';
import { NO_RULESET } from '../../../engine/rulesets/lookup';
import { readRuleset } from '../../../engine/rulesets/read';
import { rulesOfFight } from '../../../engine/rulesets/usual';
import { shippedText } from '../../../rulesets/build';
import { openFight } from '../support/attacks';
import { DRAKE, entrantOf, LURKER } from '../support/creatures';

const told = (entry) => [headline(entry), outcomeWords(entry), ...(entry.rows ?? []).map(({ text }) => text)];

test.each(['fifth-edition', 'four-degrees'] as const)('the usual rules are those that ship as %s', async (id) => {
  const { name, checks, asks, fights } = readRuleset(await shippedText(id)).value;
  const { fallen: _, ...forAll } = fights;
  const used = { [fights.attack]: checks[fights.attack], [fights.save.check]: checks[fights.save.check] };
  expect(rulesOfFight(NO_RULESET, id)).toEqual({ name, checks: used, asks, fights: forAll });
});

describe.each([undefined, 'fifth-edition', 'fate'])('with the ruleset %s', (shipped) => {
  test('a foe hits, misses and scores a critical', async () => {
    const table = await openFight(shipped);
    const bite = (...faces) => table.act('Marsh drake', 'Bite', { at: ['Torv'] }, ...faces);
    const title = 'Marsh drake · Bite · at Torv';
    const hit = await bite(8, 4, 6, 3);
    expect(told(hit)).toEqual([title, 'Hit (15)', '14 piercing', '3 poison']);
    expect(hit.event.played.damage).toEqual([
      { amount: 14, kind: 'piercing' },
      { amount: 3, kind: 'poison' },
    ]);
    expect(told(await bite(7))).toEqual([title, 'Miss (14)']);
    expect(told(await bite(20, 1, 2, 3, 4, 5, 6))).toEqual([
      title,
      'Critical hit (27), Natural 20',
      '14 piercing',
      '11 poison',
    ]);
  });

  test('a character’s typed attack is the same from her row and from her sheet', async () => {
    const table = await openFight(shipped);
    const fromRow = await table.act('Ilse', 'Longsword', { at: ['Marsh drake'], values: { advantage: 1 } }, 2, 9, 5);
    expect(told(fromRow)).toEqual(['Ilse · Longsword · Advantage · at Marsh drake', 'Hit (16)', '9 slashing']);
    const input = {
      ...fromRow.event.played.attempt,
      person: await table.idOf('Ilse'),
      targets: await table.ids(['Marsh drake']),
    };
    expect((await table.withFaces([2, 9, 5], 'rollCheck', input)).event).toEqual(fromRow.event);
  });

  test('a foe’s stat rolls against a number', async () => {
    const table = await openFight(shipped);
    const entry = await table.act('Marsh drake', 'Con save', { values: { target: 15 } }, 9);
    expect(told(entry)).toEqual(['Marsh drake · Con save', 'Success (15)']);
  });
});

test.each([undefined, 'four-degrees'])('a Pathfinder foe strikes by degrees, with the ruleset %s', async (shipped) => {
  const table = await openFight(shipped, [entrantOf(LURKER)]);
  const strike = async (name, attack, ...faces) =>
    told(await table.act('Silt lurker', name, { at: ['Torv'], values: { attack } }, ...faces));
  expect(await strike('Jaws', 0, 15, 3)).toEqual(['Silt lurker · Jaws · at Torv', 'Critical hit (25)', '16 piercing']);
  expect(await strike('Jaws', -5, 9)).toEqual(['Silt lurker · Jaws · Second · at Torv', 'Miss (14)']);
  expect(await strike('Tail', -5, 9, 1)).toEqual([
    'Silt lurker · Tail · Second, agile · at Torv',
    'Hit (15)',
    '6 bludgeoning',
  ]);
  expect(told(await table.act('Ilse', 'Longsword', { at: ['Silt lurker'] }, 20, 2)).at(-1)).toBe('12 slashing');
});

test('a row’s rolls are listed for its chips', async () => {
  const table = await openFight();
  const chips = (await table.actions('Marsh drake')).map(({ name, reading, sort, isOffTurn }) => [
    name,
    reading,
    sort,
    isOffTurn,
  ]);
  expect(chips).toEqual([
    ['Bite', '+7', 'attack', false],
    ['Claw', '+7', 'attack', false],
    ['Bog breath', 'DC 14', 'save', false],
    ['Croak', 'DC 13', 'save', false],
    ['Sniff', '', 'other', true],
    ['Snap', '+7', 'attack', true],
    ['Wallow', 'DC 15', 'save', true],
  ]);
});

test('a roll with no target is given one afterwards, on the same dice', async () => {
  const table = await openFight();
  const rolled = await table.act('Marsh drake', 'Claw', {}, 9, 2, 3);
  expect(told(rolled)).toEqual(['Marsh drake · Claw', '16', '9 slashing']);
  const missed = await table.press(rolled, 'Choose a target', ['Ilse']);
  expect(told(missed)).toEqual(['Marsh drake · Claw · at Ilse', 'Miss (16)']);
  const hit = await table.press(missed, 'Change the target', ['Torv']);
  expect(told(hit)).toEqual(['Marsh drake · Claw · at Torv', 'Hit (16)', '9 slashing']);
  expect(hit.dice).toEqual(rolled.dice);
  await expect(table.press(rolled, 'Choose', ['Torv'])).rejects.toThrow('no longer on offer');
});

test('a creature that is in no fight rolls, and pays nothing', async () => {
  const table = await openFight();
  const input = { creature: DRAKE, field: 'list:legendaryactions/roll:snap' };
  const entry = await table.withFaces([9, 1, 1], 'rollCheck', input);
  expect(told(entry)).toEqual(['Marsh drake · Snap', '16', '6 piercing']);
  expect(await table.offersOn(entry)).toEqual([]);
  expect((await table.row('Marsh drake')).meters).toBeUndefined();
});
