import { describe, expect, test } from 'vitest';
import { whiteIron } from '../../../engine/games/white-iron';
import { readState } from '../../../engine/save/game-state';
import { scripted } from '../support/dice';
import { openTable } from '../support/table';
import { MOUNTED, NOTHING, STOCKED, town } from '../support/white-iron';

const answer = (character, resource) => ({ character, resource, check: { kind: 'answer', modifier: 7 } });
const SAFE = { ...NOTHING, Food: 601, Warmth: 601, Medicine: 601 };

/** The example's Runa (1), Torvald (5) and Wren (9), just home. */
async function home(from = {}) {
  const table = openTable();
  await table.start(whiteIron, { ...whiteIron.example.setup, from });
  await table.move('comeHome', MOUNTED);
  return { table, seats: await Promise.all([1, 5, 9].map((id) => table.seat(id))) };
}

/** Every move is made from the same moment's screen. */
async function atOnce(...moves) {
  const prepared = await Promise.all(moves.map(([seat, move, input]) => seat.prepare(move, input)));
  const answers = [];
  for (const [place, [seat]] of moves.entries())
    answers.push((await seat.send('move', prepared[place])).error?.code ?? 'ok');
  return answers;
}

describe('a Prediction', () => {
  test('answers the GM’s call, and carries no DC or verdict of a player’s', async () => {
    const { table, seats } = await home();
    const refusal = async (input, move = 'predict') => (await seats[0].attempt(move, input)).error?.code;
    expect(await refusal(answer(1, 'Food'))).toBe('no-call');
    expect(await refusal({ dc: 0 }, 'callCheck')).toBe('not-yours');
    await table.move('callCheck', { dc: 18 });
    expect((await seats[0].see()).game.situation.waitsFor).toEqual(['1', '5', '9']);
    for (const check of [
      { kind: 'roll', dc: 0, modifier: 7 },
      { kind: 'call', success: true },
    ]) {
      expect(await refusal({ character: 1, resource: 'Food', check })).toBe('not-yours');
    }
    expect(await refusal(answer(5, 'Food'))).toBe('not-yours');
    table.random = scripted(11);
    await seats[0].move('predict', { ...answer(1, 'Food'), check: { kind: 'answer', modifier: 7, dc: 0 } });
    expect((await table.entries()).at(-1).changes).toEqual(['Success', '11 +7 = 18 against DC 18']);
  });

  test('by two players at once applies for both, unless they chose one resource, and a double press once', async () => {
    const { table, seats } = await home();
    await table.move('callCheck', { dc: 15 });
    const [runa, torvald, wren] = seats;
    const first = [runa, 'predict', answer(1, 'Food')];
    const others = [
      [torvald, 'predict', answer(5, 'Warmth')],
      [wren, 'predict', answer(9, 'Food')],
    ];
    expect(await atOnce(first, first, ...others)).toEqual(['ok', 'stale', 'ok', 'stale']);
  });

  test('against a GM-only DC tells the players its outcome alone', async () => {
    const seen = async (dc, face) => {
      const { table, seats } = await home();
      await table.move('callCheck', { dc }, { audience: 'gm' });
      table.random = scripted(face);
      await seats[0].move('predict', answer(1, 'Food'));
      return seats[1].see();
    };
    const { id, ...one } = await seen(9, 19);
    expect(one.results[0].outcome).toMatch(/^Food faces/);
    expect(await seen(17, 12)).toEqual({ ...one, id: expect.any(String) });
  });
});

describe('the split', () => {
  test('takes every seat’s slider, is in the situation, and is blank the next year', async () => {
    const { table, seats } = await home({ iron: 1803 });
    await table.move('meetMerchants');
    for (const [place, share] of ['Food', 'Warmth', 'Medicine'].entries()) {
      await seats[place].send('draft', { topic: `share-${share}`, value: { round: 0, value: 100 * (place + 1) } });
    }
    const stocks = async () => (await table.project()).game.situation.choices.slice(0, 3).map(({ text }) => text);
    expect(await stocks()).toEqual(['100, lasts 28%', '200, lasts 60%', '300, lasts 87%']);
    await table.move('split', SAFE);
    for (const move of ['drain', 'endDowntime', 'thaw']) await table.move(move, { destination: '' });
    await table.move('loot', { iron: 900 });
    await table.move('comeHome', MOUNTED);
    await table.move('meetMerchants');
    expect(await stocks()).toEqual(Array(3).fill(expect.stringMatching(/^faces 1 to 6/)));
  });

  test('is no one player’s to make, and agreement lapses when the amounts or the iron change', async () => {
    const { table, seats } = await home({ iron: 303 });
    await table.move('meetMerchants');
    const waiting = async () => (await table.project()).game.situation.waitsFor;
    expect((await seats[0].attempt('split', STOCKED)).error.code).toBe('not-yours');
    expect((await seats[0].attempt('agree', { character: 5, split: STOCKED })).error.code).toBe('not-yours');
    await seats[0].move('agree', { character: 1, split: STOCKED });
    await seats[1].move('agree', { character: 5, split: { ...NOTHING, Stash: 303 } });
    expect(await waiting()).toEqual(['1', '9']);
    await seats[2].send('draft', { topic: 'share-Food', value: { round: 0, value: 10 } });
    expect(await waiting()).toEqual(['1', '5', '9']);
    await seats[2].send('draft', { topic: 'share-Food' });
    expect(await waiting()).toEqual(['1', '9']);
    await table.move('loot', { iron: 1 });
    expect(await waiting()).toEqual(['1', '5', '9']);
  });
});

