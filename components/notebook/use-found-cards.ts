import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { searchCards } from '../../engine/desk/cards/search';
import { TextSearch } from '../../engine/desk/cards/text-search';
import type { CardListing } from '../../engine/model/card';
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
  const [boxesRead, setBoxesRead] = useState(0);
  const [edits, setEdits] = useState(0);
  const [finished, setFinished] = useState<TextSearch>();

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
        setBoxesRead((count) => count + 1);
        if (!isWanted) return;
      }
      if (isWanted) setFinished(search);
      if (search.lacksIndex) tidying ??= tidy(campaign).finally(() => (tidying = undefined));
    };
    void look();
    return () => {
      isWanted = false;
    };
  }, [search, sorted, wanted, edits]);

  const named = useMemo(
    () => (search ? searchCards(list, typed, 100).map(({ listing }) => listing) : []),
    [list, search],
  );
  const found = useMemo(
    () => (search ? [...new Set([...named, ...sorted.filter((listing) => search.matches(listing))])] : sorted),
    [named, sorted, boxesRead, edits],
  );
  return { found, isSeeking: search !== undefined && finished !== search };
}
