import { useComputed } from '@preact/signals';
import { NEWCOMER } from '../../engine/protocol/seats';
import type { GuestView } from '../../seats/guest/view';
import { Rules } from '../game-kit/HowToPlay';
import { publicScreensOf } from '../games/public';
import { hasThings, PublicThings } from '../players/PublicThings';
import { PublicTrackers } from '../players/PublicTrackers';
import { Joining } from './Joining';
import { SeatDice } from './SeatDice';
import { SeatGame } from './SeatGame';
import { SeatRow } from './SeatRow';
import type { SeatState } from './seat-state';
import type { Visit } from './visit';

interface SeatStageProps {
  visit: Visit;
  seat: SeatState;
  table: NonNullable<GuestView['table']>;
  player?: string;
}

function whyWatching(askedFor: string, { company, lobby }: SeatStageProps['table']): string | undefined {
  if (askedFor === NEWCOMER || lobby.free.some(({ id }) => id === askedFor)) return undefined;
  for (const { name, plays } of company) {
    const part = plays.find(({ id }) => id === askedFor);
    if (part) return `${name} plays ${part.name} already, so you are watching.`;
  }
  return 'The part that you asked for is no longer free, so you are watching.';
}

/** The game, and all that lies on the table around it. */
export function SeatStage({ visit, seat, table, player }: SeatStageProps) {
  const { projection, lobby, company, me } = table;
  const screens = publicScreensOf(projection.game?.id);
  const { people = [], wantedDice } = projection.seat ?? {};
  const parts = seat.parts.value;
  // The company leaves out a character whom the game has dropped.
  const plays = company.find(({ id }) => id === me)?.plays ?? [];
  const hasPart = plays.some(({ id }) => !projection.game || parts.some((part) => part.id === id));
  const askedFor = useComputed(() => visit.view.value.askedFor).value;
  const why = !hasPart && askedFor !== undefined && whyWatching(askedFor, table);
  const mayAsk = !hasPart && (lobby.free.length > 0 || lobby.newcomer !== undefined);
  const offer = (why || mayAsk) && (
    <>
      {why && (
        <p class="card" role="status">
          {why}
        </p>
      )}
      {mayAsk && (
        <details class="card seat-offer">
          <summary>You are watching. Take a part</summary>
          <Joining visit={visit} lobby={lobby} />
        </details>
      )}
    </>
  );
  // Of a seat's several people, the one whose turn it is comes first.
  const inTurnFirst = people.toSorted(
    (one, other) => Number(other.row?.hasTurn ?? false) - Number(one.row?.hasTurn ?? false),
  );
  const besideFight = inTurnFirst.map(({ id, row }) => row && <SeatRow key={id} seat={seat} person={id} row={row} />);
  const around = (
    <>
      <PublicThings projection={{ ...projection, trackers: [] }} besideFight={besideFight} />
      {offer}
      {projection.display.rules && screens && (
        <div class="card">
          <Rules about={screens.game} />
        </div>
      )}
    </>
  );
  const trackers = projection.trackers.length > 0 && <PublicTrackers trackers={projection.trackers} />;
  return (
    <div class={`seat-stage ${parts.length === 0 ? 'seat-watching' : ''}`}>
      {projection.broken && <p role="alert">This campaign’s game cannot be shown. The host’s panel says why.</p>}
      {projection.game ? (
        <SeatGame seat={seat} projection={projection} player={player} above={around} below={trackers} />
      ) : (
        (hasThings(projection) || offer || wantedDice) && (
          <div class="scroller stack">
            {wantedDice && <SeatDice seat={seat} wanted={wantedDice} />}
            <PublicThings projection={projection} besideFight={besideFight} />
            {offer}
          </div>
        )
      )}
    </div>
  );
}
