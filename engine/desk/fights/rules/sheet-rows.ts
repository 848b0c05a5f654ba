import { nameKey } from '../../../checks/formula';
import type { Condition } from '../../../model/condition';
import type { Shape } from '../../../model/field';
import type { Fight } from '../../../model/fight';
import { type Combatant, FIGHT_LIMITS } from '../../../model/fight';
import type { Person } from '../../../model/people';
import { asFailure } from '../../../result';
import type { ConditionRule } from '../../../rulesets/format';
import { isSameName } from '../../../rulesets/lookup';
import { prepare } from '../../../sheets/attempt';
import type { Cast } from '../../../sheets/cast';
import { characterIn, isOnShow } from '../../../sheets/cast';
import { type Character, characterOf, fieldNamed, fieldsNamed, fieldWithRole } from '../../../sheets/character';
import type { SheetEdit } from '../../../sheets/edits';
import { edited } from '../../../sheets/edits';
import type { Field } from '../../../sheets/field';
import { heldId, isNumbered, parentOf, withinRange } from '../../../sheets/field';
import { isRollable } from '../../../sheets/moves';
import { clamp, groupedBy, present } from '../../../values';
import { capitalised } from '../../../words';
import { readChange } from './change';
import { conditionRules, endCondition, FLEETING, putCondition, withName } from './condition';
import { conditionsOf } from './turns';

// A row keeps its own copy of a character's hit points, armour class and conditions, so that a fight is drawn and
// projected from the board alone. Whichever of the two changes, the other follows in the same step.

type Points = Pick<Combatant, 'max' | 'damage'>;

const numberWithRole = (character: Character, role: Shape['role']) =>
  [fieldWithRole(character, role)].find((field) => field && isNumbered(field));

const meterOf = (character: Character) =>
  [numberWithRole(character, 'hit points')].find((field) => field?.shape.formula === undefined);

/** A row's other numbers, each with the field that a sheet is given if it has none with that role. */
const NUMBERS = [
  {
    key: 'temp',
    most: FIGHT_LIMITS.points,
    own: { name: 'Temporary HP', type: 'meter', role: 'temporary hit points', start: 0, refill: 'rest' },
  },
  { key: 'armour', most: FIGHT_LIMITS.armour, own: { name: 'Armour class', type: 'stat', role: 'defence' } },
] as const;

const OWN_CONDITIONS = { name: 'Conditions', type: 'ticks', role: 'conditions', public: true } as const;

const conditionFields = ({ fields }: Character) =>
  fields.filter(({ type, shape }) => type === 'ticks' && shape.role === 'conditions');

/** The meter that holds the level of the condition of this name, as Exhaustion or Dying may. */
export function meterFor(character: Character, name: string): Field | undefined {
  const isLevelled = withName(conditionRules(character.ruleset), name)?.levels;
  return isLevelled ? fieldsNamed(character, name).find(isNumbered) : undefined;
}

type OnSheet = Pick<Condition, 'name' | 'level'> & { field: Field };

function conditionsOn(character: Character): OnSheet[] {
  const ticks = conditionFields(character).flatMap((field) =>
    field.on.map((name) => ({ name, level: field.levels.get(name), field })),
  );
  const levelled = conditionRules(character.ruleset).filter(({ levels }) => levels);
  const meters = [...new Set(levelled.flatMap(({ name }) => meterFor(character, name) ?? []))]
    .filter(({ value }) => value >= 1)
    .map((field) => ({ name: field.shape.name, level: Math.min(Math.floor(field.value), FIGHT_LIMITS.level), field }));
  return [...meters, ...ticks.filter(({ name }) => !withName(meters, name))];
}

/** A secret condition is on no sheet, since the player has that. */
const openOn = (fight: Fight, one: Combatant) => conditionsOf(fight, one).filter(({ secret }) => !secret);

const isAmong = (
  all: readonly Pick<Condition, 'name' | 'level'>[],
  { name, level = 1 }: Pick<Condition, 'name' | 'level'>,
) => all.some((other) => isSameName(other.name, name) && (other.level ?? 1) === level);

/** Undefined until the sheet has any. Where it gives no most, that is the most that its `row` has had. */
export function pointsOn(character: Character, row?: Points): Points | undefined {
  const meter = meterOf(character);
  const most = meter?.max ?? Math.max(meter?.value ?? 0, row?.max ?? 0);
  const max = Math.min(Math.floor(most), FIGHT_LIMITS.points);
  return meter && max >= 1 ? { max, damage: clamp(max - Math.floor(meter.value), 0, max) } : undefined;
}

/** What makes a row agree with its sheet, which was `before`. Unless the sheet `isShown`, none of its fields is public. */
export function followSheet(
  fight: Fight,
  one: Combatant,
  character: Character,
  isShown: boolean,
  before?: Character,
): void {
  const points = pointsOn(character, one);
  if (points && points.damage < one.damage) one.felled = undefined;
  Object.assign(one, points);
  for (const { key, most, own } of NUMBERS) {
    const field = numberWithRole(character, own.role);
    if (field || (before && numberWithRole(before, own.role)))
      one[key] = clamp(Math.floor(field?.number ?? 0), 0, most) || undefined;
  }

  const now = conditionsOn(character);
  const had = openOn(fight, one);
  for (const { name } of before ? conditionsOn(before) : [])
    if (!withName(now, name) && withName(had, name)) endCondition(one, name);
  for (const { name, level, field } of now.filter((each) => !isAmong(had, each))) {
    const rule = withName(conditionRules(character.ruleset), name);
    const known = withName(had, name);
    const isPrivate = known ? known.private : !(isShown && field.public) || undefined;
    putCondition(fight, one, { name, level: level ?? (rule?.levels ? 1 : undefined), private: isPrivate }, rule);
  }
}

