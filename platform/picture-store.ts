import { createStore, delMany, get, keys, set } from 'idb-keyval';
import type { PictureStore } from '../engine/model/picture';

const shelf = createStore('pictures', 'pictures');

const ARRIVALS = 'pictures';

/** Hears of each picture that is stored, by this page or any other. */
export function onPictureStored(listener: () => void): void {
  new BroadcastChannel(ARRIVALS).onmessage = listener;
}

/** Every page of the extension and its worker share it. */
export const pictureStore: PictureStore = {
  get: (hash) => get<Blob>(hash, shelf),
  async put(hash, picture) {
    await set(hash, picture, shelf);
    const channel = new BroadcastChannel(ARRIVALS);
    channel.postMessage(null);
    channel.close();
  },
  hashes: () => keys<string>(shelf),
  remove: (hashes) => delMany(hashes, shelf),
};

const ADDING = 'adding pictures';

/** A picture is stored before any record names it. The job does both, and no sweep runs meanwhile. */
export function whileAddingPictures<Value>(job: () => Promise<Value>): Promise<Value> {
  return navigator.locks.request(ADDING, { mode: 'shared' }, job);
}
