import type { Opener } from '../game-kit/FollowUps';
import { AddRowDialog } from '../sheet/AddRow';
import { RollDialog } from '../sheet/Roll';
import type { SeatState } from './seat-state';

interface SeatOpenerProps {
  seat: SeatState;
  /** Whose roll it follows. */
  person: string;
  opened: Opener;
  onClose(): void;
}

/** The move or the new row that an offer opens. */
export function SeatOpener({ seat, person, opened, onClose }: SeatOpenerProps) {
  const access = seat.accessTo(opened.kind === 'row' ? opened.person : person);
  if (!access || opened.kind === 'aim') return null;
  if (opened.kind === 'row') return <AddRowDialog access={access} list={opened.list} onClose={onClose} />;
  return <RollDialog access={access} attempt={{ move: opened.move }} onClose={onClose} />;
}
