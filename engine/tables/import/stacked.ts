import type { Title } from '../die';
import { readTitle } from '../die';
import { readRanges } from '../ranges';
import type { Grid, GridRow } from './cells';
import { asLine, filledOf, isNumeric } from './cells';
import type { Notes } from './draft';
import { isHeading, namesDie } from './layout';
import { endsSentence } from './lists';

const hasNumber = (row?: GridRow) => row?.cells.some(isNumeric) === true;
const isWide = (row?: GridRow) => filledOf(row?.cells ?? []).length > 1;
const isData = (row?: GridRow) => isWide(row) && hasNumber(row);
const startOf = (row?: GridRow) => readRanges(filledOf(row?.cells ?? [])[0] ?? '')?.[0]?.[0];
const hasHeading = (row?: GridRow) => isWide(row) && !hasNumber(row) && row?.cells.some(isHeading) === true;

/** For a row such as "(gp), (lb)" between the headings and the body. */
const UNIT = /^(?:[([].{0,20}[)\]]|[-–%#$€£]|[cseg]p|lbs?\.?|k?g|ft\.?|m|units?|text|number|)$/i;

/**
 * Sorts rows into titles, headings and bodies, for one table or several under each other. `top` is for a format that
 * marks the first table's own.
 */
export function gridsIn(given: readonly GridRow[], notes: Notes, top?: Omit<Grid, 'body'>): Grid[] {
  const rows = given.filter((row, at) => {
    const isUnits = row.cells.every((cell) => UNIT.test(cell)) && !hasNumber(row) && hasHeading(given[at - 1]);
    if (isUnits) notes.leftOut(asLine(row), 'looks like units');
    return !isUnits;
  });
  const numbered = rows.filter(isData).length * 2 >= rows.filter(isWide).length;
  const isLaterHeader = (row?: GridRow) => {
    const cells = filledOf(row?.cells ?? []);
    // In "d6, 5" the die is a weapon's, and in "d6, 1, 2, 3" a table lies on its side.
    const isOfDie =
      namesDie(cells[0] ?? '') && (!hasNumber(row) || (cells.length > 3 && cells.slice(1).every(readRanges)));
    return numbered && isWide(row) && (isOfDie || cells.every(isHeading));
  };
  const isFirstHeader = (row: GridRow, next?: GridRow) =>
    isLaterHeader(row) || hasHeading(row) || (isWide(row) && !hasNumber(row) && (!numbered || isData(next)));
  // Whatever stands above a plain row of headings is no part of the table, even if it holds numbers.
  const start = rows.findIndex((row, at) => at < 8 && hasHeading(row) && isData(rows[at + 1]));
  const preamble = top || rows.slice(0, Math.max(0, start)).filter(isData).length > 1 ? 0 : start;
  const grids: Grid[] = top ? [{ ...top, body: [] }] : [];
  for (const [at, row] of rows.entries()) {
    let grid = grids.at(-1);
    const next = rows[at + 1];
    const started = grid !== undefined && grid.body.length > 0;
    const atTop = !started && !grid?.header.length && !(top && grids.length === 1);
    const restarts = () => startsAgain(grid?.body ?? [], next);
    const opensAnother = started && numbered && isWide(row) && !hasNumber(row) && row.cells[0] !== '' && restarts();
    let header = at >= preamble && (atTop ? isFirstHeader(row, next) : isLaterHeader(row) || opensAnother);
    if (header && !numbered && !row.cells.some(isHeading))
      header = notes.either(`Line ${row.line} was read as`, ['The headings', 'A row'], true, true);
    const title = atTop
      ? !header && (at < preamble || !(numbered ? isData(row) : isWide(row)))
      : started && !isWide(row) && !hasNumber(row) && (isLaterHeader(next) || restarts());
    if (started && header && row.cells.join() === grid?.header.join() && !restarts()) continue;
    if (!grid || (started && (title || header))) {
      grid = { title: { name: '' }, header: [], body: [] };
      grids.push(grid);
    }
    const text = filledOf(row.cells).join(' ');
    const isSentence = text.length > 30 && endsSentence(text);
    if (title && (grid.title.name || isSentence)) notes.leftOut(asLine(row), 'stands above the table');
    else if (title) Object.assign(grid, { title: readTitle(text), titles: row.cells });
    else if (header) Object.assign(grid, { header: row.cells }, opensAnother && { title: titleIn(row) });
    else grid.body.push(row);
  }
  const [first, second] = grids;
  const corner = readTitle(first?.header[0] ?? '');
  if (first && second && corner.die && !namesDie(first.header[0] ?? '')) first.title = corner;
  return grids.filter((grid) => grid.body.length > 0);
}

/** Whether this row's number is one that the rows above have passed already. */
function startsAgain(body: readonly GridRow[], row?: GridRow): boolean {
  const [first = -Infinity, last = -Infinity, next = Infinity] = [body[0], body.at(-1), row].map(startOf);
  return next <= Math.max(first, last);
}

/** "Eyes (d6)" over the numbers is a title too. */
function titleIn({ cells: [corner = ''] }: GridRow): Title {
  return namesDie(corner) ? { name: '' } : readTitle(corner);
}
