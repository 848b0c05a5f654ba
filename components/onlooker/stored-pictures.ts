import { signal } from '@preact/signals';
import { onPictureStored, pictureStore } from '../../platform/picture-store';

const arrivals = signal(0);
onPictureStored(() => arrivals.value++);

/** For a `PictureSource`. A missing picture is looked for again whenever one is stored. */
export function storedPicture(hash: string): Promise<Blob | undefined> {
  void arrivals.value;
  return pictureStore.get(hash);
}