test('players write their own people, but not how those people fare', async () => {
  const { table, seats } = await home();
  const newcomer = await table.seat('1000000007');
  const refusal = async (seat, move, input) => (await seat.attempt(move, input)).error?.code;
  const joining = (npc) => ({ id: '1000000007', name: 'Saga', npcs: [{ name: 'Odd', ...npc }] });
  for (const npc of [{ wellBeing: 0 }, { condition: 'Well' }, { until: 3 }]) {
    expect(await refusal(newcomer, 'join', joining(npc))).toBe('not-yours');
  }
  expect(await refusal(newcomer, 'join', joining({ description: 'x'.repeat(401) }))).toBe('too-long');
  expect(await refusal(seats[0], 'join', joining())).toBe('not-yours');
  await newcomer.move('join', joining());
  expect(await refusal(newcomer, 'join', joining())).toBe('joined');
  await newcomer.move('addNpc', { character: 1000000007, npc: { name: 'Pia' } });
  expect(await refusal(seats[0], 'addNpc', { character: 1, npc: { name: 'A fourth' } })).toBe('not-yours');
  const astrid = { id: 2, name: 'Astrith', description: 'She has the boat now.' };
  expect(await refusal(newcomer, 'describeNpc', astrid)).toBe('not-yours');
  await seats[0].move('describeNpc', astrid);
  expect((await table.state()).npcs[0]).toMatchObject(astrid);
});

test('a set-up keeps the ids that it is given, and gives them to nobody else', () => {
  const characters = [
    { name: 'Ada', npcs: [{ name: 'Bo' }] },
    { id: '2', name: 'Cy', npcs: [{ name: 'Di' }] },
  ];
  const { state } = town({}, { characters });
  expect([...state.characters, ...state.npcs].map(({ id }) => id)).toEqual([1, 2, 3, 4]);
});

test('a year is played to an ending by seats, but for the GM’s own moves', async () => {
  const { table, seats } = await home({ iron: 1903, stash: 1000 });
  const everyone = (move, inputOf) =>
    atOnce(...seats.map((seat, place) => [seat, move, inputOf(Number(seat.actor.people[0]), place)]));
  const all = ['ok', 'ok', 'ok'];
  await table.move('callCheck', { dc: 15 });
  expect(await everyone('predict', (id, place) => answer(id, ['Food', 'Warmth', 'Medicine'][place]))).toEqual(all);
  await table.move('meetMerchants');
  expect(await everyone('agree', (character) => ({ character, split: { ...SAFE, Experience: 100 } }))).toEqual(all);
  expect((await seats[0].attempt('raise', { npc: 6 })).error.code).toBe('not-yours');
  for (const next of [1, 2]) expect(await everyone('raise', (id) => ({ npc: id + next }))).toEqual(all);
  expect(await everyone('spend', (character) => ({ character, text: 'A bow' }))).toEqual(all);
  for (const move of ['drain', 'endDowntime', 'end']) {
    expect((await seats[0].attempt(move)).error.code).toBe('not-yours');
    await table.move(move);
  }
  expect((await seats[2].see()).game.situation.ending.story[0].text).toMatch(/the town holds; Astrid, .* thrived/);
});

test('a GM-only winter that version 1 stored is still hidden', () => {
  const play = town();
  play.winter(1, 1, 1, 1);
  play.spring();
  const [year] = play.state.pastYears;
  const state = { ...play.state, pastYears: [{ ...year, secretDrain: true }] };
  const lifted = readState(whiteIron, { board: { game: { version: 1, state } } }).value;
  expect(whiteIron.playersView(lifted).pastYears[0]).toMatchObject({ drain: undefined, shortages: ['Food'] });
  expect(lifted.pastYears[0].drain).toEqual({ hidden: year.drain });
});
