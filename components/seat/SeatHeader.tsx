import { ArrowLeftRight, BookOpen, Check, ChevronDown, UserPlus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { listed } from '../../engine/words';
import type { SeenTable } from '../../seats/guest/view';
import { HowToPlay } from '../game-kit/HowToPlay';
import { publicScreensOf } from '../games/public';
import { Button } from '../kit/Button';
import { PopoverButton } from '../kit/Popover';
import { Sheet, SheetButton } from '../kit/Sheet';
import { AskForPause } from './AskForPause';
import { isGame, Making, type Own, ownOf } from './Me';
import { isAwaitedInGame } from './Needs';
import type { SeatState } from './seat-state';

interface SeatHeaderProps {
  seat: SeatState;
  table: SeenTable;
  open: Own;
  /** The game's own buttons are in view. */
  showsGame: boolean;
  /** Shown in place of the campaign's name. */
  status?: string;
  onOpen(id: string | undefined): void;
}

/** Whom the player plays and where, and the way to their other characters. */
export function SeatHeader({ seat, table, open, showsGame, status, onOpen }: SeatHeaderProps) {
  const { projection, company, me } = table;
  const [isMaking, setMaking] = useState(false);
  const screens = publicScreensOf(projection.game?.id);
  const player = company.find(({ id }) => id === me);
  const all = ownOf(table);
  const other = all.find(({ id }) => id !== open.id);
  const isAwaited = showsGame && !seat.isReadOnly.value && isAwaitedInGame(projection);
  const sheet = seat.sheets.value.find(({ id }) => id === open.id);
  const played = player?.plays.filter(({ id }) => isGame(open) || id === open.id) ?? [];
  const made = (person: string | undefined) => {
    setMaking(false);
    onOpen(person);
  };
  return (
    <header class="seat-header row">
      <div>
        <h1 class="truncate">{sheet?.name ?? (listed(played.map(({ name }) => name)) || player?.name)}</h1>
        <p class={status ? 'hint truncate seat-header-status' : 'hint truncate'} aria-hidden={Boolean(status)}>
          {status ?? [projection.name, projection.scene].filter(Boolean).join(' · ')}
        </p>
      </div>
      {(other || (sheet && !seat.isReadOnly.value)) && (
        <PopoverButton look="icon" icon={ChevronDown} label="Your characters" data-reads>
          {(close) => {
            const item = (name: string, act: () => void, icon?: typeof Check) => (
              <Button
                key={name}
                look="item"
                icon={icon}
                data-reads={icon !== UserPlus || undefined}
                onClick={() => {
                  close();
                  act();
                }}
              >
                {name}
              </Button>
            );
            return [
              ...all.map(({ id, name }) => item(name, () => onOpen(id), id === open.id ? Check : ArrowLeftRight)),
              item('Make another', () => setMaking(true), UserPlus),
            ];
          }}
        </PopoverButton>
      )}
      <span class="seat-header-gap" aria-live="polite">
        {isAwaited && <b class="seat-turn">Your turn</b>}
      </span>
      {other && !isAwaited && (
        <Button
          look="chip"
          class="seat-other"
          data-reads
          aria-label={`Show ${other.name}`}
          onClick={() => onOpen(other.id)}
        >
          <span class="truncate">{other.name}</span>
        </Button>
      )}
      {screens && isGame(open) && (
        <SheetButton look="icon" icon={BookOpen} label="How to play" data-reads title={screens.game.name}>
          {() => <HowToPlay about={screens.game} />}
        </SheetButton>
      )}
      {!seat.isReadOnly.value && <AskForPause seat={seat} />}
      {isMaking && (
        <Sheet title="Another character" onClose={() => setMaking(false)}>
          <Making seat={seat} onMade={made} />
        </Sheet>
      )}
    </header>
  );
}
