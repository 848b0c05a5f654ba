import type { ComponentChildren } from 'preact';
import type { Projection } from '../../engine/views/projection';
import { Cue } from '../game-kit/Cue';
import { GameFrame } from '../game-kit/GameFrame';
import { Guided } from '../game-kit/Guidance';
import { SetUpFrame } from '../game-kit/SetUpFrame';
import { publicScreensOf } from '../games/public';
import { Chips } from '../kit/Chips';
import type { SeatState } from './seat-state';

interface SeatGameProps {
  seat: SeatState;
  projection: Projection;
  /** The name that the player joined under. */
  player?: string;
  /** What scrolls with the game, before it. */
  above?: ComponentChildren;
}

/** The game as one seat plays it, or watches it without a part. */
export function SeatGame({ seat, projection, player = '', above }: SeatGameProps) {
  const { game, display } = projection;
  const screens = publicScreensOf(game?.id);
  if (!game || !screens) return null;
  const { SeatSetUp, SetUpBoard, Seat, Centrepiece } = screens;
  const parts = seat.parts.value;
  const me = seat.part.value;
  const choice = parts.length > 1 && (
    <Chips
      label="Playing as"
      reads
      showLabel
      options={parts.map(({ id }) => ({
        value: id,
        label: game.parts.find((part) => part.id === id)?.name ?? screens.game.newcomer ?? 'No part any more',
        detail: game.situation?.waitsFor?.includes(id) && !seat.isReadOnly.value ? 'their turn' : undefined,
      }))}
      value={me?.id}
      onChange={(id) => {
        seat.chosenPart.value = id;
      }}
    />
  );
  if (!game.situation) {
    return (
      <SetUpFrame name={screens.game.name}>
        {above}
        {choice}
        {me && SeatSetUp ? <SeatSetUp key={me.id} me={me.id} player={player} /> : SetUpBoard && <SetUpBoard />}
        <p class="hint">The game begins when the host starts it.</p>
      </SetUpFrame>
    );
  }
  return (
    <Guided.Provider value={display.guidance && !seat.isReadOnly.value}>
      <GameFrame name={screens.game.name} situation={game.situation} step={game.situation.headline}>
        {above}
        {choice}
        {me && Seat ? (
          <Seat key={me.id} view={game.view} own={me.view as never} me={me.id} player={player} play={seat.play} />
        ) : (
          <>
            <Centrepiece view={game.view} />
            <Cue situation={game.situation} />
          </>
        )}
      </GameFrame>
    </Guided.Provider>
  );
}
