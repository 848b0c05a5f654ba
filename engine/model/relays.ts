import { ok, type Result, refuse } from '../result';

export const DEFAULT_RELAYS = ['wss://purplerelay.com', 'wss://relay.primal.net', 'wss://relay.fountain.fm'];
/** Invitations that name only these are still in players' hands. */
const FORMER_DEFAULTS = ['wss://nos.lol', 'wss://relay.damus.io', 'wss://purplerelay.com', 'wss://nostr.data.haus'];
export const MOST_RELAYS = 8;
export const ADDRESS_LIMIT = 200;

/** What `npm run relay` says to each connection, so that the link can point at it with no further request. */
export const SERVES_PAGE = 'sidetable: this address serves the seat page';

/** How one relay is doing. One that is connected can still have a problem, such as refusing to be hurried. */
export interface RelayState {
  address: string;
  connected: boolean;
  problem?: string;
  /** It has lately asked us to slow down. */
  slowed?: boolean;
  /** It will not have us, and is left alone for the night. */
  retired?: boolean;
  servesPage?: boolean;
}

/** What **Test** found. The time is the median for a message to come back. */
export type RelayTrial = RelayState & { fit: boolean; milliseconds?: number };

/** Whether every relay that works at all has asked us to slow down. */
export function isSlowed(relays: readonly RelayState[]): boolean {
  return (
    relays.some(({ slowed, connected }) => slowed && connected) &&
    relays.every(({ slowed, connected, problem }) => slowed || problem || !connected)
  );
}

/** A seat's browser may be too old for `URL.parse`. */
export function urlOf(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

/** One address a line. A bare host name is taken as `wss:`, and a web address as its socket's. */
export function readRelays(text: string): Result<string[]> {
  const relays = new Set<string>();
  for (const line of text.split(/[\s,]+/).filter(Boolean)) {
    const address = (line.includes('://') ? line : `wss://${line}`).replace(/^http/i, 'ws');
    const url = urlOf(address);
    if (!url || !/^wss?:$/.test(url.protocol) || url.username || url.hash || url.href.length > ADDRESS_LIMIT) {
      return refuse(
        'bad-relay',
        `“${line.slice(0, 60)}” is not a relay’s address. One looks like wss://relay.example.`,
      );
    }
    relays.add(url.href.replace(/\/$/, ''));
  }
  if (relays.size === 0) return refuse('no-relay', 'Give at least one relay.');
  return relays.size > MOST_RELAYS ? refuse('too-many-relays', `Give ${MOST_RELAYS} relays at most.`) : ok([...relays]);
}

function isSameList(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && other.every((address) => one.includes(address));
}

/** A list that was the default gains today's, and keeps its own so that its invitations still reach the host. */
export function withNewDefaults(relays: string[]): string[] {
  return isSameList(relays, FORMER_DEFAULTS) ? [...new Set([...DEFAULT_RELAYS, ...FORMER_DEFAULTS])] : relays;
}

/** Whether Sidetable chose these relays, and not the user. */
export function areDefaults(relays: readonly string[]): boolean {
  return isSameList(relays, DEFAULT_RELAYS) || isSameList(relays, withNewDefaults(FORMER_DEFAULTS));
}

export function hostOf({ address }: Pick<RelayState, 'address'>): string {
  return new URL(address).host;
}
