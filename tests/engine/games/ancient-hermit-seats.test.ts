import { describe, expect, test } from 'vitest';
import { ancientHermit } from '../../../engine/games/ancient-hermit';
import { orderOfArrival } from '../../../engine/games/ancient-hermit/circle';
import { QUESTIONS } from '../../../engine/games/ancient-hermit/questions';
import { starterOf } from '../../../engine/games/ancient-hermit/starters';
import { BOARD_BUDGET } from '../../../engine/model/campaign';
import { readState } from '../../../engine/save/game-state';
import { range } from '../../../engine/values';
import { lobbyOf } from '../../../engine/views/lobby';
import { begin } from '../support/play';
import { openTable } from '../support/table';

const [A, B, C, D] = [1, 2, 3, 4];
const NO_VOTES = { votesFor: [], votesAgainst: [] };
const faces = (...batches) => ({ dice: { faces: batches.map((batch) => [batch].flat()), typed: 'none' } });
const setupOf = (gms, stats) => ({
  player: 'A',
  hermit: { name: 'Moss', wisdom: 8, teeth: 8, remoteness: 4, ...stats },
  gms: [...gms],
  setting: [],
});
const code = async (attempt) => (await attempt).error?.code;
const ballot = (voter, vote) => ({ ballots: [{ voter, vote }] });

/** `roles` are B's, C's and so on. Every die of ours shows its highest face. */
async function declared(roles, stats) {
  const table = openTable({ random: (sides) => sides });
  await table.start(ancientHermit, setupOf('BCDEFGHIJKLMN'.slice(0, roles.length), stats));
  const seats = [undefined, ...(await Promise.all(range(1, roles.length + 1).map((id) => table.seat(id))))];
  for (const id of [...range(C, roles.length + 1), B]) await seats[id].move('declare', { role: roles[id - B] });
  return { table, seats };
}

async function visiting(voters) {
  const { table, seats } = await declared([20, ...Array(voters).fill('nature')]);
  await table.move('nature', { all: true }, faces(...Array(voters).fill(2)));
  await seats[B].move('search', { all: false });
  return { table, seats };
}

describe('seats', () => {
  test('play a hermit into myth by themselves, and make the next', async () => {
    const { table, seats } = await declared([20, 'nature', 12], { teeth: 5 });
    await seats[C].move('nature', { all: false });
    await seats[C].move('addFact', { text: 'The ford is gone.', force: C });
    const searches = await Promise.all([D, B].map((id) => seats[id].prepare('search', { all: false, seeker: id })));
    expect((await seats[D].send('move', searches[0])).ok).toBe(true);
    expect((await seats[B].send('move', searches[1])).ok).toBe(true);
    await seats[B].move('ask', { text: 'Why?' });
    expect((await table.project()).game.situation).toMatchObject({ turn: 'A', waitsFor: ['2', '1', '3'] });
    await seats[A].move('answer', { text: 'Go away.' });
    await seats[C].move('vote', ballot(C, 'against'));
    await seats[B].move('visit', NO_VOTES);
    expect((await table.entries()).at(-1).changes).toContain('Against: C');
    await seats[D].move('visit', NO_VOTES);
    expect((await table.project()).game.situation.ending.id).toBe('vanished');
    await seats[B].move('succeed', { name: 'Fern', wisdom: 6, teeth: 10, remoteness: 4 });
    expect((await table.state()).legends[0].sayings).toEqual([{ question: 'Why?', answer: 'Go away.', good: false }]);
  });

  test('a dozen votes that are made against one screen all count, once each', async () => {
    const { table, seats } = await visiting(12);
    const voters = range(C, 14);
    const sent = await Promise.all(
      voters.map((id) => seats[id].prepare('vote', ballot(id, id < 13 ? 'for' : 'against'))),
    );
    const roll = await seats[B].prepare('visit', NO_VOTES);
    for (const [at, id] of voters.entries()) expect((await seats[id].send('move', sent[at])).ok).toBe(true);
    expect(await code(seats[C].send('move', sent[0]))).toBe('stale');
    expect((await seats[B].send('move', roll)).ok).toBe(true);
    expect((await table.entries()).at(-1).changes[0]).toBe('Bad advice: 12 (votes −8) is above Wisdom 8');
  });

  test('what the host enters replaces what a seat has cast, and leaves the rest', async () => {
    const { table, seats } = await visiting(3);
    for (const id of [3, 4, 5]) await seats[id].move('vote', ballot(id, 'for'));
    await table.move('visit', { votesFor: [], votesAgainst: [C], abstaining: [D] }, faces(1));
    expect((await table.entries()).at(-1).changes.slice(-2)).toEqual(['For: E', 'Against: C']);
  });

  test('nobody votes, answers or rolls for another', async () => {
    const { seats } = await visiting(2);
    for (const [id, move, input] of [
      [B, 'visit', { votesFor: [C], votesAgainst: [] }],
      [B, 'visit', { ...NO_VOTES, abstaining: [C] }],
      [B, 'visit', { ...NO_VOTES, answer: 'Yes.' }],
      [B, 'answer', { text: 'Yes.' }],
      [A, 'ask', { text: 'Why?' }],
      [C, 'visit', NO_VOTES],
      [C, 'vote', ballot(D, 'for')],
      [C, 'vote', { ballots: [C, D].map((voter) => ({ voter, vote: 'for' })) }],
      [C, 'addFact', { text: 'Mine.', force: D }],
      [C, 'leave', { id: D }],
    ]) {
      expect(await code(seats[id].attempt(move, input)), move).toBe('not-yours');
    }
    for (const id of [A, B]) expect(await code(seats[id].attempt('vote', ballot(id, 'for')))).toBe('bad-vote');
  });

  test('a person keeps the id that their seat has, at the set-up and on joining', async () => {
    const table = openTable();
    await table.start(ancientHermit, { ...setupOf('BC'), gmIds: ['1000000007', '2'], setting: ['A crag'] });
    expect(lobbyOf(await table.head(), await table.project(), []).newcomer).toBe('A new GM');
    const late = await table.seat('1000000009');
    await late.move('join', { name: 'Z', id: '1000000009' });
    expect(await code(late.attempt('join', { name: 'Y', id: '1000000009' }))).toBe('seated');
    await table.move('join', { name: 'X' });
    expect((await table.state()).circle.map(({ id }) => id)).toEqual([1, 1000000007, 2, 1000000009, 4]);
    expect(() => begin(ancientHermit, { ...setupOf('B'), gmIds: ['1'] })).toThrow('cannot share');
  });
});

