import { signal } from '@preact/signals';
import { onPictureStored, pictureStore } from '../../platform/picture-store';
import type { PictureSource } from '../kit/Picture';

/** A missing picture is looked for again whenever one is stored. */
export function storedPictures(): PictureSource['get'] {
  const arrivals = signal(0);
  onPictureStored(() => arrivals.value++);
  return (hash) => {
    void arrivals.value;
    return pictureStore.get(hash);
  };
}
