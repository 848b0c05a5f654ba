import * as v from 'valibot';
import { audienceSchema } from '../model/audience';
import { boardSchema } from '../model/campaign';
import { cardChangesSchema } from '../model/card';
import { campaignPrefix } from './head';
import type { Slot } from './record';

export const UNDO_DEPTH = 100;

export const snapshotSchema = v.object({
  label: v.string(),
  audience: audienceSchema,
  entries: v.array(v.number()),
  replaced: v.array(v.number()),
  /** The board on the far side of the step: before it while it stands, and after it once it is undone. */
  board: boardSchema,
  /** The cards that the step changed, on that same side. */
  cards: v.optional(cardChangesSchema),
});
export type Snapshot = v.InferOutput<typeof snapshotSchema>;

export function snapshotSlot(campaign: string, step: number): Slot<Snapshot> {
  const key = `${campaignPrefix(campaign)}step:${step % UNDO_DEPTH}`;
  return { key, kind: 'step', what: 'That undo step', schema: snapshotSchema };
}
