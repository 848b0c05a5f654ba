import * as v from 'valibot';
import { audienceSchema } from './audience';

const stepNameSchema = v.object({ label: v.string(), audience: audienceSchema });
export type StepName = v.InferOutput<typeof stepNameSchema>;

/** Steps from `oldest` up to `next` can be undone, and from `next` up to `end` redone. */
export const stepsSchema = v.object({
  oldest: v.number(),
  next: v.number(),
  end: v.number(),
  /** In bytes, for each step from `oldest` up to `end`. */
  sizes: v.optional(v.array(v.number())),
  /** `landed` is when a player's answer to a call for a roll made it. */
  undo: v.optional(v.object({ ...stepNameSchema.entries, landed: v.optional(v.number()) })),
  redo: v.optional(stepNameSchema),
});
