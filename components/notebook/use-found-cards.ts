import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { searchCardsByAnyName } from '../../engine/desk/cards/search';
import { TextSearch } from '../../engine/desk/cards/text-search';
import type { CardListing } from '../../engine/model/card';
import { causeOf } from '../../engine/result';
import { complain } from '../kit/Notices';
import { campaignId } from '../store/mirror';
import { sendQuietly } from '../store/queue';
import { onStored } from '../store/storage';

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

let tidying: Promise<unknown> | undefined;

async function tidy(campaign: string) {
  return (await import('../../engine/commands/restore-backup')).tidyRecords(sendQuietly, campaign);
}

/** By name, and after those by their text, which is read only as far as it takes to find the first `wanted`. */
export function useFoundCards(list: readonly CardListing[], typed: string, wanted: number) {
  const campaign = campaignId.value ?? '';
  const sorted = useMemo(
    () => list.toSorted((one, other) => Number(!!one.closed) - Number(!!other.closed) || byName(one.name, other.name)),
    [list],
  );
  const search = useMemo(
    () => (typed.trim() ? new TextSearch(browser.storage.local, campaign, typed) : undefined),
    [campaign, typed],
  );
  const errand = useMemo(() => ({}), [search, sorted, wanted]);
  /** The errand that has been heard from last, and whether it is done. */
  const [progress, setProgress] = useState<{ errand?: object; isDone?: boolean }>({});
  const [edits, setEdits] = useState(0);

  useLayoutEffect(() => {
    if (!search) return;
    return onStored((changes) => {
      for (const [key, { newValue }] of Object.entries(changes))
        if (search.heard(key, newValue)) setEdits((count) => count + 1);
    });
  }, [search]);

  useLayoutEffect(() => {
    if (!search) return;
    let isWanted = true;
    const look = async () => {
      for await (const _ of search.through(sorted, wanted)) {
        if (!isWanted) return;
        setProgress({ errand });
      }
      if (search.lacksIndex) tidying ??= tidy(campaign).finally(() => (tidying = undefined));
    };
    void look()
      .catch((thrown) => complain(`The cards’ text could not be searched: ${causeOf(thrown)}`))
      .then(() => isWanted && setProgress({ errand, isDone: true }));
    return () => {
      isWanted = false;
    };
  }, [errand, edits]);

  const named = useMemo(
    () => (search ? searchCardsByAnyName(list, typed, 100).map(({ listing }) => listing) : []),
    [list, search],
  );
  const found = useMemo(
    () => (search ? [...new Set([...named, ...sorted.filter((listing) => search.matches(listing))])] : sorted),
    [named, sorted, progress, edits],
  );
  // The last rows stay until the first box has been read, or the list would blink at every key.
  const shown = useRef<CardListing[]>([]);
  if (found.length > 0 || !search || progress.errand === errand) shown.current = found;
  return { found: shown.current, isSeeking: !!search && !(progress.errand === errand && progress.isDone) };
}
