import { useMemo, useState } from 'preact/hooks';
import { mentioning, namesFor } from '../../engine/desk/cards/text/mentions';
import type { CardListing } from '../../engine/model/card';
import { wordsOfEntry } from '../../engine/views/search';
import { EntryCard } from '../journal/EntryCard';
import { useJournal } from '../journal/use-journal';
import { Button } from '../kit/Button';
import { mayShow, screenViewer } from '../kit/Veil';
import { cardList } from '../store/cards';
import { campaignId } from '../store/mirror';

const AT_FIRST = 5;

/** The entries that name a card. A shared screen lists only public ones, since a hit would betray a secret. */
export function Mentions({ card }: { card: CardListing }) {
  const [most, setMost] = useState(AT_FIRST);
  const all = cardList.value ?? [];
  const viewer = screenViewer();
  const names = useMemo(() => namesFor(card, all).join('\n'), [card.name, card.kind, all]);
  const matches = useMemo(
    () => mentioning(names.split('\n').filter(Boolean), (entry) => wordsOfEntry(entry, viewer)),
    [names, viewer],
  );
  const { found } = useJournal(campaignId.value ?? '', matches, most);
  if (!found?.entries.length || !mayShow(card)) return null;
  return (
    <section class="stack" aria-label="Mentions">
      <h3>Mentioned in</h3>
      {found.entries.map((entry) => (
        <EntryCard key={entry.number} entry={entry} />
      ))}
      {found.more && (
        <Button look="quiet" onClick={() => setMost(most * 4)}>
          Show older mentions
        </Button>
      )}
    </section>
  );
}
