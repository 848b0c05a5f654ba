import type { CardOnTable } from '../desk/cards/boxes';
import type { MarkdownNode } from '../markdown/tree';
import { type Addressed, isPublic, maySee, type Viewer } from '../model/audience';
import { type Card, picturesToShow } from '../model/card';
import { watchersOf } from '../model/showing';
import { oncePer, oncePerText, present } from '../values';

/** It has no id, since ids count the journal's secret entries too. */
export interface ProjectedCard extends Pick<Card, 'kind' | 'name'> {
  text: MarkdownNode[];
  /** Their hashes. */
  pictures?: string[];
  /** Not everyone has been shown it. */
  isPrivate?: true;
}

export type CardFace = Pick<Card, 'kind' | 'name' | 'known' | 'pictures'>;

/** By their text, since there can be hundreds, and few ever change. */
let wordsOf: ((known: string) => MarkdownNode[]) | undefined;

export async function projectFaces(cards: readonly CardFace[]): Promise<ProjectedCard[]> {
  if (cards.length === 0) return [];
  // Starting the Markdown library would otherwise slow every waking of the worker.
  wordsOf ??= oncePerText((await import('../desk/cards/text/card-text')).forPlayers);
  const read = wordsOf;
  return cards.map((card) => {
    const pictures = picturesToShow(card);
    return { kind: card.kind, name: card.name, text: read(card.known), ...(pictures.length > 0 && { pictures }) };
  });
}

/** The cards on everyone's screen. */
export function projectCards(cards: readonly CardOnTable[]): Promise<ProjectedCard[]> {
  return projectFaces(cards.filter((card) => card.shown));
}

/** A card that only some seats may see. */
export interface AddressedCard extends Addressed {
  card: ProjectedCard;
}

export async function projectAddressed(cards: readonly (CardFace & Addressed)[]): Promise<AddressedCard[]> {
  const faces = await projectFaces(cards);
  return cards.map(({ audience, to }, place) => ({ audience, to, card: present(faces[place]) }));
}

/** The cards that are on only some seats' screens. */
export function projectCardsForSome(cards: readonly CardOnTable[]): Promise<AddressedCard[]> {
  return projectAddressed(cards.filter(({ to }) => to).map((card) => ({ ...card, ...watchersOf(card) })));
}

const textOf = oncePer((card: ProjectedCard) => JSON.stringify(card));

/** In an order that follows from their own words, and so tells nothing of any other card. */
export function inOrder(cards: readonly ProjectedCard[]): ProjectedCard[] {
  return cards.toSorted((one, other) => (textOf(one) < textOf(other) ? -1 : 1));
}

/** Those that are this seat's, and not everyone's. */
export function cardsFor(seat: Viewer, cards: readonly AddressedCard[]): ProjectedCard[] {
  const own = cards.filter((each) => maySee(seat, each) && !isPublic(each));
  return inOrder(own.map(({ card }) => ({ ...card, isPrivate: true })));
}
