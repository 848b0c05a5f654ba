import { evaluate, nameKey, namesIn } from '../checks/formula';
import { conditionWorded } from '../model/condition';
import { type Amount, asList, type Declared, type Held, ladderOf, type Shape, sidesOf } from '../model/field';
import type { OpenSheet } from '../model/sheet';
import { asFailure } from '../result';
import type { Ruleset } from '../rulesets/format';
import { declaredGroups, entryOf, everyField, isSameName, ranksOf, spelledOut } from '../rulesets/lookup';
import { groupedBy, oncePer } from '../values';
import type { Field, Option } from './field';
import {
  heldId,
  heldRow,
  idOf,
  isNumbered,
  isPart,
  namesOfField,
  parentOf,
  roleNamed,
  stepsOf,
  TICKS_IN_BOX,
  TRACK_TICKS,
  typeOf,
  withinRange,
} from './field';

// A character is a sheet read against a ruleset: every field with its numbers worked out. The sheet holds only what
// differs from the ruleset, so it is small, and it outlasts any change of ruleset. Screens and rules read characters,
// and only `edits.ts` and `carrying.ts` write a sheet.

export interface Group {
  name: string;
  text?: string;
  /** Numbers that a new character hands out among these stats. */
  array?: number[];
  fields: Field[];
}

export interface Character {
  ruleset: Ruleset;
  sheet: OpenSheet;
  /** Its own fields come last, in a group with no name. */
  groups: Group[];
  /** Every field, and after them every row and part. */
  fields: Field[];
  /** By the key of a name: a field's number, or for a tick that is on, its level or 1. Undefined if no number has that name. */
  numberOf(key: string): number | undefined;
}

function defined<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, each]) => each !== undefined)) as Value;
}

/** A stat that is a die has its dice as labels, so that it is drawn and typed like any other. */
function asSteps({ steps }: Shape): Shape | undefined {
  if (!steps) return undefined;
  const ladder = ladderOf(steps);
  const labels = Object.fromEntries(ladder.map((sides) => [sides, `d${sides}`]));
  return { min: ladder[0], max: ladder.at(-1), labels, formula: undefined };
}

/** A condition that is a meter on the sheet, as Exhaustion may be, is no tick too. */
const tickedConditions = oncePer((ruleset: Ruleset): Option[] => {
  const meters = everyField(ruleset).filter(({ type }) => type === 'meter');
  return (ruleset.conditions ?? [])
    .map(spelledOut<Option>)
    .filter(({ name }) => !meters.some((meter) => isSameName(meter.name, name)))
    .map(({ name, text }) => ({ name, ...(text && { text }) }));
});

/** What can be ticked or suggested, and what is on. A tick that is on stays, even where the ruleset no longer lists it. */
function ticksOf(ruleset: Ruleset, shape: Held, name: string): Pick<Field, 'options' | 'on' | 'levels'> {
  const { role, options: own = [], value = shape.start } = shape;
  const isTicks = typeOf(shape) === 'ticks';
  const listed =
    role === 'conditions' ? [...tickedConditions(ruleset), ...own] : isTicks && own.length === 0 ? [name] : own;
  const byKey = new Map(listed.map(spelledOut<Option>).map((option) => [nameKey(option.name), option]));
  const held = (isTicks && typeof value !== 'number' ? asList(value) : []).map((words) =>
    role === 'conditions' && !byKey.has(nameKey(words)) ? conditionWorded(words) : { name: words },
  );
  for (const { name } of held) if (!byKey.has(nameKey(name))) byKey.set(nameKey(name), { name });
  const options = [...byKey.values()];
  const on = options.flatMap(({ name }) =>
    held
      .filter((each) => isSameName(each.name, name))
      .slice(-1)
      .map((each) => ({ ...each, name })),
  );
  return {
    options,
    on: on.map((each) => each.name),
    levels: new Map(on.flatMap(({ name, level }) => (level ? [[name, level]] : []))),
  };
}