/** A person brings their wounds and their armour class, unless other numbers were typed, and all that their sheet has. */
export function bringOwn(fight: Fight, one: Combatant, person: Person, character: Character | undefined): void {
  const { max, armour } = one;
  if (max !== undefined && max === person.max) one.damage = Math.min(person.damage ?? 0, max);
  if (character) followSheet(fight, one, character, isOnShow(person));
  if (person.dead) one.felled = 'dead';
  if (!character) {
    one.armour ??= person.armour;
    return;
  }
  if (max !== undefined && max !== one.max) Object.assign(one, { max, damage: 0 });
  if (armour !== undefined && !isWorkedOut(character, 'defence')) one.armour = armour;
}

/** Such a number cannot be typed over. */
export const isWorkedOut = (character: Character, role: Shape['role']) =>
  numberWithRole(character, role)?.shape.formula !== undefined;

function pointEdits(row: Points, character: Character): SheetEdit[] {
  const { max, damage } = row;
  const meter = meterOf(character);
  const had = pointsOn(character, row);
  if (!meter || max === undefined || (had?.max === max && had.damage === damage)) return [];
  const value = clamp(max - damage, Math.min(meter.min ?? 0, max), max);
  const hasNewMost = meter.max !== undefined && had?.max !== max;
  const field = { name: meter.shape.name, type: meter.type, value, ...(hasNewMost && { max }) };
  return [{ do: 'put', in: parentOf(meter), field }];
}

function numberEdits(one: Combatant, character: Character): SheetEdit[] {
  return NUMBERS.flatMap(({ key, most, own }): SheetEdit[] => {
    const field = numberWithRole(character, own.role);
    // Temporary hit points run out, but a row with no armour class only does not know it.
    const value = one[key] ?? (key === 'temp' && field ? 0 : undefined);
    if (value === undefined || isWorkedOut(character, own.role)) return [];
    if (!field) return [{ do: 'put', field: { ...own, value } }];
    return clamp(Math.floor(field.number), 0, most) === value
      ? []
      : [{ do: 'set', field: field.id, value: withinRange(field, value) }];
  });
}

/** What gives a sheet these conditions, and no others. */
function conditionEdits(wanted: readonly Condition[], character: Character): SheetEdit[] {
  const had = conditionsOn(character);
  const lists = conditionFields(character);
  const ended = had
    .filter(({ name }) => !withName(wanted, name))
    .map(
      ({ name, field }): SheetEdit =>
        isNumbered(field)
          ? { do: 'set', field: field.id, value: withinRange(field, 0) }
          : { do: 'tick', field: field.id, option: name, on: false },
    );
  const begun = wanted
    .filter((each) => !isAmong(had, each))
    .flatMap(({ name, level, private: isPrivate }): SheetEdit[] => {
      const meter = meterFor(character, name);
      if (meter) return [{ do: 'set', field: meter.id, value: withinRange(meter, level ?? 1) }];
      const list = lists.find(({ options }) => withName(options, name)) ?? lists[0];
      if (!list && isPrivate) return [];
      const field = list?.id ?? heldId(OWN_CONDITIONS);
      const tick = { do: 'tick', field, option: capitalised(name), on: true, level } as const;
      return list ? [tick] : [{ do: 'put', field: OWN_CONDITIONS }, tick];
    });
  return [...ended, ...begun];
}

/** What makes a sheet agree with its row. */
export function editsFollowing(fight: Fight, one: Combatant, character: Character): SheetEdit[] {
  return [
    ...pointEdits(one, character),
    ...numberEdits(one, character),
    ...conditionEdits(openOn(fight, one), character),
  ];
}

/** What a sheet loses when its row's fight is over: the conditions that were counted in turns, and the fleeting. */
export function editsAfter(fight: Fight, one: Combatant, character: Character): SheetEdit[] {
  const ending = [...openOn(fight, one).filter(({ until }) => until), ...FLEETING];
  return conditionEdits(
    conditionsOn(character).filter(({ name }) => !withName(ending, name)),
    character,
  );
}

/** Of someone whose hit points are on no sheet. */
export const lastingWounds = (cast: Cast, { id, damage }: Person) => {
  const character = characterIn(cast, id);
  return character && pointsOn(character) ? undefined : damage;
};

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

/** All that can be given to a row by name alone: the rules', its sheet's, and those that the campaign has used. */
export function knownConditions(cast: Cast, one: Combatant): ConditionRule[] {
  const character = characterIn(cast, one.person);
  const all = [
    ...conditionRules(cast.ruleset, cast.foes.get(one.foe ?? '')?.rules),
    ...(character ? conditionFields(character).flatMap(({ options }) => options) : []),
    ...(cast.board.conditions ?? []).map((name) => ({ name })),
  ];
  return [...groupedBy(all, ({ name }) => nameKey(name)).values()].map(([first]) => present(first));
}

/** A word that the sheet has is no condition, unless it is only a tick or a level of one that the rules know. */
export function isOfSheet(character: Character, word: string): boolean {
  if (meterFor(character, word)) return false;
  if (fieldNamed(character, word)) return true;
  return character.numberOf(nameKey(word)) !== undefined && !withName(conditionRules(character.ruleset), word);
}

/** Whether these words, after the name of a character who is in the fight, are meant for their row. */
export function isForRow(character: Character, words: string): boolean {
  const change = readChange(words);
  if (change?.kind !== 'condition' && change?.kind !== 'cure') return change !== undefined;
  return withName(conditionRules(character.ruleset), change.name) !== undefined && !isOfSheet(character, change.name);
}
