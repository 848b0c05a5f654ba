import * as v from 'valibot';
import { NAME_LIMIT } from '../schemas';
import type { Audience } from './audience';
import { audienceSchema } from './audience';
import type { Scene } from './entry';
import { fightSchema } from './fight';
import { GENRES } from './genre';
import { heldRollSchema } from './held-roll';
import { lineageSchema } from './lineage';
import { personSchema } from './people';
import type { Pin } from './pin';
import { COMMON_DICE, pinSchema, YES_OR_NO } from './pin';
import { rollCallSchema } from './roll-call';
import { stepsSchema } from './steps';
import { trackerSchema } from './tracker';
import { whisperedSchema } from './whisper';

const storedGameSchema = v.object({
  /** An undo step of format 1 names none, and is of its campaign's game. */
  id: v.optional(v.string()),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** Migrated and checked by whoever has loaded that game. */
  state: v.unknown(),
});
export type StoredGame = v.InferOutput<typeof storedGameSchema>;

/** In characters of JSON. Every step copies the board, so prose belongs in the journal or in records of its own. */
export const BOARD_BUDGET = 128_000;

/** All that undo restores. */
export const boardSchema = v.object({
  /** Absent while a game is being set up. */
  game: v.optional(storedGameSchema),
  /** The entries of the latest game move, which an amending move replaces. */
  lastMove: v.array(v.number()),
  trackers: v.array(trackerSchema),
  /** The scene that the players know of, and a secret one that has followed it. */
  scene: v.optional(v.string()),
  secretScene: v.optional(v.string()),
  fight: v.optional(fightSchema),
  people: v.optional(v.array(personSchema), () => []),
  /** The latest conditions that its fights have used in the open, and that no rules know. */
  conditions: v.optional(v.array(v.string())),
  ruleset: v.optional(v.object({ name: v.string(), stamp: v.string() })),
  /** For the latest checks, the changes that they offered and that have been made. */
  taken: v.optional(
    v.array(v.object({ entry: v.number(), offers: v.array(v.object({ key: v.string(), label: v.string() })) })),
  ),
  /** The open calls for a roll and the latest closed ones, which can still be corrected. Oldest first. */
  rollCalls: v.optional(v.array(rollCallSchema)),
  /** By table, the places of the rows drawn without repeats. */
  drawn: v.optional(v.record(v.string(), v.object({ edition: v.number(), rows: v.array(v.number()) }))),
});
export type Board = v.InferOutput<typeof boardSchema>;

export const sceneNameSchema = v.pipe(
  v.string(),
  v.transform((name) => name.replace(/\s+/g, ' ').trim()),
  v.maxLength(NAME_LIMIT, `A scene’s name can be ${NAME_LIMIT} characters at most.`),
);

/** The scene as the GM has it. */
export function sceneOf({ scene, secretScene }: Board): Scene | undefined {
  if (secretScene) return { name: secretScene, audience: 'gm' };
  return scene ? { name: scene, audience: 'everyone' } : undefined;
}

export const audiencesSchema = v.object({
  move: audienceSchema,
  dice: audienceSchema,
  question: audienceSchema,
  oracle: audienceSchema,
  table: audienceSchema,
  note: audienceSchema,
});
export type Audiences = v.InferOutput<typeof audiencesSchema>;

/** The last command of one surface or seat, with its reply. */
const receiptSchema = v.object({
  sender: v.string(),
  number: v.number(),
  entries: v.array(v.number()),
  refusal: v.optional(v.object({ code: v.string(), message: v.string() })),
});
export type Receipt = v.InferOutput<typeof receiptSchema>;

export const displaySchema = v.object({
  /** Each step of a game says how it is played. A table that knows the game folds that away. */
  guidance: v.boolean(),
  /** The players' screens show how to play. */
  rules: v.boolean(),
});
export type Display = v.InferOutput<typeof displaySchema>;
const FIRST_DISPLAY: Display = { guidance: true, rules: false };

export const headSchema = v.object({
  id: v.string(),
  name: v.string(),
  gameId: v.optional(v.string()),
  /** Rises with every step, undo and redo. It is outside the board, so that undo cannot bring an old one back. */
  revision: v.number(),
  /** Absent until its first change. The runner keeps it. */
  lineage: v.optional(lineageSchema),
  board: boardSchema,
  journal: v.object({
    count: v.number(),
    night: v.number(),
    lastAt: v.number(),
    /** An earlier night is over, and all that this one holds so far is preparation. */
    preparing: v.optional(v.literal(true)),
  }),
  /** How often entries' marks have changed, and the numbers of the latest, so that a reader need look at no others. */
  marked: v.optional(v.object({ count: v.number(), latest: v.array(v.number()) })),
  steps: stepsSchema,
  /** The entry that was revealed last, and the number of the first entry written after that. */
  lastReveal: v.optional(v.object({ entry: v.number(), before: v.number() })),
  /** The latest reveals that were given a grace, oldest first. */
  graces: v.optional(v.array(v.object({ entry: v.number(), at: v.number() }))),
  whispered: v.optional(whisperedSchema),
  /** The entries that seats have sent to the host alone, and that the host has yet to read, oldest first. */
  unread: v.optional(v.array(v.number())),
  audiences: audiencesSchema,
  /** The ids of the people who always roll their own dice. */
  ownDice: v.array(v.string()),
  /** The part that the host plays, in a game with no GM. */
  hostPerson: v.optional(v.string()),
  display: v.optional(displaySchema, () => ({ ...FIRST_DISPLAY })),
  /** The packs of tables that are switched on. */
  packs: v.optional(v.array(v.string())),
  /** Which tables it improvises from. Absent, it is the first. */
  genre: v.optional(v.picklist(GENRES)),
  /** Absent until it pins or unpins something: see `pinsOf`. */
  pins: v.optional(v.array(pinSchema)),
  /** The pins that suit what it is playing. A campaign from an earlier release has none, and keeps those that it showed. */
  startingPins: v.optional(v.array(pinSchema)),
  /** So that a retry applies once. The latest sender is last. */
  receipts: v.optional(v.array(receiptSchema), () => []),
  held: v.optional(v.array(heldRollSchema), () => []),
});
export type Head = v.InferOutput<typeof headSchema>;

export function newHead(
  { id, name, gameId }: Pick<Head, 'id' | 'name' | 'gameId'>,
  game?: { hasGm: boolean; pins?: readonly Pin[] },
): Head {
  const { hasGm, pins = [] } = game ?? { hasGm: true, pins: COMMON_DICE };
  // Questions, oracles, tables and notes are how a GM thinks, so they start as the GM's.
  const thinking: Audience = hasGm ? 'gm' : 'everyone';
  return {
    id,
    name,
    gameId,
    revision: 0,
    board: { lastMove: [], trackers: [], people: [] },
    journal: { count: 0, night: 0, lastAt: 0 },
    steps: { oldest: 0, next: 0, end: 0 },
    audiences: {
      move: 'everyone',
      dice: 'everyone',
      question: thinking,
      oracle: thinking,
      table: thinking,
      note: thinking,
    },
    ownDice: [],
    display: { ...FIRST_DISPLAY },
    startingPins: structuredClone([YES_OR_NO, ...pins]),
    receipts: [],
    held: [],
  };
}
