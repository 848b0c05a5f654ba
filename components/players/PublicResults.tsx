import { headline } from '../../engine/model/entry';
import type { EntryView } from '../../engine/model/entry-view';
import { EntryBody } from '../game-kit/EntryBody';
import { Fit } from './Fit';

const MOST_SHOWN = 4;

/** The newest in full, and the gist of the few before it. Nothing is cut short: what is long is drawn smaller. */
export function PublicResults({ results, alone }: { results: readonly EntryView[]; alone: boolean }) {
  const [newest, ...earlier] = results.slice(0, MOST_SHOWN);
  // With nothing beside it, a bare total can fill the window.
  const brief = (newest?.outcome?.length ?? Number.POSITIVE_INFINITY) <= 12 && !newest?.rows?.length;
  return (
    <div class="players-results" role="log" aria-label="Latest results">
      <Fit class="players-newest" width={alone && !brief ? 340 : 200}>
        {newest ? (
          <article key={JSON.stringify(newest)} class="fresh" aria-label={headline(newest)}>
            <p class={newest.outcome || newest.narration || newest.rows?.length ? 'players-title' : 'display'}>
              {headline(newest)}
            </p>
            <EntryBody told={newest} readOnly />
          </article>
        ) : (
          <p class="players-title">Rolls for the whole table will appear here.</p>
        )}
      </Fit>
      {earlier.length > 0 && (
        <Fit class="players-before" width={alone ? 520 : 250}>
          {earlier.map((entry, place) => (
            <article key={`${place} ${JSON.stringify(entry)}`} class="players-earlier" aria-label={headline(entry)}>
              <span>{headline(entry)}</span>{' '}
              <b class={entry.tone}>{entry.outcome ?? entry.changes?.[0] ?? entry.narration}</b>
            </article>
          ))}
        </Fit>
      )}
    </div>
  );
}
