import type { Seat } from '../../engine/model/actor';
import type { TableStatus } from '../../engine/protocol/seats';
import type { Result } from '../../engine/result';
import type { Store } from '../../engine/save/transaction';
import type { Connect } from '../wire/subscription';

/** All that the host's side needs of the worker, so that it also runs without a browser. */
export interface HostWorld {
  store: Store;
  /** Runs a job in the worker's one queue, through which every write goes. */
  inTurn<Value>(job: () => Promise<Value>): Promise<Value>;
  /** Runs a command without queueing it, so call it only from inside a job of `inTurn`. */
  run(message: unknown, actor: Seat): Promise<Result<unknown>>;
  connect: Connect;
  /** A copy of a stored picture that is small enough for a seat. */
  pictureForSeat(hash: string): Promise<Blob | undefined>;
  /** Whether the user lets anything go to a relay, in a browser that asks them. */
  hasConsent?(): Promise<boolean>;
  version: string;
  /** What was last shown, if a table was open when the worker stopped. */
  lastShown?: TableStatus;
  /** Tells the host's screens how the table stands. The status is undefined when it has closed. */
  show(status: TableStatus | undefined): unknown;
}
