import { createStore, delMany, get, keys, set } from 'idb-keyval';
import type { PictureStore } from '../engine/model/picture';

const shelf = createStore('pictures', 'pictures');
const ARRIVALS = 'pictures';
const ADDING = 'adding pictures';

/** How a page gets at the pictures, and at the lock and the news that go with them. */
export interface PictureAccess extends Omit<PictureStore, 'remove'> {
  whileAdding<Value>(job: () => Promise<Value>): Promise<Value>;
  onStored(listener: () => void): void;
}

let access: PictureAccess = {
  get: (hash) => get<Blob>(hash, shelf),
  async put(hash, picture) {
    // Firefox grants this without asking. Chromium says no, and spares the extension for its `unlimitedStorage`.
    void navigator.storage.persist?.();
    await set(hash, picture, shelf);
    const channel = new BroadcastChannel(ARRIVALS);
    channel.postMessage(null);
    channel.close();
  },
  hashes: () => keys<string>(shelf),
  whileAdding: (job) => navigator.locks.request(ADDING, { mode: 'shared' }, job),
  onStored(listener) {
    new BroadcastChannel(ARRIVALS).onmessage = listener;
  },
};

/** For a page whose own IndexedDB is not the extension's. */
export function reachPicturesBy(other: PictureAccess): void {
  access = other;
}

/** Every page of the extension and its worker share it. Only the worker removes. */
export const pictureStore: PictureStore = {
  get: (hash) => access.get(hash),
  put: (hash, picture) => access.put(hash, picture),
  hashes: () => access.hashes(),
  remove: (hashes) => delMany(hashes, shelf),
};

export function onPictureStored(listener: () => void): void {
  access.onStored(listener);
}

/** A picture is stored before any record names it. The job does both, and no sweep removes anything meanwhile. */
export function whileAddingPictures<Value>(job: () => Promise<Value>): Promise<Value> {
  return access.whileAdding(job);
}

/** It never waits, so it holds up nobody who is adding. */
export async function unlessAddingPictures(job: () => Promise<void>): Promise<void> {
  await navigator.locks.request(ADDING, { ifAvailable: true }, (lock) => lock && job());
}
