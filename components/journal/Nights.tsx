import { Fragment } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Entry, Scene } from '../../engine/model/entry';
import { eventOf } from '../../engine/model/event';
import { groupedBy } from '../../engine/values';
import { longDate } from '../../platform/dates';
import { mayShow } from '../kit/Veil';
import { EntryCard } from './EntryCard';
import { FoldedFight } from './FoldedFight';

const STRETCH = 25;

interface Entries {
  entries: readonly Entry[];
}

/** The same list for as long as it holds the same entries. */
function useSame(entries: readonly Entry[]): readonly Entry[] {
  const kept = useRef(entries);
  const isSame = kept.current.length === entries.length && entries.every((entry, at) => entry === kept.current[at]);
  if (!isSame) kept.current = entries;
  return kept.current;
}

/** A new entry redraws only its own night, and of that only its own stretch. */
export function Nights({ entries }: Entries) {
  return (
    <div class="stack" role="log" aria-label="Journal">
      {[...groupedBy(entries, ({ night }) => night)].map(([night, own]) => (
        <Night key={night} entries={own} />
      ))}
    </div>
  );
}

/** A stretch also ends where the scene changes, and the one that `opens` a scene gets its heading. */
function stretchesOf(entries: readonly Entry[]) {
  const stretches: { key: string; own: Entry[]; opens: boolean }[] = [];
  entries.forEach((entry, place) => {
    const newer = entries[place - 1];
    const opens = entry.scene?.name !== newer?.scene?.name;
    const stretch = Math.floor(entry.number / STRETCH);
    let last = stretches.at(-1);
    if (!last || opens || stretch !== Math.floor((newer?.number ?? 0) / STRETCH)) {
      const key = `${stretch} ${entry.scene?.name}`;
      last = {
        key: stretches.slice(-STRETCH).some((other) => other.key === key) ? `${key} ${entry.number}` : key,
        own: [],
        opens,
      };
      stretches.push(last);
    }
    last.own.push(entry);
  });
  return stretches;
}

function SceneHeading({ scene }: { scene?: Scene }) {
  const isVeiled = scene && !mayShow(scene);
  return <h3 class="journal-scene display">{isVeiled ? 'A veiled scene' : (scene?.name ?? 'Between scenes')}</h3>;
}

function Night(props: Entries) {
  const entries = useSame(props.entries);
  const first = entries.at(-1);
  const date = useMemo(() => longDate(first?.at ?? 0), [first]);
  return useMemo(
    () => (
      <div class="stack">
        <h2 class="journal-night">
          Night {first?.night} <span class="hint">{date}</span>
        </h2>
        {stretchesOf(entries).map(({ key, own, opens }) => (
          <Fragment key={key}>
            {opens && <SceneHeading scene={own[0]?.scene} />}
            <Stretch entries={own} />
          </Fragment>
        ))}
      </div>
    ),
    [entries, first, date],
  );
}

function Stretch(props: Entries) {
  const entries = useSame(props.entries);
  return useMemo(
    () => (
      <div class="journal-stretch stack" style={{ '--entries': entries.length }}>
        {entries.map((entry) =>
          ['start', 'end'].includes(eventOf(entry, 'fight')?.part ?? '') ? (
            <FoldedFight key={entry.number} entry={entry} />
          ) : (
            <EntryCard key={entry.number} entry={entry} />
          ),
        )}
      </div>
    ),
    [entries],
  );
}
