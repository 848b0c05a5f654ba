import { useEffect, useState } from 'preact/hooks';
import type { EntryView } from '../../engine/model/entry-view';
import { numeral } from '../../engine/words';
import { JOURNAL, JOURNAL_DEPTH, JOURNAL_PAGE } from '../../seats/wire/messages';
import { Button } from '../kit/Button';
import { keyed, Result } from './SeatResults';
import type { SeatState } from './seat-state';

/** The public journal, newest first, a page at a time from the host. */
export function SeatJournal({ seat }: { seat: SeatState }) {
  const [entries, setEntries] = useState<EntryView[]>([]);
  const [state, setState] = useState<'reading' | 'more' | 'all'>('reading');
  const readOn = async () => {
    setState('reading');
    const reply = await seat.send(JOURNAL, { skip: entries.length });
    if (!reply.ok) return setState('more');
    const page = reply.value as EntryView[];
    // What has been rolled since the last page pushes the end of that page into this one.
    const last = JSON.stringify(entries.at(-1));
    setEntries([...entries, ...page.slice(page.findIndex((entry) => JSON.stringify(entry) === last) + 1)]);
    setState(page.length < JOURNAL_PAGE ? 'all' : 'more');
  };
  useEffect(() => void readOn(), []);
  return (
    <div class="stack">
      {keyed(entries).map(([key, entry]) => (
        <Result key={key} entry={entry} />
      ))}
      {state === 'all' && entries.length === 0 && <p class="hint">Nothing has happened in the open yet.</p>}
      {state === 'reading' && <p role="status">Asking the host…</p>}
      {state === 'more' && entries.length < JOURNAL_DEPTH && (
        <Button onClick={readOn}>{entries.length > 0 ? 'Earlier entries' : 'Try again'}</Button>
      )}
      {state === 'more' && entries.length >= JOURNAL_DEPTH && (
        <p class="hint">
          A seat reads the latest {numeral(JOURNAL_DEPTH)} entries. The host can export the whole story for you.
        </p>
      )}
    </div>
  );
}
