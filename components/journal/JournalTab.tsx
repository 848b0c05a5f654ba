import { BookDown, History } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { GM_ONLY } from '../../engine/model/audience';
import type { Head } from '../../engine/model/campaign';
import type { Entry } from '../../engine/model/entry';
import { plainOptions } from '../../engine/values';
import { foldingFights, isBlow } from '../../engine/views/folding';
import { FILTERS, type Filter, searchFor } from '../../engine/views/search';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Chips } from '../kit/Chips';
import { ProgressBar } from '../kit/LongWork';
import { SheetButton } from '../kit/Sheet';
import { TextField } from '../kit/TextField';
import { mayShow, screenViewer } from '../kit/Veil';
import { onThisSurface } from '../store/host-drafts';
import { campaign } from '../store/mirror';
import { ExportStory } from './ExportStory';
import { Nights } from './Nights';
import { RecapText } from './RecapText';
import './journal.css';
import { useJournal } from './use-journal';

const SHOWN_AT_FIRST = 30;

export function JournalTab() {
  const head = campaign.value;
  return head ? <Journal key={head.id} head={head} /> : null;
}

function Journal({ head }: { head: Head }) {
  const viewer = screenViewer();
  // What was sought in private may name a secret, so a shared screen has a search of its own.
  const [text, setText] = useDraft(onThisSurface(`journal search for ${viewer}`), '');
  const [filter, setFilter] = useState<Filter>('All');
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  // What is searched for is found inside a fight too.
  const folds = text.trim() === '' && (filter === 'All' || filter === 'Game');
  const matches = useMemo(() => {
    const isSought = searchFor(text, filter, viewer);
    return (entry: Entry) => !(folds && isBlow(entry)) && isSought(entry);
  }, [text, filter, viewer]);
  const { found, searched } = useJournal(head.id, matches, most);
  const skipsSecrets = !mayShow(GM_ONLY) && text.trim() !== '';
  return (
    <div class="journal scroller stack">
      <div class="row">
        <TextField
          class="grow"
          label="Search the journal"
          hideLabel
          placeholder="Search the journal"
          value={text}
          onInput={setText}
        />
        <SheetButton look="icon" icon={History} label="Recap">
          {() => <RecapText head={head} />}
        </SheetButton>
        <SheetButton icon={BookDown} label="Export" title="Export the journal">
          {() => <ExportStory head={head} />}
        </SheetButton>
      </div>
      <Chips
        label="Show"
        tiles
        options={plainOptions(Object.keys(FILTERS) as Filter[])}
        value={filter}
        onChange={setFilter}
      />
      {searched !== undefined && <ProgressBar label="Searching" done={searched} />}
      {skipsSecrets && <p class="hint">Secrets are not searched while your screen is shared.</p>}
      <Nights entries={(folds ? found?.entries.filter(foldingFights()) : found?.entries) ?? []} />
      {found?.more && <Button onClick={() => setMost(most * 2)}>Show earlier entries</Button>}
      {found?.entries.length === 0 && (
        <p class="hint">
          {head.journal.count === 0
            ? 'Every roll and move is written here. To add a line of your own, type /note and your text above.'
            : `Nothing matches${skipsSecrets ? ' outside the secrets' : ''}. Try fewer words, or choose All.`}
        </p>
      )}
    </div>
  );
}
