import * as v from 'valibot';
import {
  type Card,
  type CardListing,
  cardListingSchema,
  cardSchema,
  isOpenThread,
  listingOfCard,
} from '../../model/card';
import { isOnScreens } from '../../model/showing';
import { campaignPrefix } from '../../save/head';
import type { Reader } from '../../save/transaction';
import { range } from '../../values';
import { folded } from '../../words';

// Cards lie in boxes, which are filled one after another: a small notebook takes few keys, and no key is large. The list
// says which box each is in. A card that is put on the table, pinned or shown, gets a box to itself.

export const OUT = 'out';
export const isOnTable = (card: Pick<CardListing, 'pinned' | 'shown' | 'to'>) =>
  Boolean(card.pinned) || isOnScreens(card);

/** Before listings named their boxes there were just these, and a card's id and flags decided which it was in. */
export const FIRST_BOXES = [OUT, ...range(0, 15).map(String)];
export const BOX_NAME = /^(?:out\d{0,4}|\d{1,4})$/;

const listedSchema = v.object({ ...cardListingSchema.entries, box: v.optional(v.pipe(v.string(), v.regex(BOX_NAME))) });
export type Listed = v.InferOutput<typeof listedSchema>;

export function boxOf(listing: Listed): string {
  if (listing.box) return listing.box;
  const [entry = 0, place = 0] = listing.id.split('-').map(Number);
  return isOnTable(listing) ? OUT : String((entry + place) % 16);
}

export const boxesAmong = (list: readonly Listed[]) => [...new Set(list.map(boxOf))];

export function cardBoxSlot(campaign: string, box: string) {
  const key = `${campaignPrefix(campaign)}cards:${box}`;
  const schema = v.array(cardSchema);
  return { key, kind: 'cards', what: 'A part of the notebook', schema, initial: (): Card[] => [] };
}

/** The box of this campaign that a key holds, if any. */
export function boxOfKey(campaign: string, key: string): string | undefined {
  const prefix = cardBoxSlot(campaign, '').key;
  return key.startsWith(prefix) ? key.slice(prefix.length) : undefined;
}

/** Every card without its text, oldest first. The prompt searches this alone. */
export function cardListSlot(campaign: string) {
  const key = `${campaignPrefix(campaign)}card-list`;
  const schema = v.array(listedSchema);
  return { key, kind: 'card-list', what: 'The list of cards', schema, initial: (): Listed[] => [] };
}

const sizesSchema = v.record(v.string(), v.object({ cards: v.number(), characters: v.number() }));
export type Sizes = v.InferOutput<typeof sizesSchema>;

/** How full each box is. It is apart from the list, which an edit then need not write. */
export function sizesSlot(campaign: string) {
  const key = `${campaignPrefix(campaign)}card-boxes`;
  return { key, kind: 'card-boxes', what: 'The notebook’s size', schema: sizesSchema, initial: (): Sizes => ({}) };
}

const { id, kind, name, pinned, shown, to, known, pictures } = cardSchema.entries;
const onTableSchema = v.object({ id, kind, name, pinned, shown, to, known, pictures, box: v.string() });
export type CardOnTable = v.InferOutput<typeof onTableSchema>;

/** The pinned and shown cards in order, with no text but what is shown. Play and the players' screens start from it. */
export function onTableSlot(campaign: string) {
  const key = `${campaignPrefix(campaign)}cards-on-table`;
  const schema = v.array(onTableSchema);
  return { key, kind: 'cards-on-table', what: 'The pinned and shown cards', schema, initial: (): CardOnTable[] => [] };
}

export function asOnTable(card: Card, box: string): CardOnTable {
  const { id, kind, name, pinned, shown, to, known, pictures } = card;
  return { id, kind, name, pinned, shown, to, known: isOnScreens(card) ? known : '', pictures, box };
}

/** All that a search looks through. */
export function searchedText({ name, known, secret, properties = '', pictures = [] }: Card): string {
  return folded([name, known, secret, properties, ...pictures.map((picture) => picture.name)].join(' '));
}

/** Those of a damaged box are left out. */
export async function readBoxes(reader: Reader, campaign: string, boxes: readonly string[]) {
  await reader.preload(boxes.map((box) => cardBoxSlot(campaign, box)));
  const found: { card: Card; box: string }[] = [];
  for (const box of boxes) {
    const held = await reader.attempt(cardBoxSlot(campaign, box));
    if (held.ok) for (const card of held.value) found.push({ card, box });
  }
  return found;
}

/** A card that was imported before aliases were kept has them in its properties alone. */
export async function listingIn(box: string, card: Card): Promise<Listed> {
  const listing = { ...listingOfCard(card), box };
  if (card.aliases || !/alias/i.test(card.properties ?? '')) return listing;
  return { ...listing, aliases: (await import('./text/properties')).aliasesIn(card.properties) };
}

const byAge = new Intl.Collator('en', { numeric: true }).compare;

/** The list as the boxes themselves give it. Unless they are named, every key of the store is looked at for them. */
export async function listFromBoxes(reader: Reader, campaign: string, boxes?: readonly string[]): Promise<Listed[]> {
  const all = boxes ?? (await reader.keys()).flatMap((key) => boxOfKey(campaign, key) ?? []);
  const found = await readBoxes(reader, campaign, all);
  const listings = await Promise.all(found.map(({ card, box }) => listingIn(box, card)));
  return listings.sort((one, other) => byAge(one.id, other.id));
}

/** The list only repeats what the boxes hold, so one that is damaged or gone is made again. */
export async function readCardList(reader: Reader, campaign: string): Promise<Listed[]> {
  const list = await reader.consult(cardListSlot(campaign));
  if (list?.length) return [...list];
  const sizes = list && (await reader.consult(sizesSlot(campaign)));
  return listFromBoxes(reader, campaign, sizes && [...new Set([...FIRST_BOXES, ...Object.keys(sizes)])]);
}

/** Every card that can be read. */
export async function readLegibleCards(reader: Reader, campaign: string): Promise<Card[]> {
  const boxes = boxesAmong(await readCardList(reader, campaign));
  return (await readBoxes(reader, campaign, boxes)).map(({ card }) => card);
}

/** The table as the boxes themselves give it. */
export async function tableFromBoxes(reader: Reader, campaign: string): Promise<CardOnTable[]> {
  const boxes = boxesAmong((await readCardList(reader, campaign)).filter(isOnTable));
  const found = await readBoxes(reader, campaign, boxes);
  return found.filter(({ card }) => isOnTable(card)).map(({ card, box }) => asOnTable(card, box));
}

export async function readCardsOnTable(reader: Reader, campaign: string): Promise<CardOnTable[]> {
  const table = await reader.attempt(onTableSlot(campaign));
  if (table.ok && table.value.length > 0) return table.value;
  // Before there was such a record, all of them lay in one box.
  if (table.ok) return (await readBoxes(reader, campaign, [OUT])).map(({ card }) => asOnTable(card, OUT));
  return tableFromBoxes(reader, campaign);
}

/** Oldest first. The players know of those whose audience is everyone. */
export async function readOpenThreads(reader: Reader, campaign: string): Promise<CardListing[]> {
  return (await readCardList(reader, campaign)).filter(isOpenThread);
}
