import { type Event, finalizeEvent, verifyEvent } from 'nostr-tools/pure';
import { hexToBytes } from 'nostr-tools/utils';
import * as v from 'valibot';
import type { RelayState } from '../../engine/model/relays';
import { publicKeyOf } from './keys';
import { since } from './messages';
import { Assembly, cut } from './pieces';
import { type Message, type Piece, Relay } from './relay';
import type { Connect } from './subscription';

// Everyone listens on every relay, and sends by as few as reach their readers. The host keeps to one that works, and
// a seat answers by the one on which it hears the host, so a table gathers on one relay and leaves the rest alone.

/** Ephemeral kinds, which a relay passes on and need not keep. */
export const KINDS = { toHost: 24_771, toSeats: 24_772, toSome: 24_773 };

/** For the last message to be answered. strfry drops one that is followed at once by a close. */
const LAST_WAIT = 3000;
/** How often the host speaks on a relay that it has no other use for, while it seeks someone. */
const HAIL = 15 * 60_000;

export interface Packet {
  from: string;
  text: string;
  /** Shows that its sender holds an invitation. */
  ticket?: string;
  /** The host sent it to some devices only. */
  isAddressed: boolean;
  /** The relay that brought it. */
  via: string;
  /** Checks the signature, which takes milliseconds, so ask last. */
  isGenuine(): boolean;
}

export interface Outgoing {
  text: string;
  ticket?: string;
  /** The devices that a relay is to bring it to, so that it costs the others nothing. Left out, it goes to all. */
  to?: readonly string[];
  /** For each reader, the relays that it listens on. Where none can be reached, any relay is tried. */
  readers?: readonly (readonly string[])[];
  /** Others were taken and drew no answer, so this one goes by the relay that has been left alone longest. */
  triesAnother?: boolean;
  /** A reader is missing, and may be waiting on any relay. */
  seeks?: boolean;
}

/** Writes a message, or nothing if it is no longer needed. It is told whether the last one for all may have been lost. */
export type Writer = (mayHaveLost: boolean) => Outgoing | undefined;

interface BusOptions {
  relays: readonly string[];
  connect: Connect;
  key: string;
  /** A device names its host's public key. The host names none, and hears all who write to it. */
  host?: string;
  /** How the relays stood when the worker stopped. */
  recalled?: readonly RelayState[];
  onPacket(packet: Packet): void;
  /** A relay's state has changed, or a message has been taken. */
  onState(): void;
}

const hex = (length: number) => v.pipe(v.string(), v.length(length), v.regex(/^[\da-f]*$/));

const eventSchema = v.object({
  id: hex(64),
  pubkey: hex(64),
  sig: hex(128),
  kind: v.number(),
  created_at: v.number(),
  tags: v.array(v.array(v.string())),
  content: v.string(),
});

export function signer(key: string, kind: number, tags: string[][], content: string): Piece {
  let last: Event | undefined;
  return (created_at) => {
    if (last?.created_at !== created_at) last = finalizeEvent({ kind, tags, content, created_at }, hexToBytes(key));
    return last;
  };
}

/** All that the table knows of its transport. It may lose, repeat and reorder, and anyone may write to it. */
export class Bus {
  /** In order of preference. */
  private readonly relays: Relay[];
  private readonly listed: readonly Relay[];

  /** When each was last offered anything, the latest last. */
  private readonly used = new Map<Relay, number>();
  private readonly assembly = new Assembly();
  /** Writes the message that is owed. It is called only once a relay is ready, so that nothing stale is sent. */
  private writer?: Writer;
  private last?: Outgoing & { message: Message; isTaken: boolean };
  private closing?: ReturnType<typeof setTimeout>;

