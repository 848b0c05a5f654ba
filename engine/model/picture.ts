import * as v from 'valibot';
import { audienceSchema } from './audience';

export const PICTURE_LIMITS = {
  fileBytes: 20_000_000,
  /** A decoded picture takes four bytes of memory for each. */
  pixels: 100_000_000,
  /** What is stored of one, and what a seat is sent. */
  keptBytes: 1_000_000,
  seatBytes: 150_000,
  /** Different pictures on one campaign's cards. */
  campaign: 500,
  name: 200,
};

/** The SHA-256 of the bytes that are stored. Records hold this, and never the picture. */
export const pictureHashSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

export const cardPictureSchema = v.object({
  hash: pictureHashSchema,
  /** Its file's name, by which a note embeds it. It may tell a secret, so no player gets it. */
  name: v.pipe(v.string(), v.maxLength(PICTURE_LIMITS.name)),
  /** Whether it goes with the card when that is shown, or stays the GM's like the secret part. */
  audience: audienceSchema,
});
export type CardPicture = v.InferOutput<typeof cardPictureSchema>;

/** Where pictures lie, by hash, for all campaigns together. */
export interface PictureStore {
  get(hash: string): Promise<Blob | undefined>;
  put(hash: string, picture: Blob): Promise<void>;
  hashes(): Promise<string[]>;
  remove(hashes: string[]): Promise<void>;
}

export async function hashOfPicture(picture: Blob): Promise<string> {
  // biome-ignore lint/style/noRestrictedGlobals: a digest draws on no chance
  const digest = await crypto.subtle.digest('SHA-256', await picture.arrayBuffer());
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
