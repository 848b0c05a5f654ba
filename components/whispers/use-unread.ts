import { useEffect, useState } from 'preact/hooks';
import type { Entry } from '../../engine/model/entry';
import { readLegibleEntries } from '../../engine/save/journal';
import { campaign } from '../store/mirror';
import { newReader } from '../store/storage';

/** What seats have sent to the host alone, and the host has yet to read, oldest first. */
export function useUnread(): Entry[] {
  const head = campaign.value;
  const numbers = head?.unread ?? [];
  const [read, setRead] = useState<Entry[]>([]);
  useEffect(() => {
    if (!head) return;
    let isLatest = true;
    const reader = newReader();
    void Promise.all(numbers.map((number) => readLegibleEntries(reader, head, number, number + 1))).then(
      (entries) => isLatest && setRead(entries.flat()),
    );
    return () => {
      isLatest = false;
    };
  }, [numbers.join()]);
  return read.filter(({ number }) => numbers.includes(number));
}
