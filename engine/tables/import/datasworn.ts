import * as v from 'valibot';
import { groupedBy } from '../../values';
import { capitalised } from '../../words';
import { plainDie } from '../die';
import { callText, labelFor } from '../references';
import { type TableRow, THIS_TABLE } from '../table';
import { type Draft, type Notes, quoted } from './draft';
import { end, lenient, words } from './json-fields';
import { fromMarkdown, tidy } from './markup';

const ends = { min: lenient(end), max: lenient(end) };
const texts = { text: words, text2: words, text3: words };
const rollSchema = v.object({
  oracle: words,
  dice: words,
  auto: v.optional(v.unknown()),
  duplicates: words,
  number_of_rolls: v.fallback(v.pipe(end, v.minValue(1), v.maxValue(100)), 1),
});
const rowSchema = v.object({
  ...texts,
  ...ends,
  roll: lenient(v.object(ends)),
  template: lenient(v.object(texts)),
  oracle_rolls: v.fallback(v.array(rollSchema), []),
});

const about = { _id: words, name: words, summary: words };
export const dataswornTableSchema = v.object({ ...about, dice: v.string(), rows: v.array(rowSchema) });

/** A table, with the names of the collections that hold it, and the licence of the nearest that states one. */
export interface DataswornTable {
  table: v.InferOutput<typeof dataswornTableSchema>;
  path: string[];
  licence?: string;
}

/** 0.0.10 writes "starforged/oracles/core/theme", and later versions "oracle_rollable:starforged/core/theme". */
const keyOf = (id: string) => id.replace(/^.*:/, '').replace('/oracles/', '/');

export function readDatasworn(found: readonly DataswornTable[], notes: Notes): Draft[] {
  const names = distinctNames(found);
  const byId = new Map(found.map(({ table }, at) => [keyOf(table._id), names[at] ?? '']));
  const nameOf = (id: string) =>
    labelFor(byId.get(keyOf(id)) ?? capitalised(id.replace(/^.*\//, '').replaceAll('_', ' ')));
  // A roll on a collection leaves the choice of table to the GM.
  const collections = new Set([...byId.keys()].map((key) => key.replace(/\/[^/]*$/, '')));
  const isMade = ({ oracle, auto }: v.InferOutput<typeof rollSchema>) =>
    auto !== false && (!oracle || byId.has(keyOf(oracle)) || !collections.has(keyOf(oracle)));
  return found.map(({ table, path }, at) => ({
    name: names[at] ?? '',
    folder: path.map((part) => part.replaceAll('/', ' or ')).join('/'),
    description: fromMarkdown(table.summary) || undefined,
    formula: /^1?d6{2,3}$/.test(table.dice) ? plainDie(Number(table.dice.split('d')[1])) : table.dice,
    rows: table.rows.map((row) => {
      const called = (id: string) => (id && id !== table._id ? nameOf(id) : THIS_TABLE);
      for (const { oracle } of row.oracle_rolls.filter(({ auto }) => auto === false))
        notes.push(
          `${quoted(fromMarkdown(row.text))} only suggests a roll on ${called(oracle)}, so it is left to you.`,
        );
      return rowOf({ ...row, oracle_rolls: row.oracle_rolls.filter(isMade) }, called);
    }),
  }));
}

function rowOf(row: v.InferOutput<typeof rowSchema>, nameOf: (id: string) => string): TableRow {
  const { min, max } = row.roll ?? row;
  const filled = (template: string) => template.replace(/\{\{\w+[:>]([^{}]+)\}\}/g, (_, id) => `[[${nameOf(id)}]]`);
  const parts = (['text', 'text2', 'text3'] as const).map(
    (key) => tidy(filled(row.template?.[key] ?? '')) || fromMarkdown(row[key]),
  );
  const next = row.oracle_rolls.flatMap((roll) =>
    Array<string>(roll.number_of_rolls).fill(callText({ name: nameOf(roll.oracle), die: roll.dice })),
  );
  const repeats = row.oracle_rolls.some((roll) => roll.duplicates === 'keep' || roll.duplicates === 'make_it_worse');
  return {
    ranges: min === undefined ? [] : [[min, Math.max(min, max ?? min)]],
    text: parts.filter(Boolean).join('\n'),
    ...(next.length > 0 && { next }),
    ...(repeats && { repeats: true }),
  };
}

/** Dozens of tables are called "Feature" or "Peril", so those take their collections' names until they differ. */
function distinctNames(found: readonly DataswornTable[]): string[] {
  let names = found.map(({ table }) => table.name);
  for (let level = 1; level <= 4; level++) {
    const alike = groupedBy(names, (name) => name);
    names = names.map((name, at) => {
      const parent = found[at]?.path.at(-level)?.replace(/ Oracles$/, '');
      return parent && alike.get(name)?.length !== 1 ? `${parent}: ${name}` : name;
    });
  }
  return names;
}
