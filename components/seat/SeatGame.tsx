import type { ComponentChildren } from 'preact';
import type { Projection } from '../../engine/views/projection';
import { Cue } from '../game-kit/Cue';
import { DicePad } from '../game-kit/DicePad';
import { GameFrame } from '../game-kit/GameFrame';
import { Guided } from '../game-kit/Guidance';
import { SetUpFrame } from '../game-kit/SetUpFrame';
import { publicScreensOf } from '../games/public';
import { Button } from '../kit/Button';
import type { SeatState } from './seat-state';

interface SeatGameProps {
  seat: SeatState;
  projection: Projection;
  /** The name that the player joined under. */
  player?: string;
  /** What scrolls with the game, before it and after it. */
  above?: ComponentChildren;
  below?: ComponentChildren;
}

/** The game as one seat plays it, or watches it without a part. */
export function SeatGame({ seat, projection, player = '', above, below }: SeatGameProps) {
  const { game, display, seat: own } = projection;
  const screens = publicScreensOf(game?.id);
  if (!game || !screens) return null;
  const { SeatSetUp, SetUpBoard, Seat, Centrepiece } = screens;
  const [me, wanted] = [own?.person, own?.wantedDice];
  if (!game.situation) {
    return (
      <SetUpFrame name={screens.game.name}>
        {above}
        {me !== undefined && SeatSetUp ? <SeatSetUp me={me} player={player} /> : SetUpBoard && <SetUpBoard />}
        <p class="hint">The game begins when the host starts it.</p>
        {below}
      </SetUpFrame>
    );
  }
  return (
    <Guided.Provider value={display.guidance}>
      <GameFrame name={screens.game.name} situation={game.situation} step={game.situation.headline} busy={seat.busy}>
        {above}
        {wanted && (
          <section class="card stack" aria-label="Your dice">
            <h3>{wanted.batch.label}</h3>
            <DicePad
              key={wanted.held}
              held={wanted.held}
              batch={wanted.batch}
              answer={async (faces) =>
                (
                  await seat.send('giveDice', {
                    held: wanted.held,
                    faces: faces === 'roll the rest' ? undefined : faces,
                  })
                ).ok
              }
            />
            {wanted.mayCancel && (
              <Button look="quiet" onClick={() => seat.takeBack(wanted.held)}>
                Take it back
              </Button>
            )}
          </section>
        )}
        {me !== undefined && Seat ? (
          <Seat view={game.view} own={own?.view as never} me={me} player={player} play={seat.play} />
        ) : (
          <>
            <Centrepiece view={game.view} />
            <Cue situation={game.situation} />
          </>
        )}
        {below}
      </GameFrame>
    </Guided.Provider>
  );
}
