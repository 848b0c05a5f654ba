import * as v from 'valibot';
import { isSlowed, type RelayState } from '../../engine/model/relays';
import { Bus, type Packet } from '../wire/bus';
import type { Invitation } from '../wire/invitation';
import { newToken, pairKey, publicKeyOf, seal } from '../wire/keys';
import {
  addressOf,
  BEAT,
  type Beat,
  bulletinSchema,
  CHECK_IN,
  type Changes,
  isLater,
  type Letter,
  type Note,
  type Notice,
  PROTOCOL,
  since,
} from '../wire/messages';
import { openLetter } from '../wire/shared';
import { openSlice, type Slice } from '../wire/slices';
import type { Connect } from '../wire/subscription';
import type { Device } from './device';
import { Patience, TICK } from './patience';
import type { Status } from './view';

/**
 * Which repeats of a call go by another relay. The host is more often away than a relay is at fault, so few do, and the
 * first keep to those that the host has named.
 */
const TRIES_ANOTHER = { named: [2, 4], any: [6, 8, 10] };
/** At this repeat, every relay is tried afresh, since the host may be on one that this page has lost. */
const RECONNECTS = 3;
/** For a socket to show that it has outlasted the device's sleep. */
const PROOF = 1500;
/** A page that has had no answer calls again on waking, but not at every glance. */
const LEAST_NAP = 30_000;

interface Speaker {
  /** What a note would say now. */
  say(): Pick<Note, 'edition' | 'wish' | 'order' | 'lacks'>;
  /** Whether something that was said has yet to take effect. */
  isOwed(): boolean;
  /** Takes a new letter. */
  read(letter: Letter, shared: Changes | undefined): void;
  take(slice: Slice): void;
  /** Called at each tick, and whenever the line's state may have changed. */
  onChange(): void;
}

/** A page's line to its host: which bulletins to believe, when to speak, and what can be said of the connection. */
export class Line {
  readonly tab = newToken();
  /** The latest, once one has named this page. */
  notice?: Notice;
  /** The latest that the host has signed, which for a new page may be long past. */
  beat?: Beat;
  /** When that came. */
  heardAt = 0;
  private letter?: Letter;
  private readonly address: string;
  private readonly pair: string;
  private readonly ticket: string;
  private readonly bus: Bus;
  private readonly patience = new Patience();
  private readonly clock = setInterval(() => this.tick(), TICK);
  private count = 0;
  private lastNote?: Note & { at: number };
  /** The relay by which the host was last heard. */
  private via?: string;
  private followed?: string;
  private wasConnected = false;
  /** From losing every relay until the host is heard again. */
  private isCutOff = false;
  private hasAskedToCatchUp = false;

  constructor(
    { host, secret, relays }: Invitation,
    private readonly device: Device,
    connect: Connect,
    private readonly speaker: Speaker,
  ) {
    const { key, relay } = device.read();
    this.address = addressOf(publicKeyOf(key));
    this.pair = pairKey(key, host);
    this.ticket = seal(publicKeyOf(key), secret);
    const onPacket = (packet: Packet) => this.receive(packet);
    this.bus = new Bus({ relays, connect, key, host, onPacket, onState: () => this.relaysChanged() });
    if (relay) this.bus.prefer(relay);
  }

  get relays(): RelayState[] {
    return this.bus.states;
  }

  /** Whether the relays ration this device or its host. */
  get isSlowed(): boolean {
    return isSlowed(this.relays) || this.beat?.slowed === true;
  }

  /** For how many milliseconds it has waited for an answer. */
  get waited(): number {
    return this.patience.waited ?? 0;
  }

  get status(): Status {
    const { notice, patience, relays } = this;
    if (notice && notice.protocol !== PROTOCOL) return 'other-protocol';
    if (notice?.standing === 'removed' || notice?.standing === 'replaced') return notice.standing;
    // A relay's old farewell does not show that the table is still closed, until a call has gone unanswered.
    if (this.beat?.closed && (notice || patience.isSilent)) return 'closed';
    const isHeldUp = patience.hasWaitedLong && this.bus.isBehind && !this.isSlowed;
    if (relays.every(({ problem, connected }) => problem && (!connected || isHeldUp))) return 'offline';
    if (patience.isSilent && this.wasConnected) return 'away';
    if (!notice) return 'joining';
    return this.isCutOff ? 'reconnecting' : notice.standing;
  }

  /** Says what there is to say, and asks for an answer. */
  call(): void {
    this.patience.repeats = 0;
    if (!this.isQuiet) this.ask();
    this.speaker.onChange();
  }

  /** The device has slept, or changed network. If its sockets have lasted, it has missed nothing, and need not ask. */
  wake(): void {
    // One that has missed a beat has not lasted.
    const hasMissedBeat = this.status === 'seated' && since(this.heardAt) > 1.5 * BEAT;
    this.bus.wake(hasMissedBeat ? 0 : PROOF);
    const hasNapped = since(this.lastNote?.at ?? 0) > LEAST_NAP;
    if (hasNapped && ['away', 'closed'].includes(this.status)) this.ask();
  }

  close(): void {
    clearInterval(this.clock);
    const isHeard = ['seated', 'visitor'].includes(this.status);
    this.bus.send(() => (isHeard ? this.outgoing({ leaving: true, order: undefined, lacks: undefined }) : undefined));
    this.bus.close();
  }

  /** Nobody would answer, and the host says so when that changes. */
  private get isQuiet(): boolean {
    return ['closed', 'other-protocol', 'removed', 'replaced'].includes(this.status);
  }

