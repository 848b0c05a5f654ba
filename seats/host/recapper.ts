import { graceLeft } from '../../engine/model/grace';
import { headSlot } from '../../engine/save/head';
import { Reader } from '../../engine/save/transaction';
import { type Recap, recapForSeats } from '../../engine/views/recap';
import { allowance } from './allowance';
import type { HostWorld } from './world';

/** The journal is read at multiples of this, in milliseconds, so that the moment tells nothing of a secret entry. */
const LOOK = 2000;
/** A very long night is read more rarely, and takes this share of the worker's time at most. */
const MOST_SHARE = 1 / 20;
/** A recap in which only the latest rolls have changed waits until none has come for so long. */
const LULL = 20_000;
/** New story goes at once, since a host may shut the browser right after it. A run of it waits for a lull too. */
const STORY = { burst: 5, perSecond: 1 / 120 };

/** Keeps the players' recap up to date. It reads a whole night, so it does that outside the worker's queue. */
export class Recapper {
  /** What seats are sent. */
  recap?: Recap;
  private latest?: Recap;
  /** The stored head that `latest` was read from. */
  private read?: unknown;
  private readonly mayHurry = allowance(STORY.burst, STORY.perSecond);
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

  /** Call it whenever the campaign may have changed. */
  review(): void {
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
    const recap = await recapForSeats(store, head);
    if (stored !== (await this.world.inTurn(() => new Reader(store).raw(slot.key)))) return false;
    this.read = stored;
    if (!this.isClosed && JSON.stringify(recap) !== JSON.stringify(this.latest)) this.take(recap);
    return true;
  }

  private take(recap: Recap | undefined): void {
    this.latest = recap;
    const send = () => {
      this.recap = recap;
      this.onChange();
    };
    clearTimeout(this.lull);
    const told = this.recap?.telling;
    const hasLost = (recap?.telling ?? -1) < (told ?? -1);
    if (hasLost || (recap?.telling !== told && this.mayHurry())) send();
    else this.lull = setTimeout(send, LULL);
  }
}
