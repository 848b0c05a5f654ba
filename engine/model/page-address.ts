import { ok, type Result, refuse } from '../result';
import { ADDRESS_LIMIT, urlOf } from './relays';

// `URL` writes every spelling of a network address in one way, and takes no name that ends in a number. So these
// cannot match a name such as 10.0.0.1.example.
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const PRIVATE = /^((10|172\.(1[6-9]|2\d|3[01])|192\.168)\.[\d.]+|\[f[cd][\da-f]{2}:.*)$/;

export function isThisComputer(address: string): boolean {
  return LOOPBACK.test(new URL(address).hostname);
}

/**
 * On this computer or its own network. A name is not, even under `.local`, since whoever answers for it can point it
 * anywhere. Nor is 100.64.0.0/10, which a provider shares among strangers.
 */
export function isNearby(address: string): boolean {
  return isThisComputer(address) || PRIVATE.test(new URL(address).hostname);
}

/** Where the seat's page is kept, or nothing. It may be a whole invitation link, and may lack its `https://`. */
export function readPageAddress(text: string): Result<string> {
  if (text.trim() === '') return ok('');
  const typed = text.replace(/#.*/s, '').replace(/^[\s<"'“]+|[\s>"'”]+$/g, '');
  if (/^(file:|[a-z]:\\|~?\/(?!\/)|[^/]+\.html?$)/i.test(typed)) {
    return refuse('bad-page', 'That is a file on this computer. Upload it, and give the address that it gets.');
  }
  const hasScheme = /^(https?:|[a-z]+:\/\/)/i.test(typed);
  const url = urlOf(hasScheme ? typed : `http://${typed}`);
  // Chromium takes a space in a host's name, and writes it with a %.
  const isWeb = url && /^https?:$/.test(url.protocol) && !url.username && !url.hostname.includes('%');
  if (!isWeb || !(hasScheme || url.hostname.includes('.') || isNearby(url.href))) {
    return refuse('bad-page', 'That is not a web page’s address. One looks like https://example.org/seat/.');
  }
  if (!hasScheme && !isNearby(url.href)) url.protocol = 'https:';
  return url.href.length > ADDRESS_LIMIT
    ? refuse('bad-page', `The page’s address can have ${ADDRESS_LIMIT} characters at most.`)
    : ok(url.href);
}
