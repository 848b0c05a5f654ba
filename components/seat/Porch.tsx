import type { ComponentChildren } from 'preact';
import { accentOf, type PublicScreens } from '../game-kit/screens';
import { Die } from '../kit/Die';
import './porch.css';

/** The frame of all that comes before a seat, and after it. */
export function Porch({
  title,
  screens,
  children,
}: {
  title: string;
  screens?: PublicScreens;
  children: ComponentChildren;
}) {
  return (
    <main class="porch" style={accentOf(screens)}>
      <div class="stack roomy">
        <header class="stack">
          <span class="porch-sign" aria-hidden>
            {screens ? <screens.icon size={34} /> : <Die die={{ sides: 20, face: 20 }} />}
          </span>
          <p class="caption">{screens && screens.game.name !== title ? screens.game.name : 'Sidetable'}</p>
          <h1>{title}</h1>
          {screens && <p class="hint">{screens.game.tagline}</p>}
        </header>
        {children}
      </div>
    </main>
  );
}
