import * as v from 'valibot';
import type { Head } from '../model/campaign';
import { type Entry, entrySchema } from '../model/entry';
import { type Result, unwrap } from '../result';
import { range } from '../values';
import { compact } from './entry-size';
import { campaignPrefix } from './head';
import { decode, encode, type Slot } from './record';
import type { Reader, Transaction } from './transaction';

/**
 * Chromium makes every write pay for every key in the store, so only the newest entries have keys of their own,
 * in a ring. Each full run is also sealed into one page, before the ring overwrites it.
 */
export const PAGE_SIZE = 200;

export type JournalOf = Pick<Head, 'id' | 'journal'>;

const storedEntrySchema = v.pipe(entrySchema, v.transform(compact));
const pageSchema = v.array(storedEntrySchema);

export function ringSlot(campaign: string, number: number): Slot<Entry> {
  const key = `${campaignPrefix(campaign)}entry:${number % PAGE_SIZE}`;
  return { key, kind: 'entry', what: 'A journal entry', schema: storedEntrySchema };
}

export function pageSlot(campaign: string, page: number): Slot<Entry[]> {
  return {
    key: `${campaignPrefix(campaign)}page:${page}`,
    kind: 'page',
    what: 'A page of the journal',
    schema: pageSchema,
  };
}

export function pageOf(number: number): number {
  return Math.floor(number / PAGE_SIZE);
}

export function inRing({ journal }: { journal: { count: number } }, number: number): boolean {
  return number >= journal.count - PAGE_SIZE;
}

/** The entries of this campaign that a key holds, for a screen that is told of a write. */
export function entriesStoredAt(campaign: string, key: string, stored: unknown): Entry[] {
  const slots: Slot<Entry | Entry[]>[] = [ringSlot(campaign, 0), pageSlot(campaign, 0)];
  const slot = slots.find((one) => one.key === key.replace(/\d+$/, '0'));
  const record = slot && decode(slot, stored);
  return record?.ok ? [record.value].flat() : [];
}

async function readRecords(
  reader: Reader,
  head: JournalOf,
  first: number,
  end: number,
): Promise<Result<Entry | Entry[]>[]> {
  const numbers = range(Math.max(0, first), Math.min(end, head.journal.count) - 1);
  const attempts = async (slots: Slot<Entry | Entry[]>[]) => {
    await reader.preload(slots);
    return Promise.all(slots.map((slot) => reader.attempt(slot)));
  };
  const pages = [...new Set(numbers.filter((number) => !inRing(head, number)).map(pageOf))];
  const sealed = await attempts(pages.map((page) => pageSlot(head.id, page)));
  // The ring still has some of a damaged page's entries.
  const sound = new Set(pages.filter((_, place) => sealed[place]?.ok));
  const newest = numbers.filter((number) => inRing(head, number) && !sound.has(pageOf(number)));
  return [...sealed, ...(await attempts(newest.map((number) => ringSlot(head.id, number))))];
}

function within(first: number, end: number) {
  return ({ number }: Entry) => number >= first && number < end;
}

/** The entries numbered from `first` up to, and not including, `end`. */
export async function readEntries(reader: Reader, head: JournalOf, first: number, end: number): Promise<Entry[]> {
  return (await readRecords(reader, head, first, end)).flatMap(unwrap).filter(within(first, end));
}

/** The same, less any that are damaged: one bad record must not close a whole journal. */
export async function readLegibleEntries(
  reader: Reader,
  head: JournalOf,
  first: number,
  end: number,
): Promise<Entry[]> {
  const records = await readRecords(reader, head, first, end);
  return records.flatMap((record) => (record.ok ? record.value : [])).filter(within(first, end));
}

export async function appendEntry(transaction: Transaction, head: JournalOf, entry: Entry): Promise<void> {
  transaction.write(ringSlot(head.id, entry.number), entry);
  head.journal.count = entry.number + 1;
  if (head.journal.count % PAGE_SIZE > 0) return;
  const run = await readLegibleEntries(transaction, head, head.journal.count - PAGE_SIZE, head.journal.count);
  transaction.write(pageSlot(head.id, pageOf(entry.number)), run);
}

export async function rewriteEntry(transaction: Transaction, head: JournalOf, entry: Entry): Promise<void> {
  if (inRing(head, entry.number)) transaction.write(ringSlot(head.id, entry.number), entry);
  if (pageOf(entry.number) === pageOf(head.journal.count)) return;
  const slot = pageSlot(head.id, pageOf(entry.number));
  const page = await transaction.attempt(slot);
  if (!page.ok) await transaction.setAside(slot, entry.at);
  // A damaged page is sealed again from what the ring still has of it.
  const first = pageOf(entry.number) * PAGE_SIZE;
  const run = page.ok ? page.value : await readLegibleEntries(transaction, head, first, first + PAGE_SIZE);
  transaction.write(
    slot,
    run.map((each) => (each.number === entry.number ? entry : each)),
  );
}

/** Pages further back than this are seldom read but by a search. */
const LATEST_PAGES = 5;

/** Writes again those of the latest entries whose many dice are stored one by one, which slows every later write. */
export async function compactLatest(transaction: Transaction, head: JournalOf): Promise<void> {
  const { count } = head.journal;
  const slots: Slot<Entry | Entry[]>[] = [
    ...range(Math.max(0, count - PAGE_SIZE), count - 1).map((number) => ringSlot(head.id, number)),
    ...range(Math.max(0, pageOf(count) - LATEST_PAGES), pageOf(count) - 1).map((page) => pageSlot(head.id, page)),
  ];
  await transaction.preload(slots);
  for (const slot of slots) {
    const record = await transaction.attempt(slot);
    const text = record.ok ? encode(record.value) : '';
    const isShorter = text.length < String(await transaction.raw(slot.key)).length;
    if (text.includes('"packedDice"') && isShorter) transaction.carry(slot.key, text);
  }
}
