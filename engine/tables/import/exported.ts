import { MARKDOWN_START, NEXT_HEADING, NO_HEADING, OPTIONS, SETTINGS, unescaped, unguarded } from '../export';
import { readRanges } from '../ranges';
import { readNext } from '../references';
import { textOf } from '../table';
import { asLine, type GridRow } from './cells';
import { cellsIn } from './csv';
import { type Draft, linesOf, type Notes, quoted } from './draft';

/** The cells of one of Sidetable's own exports, if that is what this is. Both formats hold the same. */
export function exportedCells(text: string): GridRow[] | undefined {
  const delimiter = /^[ "]*Table:[ "]*([,;\t|]).*?^[ "]*(?:Die:|Roll\b)/ims.exec(text.slice(0, 5000))?.[1];
  if (delimiter) return cellsIn(text, delimiter).map((row) => ({ ...row, cells: row.cells.map(unguarded) }));
  if (!text.trimStart().startsWith(MARKDOWN_START)) return undefined;
  return linesOf(text.replace(MARKDOWN_START, '\n\n')).flatMap(({ text, number }) => {
    const setting = /^- (\w+:) (.*)/.exec(text.replace(/^#+ /, '- Table: '))?.slice(1);
    const cells = (setting ?? text.replace(/^\|/, '').split(/(?<!\\)\|/)).map((cell) =>
      cell.trim().replace(/\\([!-/:-@[-`{-~])|<br>/g, (_, mark) => mark ?? '\n'),
    );
    return !cells.some(Boolean) || /^:?-+:?$/.test(cells[0] ?? '') ? [] : [{ cells, line: number }];
  });
}

/** Nothing is guessed: there are labelled settings, a row of headings, then the rows. */
export function readExport(rows: readonly GridRow[], notes: Notes): Draft[] {
  const tables: Draft[] = [];
  let [width, hasNext] = [0, false];
  for (const row of rows) {
    const [first = '', ...rest] = row.cells.slice(0, row.cells.findLastIndex(Boolean) + 1);
    const [label, value, table] = [first.toLowerCase(), unescaped(rest[0] ?? ''), tables.at(-1)];
    const key = SETTINGS.find(([one]) => one.toLowerCase() === label)?.[1];
    if (label === 'table:') {
      tables.push({ name: value, formula: '', rows: [] });
      width = 0;
    } else if (table && width > 0) {
      const ranges = readRanges(first);
      if (!ranges && first !== '–') notes.push(`Line ${row.line}: ${quoted(first)} is not a range.`);
      const text = unescaped(textOf(hasNext ? rest.slice(0, width) : rest));
      table.rows.push({ ranges: ranges ?? [], text, ...(hasNext && readNext(unescaped(rest[width] ?? ''))) });
    } else if (table && label === 'roll') {
      hasNext = rest.at(-1) === NEXT_HEADING;
      width = Math.max(1, rest.length - Number(hasNext));
      if (width > 1) table.columns = rest.slice(0, width).map((cell) => (cell === NO_HEADING ? '' : unescaped(cell)));
    } else if (table && key) table[key] = value;
    else if (table && label === 'options:') {
      for (const [words, option] of OPTIONS) if (value.includes(words)) Object.assign(table, option);
    } else notes.leftOut(asLine(row));
  }
  return tables;
}
