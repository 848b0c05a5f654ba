import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** Compressed, in characters that JSON and NIP-44 carry at one byte each. */
export function pack(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text)), true));
}

export function unpack(packed: string): string {
  return strFromU8(inflateSync(strToU8(atob(packed), true)));
}
