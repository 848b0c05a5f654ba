import type { RelayState } from '../../engine/model/relays';
import type { Lobby } from '../../engine/views/lobby';
import type { Body, Notice, Standing } from '../wire/messages';
import type { Parcels } from './parcels';
import type { HeldRules } from './rulebook';

export type Status = Standing | 'joining' | 'reconnecting' | 'away' | 'offline' | 'closed' | 'other-protocol';

/** The table as one seat sees it. `me` is that seat's id in the company. */
export type SeenTable = Body & { me: string };

/** All that a device knows of its table. */
export interface GuestView extends Pick<Notice, 'code' | 'handedOver'> {
  status: Status;
  relays: RelayState[];
  hostVersion?: string;
  lobby?: Lobby;
  wish?: 'sending' | 'waiting' | 'declined';
  /** The part that it had asked for when it was last admitted, which another may have been given first. */
  askedFor?: string;
  /** The last that it saw, which stays while the host is away. */
  table?: SeenTable;
  /** When that was, if it is only to be read: the table is closed, or its host has not been heard for long or at all. */
  asOf?: number;
  /** The device has left the table, perhaps in another tab, and this guest is of no more use. */
  hasLeft?: boolean;
  /** The parts of the table's ruleset that have come. */
  rules?: HeldRules;
  parcels?: Parcels['view'];
  /** An order has waited a while for its answer. */
  slow: boolean;
  /** The relays have asked this device or its host to slow down. */
  slowed?: boolean;
}
