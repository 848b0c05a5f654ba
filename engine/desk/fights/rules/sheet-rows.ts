import { nameKey } from '../../../checks/formula';
import { type Combatant, FIGHT_LIMITS } from '../../../model/fight';
import { asFailure } from '../../../result';
import type { Ruleset } from '../../../rulesets/format';
import { isSameName, spelledOut } from '../../../rulesets/lookup';
import { prepare } from '../../../sheets/attempt';
import type { Cast } from '../../../sheets/cast';
import { characterIn } from '../../../sheets/cast';
import { type Character, characterOf, fieldNamed, fieldWithRole } from '../../../sheets/character';
import type { SheetEdit } from '../../../sheets/edits';
import { edited } from '../../../sheets/edits';
import { isNumbered, parentOf } from '../../../sheets/field';
import { isRollable } from '../../../sheets/moves';
import { clamp } from '../../../values';
import { readChange } from './change';

// A row keeps its own copy of a character's hit points, so that a fight is drawn and projected from the board alone.
// Whichever of the two changes, the other follows in the same step.

type Points = Pick<Combatant, 'max' | 'damage'>;

const meterOf = (character: Character) =>
  [fieldWithRole(character, 'hit points')].find(
    (field) => field && isNumbered(field) && field.shape.formula === undefined,
  );

/** Undefined until the sheet has any. Where it gives no most, that is the most that its `row` has had. */
export function pointsOn(character: Character, row?: Points): Points | undefined {
  const meter = meterOf(character);
  const most = meter?.max ?? Math.max(meter?.value ?? 0, row?.max ?? 0);
  const max = Math.min(Math.floor(most), FIGHT_LIMITS.points);
  return meter && max >= 1 ? { max, damage: clamp(max - Math.floor(meter.value), 0, max) } : undefined;
}

export function followSheet(one: Combatant, character: Character): void {
  const points = pointsOn(character, one);
  if (!points) return;
  if (points.damage < one.damage) one.felled = undefined;
  Object.assign(one, points);
}

/** What makes a sheet agree with its row. */
export function editsFollowing(row: Points, character: Character): SheetEdit[] {
  const { max, damage } = row;
  const meter = meterOf(character);
  const had = pointsOn(character, row);
  if (!meter || max === undefined || (had?.max === max && had.damage === damage)) return [];
  const value = clamp(max - damage, Math.min(meter.min ?? 0, max), max);
  const hasNewMost = meter.max !== undefined && had?.max !== max;
  const field = { name: meter.shape.name, type: meter.type, value, ...(hasNewMost && { max }) };
  return [{ do: 'put', in: parentOf(meter), field }];
}

/** The sheet behind a row: its person's, or else its creature's, with the meters as this row has them. */
export function characterOfRow(cast: Cast, { person, foe, meters = {} }: Combatant): Character | undefined {
  const sheet = cast.foes.get(foe ?? '')?.sheet;
  const own = characterIn(cast, person);
  if (own || !sheet) return own;
  const edits = Object.entries(meters).map(([field, value]): SheetEdit => ({ do: 'set', field, value }));
  return characterOf(cast.ruleset, edits.length > 0 ? edited(cast.ruleset, sheet, edits) : sheet);
}

/** As an entrant has it: dice, or a number. */
export function initiativeOn(character: Character): string | undefined {
  const field = fieldWithRole(character, 'initiative');
  if (!field) return undefined;
  if (!isRollable(field)) return String(field.number);
  try {
    return prepare({ character }, { field: field.id })
      .dice?.split(/[;,] /)[0]
      ?.replace(/\s+/g, '')
      .replace(/[-+]0(?![\d.])/g, '');
  } catch (thrown) {
    asFailure(thrown);
    return undefined;
  }
}

export const conditionNames = ({ conditions = [] }: Ruleset) => conditions.map((each) => spelledOut(each).name);

/** As the ruleset writes it, if it is one of the ruleset's. */
export const knownCondition = (ruleset: Ruleset, name: string) =>
  conditionNames(ruleset).find((each) => isSameName(each, name));

/** A word that the sheet has is no condition, unless it is only a tick for one that the ruleset knows. */
export function isOfSheet(character: Character, word: string): boolean {
  if (fieldNamed(character, word)) return true;
  return character.numberOf(nameKey(word)) !== undefined && !knownCondition(character.ruleset, word);
}

/** Whether these words, after the name of a character who is in the fight, are meant for their row. */
export function isForRow(character: Character, words: string): boolean {
  const change = readChange(words);
  if (change?.kind !== 'condition' && change?.kind !== 'cure') return change !== undefined;
  return knownCondition(character.ruleset, change.name) !== undefined && !isOfSheet(character, change.name);
}
