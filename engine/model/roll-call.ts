import * as v from 'valibot';
import { idSchema, nameSchema } from '../schemas';
import { type Actor, isSameActor } from './actor';
import { audienceSchema, isPublic } from './audience';
import { damagePartSchema, saveSchema } from './blow';
import { dieSchema, toneSchema } from './entry';
import { numberSchema } from './field';
import type { HeldRoll } from './held-roll';
import { playedSchema, rollInputSchema, usualRulesSchema } from './sheet';

// A roll call is the GM's call for one roll from several people. A plain "call" is a table row's roll on another table.

export const ROLL_CALL_LIMITS = { called: 30, open: 3, closed: 2 };

/** What is called for, by names and not by ids, since each person rolls it from a sheet of their own. Players are sent it. */
export const subjectSchema = v.object({
  title: v.pipe(v.string(), v.trim(), v.nonEmpty('Say what to roll.'), v.maxLength(300)),
  move: v.optional(nameSchema),
  stat: v.optional(v.pipe(v.string(), v.maxLength(200))),
  /** Other stats that would do. Each person rolls their best. */
  or: v.optional(
    v.pipe(v.array(v.pipe(v.string(), v.maxLength(200))), v.maxLength(5, 'That is too many stats for one call.')),
  ),
  /** What is rolled by someone whose sheet lacks the stat: one of the ruleset's checks, or else dice, or else a d20. */
  check: v.optional(nameSchema),
  dice: rollInputSchema.entries.roll,
  /** By which a bare d20 is judged. */
  rules: v.optional(usualRulesSchema),
  initiative: v.optional(v.literal(true)),
  /** The GM's choices, such as advantage, from which each player starts. The target is never among them. */
  values: rollInputSchema.entries.values,
  plus: rollInputSchema.entries.plus,
});
export type Subject = v.InferOutput<typeof subjectSchema>;

/** Secret results keep the target secret too. */
export const secrecySchema = v.picklist(['target', 'results']);
export type Secrecy = v.InferOutput<typeof secrecySchema>;

const answerSchema = v.object({
  /** The outcome's name, or the score where nothing judged it. */
  outcome: v.string(),
  tone: v.optional(toneSchema),
  score: v.optional(v.string()),
  total: v.optional(v.number()),
  flags: v.optional(v.array(v.object({ name: v.string() }))),
  dice: v.optional(v.array(dieSchema)),
  /** What was chosen and spent, in words. */
  how: v.optional(v.string()),
  words: v.optional(v.string()),
  /** Of a roll from a sheet, for what may follow it, and the offers that have been `taken`. */
  played: v.optional(playedSchema),
  taken: v.optional(v.array(v.object({ key: v.string(), label: v.string() }))),
  /** The call's damage has been dealt by it. */
  dealt: v.optional(v.literal(true)),
});
export type Answer = v.InferOutput<typeof answerSchema>;

const calleeSchema = v.object({
  /** A person's, or with `seat` that of a seat which plays nobody. */
  id: idSchema,
  seat: v.optional(v.literal(true)),
  name: v.string(),
  /** The row that takes their initiative or their damage. */
  row: v.optional(idSchema),
  answer: v.optional(answerSchema),
});
export type Callee = v.InferOutput<typeof calleeSchema>;

export const rollCallSchema = v.object({
  /** Seats name it by this, since an entry's number counts the secret ones. */
  key: idSchema,
  /** The number of the entry that tells how it stands. */
  entry: v.number(),
  at: v.number(),
  /** The hidden are called apart, for the GM alone, so that nothing of a public call waits on them. */
  audience: audienceSchema,
  subject: subjectSchema,
  target: v.optional(numberSchema),
  secret: v.optional(secrecySchema),
  /** It named nobody, so whoever sits down later may answer too. */
  toAll: v.optional(v.literal(true)),
  called: v.array(calleeSchema),
  closed: v.optional(v.literal(true)),
  /** The foe's action that forced it, by the number of its entry. Its damage lands when the call closes. */
  forced: v.optional(v.object({ of: v.number(), parts: v.optional(v.array(damagePartSchema)), save: saveSchema })),
});
export type RollCall = v.InferOutput<typeof rollCallSchema>;

interface HasCalls {
  rollCalls?: RollCall[];
}

/** Oldest first. */
export const openCalls = ({ rollCalls = [] }: HasCalls) => rollCalls.filter(({ closed }) => !closed);

/** Those that are of no use without the fight that they were made in. */
export const isOfFight = ({ subject, forced }: RollCall) => Boolean(subject.initiative || forced);

export const findCall = ({ rollCalls }: HasCalls, key: string | undefined) =>
  rollCalls?.find((call) => call.key === key);

export const awaitedBy = ({ called }: RollCall) => called.filter(({ answer }) => !answer);

/** Whether even those who roll are not told what came of it. */
export const isBlind = (call: RollCall) => call.secret === 'results' || !isPublic(call);

export const hidesTarget = (call: RollCall) => call.secret !== undefined || !isPublic(call);

/** If this held roll answers that call, the ids of those whom it answers for. */
export function heldFor({ command, input }: HeldRoll, key: string): string[] | undefined {
  const { call, who } = input as { call?: string; who?: string[] };
  return command === 'answerCall' && call === key ? who : undefined;
}

/** Whether this actor has pressed for them already, and is being asked for real dice. */
export function isThrowing({ held }: { held: HeldRoll[] }, key: string, { id }: Callee, actor: Actor): boolean {
  return held.some((roll) => isSameActor(roll.actor, actor) && heldFor(roll, key)?.includes(id));
}
