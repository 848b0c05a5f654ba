import * as v from 'valibot';
import { nameKey, namesIn, parseFormula } from '../checks/formula';
import { conditionWords } from '../model/condition';
import { merged } from '../model/edit';
import {
  asList,
  type FieldValue,
  type Held,
  heldSchema,
  numberSchema,
  SHEET_LIMITS,
  shapeSchema,
  valueSchema,
} from '../model/field';
import { FIGHT_LIMITS } from '../model/fight';
import type { OpenSheet } from '../model/sheet';
import { Refusal } from '../result';
import type { Ruleset } from '../rulesets/format';
import { choicesFor, entryOf, isSameName, ranksOf, restsOf } from '../rulesets/lookup';
import { nameSchema, whole } from '../schemas';
import { copyOf } from '../values';
import { numeral } from '../words';
import { amountOn, type Character, characterOf, fieldById, ticksPerMark } from './character';
import { requireDice } from './dice';
import {
  type Field,
  fieldHasGone,
  heldId,
  heldRow,
  idOf,
  isLoneTick,
  isNumbered,
  isPart,
  isRow,
  movedBy,
  parentOf,
  requireInRange,
  ticked,
  typeOf,
  withinRange,
} from './field';

const fieldId = v.pipe(v.string(), v.maxLength(2000));
const reshapeable = v.omit(shapeSchema, ['start', 'rename', 'shared']).entries;

/** Each names one field by its id, so two people who change different fields never meet. */
export const editSchema = v.variant('do', [
  /** With `was`, words are merged with what was written meanwhile, and a number that has changed is refused. */
  v.object({ do: v.literal('set'), field: fieldId, value: valueSchema, was: v.optional(valueSchema) }),
  /** On a track, `by` counts marks. It stops at the field's least and most. */
  v.object({ do: v.literal('add'), field: fieldId, by: numberSchema }),
  /** One that the field does not list is added to it. Only a condition has a `level`. */
  v.object({
    do: v.literal('tick'),
    field: fieldId,
    option: nameSchema,
    on: v.boolean(),
    level: v.optional(whole(1, FIGHT_LIMITS.level, 'A level')),
  }),
  /** Adds a field, or a row `in` a list, or changes its namesake. A name alone picks one of the list's choices. */
  v.object({ do: v.literal('put'), in: v.optional(fieldId), field: heldSchema }),
  /** A key that is `unset` goes back to the ruleset's. */
  v.object({
    do: v.literal('shape'),
    field: fieldId,
    change: v.object({ ...reshapeable, name: v.optional(nameSchema) }),
    unset: v.optional(v.array(v.keyof(v.object(reshapeable)))),
  }),
  v.object({ do: v.literal('remove'), field: fieldId }),
]);
export type SheetEdit = v.InferOutput<typeof editSchema>;

export const editsSchema = v.pipe(
  v.array(editSchema),
  v.maxLength(SHEET_LIMITS.fields + SHEET_LIMITS.rows, 'That is more than a sheet holds.'),
);

/** A new sheet. Throws a Refusal, as a preview can show. */
export function edited<Own extends OpenSheet>(ruleset: Ruleset, sheet: Own, edits: readonly SheetEdit[]): Own {
  const after = edits.reduce((before, edit) => {
    const draft = copyOf(before);
    if (edit.do === 'put') put(characterOf(ruleset, before), draft, edit.field, edit.in);
    else apply(characterOf(ruleset, before), draft, edit);
    return draft;
  }, sheet);
  requireRoom(characterOf(ruleset, sheet), characterOf(ruleset, after));
  return after;
}

/** A sheet that a swap of rulesets has left past a limit can still be played, and cut down. */
export function requireRoom(before: Character, after: Character): void {
  const measures: [(character: Character) => number, number, string][] = [
    [({ fields }) => fields.filter((each) => !isRow(each)).length, SHEET_LIMITS.fields, 'fields'],
    [({ fields }) => fields.filter(isRow).length, SHEET_LIMITS.rows, 'rows'],
    [({ sheet }) => JSON.stringify(sheet.fields).length, SHEET_LIMITS.characters, 'characters'],
  ];
  for (const [measure, most, what] of measures) {
    if (measure(after) > most && measure(after) > measure(before))
      throw new Refusal('sheet-full', `A sheet holds ${numeral(most)} ${what} at most. Remove some first.`);
  }
}

