import { strFromU8, strToU8 } from 'fflate';
import { bytesToHex, hexToBytes } from 'nostr-tools/utils';
import { digest, newKey, seal, unseal } from './keys';
import type { Bulletin, Changes, Letter, Stamp } from './messages';
import { pack, unpack } from './packing';

/**
 * A body's key, and then the digest of that body and its stamp. Every seat is sent every letter, and in base64 with no
 * padding the usual one just fits a size that NIP-44 pads to.
 */
function openerOf(key: string, { run, count, edition }: Stamp, body: string): string {
  const bytes = hexToBytes(key + digest(`${run} ${count} ${edition} ${body}`));
  return btoa(strFromU8(bytes, true)).replace('==', '');
}

export function keyIn(opener: string): string {
  return bytesToHex(strToU8(atob(opener), true).slice(0, 32));
}

/** Under a key that is used once. Only this is compressed, so no size tells one seat of another's private part. */
export function sealShared(changes: Changes, stamp: Stamp) {
  const key = newKey();
  const text = seal({ changes: pack(JSON.stringify(changes)) }, key);
  return { text, opener: openerOf(key, stamp, text) };
}

/**
 * A letter, with the stamp and the body that it vouches for. The other seats have the body's key too, so it is nothing
 * unless its digest proves that the host wrote both.
 */
export function openLetter(
  { beat, body = '' }: Bulletin,
  sealed: string | undefined,
  pair: string,
): { letter: Letter; shared?: Changes } | undefined {
  const letter = unseal(sealed, pair) as Letter | undefined;
  // A note of our own that someone sends back opens with the same key.
  if (!letter || 'tab' in letter) return undefined;
  if (!letter.key) return { letter };
  const key = keyIn(letter.key);
  if (!beat || openerOf(key, beat, body) !== letter.key) return undefined;
  const { run, count, edition } = beat;
  const { changes } = unseal(body, key) as { changes: string };
  return { letter: { ...letter, run, count, edition }, shared: JSON.parse(unpack(changes)) };
}
