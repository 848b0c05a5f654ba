// A card's pictures in an exported note. They are stored as WebP, so each embed is pointed at the exported file, and a
// comment holds what is needed to make the same card again: the paths as they were written, the names and the audiences.
import * as v from 'valibot';
import { fileNameOf } from '../../../markdown/links';
import { audienceSchema, isPublic } from '../../../model/audience';
import { type Card, picturesToShow } from '../../../model/card';
import { type CardPicture, cardPictureSchema } from '../../../model/picture';
import { savedComment, withBlock } from '../../../sheets/saved-comment';
import { linksForPlayers } from './card-text';
import { linkOf, mentionsOn, pictureLinked, SECRET_MARK, type Written, withPaths } from './embeds';
import { fileName } from './vault';

const savedSchema = v.object({
  ...cardPictureSchema.entries,
  file: v.string(),
  /** Only where the place of its embed would say otherwise. So an embed that is moved in the vault takes effect. */
  audience: v.optional(audienceSchema),
  /** What stood in place of each embed's path. None for a picture that is in no text. */
  written: v.array(v.string()),
});
type Saved = v.InferOutput<typeof savedSchema>;
const comment = savedComment('gallery', v.object({ pictures: v.array(savedSchema) }));

export const ATTACHMENTS = 'Attachments';
const LONGEST_STEM = 60;

type Pictured = Written & Pick<Card, 'pictures' | 'embedded'>;

/** A file's name for each of the `held` pictures, by hash. It needs no quotes or escapes in any kind of embed. */
export function filesOfPictures(cards: readonly Pictured[], held: ReadonlySet<string>): Map<string, string> {
  // An embed that leads nowhere on its card must not come to lead to another card's picture.
  const dead = cards.flatMap((card) => mentionsOn(card).filter(({ link }) => !held.has(hashLinked(card, link))));
  const taken = new Set(dead.map(({ link }) => fileNameOf(link).toLowerCase()));
  const files = new Map<string, string>();
  for (const { hash, name } of cards.flatMap(({ pictures = [] }) => pictures)) {
    if (files.has(hash) || !held.has(hash)) continue;
    const words = name.replace(/\.\w{3,4}$/, '').match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['picture'];
    const stem = fileName([...words.join('-')].slice(0, LONGEST_STEM).join(''));
    let file = `${stem}.webp`;
    for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${stem}-${copy}.webp`;
    taken.add(file.toLowerCase());
    files.set(hash, file);
  }
  return files;
}

const hashLinked = (card: Pictured, link: string) => pictureLinked(card, link)?.hash ?? '';

/** `write` makes the rest of the file, which lies in `folder`. */
export function withGallery<Text extends Pictured>(
  card: Text,
  folder: string,
  files: ReadonlyMap<string, string>,
  write: (card: Text) => string,
): string {
  const pictures = card.pictures?.filter(({ hash }) => files.has(hash)) ?? [];
  if (pictures.length === 0) return write(card);
  const pathOf = (hash: string) => `${folder.replace(/[^/]+\/?/g, '../')}${ATTACHMENTS}/${files.get(hash)}`;
  const paths = new Map(pictures.map(({ hash }): [string, string[]] => [hash, []]));
  // An editor may drop the comment, so a secret among the players' words must say so itself.
  const inKnown = new Set(mentionsOn({ known: card.known, secret: '' }).map(({ link }) => hashLinked(card, link)));
  const markOf = (hash: string) => (inKnown.has(hash) && !picturesToShow(card).includes(hash) ? SECRET_MARK : '');
  const pointed = withPaths(card, ({ link, written }) => {
    const hash = hashLinked(card, link);
    return paths.get(hash)?.push(written) ? pathOf(hash) + markOf(hash) : written;
  });
  const shown = linksForPlayers(card.known);
  const savedOf = (picture: CardPicture): Saved => {
    const { hash, name, audience } = picture;
    const written = paths.get(hash) ?? [];
    const isAsPlaced = written.some((path) => shown.has(linkOf(path))) === isPublic(picture);
    return { file: pathOf(hash), name, hash, written, ...(!isAsPlaced && { audience }) };
  };
  const saved = pictures.map(savedOf);
  const embeds = saved.map(({ file, written }) => (written.length > 0 ? '' : `![[${file}]]\n`));
  return withBlock(write(pointed), embeds.join('') + comment.line({ pictures: saved }));
}

/** `file` is its path from the note. It has `links`, those of its card, unless the note no longer names that file. */
export type Exported = Omit<Saved, 'written'> & { links?: string[] };

/** A file without its comment, and what gives the card that is made from the rest its own paths. Throws a Refusal. */
export function galleryIn(file: string) {
  let saved: Saved[] = [];
  const atEnd = new Set<Saved>();
  const text = comment.takenFrom(file, ({ pictures }, before) => {
    saved = pictures;
    const lines = before.split('\n');
    const unplaced = pictures.filter(({ written }) => written.length === 0);
    for (;;) {
      const last = unplaced.find((picture) => lines.at(-2) === `![[${picture.file}]]`);
      if (!last) return lines.join('\n');
      atEnd.add(last);
      lines.splice(-2, 1);
    }
  });
  function restored<Text extends Written>(pointed: Text): { card: Text; exported: Exported[] } {
    if (saved.length === 0) return { card: pointed, exported: [] };
    // Obsidian rewrites an embed's path when its note or its picture is moved.
    const found = new Map(saved.map((one) => [fileNameOf(one.file), { ...one, saved: one, links: [] as string[] }]));
    const card = withPaths(pointed, ({ link, written }) => {
      const picture = found.get(fileNameOf(link));
      if (!picture) return written;
      const path = picture.written[picture.links.length] ?? picture.written[0] ?? written;
      picture.file = link;
      picture.links.push(linkOf(path));
      return path;
    });
    const exported = [...found.values()].map(({ file, name, hash, audience, links, saved }) => {
      const isNamed = links.length > 0 || atEnd.has(saved);
      return { file, name, hash, audience, links: isNamed ? [...new Set(links)] : undefined };
    });
    return { card, exported };
  }
  return { text, restored };
}
