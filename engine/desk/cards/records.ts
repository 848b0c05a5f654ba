import { CARD_LIMITS, type Card, cardSchema, lengthOfCard } from '../../model/card';
import { Refusal } from '../../result';
import { encode, type Slot } from '../../save/record';
import type { RecordKind, RecordsById } from '../../save/record-kind';
import type { Reader, Transaction } from '../../save/transaction';
import { present, sum } from '../../values';
import { numeral } from '../../words';
import {
  asOnTable,
  BOX_NAME,
  boxesAmong,
  cardBoxSlot,
  cardListSlot,
  FIRST_BOXES,
  isOnTable,
  type Listed,
  listFromBoxes,
  listingIn,
  OUT,
  onTableSlot,
  readCardList,
  readCardsOnTable,
  type Sizes,
  searchedText,
  sizesSlot,
  tableFromBoxes,
} from './boxes';
import { copiesAmong, copiesSlot, readCopies } from './copies';
import { addToIndex, coveredBoxes, discardIfDamaged, indexSlots, type NewWords, wordsIn } from './word-index';

type Size = Sizes[string];

/** In characters. A box takes cards until it is `FULL`, and gives some up only once they have grown to `OVERFULL`. */
const FULL = 210_000;
const OVERFULL = 260_000;
/** About what a card takes besides its text. */
const CARD_ITSELF = 200;
/** So that a roll never waits long behind the tidying. */
const TIDIED_AT_ONCE = 3_000_000;

const EMPTY: Size = { cards: 0, characters: 0 };
const withCard = ({ cards, characters }: Size, card: Card) => ({
  cards: cards + 1,
  characters: characters + lengthOfCard(card),
});
const sizeOf = (cards: readonly Card[]) => cards.reduce(withCard, EMPTY);
const bulkOf = ({ cards, characters }: Size) => characters + cards * CARD_ITSELF;
const fits = (size: Size, card: Card, most: number) => size.cards === 0 || bulkOf(withCard(size, card)) <= most;
const lengthOfAll = (sizes: Sizes) => sum(Object.values(sizes).map(({ characters }) => characters));

/** Boxes whose sizes are not on record are measured. */
async function readSizes(reader: Reader, campaign: string, list: readonly Listed[]): Promise<Sizes> {
  const sizes = { ...(await reader.consult(sizesSlot(campaign))) };
  for (const box of boxesAmong(list).filter((one) => !sizes[one])) {
    const held = await reader.afresh().attempt(cardBoxSlot(campaign, box));
    sizes[box] = sizeOf(held.ok ? held.value : []);
  }
  return sizes;
}

/** The characters that count towards `CARD_LIMITS.notebookText`. */
export async function readNotebookLength(reader: Reader, campaign: string): Promise<number> {
  return lengthOfAll(await readSizes(reader, campaign, await readCardList(reader, campaign)));
}

async function readCards(reader: Reader, campaign: string, ids: readonly string[]): Promise<RecordsById<Card>> {
  const wanted = new Set(ids);
  const boxes = boxesAmong((await readCardList(reader, campaign)).filter(({ id }) => wanted.has(id)));
  const held = await reader.readAll(boxes.map((box) => cardBoxSlot(campaign, box)));
  const found = new Map(held.flat().map((card) => [card.id, card]));
  return Object.fromEntries(ids.map((id) => [id, found.get(id) ?? null]));
}

/** Moving cards about is not play. A change to one is, and counts as such by its undo step. */
async function keep<Value>(transaction: Transaction, slot: Slot<Value>, value: Value): Promise<void> {
  const text = encode(value);
  if (text !== ((await transaction.raw(slot.key)) ?? encode(slot.initial?.()))) transaction.carry(slot.key, text);
}

/** By name, each box that has been opened. */
type Opened = Map<string, { before: Card[]; after: Card[] }>;

