import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cardBoxSlot, readLegibleCards } from '../../engine/desk/cards/boxes';
import { unwrap } from '../../engine/result';
import { readBackup } from '../../engine/save/backup/read';
import { bundleSlot } from '../../engine/save/bundle';
import { toFormat2 } from '../../engine/save/format-2';
import { headSlot } from '../../engine/save/head';
import { pageSlot } from '../../engine/save/journal';
import { librarySlot } from '../../engine/save/library';
import { seatingSlot } from '../../engine/save/seating';
import { tableListSlot } from '../../engine/save/table-list';
import { Reader } from '../../engine/save/transaction';
import { importInto, listings, open, planFor, played, read, textOf } from './support/files';
import { memoryStore, openTable } from './support/table';

const exported = async (table) => textOf(table, (await table.head()).id, { wholeLibrary: true });
const answer = async (to, from) => (await planFor(to, await exported(from))).campaigns[0].kin.answer;
const copyOf = (table) => openTable({ store: memoryStore({ ...table.store.data }) });
const weather = (text) => ({ name: 'Weather', formula: 'd2', rows: [{ ranges: [[1, 2]], text }] });

async function twoComputers(notes) {
  const [desktop, laptop] = [await played(notes), openTable()];
  laptop.now += 1000;
  await desktop.do('addCards', { cards: [{ kind: 'person', name: 'Mayor', secret: 'Did it' }] });
  await desktop.do('editCard', { id: `${(await desktop.head()).journal.count - 1}-0`, change: { pinned: true } });
  unwrap(await importInto(laptop, await exported(desktop)));
  await open(laptop, 'The Snow Globe Job');
  const [{ id }] = await desktop.read(tableListSlot);
  return { desktop, laptop, id };
}

async function rolled(table, id) {
  await table.do('ask', { ask: { kind: 'table', id } });
  return (await table.entries()).at(-1).outcome;
}

describe('what an Update replaces', () => {
  test('is kept under another name, once, however often the Update is sent', async () => {
    const { desktop, laptop, id } = await twoComputers();
    await laptop.do('saveTable', { id, table: weather('Snow') });
    await laptop.do('saveRoll', { id: 'axe', name: 'Axe', formula: '2d12', dialect: 'roll20' });
    const send = async (command, input) => (await desktop.send(command, input)) && desktop.send(command, input);
    unwrap(await importInto(desktop, await exported(laptop), { send }));
    const [, old, ...more] = await desktop.read(tableListSlot);
    expect([old, more]).toMatchObject([{ name: 'Weather (before update)', folder: 'Before update' }, []]);
    expect([await rolled(desktop, id), await rolled(desktop, old.id)]).toEqual(['Snow', 'Rain']);
    expect((await desktop.read(librarySlot)).rolls).toMatchObject([
      { name: 'Axe', formula: '2d12' },
      { name: 'Axe (before update)', formula: 'd12' },
    ]);
  });

  test('is not replaced if it was edited while the preview was open', async () => {
    const { desktop, laptop, id } = await twoComputers();
    await laptop.do('saveTable', { id, table: weather('Snow') });
    const text = await exported(laptop);
    const plan = await planFor(desktop, text);
    await desktop.do('saveTable', { id, table: weather('Sun') });
    expect((await importInto(desktop, text, { plan })).error?.message).toMatch(/Weather has changed here/);
    expect(await rolled(desktop, id)).toBe('Sun');
  });

  test('is not offered for replacing if it was edited back here to what it once was', async () => {
    const { desktop, laptop, id } = await twoComputers();
    await laptop.do('saveTable', { id, table: weather('Snow') });
    unwrap(await importInto(desktop, await exported(laptop)));
    await desktop.do('saveTable', { id, table: weather('Rain') });
    await laptop.do('saveTable', { id, table: weather('Hail') });
    expect((await planFor(desktop, await exported(laptop))).belongings[0]).toMatchObject({ wanted: false });
  });
});

describe.each([
  ['a page', (id) => pageSlot(id, 0)],
  ['a box of cards', (id) => cardBoxSlot(id, 'out0')],
  ['the latest play', bundleSlot],
])('with %s damaged', (_, slotOf) => {
  async function damage(table) {
    const { id } = await table.head();
    await open(table, 'My table');
    await table.send('repack', { campaign: id });
    await table.send('openCampaign', { campaign: id });
    table.store.data[slotOf(id).key] = '{';
  }

  test('here, a sound file is not the same, and Update mends it', async () => {
    const { desktop, laptop } = await twoComputers(410);
    await damage(desktop);
    expect(await answer(desktop, laptop)).toBe('continues');
    unwrap(await importInto(desktop, await exported(laptop)));
    expect(await desktop.entries()).toEqual(await laptop.entries());
    expect(await readLegibleCards(new Reader(desktop.store), (await desktop.head()).id)).toHaveLength(1);
  });

  test('in the file, it does not take the place of a sound campaign', async () => {
    const { desktop, laptop } = await twoComputers(410);
    await laptop.do('note', { text: 'Away' });
    await damage(laptop);
    expect(await answer(desktop, laptop)).toBe('both');
  });
});

