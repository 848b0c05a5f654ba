import { ScrollText } from 'lucide-preact';
import type { Recap } from '../../engine/views/recap';
import { SheetButton } from '../kit/Sheet';
import { RecapMoments } from '../players/RecapMoments';
import { ageOf } from './age';

export function RecapButton({ recap }: { recap: Recap | undefined }) {
  return (
    <SheetButton icon={ScrollText} label="Recap" data-reads>
      {() =>
        recap ? (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: its sheet scrolls, and holds nothing else that takes the focus
          <section class="stack" aria-label="The story so far" tabIndex={0}>
            <p class="hint">Last played {ageOf(recap.at)}</p>
            <RecapMoments moments={[...recap.moments, ...recap.standing]} />
          </section>
        ) : (
          <p class="hint">There is nothing to tell yet. A recap is made of the last game’s scenes, notes and fights.</p>
        )
      }
    </SheetButton>
  );
}
