import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { Entry } from '../../engine/model/entry';
import { entriesStoredAt } from '../../engine/save/journal';
import { scanBack } from '../../engine/save/scan';
import { campaign } from '../store/mirror';
import { onStored } from '../store/storage';

export interface Found {
  /** Newest first. */
  entries: Entry[];
  /** Whether older entries might match too. */
  more: boolean;
}

/** The entries among which all the matches so far are known to lie. */
type Span = { first?: number; end?: number };

type Matches = (entry: Entry) => boolean;

/** An entry that has not changed stays the same object, so that its card is not drawn again. */
function withWritten(found: Found, written: readonly Entry[], matches: Matches, most: number): Found {
  const oldest = found.more ? (found.entries.at(-1)?.number ?? 0) : 0;
  let { entries } = found;
  for (const entry of written.filter(({ number }) => number >= oldest)) {
    const next = entries.findIndex(({ number }) => number <= entry.number);
    const place = next < 0 ? entries.length : next;
    const shown = entries[place]?.number === entry.number ? entries[place] : undefined;
    if (shown ? JSON.stringify(shown) === JSON.stringify(entry) : !matches(entry)) continue;
    entries = entries.toSpliced(place, shown ? 1 : 0, ...(matches(entry) ? [entry] : []));
  }
  if (entries === found.entries) return found;
  return { entries: entries.slice(0, most), more: found.more || entries.length > most };
}

/**
 * The newest entries that match. The journal is searched once, and after that only what is written is looked at, so a
 * roll costs the same whatever is shown. `searched` is set while a search is long.
 */
export function useJournal(id: string | undefined, matches: Matches, most: number, { first = 0, end }: Span = {}) {
  const [found, setFound] = useState<Found>();
  const [searched, setSearched] = useState<number>();

  useEffect(() => {
    const head = campaign.peek();
    if (!id || head?.id !== id) return;
    let current = true;
    let result: Found | undefined;
    const meanwhile: Entry[] = [];
    const show = (base: Found, written: readonly Entry[]) => {
      result = withWritten(base, written, matches, most);
      setFound(result);
    };
    const unlisten = onStored((changes) => {
      const written = Object.entries(changes).flatMap(([key, { newValue }]) => entriesStoredAt(id, key, newValue));
      if (result) show(result, written);
      else meanwhile.push(...written);
    });
    const search = async () => {
      const entries: Entry[] = [];
      for await (const run of scanBack(browser.storage.local, head, end)) {
        if (!current) return;
        entries.push(...run.entries.filter(matches));
        if (entries.length > most || run.reached <= first) break;
        if (run.reached > 0) setSearched(1 - run.reached / head.journal.count);
      }
      if (!current) return;
      setSearched(undefined);
      show({ entries: entries.slice(0, most), more: entries.length > most }, meanwhile);
    };
    void search();
    return () => {
      current = false;
      unlisten();
    };
  }, [id, matches, most, first, end]);

  return { found, searched };
}
