import type { Body } from '../../seats/wire/messages';
import { Rules } from '../game-kit/HowToPlay';
import { publicScreensOf } from '../games/public';
import { hasThings, PublicThings } from '../players/PublicThings';
import { PublicTrackers } from '../players/PublicTrackers';
import { partName } from './Company';
import { Joining } from './Joining';
import { SeatGame } from './SeatGame';
import { SeatRow } from './SeatRow';
import type { SeatState } from './seat-state';
import type { Visit } from './visit';

interface SeatStageProps {
  visit: Visit;
  seat: SeatState;
  table: Body;
  player?: string;
}

/** The game, and all that lies on the table around it. */
export function SeatStage({ visit, seat, table, player }: SeatStageProps) {
  const { projection, lobby } = table;
  const [screens, person] = [publicScreensOf(projection.game?.id), projection.seat?.person];
  // A character can be dropped from the game, which leaves its player with no part.
  const hasPart = person !== undefined && partName(table, person) !== undefined;
  const mayTakePart = !hasPart && (lobby.free.length > 0 || lobby.newcomer !== undefined);
  const row = projection.seat?.row;
  const besideFight = row && <SeatRow seat={seat} row={row} />;
  const around = (
    <>
      <PublicThings projection={{ ...projection, trackers: [] }} besideFight={besideFight} />
      {mayTakePart && (
        <details class="card seat-offer">
          <summary>You are watching. Take a part</summary>
          <Joining visit={visit} lobby={lobby} />
        </details>
      )}
      {projection.display.rules && screens && (
        <div class="card">
          <Rules about={screens.game} />
        </div>
      )}
    </>
  );
  const trackers = projection.trackers.length > 0 && <PublicTrackers trackers={projection.trackers} />;
  return (
    <div class={`seat-stage ${person === undefined ? 'seat-watching' : ''}`}>
      {projection.broken && <p role="alert">This campaign’s game cannot be shown. The host’s panel says why.</p>}
      {projection.game ? (
        <SeatGame seat={seat} projection={projection} player={player} above={around} below={trackers} />
      ) : (
        hasThings(projection) && (
          <div class="scroller stack">
            <PublicThings projection={projection} besideFight={besideFight} />
          </div>
        )
      )}
    </div>
  );
}
