import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { restore } from '../../engine/commands/restore-backup';
import { readLegibleCards } from '../../engine/desk/cards/boxes';
import { refuse, unwrap } from '../../engine/result';
import { parseInParts } from '../../engine/save/backup/in-parts';
import { planRestore } from '../../engine/save/backup/plan';
import { readBackup } from '../../engine/save/backup/read';
import { assess, BACKUP_LIMIT, MEGABYTE, writeBackup } from '../../engine/save/backup/write';
import { headSlot } from '../../engine/save/head';
import { librarySlot } from '../../engine/save/library';
import { encode } from '../../engine/save/record';
import { shelvesOf } from '../../engine/save/shelves';
import { stepSlot } from '../../engine/save/steps';
import { tableListSlot } from '../../engine/save/table-list';
import { Reader } from '../../engine/save/transaction';
import { range } from '../../engine/values';
import { seeded } from './support/dice';
import { runs, seeds } from './support/seeds';
import { openTable } from './support/table';

/** Each is longer in JSON, or in UTF-8, than its length says. The last is half of an emoji. */
const SCRIPTS = ['語', '🐉', '"\\', '\u0001', '\u2028é', '\ud83d'];
const filled = (script, length) => script.repeat(length / script.length);
const backupOf = async (table) => (await writeBackup(table.store, { now: table.now })).file;

let ids = 0;
/** Through messages as a browser carries them, but of `most` bytes at most. */
async function restoreInto(table, file, most) {
  const send = async (command, input) => {
    const text = JSON.stringify(input);
    if (Buffer.byteLength(text) > most) return refuse('too-large', `${command} is too large for a message.`);
    return table.send(command, JSON.parse(text));
  };
  const backup = unwrap(await readBackup(file));
  const plan = await planRestore(backup, table.store);
  return restore(backup, plan, { send, newId: () => `fresh${ids++}` });
}

/** As digests, since a failure could not print the values. */
async function allIn(table) {
  const reader = new Reader(table.store);
  const { id, board, steps, pins } = await table.head();
  const listings = (await reader.read(tableListSlot)).filter(({ folder }) => folder !== 'Before update');
  const parts = {
    head: [board, pins],
    cards: (await readLegibleCards(reader, id)).sort((a, b) => a.id.localeCompare(b.id)),
    steps: await reader.readAll(range(steps.oldest, steps.end - 1).map((position) => stepSlot(id, position))),
    entries: await table.entries(),
    tables: [listings, await reader.readAll(shelvesOf(listings))],
    library: await reader.read(librarySlot),
  };
  const digest = (value) => createHash('sha1').update(JSON.stringify(value)).digest('hex');
  return Object.fromEntries(Object.entries(parts).map(([name, value]) => [name, digest(value)]));
}

/** Steps as the release of format 2 wrote them, with the whole of every card that an import replaced. */
async function withReleasedSteps(table, count, cards, secret) {
  await table.do('note', { text: 'First' });
  const head = await table.head();
  const card = (id) => [id, { id, kind: 'note', name: 'Old', audience: 'gm', known: '', secret }];
  const replaced = Object.fromEntries(range(1, cards).map((place) => card(`0-${place}`)));
  const data = { label: 'Kept cards', audience: 'gm', entries: [0], replaced: [], board: head.board, cards: replaced };
  const text = JSON.stringify({ format: 2, data });
  for (const position of range(0, count - 1)) table.store.data[stepSlot(head.id, position).key] = text;
  table.store.data[headSlot(head.id).key] = encode({ ...head, steps: { oldest: 0, next: count, end: count } });
  return table;
}

test.each(seeds(1))(
  'whatever is stored, in any script, is restored and updated in short messages (%i)',
  async (seed) => {
    const random = seeded(seed);
    const pick = (list) => list[random(list.length) - 1];
    const text = (length) => filled(pick(SCRIPTS), length);
    const rows = (count) => range(1, count).map((face) => ({ ranges: [[face, face]], text: text(20_000) }));
    const bigTable = (count = 60 + random(60)) => ({ name: 'Great', formula: `d${count}`, rows: rows(count) });
    const here = await withReleasedSteps(openTable(), random(2), 100, text(20_000));
    const { ids } = await here.do('addTables', { tables: [bigTable()] });
    const { entries } = await here.do('addCards', {
      cards: range(1, 6).map(() => ({ kind: 'note', name: text(200), secret: text(500_000) })),
    });
    const card = () => `${entries[0]}-${random(6) - 1}`;
    const label = { name: text(80), question: text(200), scale: 'strength' };
    const play = async () => {
      for (let turn = 0; turn < 8; turn++) {
        const [command, input] = pick([
          ['editCard', { id: card(), change: { secret: text(random(500_000)), pinned: random(2) > 1 } }],
          ['deleteCard', { id: card() }],
          ['ask', { ask: { kind: 'table', id: ids[0] } }],
          ['note', { text: text(2000) }],
          ['pin', { label: text(1_000_000), ask: { kind: 'dice', formula: `d${turn + 2}`, dialect: 'roll20' } }],
          ['saveOracle', { id: `oracle${turn}`, name: `Oracle ${turn}`, labels: [label] }],
          ['undo'],
        ]);
        await here.attempt(command, input);
      }
    };
    const there = openTable();
    await play();
    unwrap(await restoreInto(there, await backupOf(here), 12 * MEGABYTE));
    expect(await allIn(there)).toEqual(await allIn(here));

    await here.do('saveTable', { id: ids[0], table: bigTable() });
    await here.do('note', { text: 'Later' });
    unwrap(await restoreInto(there, await backupOf(here), 12 * MEGABYTE));
    expect(await allIn(there)).toEqual(await allIn(here));
    expect(Object.keys(there.store.data).filter((key) => key.includes(':piece:'))).toEqual([]);
  },
);