/** With its numbers still at 0. `called` is the table's name for it. */
function blankField(ruleset: Ruleset, shape: Held, own: boolean, called?: string, parent?: Field): Field {
  const { rows = [], like: _, ...keys } = shape;
  const type = typeOf(shape);
  const name = called ?? shape.name;
  if (type === 'stat') Object.assign(keys, asSteps(shape));
  if (!parent && own && roleNamed(name)) keys.role ??= roleNamed(name);
  const field: Field = {
    ...{ id: idOf(shape.name, type, parent?.id), name, type, shape: keys, own },
    public: parent?.public ?? shape.public ?? ruleset.solo ?? false,
    value: 0,
    number: 0,
    words: type === 'text' ? asList<string | number>(shape.value ?? shape.start).join(', ') : '',
    ...ticksOf(ruleset, shape, name),
    rows: [],
  };
  field.rows = rows.map((row) => {
    const template = shape.row && typeOf(shape.row, 'text') === row.type ? shape.row : {};
    return blankField(ruleset, { ...template, ...defined(row) }, true, undefined, field);
  });
  return field;
}

/** A ruleset's field as a new character of this kind has it. */
function atStart(ruleset: Ruleset, kind: string | undefined, { rows, ...declared }: Declared): Held {
  const type = typeOf(declared, rows || declared.row ? 'list' : 'stat');
  const start = entryOf(entryOf(ruleset.kinds, kind)?.[1].start, declared.name)?.[1] ?? declared.start;
  const first = type === 'list' && Array.isArray(start) ? start : rows;
  return { ...declared, type, start, rows: first?.map((row) => heldRow(row, declared.row)) };
}

function groupsOf(ruleset: Ruleset, sheet: OpenSheet): Group[] {
  const unplaced = new Map(sheet.fields.map((held) => [heldId(held), held]));
  const groups = declaredGroups(ruleset, sheet.kind, sheet.plain).map((group) => ({
    ...group,
    fields: group.fields.map((declared) => {
      const start = atStart(ruleset, sheet.kind, declared);
      const held = unplaced.get(heldId(start));
      unplaced.delete(heldId(start));
      const called = start.rename ? entryOf(ruleset.names, start.name)?.[1] : undefined;
      return blankField(
        ruleset,
        { ...start, ...defined({ ...held }), name: start.name, type: start.type },
        false,
        called,
      );
    }),
  }));
  const own = [...unplaced.values()].map((held) => {
    const { called, ...like } = held.like ?? {};
    return blankField(ruleset, { ...like, ...defined(held) }, true, called);
  });
  return own.length > 0 ? [...groups, { name: '', fields: own }] : groups;
}

/** Works out a field's range, then its value, and then what it counts as. */
function settle(field: Field, numberOf: Character['numberOf']): void {
  const { type, shape } = field;
  if (!isNumbered(field)) {
    field.number = type === 'ticks' ? field.on.length : type === 'list' ? field.rows.length : 0;
    return;
  }
  const amount = (given: Amount | undefined) => (given === undefined ? undefined : amountOn(field, given, numberOf));
  field.min = type === 'track' ? 0 : (amount(shape.min) ?? (type === 'meter' ? 0 : undefined));
  field.max = type === 'track' ? TRACK_TICKS : amount(shape.max);

  const written = Array.isArray(shape.start) ? undefined : shape.start;
  const startsFull =
    type === 'meter' && ((shape.refill ?? shape.recharge) !== undefined || shape.role === 'hit points');
  const start = stepsOf(field) ? sidesOf(written ?? 0) : (amount(written) ?? (startsFull ? field.max : 0) ?? 0);
  field.value = withinRange(field, typeof shape.value === 'number' ? shape.value : start);

  field.number = type === 'track' ? Math.floor(field.value / TICKS_IN_BOX) : field.value;
  if (type === 'stat') field.number = amount(shape.formula) ?? field.value;
}

