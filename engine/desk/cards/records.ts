import * as v from 'valibot';
import {
  type Card,
  type CardListing,
  cardListingSchema,
  cardSchema,
  isOpenThread,
  listingOfCard,
} from '../../model/card';
import { campaignPrefix } from '../../save/head';
import type { Slot } from '../../save/record';
import type { RecordKind, RecordsById } from '../../save/record-kind';
import type { Reader, Transaction } from '../../save/transaction';
import { groupedBy, range, sum } from '../../values';

/** Pinned and shown cards lie in a box of their own, so that Play and the players' screens read no others. */
export const ON_TABLE = 'out';
const BOXES = 16;
export const CARD_BOXES = [ON_TABLE, ...range(0, BOXES - 1).map(String)];

export function boxOf({ id, pinned, shown }: CardListing): string {
  return pinned || shown ? ON_TABLE : String(sum(id.split('-').map(Number)) % BOXES);
}

export function cardBoxSlot(campaign: string, box: string) {
  const key = `${campaignPrefix(campaign)}cards:${box}`;
  const schema = v.array(cardSchema);
  return { key, kind: 'cards', what: 'A part of the notebook', schema, initial: (): Card[] => [] };
}

/** Every card without its text, oldest first. The prompt searches this alone. */
export function cardListSlot(campaign: string) {
  const key = `${campaignPrefix(campaign)}card-list`;
  const schema = v.array(cardListingSchema);
  return { key, kind: 'card-list', what: 'The list of cards', schema, initial: (): CardListing[] => [] };
}

/** Those of a damaged box are left out. */
export async function readLegibleCards(reader: Reader, campaign: string, boxes = CARD_BOXES): Promise<Card[]> {
  const slots: Slot<Card[]>[] = boxes.map((box) => cardBoxSlot(campaign, box));
  await reader.preload(slots);
  const records = await Promise.all(slots.map((slot) => reader.attempt(slot)));
  return records.flatMap((record) => (record.ok ? record.value : []));
}

const byAge = new Intl.Collator('en', { numeric: true }).compare;

/** The list only repeats what the boxes hold, so one that is damaged, or was left out of a backup, is made again. */
export async function readCardList(reader: Reader, campaign: string): Promise<CardListing[]> {
  const list = await reader.attempt(cardListSlot(campaign));
  if (list.ok && list.value.length > 0) return list.value;
  return (await readLegibleCards(reader, campaign)).map(listingOfCard).sort((one, other) => byAge(one.id, other.id));
}

/** Oldest first. The players know of those whose audience is everyone. */
export async function readOpenThreads(reader: Reader, campaign: string): Promise<CardListing[]> {
  return (await readCardList(reader, campaign)).filter(isOpenThread);
}

async function readCards(reader: Reader, campaign: string, ids: readonly string[]): Promise<RecordsById<Card>> {
  const wanted = new Set(ids);
  const boxes = new Set((await readCardList(reader, campaign)).filter(({ id }) => wanted.has(id)).map(boxOf));
  const held = await reader.readAll([...boxes].map((box) => cardBoxSlot(campaign, box)));
  const found = new Map(held.flat().map((card) => [card.id, card]));
  return Object.fromEntries(ids.map((id) => [id, found.get(id) ?? null]));
}

async function writeCards(transaction: Transaction, campaign: string, changes: RecordsById<Card>): Promise<void> {
  const list = new Map((await readCardList(transaction, campaign)).map((listing) => [listing.id, listing]));
  const arriving = groupedBy(
    Object.values(changes).filter((card) => card !== null),
    boxOf,
  );
  const leaving = Object.keys(changes)
    .flatMap((id) => list.get(id) ?? [])
    .map(boxOf);
  for (const box of new Set([...leaving, ...arriving.keys()])) {
    const slot = cardBoxSlot(campaign, box);
    const held = new Map((await transaction.read(slot)).map((card) => [card.id, card]));
    for (const card of held.values()) {
      const after = changes[card.id];
      if (after === undefined) continue;
      // The order of the shown cards must not tell which was pinned first.
      if (!after || boxOf(after) !== box || (after.shown && !card.shown)) held.delete(card.id);
    }
    for (const card of arriving.get(box) ?? []) held.set(card.id, card);
    transaction.write(slot, [...held.values()]);
  }
  const listed = JSON.stringify([...list.values()]);
  for (const [id, card] of Object.entries(changes)) {
    if (card) list.set(id, listingOfCard(card));
    else list.delete(id);
  }
  if (JSON.stringify([...list.values()]) !== listed) transaction.write(cardListSlot(campaign), [...list.values()]);
}

export const cardRecords: RecordKind<Card> = {
  name: 'cards',
  schema: cardSchema,
  slots: {
    'list of cards': cardListSlot,
    ...Object.fromEntries(CARD_BOXES.map((box) => [`cards ${box}`, (campaign: string) => cardBoxSlot(campaign, box)])),
  },
  read: readCards,
  write: writeCards,
};
