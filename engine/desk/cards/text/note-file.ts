import { type Audience, isPublic } from '../../../model/audience';
import type { Card } from '../../../model/card';
import { CARD_KINDS, CARD_LIMITS, type CardKind, folderOf, type NewCard } from '../../../model/card';
import type { Cast } from '../../../sheets/cast';
import { withBlock } from '../../../sheets/saved-comment';
import type { SheetFile } from '../../../sheets/sheet-file';
import { holdsSheet, sheetBlock, sheetsIn } from '../../../sheets/sheet-file';
import { GARBLED } from '../../../tables/garbled';
import { present } from '../../../values';
import { type Exported, galleryIn, withGallery } from './gallery';
import { isOfRules, kindFiledUnder } from './guess-kind';
import { withInlinePicturesApart, withoutInlinePictures } from './inline-pictures';
import { holdsSavedStats, savedStatsIn, withSavedStats } from './note-stats';
import { aliasesIn, propertiesIn } from './properties';
import { fileName, NOTE_ENDING, type VaultFile, withoutIds } from './vault';

export interface NoteFile {
  /** With its folders, between slashes. */
  path: string;
  text: string;
}

/** A picture that a note names. */
export interface PictureUse {
  /** How its card's text names it. */
  links: string[];
  name: string;
  audience: Audience;
  /** An export says so, whatever the place of its embed. */
  isChosen?: boolean;
  file?: VaultFile;
}

/** A card on its way into a notebook. One that comes from a file has a `file`. */
export interface Note {
  card: NewCard;
  /** The pictures that were written into its file, in base 64, by the names that its text now gives them. */
  inline?: Map<string, string>;
  /** What an export says of its pictures. */
  exported?: Exported[];
  uses?: PictureUse[];
  /** It was made for a picture that no note uses. */
  isOnlyPicture?: boolean;
  /** The words around the first sign that its file was decoded wrongly. */
  garbled?: string;
  /** Those that lay in its file, and are no part of the card's text. */
  sheets?: SheetFile[];
}

/** The properties that Sidetable adds. Any others are kept as they were written. */
const OWN = /(?<![^\n])sidetable-(?:kind|name|formerly|closed|known|verbatim):[^\n]*\n(?: *- [^\n]*\n)*/g;
const CALLOUT = /^\uFEFF?\n*(> ?\[!players\]([^\n]*))/i;

/** The properties between two lines of dashes at its top, and what follows them. */
function parted(text: string): { front?: string; body: string } {
  const [opening] = /^--- *(?=\n)/.exec(text) ?? [];
  const closing = opening && /\n--- *(?:\n|$)/.exec(text);
  if (!closing) return { body: text };
  return {
    front: text.slice(opening.length + 1, closing.index + 1),
    body: text.slice(closing.index + closing[0].length),
  };
}

/** All of a note is secret, but for a `> [!players]` callout at its top. One that has a title stays a callout. */
function partsOf(body: string): { known: string; secret: string } {
  const [opening, first = '', title = ''] = CALLOUT.exec(body) ?? [];
  if (!opening) return { known: '', secret: body };
  const rest = body.slice(opening.length);
  const { index = rest.length, 0: gap = '' } = /\n(?!>)\n?/.exec(rest) ?? {};
  const quoted = rest.slice(0, index);
  const known = title.trim() ? first + quoted : quoted.replace(/\n>[ \u00a0]?/g, '\n').slice(1);
  return { known, secret: rest.slice(index + gap.length) };
}

