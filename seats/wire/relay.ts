import type { Filter } from 'nostr-tools/filter';
import type { Event } from 'nostr-tools/pure';
import { NIGHT_GAP } from '../../engine/model/nights';
import { type RelayState, SERVES_PAGE } from '../../engine/model/relays';
import { type Demand, isHarmless, reasonOf, SKEWS } from './refusals';
import { type Connect, Subscription } from './subscription';

// Relays belong to strangers, who ban an address that retries what they have refused. So a relay repeats nothing by
// itself. It says when it is ready, and the bus, which knows of the others, chooses what to offer it.

/** Signs an event for a given second. */
export type Piece = (createdAt: number) => Event;

export interface Message {
  /** All the events of one text. */
  pieces: readonly Piece[];
  /** A message that is written afresh keeps this, so a late answer to its earlier wording counts for it. */
  errand: unknown;
}

const MINUTE = 60_000;
/** How long a relay is left alone after each setback in a row. */
const RESTS = {
  'slow down': [1, 2, 4, 8, 15].map((minutes) => minutes * MINUTE),
  later: [2000, 8000, 30_000, 2 * MINUTE, 8 * MINUTE, 15 * MINUTE],
  silence: [8000, MINUTE, 4 * MINUTE, 15 * MINUTE],
};
/** One that has asked us to slow down gets a message this often at most, for this long. */
const SLOW = { gap: 10_000, lasts: 10 * MINUTE };
/** An event that has had no answer by now is sent by another relay too. */
const LATE = 2000;
/** Then its socket has this long to show that it is alive, since an upload may be ahead of the question. */
const PROOF = 6000;

type Timer = ReturnType<typeof setTimeout>;

interface Listener {
  onEvent(event: unknown): void;
  onChange(): void;
  isAlone(): boolean;
}

/** One relay, and our manners towards it. */
export class Relay {
  /** Whether it has refused us, or another at the table. It is then the last choice. */
  hasRefused = false;
  hasTakenAny = false;
  private readonly subscription: Subscription;
  private carrying?: { message: Message; owed: Set<Piece>; isUnderWay: boolean };
  private readonly unanswered = new Map<string, { piece: Piece; skew: number }>();
  /** Those that it has not refused since it last took an event. The first is in use. */
  private skews = SKEWS;
  /** How many in a row, with nothing taken between. */
  private setbacks = 0;
  private complaint?: string;
  private servesPage?: true;
  private pause?: { cause: Demand | 'silence' | 'gap'; timer: Timer };
  private slowness?: Timer;
  private late?: Timer;
  private away?: 'resting' | 'retired';

  constructor(
    readonly address: string,
    filters: readonly Filter[],
    connect: Connect,
    private readonly listener: Listener,
  ) {
    this.subscription = new Subscription(address, filters, connect, {
      onFrame: (frame) => this.receive(frame),
      onRefused: (reason) => this.leave(reasonOf(reason)),
      onChange: () => this.socketChanged(),
      isAlone: listener.isAlone,
    });
  }

  get state(): RelayState {
    const { address, subscription, complaint, servesPage, isConnected: connected } = this;
    const slowed = this.slowness !== undefined || undefined;
    const retired = this.away === 'retired' || undefined;
    return { address, connected, problem: subscription.problem ?? complaint, slowed, retired, servesPage };
  }

  get isConnected(): boolean {
    return this.subscription.phase === 'open';
  }

  /** Whether it is likely to be connected in a moment. */
  get isOpening(): boolean {
    return this.subscription.phase === 'opening' && !this.state.problem;
  }

  get isReady(): boolean {
    return this.isConnected && !this.pause;
  }

  get isInDoubt(): boolean {
    return this.setbacks > 0;
  }

  hasTaken(message: Message): boolean {
    return this.carryingOf(message)?.owed.size === 0;
  }

  /** Whether it has taken a message, or can be expected to. */
  carries(message: Message): boolean {
    return this.hasTaken(message) || this.carryingOf(message)?.isUnderWay === true;
  }

  /** Of a message that it has been offered before, only the pieces that it has not taken go again. */
  offer(message: Message): void {
    const owed = this.carrying?.message === message ? this.carrying.owed : new Set(message.pieces);
    this.carrying = { message, owed, isUnderWay: true };
    // What it has left unanswered for so long would make every later answer seem incomplete.
    if (!this.late) this.unanswered.clear();
    this.transmit();
    if (this.slowness) this.wait('gap', SLOW.gap);
  }

  wake(patience?: number): void {
    if (!this.away) this.subscription.wake(patience);
  }

  /** Takes up what an earlier worker had found out tonight. */
  recall({ retired, slowed, problem }: RelayState): void {
    if (retired) this.stayAway('retired', NIGHT_GAP, problem);
    this.hasRefused ||= slowed === true;
  }

  close(): void {
    for (const timer of [this.pause?.timer, this.slowness, this.late]) clearTimeout(timer);
    this.subscription.close();
  }

