import { describe, expect, test } from 'vitest';
import { basisOf } from '../../engine/games/basis';
import { holidayAnomalies } from '../../engine/games/holiday-anomalies';
import { immortalsAffairs } from '../../engine/games/immortals-affairs';
import { offersOf } from '../../engine/games/play';
import { whiteIron } from '../../engine/games/white-iron';
import { BOARD_BUDGET } from '../../engine/model/campaign';
import { draftsSlot, privateDraftsSlot } from '../../engine/save/drafts';
import { readState, storedGame } from '../../engine/save/game-state';
import { headSlot } from '../../engine/save/head';
import { encode } from '../../engine/save/record';
import { range } from '../../engine/values';
import { scripted } from './support/dice';
import { openTable } from './support/table';

const actionOf = (agent) => ({ agent, using: { kind: 'stat', stat: 'Improvise' }, forGoal: false });
const d20 = { ask: { kind: 'dice', formula: '1d20', dialect: 'roll20' } };
const clock = { kind: 'clock', name: 'Dawn', audience: 'everyone', value: 0, max: 4 };

async function playing(game) {
  const table = openTable();
  await table.start(game);
  return table;
}

describe('numbered commands', () => {
  test('a seat’s retry applies once, however much has happened since', async () => {
    const table = openTable();
    const seat = await table.seat(undefined, 'Ada');
    const first = await seat.send('ask', d20, 1);
    for (const _ of range(1, 300)) await table.do('ask', d20);
    expect(await seat.send('ask', d20, 1)).toEqual(first);
    await seat.send('ask', d20, 2);
    expect((await seat.send('ask', d20, 1)).error.code).toBe('overtaken');
    expect((await table.entries()).filter(({ who }) => who === 'Ada')).toHaveLength(2);
  });

  test('a seat’s refused move stays refused when it is replayed at a moment when it would stand', async () => {
    const table = await playing(holidayAnomalies);
    const seat = await table.seat(1);
    const early = await seat.prepare('act', actionOf(1));
    await table.move('act', actionOf(1));
    expect((await seat.send('move', early, 1)).error.code).toBe('stale');
    await table.do('undo');
    expect((await seat.send('move', early, 1)).error.code).toBe('stale');
    expect((await seat.send('move', early, 2)).ok).toBe(true);
  });

  test('a seat acts in its own campaign, whatever its message names', async () => {
    const table = openTable();
    const seat = await table.seat(undefined);
    const { campaign } = await table.do('createCampaign', { name: 'Another group' });
    await seat.send('ask', { ...d20, campaign });
    expect(await table.entries()).toEqual([]);
    expect((await table.read(headSlot('first'))).journal.count).toBe(1);
  });
});

test('the host’s move stands after a tracker has changed, and not after the game has', async () => {
  const table = await playing(holidayAnomalies);
  const [{ revision }, state] = [await table.head(), await table.state()];
  const move = { move: 'act', input: actionOf(1) };
  const sent = {
    ...move,
    revision,
    basis: basisOf(holidayAnomalies, move, { view: holidayAnomalies.playersView(state), state }),
  };
  await table.do('addTracker', clock);
  expect((await table.attempt('move', sent)).ok).toBe(true);
  expect((await table.attempt('move', sent)).error.code).toBe('stale');
});

