import { signal } from '@preact/signals';
import { Pause } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import './paused.css';

/** Whether the game is paused. Each page sets it from what it is told. */
export const paused = signal(false);

/** It looks the same whoever asked, and however many did. */
export function Paused({ advice, children }: { advice?: string; children?: ComponentChildren }) {
  return (
    <div class="paused row" role="alert">
      <Pause aria-hidden />
      <p class="grow">
        <b>The game is paused</b> {advice && <small>{advice}</small>}
      </p>
      {children}
    </div>
  );
}

export const PLAYERS_ADVICE = 'Nobody has to say why. It goes on when the host says so.';
