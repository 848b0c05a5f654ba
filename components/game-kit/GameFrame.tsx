import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Situation } from '../../engine/games/contract';
import { ActionBar } from './ActionBar';
import { ActionSlot } from './Actions';
import { EndingCard } from './EndingCard';
import { regainFocus, useKeptFocus } from './focus';
import './game.css';
import { useHost } from './host-tools';

interface GameFrameProps {
  name: string;
  situation: Situation;
  /** The frame scrolls back to its top when this changes. */
  step: string;
  /** The host's last move is being saved. At a seat, it is the control that waits. */
  busy?: ReadonlySignal<boolean>;
  /** At the end of the action bar. */
  trailing?: ComponentChildren;
  children: ComponentChildren;
}

/** What every game gets around its own screen, at the host's and at a seat: the action bar, narration and its ending. */
export function GameFrame({ name, situation, step, busy, trailing, children }: GameFrameProps) {
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const frame = useRef<HTMLFieldSetElement>(null);
  const scroller = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => void scroller.current?.scrollTo({ top: 0 }), [step]);
  useKeptFocus(frame);
  useEffect(() => void (slot && regainFocus(frame.current)), [situation, slot]);
  // A seat may have no control to scroll by, as at an ending.
  const tabIndex = useHost() ? undefined : 0;

  return (
    <fieldset ref={frame} class="game" aria-label={name} aria-disabled={busy}>
      <h2 class="unseen">{name}</h2>
      <ActionSlot.Provider value={slot}>
        <div ref={scroller} class="scroller stack" tabIndex={tabIndex}>
          {situation.ending && <EndingCard ending={situation.ending} />}
          {children}
        </div>
      </ActionSlot.Provider>
      <ActionBar onSlot={setSlot}>{trailing}</ActionBar>
    </fieldset>
  );
}