  private ask(): void {
    this.patience.asked();
    this.post();
  }

  /** Says what there is to say, and needs no letter for it. */
  post(): void {
    this.bus.send(() => this.outgoing({}));
  }

  private repeat(): void {
    if (this.patience.repeats === RECONNECTS) this.bus.wake();
    this.patience.asked();
    this.bus.send(() => (this.patience.waited === undefined ? undefined : this.outgoing({ isRepeat: true })));
  }

  private outgoing(more: Partial<Note>) {
    const { tab, beat, notice, bus, patience } = this;
    const wantsAnswer = (patience.waited !== undefined && !more.leaving) || undefined;
    const note = {
      tab,
      count: ++this.count,
      run: beat?.run,
      hears: bus.listening,
      shuns: bus.shunned,
      wantsAnswer,
      ...this.speaker.say(),
      ...more,
    };
    this.lastNote = { ...note, at: Date.now() };
    const triesAny = more.isRepeat && TRIES_ANOTHER.any.includes(patience.repeats);
    const named = [...(notice?.hears ?? []), ...(this.via ? [this.via] : [])];
    return {
      text: seal(note, this.pair),
      ticket: notice?.standing === 'seated' ? undefined : this.ticket,
      readers: notice && !triesAny ? [named] : [],
      triesAnother: triesAny || (more.isRepeat && (!notice || TRIES_ANOTHER.named.includes(patience.repeats))),
    };
  }

  private tick(): void {
    const signs = {
      isOwed: this.speaker.isOwed(),
      isUnsent: this.bus.isBehind || !this.wasConnected,
      isSlowed: this.isSlowed,
    };
    if (!this.isQuiet && this.patience.tick(signs)) this.repeat();
    this.speaker.onChange();
  }

  private relaysChanged(): void {
    const { wasConnected, lastNote } = this;
    const { listening } = this.bus;
    this.wasConnected = listening.length > 0;
    if (!this.wasConnected) this.isCutOff ||= wasConnected;
    else if (this.isQuiet) this.isCutOff = false;
    else if (!wasConnected) this.ask();
    // The host must not count on a relay that this page has lost.
    else if (!this.bus.isBehind && lastNote?.hears?.some((address) => !listening.includes(address))) this.post();
    this.speaker.onChange();
  }

  private receive(packet: Packet): void {
    const slice = packet.isAddressed && openSlice(packet.text, this.pair);
    if (slice) this.speaker.take(slice);
    if (packet.isAddressed) return;
    const parsed = v.safeParse(bulletinSchema, packet.text);
    if (!parsed.success) return;
    const { letters, beat: claimed } = parsed.output;
    const opened = openLetter(parsed.output, letters[this.address], this.pair);
    const letter = opened && this.isNew(opened.letter) ? opened.letter : undefined;
    // Only the host can seal a letter to this device, so beside one the signature, which is far slower to check, is
    // needed only for a beat that says more.
    const isPlain = letter && !claimed?.closed && !claimed?.slowed;
    const isSigned = !isPlain && claimed && isLater(claimed, this.beat) && packet.isGenuine();
    const beat = isSigned ? claimed : letter && { run: letter.run, count: letter.count, edition: letter.edition };
    if (!beat) return;
    if (isLater(beat, this.beat)) {
      // A run begins with a beat on every relay, which says nothing of the one that the host will use.
      if (!this.notice || beat.run === this.beat?.run) this.follow(packet.via);

      this.beat = beat;
      this.via = packet.via;
      this.heardAt = Date.now();
      if (this.notice) this.patience.heard();
    }
    if (letter) this.take(letter, opened?.shared);
    this.respond(letter);
    this.speaker.onChange();
  }

  private follow(relay: string): void {
    if (relay !== this.followed) this.device.write({ relay });
    this.followed = relay;
    this.bus.prefer(relay);
  }

  private isNew(letter: Letter): boolean {
    if (letter.run < (this.beat?.run ?? 0)) return false;
    return this.letter ? isLater(letter, this.letter) : letter.tabs?.includes(this.tab) === true;
  }

  private take(letter: Letter, shared: Changes | undefined): void {
    this.letter = letter;
    if (letter.protocol) this.notice = letter as Notice;
    if (letter.tabs?.includes(this.tab)) {
      this.patience.answered();
      this.isCutOff = false;
      this.hasAskedToCatchUp = false;
    }
    if (this.notice?.protocol !== PROTOCOL) return;
    this.speaker.read(letter, shared);
  }

  private respond(letter: Letter | undefined): void {
    const { beat, notice, lastNote, status } = this;
    if (status === 'removed' || status === 'replaced') this.close();
    // The first note, which is still to be written, will have the latest run.
    if (!beat || beat.closed || !lastNote) return;
    const { edition, wish } = this.speaker.say();
    const isBehind = notice?.standing === 'seated' ? edition !== beat.edition : letter?.key !== undefined;
    if (lastNote.run !== beat.run || (isBehind && !this.hasAskedToCatchUp && !this.isQuiet)) {
      this.hasAskedToCatchUp = true;
      this.patience.repeats = 0;
      this.ask();
    } else if (!this.isQuiet && !this.bus.isBehind && since(lastNote.at) > CHECK_IN) {
      // A background tab's timers are slowed and its socket is not, so the beat prompts the check-in. One who waits on
      // the host asks, in case the notice was lost.
      if (wish || status === 'visitor') this.ask();
      else this.post();
    } else this.hasAskedToCatchUp &&= isBehind;
  }
}
