// Finds a backup and its pictures in what the user gave: its JSON, its zip, or the folder that the zip became.
import { isHidden, isLitter, plainPath } from '../../desk/cards/text/vault';
import { Refusal } from '../../result';
import { numeral } from '../../words';
import { DOCUMENT_NAME, hashInPath, hasStamp, STAMP_WITHIN } from './layout';

/** A file that is known by its path and size, and not read yet. */
export interface PackedFile {
  path: string;
  size: number;
  stream(): ReadableStream<Uint8Array<ArrayBuffer>>;
}

export interface Unpacked {
  document: PackedFile;
  /** By the hash that its name gives, which has not been checked. */
  pictures: Map<string, PackedFile>;
}

/** How every zip begins, whatever it has been renamed to. */
const ZIP = 'PK';
const MOST_LOOKED_INTO = 50;

export const foreignFile = () =>
  new Refusal(
    'foreign-file',
    'That is not a Sidetable backup. Choose a .zip or .json file that “Back up everything” or “Export” made.',
  );

export async function startOf(file: Pick<PackedFile, 'stream'>): Promise<string> {
  const reader = file.stream().getReader();
  const { value } = await reader.read();
  await reader.cancel();
  return new TextDecoder().decode(value?.subarray(0, STAMP_WITHIN));
}

/** A program that sorts a JSON's keys puts the stamp after the campaigns. */
async function hasStampAnywhere(file: Blob): Promise<boolean> {
  const reader = file.stream().getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    text = text.slice(-STAMP_WITHIN) + decoder.decode(chunk.value, { stream: true });
    if (hasStamp(text)) return reader.cancel().then(() => true);
  }
  return false;
}

const filesInZip = async (zip: Blob) => (await (await import('../../desk/cards/text/unzip')).listZip(zip)).files;

function asPacked(file: Blob & Partial<Pick<File, 'name' | 'webkitRelativePath'>>): PackedFile {
  return { path: plainPath(file.webkitRelativePath || file.name || ''), size: file.size, stream: () => file.stream() };
}

async function contentsOf(given: readonly Blob[]) {
  const [first] = given;
  const isLone = first !== undefined && given.length === 1;
  if (isLone && (await first.slice(0, ZIP.length).text()) !== ZIP) return { files: [], documents: [asPacked(first)] };
  const all: PackedFile[] = isLone ? await filesInZip(first) : given.map(asPacked);
  const files = all.filter(({ path }) => !isLitter(path) && !isHidden(path));
  const documents = files.filter(({ path }) => path.split('/').at(-1) === DOCUMENT_NAME);
  const others = files.filter((file) => /\.json$/i.test(file.path) && !documents.includes(file));
  for (const file of others.slice(0, MOST_LOOKED_INTO))
    if (hasStamp(await startOf(file).catch(() => ''))) documents.push(file);
  return { files, documents };
}

const hasNotes = (files: readonly PackedFile[]) => files.some(({ path }) => /\.(?:md|markdown)$/i.test(path));

/** Whether files that nobody called a backup are one. A vault stays a vault, even with a backup lying in it. */
export async function isBackup(given: readonly Blob[]): Promise<boolean> {
  try {
    const [lone] = given.length === 1 ? given : [];
    const start = (await lone?.slice(0, STAMP_WITHIN).text()) ?? '';
    if (lone && !start.startsWith(ZIP)) return /^\s*\{/.test(start) && (await hasStampAnywhere(lone));
    // Our own zip is known even when it is cut short.
    if (start.includes(DOCUMENT_NAME) && hasStamp(start)) return true;
    const { files, documents } = await contentsOf(given);
    return documents.length > 0 && !hasNotes(files);
  } catch {
    return false;
  }
}

/** Throws a Refusal unless there is just one backup. */
export async function unpack(given: readonly Blob[]): Promise<Unpacked> {
  const { files, documents } = await contentsOf(given);
  const [document] = documents;
  if (documents.length > 1)
    throw new Refusal(
      'several-backups',
      `That holds ${numeral(documents.length)} backups. Take one out, and import that.`,
    );
  if (!document) {
    const advice = hasNotes(files)
      ? 'To bring in its notes, use Import in the Notebook.'
      : files.some(({ path }) => /\.zip$/i.test(path))
        ? 'Unzip it, and import the zip that is inside.'
        : 'Choose a file that “Back up everything” or “Export” made.';
    throw new Refusal('foreign-file', `That zip holds no Sidetable backup. ${advice}`);
  }
  const pictures = new Map<string, PackedFile>();
  for (const file of files) {
    const hash = hashInPath(file.path);
    if (hash) pictures.set(hash, file);
  }
  return { document, pictures };
}