/** What a vault's own way of sorting says that a note is: its type, or else its tags and folders. */
function kindImplied(properties = '', folder: string): CardKind {
  const labelsIn = (keys: RegExp) =>
    propertiesIn(properties, keys).flatMap(({ values }) => values.flatMap((value) => value.split(/[,/]| #/)));
  const types = labelsIn(/^(?:type|kind|category)$/i);
  const filing = [...labelsIn(/^tags?$/i), ...withoutIds(folder).split('/').reverse()];
  const labels = types.some(isOfRules) ? [] : filing.some(isOfRules) ? types : [...types, ...filing];
  return labels.flatMap((label) => kindFiledUnder(label) ?? [])[0] ?? 'note';
}

/** Notion cuts a title short and strips its punctuation to make a file's name, and writes it whole as the first line. */
function nameImplied(file: string, secret: string): string {
  const title = withoutIds(file) === file ? file : (/^# ([^\n]+)/.exec(secret)?.[1] ?? withoutIds(file));
  return title.replace(/\s+/g, ' ').trim().slice(0, CARD_LIMITS.name).trim() || 'Untitled';
}

function garbledIn(text: string): string | undefined {
  const [at] = GARBLED.map(([sign]) => text.search(sign)).filter((index) => index >= 0);
  return at === undefined
    ? undefined
    : text
        .slice(Math.max(0, at - 12), at + 12)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim();
}

/** Sidetable wrote it, and only the Notebook's import takes it back whole. */
export const isOwnNote = (text: string) => holdsSheet(text) || holdsSavedStats(text);

export function noteOfFile({ path, text: given }: NoteFile): Note {
  const { text: withStats, sheets } = sheetsIn(given.replace(/^\uFEFF/, '').replace(/\r{1,3}\n|\r/g, '\n'));
  const { text: withPictures, statsOf } = savedStatsIn(withStats);
  const { text, restored } = galleryIn(withPictures);
  const parts = path.split('/');
  const file = parts.pop()?.replace(NOTE_ENDING, '') ?? '';
  const folder = parts.join('/');
  const { front, body } = parted(text);
  const ownLines = front?.match(OWN)?.join('') ?? '';
  const own = new Map(propertiesIn(ownLines).map(({ key, values }) => [key.replace('sidetable-', ''), values]));
  const says = (key: string, value: string) => own.get(key)?.[0]?.toLowerCase() === value;
  const isVerbatim = says('verbatim', 'true');
  const { text: words, pictures: inline } = isVerbatim ? { text: body } : withInlinePicturesApart(body);
  const { card: written, exported } = restored({
    ...partsOf(words),
    properties: ownLines ? front?.replace(OWN, '') || undefined : front,
  });
  const { known, secret, properties } = written;
  const card: NewCard = {
    kind: CARD_KINDS.find((kind) => says('kind', kind)) ?? kindImplied(properties, folder),
    name: own.get('name')?.[0] ?? nameImplied(file, secret),
    audience: says('known', 'true') ? 'everyone' : 'gm',
    closed: says('closed', 'true') || undefined,
    known,
    secret,
    folder,
    file,
    properties,
    aliases: aliasesIn(properties),
    formerly: own
      .get('formerly')
      ?.filter(({ length }) => length <= CARD_LIMITS.name)
      .slice(-CARD_LIMITS.otherNames),
  };
  const stats = statsOf(card);
  return {
    card: stats ? { ...card, stats } : card,
    inline,
    exported,
    ...(sheets.length > 0 && { sheets }),
    garbled: isVerbatim ? undefined : garbledIn(`${front ?? ''}${words}`),
  };
}

type Leaving = NewCard & Pick<Card, 'embedded'>;
/** The names of the pictures' files, by hash. */
type PictureFiles = ReadonlyMap<string, string>;

/** One file a card. An imported note keeps its file's name, which links use, and is written as it came unless it was changed. */
export function filesOfCards(cards: readonly Leaving[], pictureFiles: PictureFiles = new Map()): NoteFile[] {
  const taken = new Set<string>();
  const copies = new Map<string, number>();
  const fileOf = (card: Leaving): NoteFile => {
    const folder = folderOf(card).split('/').filter(Boolean).map(fileName).join('/');
    const base = fileName(card.file ?? card.name);
    const pathOf = (stem: string) => `${folder && `${folder}/`}${stem}.md`;
    let stem = base;
    while (taken.has(pathOf(stem).toLowerCase())) {
      copies.set(base, (copies.get(base) ?? 1) + 1);
      stem = `${base} ${copies.get(base)}`;
    }
    taken.add(pathOf(stem).toLowerCase());
    const text = withGallery(card, folder, pictureFiles, (pointed) => textOf(pointed, stem, folder));
    return { path: pathOf(stem), text: withSavedStats(text, card) };
  };
  const imported = cards.map((card) => (card.file === undefined ? undefined : fileOf(card)));
  return cards.map((card, place) => imported[place] ?? fileOf(card));
}

/** A notebook's files, with each sheet at the end of its person's card. Someone who has no card gets a file for theirs. */
export function filesOfNotebook(cards: readonly Card[], cast: Cast, pictureFiles?: PictureFiles): NoteFile[] {
  const { board, sheets } = cast;
  const places = new Map(cards.map(({ id }, place) => [id, place]));
  const people = board.people.filter(({ id }) => sheets.has(id));
  const cardless = people.filter(({ card = '' }) => !places.has(card));
  const blanks = cardless.map(({ name }): NewCard => ({ kind: 'person', name, audience: 'gm', known: '', secret: '' }));
  const files = filesOfCards([...cards, ...blanks], pictureFiles);
  for (const person of people) {
    const place = places.get(person.card ?? '');
    const file = present(files[place ?? cards.length + cardless.indexOf(person)]);
    const block = sheetBlock(cast, person, present(sheets.get(person.id)), place !== undefined);
    file.text = withBlock(place === undefined ? '' : file.text, block);
  }
  return files;
}

/** A file that was only ever a sheet makes no card, unless someone has written in it. */
export const isOnlySheets = ({ card: { known, secret }, sheets }: Note) =>
  sheets?.every(({ saved }) => !saved.hasCard) === true && `${known}${secret}`.trim() === '';

function bodyOf({ known, secret }: NewCard): string {
  // An empty callout keeps a secret that begins like one from being read as one.
  if (!known && !CALLOUT.test(secret)) return secret;
  const lines = known ? known.split('\n').map((line) => (line ? `\n> ${line}` : '\n>')) : [];
  const callout = known && partsOf(known).known === known ? known : `> [!players]${lines.join('')}`;
  return `${callout}\n${secret && `\n${secret}`}`;
}

function textOf(card: NewCard, stem: string, folder: string): string {
  const { kind, name, formerly, closed, properties } = card;
  const body = bodyOf(card);
  // A needless property keeps a text that begins with a rule, or with a byte order mark, from being misread.
  const needsFront = properties === undefined && (body.startsWith('\uFEFF') || parted(body).front !== undefined);
  const own = [
    (kind !== kindImplied(properties, folder) || needsFront) && `kind: ${kind}`,
    name !== nameImplied(stem, card.secret) && `name: ${JSON.stringify(name)}`,
    formerly?.length && `formerly: ${JSON.stringify(formerly)}`,
    closed && 'closed: true',
    isPublic(card) && 'known: true',
    (withoutInlinePictures(body).pictures || garbledIn(`${properties ?? ''}${body}`) !== undefined) && 'verbatim: true',
  ].flatMap((line) => (line ? `sidetable-${line}\n` : []));
  return properties === undefined && own.length === 0 ? body : `---\n${properties ?? ''}${own.join('')}---\n${body}`;
}
