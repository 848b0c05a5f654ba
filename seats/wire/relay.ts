import type { Filter } from 'nostr-tools/filter';
import type { Event } from 'nostr-tools/pure';
import * as v from 'valibot';
import { type RelayState, SERVES_PAGE } from '../../engine/model/relays';
import { reasonOf, SKEWS } from './refusals';

export type Connect = (address: string) => WebSocket;
/** Signs an event for a given second. */
export type Piece = (createdAt: number) => Event;

const PATIENCE = 8000;
const FIRST_WAIT = 400;
const LONGEST_WAIT = 8000;
const FRAME_LIMIT = 140_000;

const frameSchema = v.pipe(v.string(), v.maxLength(FRAME_LIMIT), v.parseJson(), v.array(v.unknown()));

interface Listener {
  onEvent(event: unknown): void;
  onState(): void;
}

/**
 * One relay, kept connected. Only the latest message is retried, since whoever reads it asks for what they have missed.
 */
export class Relay {
  state: RelayState;
  private socket?: WebSocket;
  private owed = new Set<Piece>();
  private readonly unanswered = new Map<string, { piece: Piece; skew: number }>();
  private skew = 0;
  /** Whether the relay refused our last message for some other reason than its rate limit. */
  isShut = false;
  private wait = FIRST_WAIT;
  private pause?: ReturnType<typeof setTimeout>;
  private deadline?: ReturnType<typeof setTimeout>;

  constructor(
    address: string,
    private readonly filter: Filter,
    private readonly connect: Connect,
    private readonly listener: Listener,
  ) {
    this.state = { address, connected: false };
    this.pause = setTimeout(() => this.open());
  }

  get isBehind(): boolean {
    return this.state.connected && this.owed.size > 0;
  }

  send(pieces: readonly Piece[]): void {
    this.owed = new Set(pieces);
    if (this.state.connected && !this.pause) this.flush();
  }

  close(): void {
    clearTimeout(this.pause);
    this.heard();
    const { socket } = this;
    this.socket = undefined;
    this.unanswered.clear();
    socket?.close();
  }

  private open(): void {
    this.pause = undefined;
    try {
      const socket = this.connect(this.state.address);
      const whileOurs = (act: (event: MessageEvent) => void) => (event: unknown) =>
        this.socket === socket && act(event as MessageEvent);
      socket.onopen = whileOurs(() => socket.send(JSON.stringify(['REQ', 'table', this.filter])));
      socket.onmessage = whileOurs(({ data }) => this.receive(data));
      socket.onclose = whileOurs(() =>
        this.fail(this.state.connected ? 'dropped the connection' : 'cannot be reached'),
      );
      socket.onerror = socket.onclose as () => void;
      this.socket = socket;
      this.expectAnswer();
    } catch {
      this.fail('may not be used from this page: an https page needs a wss relay');
    }
  }

  private receive(data: unknown): void {
    const frame = v.safeParse(frameSchema, data);
    const [type, first, second, third] = frame.success ? frame.output : [];
    if (type === 'EVENT') this.listener.onEvent(second);
    else if (type === 'OK') this.answered(first, second === true, third);
    else if (type === 'CLOSED') this.fail(reasonOf(second).words);
    else if (type === 'NOTICE' && first === SERVES_PAGE) this.become({ servesPage: true });
    else if (type === 'EOSE' && !this.state.connected) {
      this.heard();
      const { owed } = this;
      this.become({ connected: true, problem: undefined });
      // Told of the connection, the listener may have sent a newer message, which has been flushed already.
      if (this.owed === owed) this.flush();
    }
  }

  private flush(): void {
    this.pause = undefined;
    const second = Math.floor(Date.now() / 1000) + (SKEWS[this.skew] ?? 0);
    for (const piece of this.owed) {
      const event = piece(second);
      this.unanswered.set(event.id, { piece, skew: this.skew });
      this.socket?.send(JSON.stringify(['EVENT', event]));
      this.expectAnswer();
    }
  }

  private answered(id: unknown, accepted: boolean, message: unknown): void {
    const sent = typeof id === 'string' && this.unanswered.get(id);
    if (!sent) return;
    this.unanswered.delete(id);
    this.heard();
    const { code, words } = reasonOf(message);
    const isTaken = accepted || code === 'duplicate';
    this.isShut = !isTaken && code !== 'rate-limited';
    if (isTaken) {
      this.owed.delete(sent.piece);
      this.wait = Math.max(FIRST_WAIT, this.wait / 2);
      this.become({ problem: undefined });
    } else if (code !== 'invalid') this.holdBack(words);
    else if (sent.skew === this.skew) {
      this.skew = (this.skew + 1) % SKEWS.length;
      if (this.skew === 0) this.holdBack(words);
      else if (!this.pause) this.flush();
    }
  }

  private holdBack(problem: string): void {
    this.pause ??= setTimeout(() => this.flush(), this.longerWait());
    this.become({ problem });
  }

  private fail(problem: string): void {
    this.close();
    this.pause = setTimeout(() => this.open(), this.longerWait());
    this.become({ connected: false, problem });
  }

  private longerWait(): number {
    const { wait } = this;
    this.wait = Math.min(LONGEST_WAIT, wait * 2);
    return wait;
  }

  /** A socket can die without closing, as when a phone changes network. */
  private expectAnswer(): void {
    this.deadline ??= setTimeout(() => this.fail('does not answer'), PATIENCE);
  }

  private heard(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  private become(change: Partial<RelayState>): void {
    const before = JSON.stringify(this.state);
    this.state = { ...this.state, ...change };
    if (JSON.stringify(this.state) !== before) this.listener.onState();
  }
}
