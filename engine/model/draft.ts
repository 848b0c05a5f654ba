import * as v from 'valibot';
import type { Schema } from '../schemas';
import { audienceSchema } from './audience';

/** A draft's name, and after a slash the id of the person whose it is: `character/12`. */
export const topicSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));

/** A draft that a game shares, so that players see it as it is made. The worker stores these. */
export const draftSchema = v.object({
  topic: topicSchema,
  value: v.unknown(),
  /** It was made while the next move was to be secret, so no player sees it. */
  secret: v.optional(v.literal(true)),
});
export type Draft = v.InferOutput<typeof draftSchema>;

/**
 * The last word on a topic, as a surface stores it. One with no value says that the draft is gone as of that moment,
 * which is how a command spends a draft without touching what has been typed since.
 */
export const privateDraftSchema = v.object({
  topic: topicSchema,
  at: v.optional(v.number(), 0),
  value: v.optional(v.unknown()),
  /** It is on its way to replace or remove the shared draft, and was made under this mask. */
  sharing: v.optional(v.object({ audience: v.optional(audienceSchema) })),
});
export type PrivateDraft = v.InferOutput<typeof privateDraftSchema>;

/** In characters of JSON. Every keystroke rewrites a record, so a longer draft is stored apart, and is never shared. */
export const DRAFT_LIMIT = 64_000;
/** It has room for the longest card, as it was and as it is being made. */
export const LONG_DRAFT_LIMIT = 2_500_000;

/** Past these the oldest go, which are of steps long left behind. */
export const MOST_DRAFTS = 200;
const MOST_GONE = 30;

export const lengthOfDraft = (value: unknown) => JSON.stringify(value)?.length ?? 0;

export const fitsInDraft = (value: unknown) => lengthOfDraft(value) <= DRAFT_LIMIT;

/** The last reading of each value, so that a screen gets the same object until the draft changes. */
const readings = new WeakMap<object, { schema: unknown; reading: unknown }>();

/**
 * A stored value as its schema has it, or nothing if it has another shape. A limit on a text's length only bounds what
 * is shared: whoever typed too much must still see it, to cut it. For the same reason a draft's schema never trims.
 */
export function checkedDraft<Value>(value: unknown, schema: Schema<Value>): Value | undefined {
  if (value === undefined || value === null) return undefined;
  const last = readings.get(value);
  if (last?.schema === schema) return last.reading as Value | undefined;
  const { typed, output, issues = [] } = v.safeParse(schema, value);
  const fits = typed && issues.every(({ type, input }) => type === 'max_length' && typeof input === 'string');
  const reading = fits ? output : undefined;
  if (typeof value === 'object') readings.set(value, { schema, reading });
  return reading;
}

export type ReadDraft = <Value>(topic: string, schema: Schema<Value>) => Value | undefined;

export function readerOf(drafts: readonly Draft[]): ReadDraft {
  return (topic, schema) => checkedDraft(drafts.find((draft) => draft.topic === topic)?.value, schema);
}

export function isGone({ value, sharing }: PrivateDraft): boolean {
  return value === undefined && !sharing;
}

/** Says that these topics hold nothing that was typed up to and including that moment. */
export function spent(topics: readonly string[], asOf: number): PrivateDraft[] {
  return topics.map((topic) => ({ topic, at: asOf + 0.5 }));
}

/** The later word on each topic wins, so the order in which these are heard of does not matter. */
export function mergeDrafts(known: readonly PrivateDraft[], heard: readonly PrivateDraft[]): PrivateDraft[] {
  const latest = new Map(known.map((draft) => [draft.topic, draft]));
  for (const draft of heard) if (draft.at > (latest.get(draft.topic)?.at ?? -1)) latest.set(draft.topic, draft);
  const byAge = [...latest.values()].sort((one, other) => one.at - other.at);
  for (const { topic } of byAge.filter(isGone).slice(0, -MOST_GONE)) latest.delete(topic);
  for (const { topic } of byAge.slice(0, -MOST_DRAFTS)) latest.delete(topic);
  return [...latest.values()];
}

/** Names each surface's choice of audience for its next entry. */
export const MASK = 'mask';

/** The words that go into the journal with the next move. Typed for a secret move, they keep it secret. */
export const NARRATION = 'narration';
export const narrationSchema = v.object({ text: v.string(), audience: v.optional(audienceSchema) });
export type Narration = v.InferOutput<typeof narrationSchema>;

export function topicOf(name: string, person?: string | number): string {
  return person === undefined ? name : `${name}/${person}`;
}

export function partsOfTopic(topic: string): { name: string; person?: string } {
  const [name = '', person] = topic.split(/\/(.*)/s);
  return { name, person };
}

/** Whether a game lets players see the drafts of this topic, at any point of play. */
export function isSharedIn(game: { drafts?: object } | undefined, topic: string): boolean {
  return Object.hasOwn(game?.drafts ?? {}, partsOfTopic(topic).name);
}
