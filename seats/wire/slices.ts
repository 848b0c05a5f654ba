import { range } from '../../engine/values';
import { pack } from './packing';

// A part of a ruleset can be hundreds of kilobytes. It travels compressed, one slice to a bulletin, so that a roll never
// waits behind more than one, and a lost bulletin costs no more than one.

/** In characters. Sealed, it leaves most of an event for the rest of its bulletin. */
const SLICE = 20_000;

export interface Slice {
  /** Of the part's JSON, as the projection lists it. */
  stamp: string;
  place: number;
  total: number;
  text: string;
}

export function sliced({ stamp, json }: { stamp: string; json: string }): Slice[] {
  const packed = pack(json);
  const total = Math.ceil(packed.length / SLICE);
  return range(0, total - 1).map((place) => ({
    stamp,
    place,
    total,
    text: packed.slice(place * SLICE, (place + 1) * SLICE),
  }));
}
