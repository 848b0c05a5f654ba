import { namesOf } from '../checks/check';
import { evaluate, nameKey } from '../checks/formula';
import { asList, NO_CHECK } from '../model/field';
import type { Move, Ruleset } from '../rulesets/format';
import { entryOf, everyField, isSameName, named, spelledOut } from '../rulesets/lookup';
import { oncePer } from '../values';
import { charactersOf, numberFor, type Roller } from './changes';
import { type Character, fieldsNamed, fullName } from './character';
import { type Field, isNumbered } from './field';

// What a character can roll: the ruleset's moves, the stats that each may use, and the fields that roll at a tap.

export const STAT = 'stat';

export type NamedMove = Move & { name: string };

/** One of the stats that a move may use. Its `id` goes in the attempt's `field`. */
export interface StatChoice {
  id: string;
  name: string;
  number: number;
  text?: string;
}

/** The checks that no move and no field rolls are moves themselves, so a name and checks alone can be played. */
const allMoves = oncePer((ruleset: Ruleset): NamedMove[] => {
  const moves = Object.entries(ruleset.moves ?? {}).map(([name, move]) => ({ ...move, name }));
  const fields = everyField(ruleset);
  const taken = [...moves, ...fields, ...fields.map(({ row }) => row)].flatMap((each) => each?.check ?? []);
  const used = new Set([...taken, ...moves.map(({ name }) => name)].map(nameKey));
  const others = Object.keys(ruleset.checks).filter((name) => !used.has(nameKey(name)));
  return [...moves, ...others.map((name) => ({ name, check: name }))];
});

/** Those that this character can make. A shared sheet has only those that name its kind. */
export function movesOf({ ruleset, sheet }: Character): NamedMove[] {
  const isShared = entryOf(ruleset.kinds, sheet.kind)?.[1].shared;
  return allMoves(ruleset).filter(({ kinds }) =>
    kinds ? asList(kinds).some((kind) => isSameName(kind, sheet.kind ?? '')) : !isShared,
  );
}

/** A move, or a check as the move of its own name. */
export function moveNamed(ruleset: Ruleset, name: string | undefined): NamedMove | undefined {
  return named(ruleset.moves, name) ?? moveOfCheck(ruleset, name);
}

export function moveOfCheck({ checks }: Ruleset, name: string | undefined): NamedMove | undefined {
  const check = entryOf(checks, name)?.[0];
  return check === undefined ? undefined : { name: check, check };
}

/** Whether a tap on it rolls anything. */
export function isRollable({ type, shape }: Field): boolean {
  if (shape.check !== undefined) return !isSameName(shape.check, NO_CHECK);
  return type === 'roll'
    ? (shape.dice ?? shape.save ?? shape.uses) !== undefined
    : type === 'stat' && shape.role !== 'defence';
}

/** What a tap on it makes. A stat that names no check and has no dice rolls the first check that takes a stat. */
export function moveOfField(ruleset: Ruleset, { type, shape }: Field): NamedMove | undefined {
  const own = moveNamed(ruleset, shape.check);
  if (own || type === 'roll' || shape.dice !== undefined) return own;
  const checks = Object.entries(ruleset.checks);
  const [name] = checks.find(([, check]) => namesOf(check).includes(STAT)) ?? checks[0] ?? [];
  return moveNamed(ruleset, name);
}

/** The fields of that name, the rows of that list, or the numbers of that group. */
function fieldsUnder(character: Character, name: string): Field[] {
  const called = fieldsNamed(character, name);
  if (called.length > 0)
    return called.flatMap((field) => (field.type === 'list' ? field.rows.filter(isNumbered) : field));
  return character.groups.find((group) => isSameName(group.name, name))?.fields.filter(isNumbered) ?? [];
}

/** Each name is looked for on the roller's own sheet, and then on those that they share. */
export function statsAmong(stats: Move['stats'] = [], roller: Roller): StatChoice[] {
  const choices = stats.flatMap((each): StatChoice[] => {
    const { name, value, text } = spelledOut(each);
    if (value !== undefined) {
      const number = evaluate(value, (key) => numberFor(roller, key) ?? 0);
      return [{ id: `=${nameKey(name)}`, name, number, text }];
    }
    const character = charactersOf(roller).find((one) => fieldsUnder(one, name).length > 0);
    if (!character) return [];
    return fieldsUnder(character, name).map((field) => ({
      id: field.id,
      name: fullName(character, field),
      number: field.number,
      text,
    }));
  });
  return [...new Map(choices.map((choice) => [choice.id, choice])).values()];
}
