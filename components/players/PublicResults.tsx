import { headline, outcomeWords } from '../../engine/model/entry';
import type { EntryView } from '../../engine/model/entry-view';
import { EntryBody } from '../game-kit/EntryBody';
import { Fit } from './Fit';

interface PublicResultsProps {
  results: readonly EntryView[];
  alone: boolean;
  most?: number;
}

/**
 * The latest result in full, and the gist of the few before it. A change that has just been made is a line over it.
 * Nothing is cut short: what is long is drawn smaller.
 */
export function PublicResults({ results, alone, most = 4 }: PublicResultsProps) {
  const story = results.filter(({ bookkeeping }) => !bookkeeping);
  const [newest, ...earlier] = (story.length > 0 ? story : results).slice(0, most);
  const change = results[0] === newest ? undefined : results[0];
  // With nothing beside it, a bare total can fill the window.
  const brief = (newest?.outcome?.length ?? Number.POSITIVE_INFINITY) <= 12 && !newest?.rows?.length && !newest?.words;
  return (
    <div class="players-results" role="log" aria-label="Latest results">
      {change && (
        <Fit class="players-change" width={alone ? 520 : 250}>
          <Gist key={JSON.stringify(change)} entry={change} />
        </Fit>
      )}
      <Fit class="players-newest" width={alone && !brief ? 340 : 200}>
        {newest ? (
          <article key={JSON.stringify(newest)} class="fresh" aria-label={headline(newest)}>
            <p
              class={
                newest.outcome || newest.words || newest.narration || newest.rows?.length ? 'players-title' : 'display'
              }
            >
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
            <Gist key={`${place} ${JSON.stringify(entry)}`} entry={entry} />
          ))}
        </Fit>
      )}
    </div>
  );
}

function Gist({ entry }: { entry: EntryView }) {
  return (
    <article class="players-earlier" aria-label={headline(entry)}>
      <span>{headline(entry)}</span>{' '}
      <b class={entry.tone}>{outcomeWords(entry) ?? entry.changes?.[0] ?? entry.narration}</b>
    </article>
  );
}