  constructor(private readonly options: BusOptions) {
    const { key, host, connect } = options;
    const toMe = { '#p': [publicKeyOf(key)] };
    // strfry keeps five minutes of events. The last shows that the host sends by this relay, and the rest are no use.
    const filters = host
      ? [
          { kinds: [KINDS.toSeats], authors: [host], limit: 1 },
          { kinds: [KINDS.toSome], authors: [host], ...toMe, limit: 0 },
        ]
      : [{ kinds: [KINDS.toHost], ...toMe, limit: 1 }];
    this.listed = options.relays.map(
      (address) =>
        new Relay(address, filters, connect, {
          onEvent: (event) => this.receive(event, address),
          onChange: () => this.changed(),
          isAlone: () => this.listening.length === 0,
        }),
    );
    this.relays = [...this.listed];
    for (const state of options.recalled ?? [])
      this.listed.find(({ address }) => address === state.address)?.recall(state);
  }

  get states(): RelayState[] {
    return this.listed.map(({ state }) => state);
  }

  get listening(): string[] {
    return this.listed.filter(({ isConnected }) => isConnected).map(({ address }) => address);
  }

  /** The relays that are connected and have given no trouble. */
  get sound(): string[] {
    return this.listed.filter((relay) => relay.isConnected && troubleOf(relay) === 0).map(({ address }) => address);
  }

  get shunned(): string[] {
    return this.listed.filter(({ hasRefused }) => hasRefused).map(({ address }) => address);
  }

  /** Whether no relay has taken the latest message yet. */
  get isBehind(): boolean {
    return this.writer !== undefined && !(this.last?.message.errand === this.writer && this.last.isTaken);
  }

  /** Whether a relay has taken the latest message, or can be expected to. */
  get isCarried(): boolean {
    const { last, writer } = this;
    if (!last || last.message.errand !== writer) return false;
    return last.isTaken || this.listed.some((relay) => relay.carries(last.message));
  }

  /** Whether a new message would cut nothing short: the latest has been taken for each reader that can be reached. */
  get isIdle(): boolean {
    const { last } = this;
    const isServed = (reader: readonly string[]) => {
      const heard = this.listed.filter(({ address, isConnected }) => isConnected && reader.includes(address));
      return heard.length === 0 || heard.some((relay) => last && relay.hasTaken(last.message));
    };
    return !this.isBehind && (!this.writer || (last?.readers ?? []).every(isServed));
  }

  /** It replaces any message that still waits, so it must say all that that one would have. */
  send(writer: Writer): void {
    if (this.closing) return;
    // Each sending is an errand of its own, even with the same writer.
    this.writer = (mayHaveLost) => writer(mayHaveLost);
    this.route();
  }

  prefer(address: string): void {
    this.relays.sort((one, other) => Number(other.address === address) - Number(one.address === address));
  }

  /** Another at the table has been refused by these, and would be again if the table moved there. */
  shun(addresses: readonly string[]): void {
    for (const relay of this.listed) relay.hasRefused ||= addresses.includes(relay.address);
  }

  /** The device has slept or changed network, so any socket may be dead, and any relay within reach again. */
  wake(patience?: number): void {
    if (!this.closing) for (const relay of this.listed) relay.wake(patience);
  }

  close(): void {
    this.closing ??= setTimeout(() => this.disconnect(), LAST_WAIT);
    this.closeIfAnswered();
  }

  private closeIfAnswered(): void {
    const message = this.last?.message;
    if (!this.listed.some((relay) => message && relay.carries(message) && !relay.hasTaken(message))) this.disconnect();
  }

  private disconnect(): void {
    clearTimeout(this.closing);
    for (const relay of this.listed) relay.close();
  }

  private changed(): void {
    const { last } = this;
    if (last) last.isTaken ||= this.listed.some((relay) => relay.hasTaken(last.message));
    if (!this.closing) this.options.onState();
    this.route();
    if (this.closing) this.closeIfAnswered();
  }

