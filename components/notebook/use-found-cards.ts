import { useEffect, useMemo, useState } from 'preact/hooks';
import { readLegibleCards } from '../../engine/desk/cards/records';
import { searchCards } from '../../engine/desk/cards/search';
import type { CardListing } from '../../engine/model/card';
import { folded } from '../../engine/words';
import { campaignId, position } from '../store/mirror';
import { newReader } from '../store/storage';

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** By name, and after those, by their text, which is read only while something is sought. */
export function useFoundCards(list: readonly CardListing[], search: string): CardListing[] {
  const [texts, setTexts] = useState<Map<string, string>>();
  const [campaign, step, seeking] = [campaignId.value, position.value, search.trim() !== ''];
  useEffect(() => {
    if (!seeking || !campaign) return setTexts(undefined);
    let wanted = true;
    void readLegibleCards(newReader(), campaign).then((cards) => {
      if (wanted)
        setTexts(
          new Map(
            cards.map((card) => [
              card.id,
              folded(`${card.name} ${card.known} ${card.secret} ${card.properties ?? ''}`),
            ]),
          ),
        );
    });
    return () => {
      wanted = false;
    };
  }, [campaign, step, seeking]);
  const sorted = useMemo(
    () => list.toSorted((one, other) => Number(!!one.closed) - Number(!!other.closed) || byName(one.name, other.name)),
    [list],
  );
  return useMemo(() => {
    if (!seeking) return sorted;
    const words = folded(search).split(/\s+/);
    const inText = sorted.filter(({ id }) => words.every((word) => texts?.get(id)?.includes(word)));
    return [...new Set([...searchCards(list, search, 100).map(({ listing }) => listing), ...inText])];
  }, [sorted, search, texts]);
}
