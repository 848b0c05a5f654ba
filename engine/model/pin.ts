import * as v from 'valibot';
import { askSchema } from './ask';
import { audienceSchema } from './audience';

export const MOST_PINS = 60;

export const pinSchema = v.object({
  label: v.string(),
  ask: askSchema,
  /** The one that it had when it was pinned. Without one, it has the usual audience of what it rolls. */
  audience: v.optional(audienceSchema),
});
export type Pin = v.InferOutput<typeof pinSchema>;
