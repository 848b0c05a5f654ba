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

export const importedSchema = v.picklist(['table', 'creature']);
export type ImportOf = v.InferOutput<typeof importedSchema>;

/** What an unfinished import reads, when that is too long for its draft, which holds the `token` in its place. */
export function longSourceSlot(campaign: string, of: ImportOf): Slot<v.InferOutput<typeof longSourceSchema>> {
  const key = `${campaignPrefix(campaign)}${of}-source`;
  return { key, kind: 'table-source', what: 'What you were importing', schema: longSourceSchema };
}
