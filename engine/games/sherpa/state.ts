import * as v from 'valibot';
import { nameSchema, whole } from '../../schemas';
import { maybeSecretSchema } from '../maybe-secret';
import { reckon } from './budget';
import { DICELESS_TOKENS, MAX_TOKENS, optionsSchema } from './options';
import { ATTRIBUTES, lineSchema, MAX_NPC_LEVEL, newSheetSchema, sheetSchema } from './sheet';

export const MAX_PARTY = 12;
export const MAX_NPCS = 24;
export const MAX_POINTS = 999;
export const MAX_MODIFIER = 20;
export const MAX_PENALTY = 9;

/** The Gift and Fault that the whole party has, written once. */
const sharedSchema = v.object({ gift: lineSchema, fault: lineSchema });

export const setupSchema = v.pipe(
  v.object({
    title: nameSchema,
    options: optionsSchema,
    shared: v.optional(sharedSchema, { gift: '', fault: '' }),
    party: v.pipe(
      v.array(newSheetSchema),
      v.minLength(1, 'The party needs at least one character.'),
      v.maxLength(MAX_PARTY, `A party has ${MAX_PARTY} characters at most.`),
    ),
  }),
  v.check(
    ({ options }) => options.diceless === 'off' || options.luck >= DICELESS_TOKENS,
    `Diceless play starts with ${DICELESS_TOKENS} luck tokens or more.`,
  ),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    for (const sheet of dataset.value.party) {
      const { problem } = reckon(sheet, dataset.value.options);
      if (problem) addIssue({ message: problem });
    }
  }),
);
export type Setup = v.InferOutput<typeof setupSchema>;

export const id = v.number();
export const tokens = whole(0, MAX_TOKENS, 'Luck tokens');
const points = whole(0, MAX_POINTS);

const purseSchema = v.object({ luck: tokens, allowance: tokens });
export type Purse = v.InferOutput<typeof purseSchema>;

const characterSchema = v.object({
  id,
  npc: v.boolean(),
  /** An NPC who has been prepared in secret, and of whom the players know nothing yet. */
  unseen: v.optional(v.literal(true)),
  ...sheetSchema(MAX_NPC_LEVEL).entries,
  ...purseSchema.entries,
  damage: points,
  stun: points,
  penalty: whole(0, MAX_PENALTY),
  dead: v.boolean(),
  /** The damage for which the death roll has been made, so that only more calls for another. */
  faced: points,
  /** Uses of the Gift since the last night's sleep. */
  used: points,
  rerolledAt: v.optional(v.number()),
  /** How many of their fights an open roll has ended, which tells one fight with them from the next. */
  fightsEnded: v.optional(whole(0)),
  saved: points,
  rewards: v.array(nameSchema),
});
export type Character = v.InferOutput<typeof characterSchema>;

export const skillKeySchema = v.union([v.picklist([...ATTRIBUTES, 'second', 'gift']), whole(0)]);
/** An attribute, the second Profession, the Gift, or a Fault by its place on the card. */
export type SkillKey = v.InferOutput<typeof skillKeySchema>;

export const sideSchema = v.object({
  who: id,
  using: skillKeySchema,
  modifier: v.optional(whole(-MAX_MODIFIER, MAX_MODIFIER, 'A modifier'), 0),
  luck: v.optional(tokens, 0),
  /** Tokens that the player on the other side spends to take 3 each off this NPC. */
  hindered: v.optional(tokens, 0),
});
export type Side = v.InferOutput<typeof sideSchema>;

export const actionSchema = v.object({
  actor: sideSchema,
  opponent: v.optional(sideSchema),
  /** Whom an unopposed action is aimed at. */
  target: v.optional(id),
  fight: v.optional(v.boolean(), false),
  secret: v.optional(v.boolean(), false),
});
export type Action = v.InferOutput<typeof actionSchema>;

/** One side of an action with its card read, so that the roll can be told again whatever changes later. */
const contenderSchema = v.object({
  ...sideSchema.entries,
  name: v.string(),
  skill: v.string(),
  /** Left out until a drawn level has been drawn. */
  level: v.optional(v.number()),
  drawn: v.boolean(),
  penalty: v.number(),
  face: v.optional(whole(1, 10)),
});
export type Contender = v.InferOutput<typeof contenderSchema>;

const contestSchema = v.object({
  actor: contenderSchema,
  opponent: v.optional(contenderSchema),
  target: v.optional(v.object({ id, name: v.string() })),
  fight: v.boolean(),
  secret: v.boolean(),
  /** What it cost, in finished words. */
  changes: v.array(v.string()),
  /** The numbers that were rerolled, in finished words. */
  rerolls: v.optional(v.array(v.string())),
  /** It opened a game night, whose entry a reroll replaces too. */
  refilled: v.optional(v.boolean()),
});
export type Contest = v.InferOutput<typeof contestSchema>;

/** An action whose terms the GM has set. Each answer fills in a player's side, and the last one rolls it. */
const callSchema = v.object({ id, action: actionSchema, waiting: v.array(id) });
export type Call = v.InferOutput<typeof callSchema>;

export const WOUND_KINDS = ['damage', 'stun'] as const;
export const CLOSINGS = ['triumph', 'mixed', 'defeat'] as const;
const closing = v.picklist(CLOSINGS);

export const stateSchema = v.object({
  title: nameSchema,
  options: optionsSchema,
  shared: sharedSchema,
  cast: v.array(characterSchema),
  /** `spentUnseen` went on secret moves since the last refill, so the players still count it. */
  gm: v.object({ ...purseSchema.entries, spentUnseen: v.optional(whole(1)) }),
  /** The game night for which luck was last refilled. */
  night: v.number(),
  phase: v.variant('name', [
    v.object({ name: v.literal('playing') }),
    v.object({ name: v.literal('deathRoll'), who: id }),
    v.object({ name: v.literal('closed'), closing }),
    v.object({ name: v.literal('fallen') }),
  ]),
  /** Kept until the next move, for a reroll or a wound. */
  lastAction: v.optional(maybeSecretSchema(contestSchema)),
  /** Kept until the next move, for the watch's face. */
  lastDeathRoll: v.optional(maybeSecretSchema(v.object({ who: id, face: whole(1, 10) }))),
  calls: v.optional(v.array(callSchema), []),
  callsMade: v.optional(id, 0),
  /** What is left of each character's newest wound, for as long as luck can be spent on it. */
  freshWounds: v.optional(
    v.array(v.object({ who: id, kind: v.picklist(WOUND_KINDS), points, fatal: v.boolean() })),
    [],
  ),
  pastAdventures: v.array(v.object({ title: nameSchema, closing })),
  nextId: id,
  /** The latest hidden NPC's, so that none takes over what was set for one who has gone. */
  lastHiddenId: v.optional(id),
});
export type State = v.InferOutput<typeof stateSchema>;
