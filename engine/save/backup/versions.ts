import * as v from 'valibot';
import type { Slot } from '../record';
import type { Reader } from '../transaction';

/** By a table's, creature's, oracle's or roll's `belongingKey`: the fingerprints that it has had, ending with the one it arrived with. */
export type Versions = Record<string, string[]>;

export const versionsSlot: Slot<Versions> = {
  key: 'versions',
  kind: 'versions',
  what: 'The record of what you have imported',
  schema: v.record(v.string(), v.array(v.string())),
  initial: () => ({}),
};

export type BelongingKind = 'table' | 'oracle' | 'savedRoll' | 'creature';

export function belongingKey(kind: BelongingKind, id: string): string {
  return `${kind} ${id}`;
}

/** They only choose a default, so damaged ones read as none. */
export async function readVersions(reader: Reader): Promise<Versions> {
  const record = await reader.attempt(versionsSlot);
  return record.ok ? record.value : {};
}

interface Copy {
  now: string;
  earlier: readonly string[];
}

/** Which of two copies that differ was changed, as far as their versions tell. */
export function newerOf(mine: Copy, theirs: Copy): 'mine' | 'theirs' | 'unknown' {
  // A copy that was edited back to one of its own earlier versions has been changed.
  const isBehind = ({ now, earlier }: Copy, other: Copy) =>
    earlier.includes(now) ? earlier.at(-1) === now : other.earlier.includes(now);
  if (isBehind(mine, theirs) === isBehind(theirs, mine)) return 'unknown';
  return isBehind(mine, theirs) ? 'theirs' : 'mine';
}
