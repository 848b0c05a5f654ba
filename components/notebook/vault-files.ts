// A vault's files, in and out.
import { BlobReader, BlobWriter, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { LeftOutFile } from '../../engine/desk/cards/picture-plan';
import type { NoteFile } from '../../engine/desk/cards/text/note-file';
import { type Note, noteOfFile } from '../../engine/desk/cards/text/note-file';
import { type FindFile, finderAmong, noteOfPicture, usesIn } from '../../engine/desk/cards/text/note-pictures';
import { listZip } from '../../engine/desk/cards/text/unzip';
import {
  isHidden,
  isLitter,
  NOTE_ENDING,
  PICTURE_ENDING,
  plainPath,
  rootOf,
  type VaultFile,
} from '../../engine/desk/cards/text/vault';
import { CARD_LIMITS, faultInText, lengthOfCard, newCardSchema } from '../../engine/model/card';
import { Refusal, unwrap } from '../../engine/result';
import { check } from '../../engine/schemas';
import { sum } from '../../engine/values';
import { numeral } from '../../engine/words';
import { readText } from '../kit/read-text';
import { causeForFile } from './vault-pictures';

const MB = 1_000_000;
/** The fullest notebook is exported as a little over three bytes a character. */
const MOST_BYTES = 4 * CARD_LIMITS.notebookText;
/** Far more than a card holds, since a note's pictures may be written into it. */
const MOST_NOTE_BYTES = 50 * MB;
/** Each read waits on the browser, so a few go at once. */
const AT_ONCE = 8;

/** The comment of a zip that Sidetable made, whose top folder is never the vault's own name. */
const EXPORT_MARK = 'Sidetable notebook';

export interface ReadFiles {
  notes: Note[];
  /** The files that cannot come in. */
  faults: LeftOutFile[];
  /** One for each picture that no note uses. */
  loose: Note[];
  /** The files that are neither notes nor pictures. */
  others: string[];
}

const isZip = ({ path }: VaultFile) => /\.zip$/i.test(path);
const isPicture = ({ path }: VaultFile) => PICTURE_ENDING.test(path);
const megabytes = (bytes: number) => `${numeral(Math.ceil(bytes / MB))} MB`;

function requireSize(files: readonly VaultFile[], what: string, advice: string): void {
  const bytes = sum(files.map(({ size }) => size));
  if (bytes <= MOST_BYTES) return;
  throw new Refusal(
    'too-large',
    `That is ${megabytes(bytes)} of ${what}, and one import takes ${megabytes(MOST_BYTES)} at most. ${advice}`,
  );
}

async function listedIn(zip: VaultFile): Promise<{ files: VaultFile[]; isExport: boolean }> {
  const { files, comment } = await listZip(await zip.open());
  return { files, isExport: comment === EXPORT_MARK };
}

function belowRoot(files: readonly VaultFile[]): VaultFile[] {
  const root = rootOf(files.map(({ path }) => path));
  return files.map((file) => ({ ...file, path: file.path.slice(root.length) }));
}

const parsed = async ({ path, open }: VaultFile) => noteOfFile({ path, text: await readText(await open()) });

/** Reads notes. The pictures that are written into one are let go, and it is read again when they are wanted. */
class NoteReader {
  private last?: { file: VaultFile; note: Promise<Note> };

  private async pictureIn(file: VaultFile, name: string): Promise<Blob> {
    if (this.last?.file !== file) this.last = { file, note: parsed(file) };
    const digits = atob((await this.last.note).inline?.get(name) ?? '');
    return new Blob([new Uint8Array(digits.length).map((_, at) => digits.charCodeAt(at))]);
  }

  async noteIn(file: VaultFile, find: FindFile): Promise<Note> {
    const note = await parsed(file);
    const fault = faultInText(note.card);
    if (fault) throw new Refusal('card-too-long', fault);
    const card = unwrap(check(newCardSchema, note.card));
    const within = new Map(
      [...(note.inline ?? [])].map(([name, { length }]) => [name, this.within(file, name, length)]),
    );
    const uses = usesIn(note, (link, ...from) => within.get(link) ?? find(link, ...from));
    return { ...note, card, inline: undefined, uses };
  }

  private within(file: VaultFile, name: string, digits: number): VaultFile {
    return { path: `${file.path}/${name}`, size: digits * 0.75, open: () => this.pictureIn(file, name) };
  }
}

/** Markdown files, folders of them, or zips. Throws a Refusal if they are past a limit all together. */
export async function readFiles(chosen: readonly File[], progress?: (done: number) => void): Promise<ReadFiles> {
  const read: ReadFiles = { notes: [], faults: [], loose: [], others: [] };
  /** One bad file does not stop the others. */
  async function attempt<Value>(
    file: VaultFile,
    work: (file: VaultFile) => Promise<Value>,
  ): Promise<Value | undefined> {
    try {
      return await work(file);
    } catch (thrown) {
      read.faults.push({ path: file.path, cause: causeForFile(thrown) });
      return undefined;
    }
  }
  async function unzipped(zip: VaultFile): Promise<VaultFile[]> {
    const { files, isExport } = await listedIn(zip);
    if (!files.every(isZip)) return isExport ? files : belowRoot(files);
    // Notion wraps its export, which may be in several parts, in one more zip.
    requireSize(files, 'zips within a zip', 'Unzip it, and choose those.');
    const parts: VaultFile[][] = [];
    for (const part of files) parts.push((await attempt(part, listedIn))?.files ?? []);
    return belowRoot(parts.flat());
  }

  const given = chosen.map((file) => ({
    path: plainPath(file.webkitRelativePath || file.name),
    size: file.size,
    open: async () => file,
  }));
  const isLooseZip = (file: VaultFile) => isZip(file) && !file.path.includes('/');
  const lists = [belowRoot(given.filter((file) => !isLooseZip(file) && !isLitter(file.path)))];
  for (const zip of given.filter(isLooseZip)) lists.push((await attempt(zip, unzipped)) ?? []);

  const notes: VaultFile[] = [];
  const attachments: VaultFile[] = [];
  const visible = lists.map((list) => list.filter(({ path }) => !isHidden(path)));
  for (const file of visible.flat()) {
    if (!NOTE_ENDING.test(file.path)) attachments.push(file);
    else if (file.size <= MOST_NOTE_BYTES) notes.push(file);
    else
      read.faults.push({
        path: file.path,
        cause: `It is ${megabytes(file.size)}, and a note can be ${megabytes(MOST_NOTE_BYTES)} at most.`,
      });
  }
  if (notes.length + read.faults.length === 0 && !attachments.some(isPicture)) {
    throw new Refusal(
      'no-notes',
      'None of that is Markdown or a picture. Choose .md files, or a folder or zip of them.',
    );
  }
  requireSize(notes, 'notes', 'Choose fewer.');
  if (notes.length > CARD_LIMITS.cards) {
    throw new Refusal(
      'too-many-cards',
      `That is ${numeral(notes.length)} notes, and a campaign holds ${numeral(CARD_LIMITS.cards)} cards at most.`,
    );
  }

  // Two zips may each have a "map.png", so a note looks among the files that it came with first.
  const finders = visible.map((list) => ({ files: new Set(list), find: finderAmong(list) }));
  const reader = new NoteReader();
  const noteIn = (file: VaultFile) => {
    const ownFirst = finders.toSorted((one, other) => Number(other.files.has(file)) - Number(one.files.has(file)));
    return reader.noteIn(file, (...sought) => ownFirst.flatMap(({ find }) => find(...sought) ?? [])[0]);
  };
  let characters = 0;
  for (let from = 0; from < notes.length; from += AT_ONCE) {
    progress?.(from / notes.length);
    const some = await Promise.all(notes.slice(from, from + AT_ONCE).map((file) => attempt(file, noteIn)));
    for (const note of some.filter((note) => note !== undefined)) {
      read.notes.push(note);
      characters += lengthOfCard(note.card);
    }
    if (characters > CARD_LIMITS.notebookText) {
      throw new Refusal(
        'too-large',
        `Those notes have more than ${numeral(CARD_LIMITS.notebookText)} characters, the most that a notebook holds. Choose fewer.`,
      );
    }
  }
  const used = new Set(read.notes.flatMap(({ uses = [] }) => uses.map(({ file }) => file)));
  for (const file of attachments.filter((one) => !used.has(one))) {
    if (isPicture(file)) read.loose.push(noteOfPicture(file));
    else read.others.push(file.path);
  }
  return read;
}

type Leaving = NoteFile | { path: string; picture: Blob };

export async function zipOfFiles(files: readonly Leaving[], progress?: (done: number) => void): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter('application/zip'), { useWebWorkers: false });
  for (const [place, file] of files.entries()) {
    if (place % 10 === 0) progress?.(place / files.length);
    if ('text' in file) await zip.add(file.path, new Uint8ArrayReader(new TextEncoder().encode(file.text)));
    else await zip.add(file.path, new BlobReader(file.picture), { level: 0 });
  }
  return zip.close(new TextEncoder().encode(EXPORT_MARK));
}
