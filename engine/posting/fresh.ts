import * as v from 'valibot';
import { isPublic } from '../model/audience';
import { type Entry, stands } from '../model/entry';
import { playersViewOf } from '../model/entry-view';
import { campaignPrefix } from '../save/head';
import type { Slot } from '../save/record';
import { plainLine } from './formats/plain';

/** How much of the journal the GM has already copied for the players with "copy what is new". */
export const copiedSchema = v.object({
  next: v.number(),
  /** Entries before `next` that were the GM's alone then, and are new to the table once they are revealed. */
  hidden: v.array(v.number()),
});
export type Copied = v.InferOutput<typeof copiedSchema>;

export function copiedSlot(campaign: string): Slot<Copied> {
  return {
    key: `${campaignPrefix(campaign)}copied`,
    kind: 'copied',
    what: 'The record of your last copy',
    schema: copiedSchema,
    initial: () => ({ next: 0, hidden: [] }),
  };
}

/** What the players have not been given of the latest game night, and the record to keep once it is copied. */
export function sinceLastCopy(latest: readonly Entry[], { next, hidden }: Copied): { lines: string[]; copied: Copied } {
  const last = latest.at(-1);
  const tonight = latest.filter(({ night }) => night === last?.night);
  const unseen = tonight.filter(({ number }) => number >= next || hidden.includes(number));
  const lines = unseen.flatMap((entry) => {
    const told = stands(entry) && !entry.provisional && playersViewOf(entry);
    return told ? [plainLine(told)] : [];
  });
  const stillHidden = unseen.filter((entry) => !isPublic(entry)).map(({ number }) => number);
  return { lines, copied: { next: last ? last.number + 1 : next, hidden: stillHidden } };
}
