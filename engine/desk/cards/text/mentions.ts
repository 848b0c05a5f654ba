import type { CardListing } from '../../../model/card';
import type { Entry } from '../../../model/entry';
import { folded } from '../../../words';

const wordsOf = (text: string): string[] => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const TITLES = new Set(
  'the old young little big black red mad sir dame lord lady king queen prince princess duke baron count captain sergeant commander doctor professor detective officer agent father mother brother sister aunt uncle master mistress miss mrs van von del der and'.split(
    ' ',
  ),
);

/** Its whole name, and for a person any part of it that no other card shares: "Gellan" for Gellan Primewater. */
export function namesFor({ id, kind, name }: CardListing, all: readonly CardListing[]): string[] {
  const words = wordsOf(name);
  const whole = (words[0] === 'the' && words.length > 1 ? words.slice(1) : words).join(' ');
  if (kind !== 'person') return [whole].filter(Boolean);
  const others = new Set(
    wordsOf(all.flatMap((one) => (one.id !== id && one.kind === 'person' ? one.name : [])).join(' ')),
  );
  const proper = wordsOf((name.match(/\p{Lu}[\p{L}\p{M}]{2,}/gu) ?? []).join(' '));
  return [whole, ...proper.filter((word) => !TITLES.has(word) && !others.has(word))].filter(Boolean);
}

/** The notebook's own bookkeeping is no mention. */
export function mentioning(names: readonly string[], textOf: (entry: Entry) => string): (entry: Entry) => boolean {
  return (entry) => {
    if (entry.kind === 'card' || entry.kind === 'undo' || entry.marks.struck || entry.marks.replacedBy !== undefined)
      return false;
    const text = ` ${wordsOf(textOf(entry)).join(' ')} `;
    // Chinese and Japanese put no spaces round a name.
    return names.some((name) =>
      text.includes(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(name) ? name : ` ${name} `),
    );
  };
}
