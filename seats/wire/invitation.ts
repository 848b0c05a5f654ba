import { decode, nprofileEncode } from 'nostr-tools/nip19';
import { readRelays } from '../../engine/model/relays';

export interface Invitation {
  /** The host's public key. */
  host: string;
  /** Lets its holder ask to join, and nothing more. */
  secret: string;
  relays: string[];
}

/** Letters and digits alone, which no chat takes for markup. */
export function writeInvitation({ host, secret, relays }: Invitation): string {
  return secret + nprofileEncode({ pubkey: host, relays });
}

/** Finds the invitation in a link, whatever a chat has put around it. */
export function readInvitation(text: string): Invitation | undefined {
  const [, secret, profile] = /([\da-f]{64})(nprofile1[\da-z]+)/.exec(text) ?? [];
  if (!secret || !profile) return undefined;
  try {
    const { pubkey, relays = [] } = decode(profile as `nprofile1${string}`).data;
    const read = readRelays(relays.join('\n'));
    return read.ok ? { host: pubkey, secret, relays: read.value } : undefined;
  } catch {
    return undefined;
  }
}