describe('a GM-only move', () => {
  const secretly = (...batches) => ({ ...faces(...batches), audience: 'gm' });

  test('shows no player its faces, though its finders still arrive in order', async () => {
    const { table, seats } = await declared([12, 20, 'nature']);
    await table.move('nature', { all: true }, secretly(2));
    await table.move('search', { all: true }, secretly(11, 17));
    await table.move('addFact', { text: 'Larks nest here.', force: D });
    const { game, results } = await seats[C].see();
    expect(JSON.stringify([game.view.circle, game.view.seekers, game.situation, results])).not.toMatch(
      /"face":\d|"total":\d|dawn chorus/i,
    );
    expect(game.view).toMatchObject({ natureRolls: [], visitor: { name: 'C' } });
    expect(ancientHermit.view(await table.state()).seekers.map(({ search }) => search.face)).toEqual([11, 17]);

    await table.do('correct', { field: `${B}.total`, value: 19 });
    const after = await seats[C].see();
    expect(after.results[0]).toMatchObject({ title: 'Who arrives', outcome: 'B, then C' });
    expect(after.game.view.seekers[0].search.total).toBeUndefined();
  });

  test('nor its words', async () => {
    const { table, seats } = await visiting(1);
    await table.move('addFact', { text: 'Hush: a fact.' }, { audience: 'gm' });
    await table.move('ask', { text: 'Hush: a question?' }, { audience: 'gm' });
    await table.move('visit', { ...NO_VOTES, answer: 'Hush: an answer.' }, secretly(1));
    expect(JSON.stringify(await seats[C].see())).not.toContain('Hush');
    await table.move('removeFact', { id: (await table.state()).setting[0].id });
    expect(JSON.stringify(await seats[C].see())).not.toContain('Hush');
  });
});

test('a hundred visits each start from a new question, and leave room on the board', () => {
  const play = begin(ancientHermit, setupOf('B', { wisdom: 20 }));
  const long = 'x'.repeat(280);
  const asked = range(1, 100).map(() => {
    play.correct('remoteness', 0);
    play.move('declare', { role: 4 });
    play.move('search', { all: true }, 4);
    const { question } = starterOf(play.view());
    expect(play.situation().guidance.line).toContain(question);
    play.move('visit', { ...NO_VOTES, question: long, answer: long }, 1);
    play.move('addFact', { text: long });
    play.move('nextSeason');
    return question;
  });
  expect(new Set(asked)).toEqual(new Set(QUESTIONS));
  expect(play.attempt('addFact', { text: long }).error.code).toBe('setting-full');
  expect(JSON.stringify(play.state).length).toBeLessThan(BOARD_BUDGET / 2);
});

test('finders whom version 1 stored without ranks arrive from the highest total down', () => {
  const { state } = begin(ancientHermit, setupOf('BCDE'));
  for (const [place, total] of [5, 9, 2, 9].entries())
    state.circle[place + 1].part = { role: 10, search: { face: total, total, remoteness: 4, found: total > 4 } };
  const lifted = readState(ancientHermit, { board: { game: { version: 1, state } } }).value;
  expect(lifted.circle.map(({ part }) => part?.search.rank)).toEqual([undefined, 2, 0, undefined, 0]);
  expect(orderOfArrival(lifted)).toBe('C and E, then B');
});
