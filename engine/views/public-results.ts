import { isPublic } from '../model/audience';
import type { Head } from '../model/campaign';
import { type Entry, stands } from '../model/entry';
import { type EntryView, openViewOf } from '../model/entry-view';
import { eventOf } from '../model/event';
import { inGrace } from '../model/grace';
import { withDicePacked } from '../model/packed-dice';
import { inRing, PAGE_SIZE, pageOf, readLegibleEntries } from '../save/journal';
import type { Reader } from '../save/transaction';
import { oncePer } from '../values';

const MOST_RESULTS = 8;
const AT_ONCE = 16;
/** Results that are remembered beyond those wanted, to take the place of any that are struck. */
const SPARE = 24;

/** The screen itself shows whose turn it is, what a sheet holds and which cards are out, and a card that is put away must leave it. */
function isResult(entry: Entry): boolean {
  return (
    isPublic(entry) &&
    stands(entry) &&
    entry.kind !== 'sheet' &&
    eventOf(entry, 'fight')?.part !== 'turn' &&
    entry.event?.type !== 'show'
  );
}

export const viewOfResult = oncePer((entry: Entry) => withDicePacked(openViewOf(entry)));

/** Whoever projects after every write keeps one of these, so that the journal is not read back each time. */
export const followResults = () => new PublicResults(MOST_RESULTS);

/** Of entries that are newest first. Only a person's latest check has anything follow it. */
export function latestCheckOf(entries: readonly Entry[], person: string | undefined): Entry | undefined {
  return entries.find(
    (entry) => eventOf(entry, 'check') && eventOf(entry, 'check')?.played.person === person && stands(entry),
  );
}

/** As players have it, to whom nothing is revealed until its grace is over. */
function afterGrace(entry: Entry, head: Head, now: number): Entry {
  const isWaiting = inGrace(head, now).some((each) => each.entry === entry.number);
  return isWaiting ? { ...entry, marks: { ...entry.marks, revealed: false } } : entry;
}

/** Whether `head` is the one that was `seen`, or has come of it by play in this browser. */
function continues(head: Head, seen: Head): boolean {
  const now = head.lineage?.runs.at(-1);
  const then = seen.lineage?.runs.at(-1);
  return head.id === seen.id && now !== undefined && now.id === then?.id && now.changes >= then.changes;
}

/**
 * The newest results that players may see. The first reading goes back as far as it must, since a list that shrank as
 * secrets were written would count them. After that it reads only the entries that have been written or marked since.
 */
export class PublicResults {
  private seen?: Head;
  /** Every result from the entry numbered `reached` on, newest first. */
  private found: Entry[] = [];
  private reached = 0;
  /** The entry that was revealed last, which may lie further back. */
  private revealed?: Entry;
  /** By number, the entries of the seats' latest whispers. */
  private whispers = new Map<number, Entry>();

  constructor(private readonly most: number) {}

  async read(reader: Reader, head: Head, now: number): Promise<EntryView[]> {
    return (await this.entries(reader, head, now)).map(viewOfResult);
  }

  /** Newest first, with their secret parts still in them. One call must end before the next begins. */
  async entries(reader: Reader, head: Head, now: number): Promise<Entry[]> {
    const between = (first: number, end: number) => readLegibleEntries(reader, head, first, end);
    const isWaiting = (number: number) => inGrace(head, now).some(({ entry }) => entry === number);
    const shownOf = (entries: readonly Entry[]) =>
      entries.map((entry) => afterGrace(entry, head, now)).filter(isResult);

    await this.catchUp(head, between);
    while (this.reached > 0 && shownOf(this.found).length < this.most) {
      const last = this.reached - 1;
      const first = inRing(head, last - AT_ONCE) ? Math.max(0, last - AT_ONCE) : pageOf(last) * PAGE_SIZE;
      this.found.push(...(await between(first, this.reached)).filter(isResult).reverse());
      this.reached = first;
    }
    const [spent] = this.found.splice(this.most + SPARE);
    if (spent) this.reached = spent.number + 1;

    // What was revealed last is news from that moment, however long ago it was rolled.
    const { entry: last = -1, before = 0 } = head.lastReveal ?? {};
    if (this.revealed?.number !== last) [this.revealed] = await between(last, last + 1);
    const news = isWaiting(last) ? undefined : this.revealed;
    const moment = (entry: Entry) => (entry === news ? before - 0.5 : entry.number);
    return shownOf(news ? [news, ...this.found.filter(({ number }) => number !== last)] : this.found)
      .sort((one, other) => moment(other) - moment(one))
      .slice(0, this.most);
  }

  /** The entries of every seat's latest whispers, newest first. Call it after `entries`, with the same head. */
  async whispered(reader: Reader, head: Head, now: number): Promise<Entry[]> {
    const numbers = [...new Set(head.whispered?.flatMap(({ entries }) => entries))].sort((one, other) => other - one);
    const entries: Entry[] = [];
    for (const number of numbers) {
      const known = this.whispers.get(number);
      entries.push(...(known ? [known] : await readLegibleEntries(reader, head, number, number + 1)));
    }
    this.whispers = new Map(entries.map((entry) => [entry.number, entry]));
    return entries.map((entry) => afterGrace(entry, head, now));
  }

  private async catchUp(head: Head, between: (first: number, end: number) => Promise<Entry[]>): Promise<void> {
    const { seen } = this;
    const { count = 0, latest = [] } = head.marked ?? {};
    const missed = count - (seen?.marked?.count ?? 0);
    if (seen && continues(head, seen) && missed <= latest.length) {
      const marked = [...new Set(latest.slice(latest.length - missed))];
      for (const number of marked) this.whispers.delete(number);
      const again = await Promise.all(marked.map((number) => between(number, number + 1)));
      const written = await between(seen.journal.count, head.journal.count);
      const all = new Map([...this.found, ...again.flat(), ...written].map((entry) => [entry.number, entry]));
      this.revealed &&= all.get(this.revealed.number) ?? this.revealed;
      this.found = [...all.values()]
        .filter((entry) => entry.number >= this.reached && isResult(entry))
        .sort((one, other) => other.number - one.number);
    } else {
      this.found = [];
      this.reached = head.journal.count;
      this.revealed = undefined;
      this.whispers.clear();
    }
    this.seen = head;
  }
}
