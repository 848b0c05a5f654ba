import { type Event, finalizeEvent, verifyEvent } from 'nostr-tools/pure';
import { hexToBytes } from 'nostr-tools/utils';
import * as v from 'valibot';
import type { RelayState } from '../../engine/model/relays';
import { publicKeyOf } from './keys';
import { Assembly, cut } from './pieces';
import { type Connect, type Piece, Relay } from './relay';

/** Ephemeral kinds, which a relay passes on and need not keep. */
export const KINDS = { toHost: 24_771, toSeats: 24_772 };

export interface Packet {
  from: string;
  text: string;
  /** Shows that its sender holds an invitation. */
  ticket?: string;
  /** Checks the signature, which takes milliseconds, so ask last. */
  isGenuine(): boolean;
}

/** All that the table asks of a transport. It may lose, repeat and reorder, and anyone may write to it. */
export interface Bus {
  send(text: string, ticket?: string): void;
  relays(): RelayState[];
  /** Whether a working relay has yet to take the last message, which the next would replace. */
  isBehind(): boolean;
  close(): void;
}

interface BusOptions {
  relays: readonly string[];
  connect: Connect;
  key: string;
  /** A device names its host's public key. The host names none, and hears all who write to it. */
  host?: string;
  onPacket(packet: Packet): void;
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

export function openBus({ relays: addresses, connect, key, host, onPacket, onState }: BusOptions): Bus {
  const [sends, hears] = host ? [KINDS.toHost, KINDS.toSeats] : [KINDS.toSeats, KINDS.toHost];
  const filter = host ? { kinds: [hears], authors: [host] } : { kinds: [hears], '#p': [publicKeyOf(key)] };
  const assembly = new Assembly();

  const onEvent = (event: unknown) => {
    if (!v.is(eventSchema, event) || event.kind !== hears || (host && event.pubkey !== host)) return;
    const tag = (name: string) => event.tags.find(([first]) => first === name)?.slice(1);
    const [from, piece, isGenuine] = [event.pubkey, host && tag('piece'), () => verifyEvent(event)];
    const text = piece ? assembly.add(piece, event.content, isGenuine) : event.content;
    if (text !== undefined) onPacket({ from, text, ticket: tag('ticket')?.[0], isGenuine });
  };
  const relays = addresses.map((address) => new Relay(address, filter, connect, { onEvent, onState }));

  return {
    send(text, ticket) {
      const tags = [...(host ? [['p', host]] : []), ...(ticket ? [['ticket', ticket]] : [])];
      const pieces = cut(text).map(({ label, content }) =>
        signer(key, sends, label ? [...tags, ['piece', ...label]] : tags, content),
      );
      for (const relay of relays) relay.send(pieces);
    },
    relays: () => relays.map(({ state }) => state),
    isBehind() {
      // A relay that refuses us is always behind, so it counts only when no relay takes our messages.
      const willing = relays.filter(({ state, isShut }) => state.connected && !isShut);
      return (willing.length > 0 ? willing : relays).some((relay) => relay.isBehind);
    },
    close() {
      for (const relay of relays) relay.close();
    },
  };
}
