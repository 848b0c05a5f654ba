import { type Result, refuse } from '../../engine/result';
import { type Answer, COMMAND_LIMIT, EXPIRED, JOURNAL, type Order } from '../wire/messages';
import type { About, Device, Press } from './device';

/** For how long a press is still wanted, not counting the time in which the relays ask for patience. */
const WANTED = 90_000;
/** Whatever the relays ask, the table has moved on by then. */
const WANTED_AT_MOST = 3_600_000;
/** So many answers stay on the device, for a tab that was asleep when another heard them. */
const MOST_ANSWERED = 10;

const TOO_LONG = refuse('too-long', 'That is too long to send from a seat. Shorten it.');
/** Another page has heard the answer and acted on it. To guess that it was done would use up what was typed for it. */
const FORGOTTEN = refuse('forgotten', 'That has been answered in another tab.');
const CLOSED = refuse('closed', 'That was not sent, because the table is closed.');

interface Post {
  send(): void;
  /** Every relay that could carry an order has asked us to slow down. */
  isSlowed(): boolean;
  isClosed(): boolean;
}

interface Waiting {
  press: Press;
  /** It was made on this page, and not before a reload or in another tab. */
  isOwn: boolean;
  settles: ((result: Result<unknown>) => void)[];
}

const isReading = ({ order }: Press) => order.command === JOURNAL;

/**
 * A device's commands, in the order that they were pressed. They are kept on the device, and any of its tabs carries
 * them. Only the first is sent, under one number until it is answered, so the host's last receipt always says what
 * became of it. One that is too old to be wanted is not dropped: it goes on as that question.
 */
export class Orders {
  /** Set by the page. Of all the device's tabs, one `isFirst` to hear each answer, and acts on it. */
  listener?: { changed(): void; answered(press: Press, result: Result<unknown>, isFirst: boolean): void };
  private queue: Waiting[] = [];

  constructor(
    private readonly device: Device,
    private readonly post: Post,
  ) {
    this.adopt();
  }

  get waiting(): Press[] {
    return this.queue.map(({ press }) => press);
  }

  /** What to send now. A reading of the journal changes nothing, so it lets every press go first. */
  get pending(): Press | undefined {
    return this.waiting.find((press) => !isReading(press)) ?? this.waiting[0];
  }

  add(command: string, campaign: string, input: object, about: About = {}): Promise<Result<unknown>> {
    return new Promise((settle) =>
      this.change(() => {
        this.adopt();
        const order = { command, campaign, input: { ...input }, number: this.device.nextNumber() };
        const press = { ...about, order, madeAt: Date.now(), until: Date.now() + WANTED };
        const waiting = { press, isOwn: true, settles: [settle] };
        const twin = this.queue.find((other) => isRepeat(order, other.press.order));
        if (twin) twin.settles.push(settle);
        else if (new TextEncoder().encode(JSON.stringify(order)).length > COMMAND_LIMIT - 500)
          this.tell(waiting, TOO_LONG, true);
        else if (command !== 'draft' && this.post.isClosed()) this.tell(waiting, CLOSED, true);
        else {
          this.queue.push(waiting);
          this.keep(press);
        }
      }),
    );
  }

  /** Takes the host's answer, and says whether it was to a command that waits. */
  answer(answer: Answer | undefined): boolean {
    const waiting = this.queue.find(({ press }) => press.order.number === answer?.number);
    if (!waiting || !answer) return false;
    // A later command is sent only after this one's answer, so that was heard before, and a crash has lost the note of it.
    const wasHeard = !waiting.isOwn && !answer.result.ok && answer.result.error.code === 'overtaken';
    this.change(() => {
      this.takeOthersAnswers();
      if (this.queue.includes(waiting)) this.settle(waiting, wasHeard ? FORGOTTEN : answer.result);
    });
    return true;
  }

  /** For a device that is erased. Nobody will answer them. */
  drop(): void {
    this.change(() => {
      this.queue = [];
    });
  }

