import * as v from 'valibot';
import { range } from '../../engine/values';
import { digest, newKey, seal, unseal } from './keys';
import { pack, unpack } from './packing';
import type { Label } from './parcels';

// A parcel travels compressed, one slice to an event, so that a roll never waits behind more than one, and a lost event
// costs no more than one.

/** In characters. With its label it just fits a size that NIP-44 pads to, and sealed it still fits one event. */
const SLICE = 40_500;

export interface Slice extends Label {
  /** The digest of the parcel's JSON. */
  sum: string;
  place: number;
  /** It is 0 for a parcel that the host has lost. */
  total: number;
  text: string;
}

export function sumOf(json: string | undefined): string {
  return digest(json ?? '');
}

export function sliced({ name, stamp }: Label, json: string | undefined, sum: string): Slice[] {
  if (json === undefined) return [{ name, stamp, sum, place: 0, total: 0, text: '' }];
  const packed = pack(json);
  const total = Math.ceil(packed.length / SLICE);
  return range(0, total - 1).map((place) => {
    return { name, stamp, sum, place, total, text: packed.slice(place * SLICE, (place + 1) * SLICE) };
  });
}

/** The value, if these texts are all of it and unaltered. */
export function joined(texts: readonly string[], sum: string): unknown {
  try {
    const json = unpack(texts.join(''));
    return sumOf(json) === sum ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}

/** Once for all its readers, under a key that is used once. Each gets that key under the one it shares with the host. */
export function sealSlice(slice: Slice, pairs: readonly string[]): string {
  const opens = newKey();
  const body = seal(slice, opens);
  const opener = { opens, vouches: digest(body) };
  return JSON.stringify({ openers: pairs.map((pair) => seal(opener, pair)), body });
}

const sealedSchema = v.pipe(v.string(), v.parseJson(), v.object({ openers: v.array(v.string()), body: v.string() }));
const openerSchema = v.object({ opens: v.string(), vouches: v.string() });

/** Its other readers have the key too, so it is nothing unless the digest proves that the host wrote it. */
export function openSlice(text: string, pair: string): Slice | undefined {
  const sealed = v.safeParse(sealedSchema, text);
  if (!sealed.success) return undefined;
  const { openers, body } = sealed.output;
  const opener = openers.map((each) => unseal(each, pair)).find((each) => v.is(openerSchema, each));
  return opener?.vouches === digest(body) ? (unseal(body, opener.opens) as Slice) : undefined;
}
