import { useCallback, useState } from 'preact/hooks';
import type { Entry } from '../../engine/model/entry';
import { eventOf } from '../../engine/model/event';
import { Button } from '../kit/Button';
import { mayShow } from '../kit/Veil';
import { campaignId } from '../store/mirror';
import { EntryCard } from './EntryCard';
import { useJournal } from './use-journal';

/** A fight's one entry in the journal, which unfolds into its steps. */
export function FoldedFight({ entry }: { entry: Entry }) {
  const [open, setOpen] = useState(false);
  // The button would tell that there is a fight.
  if (!mayShow(entry)) return <EntryCard entry={entry} />;
  return (
    <div class="stack">
      <EntryCard entry={entry} />
      <Button look="quiet" class="journal-unfold" aria-expanded={open} onClick={() => setOpen(!open)}>
        {open ? 'Fold the fight' : 'Blow by blow'}
      </Button>
      {open && <Blows entry={entry} />}
    </div>
  );
}

function Blows({ entry }: { entry: Entry }) {
  const { number } = entry;
  const fight = eventOf(entry, 'fight');
  const began = fight?.began;
  const matches = useCallback(
    (one: Entry) => eventOf(one, 'fight')?.began === began && one.number !== number,
    [began, number],
  );
  const span = { first: began, end: fight?.part === 'end' ? number : undefined };
  const blows = useJournal(campaignId.value, matches, Number.POSITIVE_INFINITY, span).found?.entries ?? [];
  return (
    <div class="stack journal-blows">
      {blows.map((blow) => (
        <EntryCard key={blow.number} entry={blow} />
      ))}
    </div>
  );
}
