import { readCardList, readLegibleCards } from '../../../engine/desk/cards/boxes';
import { Reader } from '../../../engine/save/transaction';

/** Oldest first. */
export async function cardsAt(table) {
  const [reader, { id }] = [new Reader(table.store), await table.head()];
  const cards = await readLegibleCards(reader, id);
  return (await readCardList(reader, id)).map((listing) => cards.find((card) => card.id === listing.id));
}
