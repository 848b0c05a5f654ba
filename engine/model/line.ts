import * as v from 'valibot';
import { groupedBy, present } from '../values';
import { likelihoodSchema } from './ask';
import { audienceSchema } from './audience';

/** What is typed in the prompt. It keeps its audience whatever becomes of the mask, and when it is recalled. */
export const lineSchema = v.object({
  text: v.string(),
  likelihood: v.optional(likelihoodSchema),
  audience: v.optional(audienceSchema),
});
export type Line = v.InferOutput<typeof lineSchema>;

export const pastLineSchema = v.object({ ...lineSchema.entries, at: v.number() });
export type PastLine = v.InferOutput<typeof pastLineSchema>;

export const REMEMBERED = 50;

/** Newest first, each text once, and no more than are remembered. */
export function latestLines(lines: readonly PastLine[]): PastLine[] {
  const byText = groupedBy(
    lines.toSorted((one, other) => other.at - one.at),
    ({ text }) => text.trim(),
  );
  return [...byText.values()].slice(0, REMEMBERED).map(([newest]) => present(newest));
}
