import * as v from 'valibot';
import { canonicalJson } from '../values';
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
  /** On the players' screens at once. */
  shown: 24,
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

/** A card's pictures, as someone wants them, and as they were when that began. */
export interface PicturesEdit {
  change: readonly CardPicture[];
  was: readonly CardPicture[];
}

/**
 * An edit on top of a card's pictures as they are `now`. Each is added, changed or removed by itself, so no two edits
 * clash. One that comes to a card that `isWatched` is the GM's, since it would otherwise be shown unseen.
 */
export function editedPictures(now: readonly CardPicture[], { change, was }: PicturesEdit, isWatched: boolean) {
  const byHash = (pictures: readonly CardPicture[]) => new Map(pictures.map((picture) => [picture.hash, picture]));
  const before = byHash(was);
  const wanted = byHash(change);
  const result = byHash(now.filter(({ hash }) => wanted.has(hash) || !before.has(hash)));
  for (const [hash, picture] of wanted) {
    if (!before.has(hash) && !result.has(hash)) result.set(hash, isWatched ? { ...picture, audience: 'gm' } : picture);
    else if (result.has(hash) && before.has(hash) && canonicalJson(picture) !== canonicalJson(before.get(hash)))
      result.set(hash, picture);
  }
  return [...result.values()];
}

export function hashesOn(cards: readonly { pictures?: readonly CardPicture[] }[]): Set<string> {
  return new Set(cards.flatMap(({ pictures = [] }) => pictures.map(({ hash }) => hash)));
}

export const TOO_MANY_PICTURES = `A campaign holds ${PICTURE_LIMITS.campaign} pictures at most. Remove some first.`;

/** Players read a card's name, so it tells nothing: neither the file's name, nor how many other pictures there are. */
export const nameForPicture = (digest: number) => `Picture ${1000 + (digest % 9000)}`;

/** One that comes with a note's file. */
export const arrivingPictureSchema = v.object({
  ...cardPictureSchema.entries,
  links: v.array(v.string()),
  /** Its audience holds wherever its embed stands. */
  isChosen: v.optional(v.boolean()),
  /** The hash of its file, if that came, and of what was stored for it, if anything was. */
  source: v.optional(pictureHashSchema),
  hash: v.optional(pictureHashSchema),
});
export type ArrivingPicture = v.InferOutput<typeof arrivingPictureSchema>;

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
