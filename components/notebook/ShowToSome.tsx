import { UserRound } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../engine/model/card';
import { toggled } from '../game-kit/TargetPicker';
import { Button } from '../kit/Button';
import { Toggle } from '../kit/Chips';
import { PopoverButton } from '../kit/Popover';
import { sendToCampaign } from '../store/send';
import { namesOf, useSeats } from './use-seats';

/** Shows a card to the seats that are ticked. With no seats, it draws nothing. */
export function ShowToSome({ card }: { card: Card }) {
  const seats = useSeats();
  if (seats.length === 0 || card.shown) return null;
  return (
    <PopoverButton look="chip" icon={UserRound} label="Show to…" face="Show to…">
      {(close) => <Readers card={card} seats={seats} close={close} />}
    </PopoverButton>
  );
}

function Readers({ card, seats, close }: { card: Card; seats: ReturnType<typeof useSeats>; close(): void }) {
  const [ticked, setTicked] = useState<string[]>([]);
  const to = seats.map(({ id }) => id).filter((id) => ticked.includes(id));
  const show = async () => (await sendToCampaign('showCardTo', { id: card.id, to })).ok && close();
  return (
    <div class="card-readers stack">
      <fieldset class="chips">
        <legend class="caption">Who is to see it</legend>
        {seats.map(({ id, name }) => (
          <Toggle key={id} checked={to.includes(id)} onChange={() => setTicked(toggled(to, id))}>
            {name}
          </Toggle>
        ))}
      </fieldset>
      <Button look="main" disabled={to.length === 0} onClick={show}>
        {to.length > 0 ? `Show only ${namesOf(to, seats)}` : 'Tick a player'}
      </Button>
    </div>
  );
}