  /** Takes up what another tab has left waiting. A player who saw no sign of it here would press again. */
  catchUp(): void {
    this.change(() => this.adopt());
  }

  /** Call it before `pending` is sent, and as time passes. */
  review(): void {
    if (this.queue.length === 0) return;
    this.change(() => {
      this.takeOthersAnswers();
      for (const waiting of this.queue) this.age(waiting);
    });
  }

  private age(waiting: Waiting): void {
    const { press } = waiting;
    if (press.order.expired || press.order.command === 'draft' || isReading(press)) return;
    const now = Date.now();
    const isRecent = Math.abs(now - press.madeAt) < WANTED_AT_MOST;
    if (isRecent && this.post.isSlowed()) this.keep(Object.assign(press, { until: now + WANTED }));
    if (isRecent && now <= press.until) return;
    // One that lies behind another has never been sent, so there is nothing to ask.
    if (waiting.isOwn && press !== this.pending) this.settle(waiting, EXPIRED);
    else this.keep(Object.assign(press, { order: { ...press.order, expired: true } }));
  }

  /** Whatever the device has left unanswered comes before anything new. */
  private adopt(): void {
    for (const press of this.device.readPresses()) {
      const isKnown = this.waiting.some(({ order }) => order.number === press.order.number);
      if (!press.result && !isKnown) this.queue.push({ press, isOwn: false, settles: [] });
    }
    this.queue.sort((one, other) => one.press.order.number - other.press.order.number);
  }

  private takeOthersAnswers(): void {
    const kept = this.device.readPresses();
    for (const waiting of this.queue.filter(({ press }) => !isReading(press))) {
      const { number } = waiting.press.order;
      const isLongGone = kept.length >= MOST_ANSWERED && kept.every(({ order }) => order.number > number);
      const result = isLongGone ? FORGOTTEN : kept.find(({ order }) => order.number === number)?.result;
      if (result) this.tell(waiting, result, false);
    }
  }

  private settle(waiting: Waiting, result: Result<unknown>): void {
    const { press } = waiting;
    // What it was is not kept, so that not even this device remembers who asked for a pause.
    const order = { ...press.order, command: 'answered', input: {} };
    if (!isReading(press)) this.keep({ order, madeAt: press.madeAt, until: 0, result });
    this.tell(waiting, result, true);
  }

  private tell(waiting: Waiting, result: Result<unknown>, isFirst: boolean): void {
    this.queue = this.queue.filter((other) => other !== waiting);
    // By then the page has been given the table that came with the answer.
    queueMicrotask(() => {
      if (result.ok || result.error.code !== FORGOTTEN.error.code)
        this.listener?.answered(waiting.press, result, isFirst);
      for (const settle of waiting.settles) settle(result);
    });
  }

  private keep(press: Press): void {
    if (isReading(press)) return;
    const others = this.device.readPresses().filter(({ order }) => order.number !== press.order.number);
    const all = [...others, press].sort((one, other) => one.order.number - other.order.number);
    const old = all.filter(({ result }) => result).slice(0, -MOST_ANSWERED);
    this.device.keepPresses(all.filter((each) => !old.includes(each)));
  }

  /** Tells the page what has come of `act`, and sends whatever it has brought to the front. */
  private change(act: () => void): void {
    const { pending, waiting } = this;
    act();
    if (this.queue.length !== waiting.length || this.pending !== pending) this.listener?.changed();
    if (this.pending && this.pending !== pending) queueMicrotask(() => this.post.send());
  }
}

/** Several controls can make one move, as Enter in its field and its button do. Pressing both makes it once. */
function isRepeat(order: Order, earlier: Order): boolean {
  const meaning = ({ command, campaign, input: { as, move, input, skip } }: Order) =>
    JSON.stringify([command, campaign, as, move, input, skip]);
  return ['move', JOURNAL].includes(order.command) && meaning(order) === meaning(earlier);
}
