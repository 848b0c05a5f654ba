import * as v from 'valibot';
import { nameSchema } from '../schemas';
import { dialectSchema } from './dialect';

// A ruleset declares fields, and a sheet holds what has been said of them since. Both use one shape, so that a field
// is its ruleset's keys with its sheet's on top, and a field of the sheet's own is the same thing with none underneath.

const FIELD_TYPES = ['stat', 'meter', 'roll', 'ticks', 'list', 'track', 'text'] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

export const SHEET_LIMITS = { fields: 200, rows: 500, words: 10_000, characters: 150_000, number: 1_000_000_000 };

export const numberSchema = v.pipe(
  v.number(),
  v.minValue(-SHEET_LIMITS.number, 'That number is too small for a sheet.'),
  v.maxValue(SHEET_LIMITS.number, 'That number is too large for a sheet.'),
);
/** YAML reads `6` as a number, and `@level + 2` as text. */
export const amountSchema = v.union([
  numberSchema,
  v.pipe(v.string(), v.maxLength(1000, 'A formula can be 1,000 characters at most.')),
]);
export type Amount = v.InferOutput<typeof amountSchema>;
export const wordsSchema = v.pipe(
  v.string(),
  v.maxLength(SHEET_LIMITS.words, 'Text can be 10,000 characters at most.'),
);
export const namesSchema = v.union([nameSchema, v.array(nameSchema)]);

/** For a key that takes one thing or several. */
export const asList = <Item>(given: Item | Item[] | undefined): Item[] =>
  given === undefined ? [] : Array.isArray(given) ? given : [given];

export const optionSchema = v.union([nameSchema, v.strictObject({ name: nameSchema, text: v.optional(wordsSchema) })]);
/** A number, words, or the names of the ticks that are on. */
export const valueSchema = v.union([numberSchema, wordsSchema, v.array(nameSchema)]);
export type FieldValue = v.InferOutput<typeof valueSchema>;
/** Words for numbers, as `{ 0: Mediocre, 1: Average }`. */
export const labelsSchema = v.record(v.pipe(v.string(), v.regex(/^[-+]?\d+$/)), nameSchema);

export const DIE = /^1?[dD][1-9]\d{0,3}$/;
const dieSchema = v.pipe(v.string(), v.regex(DIE, 'Expected a die, such as d8.'));
/** Of `d8`, or of 8. Anything else has none. */
export const sidesOf = (die: string | number) =>
  typeof die === 'number' ? die : Number(/^1?d(\d+)$/i.exec(die)?.[1] ?? 0);

/** The sides of a stat's `steps`, smallest first. */
export const ladderOf = (steps: readonly string[]) =>
  [...new Set(steps.map(sidesOf))].sort((one, other) => one - other);

/** The `check` of a stat that is never rolled. */
export const NO_CHECK = 'none';

export const shapeSchema = v.partial(
  v.strictObject({
    type: v.picklist(FIELD_TYPES),
    /** Other names that find it, as Str for Strength. */
    aka: namesSchema,
    /** What it is for, or an asset's words. */
    text: wordsSchema,
    public: v.boolean(),
    /** The whole party has one value, so a change on one sheet is made on all. */
    shared: v.boolean(),
    /** The meter that the party's list shows. */
    main: v.boolean(),
    /** What a fight takes it for. The last three are texts that list kinds of damage, as `cold, fire 5`. */
    role: v.picklist([
      'hit points',
      'temporary hit points',
      'defence',
      'initiative',
      'conditions',
      'resistances',
      'immunities',
      'weaknesses',
    ]),
    /** The table chooses what it is called. */
    rename: v.boolean(),
    /** A stat's or a meter's can be a formula. */
    start: valueSchema,
    min: amountSchema,
    max: amountSchema,
    /** What a stat counts as. In it, `@value` is the number that the sheet holds for the stat itself. */
    formula: amountSchema,
    labels: labelsSchema,
    /** The dice that a stat can be. It holds its die's sides, and changes a step at a time. */
    steps: v.pipe(v.array(dieSchema), v.minLength(1, 'Expected one die at least.')),
    /** The check or the move that a tap rolls. */
    check: nameSchema,
    /** A roll's dice, or those of a stat that has no check. */
    dice: v.pipe(v.string(), v.maxLength(1000, 'Dice can be 1,000 characters at most.')),
    /** The stat that a roll's targets save with, against its `dc`. Its dice are then its damage alone, and it may have none. */
    save: nameSchema,
    dc: amountSchema,
    /** A target that saves takes half of the damage. Otherwise it takes none. */
    half: v.boolean(),
    /** The meter that a roll draws on, and by how much, if that is not 1. */
    uses: nameSchema,
    cost: numberSchema,
    /** A meter that is not full refills when a d6 shows this or more, at its owner's turn. */
    recharge: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(6)),
    /** What can be ticked, or suggestions for a text. */
    options: v.array(optionSchema),
    /** A track's. One that has none is marked a tick at a time. */
    rank: nameSchema,
    /** `turn`, `rest`, or one of the ruleset's rests. */
    refill: nameSchema,
    /** What a refill sets it to, where that is not its start. */
    reset: amountSchema,
    /** A text of several lines. */
    long: v.boolean(),
  }),
);
export type Shape = v.InferOutput<typeof shapeSchema>;

/** A field as a ruleset declares it. A list's `row` is the shape of each row, and a row's `rows` are its parts. */
export interface Declared extends Shape {
  name: string;
  row?: Shape;
  rows?: (string | Declared)[];
}

const partSchema = v.strictObject({ name: nameSchema, ...shapeSchema.entries });
export const declaredRowSchema = v.union([
  nameSchema,
  v.strictObject({ ...partSchema.entries, rows: v.optional(v.array(v.union([nameSchema, partSchema]))) }),
]);
export const declaredSchema = v.union([
  nameSchema,
  v.strictObject({
    ...partSchema.entries,
    row: v.optional(shapeSchema),
    rows: v.optional(v.array(declaredRowSchema)),
  }),
]);

/** What a sheet holds of one field. */
export interface Held extends Shape {
  name: string;
  value?: FieldValue;
  /** Of dice that were typed in another dialect than a ruleset's. */
  dialect?: v.InferOutput<typeof dialectSchema>;
  row?: Shape;
  rows?: Held[];
  /** How a ruleset last declared it. It counts only while none does, so that a swap loses nothing. `called` is the table's name for it. */
  like?: Shape & { row?: Shape; called?: string };
}

const heldPartSchema = v.object({
  ...partSchema.entries,
  value: v.optional(valueSchema),
  dialect: v.optional(dialectSchema),
});
const heldRowSchema = v.object({ ...heldPartSchema.entries, rows: v.optional(v.array(heldPartSchema)) });
export const heldSchema: v.GenericSchema<Held> = v.object({
  ...heldPartSchema.entries,
  row: v.optional(shapeSchema),
  rows: v.optional(v.array(heldRowSchema)),
  like: v.optional(v.object({ ...shapeSchema.entries, row: v.optional(shapeSchema), called: v.optional(nameSchema) })),
});
