import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sherpa } from '../../../engine/games/sherpa';
import { ATTRIBUTES } from '../../../engine/games/sherpa/sheet';
import { playersViewOf } from '../../../engine/model/entry-view';
import { NIGHT_GAP } from '../../../engine/model/nights';
import { publicFace, withDice } from '../support/public-face';
import { runs } from '../support/seeds';
import { ANN, party, side, THUG } from '../support/sherpa';
import { openTable } from '../support/table';

const who = fc.integer({ min: 1, max: 4 });
const modifier = fc.integer({ min: -9, max: 9 });
const sideOf = fc.record({
  who,
  using: fc.constantFrom(...ATTRIBUTES),
  luck: fc.constantFrom(0, 0, 0, 1),
  modifier,
  twin: modifier,
});
const move = (name, input) => fc.record({ move: fc.constant(name), input: fc.record(input) });
const steps = fc.array(
  fc.tuple(
    fc.oneof(
      {
        weight: 6,
        arbitrary: move('act', {
          actor: sideOf,
          opponent: fc.option(sideOf, { nil: undefined, freq: 2 }),
          fight: fc.boolean(),
        }),
      },
      { weight: 2, arbitrary: move('reroll', { who: fc.constant(1) }) },
      move('wound', { who, points: fc.integer({ min: 1, max: 6 }) }),
      move('soak', {}),
      move('deathRoll', {}),
      fc.constantFrom('undo', 'undo', 'redo'),
    ),
    fc.integer({ min: 1, max: 10 }),
  ),
  { minLength: 15, maxLength: 30 },
);

function take(table, step, face, key) {
  if (typeof step === 'string') return table.attempt(step);
  const { actor, opponent, fight } = step.input;
  const hidden = (one) => one && { ...one, modifier: one[key] };
  const input = actor ? { actor: hidden(actor), opponent: hidden(opponent), fight, secret: true } : step.input;
  let thrown = 0;
  const next = () => ((face + 3 * thrown++) % 10) + 1;
  return withDice(table, 'move', { move: step.move, input }, { secret: next, open: next });
}

/** Who won, and whether that ended a fight: all that the table is meant to learn. */
async function outcome(table) {
  const { tone, changes = [] } = (await table.entries()).at(-1);
  return [tone, changes.includes('That ends the fight')].join();
}

test('campaigns that differ only in secret modifiers look the same to the players', async () => {
  let differing = 0;
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const [one, other] = [openTable(), openTable()];
      for (const table of [one, other]) {
        await table.start(sherpa);
        await table.move('addNpc', { name: 'Bandit', level: 5 });
      }
      for (const [step, face] of script) {
        const saved = [one, other].map(({ store }) => ({ ...store.data }));
        const results = [await take(one, step, face, 'modifier'), await take(other, step, face, 'twin')];
        expect(results[1]).toEqual(results[0]);
        if ((await outcome(one)) === (await outcome(other))) {
          expect(await publicFace(other, sherpa)).toEqual(await publicFace(one, sherpa));
          if (results[0].ok && step.input?.actor?.modifier !== step.input?.actor?.twin) differing++;
          continue;
        }
        for (const [place, { store }] of [one, other].entries()) {
          await store.remove(Object.keys(store.data));
          await store.set(saved[place]);
        }
      }
    }),
    runs(25),
  );
  expect(differing).toBeGreaterThan(50);
}, 30_000);

test('with a secret modifier even a certain action is rolled', () => {
  const certain = (modifier) => ({ actor: side(ANN, 'Profession', { modifier }), secret: true });
  expect(party().move('act', certain(9), 10)).toMatchObject({ outcome: 'Success', secret: { dice: [{ face: 10 }] } });
  expect(party().move('act', certain(-9), 1)).toMatchObject({ outcome: 'Failure', secret: { dice: [{ face: 1 }] } });
});

test('a reveal shows the modifier, the score, the margin and the odds', async () => {
  const table = openTable();
  await table.start(sherpa);
  const action = { actor: side(1, 'Profession', { modifier: -2 }), secret: true };
  const { entries } = await table.move('act', action, { dice: { faces: [[3]], typed: 'all' } });
  const rows = async () =>
    playersViewOf((await table.entries()).at(-1)).rows.map(({ label, text }) => `${label}: ${text}`);
  expect(await rows()).toEqual([]);
  await table.do('reveal', { entry: entries[0] });
  expect(await rows()).toEqual(['Score 5: Pilot 7, modifier −2', 'Margin: 2', 'Odds: 50%']);
});

test('a GM-only roll names no loser and no number outside its entry', async () => {
  const table = openTable();
  await table.start(sherpa);
  const fight = { actor: side(1, 'Profession'), opponent: side(2, 'Profession'), fight: true };
  const shown = async (audience) => {
    await table.move('act', fight, { audience, dice: { faces: [[9], [2]], typed: 'all' } });
    return sherpa.view((await table.head()).board.game.state, { now: table.now, night: 1 });
  };
  expect(await shown('everyone')).toMatchObject({ struck: 2, lastNumbers: [9, 2] });
  expect(await shown('gm')).toMatchObject({ struck: undefined, lastNumbers: [] });
});