function requireField(character: Character, id: string): Field {
  const found = fieldById(character, id);
  if (!found) throw fieldHasGone();
  return found;
}

/** What the draft holds of a field, and the list that this is in. A ruleset's field is taken onto the draft first. */
export function placeOf(character: Character, draft: OpenSheet, field: Field): { held: Held; list: Held[] } {
  const { id, shape, type, rows } = field;
  const parent = parentOf(field);
  const list = parent ? rowsOf(character, draft, requireField(character, parent)) : draft.fields;
  let held = list.find((each) => heldId(each, parent) === id);
  if (!held) {
    held = { name: shape.name, type, ...(rows.length > 0 && { rows: rows.map(asHeld) }) };
    list.push(held);
  }
  return { held, list };
}

function rowsOf(character: Character, draft: OpenSheet, list: Field): Held[] {
  const { held } = placeOf(character, draft, list);
  held.rows ??= list.rows.map(asHeld);
  return held.rows;
}

function asHeld({ shape, type, rows }: Field): Held {
  return { ...shape, type, ...(rows.length > 0 && { rows: rows.map(asHeld) }) };
}

const misfit = ({ name }: Field) => new Refusal('wrong-field', `${name} cannot be changed in that way.`);
const clash = ({ name }: Field) =>
  new Refusal('clash', `${name} was changed meanwhile, so nothing was saved. Look at it again first.`);

function apply(character: Character, draft: OpenSheet, edit: Exclude<SheetEdit, { do: 'put' }>): void {
  const target = requireField(character, edit.field);
  const { list, held } = placeOf(character, draft, target);
  switch (edit.do) {
    case 'set':
      held.value = valueFor(target, edit.value, edit.was);
      return;
    case 'add': {
      if (!isNumbered(target)) throw misfit(target);
      const by = edit.by * (target.type === 'track' ? ticksPerMark(character, target) : 1);
      held.value = withinRange(target, movedBy(target, by));
      return;
    }
    case 'tick': {
      if (target.type !== 'ticks') throw misfit(target);
      const { option: name, level } = edit;
      const others = ticked({ ...target, on: target.on.filter((each) => !isSameName(each, name)) });
      held.value = edit.on ? [...others, conditionWords({ name, level })] : others;
      return;
    }
    case 'shape':
      reshape(character, target, held, edit);
      return;
    default:
      if (!target.own) throw new Refusal('not-own', `${target.name} is the ruleset’s, so it stays on the sheet.`);
      list.splice(list.indexOf(held), 1);
  }
}

function valueFor(target: Field, value: FieldValue, was?: FieldValue): FieldValue {
  if (target.type === 'ticks' && Array.isArray(value)) return value;
  if (target.type === 'text' && typeof value === 'string') {
    const edit = { change: { words: value }, was: { words: typeof was === 'string' ? was : target.words } };
    const { value: both, clashes } = merged({ words: target.words }, edit, ['words']);
    if (clashes.length > 0) throw clash(target);
    return both.words;
  }
  if (!isNumbered(target) || typeof value !== 'number') throw misfit(target);
  if (was !== undefined && was !== target.value && value !== target.value) throw clash(target);
  requireInRange(target, value);
  return value;
}

function reshape(character: Character, target: Field, held: Held, edit: SheetEdit & { do: 'shape' }): void {
  const { name = held.name, type = target.type, ...change } = edit.change;
  const id = idOf(name, type, parentOf(target));
  if (id !== target.id && !target.own) throw new Refusal('not-own', `${target.name} is the ruleset’s to name.`);
  if (id !== target.id && fieldById(character, id))
    throw new Refusal('name-taken', `The sheet has ${name} already. Choose another name.`);
  for (const key of edit.unset ?? []) {
    delete held[key];
    if (target.own) delete held.like?.[key];
  }
  if (!isSameName(name, held.name)) followName(character, target, held, name);
  Object.assign(held, change, { name, type });
  requireSound(character.ruleset, held);
}