  private route(): void {
    const ready = this.readyInOrder();
    const last = ready.length > 0 && this.written();
    if (!last) return;
    const isReached = (reader: readonly string[]) =>
      last.isTaken && reader === this.options.relays
        ? true
        : this.listed.some((relay) => reader.includes(relay.address) && relay.carries(last.message));
    const choices = last.triesAnother ? this.leastUsedFirst(ready) : ready;
    let unreached = this.readersOf(last).filter((reader) => !isReached(reader));
    while (unreached.length > 0) {
      const reach = (relay: Relay) => unreached.filter((reader) => reader.includes(relay.address)).length;
      const useful = choices.filter((relay) => reach(relay) > 0);
      // One that has given trouble is used for those alone whom no other reaches.
      const [best] = last.triesAnother
        ? useful
        : useful.sort((a, b) => troubleOf(a) - troubleOf(b) || reach(b) - reach(a));
      if (!best) return;
      this.used.delete(best);
      this.used.set(best, Date.now());
      best.offer(last.message);
      unreached = unreached.filter((reader) => !isReached(reader));
    }
  }

  /** While relays are still connecting, one of them may be the one that the others use, so all but the usual wait. */
  private readyInOrder(): Relay[] {
    const isSettled = !this.listed.some(({ isOpening }) => isOpening);
    const [usual] = this.relays;
    const isUsual = (relay: Relay) => relay === usual && relay.hasTakenAny && troubleOf(relay) === 0;
    return this.relays.filter((relay) => relay.isReady && (isSettled || isUsual(relay)));
  }

  private leastUsedFirst(relays: readonly Relay[]): Relay[] {
    const order = [...this.used.keys()];
    return [...relays].sort((a, b) => order.indexOf(a) - order.indexOf(b));
  }

  private readersOf({ readers = [], seeks, to }: Outgoing): (readonly string[])[] {
    const { listening, options } = this;
    const reachable = readers.filter((reader) => reader.some((address) => listening.includes(address)));
    // The host speaks on each relay, for a page that waits there in silence for the table to open.
    const isDue = (usedAt?: number) => usedAt === undefined || (seeks && since(usedAt) > HAIL);
    const unhailed = this.listed.filter(
      (relay) => !options.host && !to && !this.closing && isDue(this.used.get(relay)),
    );
    return [...(reachable.length > 0 ? reachable : [options.relays]), ...unhailed.map(({ address }) => [address])];
  }

  /** What no relay carries is written afresh, unless it is in pieces, some of which a relay may have taken. */
  private written(): Bus['last'] {
    const { writer, last } = this;
    if (!writer) return undefined;
    const stands = (message: Message) =>
      message.pieces.length > 1 || this.listed.some((relay) => relay.carries(message));
    if (last?.message.errand === writer && (last.isTaken || stands(last.message))) return last;
    const outgoing = writer(last?.isTaken === false && !last.to);
    if (outgoing)
      this.last = { ...outgoing, message: { errand: writer, pieces: this.piecesOf(outgoing) }, isTaken: false };
    else this.writer = undefined;
    return outgoing && this.last;
  }

  private piecesOf({ text, ticket, to }: Outgoing): Piece[] {
    const { key, host } = this.options;
    const kind = host ? KINDS.toHost : KINDS[to ? 'toSome' : 'toSeats'];
    const tags = [
      ...(host ? [host] : (to ?? [])).map((reader) => ['p', reader]),
      ...(ticket ? [['ticket', ticket]] : []),
    ];
    return cut(text).map(({ label, content }) =>
      signer(key, kind, label ? [...tags, ['piece', ...label]] : tags, content),
    );
  }

  private receive(event: unknown, via: string): void {
    const { host, onPacket } = this.options;
    if (this.closing || !v.is(eventSchema, event)) return;
    const isAddressed = event.kind === KINDS.toSome;
    const isHosts = event.pubkey === host && (isAddressed || event.kind === KINDS.toSeats);
    if (host ? !isHosts : event.kind !== KINDS.toHost) return;
    const tag = (name: string) => event.tags.find(([first]) => first === name)?.slice(1);
    const isGenuine = () => verifyEvent(event);
    const piece = host && tag('piece');
    const text = piece ? this.assembly.add(piece, event.content, isGenuine) : event.content;
    if (text !== undefined)
      onPacket({ from: event.pubkey, text, ticket: tag('ticket')?.[0], isAddressed, via, isGenuine });
  }
}

function troubleOf({ hasRefused, isInDoubt }: Relay): number {
  return (hasRefused ? 2 : 0) + (isInDoubt ? 1 : 0);
}
