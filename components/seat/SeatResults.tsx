import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { headline } from '../../engine/model/entry';
import type { EntryView } from '../../engine/model/entry-view';
import { EntryBody } from '../game-kit/EntryBody';

/** Entries reach a seat without their numbers, so each is known by what it says and when. */
export function keyed(entries: readonly EntryView[]): [string, EntryView][] {
  const texts = entries.map((entry) => JSON.stringify(entry));
  return entries.map((entry, at) => [
    texts[at] + String(texts.slice(at).filter((text) => text === texts[at]).length),
    entry,
  ]);
}

export function Result({ entry, fresh }: { entry: EntryView; fresh?: boolean }) {
  // Its key is all that it says, so it never needs drawing again.
  return useMemo(
    () => (
      <article class={`card seat-result ${fresh ? 'fresh' : ''}`} aria-label={headline(entry)}>
        <p class="hint">{headline(entry)}</p>
        <EntryBody told={entry} />
      </article>
    ),
    [],
  );
}

export function SeatResults({ results }: { results: readonly EntryView[] }) {
  const entries = keyed(results);
  const [atFirst] = useState(() => new Set(entries.map(([key]) => key)));
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => log.current?.scrollTo({ top: 0 }), [entries[0]?.[0]]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes the focus
    <div ref={log} class="seat-results scroller stack" role="log" aria-label="Latest results" tabIndex={0}>
      {entries.map(([key, entry]) => (
        <Result key={key} entry={entry} fresh={!atFirst.has(key)} />
      ))}
      {entries.length === 0 && <p class="hint">Rolls for the whole table will appear here.</p>}
    </div>
  );
}