/** Settles each field once. One that is asked for while it is being settled, in a circle, counts as 0. */
function workOut(fields: Field[]): Character['numberOf'] {
  // Words and dice have no number, so a row of gear called Bonus does not answer for `@bonus`.
  const counted = fields.filter(({ type }) => type !== 'text' && type !== 'roll');
  const byName = new Map(
    counted.toReversed().flatMap((field) => namesOfField(field).map((name) => [nameKey(name), field] as const)),
  );
  const ticks = counted.filter(({ type }) => type === 'ticks');
  const listed = new Set(ticks.flatMap(({ options }) => options.map(({ name }) => nameKey(name))));
  const on = new Map(ticks.flatMap((field) => field.on.map((name) => [nameKey(name), field.levels.get(name) ?? 1])));
  const begun = new Set<Field>();
  const settled = (field: Field) => {
    if (!begun.has(field)) {
      begun.add(field);
      // Those that it reads go first, or a chain of long formulas would nest deeper than the stack.
      const { start, min, max, formula } = field.shape;
      for (const key of namesIn([start, min, max, formula].join(' '))) numberOf(key);
      settle(field, numberOf);
    }
    return field;
  };
  const numberOf = (key: string): number | undefined => {
    const field = byName.get(key);
    if (field) return settled(field).number;
    return listed.has(key) ? (on.get(key) ?? 0) : undefined;
  };
  fields.forEach(settled);
  return numberOf;
}

/** A formula of a field's. One that cannot be read is 0, so that the sheet still shows. */
export function amountOn(field: Field, amount: Amount, numberOf: Character['numberOf']): number {
  try {
    return evaluate(amount, (key) => (key === 'value' ? field.value : (numberOf(key) ?? 0)));
  } catch (thrown) {
    asFailure(thrown);
    return 0;
  }
}

const charactersBy = oncePer((ruleset: Ruleset) =>
  oncePer((sheet: OpenSheet): Character => {
    const groups = groupsOf(ruleset, sheet);
    const top = groups.flatMap((group) => group.fields);
    const rows = top.flatMap((field) => field.rows);
    const fields = [...top, ...rows, ...rows.flatMap((row) => row.rows)];
    return { ruleset, sheet, groups, fields, numberOf: workOut(fields) };
  }),
);

/** It is remembered for this ruleset and sheet, so neither may be changed afterwards. */
export function characterOf(ruleset: Ruleset, sheet: OpenSheet): Character {
  return charactersBy(ruleset)(sheet);
}

export const BLANK_SHEET: OpenSheet = { plain: true, fields: [] };

export function fieldById({ fields }: Character, id: string | undefined): Field | undefined {
  return fields.find((field) => field.id === id);
}

/** A part is named with its row, as "Sidekick’s Health", since the sheet may have a field of that name too. */
export function fullName(character: Character, field: Field): string {
  const row = isPart(field) && fieldById(character, parentOf(field));
  return row ? `${row.name}’s ${field.name}` : field.name;
}

const fieldsByName = oncePer(({ fields }: Character) =>
  groupedBy(
    fields.flatMap((field) => [...new Set(namesOfField(field).map(nameKey))].map((key) => ({ key, field }))),
    ({ key }) => key,
  ),
);

/** A field comes before any row or part of the same name. */
export function fieldsNamed(character: Character, name: string): Field[] {
  return (
    fieldsByName(character)
      .get(nameKey(name))
      ?.map(({ field }) => field) ?? []
  );
}

export function fieldNamed(character: Character, name: string): Field | undefined {
  return fieldsNamed(character, name)[0];
}

export function fieldWithRole({ fields }: Character, role: Shape['role']): Field | undefined {
  return fields.find(({ shape }) => shape.role === role);
}

/** The ticks that one mark adds to a track. */
export function ticksPerMark({ ruleset }: Character, { shape }: Field): number {
  return entryOf(ranksOf(ruleset), shape.rank)?.[1] ?? 1;
}
