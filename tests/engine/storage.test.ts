import { describe, expect, test } from 'vitest';
import { games } from '../../engine/games';
import { allDice } from '../../engine/model/packed-dice';
import { unwrap } from '../../engine/result';
import { playToBackUp } from '../../engine/save/backup/due';
import { faultInBoard } from '../../engine/save/backup/soundness';
import { bundleSlot } from '../../engine/save/bundle';
import { DAY } from '../../engine/save/campaign-list';
import { storedGame } from '../../engine/save/game-state';
import { campaignOfKey, headSlot } from '../../engine/save/head';
import { pageSlot, readLegibleEntries } from '../../engine/save/journal';
import { Reader } from '../../engine/save/transaction';
import { importInto, open, played, read, textOf } from './support/files';
import { randomGame } from './support/random-play';
import { memoryStore, openTable } from './support/table';

const broken = () => Promise.reject(new Error('IO error'));

describe('a write that throws', () => {
  test.each([
    ['after it reached storage has happened', true, true, undefined],
    ['before it did has not', false, true, /did not happen/],
    ['where storage cannot be asked is not vouched for', true, false, /cannot tell/],
  ])('%s', async (_, reaches, answers, words) => {
    const store = memoryStore();
    const table = openTable({ store: { ...store } });
    table.store.set = async (items) => {
      if (reaches) await store.set(items);
      if (!answers) table.store.get = broken;
      return broken();
    };
    const reply = await table.attempt('note', { text: 'x' });
    expect(reply.error?.message).toEqual(words && expect.stringMatching(words));
  });

  test('only while clearing keys away has happened', async () => {
    const table = await played();
    const { id: campaign } = await table.head();
    await table.do('deleteCampaign');
    table.store.remove = broken;
    expect((await table.send('eraseCampaign', { campaign })).ok).toBe(true);
  });
});

describe('a campaign that is not open', () => {
  const keysOf = (table, id) => Object.keys(table.store.data).filter((key) => campaignOfKey(key) === id);

  test.each([false, true])('is packed and unpacked without loss (stopped before the removal: %s)', async (stops) => {
    const table = await played(250);
    const { id: campaign } = await table.head();
    const whole = await textOf(table, campaign);
    if (stops) table.store.remove = broken;
    await open(table, 'My table');
    await table.send('repack', { campaign });
    expect(keysOf(table, campaign)).toHaveLength(stops ? 204 : 3);
    expect(await textOf(table, campaign)).toBe(whole);

    unwrap(await table.send('strike', { campaign, entry: 251, struck: true }));
    await table.send('openCampaign', { campaign });
    await table.send('repack', { campaign });
    expect(bundleSlot(campaign).key in table.store.data).toBe(stops);
    expect((await table.entries()).at(-1).marks.struck).toBe(true);
    await table.do('undo');
    expect((await table.state()).phase.chaos).toBe(0);
  });

  test('loses only what its bundle held when that is damaged, and the backup has the text', async () => {
    const table = await played(250);
    const { id: campaign } = await table.head();
    await open(table, 'My table');
    await table.send('repack', { campaign });
    table.store.data[bundleSlot(campaign).key] = 'oops';
    const text = await textOf(table, campaign);
    expect(text).toContain('oops');
    expect(unwrap(await read(text)).campaigns[0].entries).toHaveLength(200);
  });
});

test('a sealed page that is damaged while its entries are in the ring stops no undo, and is sealed again', async () => {
  const table = await played(190);
  await table.move('calm');
  for (let count = 0; count < 20; count++) await table.do('note', { text: 'On' });
  const { id } = await table.head();
  table.store.data[pageSlot(id, 0).key] = '{';
  expect(await readLegibleEntries(new Reader(table.store), await table.head(), 0, 999)).toHaveLength(200);
  await table.do('undo');
  expect((await table.read(pageSlot(id, 0))).find(({ number }) => number === 192).marks.struck).toBe(true);
});

