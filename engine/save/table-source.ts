import * as v from 'valibot';
import { campaignPrefix } from './head';
import type { Slot } from './record';

/** Pasted text, or a file. One that was not opened has no text. */
const sourceSchema = v.object({
  name: v.optional(v.string()),
  text: v.optional(v.string()),
  problem: v.optional(v.string()),
});
export type Source = v.InferOutput<typeof sourceSchema>;

export const longSourceSchema = v.object({ token: v.string(), sources: v.array(sourceSchema) });

/** What an unfinished import reads, when that is too long for its draft, which holds the `token` in its place. */
export function longSourceSlot(campaign: string): Slot<v.InferOutput<typeof longSourceSchema>> {
  const key = `${campaignPrefix(campaign)}table-source`;
  return { key, kind: 'table-source', what: 'What you were importing', schema: longSourceSchema };
}
