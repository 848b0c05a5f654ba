import { useMemo } from 'preact/hooks';
import type { ProjectedCard } from '../../engine/views/projected-cards';
import type { Projection } from '../../engine/views/projection';
import { DraftBook } from '../game-kit/draft-book';
import { Drafts } from '../game-kit/drafts';
import { EndingCard } from '../game-kit/EndingCard';
import { Guided } from '../game-kit/Guidance';
import { Rules } from '../game-kit/HowToPlay';
import { accentOf } from '../game-kit/screens';
import { publicScreensOf } from '../games/public';
import { Paused, PLAYERS_ADVICE } from '../kit/Paused';
import { Fit } from './Fit';
import { PublicResults } from './PublicResults';
import { hasThings, PublicThings } from './PublicThings';
import { ShownPictures } from './ShownPictures';
import './players.css';

/** Read-only, and drawn from the projection alone, so that it is safe to share on a call. */
export function PlayersView({ projection }: { projection: Projection | undefined }) {
  const drafts = useMemo(() => {
    const book = new DraftBook();
    book.shared.value = projection?.game?.drafts ?? [];
    return () => book;
  }, [projection]);
  return (
    <Drafts.Provider value={drafts}>
      <Guided.Provider value={projection?.display.guidance ?? true}>
        <Stage projection={projection} />
      </Guided.Provider>
    </Drafts.Provider>
  );
}

/** Its pictures have a place of their own, with its name under them. */
function lessPictures({ pictures, ...card }: ProjectedCard): ProjectedCard[] {
  return pictures && card.text.length === 0 ? [] : [card];
}

function Stage({ projection }: { projection: Projection | undefined }) {
  const { name, game, display, cards = [], broken = !projection } = projection ?? {};
  const screens = publicScreensOf(game?.id);
  const situation = game?.situation;
  const hasPictures = cards.some(({ pictures }) => pictures);
  // Beside a picture there is no room to say twice what is shown.
  const results = projection?.results.filter(({ kind }) => !hasPictures || kind !== 'card') ?? [];
  const things = projection && { ...projection, cards: cards.flatMap(lessPictures) };
  const hasStage = things && (game !== undefined || hasThings(things));
  const settingUp = game !== undefined && !situation;
  const phase = settingUp ? 'Setting up' : situation?.headline.replace(`${name}: `, '');
  const headline = [projection?.scene, phase].filter(Boolean).join(' · ');
  return (
    <main class="players" style={accentOf(screens)}>
      <header>
        <h1 class="truncate">{name ?? 'Sidetable'}</h1>
        {headline && <p class="truncate">{headline}</p>}
      </header>
      {projection?.paused && <Paused advice={PLAYERS_ADVICE} />}
      {display?.rules && screens ? (
        <Fit class="players-rules" width={460}>
          <Rules about={screens.game} />
        </Fit>
      ) : (
        <div class="players-body">
          {hasPictures && <ShownPictures cards={cards} />}
          {(hasStage || results.length > 0 || !hasPictures) && (
            <div class={hasPictures ? 'players-aside' : 'players-whole'}>
              {hasStage && (
                <Fit class="players-stage" width={game || things.party.length > 0 ? 290 : 200}>
                  <div class="stack">
                    {situation?.ending && <EndingCard ending={situation.ending} />}
                    {situation?.ending && screens?.Sequel && <screens.Sequel view={game?.view} />}
                    {screens && situation && !situation.ending && <screens.Centrepiece view={game?.view} />}
                    {settingUp && screens?.SetUpBoard && <screens.SetUpBoard />}
                    <PublicThings projection={things} />
                  </div>
                </Fit>
              )}
              {settingUp && screens && results.length === 0 ? (
                <Fit class="players-results" width={200}>
                  <Rules about={screens.game} />
                </Fit>
              ) : (
                (!hasPictures || results.length > 0) && (
                  <PublicResults
                    results={results}
                    alone={!hasStage && !hasPictures}
                    most={hasPictures ? 1 : undefined}
                  />
                )
              )}
            </div>
          )}
        </div>
      )}
      {situation && (
        <div class="players-next" role="status">
          {situation.turn && (
            <b>
              <span class="truncate">{situation.turn}</span>’s turn
            </b>
          )}{' '}
          <p>
            {situation.next} {display?.guidance && situation.guidance && <small>{situation.guidance.line}</small>}
          </p>
        </div>
      )}
      {broken && (
        <p class="players-next" role="alert">
          This campaign cannot be shown. The GM’s panel says why.
        </p>
      )}
    </main>
  );
}
