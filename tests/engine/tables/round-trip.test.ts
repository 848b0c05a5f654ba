import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Collection } from '../../../engine/save/collection';
import { tableListSlot } from '../../../engine/save/table-list';
import { Reader } from '../../../engine/save/transaction';
import { withCallsByName } from '../../../engine/tables/calls';
import { tablesAsCsv, tablesAsMarkdown } from '../../../engine/tables/export';
import { merged } from '../../../engine/tables/ranges';
import { BRACKETS, callOf, labelFor } from '../../../engine/tables/references';
import { formulaIn } from '../../../engine/tables/row-dice';
import { OPEN, THIS_TABLE } from '../../../engine/tables/table';
import { runs } from '../support/seeds';
import { openTable } from '../support/table';
import { read } from './support';

const FORMATS = [
  ['CSV', tablesAsCsv],
  ['Markdown', tablesAsMarkdown],
];

const pieces = [
  ...'=+-@\'",;|\\*_`#<>&[]~ \t\n\n\r\0\u0085\u00a0\u00ad\u200b\u2028\ufeff\ufffdé竜🔥a1',
  ...['<br>', '&amp;', '&#32;', '[[1d4]]', 'Table:', 'Roll', 'Then roll', '(no heading)', ' ### ', '---', '```'],
  ...['!import-table --a', 'e\u0301', 'Ã©', '(cid:1)', '%PDF-', '\ud83d', 'with repeats', 'x'.repeat(25)],
];
const text = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join(''));
const CALLED = ['Loot', 'loot', 'Beasts, wild', 'A [big] one', 'd6', THIS_TABLE, 'n'.repeat(200)];
const name = fc.oneof(
  fc.constantFrom(...CALLED),
  fc.constantFrom(...CALLED),
  text.filter((one) => one.trim()),
);
const call = fc.constantFrom(...CALLED.map(labelFor));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const flag = (value) => maybe(fc.constant(value));
const range = fc.oneof(
  fc.tuple(fc.integer({ min: -3, max: 12 }), fc.nat(9)).map(([low, span]) => [low, low + span]),
  fc.constantFrom([3000, OPEN], [-OPEN, -20], [-OPEN, OPEN], [0, 0], [11, 44], [46024, 46024]),
);
const row = fc.record({
  ranges: fc.array(range, { maxLength: 3 }),
  text: fc.oneof(
    text,
    fc.tuple(text, call).map(([before, called]) => `${before} [[${called}]]`),
  ),
  next: maybe(
    fc.array(
      fc.oneof(
        call,
        call.map((called) => `${called.slice(0, 20)} [1d8]`),
      ),
      { minLength: 1, maxLength: 2 },
    ),
  ),
  repeats: flag(true),
});
const stored = fc.record({
  name,
  folder: fc.constantFrom(undefined, 'Fen', 'Fen/-Deep', 'f'.repeat(1000)),
  description: maybe(text.filter(Boolean)),
  formula: fc.constantFrom('d6', 'd10', 'd44', 'd66', '1d(66)', '-1+1d4', '10*1d6+1d6', '{1d6,1d8}kh1'),
  dialect: flag('foundry'),
  columns: maybe(fc.array(text, { minLength: 2, maxLength: 3 })),
  eachColumn: flag(true),
  noRepeats: flag(true),
  rows: fc.array(row, { minLength: 1, maxLength: 3 }),
});

async function libraryOf(table) {
  const list = await table.read(tableListSlot);
  const collection = new Collection(new Reader(table.store), undefined);
  const whole = await Promise.all(list.map(async ({ id, folder }) => ({ ...(await collection.table(id)), folder })));
  return { list, collection, whole };
}

/** Every table as it behaves: each call is the place of the table that a roll would reach, or its words if there is none. */
async function meaningOf(table) {
  const { list, collection, whole } = await libraryOf(table);
  const meaning = async ({ id, links: _links, edition: _edition, rows, ...fields }) => {
    const from = await collection.rollable(id);
    const reached = async (called) => {
      const target = called !== THIS_TABLE && (await collection.named(called, from));
      return target ? list.findIndex((listing) => listing.id === target.id) : called;
    };
    const part = (words, at) =>
      at % 2 === 0 || formulaIn(words.trim(), fields.dialect) ? words : reached(words.trim());
    const rowMeaning = async ({ ranges, text, next = [], repeats }) => ({
      ranges: merged(ranges),
      text: await Promise.all(text.split(BRACKETS).map(part)),
      next: await Promise.all(next.map(callOf).map(async ({ name, die }) => [await reached(name), die])),
      repeats,
    });
    return { ...fields, rows: await Promise.all(rows.map(rowMeaning)) };
  };
  return Promise.all(whole.map(meaning));
}

/** Exports as the screen does, through a file's bytes, and imports on another computer. */
async function carried(table, write) {
  const { list, whole } = await libraryOf(table);
  const other = openTable();
  await other.send('addTables', read(await new Blob([write(withCallsByName(whole, list))]).text()));
  return other;
}

test.each(FORMATS)('whatever can be stored, renamed or not, comes back from %s', async (_, write) => {
  const imports = fc.array(fc.array(stored, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 2 });
  const property = fc.asyncProperty(
    imports,
    fc.array(fc.tuple(fc.nat(), name), { maxLength: 3 }),
    async (batches, renames) => {
      const table = openTable();
      for (const tables of batches) expect(await table.send('addTables', { tables })).toMatchObject({ ok: true });
      for (const [place, name] of renames) {
        const { whole } = await libraryOf(table);
        const renamed = { ...whole[place % whole.length], name };
        await table.send('saveTable', { id: renamed.id, table: renamed });
      }
      expect(await meaningOf(await carried(table, write))).toEqual(await meaningOf(table));
    },
  );
  await fc.assert(property, runs(200));
});

test.each(FORMATS)('a column with no heading, and a call to a renamed table, come back from %s', async (_, write) => {
  const table = openTable();
  const tables = [...read('Roll,Result,\n1,[[Folk]],late\n2,Fog,early').tables, ...read('d2 Folk\n1-2 Ada').tables];
  const { ids } = await table.do('addTables', { tables });
  await table.do('saveTable', { id: ids[1], table: { ...tables[1], name: 'People' } });
  const [road] = (await libraryOf(await carried(table, write))).whole;
  expect([road.columns, road.rows[0]]).toEqual([['Result', ''], { ranges: [[1, 1]], text: '[[People]]\nlate' }]);
});
