import * as v from 'valibot';
import type { RulesetPart } from '../../engine/rulesets/parts';
import { RULESET_PARTS } from '../../engine/rulesets/parts';
import { type Bus, openBus, type Packet } from '../wire/bus';
import type { Invitation } from '../wire/invitation';
import { digest, newToken, pairKey, publicKeyOf, seal, unseal } from '../wire/keys';
import type { Shared } from '../wire/messages';
import { addressOf, bulletinSchema, CHECK_IN, type Letter, type Note, PROTOCOL } from '../wire/messages';
import type { Connect } from '../wire/relay';
import type { Device } from './device';
import { Orders } from './orders';
import { Patience, TICK } from './patience';
import { Rulebook } from './rulebook';
import { editionIn, type Seen, seenAfter } from './seen';
import { type GuestView, type Status, statusOf } from './view';

/** A player's side of the table. */
export class Guest {
  private readonly tab = newToken();
  private readonly address: string;
  private readonly pair: string;
  private readonly ticket: string;
  private readonly bus: Bus;
  readonly orders: Orders;
  private readonly rulebook: Rulebook;
  private readonly clock = setInterval(() => this.tick(), TICK);
  private letter?: Letter;
  private seen: Seen = {};
  private declined = false;
  private askedFor?: string;
  private count = 0;
  private sentAt = 0;
  private readonly patience = new Patience();
  private wasConnected = false;
  private told = '';

  constructor(
    { host, secret, relays }: Invitation,
    private readonly device: Device,
    connect: Connect,
    private readonly onView: (view: GuestView) => void,
  ) {
    const { key } = device.read();
    this.address = addressOf(publicKeyOf(key));
    this.pair = pairKey(key, host);
    this.ticket = seal(publicKeyOf(key), secret);
    const [onPacket, onState] = [(packet: Packet) => this.receive(packet), () => this.relaysChanged()];
    this.bus = openBus({ relays, connect, key, host, onPacket, onState });
    this.rulebook = new Rulebook(device);
    this.orders = new Orders(device, {
      send: () => this.call(),
      isSlowed: () => false,
      isClosed: () => this.status() === 'closed',
    });
    this.tell();
  }

  /** Asks to join, or for a part. */
  ask(name: string, part: string | undefined): void {
    this.declined = false;
    this.device.write({ name, wish: { id: newToken(), name, part } });
    this.call();
  }

  withdraw(): void {
    this.device.write({ wish: undefined });
    this.call();
  }

  /** Asks for a part of the ruleset that the page is about to show, now and whenever it changes. */
  want(part: RulesetPart): void {
    const asked = this.rulebook.lacking;
    this.rulebook.wanted.add(part);
    if (!asked && this.rulebook.lacking) this.call();
  }

  /** Asks for the present state, as after the device has slept. */
  call(): void {
    this.patience.repeats = 0;
    this.write({ wantsAnswer: true });
    this.tell();
  }

  close(): void {
    this.write({ leaving: true, order: undefined, wants: undefined });
    clearInterval(this.clock);
    this.bus.close();
  }

  private write(more: Partial<Note>): void {
    const { tab, letter } = this;
    this.orders.review();
    const [wish, order] = [this.device.read().wish, this.orders.pending?.order];
    const note: Note = {
      tab,
      count: ++this.count,
      run: letter?.run,
      edition: editionIn(this.seen, letter?.run),
      wish,
      order,
      wants: this.rulebook.lacking,
      ...more,
    };
    this.bus.send(seal(note, this.pair), letter?.standing === 'seated' ? undefined : this.ticket);
    this.patience.sent(more.wantsAnswer);
    this.sentAt = Date.now();
  }

  private tick(): void {
    this.orders.review();
    const isOwed =
      this.orders.pending !== undefined || this.wishState() === 'sending' || this.rulebook.lacking !== undefined;
    const isFinal = ['removed', 'replaced'].includes(this.status());
    if (!isFinal && this.wasConnected && this.patience.tick(isOwed)) this.write({ wantsAnswer: true });
    this.tell();
  }

