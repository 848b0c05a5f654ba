import { strFromU8 } from 'fflate';
import type { Parcel } from '../wire/parcels';
import type { HostWorld } from './world';

/** About 8 MB. */
const MOST_HELD = 40;

export type LoadPicture = (hash: string) => ReturnType<Parcel['load']>;

/** Makes a picture's parcel once, however many seats ask. One that is missing is looked for again, since it may return. */
export function pictureLoader(copyOf: HostWorld['pictureForSeat']): LoadPicture {
  const made = new Map<string, Promise<string | undefined>>();
  const make = async (hash: string) => {
    const bytes = await copyOf(hash)
      .then((copy) => copy?.arrayBuffer())
      .catch(() => undefined);
    if (!bytes) return void made.delete(hash);
    return JSON.stringify(btoa(strFromU8(new Uint8Array(bytes), true)));
  };
  return (hash) => {
    const json = made.get(hash) ?? make(hash);
    made.delete(hash);
    made.set(hash, json);
    for (const old of [...made.keys()].slice(0, -MOST_HELD)) made.delete(old);
    return json;
  };
}
