import { ok } from '../../engine/result';
import { pictureStore, whileAddingPictures } from '../../platform/picture-store';
import {
  asPicture,
  asSent,
  getPicture,
  holdOffSweep,
  listPictures,
  putPicture,
} from '../../platform/pictures-by-worker';
import { answer } from './messages';

export function listenForPictures(): void {
  answer(getPicture, async (hash) => {
    const picture = await pictureStore.get(hash);
    return ok(picture ? await asSent(picture) : null);
  });
  answer(putPicture, async ({ hash, sent }) => {
    await pictureStore.put(hash, asPicture(sent));
    return ok(null);
  });
  answer(listPictures, async () => ok(await pictureStore.hashes()));
  // The lock is held for the rest of this worker's life. One that is woken later does not sweep.
  answer(holdOffSweep, () => new Promise((reply) => whileAddingPictures(() => new Promise(() => reply(ok(null))))));
}