describe('a held roll', () => {
  test('changes nothing until its faces are given, and outlasts wrong ones', async () => {
    const table = await playing(holidayAnomalies);
    await table.do('changeSettings', { realDice: true });
    const before = await table.state();
    const { held, needs } = await table.move('act', actionOf(1));
    expect(needs).toMatchObject({ who: 'Holly', person: '1', count: 2, sides: 6 });
    expect((await table.attempt('giveDice', { held, faces: [2, 7] })).error.code).toBe('bad-face');
    expect([await table.state(), (await table.entries()).length]).toEqual([before, 1]);
    await table.do('giveDice', { held, faces: [2, 5] });
    expect((await table.entries())[1].dice.map(({ face }) => face)).toEqual([2, 5]);
    expect((await table.attempt('giveDice', { held, faces: [6, 6] })).error.code).toBe('not-held');
  });

  test('comes out secret when the mask is put on while it waits', async () => {
    const table = openTable();
    const { held } = await table.do('ask', { ...d20, dice: { faces: [], typed: 'all' } });
    await table.do('giveDice', { held, faces: [7], changes: { audience: 'gm' }, spends: ['mask'], asOf: 5 });
    expect(await table.entries()).toMatchObject([{ audience: 'gm' }]);
    expect((await table.read(draftsSlot('first'))).spent).toMatchObject([{ topic: 'mask' }]);
  });

  test('stays secret, whatever is sent with its dice', async () => {
    const table = openTable();
    const { held } = await table.do('ask', { ...d20, audience: 'gm', dice: { faces: [], typed: 'all' } });
    expect((await table.attempt('giveDice', { held, changes: { audience: 'everyone' } })).ok).toBe(false);
    // Firefox passes on a key whose value is undefined.
    await table.do('giveDice', { held, changes: { audience: undefined } });
    expect(await table.entries()).toMatchObject([{ audience: 'gm' }]);
  });

  test('is still said to be held when its command is retried', async () => {
    const table = openTable();
    const send = () => table.attempt('ask', { ...d20, dice: { faces: [], typed: 'all' } }, 'popup');
    const first = await send();
    expect(first.value.needs).toMatchObject({ sides: 20 });
    expect(await send()).toEqual(first);
  });

  test('is let go when the game has moved on from it', async () => {
    const table = await playing(holidayAnomalies);
    const { held } = await table.move('act', actionOf(1), { dice: { faces: [], typed: 'all' } });
    await table.do('correct', { field: 'chaos', value: 4 });
    expect((await table.attempt('giveDice', { held, faces: [2, 5] })).error.code).toBe('stale');
    expect((await table.head()).held).toEqual([]);
  });

  test('takes faces from a seat only for its own dice, and only where the GM allows it', async () => {
    const table = await playing(holidayAnomalies);
    const [holly, other] = [await table.seat(1), await table.seat(2)];
    const { held } = await table.move('act', actionOf(1), { dice: { faces: [], typed: 'all' } });
    const give = (seat) => seat.send('giveDice', { held, faces: [6, 6] });
    expect((await give(holly)).error.code).toBe('host-only');
    for (const person of ['1', '2']) await table.do('setOwnDice', { person, own: true });
    expect((await other.see()).seat.wantedDice).toBeUndefined();
    expect((await give(other)).error.code).toBe('host-only');
    expect((await holly.see()).seat.wantedDice).toMatchObject({ held, mayCancel: false });
    expect((await give(holly)).ok).toBe(true);
  });

  test('cannot be taken back or made again by a seat once some of its dice have fallen', async () => {
    const table = await playing(immortalsAffairs);
    await table.do('setOwnDice', { person: 'nature', own: true });
    const seat = await table.seat('immortal');
    let [move, reply] = [];
    for (let tries = 0; tries < 5 && !reply?.held; tries++) {
      [move] = offersOf(immortalsAffairs, await table.state(), 'immortal');
      reply = await seat.move(move.move, move.input);
    }
    expect(reply.needs.person).toBe('nature');
    expect((await seat.send('cancelDice', { held: reply.held })).error.code).toBe('host-only');
    expect((await seat.attempt(move.move, move.input)).error.code).toBe('dice-wanted');
    table.random = scripted();
    expect((await (await table.seat('nature')).send('giveDice', { held: reply.held, faces: [3] })).ok).toBe(true);
  });
});

describe('drafts', () => {
  test('go with their campaign when it is erased', async () => {
    const table = openTable();
    await table.store.set({ [privateDraftsSlot('first').key]: encode([{ topic: 'line 1', value: 'The butler' }]) });
    await table.do('line', { text: '/note The butler did it.' });
    for (const command of ['deleteCampaign', 'eraseCampaign']) await table.do(command, { campaign: 'first' });
    expect(JSON.stringify(table.store.data)).not.toContain('butler');
  });

  test('of the host’s cannot be written or spent by a seat', async () => {
    const table = await playing(whiteIron);
    await table.do('draft', { topic: 'plan', value: {} });
    const before = await table.read(draftsSlot((await table.head()).id));
    const seat = await table.seat(1);
    for (const topic of ['mask/popuphtml', 'plan'])
      expect((await seat.send('draft', { topic })).error.code).toBe('host-only');
    const spending = { spends: ['mask/popuphtml', 'plan'], asOf: Date.now() };
    expect((await seat.send('line', { text: 'd20', ...spending })).ok).toBe(true);
    expect(await table.read(draftsSlot((await table.head()).id))).toEqual(before);
  });
});

test('a game lifts its own stored state, and leaves a newer one alone', async () => {
  const state = await (await playing(holidayAnomalies)).state();
  const later = {
    ...holidayAnomalies,
    migrations: [...(holidayAnomalies.migrations ?? []), (old) => ({ ...old, nextId: 99 })],
  };
  expect(readState(later, { board: { game: storedGame(holidayAnomalies, state) } }).value.nextId).toBe(99);
  expect(readState(holidayAnomalies, { board: { game: storedGame(later, state) } }).error.code).toBe('newer-format');
});

test('a board at its budget takes no more, and can still be made smaller', async () => {
  const table = openTable();
  await table.do('addTracker', clock);
  const head = await table.head();
  head.board.lastMove = range(1, BOARD_BUDGET / 2).map(() => 0);
  table.store.data[headSlot(head.id).key] = encode(head);
  expect((await table.attempt('addTracker', clock)).error.code).toBe('board-full');
  expect((await table.attempt('removeTracker', { id: head.board.trackers[0].id })).ok).toBe(true);
});