test('a notebook that was replaced in one step of 66 MB is restored, and the step can be undone', async () => {
  const here = openTable();
  const old = range(0, 21).map((at) => ({ kind: 'note', name: `Card ${at}`, secret: filled('\u0001', 500_000) }));
  await here.do('addCards', { cards: old });
  await here.do('addCards', { cards: old.map((card, at) => ({ ...card, secret: 'New', replaces: `0-${at}` })) });
  const there = openTable();
  unwrap(await restoreInto(there, await backupOf(here), 60 * MEGABYTE));
  await there.do('undo');
  const cards = await readLegibleCards(new Reader(there.store), (await there.head()).id);
  expect(cards.map(({ secret }) => secret.length)).toEqual(Array(22).fill(500_000));
});

test('steps that the release left, and that are together longer than any string, are written and read', async () => {
  const file = await backupOf(await withReleasedSteps(openTable(), 29, 950, 'x'.repeat(20_000)));
  expect(file.size).toBeGreaterThan(2 ** 29);
  const [{ steps }] = unwrap(await readBackup(file)).campaigns;
  expect(steps.map(({ records }) => records.cards['0-950'].is.secret.length)).toEqual(Array(29).fill(20_000));
});

test('steps that the release left are never asked for all at once, by a backup or by play', async () => {
  const table = await withReleasedSteps(openTable(), 100, 1, 'Old');
  const { get } = table.store;
  let most = 0;
  table.store.get = (keys) => {
    most = Math.max(most, keys.filter((key) => key.includes(':step:')).length);
    return get(keys);
  };
  await backupOf(table);
  await table.do('addCards', { cards: [{ kind: 'note', name: 'New' }] });
  await table.do('createCampaign', { name: 'Another' });
  unwrap(await table.send('repack', { campaign: 'first' }));
  expect(most).toBe(10);
});

test('a backup says so if such steps were played on while it read them, and the next one is whole', async () => {
  const table = await withReleasedSteps(openTable(), 30, 1, 'Old');
  const { get } = table.store;
  table.store.get = async (keys) => {
    if (keys.includes(stepSlot('first', 20).key)) {
      table.store.get = get;
      await table.do('undo');
    }
    return get(keys);
  };
  await expect(backupOf(table)).rejects.toThrow(/was played while its file was being made/);
  expect(unwrap(await readBackup(await backupOf(table))).unreadable).toBe(0);
});

test('any JSON is read in parts as it is read whole, however it is laid out and cut', async () => {
  const key = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('__proto__', '7', '\\', '"]}', '\ud83d', '\ufeff'),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 7 },
      key,
      fc.integer(),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3 }),
    ),
  }));
  const readsAlike = async (document, indent, size) => {
    const text = JSON.stringify([[document]], null, indent);
    const bytes = new TextEncoder().encode(text);
    const start = (controller) => {
      for (let at = 0; at < bytes.length; at += size) controller.enqueue(bytes.slice(at, at + size));
      controller.close();
    };
    expect(JSON.stringify(await parseInParts(new ReadableStream({ start })))).toBe(JSON.stringify(JSON.parse(text)));
  };
  await fc.assert(fc.asyncProperty(value, fc.nat(2), fc.integer({ min: 1, max: 40 }), readsAlike), runs(200));
});

test('a file past the limit is no backup, by its name and by its words', () => {
  expect(assess({ textBytes: BACKUP_LIMIT, pictures: 0, unreadable: 0 }, 'All')).toEqual({
    name: 'All.json',
    isImportable: true,
  });
  expect(assess({ textBytes: BACKUP_LIMIT + 1, pictures: 0, unreadable: 0 }, 'All')).toEqual({
    name: 'All (too large to import).json',
    isImportable: false,
    fault: expect.stringMatching(/cannot be imported: its text is 1,025 MB/),
  });
  const illustrated = { file: { size: 5 * BACKUP_LIMIT }, textBytes: BACKUP_LIMIT, pictures: 5000, unreadable: 0 };
  expect(assess(illustrated, 'All')).toEqual({ name: 'All.zip', isImportable: true });
});

test('an import that fails part-way says why, and leaves none of the campaign behind', async () => {
  const there = openTable();
  const file = await backupOf(await withReleasedSteps(openTable(), 1, 300, 'x'.repeat(20_000)));
  const { set } = there.store;
  there.store.set = async (items) => {
    if (Object.keys(items).some((key) => key.includes(':step:'))) throw new Error('No space left');
    return set.call(there.store, items);
  };
  expect((await restoreInto(there, file, 60 * MEGABYTE)).error.message).toMatch(/No space left/);
  expect(there.store.data).toEqual({});
});

test('a record that no string can hold is refused', () => {
  expect(() => encode(Array(600).fill('x'.repeat(1_000_000)))).toThrow(/more than the browser can hold/);
});
