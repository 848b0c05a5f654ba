import { isNearby, isThisComputer } from '../../engine/model/page-address';
import type { RelayState } from '../../engine/model/relays';

/** Where whoever built this Sidetable keeps the seat's page. */
export const BUILT_IN_PAGE: string = import.meta.env.WXT_SEAT_PAGE ?? '';

/** Whoever serves the page holds each seat's key, so only a relay that must be the user's own is taken at its word. */
function relayPage([first]: readonly RelayState[]): string {
  return first?.servesPage && isNearby(first.address) ? new URL(first.address.replace(/^ws/, 'http')).href : '';
}

/**
 * Where the link leads, if anywhere. `given` is the user's own address. The built-in one comes last: it is on https,
 * so it could not use the `ws:` relay that is started at home.
 */
export function pageFor(relays: readonly RelayState[], given?: string): string {
  return given || relayPage(relays) || BUILT_IN_PAGE;
}

/** Until a relay at home has answered, a link could be copied that is about to change. */
export function awaitsRelay([first]: readonly RelayState[], given?: string): boolean {
  return !given && first !== undefined && isNearby(first.address) && !first.connected && !first.problem;
}

/** What would keep a player's device from using the invitation, as far as its addresses tell. */
export function obstacle(relays: readonly RelayState[], page: string): string | undefined {
  const addresses = relays.map(({ address }) => address);
  if (addresses.every(isThisComputer)) {
    return 'Only this computer can reach that relay. For other devices, start it with --host 0.0.0.0 and use the address that it prints.';
  }
  if (page && isThisComputer(page)) return 'Only this computer can open this link, since its page is here.';
  const isBlocked = page.startsWith('https:') && addresses.every((address) => address.startsWith('ws:'));
  return isBlocked
    ? 'A page on https cannot use a ws: relay. Add a wss: relay, or change where the link leads.'
    : undefined;
}
