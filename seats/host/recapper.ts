import type { EntryView } from '../../engine/model/entry-view';
import { graceLeft } from '../../engine/model/grace';
import { headSlot } from '../../engine/save/head';
import { Reader } from '../../engine/save/transaction';
import { type Recap, recapForSeats } from '../../engine/views/recap';
import type { HostWorld } from './world';

/** The journal is read at multiples of this, in milliseconds, so that the moment tells nothing of a secret entry. */
const LOOK = 2000;
/** A very long night is read more rarely, and takes this share of the worker's time at most. */
const MOST_SHARE = 1 / 20;
/** New story that no bulletin has taken along is sent once none has come for so long. */
const LULL = 60_000;

/**
 * Keeps the players' recap up to date. It reads a whole night, so it does that outside the worker's queue. A seat
 * finishes its recap from the latest results, so new story is sent only as it leaves those, or in a lull.
 */
export class Recapper {
  private sent?: Recap;
  private latest?: Recap;
  /** The stored head that `latest` was read from. */
  private read?: unknown;
  private readAt = 0;
  /** No entry that `sent` lacks is older. */
  private unsentSince?: number;
  /** When the oldest of the latest results was written. */
  private reach = 0;
  private nextLook?: ReturnType<typeof setTimeout>;
  private lull?: ReturnType<typeof setTimeout>;
  private restsUntil = 0;
  private isBusy = false;
  private isClosed = false;

  constructor(
    private readonly world: Pick<HostWorld, 'store' | 'inTurn'>,
    private readonly campaign: string,
    private readonly onChange: () => void,
  ) {
    void this.look();
  }

  /** The recap that goes with these results. Call it whenever the campaign may have changed. */
  readonly recapFor = (results: readonly EntryView[]): Recap | undefined => {
    const reach = results.at(-1)?.at ?? 0;
    // Only as the results move on, since a bulletin is then going anyway. A secret entry must not set one off.
    if (reach > this.reach && reach > (this.unsentSince ?? reach)) this.release();
    this.reach = reach;
    this.review();
    return this.sent;
  };

  private review(): void {
    if (this.isBusy || this.isClosed) return;
    this.isBusy = true;
    const from = Math.max(Date.now(), Math.min(this.restsUntil, Date.now() + LULL));
    this.nextLook = setTimeout(() => this.look(), from + LOOK - (from % LOOK) - Date.now());
  }

  close(): void {
    this.isClosed = true;
    for (const timer of [this.nextLook, this.lull]) clearTimeout(timer);
  }

  private async look(): Promise<void> {
    this.isBusy = true;
    const began = Date.now();
    // A campaign that cannot be read closes its table, which says why.
    const isSettled = await this.catchUp().catch(() => true);
    this.restsUntil = began + (Date.now() - began) / MOST_SHARE;
    this.isBusy = false;
    if (!isSettled) this.review();
  }

  /** False if the campaign was changing, and must be read again. */
  private async catchUp(): Promise<boolean> {
    const { store } = this.world;
    const slot = headSlot(this.campaign);
    const reader = new Reader(store);
    const stored = await reader.raw(slot.key);
    if (stored === this.read) return true;
    const head = await reader.read(slot);
    // An entry that has just been revealed can still be made secret again, and so can one that was revealed meanwhile.
    if (graceLeft(head, Date.now())) return false;
    const now = Date.now();
    const recap = await recapForSeats(store, head);
    if (stored !== (await this.world.inTurn(() => new Reader(store).raw(slot.key)))) return false;
    this.read = stored;
    if (!this.isClosed && JSON.stringify(recap) !== JSON.stringify(this.latest)) this.take(recap);
    this.readAt = now;
    return true;
  }

  private take(recap: Recap | undefined): void {
    const last = this.latest;
    this.latest = recap;
    const send = () => {
      this.release();
      this.onChange();
    };
    const isNewer = recap && last && recap.at > last.at && recap.at >= this.readAt;
    if (isNewer) this.unsentSince ??= recap.at;
    clearTimeout(this.lull);
    // No result tells a seat that an earlier entry has been starred, reworded or taken back.
    if (isNewer || JSON.stringify(recap?.moments) === JSON.stringify(last?.moments)) this.lull = setTimeout(send, LULL);
    else send();
  }

  private release(): void {
    clearTimeout(this.lull);
    this.sent = this.latest;
    this.unsentSince = undefined;
  }
}
