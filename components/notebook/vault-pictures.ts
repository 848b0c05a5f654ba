// A vault's pictures on their way into the browser's store. Only a few are in memory at a time.
import type { Arriving } from '../../engine/desk/cards/commands';
import type { Batch, Wanted } from '../../engine/desk/cards/import-plan';
import type { LeftOutFile } from '../../engine/desk/cards/picture-plan';
import type { VaultFile } from '../../engine/desk/cards/text/vault';
import { hashOfPicture, PICTURE_LIMITS } from '../../engine/model/picture';
import { causeOf, ok, Refusal, type Result } from '../../engine/result';
import { oncePer } from '../../engine/values';
import { keepPicture, storePicture } from '../../platform/keep-picture';
import { faultInPictureFile } from '../../platform/picture-files';
import { pictureStore } from '../../platform/picture-store';

export const causeForFile = (thrown: unknown) =>
  thrown instanceof Refusal ? thrown.message : `It cannot be read. ${causeOf(thrown)}`;

/** The hash of a file, or why it cannot be a picture. Nothing is decoded. */
export async function lookAt(file: VaultFile): Promise<Result<string>> {
  const refused = (message: string): Result<string> => ({ ok: false, error: { code: 'not-a-picture', message } });
  // One that is too large is never unzipped.
  const opened = oncePer((one: VaultFile) => one.open());
  try {
    const fault = await faultInPictureFile({
      size: file.size,
      arrayBuffer: async () => (await opened(file)).arrayBuffer(),
    });
    return fault ? refused(`It ${fault}`) : ok(await hashOfPicture(await opened(file)));
  } catch (thrown) {
    return refused(causeForFile(thrown));
  }
}

/** A WebP as a canvas writes one: pixels and their colours, and no other chunk. */
async function holdsOnlyPixels(file: Blob): Promise<boolean> {
  if (file.size > PICTURE_LIMITS.keptBytes) return false;
  const bytes = await file.arrayBuffer();
  const tagAt = (at: number) => new TextDecoder().decode(bytes.slice(at, at + 4));
  let at = 12;
  while (at + 8 <= file.size && /^(?:VP8[ LX]|ALPH|ICCP)$/.test(tagAt(at)))
    at += 8 + 2 * Math.ceil(new DataView(bytes).getUint32(at + 4, true) / 2);
  return tagAt(8) === 'WEBP' && at >= file.size && at <= file.size + 1;
}

/** Gives its hash. One that Sidetable exported is kept byte for byte, since drawing it again would blur it. */
async function store({ source, file, isExported }: Wanted): Promise<string> {
  const bytes = await file.open();
  if (!isExported || (await hashOfPicture(bytes)) !== source || !(await holdsOnlyPixels(bytes)))
    return keepPicture(bytes, 'It');
  return storePicture(new Blob([await bytes.arrayBuffer()], { type: 'image/webp' }), 'it');
}

/** The storing of one import's pictures, of which each is scaled once however many notes use it. */
export class Storing {
  /** Those that turned out to be damaged, or that the browser had no room for. */
  readonly faults: LeftOutFile[] = [];
  private readonly hashes = new Map<string, string | undefined>();

  get count(): number {
    return this.hashes.size;
  }

  /** A batch's cards with the hashes of their pictures. Call it inside `whileAddingPictures`. `beforeEach` may throw. */
  async cardsOf({ cards, wanted }: Batch, beforeEach: () => void): Promise<Arriving[]> {
    const held = new Set(wanted.size > 0 ? await pictureStore.hashes() : []);
    const made = new Map<string | undefined, string>();
    for (const [source, picture] of wanted) {
      beforeEach();
      if (this.hashes.has(source) && !this.hashes.get(source)) continue;
      const known = this.hashes.get(source) ?? picture.storedAs;
      const hash =
        known && held.has(known)
          ? known
          : await store(picture).catch((thrown) => {
              this.faults.push({ path: picture.file.path, cause: causeForFile(thrown) });
              return undefined;
            });
      this.hashes.set(source, hash);
      if (hash) made.set(source, hash);
    }
    return cards.map((card) => ({
      ...card,
      filesPictures: card.filesPictures?.map((picture) => ({ ...picture, hash: made.get(picture.source) })),
    }));
  }
}
