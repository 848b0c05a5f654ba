import * as v from 'valibot';
import { audienceSchema } from '../model/audience';
import { type Patch, patched, patchSchema } from '../patch';
import type { Result } from '../result';
import { ok } from '../result';
import type { Schema } from '../schemas';
import { campaignPrefix } from './head';
import { damaged, type Slot } from './record';

export const UNDO_DEPTH = 100;

const WHAT = { what: 'That undo step' };

/** Its patches lead across it: back while it stands, and forward once it is undone. */
export const undoStepSchema = v.object({
  label: v.string(),
  audience: audienceSchema,
  entries: v.array(v.number()),
  replaced: v.array(v.number()),
  board: v.optional(patchSchema),
  /** By the name of their kind, and then by id. A record that is not there is null. */
  records: v.optional(v.record(v.string(), v.record(v.string(), patchSchema))),
});
export type UndoStep = v.InferOutput<typeof undoStepSchema>;

export function stepSlot(campaign: string, position: number): Slot<UndoStep> {
  const key = `${campaignPrefix(campaign)}step:${position % UNDO_DEPTH}`;
  return { key, kind: 'step', ...WHAT, schema: undoStepSchema };
}

/** A value on the far side of a step. A step's own schema cannot tell whether its patch makes sense, so this does. */
export function across<Value>(schema: Schema<Value>, value: unknown, patch: Patch | undefined): Result<Value> {
  try {
    return ok(v.parse(schema, patched(value, patch), { abortEarly: true }));
  } catch {
    return damaged(WHAT);
  }
}
