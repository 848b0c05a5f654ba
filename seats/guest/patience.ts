import { BEAT } from '../wire/messages';

export const TICK = 500;

const SECOND = 1000;
/** Before each repeat of a call. Then the page falls quiet, since a host who comes back says so. */
const WAITS = [3, 3, 6, 12, 30, 60, 120, 300, 900, 900, 900].map((seconds) => seconds * SECOND);
/** The repeat to go back to when the host is heard, but does not answer. */
const WHEN_HEARD = 4;

/**
 * How long a page bears with no answer before it says that the host is away, with no beat before it calls, and at least
 * between two calls, with and without a word from the host meanwhile. Where a relay rations an address, each needless call would take the place of the host's answer.
 */
const BEARS = {
  usually: { noAnswer: 6 * SECOND, noBeat: 1.5 * BEAT, betweenCalls: 0, betweenUnheard: 0 },
  whenSlowed: { noAnswer: 4 * BEAT, noBeat: 4 * BEAT, betweenCalls: 1.5 * BEAT, betweenUnheard: 10 * BEAT },
};

interface Signs {
  /** Something that was sent has yet to take effect. */
  isOwed: boolean;
  /** No relay has taken the last note, so the host's silence means nothing. */
  isUnsent: boolean;
  isSlowed: boolean;
}

/** When to call the host again. It counts the page's own ticks, which a change of the clock does not touch. */
export class Patience {
  repeats = 0;
  /** Since the oldest call that has had no answer. */
  waited?: number;
  /** The part of that for which a relay had taken a call. */
  private ignored = 0;
  private sinceSent = 0;
  private sinceHeard = 0;
  private bears = BEARS.usually;

  get isSilent(): boolean {
    return this.ignored >= this.bears.noAnswer;
  }

  get hasWaitedLong(): boolean {
    return (this.waited ?? 0) >= BEARS.usually.noAnswer;
  }

  asked(): void {
    this.sinceSent = 0;
    this.waited ??= 0;
  }

  heard(): void {
    this.sinceHeard = 0;
    this.ignored = 0;
    this.repeats = Math.min(this.repeats, WHEN_HEARD);
  }

  answered(): void {
    this.heard();
    this.sinceSent = 0;
    this.repeats = 0;
    this.waited = undefined;
  }

  /** Says whether to call the host again now. */
  tick({ isOwed, isUnsent, isSlowed }: Signs): boolean {
    this.bears = isSlowed ? BEARS.whenSlowed : BEARS.usually;
    this.sinceHeard += TICK;
    if (this.waited !== undefined) this.waited += TICK;
    if (isUnsent) return false;
    this.sinceSent += TICK;
    if (this.waited !== undefined) this.ignored += TICK;
    const isWaiting = isOwed || this.waited !== undefined || this.sinceHeard > this.bears.noBeat;
    const least = this.sinceHeard < this.sinceSent ? this.bears.betweenCalls : this.bears.betweenUnheard;
    const wait = Math.max(WAITS[this.repeats] ?? Number.POSITIVE_INFINITY, least);
    if (!isWaiting || this.sinceSent < wait) return false;
    this.repeats += 1;
    return true;
  }
}
