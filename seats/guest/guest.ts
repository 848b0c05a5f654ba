import type { RulesetPart } from '../../engine/rulesets/parts';
import { RULESET_PARTS } from '../../engine/rulesets/parts';
import type { Invitation } from '../wire/invitation';
import { newToken } from '../wire/keys';
import type { Letter } from '../wire/messages';
import type { Shared } from '../wire/shared';
import type { Connect } from '../wire/subscription';
import type { Device } from './device';
import { Line } from './line';
import { Orders } from './orders';
import { Rulebook } from './rulebook';
import { editionIn, type Seen, seenAfter } from './seen';
import type { GuestView, Status } from './view';

/** An answer that takes longer is remarked on. */
const SLOW = 2000;

/** A player's side of the table. */
export class Guest {
  private readonly key: string;
  private readonly line: Line;
  readonly orders: Orders;
  private readonly rulebook: Rulebook;
  private seen: Seen = {};
  private declined = false;
  private askedFor?: string;
  private told = '';

  constructor(
    invitation: Invitation,
    private readonly device: Device,
    connect: Connect,
    private readonly onView: (view: GuestView) => void,
  ) {
    this.key = device.read().key;
    this.line = new Line(invitation, device, connect, {
      say: () => this.say(),
      isOwed: () => Boolean(this.orders.pending || this.rulebook.lacking || this.wishState() === 'sending'),
      read: (letter, shared) => this.read(letter, shared),
      onChange: () => this.tell(),
    });
    this.rulebook = new Rulebook(device);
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

  /** Asks for a part of the ruleset that the page is about to show, now and whenever it changes. */
  want(part: RulesetPart): void {
    const asked = this.rulebook.lacking;
    this.rulebook.wanted.add(part);
    if (!asked && this.rulebook.lacking) this.line.call();
  }

  /** Call it when the page comes to the front, or the device may have changed network. */
  wake(): void {
    this.orders.catchUp();
    this.line.wake();
  }

  close(): void {
    this.line.close();
  }

  /** A removed device is never heard again, so the next guest must ask as a new one. */
  forget(): void {
    this.close();
    this.device.forget(this.key);
  }

  private say() {
    const { orders, device, rulebook } = this;
    orders.review();
    const edition = editionIn(this.seen, this.line.beat?.run);
    return { edition, wish: device.read().wish, order: orders.pending?.order, wants: rulebook.lacking };
  }

  private read(letter: Letter, shared: Shared | undefined): void {
    const { wish, answers } = letter;
    const asked = this.rulebook.lacking?.stamp;
    this.seen = seenAfter(this.seen, letter, shared);
    this.rulebook.follow(this.seen.table?.projection.ruleset?.parts);
    if (shared?.slice) this.rulebook.take(shared.slice);

    if (wish && wish.state !== 'waiting' && wish.id === this.device.read().wish?.id) {
      this.declined = wish.state === 'declined';
      this.askedFor = this.declined ? undefined : this.device.read().wish?.part;
      this.device.write({ wish: undefined });
    }
    // A command's answer is taken only once the page shows the table that resulted from it.
    if (editionIn(this.seen, letter.run) === letter.edition) this.orders.answer(answers?.[this.line.tab]);
    if (![asked, undefined].includes(this.rulebook.lacking?.stamp)) this.line.call();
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
    const rules = this.rulebook.held;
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
    const text = JSON.stringify([view, run, edition, RULESET_PARTS.filter((part) => rules[part])]);
    if (text === this.told) return;
    this.told = text;
    this.onView({ ...view, table, rules });
  }
}
