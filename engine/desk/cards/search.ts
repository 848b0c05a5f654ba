import { type CardListing, folderOf } from '../../model/card';
import { matcher } from '../../prompt/names';
import { groupedBy, oncePer } from '../../values';
import { folded } from '../../words';
import { withoutIds } from './text/vault';

type Named = Pick<CardListing, 'name'>;

/** Folded once for each list, and all in one call. */
const namesOf = oncePer((list: readonly Named[]) => folded(list.map(({ name }) => name).join('\n')).split('\n'));

/** The best `most` by name. Among thousands, only the shortest names that could match are scored. */
export function searchCards<Item extends Named>(list: readonly Item[], text: string, most: number) {
  const typed = folded(text).match(/[\p{L}\p{N}]+|\p{Extended_Pictographic}/gu) ?? [];
  const starts = typed.map((word) => new RegExp(`(?<![\\p{L}\\p{N}])${word}|(?=\\P{L})${word}`, 'u'));
  const [first = folded(text)] = typed;
  const byRank: number[][] = [];
  namesOf(list).forEach((name, place) => {
    if (!name.includes(first) || !starts.every((start) => start.test(name))) return;
    const rank = name.length + (name.startsWith(first) ? 0 : 200);
    byRank[rank] ??= [];
    byRank[rank].push(place);
  });
  const scoreOf = matcher(text);
  return byRank
    .flat()
    .slice(0, most * 3)
    .flatMap((place) => list[place] ?? [])
    .map((listing) => ({ listing, score: scoreOf(listing.name) }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .slice(0, most);
}

const otherNamesOf = oncePer((list: readonly CardListing[]) =>
  list.flatMap((card) =>
    [...(card.aliases ?? []), ...(card.formerly ?? [])].map((name) => ({ name: name.replaceAll('\n', ' '), card })),
  ),
);

/** As `searchCards`, and then by aliases and former names, which never count as a name typed in full. */
export function searchCardsByAnyName(list: readonly CardListing[], text: string, most: number) {
  const found = searchCards(list, text, most);
  for (const { listing: other, score } of searchCards(otherNamesOf(list), text, most))
    if (!found.some(({ listing }) => listing === other.card)) found.push({ listing: other.card, score: score / 2 });
  return found.slice(0, most);
}

const byName = oncePer((list: readonly CardListing[]) => {
  const names = namesOf(list);
  return groupedBy([...list.keys()], (place) => names[place]);
});

/** The cards of exactly this name, whatever its letter case and accents. */
export function cardsNamed(list: readonly CardListing[], name: string): CardListing[] {
  const places = byName(list).get(folded(name).replace(/\s+/g, ' ').trim()) ?? [];
  return places.flatMap((place) => list[place] ?? []);
}

/** Its name, with its folder if another card has that name too. */
export function distinctName(list: readonly CardListing[], card: CardListing): string {
  const folder = cardsNamed(list, card.name).length > 1 && withoutIds(folderOf(card));
  return folder ? `${card.name} (${folder})` : card.name;
}
