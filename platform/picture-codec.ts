import { PICTURE_LIMITS } from '../engine/model/picture';
import { Refusal } from '../engine/result';
import { faultInPictureFile } from './picture-files';

// Every picture is drawn and written anew by the browser's own codecs, so that nothing but its pixels is kept: no place,
// no camera and no hidden layer.

const FINE = 0.85;
/** Small writing survives coarser colours far better than fewer pixels, so quality gives way first. */
const COARSE = 0.5;

/** With no more pixels than a square of this `side` has, and no side more than twice as long. */
async function scaled(picture: Blob, mostBytes: number, side: number): Promise<Blob> {
  const bitmap = await createImageBitmap(picture);
  const { width, height } = bitmap;
  try {
    let scale = Math.min(1, side / Math.sqrt(width * height), (2 * side) / Math.max(width, height));
    for (let quality = FINE; ; quality = COARSE) {
      const canvas = new OffscreenCanvas(
        Math.max(1, Math.round(width * scale)),
        Math.max(1, Math.round(height * scale)),
      );
      const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
      context.imageSmoothingQuality = 'high';
      context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
      // Firefox hands over a blank for a file whose pixels it cannot read.
      if (quality === FINE && !context.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean))
        throw new Error('It is blank.');
      const written = await canvas.convertToBlob({ type: 'image/webp', quality });
      if (written.size <= mostBytes) return written;
      // The coarse one can take as little as a quarter of the bytes of the fine one.
      const expected = quality === FINE ? written.size / 4 : written.size;
      if (expected > mostBytes) scale *= 0.95 * Math.sqrt(mostBytes / expected);
    }
  } finally {
    bitmap.close();
  }
}

/** What is stored of a user's file. */
export async function copyToKeep(file: Blob, name: string): Promise<Blob> {
  const fault = await faultInPictureFile(file).catch(() => 'cannot be read. It may have been moved or deleted.');
  if (fault) throw new Refusal('not-a-picture', `${name} ${fault}`);
  return scaled(file, PICTURE_LIMITS.keptBytes, 4096).catch(() => {
    throw new Refusal('not-a-picture', `${name} is damaged or blank: this browser draws nothing of it.`);
  });
}

export function copyForSeat(kept: Blob): Promise<Blob> {
  return scaled(kept, PICTURE_LIMITS.seatBytes, 1800);
}
