import { useEffect, useState } from 'preact/hooks';
import type { Entry } from '../../engine/model/entry';
import { eventOf } from '../../engine/model/event';
import { readLegibleEntries } from '../../engine/save/journal';
import { Button } from '../kit/Button';
import { mayShow } from '../kit/Veil';
import { campaign } from '../store/mirror';
import { newReader } from '../store/storage';
import { EntryCard } from './EntryCard';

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
  const [blows, setBlows] = useState<Entry[]>([]);
  const head = campaign.value;
  useEffect(() => {
    if (!head || !fight) return;
    void readLegibleEntries(newReader(), head, fight.began, fight.part === 'end' ? number : head.journal.count).then(
      (read) =>
        setBlows(read.filter((one) => eventOf(one, 'fight')?.began === fight.began && one.number !== number).reverse()),
    );
  }, [head]);
  return (
    <div class="stack journal-blows">
      {blows.map((blow) => (
        <EntryCard key={blow.number} entry={blow} />
      ))}
    </div>
  );
}
