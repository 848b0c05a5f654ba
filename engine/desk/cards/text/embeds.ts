// Where a text names a picture's file. It goes by the look of the source, so that it also finds those in comments,
// properties and plug-ins' blocks, and can rewrite them. What the players get is decided from the tree, in `card-text.ts`.
import { fileNameOf } from '../../../markdown/links';
import type { Card } from '../../../model/card';

/** Some of these cannot be kept, but a note that uses one should hear why. */
const ENDING = String.raw`\.(?:png|jpe?g|jfif|webp|gif|avif|bmp|svg|heic|tiff?)`;
const ANY_ENDING = new RegExp(ENDING, 'i');

/** After a path, it keeps a picture secret wherever its embed stands. Other programs take it for a place in the file. */
export const SECRET_MARK = '#secret';
const MARKED = new RegExp(`${SECRET_MARK}$`, 'i');

/** The path, with its mark, is the last thing that it takes. */
const form = (opening: string, character: string, closing: string) =>
  new RegExp(`${opening}((?:${character}){1,600}?${ENDING}(?:${SECRET_MARK})?)(?=${closing})`, 'gim');

const BARE = String.raw`[^\n[\]<>"|:]`;
const WIKI = form(String.raw`\[\[ {0,9}`, String.raw`[^\n[\]|#]|\[[^\n[\]]{0,200}\]`, String.raw` *(?:\]\]|\\?\||#)`);
const IN_TEXT = [
  WIKI,
  form(String.raw`\]\( *<`, String.raw`[^\n<>]`, '[>#?]'),
  form(String.raw`\]\( {0,9}`, String.raw`[^\n()<>]|\([^\n()]{0,200}\)`, `[)#?]| +["')]`),
  form(String.raw`<img\s[^<>]{0,500}?\bsrc=["']?`, String.raw`[^\n<>"]`, String.raw`["'#?\s>]`),
  // A reference's definition, a plug-in's setting, or a property as Notion writes it.
  form(String.raw`^[^\n:]{1,200}::? {1,40}["'<]?`, BARE, String.raw`["'>]?(?: "[^\n]*")? *$|, \S+${ENDING}`),
  // Notion parts a property's files with commas.
  form(`(?<=${ENDING}), `, String.raw`[^\s[\]<>"|:]`, ', | *$'),
];
const IN_PROPERTIES = [
  ...IN_TEXT,
  form(`^ *- {1,9}["']?`, BARE, `["']? *$`),
  form(`(?:: {1,40}\\[|,) {0,9}["']?`, String.raw`[^\n[\]<>"|:,]`, String.raw`["']? *[,\]]`),
];

const ON_THE_WEB = /^(?:[a-z][a-z\d+.-]+:)?\/\/(?!\/)/i;

const decoded = (path: string) =>
  path.replace(/(?:%[0-9a-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (byte) => Number.parseInt(byte, 16))),
  );

/** One spelling for all the ways to write a path. Notion encodes some twice. */
export const linkOf = (written: string) =>
  decoded(
    decoded(
      written
        .replace(MARKED, '')
        .replace(/\\(?=[_()[\]*&#!~-])/g, '')
        .replaceAll('&amp;', '&'),
    ),
  )
    .replaceAll('\\', '/')
    .normalize()
    .trim();

export interface Mention {
  at: number;
  written: string;
  link: string;
  isWiki: boolean;
}

function mentionsIn(text: string, forms: readonly RegExp[]): Mention[] {
  if (!ANY_ENDING.test(text)) return [];
  const found = forms.flatMap((one) =>
    [...text.matchAll(one)].map(({ 0: whole, 1: written = '', index }) => ({
      at: index + whole.length - written.length,
      written,
      link: linkOf(written),
      isWiki: one === WIKI,
    })),
  );
  let end = 0;
  return found
    .sort((one, other) => one.at - other.at)
    .filter(({ at, written }) => {
      if (at < end) return false;
      end = at + written.length;
      return !ON_THE_WEB.test(written);
    });
}

export const linksMarkedSecret = (text: string) =>
  mentionsIn(text, IN_TEXT).flatMap(({ written, link }) => (MARKED.test(written) ? link : []));

export type Written = Pick<Card, 'known' | 'secret' | 'properties'>;

export function mentionsOn({ properties = '', known, secret }: Written): Mention[] {
  return [...mentionsIn(properties, IN_PROPERTIES), ...mentionsIn(known, IN_TEXT), ...mentionsIn(secret, IN_TEXT)];
}

/** `pathFor` is asked in the order of `mentionsOn`. */
export function withPaths<Text extends Written>(card: Text, pathFor: (mention: Mention) => string): Text {
  const rewritten = (text: string, forms = IN_TEXT) => {
    let made = '';
    let end = 0;
    for (const mention of mentionsIn(text, forms)) {
      made += text.slice(end, mention.at) + pathFor(mention);
      end = mention.at + mention.written.length;
    }
    return made + text.slice(end);
  };
  return {
    ...card,
    properties: card.properties && rewritten(card.properties, IN_PROPERTIES),
    known: rewritten(card.known),
    secret: rewritten(card.secret),
  };
}

/** The picture of this card that a link in its text stands for: the one that an import found, or else one of that name. */
export function pictureLinked({ pictures = [], embedded = [] }: Pick<Card, 'pictures' | 'embedded'>, link: string) {
  const imported = embedded.find(({ links }) => links.includes(link));
  const name = fileNameOf(link).toLowerCase();
  // One that was imported by another link may be a namesake from another folder.
  const mayBeMeant = (hash: string) =>
    !link.includes('/') || !embedded.some((one) => one.links.length > 0 && hash.startsWith(one.hash));
  return (
    pictures.find(({ hash }) => imported && hash.startsWith(imported.hash)) ??
    pictures.find((picture) => picture.name.normalize().toLowerCase() === name && mayBeMeant(picture.hash))
  );
}
