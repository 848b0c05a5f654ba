import { SHEET_LIMITS } from '../model/field';
import type { OpenSheet } from '../model/sheet';
import type { Ruleset } from '../rulesets/format';
import { entryOf, everyField, isSameName, NO_RULESET } from '../rulesets/lookup';
import { clamp, copyOf } from '../values';
import { numeral } from '../words';
import { type Character, characterOf, fieldById } from './character';
import { placeOf } from './edits';
import { type Field, heldId, isNumbered, roleNamed, ticked } from './field';
import { isUnused } from './outline';

// A sheet holds only what differs from its ruleset. So before it leaves that ruleset, or its kind, it takes along what
// they had been saying for it. A field that the next does not have goes on as the sheet's own.

type Test = (field: Field) => boolean;

const saysAnything: Test = ({ type, value, number, words }) => Boolean(value || number || words || type === 'roll');
/** A character's stat or meter means something at 0 too. */
const isOfCharacter: Test = (field) => saysAnything(field) || (isNumbered(field) && !isUnused(field));

const declares = (character: Character, { id }: Field) => fieldById(character, id)?.own === false;
const holds = ({ sheet }: Character, { id }: Field) => sheet.fields.some((held) => heldId(held) === id);

/** Gives the draft the shape of each field that `next` lacks, if it holds that field or `isKept`. */
function keepShapes(from: Character, draft: OpenSheet, next: Character, isKept: Test): void {
  for (const field of from.fields.filter(({ own }) => !own)) {
    const { name, value: _value, dialect: _dialect, rename, ...shape } = field.shape;
    const isRenamed = field.name !== name;
    const stays = declares(next, field);
    if (!holds(from, field) && (stays || !isKept(field))) continue;
    const { held } = placeOf(from, draft, field);
    const called = isRenamed ? field.name : rename ? undefined : held.like?.called;
    held.like = stays ? (called === undefined ? undefined : { called }) : { ...shape, public: field.public, called };
  }
}

function keepValue(from: Character, draft: OpenSheet, field: Field): void {
  const { held } = placeOf(from, draft, field);
  const number = clamp(field.value, -SHEET_LIMITS.number, SHEET_LIMITS.number);
  held.value ??= isNumbered(field) ? number : field.type === 'ticks' ? ticked(field) : field.words || undefined;
}

const contentOf = ({ value, words, on, rows }: Field) => JSON.stringify([value, words, on, rows.map(({ id }) => id)]);
const followsOthers: Test = ({ shape }) => [shape.start, shape.max].some((each) => String(each).includes('@'));

/** Which of the things that the old ruleset had been saying for a sheet are the character's. */
function keptBetween(from: Character, to: Character): Test {
  // An edit that strikes a field out, or corrects its name, leaves no zeros behind.
  if (from.ruleset.name === to.ruleset.name) return saysAnything;
  const wasPlayed =
    entryOf(from.ruleset.kinds, from.sheet.kind) ||
    from.fields.some((field) => !field.own && holds(from, field) && !declares(to, field));
  // A ruleset that was only looked at leaves nothing.
  return wasPlayed ? isOfCharacter : (field) => holds(from, field);
}

/** A typed `HP` is the next ruleset's `Hit points`. Side by side, a fight would take the ruleset's empty one. */
function withNamesOf<Own extends OpenSheet>(next: Ruleset, sheet: Own): Own {
  const to = characterOf(next, sheet);
  const fields = sheet.fields.map((held) => {
    const own = fieldById(to, heldId(held));
    const role = own?.own && isNumbered(own) ? roleNamed(own.name) : undefined;
    const declared = role && to.fields.find((each) => !each.own && roleNamed(each.name) === role);
    const isFree = declared && isNumbered(declared) && declared.shape.formula === undefined && !holds(to, declared);
    return isFree && !held.like ? { ...held, name: declared.shape.name } : held;
  });
  return { ...sheet, fields };
}

/** For a ruleset that is edited, swapped or removed. */
export function underRuleset<Own extends OpenSheet>(before: Ruleset, next: Ruleset, typed: Own): Own {
  const sheet = withNamesOf(next, typed);
  const from = characterOf(before, sheet);
  const to = characterOf(next, sheet);
  const isKept = keptBetween(from, to);
  const draft = copyOf(sheet);
  keepShapes(from, draft, to, isKept);
  // Only a value that would change is written down, so one that follows a formula goes on doing so. Those come last.
  for (const isFollower of [false, true]) {
    const carried = characterOf(next, copyOf(draft));
    for (const field of from.fields.filter(
      (each) => followsOthers(each) === isFollower && (each.own || isKept(each)),
    )) {
      const there = fieldById(carried, field.id);
      if (there && contentOf(there) !== contentOf(field)) keepValue(from, draft, field);
    }
  }
  return draft;
}

/** What the sheet holds stays. What only the old kind gave it goes. */
export function asKind<Own extends OpenSheet>(
  ruleset: Ruleset,
  sheet: Own,
  kind: Pick<OpenSheet, 'kind' | 'plain'>,
): Own {
  const draft = copyOf(sheet);
  keepShapes(characterOf(ruleset, sheet), draft, characterOf(ruleset, { ...sheet, ...kind }), () => false);
  return { ...draft, ...kind };
}

/** For a file, which may be brought to any ruleset. */
export function standingAlone(ruleset: Ruleset, sheet: OpenSheet): OpenSheet {
  const from = characterOf(ruleset, sheet);
  const draft = copyOf(sheet);
  keepShapes(from, draft, characterOf(NO_RULESET, sheet), isOfCharacter);
  for (const field of from.fields) if (!field.own && isOfCharacter(field)) keepValue(from, draft, field);
  return draft;
}

/** What the table had called a ruleset's fields, when these sheets last played by it. */
export function namesKeptBy(sheets: Iterable<OpenSheet>, ruleset: Ruleset): [string, string][] {
  const held = [...sheets].flatMap(({ fields }) => fields);
  return everyField(ruleset).flatMap(({ name, rename }) => {
    const called = rename && held.find((each) => isSameName(each.name, name) && each.like?.called)?.like?.called;
    return called ? [[name, called]] : [];
  });
}

/** In words, the numbers that the sheet holds and that no longer fit their fields. */
export function misfitsBetween(before: Character, after: Character): string[] {
  return after.fields.flatMap(({ id, name, value, shape: { value: held } }) =>
    typeof held === 'number' && held !== value && fieldById(before, id)?.value !== value
      ? `${name} counts as ${numeral(value)} here, and keeps its ${numeral(held)}`
      : [],
  );
}
