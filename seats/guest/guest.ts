import type { Invitation } from '../wire/invitation';
import { newToken } from '../wire/keys';
import { type Changes, type Letter, since } from '../wire/messages';
import type { Connect } from '../wire/subscription';
import type { Device } from './device';
import { Keepsake } from './keepsake';
import { Line } from './line';
import { Orders } from './orders';
import { Parcels } from './parcels';
import { type HeldRules, rulesIn } from './rulebook';
import { editionIn, type Seen, seenAfter } from './seen';
import type { GuestView, Status } from './view';

/** An answer that takes longer is remarked on. */
const SLOW = 2000;
/** A host who has not been heard for so long has stopped for the night. No relay's rest lasts as long. */
const GONE = 30 * 60_000;

/** A player's side of the table. */
export class Guest {
  private readonly key: string;
  private readonly line: Line;
  readonly orders: Orders;
  readonly parcels: Parcels;
  private rules: HeldRules = {};
  private seen: Seen = {};
  private readonly keepsake: Keepsake;
  private declined = false;
  private askedFor?: string;
  private told?: { text: string; parcels: Parcels['view'] };
  private isClosed = false;
  private isErased = false;

  constructor(
    invitation: Invitation,
    private readonly device: Device,
    connect: Connect,
    private readonly onView: (view: GuestView) => void,
  ) {
    this.key = device.read().key;
    this.keepsake = new Keepsake(device, () => !this.hasLeft);
    this.line = new Line(invitation, device, connect, {
      say: () => this.say(),
      isOwed: () => Boolean(this.orders.pending || this.wishState() === 'sending'),
      read: (letter, shared) => this.read(letter, shared),
      take: (slice) => this.parcels.take(slice),
      onChange: () => this.tell(),
    });
    this.parcels = new Parcels(device.cupboard, () => this.isClosed || this.tell());
    this.orders = new Orders(device, {
      send: () => this.line.call(),
      isSlowed: () => this.line.isSlowed,
      isClosed: () => this.status() === 'closed',
    });
    if (this.keepsake.table) this.parcels.follow(this.keepsake.table.projection);
    this.tell();
  }

  /** Asks to join, or for a part. */
  ask(name: string, part: string | undefined): void {
    this.declined = false;
    this.device.write({ name, wish: { id: newToken(), name, part } });
    this.line.call();
  }

  withdraw(): void {
    this.device.write({ wish: undefined });
    this.line.call();
  }

  /** Call it when the page comes to the front, or the device may have changed network. */
  wake(): void {
    this.orders.catchUp();
    this.line.wake();
  }

  /** Call it when the page goes out of sight, since a phone may then end it without a word. */
  sleep(): void {
    this.keepsake.flush();
  }

  close(): void {
    this.sleep();
    this.isClosed = true;
    this.line.close();
  }

  /** A removed device is never heard again, so the next guest must ask as a new one. */
  forget(): void {
    this.close();
    // Another tab may have become a new device already, with parcels of its own.
    if (!this.hasLeft) void this.parcels.erase();
    this.device.forget(this.key);
  }

  /** Erases all that the device has of the table, down to its key and the player's name. */
  leave(): void {
    if (!this.hasLeft) this.device.write({ name: undefined, relay: undefined });
    this.forget();
  }

  private get hasLeft(): boolean {
    return this.device.read().key !== this.key;
  }

  /** Once the host says that the device has no seat, nothing of the table stays on it. */
  private heedStanding(): void {
    const { standing = 'seated' } = this.line.notice ?? {};
    if (standing === 'seated' || this.isErased || !(this.keepsake.table || standing === 'removed')) return;
    this.isErased = standing === 'removed';
    this.keepsake.drop();
    this.seen = { lobby: standing === 'visitor' ? this.seen.lobby : undefined };
    this.orders.drop();
    if (this.hasLeft) return;
    this.device.erase();
    // A visitor may yet be admitted, and then needs parcels again.
    void (this.isErased ? this.parcels.erase() : this.device.cupboard.eraseAllBut(() => false));
  }

  /** The table to draw, and its age if it is only to be read. */
  private lastSeen(): Pick<GuestView, 'table' | 'asOf'> {
    const { keepsake, seen, line } = this;
    const { beat, heardAt } = line;
    const isCurrent = beat && editionIn(seen, beat.run) === beat.edition;
    if (seen.table) keepsake.follow(seen.table, isCurrent || seen.table !== keepsake.table ? heardAt : keepsake.at);
    const isLive = seen.table && this.status() !== 'closed' && since(keepsake.at) < GONE;
    return { table: keepsake.table, asOf: keepsake.table && !isLive ? keepsake.at : undefined };
  }

  private say() {
    const { orders, device, parcels } = this;
    orders.review();
    const edition = editionIn(this.seen, this.line.beat?.run);
    return { edition, wish: device.read().wish, order: orders.pending?.order, lacks: parcels.lacks };
  }

  private read(letter: Letter, shared: Changes | undefined): void {
    const { wish, answers } = letter;
    this.seen = seenAfter(this.seen, letter, shared);
    if (this.seen.table) this.parcels.follow(this.seen.table.projection);

    if (wish && wish.state !== 'waiting' && wish.id === this.device.read().wish?.id) {
      this.declined = wish.state === 'declined';
      this.askedFor = this.declined ? undefined : this.device.read().wish?.part;
      this.device.write({ wish: undefined });
    }
    // A command's answer is taken only once the page shows the table that resulted from it.
    if (editionIn(this.seen, letter.run) === letter.edition) this.orders.answer(answers?.[this.line.tab]);
  }

  private wishState(): GuestView['wish'] {
    const { wish } = this.device.read();
    if (wish) return this.line.notice?.wish?.id === wish.id ? 'waiting' : 'sending';
    return this.declined ? 'declined' : undefined;
  }

  private status(): Status {
    const { status } = this.line;
    return status === 'seated' && !this.seen.table ? 'joining' : status;
  }

  private tell(): void {
    this.heedStanding();
    this.orders.review();
    const { table, asOf } = this.lastSeen();
    const { lobby = table?.lobby, run, edition } = this.seen;
    const { notice, relays, waited, isSlowed } = this.line;
    if (this.status() === 'seated' && this.parcels.shouldAsk(isSlowed)) this.line.post();
    const parcels = this.parcels.view;
    const view = {
      status: this.status(),
      relays,
      hostVersion: notice?.version,
      lobby,
      wish: this.wishState(),
      code: notice?.code,
      handedOver: notice?.handedOver,
      askedFor: this.askedFor,
      slow: this.orders.pending !== undefined && waited >= SLOW,
      slowed: isSlowed,
      asOf,
      hasLeft: table && this.hasLeft,
    };
    const text = JSON.stringify([view, run, edition]);
    if (text === this.told?.text && parcels === this.told.parcels) return;
    this.told = { text, parcels };
    this.rules = rulesIn(parcels, this.rules);
    this.onView({ ...view, table, rules: this.rules, parcels });
  }
}
