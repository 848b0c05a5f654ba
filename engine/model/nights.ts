import { isPublic } from './audience';
import type { Head } from './campaign';
import type { Entry } from './entry';

/** Longer than any dinner break, and shorter than the time between two sittings. */
export const NIGHT_GAP = 6 * 60 * 60 * 1000;

/** The game night that an entry written now would belong to. */
export function nightAt({ night, lastAt }: Head['journal'], now: number): number {
  // Either way round, since the last entry may have been written under a clock that was ahead.
  return night === 0 || Math.abs(now - lastAt) > NIGHT_GAP ? night + 1 : night;
}

/** What a GM does before the players come: cards, trackers, people, and notes and ideas that they do not see. */
export function isPreparation(entry: Entry): boolean {
  const { kind, event } = entry;
  return event?.type === 'upkeep' || (!isPublic(entry) && ['note', 'table', 'oracle'].includes(kind));
}

/** From the end of one game night until play begins on the next. */
export function isBetweenNights(journal: Head['journal'], now: number): boolean {
  return journal.preparing === true || (journal.count > 0 && nightAt(journal, now) > journal.night);
}
