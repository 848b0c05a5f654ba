import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GRACE_MS } from '../../engine/model/grace';
import { allDice } from '../../engine/model/packed-dice';
import { pageSlot, ringSlot } from '../../engine/save/journal';
import { encode } from '../../engine/save/record';
import { Reader } from '../../engine/save/transaction';
import { PublicResults } from '../../engine/views/public-results';
import { importInto, textOf } from './support/files';
import { runs } from './support/seeds';
import { openTable } from './support/table';

async function tableWith(...notes) {
  const table = openTable();
  const note = (text) => table.do('note', { text, audience: text.startsWith('secret') ? 'gm' : 'everyone' });
  for (const text of notes) await note(text);
  const followed = new PublicResults(3);
  const results = async (from = followed) => from.read(new Reader(table.store), await table.head(), table.now);
  return { table, note, results, shown: async () => (await results()).map(({ narration }) => narration) };
}
const secrets = (count) => Array.from({ length: count }, (_, index) => `secret ${index}`);

test.each([1, 15, 16, 215, 450])('runs of %i secrets leave the public results exactly as they were', async (run) => {
  const open = await tableWith('a', 'b', 'c', 'd');
  const secretive = await tableWith('a', 'b', ...secrets(run), 'c', 'd', ...secrets(run));
  expect(await secretive.shown()).toEqual(['d', 'c', 'b']);
  expect(await secretive.results()).toEqual(await open.results());
});

test('a struck result gives its place back', async () => {
  const { table, shown } = await tableWith('a', 'b', 'c', 'd');
  await table.do('strike', { entry: 3, struck: true });
  expect(await shown()).toEqual(['c', 'b', 'a']);
});

test('a revealed secret is news from that moment, however old it is', async () => {
  const { table, note, shown } = await tableWith('secret of old', ...secrets(300), 'a', 'b', 'c');
  await table.do('reveal', { entry: 0 });
  expect(await shown()).toEqual(['secret of old', 'c', 'b']);
  await note('d');
  expect(await shown()).toEqual(['d', 'secret of old', 'c']);
});

test('each reveal waits out its own grace, which a second press neither ends nor starts again', async () => {
  const { table, shown } = await tableWith('secret 1', 'secret 2', 'a');
  for (const entry of [0, 1, 0]) {
    await table.do('reveal', { entry, grace: true });
    table.now += 1000;
  }
  expect(await shown()).toEqual(['a']);
  table.now += GRACE_MS - 3000;
  expect(await shown()).toEqual(['a', 'secret 1']);
  table.now += 1000;
  expect(await shown()).toEqual(['secret 2', 'a', 'secret 1']);
});

test('results that are followed as play goes on are those that a first reading finds', async () => {
  const step = fc.tuple(
    fc.constantFrom('open', 'secret', 'secrets', 'strike', 'unstrike', 'reveal', 'grace', 'hide', 'caption', 'wait'),
    fc.nat(),
    fc.boolean(),
  );
  const property = fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 80 }), async (steps) => {
    const { table, note, results } = await tableWith('first');
    for (const [place, [what, pick, looks]] of steps.entries()) {
      const entry = pick % (await table.head()).journal.count;
      await {
        open: () => note(`open ${place}`),
        secret: () => note(`secret ${place}`),
        secrets: async () => {
          for (const text of secrets(20)) await note(text);
        },
        strike: () => table.do('strike', { entry, struck: true }),
        unstrike: () => table.do('strike', { entry, struck: false }),
        reveal: () => table.do('reveal', { entry }),
        grace: () => table.do('reveal', { entry, grace: true }),
        hide: () => table.do('hide', { entry }),
        caption: () => table.do('annotate', { entry, marks: { caption: `caption ${place}` } }),
        wait: () => (table.now += GRACE_MS),
      }[what]();
      if (looks) expect(await results()).toEqual(await results(new PublicResults(3)));
    }
  });
  await fc.assert(property, runs(15));
});

test('many results that are struck between two looks all give their places back', async () => {
  const { table, shown } = await tableWith(...Array.from({ length: 70 }, (_, place) => `${place}`));
  await shown();
  for (let entry = 69; entry > 2; entry--) await table.do('strike', { entry, struck: true });
  expect(await shown()).toEqual(['2', '1', '0']);
});

test('a copy that has been played on elsewhere is read afresh', async () => {
  const { table, shown } = await tableWith('a', 'b');
  await shown();
  const laptop = openTable();
  await importInto(laptop, await textOf(table));
  await laptop.do('strike', { entry: 1, struck: true });
  await importInto(table, await textOf(laptop));
  expect(await shown()).toEqual(['a']);
});

/** The characters that are read from storage. */
async function readBy({ store }, work) {
  const { get } = store;
  let size = 0;
  store.get = async (keys) => {
    const stored = await get(keys);
    size += Object.values(stored).join('').length;
    return stored;
  };
  await work();
  store.get = get;
  return size;
}

test('a look reads only what has been written since the last, however far back the results lie', async () => {
  const { table, note, shown } = await tableWith('a', ...secrets(700));
  await shown();
  await note('secret again');
  await table.do('strike', { entry: 701, struck: true });
  expect(await readBy(table, shown)).toBeLessThan(4000);
});

test('a roll of 10,000 dice is stored, and sent to the players, in a tenth of its size and with every die', async () => {
  const { table, results } = await tableWith();
  await table.do('line', { text: '10000d6kh9000' });
  const [[entry], [result]] = [await table.entries(), await results()];
  for (const each of [entry, result]) {
    expect(JSON.stringify(each).length).toBeLessThan(25_000);
    const kept = allDice(each).filter(({ marks }) => !marks);
    expect([allDice(each).length, kept.length]).toEqual([10_000, 9000]);
    expect(kept.reduce((total, { face }) => total + face, 0).toLocaleString('en-US')).toBe(entry.outcome);
  }
});

test('large rolls that were stored die by die are packed when their campaign is opened, and lose nothing', async () => {
  const { table } = await tableWith(...secrets(201));
  const { id, lineage } = await table.head();
  const dice = Array.from({ length: 5000 }, (_, place) => ({ sides: 6, face: (place % 6) + 1 }));
  const entries = (await table.entries()).map((entry) => (entry.number % 100 === 0 ? { ...entry, dice } : entry));
  await table.store.set({
    [pageSlot(id, 0).key]: encode(entries.slice(0, 200)),
    ...Object.fromEntries([100, 200].map((number) => [ringSlot(id, number).key, encode(entries[number])])),
  });
  await table.do('repack');
  expect(Object.values(table.store.data).filter((text) => text.includes('"face":6'))).toEqual([]);
  expect((await table.entries()).map(allDice).filter((some) => some.length > 0)).toEqual([dice, dice, dice]);
  expect((await table.head()).lineage).toEqual(lineage);
});
