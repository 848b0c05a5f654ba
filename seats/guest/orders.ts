import { type Result, refuse } from '../../engine/result';
import { type Answer, COMMAND_LIMIT, NUMBER_TAKEN, type Order } from '../wire/messages';

/** Typing sends a few drafts a second, and not one a key. */
const DRAFT_GAP = 200;

const TOO_LONG = refuse('too-long', 'That is too long to send from a seat. Shorten it.');
const UNSURE = refuse('unsure', 'The host did not confirm that. Check the results before you repeat it.');

export const NOT_SENT = refuse('not-sent', 'That was not sent, because the host cannot be reached now.');

/** A command that could not be sent expires, or a roll might be made next week. A draft never does. */
function isStale(command: string, madeAt: number): boolean {
  return command !== 'draft' && Date.now() - madeAt > 90_000;
}

interface Post {
  nextNumber(): number;
  run(): number | undefined;
  send(): void;
}

/** A seat's commands, one at a time. Each is repeated under one number until it is answered. */
export class Orders {
  pending?: { order: Order; run?: number; madeAt: number; settle(result: Result<unknown>): void };
  private queue: Promise<unknown> = Promise.resolve();
  private draftAt = 0;

  constructor(private readonly post: Post) {}

  add(command: string, campaign: string, input: () => object): Promise<Result<unknown>> {
    const madeAt = Date.now();
    const done = this.queue.then(async () => {
      if (isStale(command, madeAt)) return NOT_SENT;
      if (command === 'draft') await this.pace();
      const order = { command, campaign, input: { ...input() }, number: this.post.nextNumber() };
      if (new TextEncoder().encode(JSON.stringify(order)).length > COMMAND_LIMIT - 500) return TOO_LONG;
      return new Promise<Result<unknown>>((settle) => {
        this.pending = { order, run: this.post.run(), madeAt, settle };
        this.post.send();
      });
    });
    this.queue = done;
    return done;
  }

  /** Takes the host's answer, and says whether it was to the pending command. */
  answer(answer: Answer | undefined): boolean {
    const { pending } = this;
    if (!pending || answer?.number !== pending.order.number) return false;
    const code = answer.result.ok ? undefined : answer.result.error.code;
    // The host refuses a number that another tab has passed. If the host has not restarted since, that shows that the
    // command was never applied, so it is safe to renumber and resend.
    if (code === NUMBER_TAKEN && pending.run === this.post.run()) {
      pending.order.number = this.post.nextNumber();
      this.post.send();
    } else this.settle(code === NUMBER_TAKEN || code === 'overtaken' ? UNSURE : answer.result);
    return true;
  }

  giveUpIfStale(): void {
    if (this.pending && isStale(this.pending.order.command, this.pending.madeAt)) this.settle(UNSURE);
  }

  private settle(result: Result<unknown>): void {
    const { pending } = this;
    this.pending = undefined;
    pending?.settle(result);
  }

  private async pace(): Promise<void> {
    const wait = Math.min(DRAFT_GAP, this.draftAt + DRAFT_GAP - Date.now());
    if (wait > 0) await new Promise((resume) => setTimeout(resume, wait));
    this.draftAt = Date.now();
  }
}
