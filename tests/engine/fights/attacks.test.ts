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

describe('the damage', () => {
  test('is offered whole or half, lands once, and can be corrected and undone', async () => {
    const table = await openFight();
    const bite = await table.act('Marsh drake', 'Bite', { at: ['Torv'] }, 8, 4, 6, 3);
    const left = async () => (await table.field('Torv', 'Hit points')).value;
    expect(await table.labelsOn(bite)).toEqual(['Torv −17', 'Half', 'Change the target']);
    await table.press(bite, 'Torv');
    await table.press(bite, 'Torv');
    expect([await left(), await table.labelsOn(bite)]).toEqual([23, ['✓ Torv −17', 'Half']]);
    await table.press(bite, 'Half');
    expect([await left(), await table.labelsOn(bite)]).toEqual([32, ['Torv −17', '✓ Half']]);
    await table.do('undo');
    await table.do('undo');
    expect([await left(), await table.labelsOn(bite)]).toEqual([40, ['Torv −17', 'Half', 'Change the target']]);
  });

  test('of each roll of a multiattack stays on offer, and a miss has none', async () => {
    const table = await openFight();
    const claw = (target, ...faces) => table.act('Marsh drake', 'Claw', { at: [target] }, ...faces);
    const [first, second, third] = [await claw('Torv', 15, 1, 1), await claw('Ilse', 15, 2, 2), await claw('Ilse', 2)];
    expect(await table.labelsOn(third)).toEqual(['Change the target']);
    await table.press(second, 'Ilse −8');
    await table.press(first, 'Torv −6');
    expect([(await table.row('Torv')).damage, (await table.row('Ilse')).damage]).toEqual([6, 8]);
    await table.do('endFight');
    await table.do('joinFight', { entrants: [{ name: 'Torv' }] });
    expect(await table.labelsOn(third)).toEqual([]);
  });

  test('keeps its kinds, so a resistance applies', async () => {
    const table = await openFight();
    await table.edit('Ilse', {
      do: 'put',
      field: { name: 'Brand', type: 'roll', dice: 'd20+7; 1d8 slashing; 2d6 fire' },
    });
    await table.press(await table.act('Ilse', 'Brand', { at: ['Marsh drake'] }, 15, 5, 4, 4), 'Marsh drake −9');
    expect((await table.row('Marsh drake')).damage).toBe(9);
  });

  test('is offered against a target with no defence, and for dice that are damage alone, and healing heals', async () => {
    const table = await openFight(undefined, [entrantOf(DRAKE), { name: 'Rat', hp: '20' }]);
    const swing = await table.act('Ilse', 'Longsword', { at: ['Rat'] }, 3, 2);
    expect(told(swing)).toEqual(['Ilse · Longsword · at Rat', '10', '6 slashing']);
    await table.press(swing, 'Rat −6');

    const dice = { Darts: '2#1d4+1 force', Salve: '1d4 healing' };
    for (const name in dice) await table.edit('Ilse', { do: 'put', field: { name, type: 'roll', dice: dice[name] } });
    const darts = await table.act('Ilse', 'Darts', {}, 1, 2);
    expect(told(darts)).toEqual(['Ilse · Darts', '2 force, 3 force']);
    await table.press(await table.press(darts, 'Choose targets', ['Rat', 'Torv']), 'Rat and Torv −5');
    await table.press(await table.act('Ilse', 'Salve', { at: ['Torv'] }, 3), 'Torv +3');
    expect([(await table.row('Rat')).damage, (await table.row('Torv')).damage]).toEqual([11, 2]);
  });
});

