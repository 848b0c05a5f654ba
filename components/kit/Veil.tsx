import { signal } from '@preact/signals';
import { Eye, EyeOff } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type Addressed, type Audience, GM_ONLY, maySee } from '../../engine/model/audience';
import { Button } from './Button';
import { dismiss } from './Notices';
import './veil.css';

const viewer = signal<Audience>('gm');
/** A peek lasts while this stays as it was. */
const era = signal(0);

/** Who can read this screen: everyone, while the host shares it. A player's page is sent no secret, and never sets it. */
export function screenViewer(): Audience {
  return viewer.value;
}

export function setScreenViewer(next: Audience): void {
  viewer.value = next;
  if (maySee(next, GM_ONLY)) return;
  era.value = era.peek() + 1;
  // It was worded for the GM alone, and may name a file or a secret card.
  dismiss();
}

/** Whether this screen may draw a thing without a veil. A component that asks is drawn again when that changes. */
export function mayShow(thing: Addressed): boolean {
  return maySee(screenViewer(), thing);
}

interface VeilProps {
  /** What is under it, without giving it away: "the Merchants’ week". */
  what: string;
  /** The players' version, which is drawn until the GM peeks. */
  instead?: ComponentChildren;
  children: ComponentChildren;
}

/** Its content is not in the page at all until the GM peeks. */
export function Veil({ what, instead, children }: VeilProps) {
  const [peekedIn, setPeekedIn] = useState<number>();
  const peeking = peekedIn === era.value;
  return (
    <>
      {peeking ? children : instead}
      <Button
        look="chip"
        class="veil"
        icon={peeking ? EyeOff : Eye}
        aria-label={`${peeking ? 'Hide' : 'Peek at'} ${what}`}
        onClick={() => setPeekedIn(peeking ? undefined : era.value)}
      >
        {peeking ? 'Hide' : 'Peek'}
      </Button>
    </>
  );
}

/** What only the GM may see, always or `when` it is secret. It is veiled on a shared screen, and drawn on any other. */
export function Private({ when = true, what, instead, children }: VeilProps & { when?: boolean }) {
  if (!when || mayShow(GM_ONLY)) return <>{children}</>;
  return (
    <Veil what={what} instead={instead === undefined ? <p class="hint">Veiled: only you may see {what}</p> : instead}>
      {children}
    </Veil>
  );
}
