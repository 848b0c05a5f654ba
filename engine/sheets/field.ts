import { nameKey } from '../checks/formula';
import { conditionWords } from '../model/condition';
import { asList, type Declared, type FieldType, type Held, ladderOf, type Shape } from '../model/field';
import { Refusal } from '../result';
import { isSameName, spelledOut } from '../rulesets/lookup';
import { clamp } from '../values';
import { listed, numeral } from '../words';

// One field of a character, and all that can be told from it alone.

export const TICKS_IN_BOX = 4;
export const TRACK_TICKS = 40;

export interface Option {
  name: string;
  text?: string;
}

export interface Field {
  /** Made of its type and its name, after those of the list or row that it is in. */
  id: string;
  name: string;
  type: FieldType;
  /** Its keys as they are written: the ruleset's, with the sheet's on top. */
  shape: Omit<Held, 'rows' | 'like'>;
  /** It is the sheet's own, so it can be renamed and removed. */
  own: boolean;
  public: boolean;
  /** What the sheet holds: a stat's own number, a meter's, a track's ticks. */
  value: number;
  /** What `@name` gives: a stat after its formula, a track's full boxes, or how many ticks are on or rows are listed. */
  number: number;
  min?: number;
  max?: number;
  words: string;
  options: Option[];
  on: string[];
  /** Of the conditions that are on and have one, by their names. */
  levels: Map<string, number>;
  /** A list's rows, or a row's parts. */
  rows: Field[];
}

export function typeOf({ type, dice, options, rank, steps }: Shape, otherwise: FieldType = 'stat'): FieldType {
  return type ?? (steps ? 'stat' : dice ? 'roll' : options ? 'ticks' : rank ? 'track' : otherwise);
}

/** A stat and a meter of one name are the same field, so a number that was typed as one is kept by a ruleset's other. */
export function idOf(name: string, type: FieldType, parent?: string): string {
  const own = `${type === 'meter' ? 'stat' : type}:${nameKey(name).replaceAll('%', '%25').replaceAll('/', '%2f')}`;
  return parent === undefined ? own : `${parent}/${own}`;
}

export const heldId = (held: Held, parent?: string) => idOf(held.name, typeOf(held), parent);

/** The id of the list or the row that it is in. */
export const parentOf = ({ id }: Pick<Field, 'id'>) => (isRow({ id }) ? id.slice(0, id.lastIndexOf('/')) : undefined);

/** A row's part counts as a row too. */
export const isRow = ({ id }: Pick<Field, 'id'>) => id.includes('/');
export const isPart = ({ id }: Pick<Field, 'id'>) => id.split('/').length > 2;

export const fieldHasGone = () => new Refusal('unknown-field', 'That field has been renamed or removed.');

/** A row as a sheet holds it, from a ruleset's starting row or choice. */
export function heldRow(row: string | Declared, template: Shape = {}): Held {
  const { rows, ...declared } = spelledOut<Declared>(row);
  const type = typeOf(declared, typeOf(template, 'text'));
  return { ...declared, type, ...(rows && { rows: rows.map((part) => heldRow(part)) }) };
}

const ROLES: Record<string, Shape['role']> = {
  hp: 'hit points',
  hitpoints: 'hit points',
  temphp: 'temporary hit points',
  temporaryhp: 'temporary hit points',
  temporaryhitpoints: 'temporary hit points',
  thp: 'temporary hit points',
  ac: 'defence',
  armorclass: 'defence',
  armourclass: 'defence',
  defence: 'defence',
  defense: 'defence',
  init: 'initiative',
  initiative: 'initiative',
  resistance: 'resistances',
  resistances: 'resistances',
  damageresistances: 'resistances',
  immunity: 'immunities',
  immunities: 'immunities',
  damageimmunities: 'immunities',
  weakness: 'weaknesses',
  weaknesses: 'weaknesses',
  vulnerability: 'weaknesses',
  vulnerabilities: 'weaknesses',
  damagevulnerabilities: 'weaknesses',
};

/** The role that a field of this name has where no ruleset says. */
export const roleNamed = (name: string) => (Object.hasOwn(ROLES, nameKey(name)) ? ROLES[nameKey(name)] : undefined);

/** Dice with a role are someone's hit points or initiative, and nothing that they do. */
export const isAction = ({ type, shape }: Field) => type === 'roll' && !shape.role;

export const isNumbered = ({ type }: Pick<Field, 'type'>) => type === 'stat' || type === 'meter' || type === 'track';

/** A tick that has its field's name, and no other beside it. */
export const isLoneTick = ({ type, name, options }: Field) =>
  type === 'ticks' && options.length === 1 && options[0]?.name === name;

/** The ticks that are on, as a sheet holds them: a condition with its level. */
export const ticked = ({ on, levels }: Field) => on.map((name) => conditionWords({ name, level: levels.get(name) }));

export const namesOfField = ({ name, shape }: Field) => [name, shape.name, ...asList(shape.aka)];

export const isCalled = (field: Field, sought: string) => namesOfField(field).some((name) => isSameName(name, sought));

type Bounded = Partial<Pick<Field, 'min' | 'max' | 'type' | 'shape'>>;

/** The sides of the dice that it can be, if it is a die. */
export const stepsOf = ({ type, shape }: Bounded) =>
  type === 'stat' && shape?.steps ? ladderOf(shape.steps) : undefined;

/** A die that falls between two steps is the lower. */
export function withinRange(field: Bounded, value: number): number {
  const { min = -Infinity, max = Infinity } = field;
  const within = clamp(value, Math.min(min, max), max);
  return stepsOf(field)?.findLast((sides) => sides <= within) ?? within;
}

/** Its value with this added, which may be out of its range. A die moves by steps. */
export function movedBy(field: Field, by: number): number {
  const steps = stepsOf(field);
  // So that tenths add up as they do on paper.
  if (!steps) return Number((field.value + by).toFixed(6));
  return steps[steps.indexOf(field.value) + Math.round(by)] ?? by * Infinity;
}

export function requireInRange(field: Bounded & Pick<Field, 'name'>, value: number): void {
  const { name } = field;
  const nearest = withinRange(field, value);
  const dice = nearest !== value && stepsOf(field)?.map((sides) => `d${sides}`);
  if (dice) throw new Refusal('out-of-range', `${name} can be ${listed(dice, 'or')}.`);
  if (nearest !== value)
    throw new Refusal('out-of-range', `${name} can be ${numeral(nearest)} at ${nearest < value ? 'most' : 'least'}.`);
}

/** The meter that matters most. */
export function mainMeter(fields: readonly Field[]): Field | undefined {
  const meters = fields.filter((field) => field.type === 'meter' && !isRow(field));
  return meters.find(({ shape }) => shape.main) ?? meters.find(({ shape }) => shape.role === 'hit points') ?? meters[0];
}

/** A number's word in a field's or a check's `labels`. */
export function labelOf(labels: Record<string, string> | undefined, number: number): string | undefined {
  return Object.entries(labels ?? {}).find(([key]) => Number(key) === number)?.[1];
}
