import { type Card, faultInText, folderOf, type NewCard, newCardSchema } from '../../../model/card';
import { check } from '../../../schemas';
import { GARBLED } from '../../../tables/garbled';
import { groupedBy } from '../../../values';
import { folded } from '../../../words';

/** A card on its way into a notebook. */
export interface Arrival {
  card: NewCard;
  /** Why it cannot come in. */
  fault?: string;
  /** The card here that it is a version of. */
  namesake?: Card;
  isSame?: boolean;
}

function faultIn(card: NewCard): string | undefined {
  const checked = check(newCardSchema, card);
  if (!checked.ok) return checked.error.message;
  const [, cause] = GARBLED.find(([sign]) => sign.test(`${card.properties ?? ''}${card.known}${card.secret}`)) ?? [];
  return faultInText(card) ?? (cause && `Its text is garbled: ${cause}`);
}

const wordsOf = ({ known, secret, properties = '' }: NewCard) =>
  JSON.stringify([known.trim(), secret.trim(), properties]);

export function arrivalsAmong(here: readonly Card[], cards: readonly NewCard[]): Arrival[] {
  const byName = groupedBy(here, ({ name }) => folded(name));
  const claimed = new Set<Card>();
  const claim = (card: NewCard, fits: (one: Card) => boolean) => {
    const found = byName.get(folded(card.name))?.find((one) => !claimed.has(one) && fits(one));
    if (found) claimed.add(found);
    return found;
  };
  const unchanged = cards.map((card) => claim(card, (one) => wordsOf(one) === wordsOf(card)));
  return cards.map((card, place) => {
    if (unchanged[place]) return { card, isSame: true };
    const fault = faultIn(card);
    return fault
      ? { card, fault }
      : { card, namesake: claim(card, (one) => !card.folder || folderOf(one) === card.folder) };
  });
}
