import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { importTables } from '../../../engine';
import { tableSchema } from '../../../engine/tables/table';
import { runs } from '../support/seeds';

const misread = (text, as) => new TextDecoder(as).decode(new TextEncoder().encode(text));
const TEXT = '1. Tea\n2. Café\n3. Ale';

test.each([
  [Buffer.from(TEXT, 'latin1').toString('utf8'), /line 2: .*not UTF-8/],
  [misread(TEXT, 'windows-1252'), /line 2: UTF-8 was read in another encoding/],
  [Buffer.from(TEXT, 'utf16le').toString('utf8'), /line 1: .*UTF-16/],
  ['%PDF-1.7\n1 0 obj', /line 1: it is a document/],
])('refuses garbled text with its cause and line', (text, message) => {
  expect(importTables(text).error).toEqual({ code: 'garbled', message: expect.stringMatching(message) });
});

test('takes real accents and other scripts as they are', () => {
  expect(importTables('SÃO JOÃO\nÂme\n竜\nДракон').value.tables[0].rows).toHaveLength(4);
});

test('names the line where JSON breaks', () => {
  expect(importTables('{\n"name": "Fen",\n"results": [1 2]\n}').error.message).toMatch(/line 3/);
  expect(importTables('{\n"name": "Fen",\n"results": [{"te').error.message).toMatch(/line 3/);
  expect(importTables('{"name": "An actor"}').error.code).toBe('no-tables');
});

test.each(['', ' \n ', 'Just a sentence.'])('says that %j holds no table', (text) => {
  expect(importTables(text).error.code).toBe('no-tables');
});

test('takes 100,000 rows and refuses one more, and refuses more than 20 MB', () => {
  const rows = (count) => Array.from({ length: count }, (_, at) => `${at + 1},Row`).join('\n');
  expect(importTables(rows(100_000)).value.tables[0].rows).toHaveLength(100_000);
  expect(importTables(rows(100_001)).error.code).toBe('too-many-rows');
  expect(importTables('é'.repeat(11 * 1024 * 1024)).error.code).toBe('too-large');
});

const pieces = [
  ...'\n\n\n\t,;|"-–.:#*[]{}+%<>\\`0123456 ',
  'd6',
  '1d6;1d6',
  '00',
  'Rain',
  '\n1. ',
  '\n2. ',
  '\n|-|-|\n',
  'Roll',
  'Weight',
  'Table:',
  '---\n',
  '!import-table-item --',
  ' --',
  '999999999',
];
const tableLike = fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' }).map((parts) => parts.join(''));
const keys = fc.constantFrom(
  'results',
  'rows',
  'dice',
  'range',
  'text',
  'name',
  'oracles',
  'roll',
  'min',
  'weight',
  'formula',
);
const json = fc.json({ stringUnit: keys, maxDepth: 4 });
const hostLike = fc
  .array(fc.dictionary(keys, fc.jsonValue({ maxDepth: 1 })))
  .chain((rows) => fc.constantFrom(JSON.stringify({ results: rows }), JSON.stringify({ dice: 'd6', rows })));

test('any text gives tables that can be saved, or a refusal', () => {
  const names = fc.constantFrom(undefined, 'a.csv', 'a.md', 'a.json');
  const property = fc.property(
    fc.oneof(tableLike, tableLike, fc.string({ unit: 'binary' }), json, hostLike),
    names,
    (text, name) => {
      const result = importTables(text, name);
      if (result.ok) for (const table of result.value.tables) v.parse(tableSchema, table);
      else
        expect(result.error).toEqual({
          code: expect.not.stringMatching('unreadable'),
          message: expect.stringMatching(/\w/),
        });
    },
  );
  fc.assert(property, runs(4000));
});
