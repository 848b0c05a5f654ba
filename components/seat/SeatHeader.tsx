import { BookOpen, ScrollText, Users } from 'lucide-preact';
import type { GuestView } from '../../seats/guest/view';
import { HowToPlay } from '../game-kit/HowToPlay';
import { publicScreensOf } from '../games/public';
import { SheetButton } from '../kit/Sheet';
import { Company, playedNames } from './Company';
import { SeatJournal } from './SeatJournal';
import type { SeatState } from './seat-state';

interface SeatHeaderProps {
  seat: SeatState;
  table: NonNullable<GuestView['table']>;
  isMyTurn: boolean;
}

export function SeatHeader({ seat, table, isMyTurn }: SeatHeaderProps) {
  const { projection, company, me } = table;
  const screens = publicScreensOf(projection.game?.id);
  const own = company.find(({ id }) => id === me);
  return (
    <header class="seat-header row">
      <div class="grow">
        <h1 class="truncate">{projection.name}</h1>
        {projection.scene && <p class="accent truncate">{projection.scene}</p>}
        <p class="hint truncate">{[...new Set([own?.name, playedNames(table, me)])].filter(Boolean).join(' · ')}</p>
      </div>
      <span aria-live="polite">{isMyTurn && <b class="seat-turn">Your turn</b>}</span>
      {screens && (
        <SheetButton look="icon" icon={BookOpen} label="How to play" title={screens.game.name}>
          {() => <HowToPlay about={screens.game} />}
        </SheetButton>
      )}
      <SheetButton look="icon" icon={ScrollText} label="Journal">
        {() => <SeatJournal seat={seat} />}
      </SheetButton>
      <SheetButton look="icon" icon={Users} label="Who is here">
        {() => <Company table={table} />}
      </SheetButton>
    </header>
  );
}