  private carryingOf({ errand }: Message): Relay['carrying'] {
    return this.carrying?.message.errand === errand ? this.carrying : undefined;
  }

  private transmit(): void {
    const [skew = 0] = this.skews;
    const second = Math.floor(Date.now() / 1000) + skew;
    for (const piece of this.carrying?.owed ?? []) {
      const event = piece(second);
      this.unanswered.set(event.id, { piece, skew });
      this.subscription.send(['EVENT', event]);
    }
    this.expectAnswer();
  }

  private expectAnswer(): void {
    if (this.unanswered.size === 0) return;
    this.late ??= setTimeout(() => {
      this.late = undefined;
      this.subscription.probe(PROOF);
      // Once may be the fault of our own connection.
      this.rest('silence', this.isInDoubt ? 'does not answer our messages' : undefined);
      this.listener.onChange();
    }, LATE);
  }

  private stopExpecting(): void {
    clearTimeout(this.late);
    this.late = undefined;
  }

  private receive([type, first, second, third]: unknown[]): void {
    if (type === 'EVENT') this.listener.onEvent(second);
    else if (type === 'OK') this.answered(first, second === true, third);
    else if (type === 'NOTICE' && first === SERVES_PAGE) this.servesPage = true;
    if (type === 'OK' || first === SERVES_PAGE) this.listener.onChange();
  }

  private answered(id: unknown, accepted: boolean, said: unknown): void {
    const sent = typeof id === 'string' && this.unanswered.get(id);
    if (!sent) return;
    this.unanswered.delete(id);
    this.stopExpecting();
    this.expectAnswer();
    if (this.pause?.cause === 'silence') this.resume();
    if (accepted || isHarmless(said)) {
      this.carrying?.owed.delete(sent.piece);
      this.hasTakenAny = true;
      this.setbacks = 0;
      this.skews = [...new Set([sent.skew, ...SKEWS])];
      if (!this.slowness) this.complaint = undefined;
      return;
    }
    const { demand, words } = reasonOf(said);
    if (demand === 'slow down' || demand === 'later') this.rest(demand, words);
    else if (demand === 'leave') this.leave({ demand, words });
    else if (sent.skew === this.skews[0]) {
      this.skews = this.skews.slice(1);
      if (this.skews.length === 0) this.leave({ demand: 'leave', words });
      else if (this.carrying?.isUnderWay) this.transmit();
    }
  }

  /** Offers it nothing for a time, which it returns. Refusals of what was already on its way do not add to that. */
  private rest(cause: keyof typeof RESTS, words: string | undefined): number {
    const rests = RESTS[cause];
    const wait = rests[Math.min(this.setbacks, rests.length - 1)] ?? 0;
    this.dropMessage();
    if (this.pause?.cause === cause || this.pause?.cause === 'slow down') return wait;
    this.setbacks += 1;
    this.complaint = words ?? this.complaint;
    this.hasRefused ||= cause !== 'silence';
    this.wait(cause, wait);
    if (cause === 'slow down') this.slowDown(wait + SLOW.lasts);
    return wait;
  }

  private slowDown(lasting: number): void {
    clearTimeout(this.slowness);
    this.slowness = setTimeout(() => {
      this.stopBeingSlow();
      this.listener.onChange();
    }, lasting);
  }

  private stopBeingSlow(): void {
    clearTimeout(this.slowness);
    this.slowness = undefined;
    this.complaint = undefined;
  }

  /** Disconnects, for the night if the relay will never have us. */
  private leave({ demand, words }: ReturnType<typeof reasonOf>): void {
    this.resume();
    this.stopExpecting();
    if (demand === 'slow down' || demand === 'later') this.stayAway('resting', this.rest(demand, words), words);
    else this.stayAway('retired', NIGHT_GAP, words);
    this.listener.onChange();
  }

  private stayAway(how: Relay['away'], wait: number, words: string | undefined): void {
    // The end of an earlier slowness would wipe out the reason.
    if (how === 'retired') this.stopBeingSlow();
    this.dropMessage();
    this.complaint = words;
    this.hasRefused = true;
    this.away = how;
    this.skews = SKEWS;
    this.subscription.stayAway(wait);
  }

  private socketChanged(): void {
    if (!this.isConnected) {
      this.stopExpecting();
      this.dropMessage();
      // A dead socket was the cause, and a new one may do better.
      if (this.pause?.cause === 'silence' && this.setbacks === 1) this.resume();
    } else if (this.away) {
      this.away = undefined;
      if (!this.slowness) this.complaint = undefined;
    }
    this.listener.onChange();
  }

  private dropMessage(): void {
    if (this.carrying) this.carrying.isUnderWay = false;
  }

  private wait(cause: NonNullable<Relay['pause']>['cause'], time: number): void {
    this.resume();
    const timer = setTimeout(() => {
      this.resume();
      this.listener.onChange();
    }, time);
    this.pause = { cause, timer };
  }

  private resume(): void {
    clearTimeout(this.pause?.timer);
    this.pause = undefined;
  }
}
