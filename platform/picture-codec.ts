import { imageDimensionsFromData } from 'image-dimensions';
import { PICTURE_LIMITS } from '../engine/model/picture';
import { Refusal } from '../engine/result';
import { numeral } from '../engine/words';

// Every picture is drawn and written anew by the browser's own codecs, so that nothing but its pixels is kept: no place,
// no camera and no hidden layer.

const megabytes = (bytes: number) => `${numeral(Math.ceil(bytes / 100_000) / 10)} MB`;

async function scaled(picture: Blob, mostBytes: number, longestSide: number): Promise<Blob> {
  const bitmap = await createImageBitmap(picture);
  try {
    for (let scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height)); ; ) {
      const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
      const canvas = new OffscreenCanvas(width ?? 1, height ?? 1);
      const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
      context.imageSmoothingQuality = 'high';
      context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
      const written = await canvas.convertToBlob({ type: 'image/webp', quality: 0.8 });
      if (written.size <= mostBytes) return written;
      scale *= 0.95 * Math.sqrt(mostBytes / written.size);
    }
  } finally {
    bitmap.close();
  }
}

/** What is stored of a user's file. Its size in pixels is read from its header, before any is decoded. */
export async function copyToKeep(file: Blob, name: string): Promise<Blob> {
  const { fileBytes, pixels, keptBytes } = PICTURE_LIMITS;
  if (file.size > fileBytes) {
    throw new Refusal(
      'picture-too-large',
      `${name} is ${megabytes(file.size)}, and a picture can be ${megabytes(fileBytes)} at most.`,
    );
  }
  const size = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()));
  if (!size) throw new Refusal('not-a-picture', `${name} is not a PNG, JPEG, WebP, GIF or AVIF picture.`);
  if (size.width * size.height > pixels) {
    throw new Refusal(
      'picture-too-large',
      `${name} is ${numeral(size.width)} × ${numeral(size.height)} pixels, and a picture can have ${pixels / 1e6} million at most.`,
    );
  }
  return scaled(file, keptBytes, 4096).catch(() => {
    throw new Refusal('not-a-picture', `${name} is damaged, or of a kind that this browser cannot draw.`);
  });
}

export function copyForSeat(kept: Blob): Promise<Blob> {
  return kept.size <= PICTURE_LIMITS.seatBytes ? Promise.resolve(kept) : scaled(kept, PICTURE_LIMITS.seatBytes, 2048);
}
