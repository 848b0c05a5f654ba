import type { CardListing } from '../../model/card';
import { idsOf, type Recipient, readersInWords, readNames } from '../../model/recipients';
import { isShownTo } from '../../model/showing';
import { EXACT } from '../../prompt/names';
import { type Found, MOST_SUGGESTIONS } from '../../prompt/suggestion';
import { capitalised, shortened } from '../../words';
import { cardsNamed, distinctName, searchCards } from './search';
import { ON_EVERY_SCREEN } from './showing-commands';

/** Above any showing to everyone of a card whose name the line only resembles, and below one that it names in full. */
const ABOVE_GUESSES = EXACT - 0.6;

/** Above that too: with a seat called Ada, `show letter to Ada` is for her alone, even if that is a card's name. */
const ABOVE_ALL = EXACT - 0.4;

const SECRET = { sort: 'Card', veiledLabel: 'Show a card to some', audience: 'gm', tellsSecret: true } as const;

/**
 * Reads what follows `show` as a card and its readers: `letter to Ada, Ben`. A card's name may hold "to" as well, so
 * each is tried. What cannot be done is found as a refusal, lest Enter take another reading and tell everyone.
 */
export function findShowings(text: string, list: readonly CardListing[], seats: readonly Recipient[]): Found[] {
  const readings = [...text.matchAll(/\sto(?=\s|$)/gi)].reverse().map(({ index }) => {
    const name = text.slice(0, index);
    const readers = readNames(text.slice(index + ' to'.length), seats);
    return { name, readers, cards: searchCards(list, name, MOST_SUGGESTIONS) };
  });
  const namesake = cardsNamed(list, text)[0]?.id;
  const showings = readings.flatMap(({ readers, cards }) =>
    readers.ok
      ? cards.map(({ listing, score }) => ({
          ...showing(listing, readers.value, list),
          score: score === EXACT ? EXACT : ABOVE_ALL + (listing.id === namesake ? EXACT : score) / 100,
        }))
      : [],
  );
  const meant = readings.find(({ readers, cards }) => readers.ok || cards.length > 0);
  if (showings.length > 0 || !meant) return showings;
  const { name, readers } = meant;
  const problem = readers.ok ? `No card is called “${shortened(name, 40)}”.` : readers.error.message;
  // With no seats there is nobody to be meant, so a part of a name such as "Road to Waterdeep" finds its card.
  const score = seats.length > 0 ? ABOVE_GUESSES : 0.2;
  return [{ ...SECRET, key: 'show to nobody', label: `Show ${shortened(text, 100)}`, problem, score }];
}

function showing(card: CardListing, readers: readonly Recipient[], list: readonly CardListing[]) {
  const to = idsOf(readers);
  const isThere = to.every((seat) => isShownTo(seat, card));
  return {
    ...SECRET,
    key: `show ${card.id} to ${to.join(' ')}`,
    label: `Show only ${readersInWords(readers)}: ${distinctName(list, card)}`,
    sort: capitalised(card.kind),
    readers: readers.map(({ name }) => name),
    problem: card.shown ? ON_EVERY_SCREEN : isThere ? 'That card is on their screen already.' : undefined,
    command: 'showCardTo',
    input: { id: card.id, to },
  };
}
