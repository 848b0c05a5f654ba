import type { CardListing } from '../../model/card';
import { matcher } from '../../prompt/names';
import { oncePer } from '../../values';
import { folded } from '../../words';

/** Folded once for each list, and all in one call. */
const namesOf = oncePer((list: readonly CardListing[]) => folded(list.map(({ name }) => name).join('\n')).split('\n'));

/** The best `most` by name. Among thousands, only the shortest names that could match are scored. */
export function searchCards(list: readonly CardListing[], text: string, most: number) {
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

/** The card of exactly this name, whatever its letter case and accents. */
export function cardNamed(list: readonly CardListing[], name: string): CardListing | undefined {
  return list[namesOf(list).indexOf(folded(name).replace(/\s+/g, ' ').trim())];
}