/** A lone tick stays on under its new name, and whatever reads the old one still finds the field. */
function followName({ sheet, ruleset }: Character, target: Field, held: Held, name: string): void {
  if (isLoneTick(target) && !target.shape.options) held.value = target.on.map(() => name);
  if (namesIn(JSON.stringify([sheet.fields, ruleset.checks])).includes(nameKey(held.name)))
    held.aka = [...asList(target.shape.aka), held.name];
  delete held.like?.called;
}

/** As it will be held. In a list, it takes the keys of the ruleset's choice of that name, and the type of the list's rows. */
function newHeld(ruleset: Ruleset, given: Held, list: Field | undefined): Held {
  if (!list) {
    const rows = given.rows?.map((row) => heldRow(row, given.row));
    return { ...given, type: typeOf(given, rows ? 'list' : 'stat'), ...(rows && { rows }) };
  }
  const choice = choicesFor(ruleset, list.shape.name).find(({ name }) => isSameName(name, given.name));
  const { heading: _, ...picked } = choice ?? { name: given.name };
  return heldRow({ ...picked, ...given, name: picked.name, rows: given.rows ?? choice?.rows }, list.shape.row);
}

function put(character: Character, draft: OpenSheet, given: Held, within?: string): void {
  const { ruleset } = character;
  const list = within === undefined ? undefined : requireField(character, within);
  if (list && isPart(list)) throw new Refusal('wrong-field', `${list.name} can hold no rows.`);
  const added = newHeld(ruleset, given, list);
  const namesake = fieldById(character, heldId(added, list?.id));
  if (!namesake) {
    requireSound(ruleset, added);
    (list ? rowsOf(character, draft, list) : draft.fields).push(added);
    return;
  }
  const { held } = placeOf(character, draft, namesake);
  // A number that is typed for a meter leaves it one, and a most that it has already stays the ruleset's formula.
  const { name: _name, type, max, value, ...keys } = given;
  Object.assign(held, keys, max !== undefined && max !== namesake.max && { max });
  if (type === 'meter' && namesake.own) held.type = type;
  requireSound(ruleset, held);
  if (value !== undefined) held.value = valueFor(requireField(characterOf(ruleset, copyOf(draft)), namesake.id), value);
}

function requireSound(ruleset: Ruleset, held: Held): void {
  const { name, type, min, max, formula, reset, dice, dialect, rank, value, rows = [] } = held;
  for (const amount of [min, max, formula, reset]) if (amount !== undefined) parseFormula(amount);
  if (dice !== undefined) requireDice(dice, dialect);
  if (rank !== undefined && !entryOf(ranksOf(ruleset), rank))
    throw new Refusal('unknown-rank', `A track’s rank is one of ${Object.keys(ranksOf(ruleset)).join(', ')}.`);
  if (typeof min === 'number' && typeof max === 'number' && min > max)
    throw new Refusal('out-of-range', `${name}’s least cannot be more than its most.`);
  if (type === 'meter' && typeof value === 'number' && value < 0 && min === undefined) held.min = value;
  for (const row of rows) requireSound(ruleset, row);
}

/** `when` is `turn`, or one of the ruleset's rests. */
export function refills(character: Character, when: string): SheetEdit[] {
  const rests = restsOf(character.ruleset);
  const lengthOf = (rest: string) => {
    const place = rests.findIndex((each) => isSameName(each, rest));
    return place < 0 ? rests.length - 1 : place;
  };
  const isDue = (refill: string) =>
    isSameName(refill, 'turn') || (!isSameName(when, 'turn') && lengthOf(refill) <= lengthOf(when));
  return character.fields.flatMap((each): SheetEdit[] => {
    const { refill, reset, start, role } = each.shape;
    // Hit points that no ruleset speaks for come back at the longest rest.
    if (refill === undefined) {
      const heals = role === 'hit points' && each.own && isDue('rest');
      return heals && each.max !== undefined ? [{ do: 'set', field: each.id, value: each.max }] : [];
    }
    if (!isDue(refill)) return [];
    if (each.type === 'ticks') return [{ do: 'set', field: each.id, value: asList(start).map(String) }];
    if (!isNumbered(each)) return [];
    const to = reset ?? (Array.isArray(start) ? undefined : start) ?? each.max ?? 0;
    return [{ do: 'set', field: each.id, value: withinRange(each, amountOn(each, to, character.numberOf)) }];
  });
}
