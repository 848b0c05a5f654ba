import { Swords } from 'lucide-preact';
import type { Card } from '../../engine/model/card';
import { lazyComponent } from '../kit/lazy';
import { SheetButton } from '../kit/Sheet';

const CardFight = lazyComponent(async () => (await import('./CardFight')).CardFight);

/** Starts a fight with a card's person or creature, or adds them to the one that is running. */
export function FightButton({ card }: { card: Card }) {
  return (
    <SheetButton look="chip" icon={Swords} label="Fight">
      {(close) => <CardFight card={card} close={close} />}
    </SheetButton>
  );
}