describe('size', () => {
  test('10000d6kh1 keeps its result and its faces', async () => {
    const table = openTable();
    await table.do('ask', { ask: { kind: 'dice', formula: '10000d6kh1', dialect: 'roll20' } });
    const [entry] = await table.entries();
    expect([entry.outcome, allDice(entry).length]).toEqual(['6', 10_000]);
  });

  test('an import sends long entries a few at a time, even within one page', async () => {
    const backup = JSON.parse(await textOf(await played(210)));
    for (const entry of backup.campaigns[1].entries.slice(100, 130)) entry.narration = 'x'.repeat(400_000);
    const [table, sizes] = [openTable(), []];
    const send = (command, input) => sizes.push(JSON.stringify(input).length) && table.send(command, input);
    unwrap(await importInto(table, JSON.stringify(backup), { send }));
    await open(table, 'The Snow Globe Job');
    expect(Math.max(...sizes)).toBeLessThan(2_100_000);
    expect(await table.entries()).toEqual(backup.campaigns[1].entries);
  });
});

describe('a backup that no play could give', () => {
  test.each([
    ['steps.end of a billion', ({ head }) => (head.steps.end = 1e9), 'count of undo steps'],
    ['steps.next past the end', ({ head }) => (head.steps.next = 5), 'count of undo steps'],
    ['a step too few', ({ steps }) => steps.pop(), 'count of undo steps'],
    ['journal.count 2.5', ({ head }) => (head.journal.count = 2.5), 'length of the journal'],
    ['journal.count of ten million', ({ head }) => (head.journal.count = 1e7), 'length of the journal'],
    ['journal.count one too high', ({ head }) => head.journal.count++, 'length of the journal'],
    ['journal.count one too low', ({ head }) => head.journal.count--, 'length of the journal'],
    ['a date past all calendars', ({ entries }) => (entries[0].at = 1e20), 'dates in the journal'],
    ['an agent’s id changed', ({ head }) => (head.board.game.state.agents[0].id = 77), 'state of the game'],
    ['two agents with one id', ({ head }) => (head.board.game.state.agents[1].id = 1), 'state of the game'],
    ['another game’s state', ({ head }) => (head.gameId = 'sherpa'), 'state of the game'],
    [
      'a clock of a million segments',
      ({ head }) => head.board.trackers.push({ id: 'a', kind: 'clock', name: 'A', audience: 'gm', value: 0, max: 1e6 }),
      'clocks and counters',
    ],
  ])('is refused with the cause: %s', async (_, spoil, cause) => {
    const backup = JSON.parse(await textOf(await played()));
    spoil(backup.campaigns[1]);
    expect((await read(JSON.stringify(backup))).error?.message).toContain(`in The Snow Globe Job, the ${cause}`);
  });

  test('is never written: such a campaign goes in raw, and the others can be imported', async () => {
    const table = await played();
    const { key } = headSlot((await table.head()).id);
    table.store.data[key] = table.store.data[key].replace('"end":1', '"end":1e9');
    const text = await textOf(table);
    expect(JSON.parse(text).unreadable[key]).toContain('1e9');
    expect(unwrap(await read(text)).campaigns).toHaveLength(1);
  });

  test.each(games)('is not confused with any state of $name', (game) => {
    for (const state of randomGame(game, 7, 150)) {
      expect(
        faultInBoard(game.id, { game: storedGame(game, state), lastMove: [], trackers: [], people: [] }),
      ).toBeUndefined();
    }
  });
});

test('an automatic backup is due after any play, whatever the clock said at the last one', async () => {
  const table = await played();
  const due = () => playToBackUp(new Reader(table.store));
  await table.do('setAutomaticBackup', { automatic: true });
  await table.do('noteAutomaticBackup', { at: table.now + 365 * DAY, covered: await due() });
  expect(await due()).toBeUndefined();
  await table.do('reveal', { entry: 2 });
  await table.do('noteAutomaticBackup', { at: table.now, covered: await due(), failure: 'Cancelled' });
  expect(await due()).toBeDefined();
});

test('an automatic backup is due though the list of campaigns is damaged', async () => {
  const table = await played();
  await table.do('setAutomaticBackup', { automatic: true });
  table.store.data.campaigns = '{';
  expect(await playToBackUp(new Reader(table.store))).toBeDefined();
});
