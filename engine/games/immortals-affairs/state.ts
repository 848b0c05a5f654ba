import * as v from 'valibot';
import { nameSchema, whole } from '../../schemas';
import { shortened } from '../../words';
import { movesOf } from '../contract';
import { cutSchema } from '../idea-deck';
import { maybeSecretSchema } from '../maybe-secret';

// biome-ignore format: one line each would fill the page
export const APPROACHES = [
  'Apathetic', 'Assertive', 'Bold', 'Brave', 'Calm', 'Careful', 'Compassionate', 'Creative', 'Curious', 'Cunning',
  'Decisive', 'Determined', 'Dreamer', 'Friendly', 'Grateful', 'Honest', 'Humble', 'Honorable', 'Impulsive',
  'Inventive', 'Patient', 'Proud', 'Reckless', 'Resilient', 'Resourceful', 'Sarcastic', 'Shrewd', 'Stoic',
  'Thoughtful', 'Understanding', 'Vulnerable',
] as const;
export type Approach = (typeof APPROACHES)[number];

export const APPROACH_COUNT = 6;
export const AFFAIR_COUNT = 5;
export const LAST_EVENT = 5;
export const FEWEST_ACTIONS = 3;
export const MOST_ACTIONS = 7;
/** In characters, for an affair and for a World Event. */
export const PROSE_LIMIT = 400;

export const PARTS = ['immortal', 'nature'] as const;
export type PartId = (typeof PARTS)[number];

export const STATUS_WORDS = { open: 'Still to play', settled: 'Settled', bad: 'In a bad state' } as const;
export const STATUSES = ['open', 'settled', 'bad'] as const;
export const UNDERSTANDINGS = ['full', 'partial', 'none'] as const;
export type Understanding = (typeof UNDERSTANDINGS)[number];
export const EVENT_KINDS = [
  'Illness or injury',
  'Betrayal or new foe',
  'Great change',
  'Unsettling discovery',
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];
export const ENDINGS = ['positive', 'mixed', 'negative'] as const;
export type EndingId = (typeof ENDINGS)[number];

export const approachesSchema = v.pipe(
  v.array(v.picklist(APPROACHES, 'That is not one of the Approaches.')),
  v.check((picked) => new Set(picked).size === picked.length, 'Each Approach can be picked only once.'),
);

const prose = (what: string) =>
  v.pipe(v.string(), v.trim(), v.maxLength(PROSE_LIMIT, `${what} can be ${PROSE_LIMIT} characters at most.`));
export const titleSchema = v.pipe(prose('An affair'), v.nonEmpty('An affair cannot be empty.'));
export const eventTextSchema = prose('A World Event');

export const setupSchema = v.object({
  immortal: nameSchema,
  nature: nameSchema,
  approaches: v.pipe(approachesSchema, v.length(APPROACH_COUNT, 'The Immortal needs exactly six Approaches.')),
  affairs: v.pipe(v.array(titleSchema), v.length(AFFAIR_COUNT, 'The Immortal needs exactly five affairs.')),
});
export type Setup = v.InferOutput<typeof setupSchema>;

/** An affair's place in the list. */
export const affairIndex = whole(0, AFFAIR_COUNT - 1, 'The affair');

const understandingSchema = v.optional(v.picklist(UNDERSTANDINGS));

const affairSchema = v.object({
  title: titleSchema,
  status: v.picklist(STATUSES),
  actions: whole(0, MOST_ACTIONS),
  understanding: understandingSchema,
  /** What its dream settled at no cost, so that a correction of the dream can take that back. */
  gift: v.optional(v.object({ affair: affairIndex, was: v.picklist(STATUSES) })),
});
export type Affair = v.InferOutput<typeof affairSchema>;

/** A World Event. With no affair, it upends the world at large. */
export const eventSchema = v.object({
  kind: v.optional(v.picklist(EVENT_KINDS)),
  affair: v.optional(affairIndex),
  text: v.optional(eventTextSchema),
});
const storedEventSchema = v.object({ ...eventSchema.entries, text: v.optional(maybeSecretSchema(eventTextSchema)) });
export type WorldEvent = v.InferOutput<typeof storedEventSchema>;

const stepSchema = v.variant('name', [
  v.object({ name: v.literal('choosing') }),
  v.object({ name: v.literal('affair'), affair: affairIndex }),
  v.object({
    name: v.literal('dream'),
    affair: affairIndex,
    answers: v.optional(v.object({ immortal: understandingSchema, nature: understandingSchema })),
  }),
  /** The Immortal settles an affair for each dream in `from`. A corrected dream can bring this about in mid-affair. */
  v.object({ name: v.literal('gift'), from: v.optional(v.array(affairIndex)), interrupts: v.optional(affairIndex) }),
]);
export type Step = v.InferOutput<typeof stepSchema>;

export const stateSchema = v.object({
  immortal: nameSchema,
  nature: nameSchema,
  approaches: setupSchema.entries.approaches,
  affairs: v.pipe(v.array(affairSchema), v.length(AFFAIR_COUNT)),
  events: v.pipe(v.array(storedEventSchema), v.maxLength(LAST_EVENT)),
  /** The next action succeeds without a roll. */
  blessed: v.boolean(),
  difficult: v.boolean(),
  /** The affair whose dream was the latest. */
  lastDream: v.optional(affairIndex),
  cut: cutSchema,
  phase: v.variant('name', [
    ...stepSchema.options,
    v.object({ name: v.literal('event'), step: stepSchema }),
    /** Keeps the step that it cut short, for a correction that lifts the ending. */
    v.object({ name: v.literal('ended'), ending: v.picklist(ENDINGS), step: stepSchema }),
  ]),
});
export type State = v.InferOutput<typeof stateSchema>;

export const move = movesOf<State>();

export function stepOf({ phase }: State): Step {
  return 'step' in phase ? phase.step : phase;
}

export function setStep(state: State, step: Step): void {
  if ('step' in state.phase) state.phase.step = step;
  else state.phase = step;
}

export const theImmortal = () => ['immortal'];

/** An affair where a line is all the room there is. */
export const inBrief = ({ title }: Pick<Affair, 'title'>) => shortened(title, 80);

export const isOpen = ({ status }: Affair) => status === 'open';
export const isUnsettled = ({ status }: Affair) => status !== 'settled';

/** Ruling: from the third action on it may be the last, and the seventh always is. */
export function lastAttempt({ actions }: Affair): 'too-soon' | 'may' | 'must' {
  if (actions + 1 >= MOST_ACTIONS) return 'must';
  return actions + 1 >= FEWEST_ACTIONS ? 'may' : 'too-soon';
}