/** Takes the changes into the boxes that they touch. Answers with the cards that need another box, or a first one. */
function applyTo(opened: Opened, changes: RecordsById<Card>): Card[] {
  const unplaced = new Map(Object.entries(changes));
  for (const [box, { before, after }] of opened) {
    let size = EMPTY;
    for (const old of before) {
      const { [old.id]: card = old } = changes;
      if (card && isOnTable(card) === box.startsWith(OUT) && fits(size, card, OVERFULL)) {
        after.push(card);
        size = withCard(size, card);
        unplaced.delete(card.id);
      } else unplaced.set(old.id, card);
    }
  }
  return [...unplaced.values()].filter((card) => card !== null);
}

function boxFor(card: Card, sizes: Sizes, damaged: ReadonlySet<string>): string {
  for (let number = 0; ; number++) {
    const box = isOnTable(card) ? OUT + number : String(number);
    if (!damaged.has(box) && fits(sizes[box] ?? EMPTY, card, isOnTable(card) ? 0 : FULL)) return box;
  }
}

/** Also takes the `untidy` boxes through, which splits those that are too large, and lists and indexes their cards. */
async function writeCards(
  transaction: Transaction,
  campaign: string,
  changes: RecordsById<Card>,
  untidy: readonly string[] = [],
): Promise<void> {
  const list = await readCardList(transaction, campaign);
  const sizes = await readSizes(transaction, campaign, list);
  const lengthBefore = lengthOfAll(sizes);
  const table = await readCardsOnTable(transaction, campaign);
  await followCopies(transaction, campaign, list, changes);

  const opened: Opened = new Map();
  for (const box of [...untidy, ...boxesAmong(list.filter(({ id }) => id in changes))])
    opened.set(box, { before: await transaction.read(cardBoxSlot(campaign, box)), after: [] });
  const unplaced = applyTo(opened, changes);
  for (const [box, { after }] of opened) sizes[box] = sizeOf(after);
  requireRoom(lengthBefore, lengthOfAll(sizes) + sizeOf(unplaced).characters);

  const damaged = new Set<string>();
  for (const card of unplaced) {
    let box = boxFor(card, sizes, damaged);
    for (; !opened.has(box); box = boxFor(card, sizes, damaged)) {
      const held = await transaction.attempt(cardBoxSlot(campaign, box));
      if (held.ok) opened.set(box, { before: held.value, after: [...held.value] });
      else damaged.add(box);
    }
    present(opened.get(box)).after.push(card);
    sizes[box] = withCard(sizes[box] ?? EMPTY, card);
  }

  const listed = new Map(list.map((listing) => [listing.id, listing]));
  const onTable = new Map(table.map((card) => [card.id, card]));
  for (const [id, card] of Object.entries(changes)) {
    if (!card) listed.delete(id);
    // The order of the shown cards must not tell which was pinned first.
    if (!card || !isOnTable(card) || (card.shown && !onTable.get(id)?.shown)) onTable.delete(id);
  }
  const boxes = new Map([...opened].flatMap(([box, { after }]) => after.map((card) => [card, box] as const)));
  const moved = new Set([...Object.values(changes), ...unplaced].filter((card) => card !== null));
  for (const card of new Set([...moved, ...untidy.flatMap((box) => opened.get(box)?.after ?? [])])) {
    const box = present(boxes.get(card));
    listed.set(card.id, await listingIn(box, card));
    if (isOnTable(card)) onTable.set(card.id, asOnTable(card, box));
  }

  for (const [box, { after }] of opened) await keep(transaction, cardBoxSlot(campaign, box), after);
  await keep(transaction, sizesSlot(campaign), sizes);
  await keep(transaction, cardListSlot(campaign), [...listed.values()]);
  await keep(transaction, onTableSlot(campaign), [...onTable.values()]);
  await addToIndex(transaction, campaign, newWords(opened, await coveredBoxes(transaction, campaign)));
}

async function followCopies(
  transaction: Transaction,
  campaign: string,
  list: readonly Listed[],
  changes: RecordsById<Card>,
): Promise<void> {
  const come = copiesAmong(Object.values(changes));
  if (come.length === 0 && !list.some(({ id, hasCopies }) => hasCopies && id in changes)) return;
  const others = (await readCopies(transaction, campaign)).filter(({ id }) => !(id in changes));
  await keep(transaction, copiesSlot(campaign), [...others, ...come]);
}

