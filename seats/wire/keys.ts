import { sha256 } from '@noble/hashes/sha2.js';
import { decrypt, encrypt, getConversationKey } from 'nostr-tools/nip44';
import { generateSecretKey, getPublicKey } from 'nostr-tools/pure';
import { bytesToHex, hexToBytes, utf8Encoder } from 'nostr-tools/utils';

/** All keys are 32 bytes, in hex. */
export function newKey(): string {
  return bytesToHex(generateSecretKey());
}

export function newToken(): string {
  return newKey().slice(0, 16);
}

export function publicKeyOf(key: string): string {
  return getPublicKey(hexToBytes(key));
}

/** The key that only these two parties can work out. It takes milliseconds, so it is never made for a stranger. */
export function pairKey(own: string, theirPublic: string): string {
  return bytesToHex(getConversationKey(hexToBytes(own), theirPublic));
}

export function seal(value: unknown, key: string): string {
  return encrypt(JSON.stringify(value), hexToBytes(key));
}

/** Undefined unless it was sealed with this key and is unaltered. */
export function unseal(sealed: string | undefined, key: string): unknown {
  try {
    return JSON.parse(decrypt(sealed ?? '', hexToBytes(key)));
  } catch {
    return undefined;
  }
}

export function digest(text: string): string {
  return bytesToHex(sha256(utf8Encoder.encode(text)));
}
