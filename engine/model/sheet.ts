import * as v from 'valibot';
import { patchSchema } from '../patch';
import { idSchema, nameSchema } from '../schemas';
import { heldSchema, numberSchema, wordsSchema } from './field';

/** What a sheet's player has of it. */
export const openSheetSchema = v.object({
  /** One of the ruleset's kinds, such as a playbook or a crew. */
  kind: v.optional(nameSchema),
  /** It has none of the fields that the ruleset gives every character, as suits a foe or a ship. */
  plain: v.optional(v.boolean()),
  fields: v.array(heldSchema),
});
export type OpenSheet = v.InferOutput<typeof openSheetSchema>;

/** A seat's latest change, which it may take back. `after` is a stamp of each field as the change left it. */
const lastChangeSchema = v.object({
  seat: idSchema,
  label: v.string(),
  fields: v.array(v.object({ id: v.string(), after: v.string(), back: patchSchema })),
  /** The offer that it took, which is open again once it is taken back. */
  offer: v.optional(v.object({ entry: v.number(), key: v.string() })),
});
export type LastChange = v.InferOutput<typeof lastChangeSchema>;

export const sheetSchema = v.object({
  ...openSheetSchema.entries,
  /** The GM's alone. */
  notes: v.optional(wordsSchema),
  last: v.optional(v.array(lastChangeSchema)),
  /** Of the file that it last took: whose it was, and stamps of what was saved in it, of all of it, and of what it left here. */
  imported: v.optional(v.object({ id: idSchema, saved: v.string(), file: v.string(), left: v.string() })),
});
export type Sheet = v.InferOutput<typeof sheetSchema>;

/** By their keys. A `record` would drop those of `@prototype` and `@constructor`. */
function numbersSchema(number: v.GenericSchema<number>) {
  const entries = v.array(v.tuple([v.pipe(v.string(), v.maxLength(1000)), v.optional(number)]));
  return v.custom<Record<string, number>>(
    (given) => typeof given === 'object' && given !== null && v.is(entries, Object.entries(given)),
    'Expected numbers that a sheet could hold, each by its name.',
  );
}

/** What someone means to roll: a move or a check by its name, a field by its id, or dice that use their sheet. */
const attemptSchema = v.object({
  move: v.optional(nameSchema),
  /** With a move, the one of its stats that is used. */
  field: v.optional(v.pipe(v.string(), v.maxLength(2000))),
  roll: v.optional(v.pipe(v.string(), v.maxLength(1000))),
  /** The answers to what it asks, by their keys. */
  values: v.optional(numbersSchema(numberSchema)),
  /** Dice that are added to its total, or taken from it: `+1d4`. */
  plus: v.optional(
    v.pipe(v.string(), v.maxLength(100), v.regex(/^(?:[-+]\d*d\d+)+$/i, 'Expected dice to add, such as +1d4.')),
  ),
  /** By name. One that is spent twice is listed twice. */
  spends: v.optional(v.pipe(v.array(nameSchema), v.maxLength(20))),
});
export type Attempt = v.InferOutput<typeof attemptSchema>;

/** An attempt as `rollCheck` takes it. In any command, `spends` names the drafts that it uses up. */
export const rollInputSchema = v.object({
  ...v.omit(attemptSchema, ['spends']).entries,
  paidFor: attemptSchema.entries.spends,
});
export type RollInput = v.InferOutput<typeof rollInputSchema>;

export const rollInput = ({ spends, ...attempt }: Attempt): RollInput => ({ ...attempt, paidFor: spends });

/** The shipped rulesets by which a fight goes where the campaign's says nothing of fights. */
export const usualRulesSchema = v.picklist(['fifth-edition', 'four-degrees']);
export type UsualRules = v.InferOutput<typeof usualRulesSchema>;

/** Each die's sides and face, in the order in which they were thrown. */
const fellSchema = v.array(v.tuple([v.number(), v.number()]));

/** All that is needed to offer what follows a check, and to work it out again after a spend. */
export const playedSchema = v.object({
  person: v.optional(idSchema),
  /** The id of the foe's row that rolled it. */
  row: v.optional(idSchema),
  /** A creature rolled it that is in no fight, so nothing follows. */
  stray: v.optional(v.literal(true)),
  /** It was rolled in a fight. */
  fighting: v.optional(usualRulesSchema),
  /** The ids of the rows that it was aimed at. */
  targets: v.optional(v.array(idSchema)),
  /** The stamp of the ruleset by which it was rolled. */
  rules: v.string(),
  attempt: attemptSchema,
  /** The move or check that the attempt came to. */
  move: v.optional(v.string()),
  /** Every number that it read. A formula can come to more than a sheet could hold. */
  values: numbersSchema(v.number()),
  rolls: v.array(
    v.object({
      name: v.string(),
      total: v.number(),
      kept: v.array(v.number()),
      fell: fellSchema,
    }),
  ),
  /** What it does, part by part, before any save or resistance. */
  damage: v.optional(v.array(v.object({ amount: v.number(), kind: v.optional(v.string()) }))),
  /** The dice of that damage, which stand when it is aimed afterwards. */
  damageFell: v.optional(fellSchema),
  critical: v.optional(v.literal(true)),
  /** What spends have added to the score and to the rolls' totals. */
  shifts: v.optional(numbersSchema(v.number())),
  /** The GM gave its target, which the players are not told. */
  hidesTarget: v.optional(v.literal(true)),
});
export type Played = v.InferOutput<typeof playedSchema>;
