import { ScrollText } from 'lucide-preact';
import { momentsAfter } from '../../engine/views/moments';
import type { Projection } from '../../engine/views/projection';
import { SheetButton } from '../kit/Sheet';
import { RecapMoments } from '../players/RecapMoments';
import { ageOf } from './age';

export function RecapButton({ projection }: { projection: Projection | undefined }) {
  return (
    <SheetButton icon={ScrollText} label="Recap" data-reads>
      {() => projection && <SeatRecap projection={projection} />}
    </SheetButton>
  );
}

/** The host sends a recap seldom, and may shut the browser at any moment, so the latest results finish it. */
function SeatRecap({ projection: { recap, results, scene } }: { projection: Projection }) {
  const { at = 0, moments = [], standing = [] } = recap ?? {};
  const all = [...moments, ...momentsAfter(at, results, scene), ...standing];
  if (all.length === 0)
    return <p class="hint">There is nothing to tell yet. A recap is made of a game’s scenes, notes and fights.</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: its sheet scrolls, and holds nothing else that takes the focus
    <section class="stack" aria-label="The story so far" tabIndex={0}>
      {recap && <p class="hint">Played {ageOf(at)}</p>}
      <RecapMoments moments={all} />
    </section>
  );
}
