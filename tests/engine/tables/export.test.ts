import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { tablesAsCsv } from '../../../engine/tables/export';
import { merged } from '../../../engine/tables/ranges';
import { OPEN, textOf } from '../../../engine/tables/table';
import { runs } from '../support/seeds';
import { read } from './support';

const pieces = [
  ...'=+-@\'",;|\\*_`#<>&[]~ \té竜a1',
  '<br>',
  '&amp;',
  '[[1d4]]',
  'Table:',
  'Roll',
  'Then roll',
  ' ### ',
  '---',
  '!import-table --a',
];
const joined = (parts) => fc.array(fc.constantFrom(...parts), { maxLength: 6 }).map((all) => all.join('').trim());
const line = joined(pieces);
const words = line.filter(Boolean);
const prose = joined([...pieces, '\n']);
const flag = (value) => fc.constantFrom(undefined, value);
const range = fc.oneof(
  fc.tuple(fc.integer({ min: -9, max: 2000 }), fc.nat(9)).map(([low, span]) => [low, low + span]),
  fc.constantFrom([3000, OPEN], [-OPEN, -20]),
);

const table = fc.option(fc.array(words, { minLength: 2, maxLength: 3 }), { nil: undefined, freq: 2 }).chain((columns) =>
  fc.record({
    name: words,
    folder: flag('Fen/-Deep'),
    description: fc.option(prose.filter(Boolean), { nil: undefined }),
    formula: fc.constantFrom('d6', '2d6+1', 'd66', '1d(66)', '-1+1d4', '10*1d6+1d6', '{1d6,1d8}kh1'),
    dialect: flag('foundry'),
    columns: fc.constant(columns),
    eachColumn: flag(true),
    noRepeats: flag(true),
    rows: fc.array(
      fc.record({
        ranges: fc.array(range, { maxLength: 3 }).map(merged),
        text: columns ? fc.tuple(...columns.map(() => line)).map(textOf) : prose,
        next: flag(['this table', 'Beasts, wild']),
        repeats: flag(true),
      }),
      { minLength: 1, maxLength: 4 },
    ),
  }),
);
const tables = fc.array(table, { minLength: 1, maxLength: 3 });

test('no exported cell is a spreadsheet formula', () => {
  const property = fc.property(tables, (given) => {
    const cells = Papa.parse(tablesAsCsv(given), { delimiter: ',' }).data.flat();
    expect(cells.filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);
  });
  fc.assert(property, runs(300));
});

test('an export still reads under a title that someone added', () => {
  const { tables, warnings } = read('My tables\n Table: ,Fen\nDie:,d2\nRoll,Result\n1–2,Eels');
  expect([tables[0].name, tables[0].formula, warnings]).toEqual(['Fen', 'd2', [expect.stringMatching(/^Line 1/)]]);
});

test('an export still reads after a spreadsheet saves it with semicolons and padding', () => {
  const given = [{ name: 'Fen', formula: 'd2', rows: [{ ranges: [[1, 2]], text: '=Eels, many' }] }];
  const cells = Papa.parse(tablesAsCsv(given)).data.map((row) => [...row, '', '']);
  expect(read(Papa.unparse(cells, { delimiter: ';' }), 'fen.csv').tables).toEqual(given);
});
