import * as v from 'valibot';
import { nameSchema, whole } from '../../schemas';
import { movesOf } from '../contract';
import { maybeSecretSchema, plainValue } from '../maybe-secret';
import { briefSchema, recruitSchema, STATS } from './setup';

export const MAX_CHAOS = 10;

export const LEGACIES = ['Friend', 'Helper', 'Ally', 'Enemy', 'Bad press', 'Side effect', 'Returning anomaly'] as const;
export type LegacyKind = (typeof LEGACIES)[number];

export const QUALITIES = ['working', 'flawed', 'dependable'] as const;
export const HANDLINGS = ['well', 'so-so', 'badly'] as const;

const id = v.number();
/** Named by a secret move, and not yet used in the open. */
const secret = v.optional(v.boolean());
const chaos = whole(0, MAX_CHAOS);

const agentSchema = v.object({
  ...recruitSchema.entries,
  id,
  present: v.boolean(),
  /** How many actions they have rolled in the open, which tells their next one from a double press. */
  actions: v.optional(v.number()),
  /** The stat that they last rolled in the open. */
  lastStat: v.optional(v.picklist(STATS)),
});
export type Agent = v.InferOutput<typeof agentSchema>;

const containmentRecord = { contained: v.boolean(), peak: chaos, finalChaos: chaos };

/** The three phases of a mission, in which agents act. */
const sceneSchema = v.variant('name', [
  v.object({ name: v.literal('investigation'), chaos }),
  v.object({
    name: v.literal('containment'),
    chaos,
    /** The highest Chaos that has since been calmed. */
    earlierPeak: chaos,
    /** The agents who have yet to spend Investigation's reward. */
    rewarded: v.array(id),
    lastActionTaken: v.array(id),
  }),
  v.object({ name: v.literal('aftermath'), ...containmentRecord, friendNamed: v.boolean() }),
]);
export type Scene = v.InferOutput<typeof sceneSchema>;

export const actionSchema = v.object({
  agent: id,
  using: v.variant('kind', [
    v.object({ kind: v.literal('stat'), stat: v.picklist(STATS) }),
    v.object({ kind: v.literal('invention'), name: nameSchema }),
    v.object({ kind: v.literal('gadget'), gadget: id }),
  ]),
  forGoal: v.boolean(),
});
export type Action = v.InferOutput<typeof actionSchema>;

const resultSchema = v.object({ ...containmentRecord, handled: v.picklist(HANDLINGS), friendNamed: v.boolean() });

const lastActionSchema = v.object({
  action: actionSchema,
  faces: v.array(whole(1, 6)),
  before: sceneSchema,
  invented: v.optional(id),
  /** What the GM has corrected Chaos by since. */
  correction: v.optional(v.number()),
});
export type LastAction = v.InferOutput<typeof lastActionSchema>;

/** What an action came to. */
const answerSchema = v.object({
  agent: id,
  using: v.picklist(['stat', 'invention', 'gadget']),
  outcome: v.string(),
  tone: v.picklist(['good', 'mixed', 'bad']),
  weirdness: v.optional(v.string()),
});

const shapeSchema = v.object({
  agents: v.array(agentSchema),
  mission: v.object({
    ...briefSchema.entries,
    clues: v.optional(v.picklist(['found', 'missed', 'meltdown'])),
    /** How the players learnt the cause. Until they have, it is the GM's secret. */
    known: v.optional(v.picklist(['told', 'meltdown'])),
    calms: v.optional(v.number()),
    /** The showdown's rolls. */
    lastRolls: v.optional(v.array(maybeSecretSchema(answerSchema))),
  }),
  phase: v.variant('name', [
    ...sceneSchema.options,
    /** An action for a goal has been rolled. The scene waits here for "Keep" or "Rearrange". */
    v.object({ name: v.literal('goal'), scene: sceneSchema }),
    v.object({ name: v.literal('debrief'), ...resultSchema.entries }),
  ]),
  gadgets: v.array(v.object({ id, name: nameSchema, quality: v.picklist(QUALITIES), secret })),
  legacies: v.array(v.object({ id, kind: v.picklist(LEGACIES), name: nameSchema, secret })),
  pastMissions: v.array(v.object({ title: nameSchema, contained: v.boolean() })),
  /** Kept for as long as its dice can be rearranged. */
  lastAction: v.optional(maybeSecretSchema(lastActionSchema)),
  /** Kept for as long as it is what the table is telling. */
  answer: v.optional(maybeSecretSchema(answerSchema)),
  failedInvention: v.optional(maybeSecretSchema(nameSchema)),
  nextId: id,
});
export type State = v.InferOutput<typeof shapeSchema>;

export const stateSchema = v.pipe(shapeSchema, v.check(idsAgree));

function idsAgree(state: State): boolean {
  const ids = idsOf(state);
  if (new Set(ids).size < ids.length) return false;
  const action = lastActionOf(state)?.action;
  if (!action) return state.phase.name !== 'goal';
  const { agent, using } = action;
  const hasGadget = using.kind !== 'gadget' || state.gadgets.some(({ id }) => id === using.gadget);
  return hasGadget && state.agents.some(({ id }) => id === agent);
}

export function idsOf({ agents, gadgets, legacies }: State): number[] {
  return [...agents, ...gadgets, ...legacies].map(({ id }) => id);
}

/** An agent can bring an id of their own, which the count steps over. */
export function newId(state: State): number {
  while (idsOf(state).includes(state.nextId)) state.nextId++;
  return state.nextId++;
}

export function secretIf(secret: boolean | undefined): { secret?: true } {
  return secret ? { secret } : {};
}

export function lastActionOf({ lastAction }: State): LastAction | undefined {
  return lastAction && plainValue(lastAction);
}

export const move = movesOf<State>();