  private relaysChanged(): void {
    const connected = this.bus.relays().some((relay) => relay.connected);
    const isBack = connected && !this.wasConnected;
    this.wasConnected = connected;
    if (isBack) this.call();
    else this.tell();
  }

  /**
   * Only the host can encrypt a letter to this device, so checking the signature, which is far slower, would add
   * nothing.
   */
  private receive({ text }: Packet): void {
    const bulletin = v.safeParse(bulletinSchema, text);
    if (!bulletin.success) return;
    const letter = unseal(bulletin.output.letters[this.address], this.pair) as Letter | undefined;
    const last = this.letter;
    // A note of our own that someone sends back decrypts with the same key, but has no `tabs`.
    if (!letter?.tabs) return;
    const isNew = last ? (letter.run - last.run || letter.count - last.count) > 0 : letter.tabs.includes(this.tab);
    if (!isNew || (letter.update && letter.update.digest !== digest(bulletin.output.body ?? ''))) return;
    this.letter = letter;
    if (letter.protocol === PROTOCOL) this.take(letter, bulletin.output.body, letter.run !== last?.run);
    else this.patience.heard(true);
    this.tell();
  }

  private take(letter: Letter, sealedBody: string | undefined, isNewRun: boolean): void {
    const { standing, update, wish } = letter;
    const shared = update && (unseal(sealedBody, update.key) as Shared | undefined);
    const asked = this.rulebook.lacking?.stamp;
    this.seen = seenAfter(this.seen, letter, shared);
    this.rulebook.follow(this.seen.table?.projection.ruleset?.parts);
    if (shared?.slice) this.rulebook.take(shared.slice);
    const lacksMore = ![asked, undefined].includes(this.rulebook.lacking?.stamp);
    const isBehind = standing === 'seated' && editionIn(this.seen, letter.run) !== letter.edition;
    if (wish && wish.state !== 'waiting' && wish.id === this.device.read().wish?.id) {
      this.declined = wish.state === 'declined';
      this.askedFor = this.declined ? undefined : this.device.read().wish?.part;
      this.device.write({ wish: undefined });
    }
    const isLive = standing === 'seated' || standing === 'visitor';
    // A command's answer is taken only once the page shows the table that resulted from it.
    const isAnswered = !isBehind && this.orders.answer(update?.answers[this.tab]);
    this.patience.heard(isAnswered || !isLive || letter.tabs.includes(this.tab));
    if (isLive && (isNewRun || isBehind || lacksMore)) this.call();
    // A background tab's timers are slowed and its socket is not, so the host's regular letters prompt its check-in.
    else if (isLive && Date.now() - this.sentAt > CHECK_IN) this.write({});
  }

  private wishState(): GuestView['wish'] {
    const { wish } = this.device.read();
    if (wish) return this.letter?.wish?.id === wish.id ? 'waiting' : 'sending';
    return this.declined ? 'declined' : undefined;
  }

  private status(): Status {
    const { letter, bus, patience, seen } = this;
    return statusOf({ letter, relays: bus.relays(), isSilent: patience.isSilent, hasTable: seen.table !== undefined });
  }

  private tell(): void {
    const { lobby, table, run, edition } = this.seen;
    const rules = this.rulebook.held;
    const slow = this.orders.pending !== undefined && this.patience.repeats > 0;
    const view = {
      status: this.status(),
      relays: this.bus.relays(),
      hostVersion: this.letter?.version,
      lobby,
      wish: this.wishState(),
      code: this.letter?.code,
      handedOver: this.letter?.handedOver,
      askedFor: this.askedFor,
      slow,
    };
    const text = JSON.stringify([view, run, edition, RULESET_PARTS.filter((part) => rules[part])]);
    if (text === this.told) return;
    this.told = text;
    this.onView({ ...view, table, rules });
  }
}
