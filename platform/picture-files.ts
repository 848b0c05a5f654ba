import { imageDimensionsFromData } from 'image-dimensions';
import { PICTURE_LIMITS } from '../engine/model/picture';
import { numeral } from '../engine/words';

// What is wrong with a file is told from its bytes, whatever its name says, and before a codec spends memory on it.

const megabytes = (bytes: number) => `${numeral(Math.ceil(bytes / 100_000) / 10)} MB`;
const latin = new TextDecoder('latin1');

/** A strip that is longer than this, and so many times as long as it is wide, would be scaled to a line. */
const STRIP = { length: 4096, ratio: 50 };
/** No PNG packs more pixels into a byte: deflate's 1,032 to one, at a bit a pixel. */
const DENSEST_PNG = 1032 * 8;

function whatElse(bytes: Uint8Array): string {
  const start = latin.decode(bytes.subarray(0, 2000));
  if (start.startsWith('%PDF-')) return 'is a PDF. Copy the picture from it, or take a screenshot, and paste that.';
  if (/^.{4}ftyp(?:he[iv]|m[is]f1)/s.test(start))
    return 'is a HEIC photo, which this browser cannot draw. Save it as a JPEG first.';
  if (/<svg[\s>]/i.test(start) && !/<html/i.test(start))
    return 'is an SVG drawing, which can hold scripts and links. Save it as a PNG first.';
  return 'is not a PNG, JPEG, WebP, GIF or AVIF picture.';
}

/** The segments before the picture are stepped over, since one may hold a thumbnail, with an end of its own. */
function jpegEnds(bytes: Uint8Array): boolean {
  let at = 2;
  while (at < bytes.length && bytes[at] === 0xff && bytes[at + 1] !== 0xda) {
    at += bytes[at + 1] === 0xff ? 1 : 2 + (bytes[at + 2] ?? 0) * 256 + (bytes[at + 3] ?? 0);
  }
  for (at = bytes.indexOf(0xff, at); at >= 0; at = bytes.indexOf(0xff, at + 1)) if (bytes[at + 1] === 0xd9) return true;
  return false;
}

/** A browser would draw as much of such a file as there is, and leave the rest blank. */
function isCutShort(bytes: Uint8Array, type: string, pixels: number): boolean {
  if (type === 'png') return pixels > bytes.length * DENSEST_PNG || !latin.decode(bytes).includes('\0\0\0\0IEND');
  if (type === 'webp') return new DataView(bytes.buffer).getUint32(4, true) + 8 > bytes.length;
  if (type === 'gif') return !latin.decode(bytes.subarray(-1000)).includes('\0;');
  return type === 'jpeg' && !jpegEnds(bytes);
}

/** Why it cannot be a picture, in words that follow its name. */
export async function faultInPictureFile(file: Pick<Blob, 'size' | 'arrayBuffer'>): Promise<string | undefined> {
  const { fileBytes, pixels } = PICTURE_LIMITS;
  if (file.size === 0) return 'is empty.';
  if (file.size > fileBytes) return `is ${megabytes(file.size)}, and a picture can be ${megabytes(fileBytes)} at most.`;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const header = imageDimensionsFromData(bytes);
  if (!header || header.type === 'heic') return whatElse(bytes);
  const { width, height, type } = header;
  const size = `${numeral(width)} × ${numeral(height)} pixels`;
  if (width * height > pixels) return `is ${size}, and a picture can have ${pixels / 1e6} million at most.`;
  if (Math.max(width, height) > Math.max(STRIP.length, STRIP.ratio * Math.min(width, height)))
    return `is ${size}, which is too long and thin to be drawn. Cut it into shorter parts.`;
  return isCutShort(bytes, type, width * height) ? 'is cut short. Save or download it again.' : undefined;
}
