import { useEffect, useState } from 'preact/hooks';
import { askKey } from '../../engine/model/ask';
import { isPublic } from '../../engine/model/audience';
import type { Entry } from '../../engine/model/entry';
import { isImprovising } from '../../engine/model/genre';
import { PAGE_SIZE, readLegibleEntries } from '../../engine/save/journal';
import { shortened } from '../../engine/words';
import { Button } from '../kit/Button';
import { mayShow } from '../kit/Veil';
import { isPinned } from '../rolls/Pins';
import { rollAsk } from '../store/mask';
import { campaign, campaignId } from '../store/mirror';
import { newReader } from '../store/storage';

const MOST = 8;

/** What has a button of its own on this shelf is left out. */
function isListed({ again }: Entry): boolean {
  if (again?.kind === 'folder') return !isImprovising(again.folder);
  return again !== undefined && again.kind !== 'question' && again.kind !== 'dice';
}

/** The oracles, tables and saved rolls of this campaign's latest entries. It is read once, so that no button moves. */
export function UsedLately() {
  const [entries, setEntries] = useState<Entry[]>([]);
  useEffect(() => {
    const head = campaign.peek();
    if (head)
      void readLegibleEntries(newReader(), head, head.journal.count - PAGE_SIZE, head.journal.count).then(setEntries);
  }, [campaignId.value]);
  const seen = entries.filter((entry) => isListed(entry) && mayShow(entry));
  const used = new Map(
    seen
      .reverse()
      .flatMap((entry) =>
        entry.again && !isPinned(entry.again) ? [[askKey(entry.again), { ask: entry.again, entry }]] : [],
      ),
  );
  if (used.size === 0) return null;
  return (
    <section class="stack" aria-labelledby="used-lately">
      <h2 id="used-lately" class="caption">
        Used lately
      </h2>
      <div class="row wrap">
        {[...used].slice(0, MOST).map(([key, { ask, entry }]) => (
          <Button key={key} look="chip" onClick={() => rollAsk(ask, isPublic(entry) ? undefined : 'gm')}>
            {shortened(entry.title, 30)}
          </Button>
        ))}
      </div>
    </section>
  );
}
