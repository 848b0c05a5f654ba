import { asFailure, ok, Refusal, type Result, refuse } from '../../result';
import { sum } from '../../values';
import { shortened } from '../../words';
import { digitDice, digitSides, inferDie } from '../die';
import { faultsOf } from '../faults';
import { boundsOf } from '../ranges';
import { LIMITS, type Range, type TableRow } from '../table';
import { asLine } from './cells';
import { cellsIn, readCsv, separatorOf } from './csv';
import { type Choices, type Draft, linesOf, Notes, quoted, type Reading } from './draft';
import { exportedCells, readExport } from './exported';
import { fileNameParts, readable, requireModestLines, requireRowCount, requireShortRow } from './guard';
import { looksLikeJson, readJson } from './json';
import { isHeading } from './layout';
import { looksLikeMarkdown, readPage } from './markdown';
import { fromMarkdown } from './markup';
import { looksLikePerchance, readPerchance } from './perchance';
import { looksLikeRoll20, readRoll20 } from './roll20';
import { readText } from './text';

export interface Imported {
  tables: Draft[];
  warnings: string[];
  readings: Reading[];
}

/** The tables in a text, with what was left out or changed, and each table's gaps and overlaps. */
export function importTables(text: string, fileName?: string): Result<Imported> {
  const read = readTables(text, fileName);
  if (!read.ok) return read;
  const faults = read.value.tables.flatMap((table) => faultsOf(table).map((fault) => `“${table.name}”: ${fault}`));
  return ok({ ...read.value, warnings: read.value.warnings.concat(faults) });
}

/** As `importTables` without the gaps and overlaps, which a preview works out again after each correction. */
export function readTables(raw: string, fileName?: string, choices?: Choices): Result<Imported> {
  try {
    if (typeof raw !== 'string') throw new Refusal('not-text', 'Tables are read from text.');
    const { title, extension } = fileNameParts(fileName);
    const [text, notes] = [unfenced(readable(raw)), new Notes(choices)];
    const exported = exportedCells(text);
    const drafts = exported
      ? readExport(exported, notes)
      : byFormat(text, extension, notes).map((draft) => fitted(draft, notes));
    requireRowCount(sum(drafts.map(({ rows }) => rows.length)));
    const fallback = title || 'Untitled table';
    const tables = drafts.flatMap((draft) => finished(draft, draft.name || fallback, notes));
    if (tables.length > 0) return ok({ tables, warnings: notes.warnings, readings: [...notes.readings.values()] });
    throw new Refusal('no-tables', 'No table was found. Put each result on a line of its own, after any numbers.');
  } catch (thrown) {
    return thrown instanceof Refusal ? asFailure(thrown) : refuse('unreadable', `That could not be read: ${thrown}`);
  }
}

/** Chats and assistants wrap a whole table in a code fence. */
function unfenced(text: string): string {
  const [before = '', within, after = 'open', more] = text.split(/```\w*/, 4);
  return within && more === undefined && !(before + after).trim() ? before + within : text;
}

/** The contents decide. A file's ending only settles what they leave open. */
function byFormat(text: string, extension: string, notes: Notes): Draft[] {
  if (extension === 'json' || looksLikeJson(text)) return readJson(text, notes);
  if (/^ya?ml$/.test(extension))
    throw new Refusal('no-tables', 'YAML is not read. Import the JSON file that its Datasworn package builds.');
  requireModestLines(text);
  const isSheet = extension === 'csv' || extension === 'tsv';
  if (looksLikeRoll20(text)) return readRoll20(linesOf(text), notes);
  const marked = /^(md|markdown)$/.test(extension) || looksLikeMarkdown(text) ? readPage(text, notes) : [];
  if (marked.length > 0) return marked;
  if (!isSheet && looksLikePerchance(text)) return readPerchance(linesOf(text), notes);
  const separator = separatorOf(text, isSheet);
  if (separator) return readCsv(text, separator, notes);
  if (!isSheet) return readText(linesOf(text), notes);
  const column = cellsIn(text, '\t').map(asLine);
  for (const line of column) line.text = line.text.replace(/(?<![,;])[,;]+$/, '');
  if (column[0] && isHeading(column[0].text)) column[0].text += ':';
  return readText(column, notes);
}

function finished({ description, folder, ...draft }: Draft, given: string, notes: Notes): Draft[] {
  const name = given.length > LIMITS.name ? shortened(given.slice(0, 1000), LIMITS.name / 2) : given;
  if (draft.rows.length === 0) notes.push(`“${name}” has no rows, and was left out.`);
  for (const [place, row] of draft.rows.entries()) requireShortRow(row.text, `Row ${place + 1} of “${name}”`);
  if (description && description.length > LIMITS.rowText) notes.push(`The description of “${name}” was cut short.`);
  const table: Draft = { ...draft, name, ...(folder && { folder: folder.slice(0, 1000) }) };
  if (description) table.description = description.slice(0, LIMITS.rowText);
  if (!table.formula)
    Object.assign(table, { formula: inferDie(table.rows.flatMap((row) => row.ranges)), guessed: true });
  const offset = table.guessed && /\+(\d+)$/.exec(table.formula)?.[1];
  if (offset)
    notes.push(
      `“${name}” starts at ${+offset + 1}, so its die is guessed as ${table.formula}. Check that no row is lost.`,
    );
  return table.rows.length > 0 ? [table] : [];
}

/** Settles what a title leaves open about its die, by the rows under it. */
function fitted(draft: Draft, notes: Notes): Draft {
  const { formula } = draft;
  // Cells and lines are copied out of Obsidian with the Dice Roller's code in them.
  const rows = draft.rows.map((row) => (row.text.includes('`dice') ? { ...row, text: fromMarkdown(row.text) } : row));
  const name = draft.name.replaceAll('\n', ' ');
  const [low, high] = boundsOf(rows.flatMap((row) => row.ranges));
  // The dash in "d3 - 2 Luck" may subtract.
  const [, less, rest = ''] = /^(\d+) (.*)/.exec(name) ?? [];
  const count = /^(\d*)d\d+$/.exec(formula)?.[1];
  const isLess = less && count !== undefined && low === Number(count || 1) - Number(less);
  if (isLess && notes.either(`The ${less} in ${quoted(name)} is part of`, ['The die', 'The name'], true))
    return { ...draft, rows, name: rest, formula: `${formula}-${less}` };
  // A book's d44 or d88 is two dice read as digits, when its rows start at 11.
  const digits = low === 11 && !draft.dialect && /^1?d(44|46|48|64|68|86|88)$/.exec(formula)?.[1];
  const sides = digits ? [...digits].map(Number) : digitSides(formula);
  const die = sides ? digitDice(sides) : formula;
  return { ...draft, name, formula: die, rows: low === 0 ? withTopFace({ ...draft, rows }, high) : rows };
}

/** A lone 0 or 00 is the top face of a d10 or a d100: after 9 or 99, or where the title names that die. */
function withTopFace({ rows, formula }: Draft, high: number): TableRow[] {
  const named = /^1?d(10+|%)$/.exec(formula)?.[1]?.replace('%', '100');
  const last = rows.at(-1)?.ranges[0]?.[1] === 0 && rows.length > 1;
  const top = named ? Number(named) : high + 1;
  if (high >= top || !(named || (last && /^10+$/.test(`${top}`)))) return rows;
  const moved = ([from, to]: Range): Range[] =>
    from > 0 ? [[from, to]] : [...(to > 0 ? moved([1, to]) : []), [top, top]];
  return rows.map((row) => ({ ...row, ranges: row.ranges.flatMap(moved) }));
}
