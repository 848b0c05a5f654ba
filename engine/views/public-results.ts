import { isPublic } from '../model/audience';
import type { Head } from '../model/campaign';
import { type Entry, stands } from '../model/entry';
import type { EntryView } from '../model/entry-view';
import { playersViewOf } from '../model/entry-view';
import { eventOf } from '../model/event';
import { inGrace } from '../model/grace';
import { PAGE_SIZE, readLegibleEntries } from '../save/journal';
import type { Reader } from '../save/transaction';

const FIRST_LOOK = 16;

/** The screen itself shows whose turn it is and which cards are out, and a card that is put away must leave it. */
function isOnStage(entry: Entry): boolean {
  return eventOf(entry, 'fight')?.part === 'turn' || entry.event?.type === 'show';
}

/**
 * The newest results that players may see, newest first. It reads back as far as it must, since a list that
 * shrank as secrets were written would count them.
 */
export async function readPublicResults(reader: Reader, head: Head, most: number, now: number): Promise<EntryView[]> {
  const shown = (entry: Entry) => isPublic(entry) && stands(entry) && !isOnStage(entry);
  const isWaiting = (number: number) => inGrace(head, now).some(({ entry }) => entry === number);
  const read = async (from: number, to: number) =>
    (await readLegibleEntries(reader, head, from, to))
      .map((entry) => (isWaiting(entry.number) ? { ...entry, marks: { ...entry.marks, revealed: false } } : entry))
      .filter(shown);
  const found: Entry[] = [];
  for (let end = head.journal.count, span = FIRST_LOOK; end > 0 && found.length < most; span = PAGE_SIZE) {
    found.push(...(await read(end - span, end)));
    end -= span;
  }
  // What was revealed last is news from that moment, however long ago it was rolled.
  const { entry: last = -1, before = 0 } = head.lastReveal ?? {};
  const revealed = isWaiting(last) ? -1 : last;
  if (revealed >= 0 && !found.some(({ number }) => number === revealed)) {
    found.push(...(await read(revealed, revealed + 1)));
  }
  const moment = ({ number }: Entry) => (number === revealed ? before - 0.5 : number);
  return found
    .sort((a, b) => moment(b) - moment(a))
    .slice(0, most)
    .flatMap((entry) => playersViewOf(entry) ?? []);
}