describe('copies that share no history of changes', () => {
  const stored = () => JSON.parse(readFileSync('tests/fixtures/format-1/storage.json', 'utf8'));

  test('of format 1 were both played when one changed outside its journal', async () => {
    const [desktop, laptop] = [0, 1].map(() => openTable({ store: memoryStore(stored()) }));
    await desktop.do('setAudience', { kind: 'dice', audience: 'gm' });
    expect(await answer(laptop, desktop)).toBe('continues');
    await laptop.do('note', { text: 'Away' });
    expect(await answer(desktop, laptop)).toBe('both');
  });

  test('of format 1 still know each other after each was played apart in format 2', async () => {
    const [desktop, laptop] = ['desktop', 'laptop'].map((id) => {
      const data = stored();
      const key = `campaign:${JSON.parse(data.campaigns).data.open}:head`;
      const lineage = { runs: [{ id, changes: 1 }], own: true, late: true };
      data[key] = JSON.stringify({ format: 2, data: { ...toFormat2('head', JSON.parse(data[key]).data), lineage } });
      return openTable({ store: memoryStore(data) });
    });
    expect(await answer(desktop, laptop)).toBe('both');
  });

  test('of a whole profile are not the same when each struck another entry', async () => {
    const desktop = await played();
    const copy = copyOf(desktop);
    await desktop.do('strike', { entry: 2, struck: true });
    await copy.do('strike', { entry: 3, struck: true });
    expect(await answer(desktop, copy)).toBe('both');
  });
});

test.each(['fails', 'is the last before a stop'])('an Update loses nothing when any one write %s', async (how) => {
  const { desktop: before, laptop, id } = await twoComputers(390);
  for (let count = 0; count < 12; count++) await laptop.do('note', { text: 'Away' });
  await laptop.do('saveTable', { id, table: weather('Snow') });
  const [text, old, whole] = [await exported(laptop), await before.entries(), await laptop.entries()];
  for (let failing = 0, calls = 1; failing < calls; failing++) {
    const desktop = copyOf(before);
    const sound = memoryStore(desktop.store.data);
    calls = 0;
    for (const way of ['set', 'remove'])
      desktop.store[way] = async (items) => {
        const call = calls++;
        if (how === 'fails' ? call === failing : call > failing) throw new Error('IO error');
        return sound[way](items);
      };
    const { ok } = await importInto(desktop, text);
    desktop.store = sound;
    await desktop.do('tidyUp');
    expect(await desktop.entries()).toEqual(ok ? whole : old);
    expect(await rolled(copyOf(desktop), id)).toBe(ok ? 'Snow' : 'Rain');
    if (!ok) unwrap(await importInto(desktop, text));
    const kept = (await listings(desktop)).find(({ deletedAt }) => deletedAt);
    await desktop.do('restoreCampaign', { campaign: kept.id, open: true });
    expect(await desktop.entries()).toEqual(old);
  }
});

test('a backup is read in parts, wherever they are cut', async () => {
  const table = await played(5);
  await table.do('note', { text: '🔥 \u2028 }]},\n{"number":1},' });
  await table.do('note', { text: 'Last' });
  const text = await textOf(table);
  const bytes = new TextEncoder().encode(`\uFEFF${text}`);
  const start = (controller) => {
    for (let at = 0; at < bytes.length; at += 3) controller.enqueue(bytes.slice(at, at + 3));
    controller.close();
  };
  const file = { size: 300 * 1024 * 1024, slice: () => new Blob(['{']), stream: () => new ReadableStream({ start }) };
  expect(unwrap(await readBackup(file))).toEqual(unwrap(await read(JSON.stringify(JSON.parse(text)))));
});

test('a seat’s roll at any moment of an Update is kept', async () => {
  const { desktop: before, laptop } = await twoComputers();
  await laptop.do('note', { text: 'Away' });
  const text = await exported(laptop);
  for (let moment = 0, sent = 1; moment < sent; moment++) {
    const desktop = copyOf(before);
    const seat = await desktop.seat(1);
    sent = 0;
    const send = async (command, input) => {
      if (sent++ === moment)
        unwrap(await seat.send('ask', { ask: { kind: 'dice', formula: 'd7', dialect: 'roll20' } }));
      return desktop.send(command, input);
    };
    const { error } = await importInto(desktop, text, { send });
    const [earlier, last] = (await desktop.entries()).slice(-2);
    expect(last.kind).toBe('dice');
    expect(error?.code).toBe(earlier.narration === 'Away' ? undefined : 'played-meanwhile');
  }
});

test('no file holds an invitation’s keys, a webhook or a draft, even of a campaign that goes in raw', async () => {
  const table = await played();
  const { id } = await table.head();
  await table.do('draft', { topic: 'prompt', value: 'hush' });
  for (const key of [seatingSlot.key, 'webhook:a', `campaign:${id}:table-source`]) table.store.data[key] = 'hush';
  for (const damaged of ['nothing', headSlot(id).key, 'campaigns']) {
    table.store.data[damaged] = '{';
    expect((await textOf(table)) + (await textOf(table, id))).not.toContain('hush');
  }
});
