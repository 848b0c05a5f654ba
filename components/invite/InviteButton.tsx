import { UserPlus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { lazyComponent } from '../kit/lazy';
import { SheetButton, type SheetButtonProps } from '../kit/Sheet';
import { countAt, needsBar, summaryOf, tableStatus } from './table-status';

const Invite = lazyComponent(async () => (await import('./Invite')).Invite);

type InviteButtonProps = Partial<Omit<SheetButtonProps, 'children'>> & { forSeats?: boolean };

/** None of the seats' screens load until it is pressed. */
export function InviteButton({ forSeats, ...button }: InviteButtonProps) {
  return (
    <SheetButton icon={UserPlus} label="Invite players" title="Invite players" {...button}>
      {() => <Invite forSeats={forSeats} />}
    </SheetButton>
  );
}

/** For a set-up. Its words say what players could do there. */
export function InviteLine({ children }: { children: ComponentChildren }) {
  return (
    <div class="row">
      <p class="hint grow">{children}</p>
      <InviteButton look="chip" label="Invite them" />
    </div>
  );
}

/** For a header. It is one button whether or not a table is open, so its sheet outlasts opening and closing. */
export function TableButton() {
  const table = tableStatus.value;
  if (!table) return <InviteButton look="quiet" class="table-button" label="Invite" face={<span>Invite</span>} />;
  return (
    <InviteButton
      forSeats
      look="quiet"
      class="table-button table-count"
      icon={undefined}
      label={needsBar(table) ? 'Table' : summaryOf(table)}
      face={needsBar(table) ? 'Table' : countAt(table)}
    />
  );
}
