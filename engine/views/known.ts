// What we know is every card that a seat has been shown. A campaign of years has hundreds, so they are bound into
// volumes, of which a bulletin carries only the stamps. A card's name decides its volume, so a showing changes just one.

import { type CardOnTable, readCardsOnTable } from '../desk/cards/boxes';
import { type Copies, readCopies } from '../desk/cards/copies';
import { isPublic, type Viewer } from '../model/audience';
import { isOnScreens, watchersOf } from '../model/showing';
import type { Reader } from '../save/transaction';
import { groupedBy, hashOf, range, stampOfJson } from '../values';
import { type AddressedCard, cardsFor, inOrder, type ProjectedCard, projectAddressed } from './projected-cards';

const CARDS_A_VOLUME = 16;
const MOST_VOLUMES = 32;

export interface Volume {
  stamp: string;
  json: string;
  cards: ProjectedCard[];
}

export interface Known {
  /** What everyone has. */
  common: Volume[];
  /** What one seat has besides. */
  ownOf(seat: Viewer & { id: string }): Volume[];
}

export const stampsOf = (volumes: readonly Volume[]) =>
  volumes.length > 0 ? volumes.map(({ stamp }) => stamp) : undefined;

function bind(cards: readonly ProjectedCard[]): Volume[] {
  if (cards.length === 0) return [];
  const count = Math.min(MOST_VOLUMES, 2 ** Math.ceil(Math.log2(Math.ceil(cards.length / CARDS_A_VOLUME))));
  const sorted = groupedBy(inOrder(cards), ({ name }) => hashOf(name) % count);
  return range(0, count - 1).map((place) => {
    const held = sorted.get(place) ?? [];
    const json = JSON.stringify(held);
    return { json, stamp: stampOfJson(json), cards: held };
  });
}

async function gather(copies: Copies, onTable: readonly CardOnTable[]): Promise<Known> {
  const all = await projectAddressed([
    ...copies.flatMap((card) => card.copies),
    ...onTable.filter(isOnScreens).map((card) => ({ ...card, ...watchersOf(card) })),
  ]);
  const common = all.filter(isPublic).map(({ card }) => card);
  const texts = new Set(common.map((card) => JSON.stringify(card)));
  const isNews = ({ card }: AddressedCard) => !texts.has(JSON.stringify(card));
  const others = all.filter((each) => !isPublic(each) && isNews(each));
  const bound = new Map<string, Volume[]>();
  return {
    common: bind(common),
    ownOf(seat) {
      const volumes = bound.get(seat.id) ?? bind(cardsFor(seat, others));
      bound.set(seat.id, volumes);
      return volumes;
    },
  };
}

let last: { copies: Copies; onTable: string; known: Promise<Known> } | undefined;

/** It is worked out only when a card has changed, and so costs a roll nothing. */
export async function readKnown(reader: Reader, campaign: string): Promise<Known> {
  const [copies, cards] = await Promise.all([readCopies(reader, campaign), readCardsOnTable(reader, campaign)]);
  const onTable = JSON.stringify(cards);
  if (last?.copies !== copies || last.onTable !== onTable) last = { copies, onTable, known: gather(copies, cards) };
  return last.known;
}
