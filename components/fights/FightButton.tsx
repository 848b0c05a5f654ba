import { Swords } from 'lucide-preact';
import { rosterLineOf } from '../../engine/desk/fights/rules/card-line';
import type { Card } from '../../engine/model/card';
import { SheetButton } from '../kit/Sheet';
import { campaign } from '../store/mirror';
import { JoinFight } from './lazy';

/** Starts a fight with a card's person, or adds them to the one that is running. */
export function FightButton({ card }: { card: Card }) {
  const { name, audience } = campaign.value?.board.people.find((person) => person.card === card.id) ?? card;
  return (
    <SheetButton look="chip" icon={Swords} label="Fight">
      {(close) => (
        <JoinFight from={{ topic: card.id, line: rosterLineOf({ ...card, name, audience }) }} close={close} />
      )}
    </SheetButton>
  );
}