describe('an action with a save', () => {
  const SIXES = [3, 3, 3, 3, 3, 3];
  const wounds = async (table) => [(await table.row('Ilse')).damage, (await table.row('Torv')).damage];

  test('rolls its damage and its targets’ saves, and pays, in one step', async () => {
    const table = await openFight();
    const breath = await table.act('Marsh drake', 'Bog breath', { at: ['Ilse', 'Torv'] }, ...SIXES, 14, 13);
    expect(told(breath)).toEqual(['Marsh drake · Bog breath · at Ilse and Torv', '18 poison']);
    expect(await wounds(table)).toEqual([9, 18]);
    expect(await table.labelsOn(breath)).toEqual([]);
    await expect(table.act('Marsh drake', 'Bog breath')).rejects.toThrow('Bog breath: none left');
    await table.do('undo');
    expect([await wounds(table), (await table.row('Marsh drake')).meters]).toEqual([[0, 0], undefined]);
  });

  test('with no targets shows the save, and takes them afterwards', async () => {
    const table = await openFight();
    const breath = await table.act('Marsh drake', 'Bog breath', {}, ...SIXES);
    expect(breath).toMatchObject({ words: 'Con save. A success takes half.', secret: { changes: ['DC 14'] } });
    await table.press(breath, 'Choose targets', ['Ilse', 'Torv'], 2, 19);
    expect(await wounds(table)).toEqual([18, 9]);
    expect(told(await table.act('Marsh drake', 'Croak'))).toEqual(['Marsh drake · Croak', 'Wis save']);
  });
});

describe('meters', () => {
  const left = async (table, name, action) =>
    (await table.actions(name)).find((each) => each.name === action).draw.left;
  const pass = async (table, turns, back) => {
    for (let count = 0; count < turns; count++) await table.do('passTurn', { back });
  };

  test('are paid by one row alone, refill at its turn but not on going back, and can be corrected', async () => {
    const table = await openFight(undefined, [entrantOf(DRAKE, { copies: 2 })]);
    await pass(table, 1);
    await table.act('Marsh drake 1', 'Wallow', {}, 1, 1);
    expect([await left(table, 'Marsh drake 1', 'Snap'), await left(table, 'Marsh drake 2', 'Snap')]).toEqual([1, 3]);
    await expect(table.act('Marsh drake 1', 'Wallow')).rejects.toThrow('Legendary actions: 1 left, and this costs 2');
    await pass(table, 1, true);
    expect(await left(table, 'Marsh drake 1', 'Snap')).toBe(1);

    const [row] = await table.ids(['Marsh drake 1']);
    await table.do('editSheet', { row, edits: [{ do: 'add', field: 'stat:legendaryactions', by: 1 }] });
    expect((await table.entries()).at(-1)).toMatchObject({
      audience: 'gm',
      title: 'Marsh drake 1: Legendary actions 1 → 2',
    });
    await expect(
      table.do('editSheet', { row, edits: [{ do: 'set', field: 'stat:hitpoints', value: 1 }] }),
    ).rejects.toThrow('Only the meters');
    await pass(table, 3);
    expect(await left(table, 'Marsh drake 1', 'Snap')).toBe(2);
    await pass(table, 1);
    expect(await left(table, 'Marsh drake 1', 'Snap')).toBe(3);
  });

  test('of a character are paid from her sheet, in a fight or out of one', async () => {
    const table = await openFight();
    await table.edit(
      'Ilse',
      { do: 'put', field: { name: 'Charges', type: 'meter', max: 3, value: 3 } },
      { do: 'put', field: { name: 'Wand', type: 'roll', dice: '1d4 force', uses: 'Charges' } },
    );
    await table.act('Ilse', 'Wand', {}, 2);
    await table.do('endFight');
    expect(told(await table.check('Ilse', { stat: 'Wand' }, 3))).toEqual(['Ilse · Wand', '3 force']);
    expect((await table.field('Ilse', 'Charges')).value).toBe(1);
  });

  test('recharge at a later turn of their owner’s, once in each, and only when asked', async () => {
    const table = await openFight();
    const [row] = await table.ids(['Marsh drake']);
    const recharge = (face) => table.withFaces([face], 'rollCheck', { row, field: 'stat:bogbreath' });
    const due = async () => (await table.due('Marsh drake')).map(({ label }) => label);
    await table.act('Marsh drake', 'Bog breath', {}, 1, 1, 1, 1, 1, 1);
    expect(await due()).toEqual([]);
    await pass(table, 3);
    expect(await due()).toEqual(['Recharge Bog breath (5–6)']);
    expect(await recharge(4)).toMatchObject({ audience: 'gm', outcome: 'Not yet' });
    await expect(recharge(6)).rejects.toThrow('once in its owner’s turn');
    await pass(table, 3);
    expect([await left(table, 'Marsh drake', 'Bog breath'), (await recharge(5)).outcome]).toEqual([0, 'Recharged']);
    expect([await left(table, 'Marsh drake', 'Bog breath'), await due()]).toEqual([1, []]);
  });
});
