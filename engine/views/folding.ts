import type { Audience } from '../model/audience';
import { type Entry, isAnnotated, stands } from '../model/entry';
import { eventOf } from '../model/event';

/** A step between a fight's first entry and its last, which nobody has picked out. */
export function isBlow(entry: Entry, reader: Audience = 'gm'): boolean {
  const fight = eventOf(entry, 'fight');
  if (!fight || isAnnotated(entry, reader)) return false;
  return fight.part === 'turn' || fight.part === 'change' || (fight.part === 'end' && !stands(entry));
}

/** A filter for entries that come newest first. Of each fight it keeps the summary, or the start while there is none. */
export function foldingFights(reader: Audience = 'gm'): (entry: Entry) => boolean {
  const ended = new Set<number>();
  return (entry) => {
    const fight = eventOf(entry, 'fight');
    if (!fight) return true;
    if (isBlow(entry, reader)) return false;
    if (fight.part === 'end') ended.add(fight.began);
    return fight.part !== 'start' || !ended.has(fight.began) || isAnnotated(entry, reader);
  };
}
