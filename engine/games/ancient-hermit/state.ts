import * as v from 'valibot';
import { nameSchema, whole } from '../../schemas';
import { movesOf } from '../contract';
import { maybeSecretSchema } from '../maybe-secret';

export const SEASONS = ['Spring', 'Summer', 'Autumn', 'Winter'] as const;
export type SeasonName = (typeof SEASONS)[number];

export const DICE = [4, 6, 8, 10, 12, 20] as const;
export type Sides = (typeof DICE)[number];

/** A visitor, and a dozen to vote. */
export const MAX_GMS = 13;
/** The first hermit's player, whose part can be taken during the set-up. */
export const FIRST_PLAYER = 1;
export const MAX_X = 5;
/** Bounds only what is typed. In play nothing has a ceiling. */
export const MAX_TYPED = 9999;
export const LINE_LIMIT = 280;

export const lineSchema = v.pipe(
  v.string(),
  v.trim(),
  v.maxLength(LINE_LIMIT, `Keep it to ${LINE_LIMIT} characters. Narration has room for more.`),
);
export const factSchema = v.pipe(lineSchema, v.nonEmpty('A fact cannot be empty.'));

export const newHermitSchema = v.object({
  name: nameSchema,
  wisdom: whole(0, MAX_TYPED, 'Wisdom'),
  teeth: whole(1, MAX_TYPED, 'Teeth'),
  remoteness: whole(0, MAX_TYPED, 'Remoteness'),
});
export type NewHermit = v.InferOutput<typeof newHermitSchema>;

/** Option: these formulas are ours, so a table may type the three values instead. */
export function statsFor(x: number): Omit<NewHermit, 'name'> {
  return { wisdom: 6 + x, teeth: 10 - x, remoteness: 4 };
}

/** For someone who already has a seat. */
export const ownIdSchema = v.pipe(v.string(), v.regex(/^[1-9]\d{0,11}$/));

export const setupSchema = v.object({
  player: nameSchema,
  hermit: newHermitSchema,
  /** In their order round the circle, from the hermit's right. */
  gms: v.pipe(
    v.array(nameSchema),
    v.minLength(1, 'The game needs at least one GM.'),
    v.maxLength(MAX_GMS, `The circle has room for ${MAX_GMS} GMs.`),
  ),
  /** In the same order. */
  gmIds: v.optional(
    v.pipe(
      v.array(ownIdSchema),
      v.check((ids) => new Set([`${FIRST_PLAYER}`, ...ids]).size > ids.length, 'Two people cannot share a seat.'),
    ),
  ),
  setting: v.array(factSchema),
});
export type Setup = v.InferOutput<typeof setupSchema>;

const id = v.number();
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const roleSchema = v.picklist(['nature', ...DICE], 'A Seeker takes a d4, d6, d8, d10, d12 or d20.');
/** A Force of Nature, or a Truth Seeker's die. */
export type Role = v.InferOutput<typeof roleSchema>;

export const voteSchema = v.picklist(['for', 'against', 'abstain']);
export type Vote = v.InferOutput<typeof voteSchema>;

/** What has been said and voted at a visit. */
const talkSchema = v.object({
  question: v.optional(v.string()),
  answer: v.optional(v.string()),
  votes: v.optional(v.array(v.object({ voter: id, vote: voteSchema }))),
});

/** One GM's part in this season, which fills up as they play it. */
const partSchema = v.object({
  role: roleSchema,
  nature: v.optional(
    maybeSecretSchema(v.object({ face: whole(1, 6), event: v.string(), effect: v.string(), gaveFact: v.boolean() })),
  ),
  search: v.optional(
    v.object({
      face: maybeSecretSchema(v.number()),
      total: maybeSecretSchema(v.number()),
      remoteness: v.number(),
      found: v.boolean(),
      /** How many finders arrive earlier, which the players know even of a secret search. */
      rank: v.optional(count),
    }),
  ),
  /** Their visit had begun when a correction put something before it. */
  heldVisit: v.optional(talkSchema),
  advice: v.optional(v.picklist(['good', 'bad'])),
});
export type Part = v.InferOutput<typeof partSchema>;

const personSchema = v.object({ id, name: nameSchema, part: v.optional(partSchema) });
export type Person = v.InferOutput<typeof personSchema>;

const lifeSchema = v.object({
  name: nameSchema,
  /** Counts the season being played. */
  seasons: count,
  goodAdvice: count,
  badAdvice: count,
  /** The visits whose question or answer was written down. */
  sayings: v.array(v.object({ question: v.string(), answer: v.string(), good: v.boolean() })),
});
export type Life = v.InferOutput<typeof lifeSchema>;

export const FATES = ['vanished', 'retired'] as const;
const passing = { fate: v.picklist(FATES), player: nameSchema };

export const stateSchema = v.object({
  /** Each person's right is the next one, and the last one's is the first. */
  circle: v.array(personSchema),
  /** Missing only while there is no GM. */
  baton: v.optional(id),
  hermit: v.object({ ...lifeSchema.entries, playedBy: id, wisdom: count, teeth: v.number(), remoteness: count }),
  season: v.object({
    name: v.picklist(SEASONS),
    searchModifier: v.number(),
    /** Stands in for Wisdom. */
    mushrooms: v.optional(count),
    lowered: v.boolean(),
    lastVisitor: v.optional(id),
  }),
  phase: v.variant('name', [
    v.object({ name: v.literal('declare') }),
    v.object({ name: v.literal('nature') }),
    v.object({ name: v.literal('search') }),
    v.object({ name: v.literal('tie') }),
    v.object({
      name: v.literal('visit'),
      seeker: id,
      ...talkSchema.entries,
    }),
    v.object({ name: v.literal('end') }),
    /** There is no GM. `declaring` says whether the next one is in time to declare. */
    v.object({ name: v.literal('waiting'), declaring: v.boolean() }),
    v.object({ name: v.literal('legend'), ...passing }),
  ]),
  setting: v.array(v.object({ id, text: maybeSecretSchema(v.string()) })),
  legends: v.array(v.object({ ...lifeSchema.entries, ...passing })),
  nextId: id,
});
export type State = v.InferOutput<typeof stateSchema>;

export const move = movesOf<State>();
