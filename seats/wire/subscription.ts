import type { Filter } from 'nostr-tools/filter';
import * as v from 'valibot';

export type Connect = (address: string) => WebSocket;

/** For a socket to open and answer its first request. */
const PATIENCE = 8000;
/** A connection that has been opening for longer is not waited for. */
const USUAL_OPENING = 1000;
/** One that has lasted so long was sound, so its loss says nothing against the relay. */
const STEADY = 60_000;
/** One that has brought nothing for so long is probed, since a device that only listens would never learn of its death. */
const IDLE = 5 * 60_000;
/** Between attempts to connect. The wait is cut short while no other relay is connected. */
const WAIT = { first: 400, alone: 30_000, longest: 15 * 60_000 };

const FRAME_LIMIT = 140_000;
const frameSchema = v.pipe(v.string(), v.maxLength(FRAME_LIMIT), v.parseJson(), v.array(v.unknown()));

const NAME = 'table';
/** A page cannot send a ping, so it asks for an event that there is none of. */
const PROBE = { ids: ['0'.repeat(64)], limit: 1 };

type Timer = ReturnType<typeof setTimeout>;

interface Listener {
  onFrame(frame: unknown[]): void;
  /** The relay has ended the subscription, for this reason. */
  onRefused(reason: unknown): void;
  onChange(): void;
  /** Whether no relay at all is connected. */
  isAlone(): boolean;
}

/** One request to one relay, kept open: the socket is watched, and opened again ever more rarely while it fails. */
export class Subscription {
  phase: 'opening' | 'opening slowly' | 'open' | 'waiting' = 'opening';
  problem?: string;
  private socket?: WebSocket;
  private failures = 0;
  private hasOpened = false;
  /** Ends the present phase, or the doubt that hangs over a new connection. */
  private timer?: Timer;
  private deadline?: Timer;
  private idle?: Timer;

  constructor(
    private readonly address: string,
    private readonly filters: readonly Filter[],
    private readonly connect: Connect,
    private readonly listener: Listener,
  ) {
    this.timer = setTimeout(() => this.open());
  }

  send(frame: unknown[]): void {
    this.socket?.send(JSON.stringify(frame));
  }

  /** A socket can die without closing, as when a phone sleeps or changes network. One that is silent is replaced. */
  probe(patience = PATIENCE): void {
    if (this.phase !== 'open' || this.deadline) return;
    this.send(['REQ', 'probe', PROBE]);
    this.expect(patience);
  }

  /** After the device has slept, its earlier failures were most likely its own. */
  wake(patience?: number): void {
    if (this.hasOpened) this.failures = 0;
    if (this.phase === 'open') this.probe(patience);
    else if (this.hasOpened || this.listener.isAlone()) {
      this.problem = undefined;
      if (this.phase === 'waiting') this.open();
      else this.expect(PATIENCE);
      this.listener.onChange();
    }
  }

  /** Disconnects for a time, or for longer if its connections keep ending early. */
  stayAway(wait: number): void {
    this.close();
    this.problem = undefined;
    this.timer = setTimeout(() => this.open(), Math.max(wait, this.backOff()));
  }

  close(): void {
    for (const timer of [this.timer, this.idle]) clearTimeout(timer);
    this.stopExpecting();
    const { socket } = this;
    this.socket = undefined;
    this.phase = 'waiting';
    socket?.close();
  }

  private open(): void {
    this.close();
    try {
      const socket = this.connect(this.address);
      const whileOurs = (act: (event: MessageEvent) => void) => (event: unknown) =>
        this.socket === socket && act(event as MessageEvent);
      socket.onopen = whileOurs(() => this.send(['REQ', NAME, ...this.filters]));
      socket.onmessage = whileOurs(({ data }) => this.receive(data));
      socket.onclose = whileOurs(() => this.fail(this.phase === 'open' ? 'drops the connection' : 'cannot be reached'));
      socket.onerror = socket.onclose as () => void;
      this.socket = socket;
    } catch {
      this.fail('may not be used from this page: an https page needs a wss relay');
      return;
    }
    this.phase = 'opening';
    this.expect(PATIENCE);
    this.timer = setTimeout(() => {
      this.phase = 'opening slowly';
      this.listener.onChange();
    }, USUAL_OPENING);
  }

  private receive(data: unknown): void {
    const parsed = v.safeParse(frameSchema, data);
    const frame = parsed.success ? parsed.output : [];
    const [type, name, reason] = frame;
    if (this.phase === 'open') this.heard();
    if (type === 'CLOSED' && name === NAME) this.listener.onRefused(reason);
    else if (type === 'EOSE' && name === NAME && this.phase !== 'open') this.opened();
    else if (type === 'EOSE' && name === 'probe') this.send(['CLOSE', name]);
    else this.listener.onFrame(frame);
  }

  private opened(): void {
    this.heard();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.failures = 0;
    }, STEADY);
    this.phase = 'open';
    this.hasOpened = true;
    this.problem = undefined;
    this.listener.onChange();
  }

  private expect(patience: number): void {
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.fail('does not answer'), patience);
  }

  private heard(): void {
    this.stopExpecting();
    clearTimeout(this.idle);
    this.idle = setTimeout(() => this.probe(), IDLE);
  }

  private stopExpecting(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  private fail(problem: string): void {
    const isMishap = this.phase === 'open' && this.failures === 0;
    this.problem = isMishap ? undefined : problem;
    this.close();
    // With no relay connected the fault may be our own, so each gets another try, even once the first is back.
    const wait = Math.min(this.backOff(), this.listener.isAlone() ? WAIT.alone : WAIT.longest);
    this.openAfter(isMishap ? 0 : wait);
    this.listener.onChange();
  }

  /** Counts a failure, and gives the wait that it has earned. */
  private backOff(): number {
    return Math.min(WAIT.longest, WAIT.first * 3 ** this.failures++);
  }

  private openAfter(wait: number): void {
    const step = Math.min(wait, WAIT.alone);
    this.timer = setTimeout(
      () => (wait > step && !this.listener.isAlone() ? this.openAfter(wait - step) : this.open()),
      step,
    );
  }
}
