import { BEAT } from '../wire/messages';

export const TICK = 500;
/** After this long without an answer that it asked for, the page says that the host is away. */
const PATIENCE = 6000;

/** The wait grows, so that a lost message is soon repeated and a tab left open all week troubles the relays little. */
function waitAfter(repeats: number): number {
  return repeats > 30 ? 30_000 : Math.min(10_000, 1500 * 1.5 ** Math.max(0, repeats - 3));
}

/** When to call the host again. It counts the page's own ticks, which a change of the clock does not touch. */
export class Patience {
  repeats = 0;
  private sinceSent = 0;
  private sinceHeard = 0;
  private sinceAsked?: number;

  get isSilent(): boolean {
    return (this.sinceAsked ?? 0) >= PATIENCE;
  }

  sent(wantsAnswer = false): void {
    this.sinceSent = 0;
    if (wantsAnswer) this.sinceAsked ??= 0;
  }

  heard(isAnswer: boolean): void {
    this.sinceHeard = 0;
    if (isAnswer) this.sinceAsked = undefined;
  }

  /** Says whether to call the host again now. `isOwed` is true while something that was sent has yet to take effect. */
  tick(isOwed: boolean): boolean {
    this.sinceSent += TICK;
    this.sinceHeard += TICK;
    if (this.sinceAsked !== undefined) this.sinceAsked += TICK;
    const isWaiting = isOwed || this.sinceAsked !== undefined || this.sinceHeard > BEAT * 1.5;
    if (!isWaiting || this.sinceSent < waitAfter(this.repeats)) return false;
    this.repeats += 1;
    return true;
  }
}
