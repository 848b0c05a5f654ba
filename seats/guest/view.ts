import type { RelayState } from '../../engine/model/relays';
import type { Lobby } from '../../engine/views/lobby';
import { type Body, type Letter, PROTOCOL, type Standing } from '../wire/messages';
import type { HeldRules } from './rulebook';

export type Status = Standing | 'joining' | 'away' | 'offline' | 'other-protocol';

/** The table as one seat sees it. `me` is that seat's id in the company. */
export type SeenTable = Body & { me: string };

/** All that a device knows of its table. */
export interface GuestView extends Pick<Letter, 'code' | 'handedOver'> {
  status: Status;
  relays: RelayState[];
  hostVersion?: string;
  lobby?: Lobby;
  wish?: 'sending' | 'waiting' | 'declined';
  /** The part that it had asked for when it was last admitted, which another may have been given first. */
  askedFor?: string;
  /** The last that it saw, which stays while the host is away. */
  table?: SeenTable;
  /** The parts of the table's ruleset that have come. */
  rules?: HeldRules;
  /** An order has had to be repeated. */
  slow: boolean;
}

interface Signs {
  letter?: Letter;
  relays: readonly RelayState[];
  isSilent: boolean;
  hasTable: boolean;
}

export function statusOf({ letter, relays, isSilent, hasTable }: Signs): Status {
  if (letter && letter.protocol !== PROTOCOL) return 'other-protocol';
  if (letter?.standing === 'removed' || letter?.standing === 'replaced') return letter.standing;
  if (relays.every(({ problem, connected }) => problem && (!connected || isSilent))) return 'offline';
  if (letter?.standing === 'closed') return 'closed';
  if (isSilent) return 'away';
  return letter && (letter.standing === 'visitor' || hasTable) ? letter.standing : 'joining';
}
