import * as v from 'valibot';
import type { Schema } from '../schemas';
import { groupedBy } from '../values';
import { rangesText } from './ranges';
import type { Table, TableRow } from './table';
import { rowSchema, tableSchema } from './table';

const text = v.string();
const flag = v.literal(true);

/** `from` is the row's place before it was corrected, and `typedRange` a range that cannot be read yet. */
const editedRowSchema = v.object({
  ...rowSchema.entries,
  ranges: v.array(v.tuple([v.number(), v.number()])),
  from: v.optional(v.number()),
  typedRange: v.optional(text),
});
export type EditedRow = v.InferOutput<typeof editedRowSchema>;
export type Edited = Omit<Table, 'rows'> & { rows: EditedRow[]; guessed?: true; skip?: boolean };

/** The fields that changed. Null is for one that was taken away, because JSON has no undefined. */
type Changes = Record<string, unknown>;

function changesTo(entries: v.ObjectEntries): Schema<Changes> {
  const change = (field: v.ObjectEntries[string]) => (field.type === 'optional' ? v.nullish(field) : v.optional(field));
  return v.object(Object.fromEntries(Object.entries(entries).map(([key, field]) => [key, change(field)])));
}

/**
 * What a person changed in a table. It is small however long the table is, and it names rows by what they held, so it
 * still applies when the table under it has been edited or read again.
 */
export const correctionSchema = v.object({
  name: text,
  place: v.number(),
  samples: v.array(text),
  fields: changesTo({
    ...tableSchema.entries,
    // As they are typed: untrimmed, and perhaps empty.
    name: text,
    formula: text,
    folder: v.optional(text),
    guessed: v.optional(flag),
    skip: v.optional(v.boolean()),
  }),
  /** Without changes, the row was removed. */
  rows: v.array(
    v.object({ from: v.number(), text, range: text, changes: v.optional(changesTo(editedRowSchema.entries)) }),
  ),
  added: v.array(editedRowSchema),
  /** The rows are numbered from 1, which would otherwise be a change to each. */
  numbered: v.optional(flag),
});
export type Correction = v.InferOutput<typeof correctionSchema>;

const startOf = ({ text }: TableRow) => text.slice(0, 60).split('\n')[0] ?? '';
const keyOf = (row: TableRow) => ({ text: startOf(row), range: rangesText(row.ranges) });

function changesFrom(before: Changes, after: Changes, ignored: string[]): Changes {
  const differs = (key: string) =>
    before[key] !== after[key] && JSON.stringify(before[key]) !== JSON.stringify(after[key]);
  const keys = Object.keys({ ...before, ...after }).filter((key) => !ignored.includes(key) && differs(key));
  return Object.fromEntries(keys.map((key) => [key, after[key] ?? null]));
}

function changed<Value extends object>(value: Value, changes: Changes): Value {
  return { ...value, ...Object.fromEntries(Object.entries(changes).map(([key, one]) => [key, one ?? undefined])) };
}

export function correctionOf(table: Table, edited: Edited, place = 0): Correction {
  const counts = (rows: readonly TableRow[]) => rows.every(({ ranges }, at) => `${ranges}` === `${at + 1},${at + 1}`);
  const numbered = counts(edited.rows) && !counts(table.rows);
  const left = new Map(edited.rows.map((row) => [row.from, row]));
  const rows = table.rows.flatMap((row, from) => {
    const after = left.get(from);
    const changes = after && changesFrom(row, after, numbered ? ['from', 'ranges'] : ['from']);
    return changes && Object.keys(changes).length === 0 ? [] : [{ from, ...keyOf(row), changes }];
  });
  return {
    name: table.name,
    place,
    samples: [0, table.rows.length >> 1, -1].flatMap((at) => table.rows.at(at) ?? []).map(startOf),
    fields: changesFrom(table, edited, ['rows']),
    rows,
    added: edited.rows.filter((row) => row.from === undefined),
    ...(numbered && { numbered }),
  };
}

/** Leaving a table out of an import, and taking it in again, changes nothing in it. */
export function changesAnything(correction?: Correction): boolean {
  if (!correction) return false;
  const { fields, rows, added, numbered = false } = correction;
  return numbered || rows.length + added.length > 0 || Object.keys(fields).some((key) => key !== 'skip');
}

/** A corrected row that has moved is the one with its words and range, or else with its words, or else with its range. */
function placesOf(rows: readonly TableRow[], edits: Correction['rows']): Map<number, Changes | undefined> {
  const found = new Map<number, Changes | undefined>();
  let lost = edits.filter(({ from, text, range, changes }) => {
    const row = rows[from];
    const stayed = row && startOf(row) === text && rangesText(row.ranges) === range;
    if (stayed) found.set(from, changes);
    return !stayed;
  });
  for (const part of [['text', 'range'], ['text'], ['range']] as const) {
    if (lost.length === 0) break;
    const by = (key: ReturnType<typeof keyOf>) => part.map((name) => key[name]).join('\n');
    const free = groupedBy(
      [...rows.entries()].filter(([place]) => !found.has(place)),
      ([, row]) => by(keyOf(row)),
    );
    lost = lost.filter((edit) => {
      const [place] = free.get(by(edit))?.shift() ?? [];
      if (place !== undefined) found.set(place, edit.changes);
      return place === undefined;
    });
  }
  return found;
}

export function corrected(table: Table, correction?: Correction): Edited {
  const edits = placesOf(table.rows, correction?.rows ?? []);
  const kept = table.rows.flatMap((row, from): EditedRow[] => {
    const changes = edits.get(from);
    return changes ? [changed({ ...row, from }, changes)] : edits.has(from) ? [] : [{ ...row, from }];
  });
  const rows = kept.concat(correction?.added ?? []);
  if (correction?.numbered) for (const [at, row] of rows.entries()) rows[at] = { ...row, ranges: [[at + 1, at + 1]] };
  return { ...changed(table, correction?.fields ?? {}), rows };
}

/** Each table's correction, by its place. A table is known by its rows, since its name and place may have changed. */
export function correctionsFor(tables: readonly Table[], corrections: readonly Correction[]): Map<number, Correction> {
  const found = new Map<number, Correction>();
  for (const correction of corrections) {
    const { name, place, samples } = correction;
    const fits = (table: Table | undefined, at: number) =>
      !found.has(at) &&
      table?.rows.some((row) => samples.includes(startOf(row)) || (table.rows.length === 1 && table.name === name));
    const isNamed = (table: Table | undefined, at: number) => table?.name === name && fits(table, at);
    const named = isNamed(tables[place], place) ? place : tables.findIndex(isNamed);
    const at = named < 0 && fits(tables[place], place) ? place : named;
    if (at >= 0) found.set(at, correction);
  }
  return found;
}
