import { useEffect, useState } from 'preact/hooks';
import type { Projection } from '../../engine/views/projection';
import { ageOf } from './age';
import { LeaveButton } from './Leave';
import { RecapButton } from './SeatRecap';
import { StillWaiting } from './StillWaiting';
import type { StatusWords } from './status-words';
import type { Visit } from './visit';
import { WhatWeKnowButton } from './WhatWeKnow';
import './between-games.css';

interface BetweenGamesProps {
  visit: Visit;
  projection: Projection;
  asOf: number;
  words?: StatusWords;
}

/** Takes the prompt's place while a seat can only be read: how old it is, why, and what there is to read. */
export function BetweenGames({ visit, projection, asOf, words }: BetweenGamesProps) {
  const [, setNow] = useState(0);
  useEffect(() => {
    const clock = setInterval(() => setNow(Date.now()), 60_000);
    return () => clearInterval(clock);
  }, []);
  return (
    <section class="between-games stack" aria-label="Between games">
      <div role="status">
        <p>
          <strong>Last seen {ageOf(asOf)}.</strong> Read-only.
        </p>
        <p class="hint">{[words?.headline, ...(words?.causes ?? [])].join(' ')}</p>
      </div>
      <StillWaiting visit={visit} />
      <div class="row">
        <RecapButton projection={projection} />
        <WhatWeKnowButton visit={visit} />
        <LeaveButton visit={visit} />
      </div>
    </section>
  );
}
