import * as v from 'valibot';
import type { Audience } from './audience';

/** A draft's name, and after a slash the id of the person whose it is: `character/12`. */
export const topicSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));

export const draftSchema = v.object({
  topic: topicSchema,
  value: v.unknown(),
  /** It was made while the next move was to be secret, so no player sees it. */
  secret: v.optional(v.literal(true)),
});
export type Draft = v.InferOutput<typeof draftSchema>;

/** In characters of JSON. Every keystroke rewrites the record, so a longer draft stays with its surface. */
export const DRAFT_LIMIT = 64_000;

/** Holds true while the next entry goes to the other audience than its kind usually has. */
export const FLIP = 'flip';

/** The line that goes into the journal with the next move. */
export const NARRATION = 'narration';

/** Holds true while the narration is one that was typed for a secret move. */
export const NARRATION_MASK = 'narration mask';

export function isFlipped(drafts: readonly Draft[]): boolean {
  return drafts.some(({ topic, value }) => topic === FLIP && value === true);
}

export function flippedIf(flip: boolean, usual: Audience): Audience {
  if (!flip) return usual;
  return usual === 'gm' ? 'everyone' : 'gm';
}

export function topicOf(name: string, person?: string | number): string {
  return person === undefined ? name : `${name}/${person}`;
}

export function partsOfTopic(topic: string): { name: string; person?: string } {
  const [name = '', person] = topic.split(/\/(.*)/s);
  return { name, person };
}
