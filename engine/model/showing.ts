// Who sees a card, and what they keep of it. While it is on their screens they read the card itself. When it leaves
// them they are left a copy, so that what the GM writes on it later is theirs only once it is shown or given again.
import { type Addressed, isPublic, maySee } from './audience';
import { type Card, type CardCopy, type CardListing, picturesToShow } from './card';

type Showing = Pick<CardListing, 'shown' | 'to'>;

/** Those on whose screens it is now. That the players know of a card does not put it there. */
export const watchersOf = ({ shown, to }: Showing): Addressed => ({ audience: shown ? 'everyone' : 'gm', to });

export const isOnScreens = ({ shown, to }: Showing) => Boolean(shown || to);

const unlessEmpty = <Item>(items: Item[] | undefined) => (items?.length ? items : undefined);
const without = (seats: readonly string[], ids?: readonly string[]) => ids?.filter((id) => !seats.includes(id));

function copyFor({ audience, to }: Addressed, { kind, name, known, pictures }: Card): CardCopy {
  return { kind, name, audience, to: to && [...to], known, pictures: unlessEmpty(pictures?.filter(isPublic)) };
}

/** Whether the card still says what this copy does. */
export function isUpToDate(copy: CardCopy, card: Card): boolean {
  const faceOf = (each: CardCopy) => JSON.stringify([each.kind, each.name, each.known, picturesToShow(each)]);
  return faceOf(copy) === faceOf(card);
}

export function shownToAll(card: Card): Card {
  return { ...card, audience: 'everyone', shown: true, to: undefined, copies: undefined };
}

/** Those who were being shown it still are. */
export function shownTo(card: Card, seats: readonly string[]): Card {
  return { ...takenFrom(card, seats), to: [...new Set([...(card.to ?? []), ...seats])] };
}

export function putAway(card: Card): Card {
  if (!isOnScreens(card)) return card;
  const copies = [...(card.copies ?? []), copyFor(watchersOf(card), card)];
  return { ...card, shown: undefined, to: undefined, copies };
}

/** Puts the card as it now is in the place of what everyone has, or these seats, without showing it. */
export function given(card: Card, seats?: readonly string[]): Card {
  if (card.shown) return card;
  if (seats) {
    const taken = takenFrom(card, seats);
    return { ...taken, copies: [...(taken.copies ?? []), copyFor({ audience: 'gm', to: seats }, card)] };
  }
  const others = card.copies?.filter((copy) => !isPublic(copy)) ?? [];
  return { ...card, audience: 'everyone', copies: [copyFor({ audience: 'everyone' }, card), ...others] };
}

/** These seats are left only what everyone has. */
export function takenFrom(card: Card, seats: readonly string[]): Card {
  const copies = card.copies
    ?.map((copy) => ({ ...copy, to: without(seats, copy.to) }))
    .filter((copy) => isPublic(copy) || copy.to?.length);
  return { ...card, to: unlessEmpty(without(seats, card.to)), copies: unlessEmpty(copies) };
}

/** A card that is made secret is taken back from everyone, and so is a picture that is removed or made secret. */
export function withoutWhatIsSecret(card: Card): Card {
  const open = picturesToShow(card);
  const copies = card.copies
    ?.filter((copy) => isPublic(card) || !isPublic(copy))
    .map((copy) => ({ ...copy, pictures: unlessEmpty(copy.pictures?.filter(({ hash }) => open.includes(hash))) }));
  return { ...card, shown: isPublic(card) ? card.shown : undefined, copies: unlessEmpty(copies) };
}

export const isShownTo = (seat: string, card: Showing) => maySee({ id: seat, people: [] }, watchersOf(card));
