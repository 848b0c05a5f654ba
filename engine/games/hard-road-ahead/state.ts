import * as v from 'valibot';
import { nameSchema, textSchema, whole } from '../../schemas';
import { changed } from '../../words';
import { movesOf } from '../contract';
import { cutSchema } from '../idea-deck';
import { maybeSecretSchema } from '../maybe-secret';

export const OWN_TRACKS = ['Hunger', 'Exposure', 'Exhaustion'] as const;
export const LOVED_TRACKS = ['Sickness', 'Starvation', 'Deprivation'] as const;
export const ITEMS = ['Medicine', 'Food', 'Clothes'] as const;
export type OwnTrack = (typeof OWN_TRACKS)[number];
export type LovedTrack = (typeof LOVED_TRACKS)[number];
export type Track = OwnTrack | LovedTrack;
export type Item = (typeof ITEMS)[number];

export const EASES: Record<Item, LovedTrack> = { Medicine: 'Sickness', Food: 'Starvation', Clothes: 'Deprivation' };

export const COLLAPSE_AT = 5;
export const DEATH_AT = 3;
export const MOST_ROLLS = 3;
export const PROGRESS_TO_PASS = 2;
export const PASSES_TO_GO_HOME = 5;

/** In characters. */
export const SCENE_LIMIT = 400;

export const PARTS = ['young', 'world'] as const;
export type PartId = (typeof PARTS)[number];

export const QUEST_KINDS = ['A social trap', 'A task', 'An inner struggle'] as const;
export const ENDINGS = ['well', 'uncertain', 'collapse', 'too-late', 'both-lost'] as const;
export type EndingId = (typeof ENDINGS)[number];

export const ownTrack = v.picklist(OWN_TRACKS, 'Choose Hunger, Exposure or Exhaustion.');
export const lovedTrack = v.picklist(LOVED_TRACKS, 'Choose Sickness, Starvation or Deprivation.');

export const setupSchema = v.object({
  young: nameSchema,
  world: nameSchema,
  loved: nameSchema,
  why: textSchema,
  setting: textSchema,
  needs: v.object({ Medicine: textSchema, Food: textSchema, Clothes: textSchema }),
});
export type Setup = v.InferOutput<typeof setupSchema>;

const sceneText = v.pipe(
  v.string(),
  v.trim(),
  v.maxLength(SCENE_LIMIT, `A scene can be ${SCENE_LIMIT} characters at most.`),
);
/** `timer` is what runs out with the three rolls. */
export const sceneSchema = v.object({ text: sceneText, timer: sceneText });
export type Scene = v.InferOutput<typeof sceneSchema>;

const questSchema = v.object({
  kind: v.picklist(QUEST_KINDS),
  /** Each roll's highest die, or 0 for a roll that a correction added. */
  rolls: v.pipe(v.array(maybeSecretSchema(whole(0, 6))), v.maxLength(MOST_ROLLS)),
  progress: whole(0, PROGRESS_TO_PASS),
  thoughtOfThem: v.boolean(),
  /** On which roll, from 1. */
  thoughtOn: v.optional(whole(1, MOST_ROLLS)),
  /** It was given up or overruled, so its rolls no longer say how it stands. */
  decided: v.optional(v.boolean()),
  scene: v.optional(maybeSecretSchema(sceneSchema)),
});
export type Quest = v.InferOutput<typeof questSchema>;

const stepSchema = v.variant('name', [
  v.object({ name: v.literal('road'), pressingOn: v.optional(v.boolean()) }),
  v.object({ name: v.literal('quest'), quest: questSchema }),
  /** The World picks a roll's cost. `thoughtOf` is the track that was thought of in vain. */
  v.object({ name: v.literal('cost'), quest: questSchema, thoughtOf: v.optional(lovedTrack) }),
  v.object({ name: v.literal('reward'), quest: questSchema }),
  v.object({ name: v.literal('price'), quest: questSchema }),
  v.object({ name: v.literal('reflection'), spoken: v.optional(v.picklist(PARTS)) }),
  v.object({ name: v.literal('home'), epilogue: v.optional(maybeSecretSchema(textSchema)) }),
]);
export type Step = v.InferOutput<typeof stepSchema>;

const own = whole(0, COLLAPSE_AT);
const loved = whole(0, DEATH_AT);
const count = whole(0);

export const stateSchema = v.object({
  ...setupSchema.entries,
  tracks: v.object({
    Hunger: own,
    Exposure: own,
    Exhaustion: own,
    Sickness: loved,
    Starvation: loved,
    Deprivation: loved,
  }),
  items: v.object({ Medicine: count, Food: count, Clothes: count }),
  passed: count,
  /** The quests behind them, for the story at the end. */
  chronicle: v.array(
    v.object({
      kind: v.picklist(QUEST_KINDS),
      passed: v.boolean(),
      thought: v.optional(maybeSecretSchema(v.string())),
    }),
  ),
  cut: cutSchema,
  phase: v.variant('name', [
    ...stepSchema.options,
    /** Keeps the step that it cut short, for a correction that lifts the ending. */
    v.object({ name: v.literal('ended'), ending: v.picklist(ENDINGS), step: stepSchema }),
  ]),
});
export type State = v.InferOutput<typeof stateSchema>;

export const move = movesOf<State>();

export const theYoung = () => ['young'];
export const theWorld = () => ['world'];

/** What of the players' view a move is made against. */
export interface BasisView {
  /** Tells this step from every other. Relief and a scene leave it as it is. */
  step: string;
  tracks: State['tracks'];
  quest?: Pick<Quest, 'scene'>;
}

/** A step, and the levels of the tracks that a move names in it. */
export function stepWith({ step, tracks }: BasisView, ...named: (Track | undefined)[]) {
  return [step, ...named.map((track) => track && tracks[track])];
}

/** Ruling: a 6 or a second 4–5 passes a quest, and three rolls without that fail it. */
export function verdictOf({ progress, rolls }: Quest): 'reward' | 'price' | 'quest' {
  if (progress >= PROGRESS_TO_PASS) return 'reward';
  return rolls.length >= MOST_ROLLS ? 'price' : 'quest';
}

export const IN_A_QUEST = ['quest', 'cost', 'reward', 'price'] as const;

export function stepOf({ phase }: State): Step {
  return phase.name === 'ended' ? phase.step : phase;
}

/** Moves a track, never below 0, and says so. */
export function shift({ tracks }: State, track: Track, by: number): string {
  const before = tracks[track];
  tracks[track] = Math.max(0, before + by);
  return changed(track, before, tracks[track]);
}

export function relievable({ tracks }: State): OwnTrack[] {
  return OWN_TRACKS.filter((track) => tracks[track] > 0);
}
