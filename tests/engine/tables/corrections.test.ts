import fc from 'fast-check';
import { expect, test } from 'vitest';
import { corrected, correctionOf, correctionsFor } from '../../../engine/tables/corrections';
import { withEqualChances, withNewRow } from '../../../engine/tables/edit';
import { copyOf } from '../../../engine/values';
import { runs } from '../support/seeds';
import { read } from './support';

const ranges = fc.oneof(
  fc.constant([]),
  fc.integer({ min: 1, max: 4 }).map((face) => [[face, face]]),
);
const row = fc.record({ ranges, text: fc.constantFrom('', 'Crow', 'Crow\nblack', 'Bell') });
const withRows = (table, rows) => ({ ...table, rows });
const edit = fc.oneof(
  fc.constantFrom(withNewRow, withEqualChances, (table) => ({
    ...table,
    noRepeats: table.noRepeats ? undefined : true,
  })),
  fc.nat(5).map((at) => (table) => withRows(table, table.rows.toSpliced(at, 1))),
  fc.tuple(fc.nat(5), row).map(
    ([at, part]) =>
      (table) =>
        withRows(
          table,
          table.rows.map((one, place) => (place === at ? { ...one, ...part } : one)),
        ),
  ),
);

test('a stored correction gives back the table as it was edited, among rows that look alike', () => {
  const property = fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), fc.array(edit), (rows, edits) => {
    const table = { name: 'Omens', formula: 'd4', noRepeats: true, rows };
    let shown = corrected(table);
    for (const change of edits) {
      const edited = change(shown);
      shown = corrected(table, copyOf(correctionOf(table, edited)));
      expect(shown).toEqual(edited);
    }
  });
  fc.assert(property, runs(500));
});

test('a correction is not given to another table in its place', () => {
  const [table] = read('Crow\nBell').tables;
  const correction = correctionOf(table, { ...corrected(table), name: 'Omens' });
  expect(correctionsFor(read('Oak\nTin').tables, [correction]).size).toBe(0);
});
