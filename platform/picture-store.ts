import { createStore, delMany, get, keys, set } from 'idb-keyval';
import type { PictureStore } from '../engine/model/picture';

const shelf = createStore('pictures', 'pictures');

/** Every page of the extension and its worker share it. */
export const pictureStore: PictureStore = {
  get: (hash) => get<Blob>(hash, shelf),
  put: (hash, picture) => set(hash, picture, shelf),
  hashes: () => keys<string>(shelf),
  remove: (hashes) => delMany(hashes, shelf),
};

const ADDING = 'adding pictures';

/** A picture is stored before any record names it. The job does both, and no sweep runs meanwhile. */
export function whileAddingPictures<Value>(job: () => Promise<Value>): Promise<Value> {
  return navigator.locks.request(ADDING, { mode: 'shared' }, job);
}
