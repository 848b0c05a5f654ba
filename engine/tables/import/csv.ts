import Papa from 'papaparse';
import { Refusal } from '../../result';
import { filledOf, type GridRow, isNumeric } from './cells';
import type { Draft, Notes } from './draft';
import { named, readGrid } from './grid';
import { lineAt, requireRowCount } from './guard';
import { isHeading } from './layout';
import { readNumbered } from './numbered-lines';
import { gridsIn } from './stacked';

const SEPARATORS = ['\t', '|', ';', ','];
const DECLARED = /^"?sep=(.)"?\n/i;

/** The separator, when the text is cells. Sentences have commas too, so those need numbers or headings beside them. */
export function separatorOf(text: string, isSheet: boolean): string | undefined {
  const declared = DECLARED.exec(text)?.[1];
  if (declared) return declared;
  const scored = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, 50_000), { delimiter, preview: 60, skipEmptyLines: 'greedy' });
    const rows = data.map((cells) => cells.map((cell) => cell.trim()));
    const split = rows.filter((cells) => filledOf(cells).length > 1);
    const isProse = (cells: string[]) =>
      cells.some((cell, at) => at < 2 && readNumbered(cell)?.text && !isNumeric(cell));
    const numeric = split.filter((row) => row.some(isNumeric) && (isNumeric(row[0] ?? '') || !isProse(row))).length;
    const headed = split.slice(0, 4).some((cells) => cells.some(isHeading) && cells.every((cell) => cell.length < 30));
    const even = split.filter((cells) => cells.length === split.at(-1)?.length).length;
    const plainly = delimiter === '\t' || delimiter === '|' || isSheet;
    const convincing =
      numeric * 2 >= rows.length ||
      (headed && numeric > 1) ||
      ((plainly || headed) && even >= Math.max(2, rows.length * 0.8) && !split.every(isProse));
    return { delimiter, score: convincing && split.length > 0 ? numeric * 2 + even + (headed ? 2 : 0) : 0 };
  });
  const best = scored.reduce((most, one) => (one.score > most.score ? one : most));
  return best.score > 0 ? best.delimiter : undefined;
}

export function cellsIn(text: string, delimiter: string): GridRow[] {
  const plain = text.replace(DECLARED, '\n');
  // People type a space after each comma, even before a quoted cell.
  const body = delimiter === ',' && !/,[^\s\d]|^"/m.test(plain) ? plain.replaceAll(', "', ',"') : plain;
  // Spreadsheets quote a whole cell or none of it, but people type speech in quotes at a cell's start.
  let parsed = Papa.parse<string[]>(body, { delimiter, newline: '\n' });
  const [error] = parsed.errors;
  if (error?.code === 'InvalidQuotes' && delimiter !== ',' && delimiter !== ';') {
    parsed = Papa.parse<string[]>(body, { delimiter, newline: '\n', fastMode: true });
  } else if (error) {
    const where = `Line ${lineAt(body, error.index ?? 0)} opens a quotation mark`;
    throw new Refusal('broken-csv', `${where} that does not close with its cell. Write those within a cell twice.`);
  }
  let line = 1;
  return parsed.data.flatMap((cells) => {
    const row = { cells: cells.map((cell) => cell.trim()), line };
    line += cells.join('').split('\n').length;
    return row.cells.some(Boolean) ? [row] : [];
  });
}

/** CSV, TSV and cells copied from a spreadsheet: one table, or several under each other. */
export function readCsv(text: string, delimiter: string, notes: Notes): Draft[] {
  const rows = cellsIn(text, delimiter);
  requireRowCount(rows.length / 1.05);
  // `="1-3"` and `'1-3` are how people keep a range from becoming a date.
  for (const row of rows) row.cells = row.cells.map((cell) => cell.replace(/^(?:="|')([-\d–+ ]+)"?$/, '$1'));
  return gridsIn(rows, notes).flatMap((grid) => {
    for (const row of grid.body) rejoin(row, grid.header, delimiter);
    const tables = named(readGrid(grid, notes));
    // One importer for Foundry sets a row's description after ###.
    for (const row of tables.flatMap((table) => table.rows)) row.text = row.text.replace(' ### ', '\n');
    return tables;
  });
}

/** Cells beyond the last heading are a result whose commas were not quoted. */
function rejoin(row: GridRow, header: readonly string[], delimiter: string): void {
  const width = header.length;
  if (width < 2 || !header.at(-1) || !row.cells.slice(width).some(Boolean)) return;
  row.cells = [...row.cells.slice(0, width - 1), filledOf(row.cells.slice(width - 1)).join(`${delimiter.trim()} `)];
}
