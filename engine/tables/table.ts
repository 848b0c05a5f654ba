import * as v from 'valibot';
import { dialectSchema } from '../model/dialect';
import { numeral } from '../words';

export const LIMITS = { bytes: 20 * 1024 * 1024, rows: 100_000, levels: 20, rowText: 20_000, name: 200 };

export const tooMuch = (most: string) => `That is more than ${most}, the most for one import. Split it into parts.`;
export const TOO_LARGE = tooMuch('20 MB');

/** The far end of a range such as "11+". JSON has no infinity. */
export const OPEN = 1_000_000_000;

const total = v.pipe(v.number(), v.integer(), v.minValue(-OPEN), v.maxValue(OPEN));
export const rangeSchema = v.tuple([total, total]);
export type Range = v.InferOutput<typeof rangeSchema>;

const label = v.pipe(v.string(), v.maxLength(LIMITS.name, `A name can be ${LIMITS.name} characters at most.`));
const prose = v.pipe(
  v.string(),
  v.maxLength(LIMITS.rowText, `A row or a description can be ${numeral(LIMITS.rowText)} characters at most.`),
);

export const rowSchema = v.object({
  /** The totals that give this row. A row with none is kept, and never rolled. */
  ranges: v.array(rangeSchema),
  /** Plain text, in which `[[1d4]]` is dice and `[[Name]]` a table. With columns, each line is one column's cell. */
  text: prose,
  /** The names of the tables to roll next, one for each roll. `Name [1d8]` rolls it with that die. */
  next: v.optional(v.array(v.pipe(v.string(), v.maxLength(250, 'A further roll can be 250 characters at most.')))),
  /** Rolling one table several times may give the same row again. */
  repeats: v.optional(v.literal(true)),
});
export type TableRow = v.InferOutput<typeof rowSchema>;

export const folderSchema = v.pipe(
  v.string(),
  v.maxLength(1000, 'A folder’s name can be 1,000 characters at most.'),
  v.transform(tidyFolder),
);

export const tableSchema = v.object({
  name: v.pipe(label, v.trim(), v.nonEmpty('A table needs a name.')),
  folder: v.optional(folderSchema),
  description: v.optional(prose),
  formula: v.pipe(v.string(), v.trim(), v.nonEmpty('A table needs a die, such as d20.')),
  dialect: v.optional(dialectSchema),
  columns: v.optional(v.array(label)),
  eachColumn: v.optional(v.literal(true)),
  noRepeats: v.optional(v.literal(true)),
  rows: v.pipe(v.array(rowSchema), v.nonEmpty('A table needs at least one row.')),
});
export type Table = v.InferOutput<typeof tableSchema>;

/** A table in storage or in a pack. Its folder is in the list of tables, so that moving it rewrites no rows. */
export const keptTableSchema = v.object({
  ...v.omit(tableSchema, ['folder']).entries,
  id: v.string(),
  /** Rises when the rows change places, which puts back those that a campaign has drawn. */
  edition: v.number(),
  /** The id of each table that its rows name, since tables in two folders may share a name. */
  links: v.array(v.tuple([v.string(), v.string()])),
});
export type KeptTable = v.InferOutput<typeof keptTableSchema>;

/** In `next`, the table that the row belongs to. */
export const THIS_TABLE = 'this table';

export function tidyFolder(path: string): string {
  const parts = path.split('/').map((part) => part.trim());
  return parts.filter(Boolean).join('/');
}

export function columnNames({ columns = [] }: Pick<Table, 'columns'>): string[] {
  return columns.map((heading, place) => heading || `Column ${place + 1}`);
}

/** A row's text as `count` cells. The last one keeps any further lines. */
export function cellsOf(text: string, count: number): string[] {
  const lines = text.split('\n');
  return Array.from({ length: count }, (_, at) => (at < count - 1 ? (lines[at] ?? '') : lines.slice(at).join('\n')));
}

export function textOf(cells: readonly string[]): string {
  const lines = cells.map((cell, at) => (at < cells.length - 1 ? cell.replaceAll('\n', ' ') : cell));
  return lines.join('\n').trimEnd();
}
