import type { Seat } from '../model/actor';
import { isPublic, maySee } from '../model/audience';
import type { Head } from '../model/campaign';
import { type Entry, stands } from '../model/entry';
import { type EntryView, openViewOf } from '../model/entry-view';
import { withDicePacked } from '../model/packed-dice';
import { confidenceOf, isWhisperedNote, LATEST_WHISPERS } from '../model/whisper';
import { readLegibleEntries } from '../save/journal';
import type { Reader } from '../save/transaction';
import { oncePer } from '../values';

/** What lies between one seat and the host. */
export interface OwnWhispers {
  /** Newest first. */
  latest: EntryView[];
  /** If there may be earlier ones, the time from which these are all. The pages of the journal have the rest. */
  since?: number;
}

/** One that has been revealed is among the public results instead. */
export function isWhisperOf(seat: Seat, entry: Entry): boolean {
  return confidenceOf(entry) !== undefined && maySee(seat, entry) && !isPublic(entry) && stands(entry);
}

/** The public results with a seat's own whispers among them, newest first. */
export function seenAt(seat: Seat, results: readonly Entry[], whispered: readonly Entry[]): readonly Entry[] {
  const own = whispered.filter((entry) => isWhisperOf(seat, entry));
  return own.length === 0 ? results : [...results, ...own].sort((one, other) => other.number - one.number);
}

/** It names no other reader. Nor has it a caption, which on a secret entry is the GM's own. */
export const viewOfWhisper = oncePer((entry: Entry): EntryView => {
  const view = withDicePacked(openViewOf({ ...entry, marks: { text: entry.marks.text } }));
  const title = isWhisperedNote(entry) && !entry.fromSeat ? 'Whisper to you' : view.title;
  return { ...view, title, whisper: entry.fromSeat ? 'sent' : 'received' };
});

/** `whispered` are the entries that the head lists for any seat, newest first. */
export function projectWhispers(head: Head, whispered: readonly Entry[], seat: Seat): OwnWhispers | undefined {
  const numbers = head.whispered?.find((each) => each.seat === seat.id)?.entries;
  if (!numbers) return undefined;
  const own = whispered.filter(({ number }) => numbers.includes(number));
  return {
    latest: own.filter((entry) => isWhisperOf(seat, entry)).map(viewOfWhisper),
    since: numbers.length < LATEST_WHISPERS ? undefined : own.at(-1)?.at,
  };
}

const MOST_IN_PAGE = 200;

/** Those of a seat's whispers whose entries are numbered from `first` up to `end`, newest first. */
export async function whispersBetween(reader: Reader, head: Head, seat: Seat, first: number, end: number) {
  if (!head.whispered?.some((each) => each.seat === seat.id)) return [];
  const own = (await readLegibleEntries(reader, head, first, end)).filter((entry) => isWhisperOf(seat, entry));
  return own.slice(-MOST_IN_PAGE).reverse().map(viewOfWhisper);
}
