import { signal } from '@preact/signals';
import { ArrowLeftRight, X } from 'lucide-preact';
import { useId } from 'preact/hooks';
import { isSameName, unusedPlayerName } from '../../engine/model/player-names';
import type { TableStatus } from '../../engine/protocol/seats';
import { listed } from '../../engine/words';
import { Button, IconButton } from '../kit/Button';
import { Choices } from '../kit/Choices';
import { SheetButton } from '../kit/Sheet';
import { change } from './change';

type Seat = TableStatus['seats'][number];
type Asker = TableStatus['waiting'][number];

/** While the invitation's sheet lists them, the bar behind it does not, so each is announced once. */
export const listedInSheet = signal(false);

export function Waiting({ table, most }: { table: TableStatus; most?: number }) {
  if (table.waiting.length === 0) return null;
  return (
    <ul class="waiting stack" aria-label="Asking to join" aria-live="polite">
      {table.waiting.slice(0, most).map((asker) => (
        <Request key={asker.device} table={table} asker={asker} />
      ))}
    </ul>
  );
}

function handOver({ device }: Asker, seat: Seat): Promise<boolean> {
  return change({ change: 'handOver', device, from: seat.device, wasHere: seat.here });
}

function describe({ name, here, plays }: Seat): string {
  const whose = plays.some((played) => played !== name) ? `${name}, who plays ${listed(plays)},` : name;
  return `${whose} is ${here ? 'here now on another device' : 'away'}.`;
}

function Request({ table: { waiting, seats }, asker }: { table: TableStatus; asker: Asker }) {
  const { device, name, code, wants, hadSeat } = asker;
  const id = useId();
  const oldSeats = code ? seats : [];
  const match = oldSeats.find((seat) => seat.name === name) ?? oldSeats.find((seat) => isSameName(seat.name, name));
  const hasRival = code && waiting.some((other) => other !== asker && other.code && isSameName(other.name, name));
  const seeksSeat = hadSeat && !match && oldSeats.length > 0;
  const otherSeats = oldSeats.length > (match ? 1 : 0) && (
    <SheetButton
      {...(seeksSeat ? { look: 'chip', face: `Give ${name} an old seat` } : { look: 'icon', icon: ArrowLeftRight })}
      label={`Give ${name} an old seat`}
      aria-describedby={id}
    >
      {() => <OldSeats asker={asker} seats={seats} />}
    </SheetButton>
  );
  return (
    <li class="card">
      <div class="row">
        <p class="grow" id={id}>
          {/* The code comes first, where no name can pass for one. */}
          {code && <b class="door-code">{code}</b>} <strong>{name}</strong>{' '}
          <span class="hint">{hadSeat ? 'asks for an old seat' : wants ? `asks for: ${wants}` : 'asks to join'}</span>
        </p>
        {!match && !seeksSeat && otherSeats}
        <Button
          look="chip"
          class={match || seeksSeat ? 'keeps-width' : 'admit'}
          aria-label={`Admit ${name}`}
          aria-describedby={id}
          title={match && `Gives a new seat, as ${unusedPlayerName(name, seats)}`}
          onClick={() => change({ change: 'admit', device })}
        >
          Admit
        </Button>
        <IconButton
          label={`Decline ${name}`}
          aria-describedby={id}
          icon={X}
          onClick={() => change({ change: 'decline', device })}
        />
      </div>
      {hasRival && <p class="hint bad">Another device asks with this name. Go by the code.</p>}
      {match && (
        <p class={match.here ? 'hint bad' : 'hint'} id={`${id}-seat`}>
          {describe(match)} Admit makes a new seat.
        </p>
      )}
      {(match || seeksSeat) && (
        <div class="row old-seat">
          {match && (
            <Button
              look="chip"
              class={match.here || hasRival ? '' : 'admit'}
              aria-describedby={`${id}-seat`}
              onClick={() => handOver(asker, match)}
            >
              Give {match.name}’s seat to {code}
            </Button>
          )}
          {otherSeats}
        </div>
      )}
    </li>
  );
}

function OldSeats({ asker, seats }: { asker: Asker; seats: Seat[] }) {
  return (
    <>
      <p>
        Ask {asker.name} to say their code: <b class="door-code">{asker.code}</b>. They get the seat’s name, characters
        and secrets, and its old device is shut out.
      </p>
      <Choices
        choices={seats.map((seat) => ({
          label: `${seat.name}’s seat${seat.here ? ' (in use now)' : ''}`,
          hint: seat.plays.length > 0 ? `Plays ${listed(seat.plays)}` : undefined,
          run: () => handOver(asker, seat),
        }))}
      />
    </>
  );
}