function requireRoom(before: number, after: number): void {
  const over = after - CARD_LIMITS.notebookText;
  if (over <= 0 || after <= before) return;
  throw new Refusal(
    'notebook-full',
    `A campaign’s cards hold ${numeral(CARD_LIMITS.notebookText)} characters at most: that is ${numeral(over)} too many. Delete some first.`,
  );
}

function newWords(opened: Opened, covered: readonly string[]): NewWords[] {
  const wordsOf = (cards: readonly Card[]) => wordsIn(cards.map(searchedText).join(' '));
  return [...opened].map(([box, { before, after }]) => {
    const come = after.filter((card) => !before.includes(card));
    const isRefilled = come.length === after.length && after.length > 1;
    if (isRefilled || !covered.includes(box)) return { box, words: wordsOf(after), areAll: true };
    const known = wordsOf(come.length > 0 ? before.filter((card) => !after.includes(card)) : []);
    return { box, words: [...wordsOf(come)].filter((word) => !known.has(word)), areAll: false };
  });
}

/** For cards that were restored, or stored by an earlier Sidetable, and for whatever has been damaged since. */
async function tidy(transaction: Transaction, campaign: string): Promise<boolean> {
  if (!(await transaction.consult(cardListSlot(campaign)))?.length)
    await keep(transaction, cardListSlot(campaign), await listFromBoxes(transaction, campaign));
  const order = (await readCardsOnTable(transaction, campaign)).map(({ id }) => id);
  const table = await tableFromBoxes(transaction, campaign);
  table.sort((one, other) => order.indexOf(one.id) - order.indexOf(other.id));
  await keep(transaction, onTableSlot(campaign), table);
  await keep(transaction, copiesSlot(campaign), await readCopies(transaction, campaign));

  await discardIfDamaged(transaction, campaign);
  const covered = await coveredBoxes(transaction, campaign);
  const uncovered = boxesAmong(await readCardList(transaction, campaign)).filter((box) => !covered.includes(box));
  const untidy: string[] = [];
  let bulk = 0;
  for (const box of uncovered) {
    if (bulk > TIDIED_AT_ONCE) break;
    const held = await transaction.attempt(cardBoxSlot(campaign, box));
    if (held.ok) untidy.push(box);
    else await addToIndex(transaction, campaign, [{ box, words: [], areAll: true }]);
    bulk += bulkOf(sizeOf(held.ok ? held.value : []));
  }
  if (untidy.length > 0) await writeCards(transaction, campaign, {}, untidy);
  return bulk > TIDIED_AT_ONCE;
}

const LIST = 'list of cards';
const TABLE = 'pinned and shown cards';
const BOX = 'cards ';

export const cardRecords: RecordKind<Card> = {
  name: 'cards',
  schema: cardSchema,
  slots: {},
  read: readCards,
  write: writeCards,
  spread: {
    async names(reader, campaign) {
      const boxes = new Set([...FIRST_BOXES, ...boxesAmong(await readCardList(reader, campaign))]);
      return [LIST, TABLE, ...[...boxes].map((box) => BOX + box)];
    },
    slot(campaign, name) {
      if (name === LIST) return cardListSlot(campaign);
      if (name === TABLE) return onTableSlot(campaign);
      const box = name.slice(BOX.length);
      return name.startsWith(BOX) && BOX_NAME.test(box) ? cardBoxSlot(campaign, box) : undefined;
    },
    derived: (campaign) => [sizesSlot(campaign), copiesSlot(campaign), ...indexSlots(campaign)],
    contents(records) {
      const boxes = Object.entries(records).filter(([name]) => name.startsWith(BOX));
      const cards = boxes.flatMap(([, held]) => held as Card[]);
      const list = records[LIST] as Listed[] | undefined;
      const held = new Map(cards.map((card) => [card.id, card]));
      return { held, isWhole: list?.every(({ id }) => held.has(id)) ?? false };
    },
    tidy,
  },
};
