import Papa from 'papaparse';
import { inMarkdown } from '../markdown/escape';
import { GARBLED } from './garbled';
import { rangesText } from './ranges';
import { nextText } from './references';
import { cellsOf, type Table } from './table';

/** A cell that a spreadsheet would run, and one that only looks like a guarded cell, so that guarding can be undone. */
const FORMULA_START = /^'*[=+\-@\t\r＝＋－＠]/;
export const unguarded = (cell: string) => (cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell);

export const NEXT_HEADING = 'Then roll';
export const NO_HEADING = '(no heading)';

const coded = (text: string) => [...text].map((character) => `&#${character.codePointAt(0)};`).join('');

/** Writes as `&#32;` whatever an import would tidy away, or take for a sign that the file is garbled. */
function escaped(cell: string): string {
  const isSuspect = cell !== cell.normalize() || GARBLED.some(([sign]) => sign.test(cell));
  const plain = cell.replace(/&(?=#\d+;)|(?<!\s)\s+$|^\s|[\r\p{Cs}\u2028\u2029\uFEFF\u200B\u00AD]/gu, coded);
  return isSuspect ? plain.replace(/[^\n -'*-~]|^[%{]/gu, coded) : plain;
}

export function unescaped(cell: string): string {
  return cell.replace(/&#(\d{1,7});/g, (mark, code) => (code > 0x10ffff ? mark : String.fromCodePoint(code)));
}

export const OPTIONS: [words: string, option: Partial<Table>][] = [
  ['no repeats', { noRepeats: true }],
  ['each column by itself', { eachColumn: true }],
  ['Foundry notation', { dialect: 'foundry' }],
];

export const SETTINGS = [
  ['Die:', 'formula'],
  ['Folder:', 'folder'],
  ['About:', 'description'],
] as const;

function settingsOf(table: Table): [label: string, value: string][] {
  const has = (option: Partial<Table>) =>
    Object.entries(option).every(([key, value]) => Reflect.get(table, key) === value);
  const options = OPTIONS.filter(([, option]) => has(option)).map(([words]) => words);
  const settings = [...SETTINGS.map(([label, key]) => [label, table[key]]), ['Options:', options.join(' + ')]];
  return settings.flatMap(([label = '', value]) => (value ? [[label, escaped(value)]] : []));
}

function gridOf({ columns = [], rows }: Table): string[][] {
  const headings = columns.length > 1 ? columns : ['Result'];
  const further = headings.at(-1) === NEXT_HEADING || rows.some((row) => nextText(row) !== '');
  // A spreadsheet pads rows with empty cells, so a heading that is empty must say so.
  const heading = (text: string) => (text === NO_HEADING ? coded(text) : escaped(text) || NO_HEADING);
  const cells = (text: string) => {
    // Empty lines at the end stay in the last cell that has words, because empty cells there are not read.
    const filled = cellsOf(text, Math.min(headings.length, text.trimEnd().split('\n').length));
    return headings.map((_, at) => escaped(filled[at] ?? ''));
  };
  return [
    ['Roll', ...headings.map(heading), ...(further ? [NEXT_HEADING] : [])],
    ...rows.map((row) => [
      rangesText(row.ranges) || '–',
      ...cells(row.text),
      ...(further ? [escaped(nextText(row))] : []),
    ]),
  ];
}

/** The byte order mark is how Excel knows that the file is UTF-8. */
export function tablesAsCsv(tables: readonly Table[]): string {
  const rows = tables.flatMap((table) => [['Table:', escaped(table.name)], ...settingsOf(table), ...gridOf(table), []]);
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA_START, quotes: (cell) => /[;\t|]/.test(cell) })}`;
}

export const MARKDOWN_START = '---\ngenerator: Sidetable\n---';

export function tablesAsMarkdown(tables: readonly Table[]): string {
  const line = (cells: string[]) => `| ${cells.map(inMarkdown).join(' | ')} |`;
  const section = (table: Table) => {
    const [header = [], ...rows] = gridOf(table);
    const settings = settingsOf(table).map(([label, value]) => `- ${label} ${inMarkdown(value)}`);
    const grid = [line(header), line(header.map(() => '---')), ...rows.map(line)];
    return [`## ${inMarkdown(escaped(table.name))}`, settings.join('\n'), grid.join('\n')].join('\n\n');
  };
  return `${[MARKDOWN_START, ...tables.map(section)].join('\n\n')}\n`;
}