describe('with a secret modifier the players get the outcome alone', () => {
  const seen = async (action, faces, rerolled) => {
    const table = openTable();
    await table.start(sherpa);
    await table.move('act', { ...action, secret: true }, { dice: { faces, typed: 'all' } });
    if (rerolled) await table.move('reroll', { who: 1 }, { dice: { faces: [[rerolled]], typed: 'all' } });
    return table.project();
  };
  const actor = side(1, 'Profession', { modifier: 1 });

  test('+1 on a 7, and the number is 8', async () => {
    const projection = await seen({ actor }, [[8]]);
    expect(projection.results[0]).toMatchObject({ outcome: 'Success', dice: [], rows: [], changes: [] });
    expect(await seen({ actor }, [[2]])).toEqual(projection);
  });

  test('a standoff of 4 and 6, and a reroll', async () => {
    const fight = { actor, opponent: side(2, 'Profession'), fight: true };
    expect((await seen(fight, [[4], [6]])).results[0]).toMatchObject({ outcome: 'Standoff', dice: [] });
    expect(await seen({ actor }, [[9]], 3)).toEqual(await seen({ actor }, [[10]], 8));
  });
});

test('a GM-only purchase names no loser outside its entry', async () => {
  const table = openTable();
  const { setup } = sherpa.example;
  await table.start(sherpa, { ...setup, options: { ...setup.options, diceless: 'beside', luck: 10 } });
  await table.move('buy', { actor: side(1, 'Profession'), target: 2, fight: true }, { audience: 'gm' });
  expect(sherpa.view(await table.state(), { now: table.now, night: 1 }).struck).toBeUndefined();
  expect((await table.project()).game.view.last).toBeUndefined();
});

describe('an NPC', () => {
  test('shows the players a name and wounds, and never a level', async () => {
    const seen = async (level) => {
      const table = openTable();
      await table.start(sherpa);
      await table.move('addNpc', { name: 'Troll', level });
      await table.move('wound', { who: 4, points: 2 });
      return table.project();
    };
    expect(await seen(5)).toEqual(await seen(9));
    expect((await seen(5)).game.view.cards[3]).toMatchObject({ name: 'Troll', damage: 2 });
  });

  test.each([
    ['under the mask', {}, { audience: 'gm' }],
    ['as hidden', { unseen: true }, {}],
  ])('who is added %s leaves no trace until they are brought on', async (_, input, manner) => {
    const [plain, ambush] = [openTable(), openTable()];
    for (const table of [plain, ambush]) await table.start(sherpa);
    await ambush.move('addNpc', { name: 'Wolf', level: 3, ...input }, manner);
    const who = (await ambush.state()).cast[3].id;
    await ambush.move('act', { actor: side(1, 'Agility'), opponent: side(who, 'Agility') });
    await ambush.move('reroll', { who: 1 }).then(() => ambush.do('undo'));
    await ambush.move('wound', { who, points: 6 });
    await ambush.do('correct', { field: `${who}.Strength`, value: 9 });
    expect((await ambush.attempt('move', { move: 'call', input: { actor: { who }, target: 1 } })).error.code).toBe(
      'unseen',
    );
    for (const table of [plain, ambush]) await table.move('addNpc', { name: 'Wolf', level: 5 });
    const everyone = async (table) => [await table.project(), await (await table.seat(1)).see()];
    expect(await everyone(ambush)).toEqual(await everyone(plain));

    await ambush.move('bringOn', { who });
    expect((await ambush.project()).game.view.dying.name).toBe('Wolf 2');
  });

  test('who spends luck in hiding, or waits beside others, is brought on like one who was just made up', async () => {
    const [plain, ambush] = [openTable(), openTable()];
    const both = async (move, input, ...faces) => {
      for (const table of [plain, ambush]) await table.move(move, input, { dice: { faces, typed: 'none' } });
    };
    const seen = async (table) => {
      const { game, results } = await table.project();
      return { game, told: results.map(({ title, outcome, changes }) => [title, outcome, changes]) };
    };
    for (const table of [plain, ambush]) await table.start(sherpa);
    await both('act', { actor: side(1, 'Agility') }, [3]);
    for (const name of ['Wolf', 'Bear']) await ambush.move('addNpc', { name, level: 3, unseen: true });
    expect(await seen(ambush)).toEqual(await seen(plain));

    await ambush.move('act', { actor: side(-2, 'Agility', { luck: 2 }) });
    await both('addNpc', { name: 'Guard', level: 4 });
    await both('act', { actor: side(4, 'Agility', { luck: 1 }) }, [3]);
    await both('wound', { who: 4, points: 1 });
    await ambush.move('bringOn', { who: -2 });
    await plain.move('addNpc', { name: 'Bear', level: 3 });
    expect(await seen(ambush)).toEqual(await seen(plain));
    expect(sherpa.view(await ambush.state(), { now: ambush.now, night: 1 }).gmLuck).toBe(0);
  });

  test.each([true, false])('who is added after a roll (hidden: %s) is not what a reroll replaces', async (unseen) => {
    const table = openTable();
    await table.start(sherpa);
    await table.move('act', { actor: side(1, 'Agility', { luck: 1 }) });
    table.now += NIGHT_GAP + 1;
    await table.move('addNpc', { name: 'Wolf', level: 3, unseen });
    await table.move('reroll', { who: 1 });
    const [, roll, npc, refill, ...rerolled] = await table.entries();
    expect(rerolled).toMatchObject([{ audience: 'everyone' }]);
    expect([roll, npc, refill].map(({ marks }) => marks.replacedBy)).toEqual([4, undefined, undefined]);
  });

  test('keeps their chances against death from the players', () => {
    const play = party();
    play.move('wound', { who: THUG, points: 12 });
    expect(play.view().dying.rolls[0].chance).toBe(0.6);
    expect(play.situation().choices).toEqual([]);
  });
});

test('a GM-only roll that the first release stored stays hidden', () => {
  const play = party();
  play.move('act', { actor: side(ANN, 'Agility') }, 3);
  const stored = (gmOnly) => sherpa.migrations[0]({ ...play.state, lastAction: { ...play.state.lastAction, gmOnly } });
  expect([false, true].map((gmOnly) => sherpa.playersView(stored(gmOnly)).lastFaces.length)).toEqual([1, 0]);
});
