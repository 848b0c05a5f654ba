import type { Invitation } from '../wire/invitation';
import { newToken } from '../wire/keys';
import type { Changes, Letter } from '../wire/messages';
import type { Connect } from '../wire/subscription';
import type { Device } from './device';
import { Line } from './line';
import { Orders } from './orders';
import { Parcels } from './parcels';
import { type HeldRules, rulesIn } from './rulebook';
import { editionIn, type Seen, seenAfter } from './seen';
import type { GuestView, Status } from './view';

/** An answer that takes longer is remarked on. */
const SLOW = 2000;

/** A player's side of the table. */
export class Guest {
  private readonly key: string;
  private readonly line: Line;
  readonly orders: Orders;
  readonly parcels: Parcels;
  private rules: HeldRules = {};
  private seen: Seen = {};
  private declined = false;
  private askedFor?: string;
  private told?: { text: string; parcels: Parcels['view'] };
  private isClosed = false;

  constructor(
    invitation: Invitation,
    private readonly device: Device,
    connect: Connect,
    private readonly onView: (view: GuestView) => void,
  ) {
    this.key = device.read().key;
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

  close(): void {
    this.isClosed = true;
    this.line.close();
  }

  /** A removed device is never heard again, so the next guest must ask as a new one. */
  forget(): void {
    this.close();
    // Another tab may have become a new device already, with parcels of its own.
    if (this.device.read().key === this.key) void this.parcels.erase();
    this.device.forget(this.key);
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
    if (letter.standing === 'removed') void this.parcels.erase();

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
    this.orders.review();
    const { lobby, table, run, edition } = this.seen;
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
    };
    const text = JSON.stringify([view, run, edition]);
    if (text === this.told?.text && parcels === this.told.parcels) return;
    this.told = { text, parcels };
    this.rules = rulesIn(parcels, this.rules);
    this.onView({ ...view, table, rules: this.rules, parcels });
  }
}
