import { hashOfPicture } from '../engine/model/picture';
import { causeOf, Refusal } from '../engine/result';
import { copyToKeep } from './picture-codec';
import { pictureStore } from './picture-store';

/**
 * Stores a user's file as a picture, and gives its hash, or throws a `Refusal` that names the file. Call it inside
 * `whileAddingPictures`, together with the command that puts the hash on a card.
 */
export async function keepPicture(file: Blob, name: string): Promise<string> {
  return storePicture(await copyToKeep(file, name), name);
}

/** The same, for one that Sidetable has drawn already. */
export async function storePicture(picture: Blob, name: string): Promise<string> {
  const hash = await hashOfPicture(picture);
  await pictureStore.put(hash, picture).catch((thrown) => {
    throw new Refusal(
      'write-failed',
      `The browser could not save ${name} (${causeOf(thrown)}). Free some disk space and try again.`,
    );
  });
  return hash;
}
