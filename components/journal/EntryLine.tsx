import { Ellipsis } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { GM_ONLY } from '../../engine/model/audience';
import { type Entry, headline } from '../../engine/model/entry';
import { IconButton } from '../kit/Button';
import { mayShow } from '../kit/Veil';

/** Bookkeeping in one line. `onOpen` gives it the room and the buttons of any other entry. */
export function EntryLine({ entry, badge, onOpen }: { entry: Entry; badge: string; onOpen(): void }) {
  const line = useRef<HTMLDivElement>(null);
  const { outcome, changes = [], secret } = entry;
  const own = mayShow(GM_ONLY) ? (secret?.changes ?? []) : [];
  const gist = [...changes, outcome, ...own].filter(Boolean).join(' · ');
  // Its button goes when it opens, so the focus moves to the first of those that come.
  const open = () => {
    const card = line.current?.closest('article');
    onOpen();
    setTimeout(() => card?.querySelector('button')?.focus());
  };
  return (
    <div ref={line} class="entry-head row">
      <p class="entry-title truncate" title={`${headline(entry)} ${gist}`}>
        <b>{headline(entry)}</b> {gist}
      </p>
      <span class="entry-badge">{badge}</span>
      <IconButton label="Show in full" icon={Ellipsis} onClick={open} />
    </div>
  );
}
