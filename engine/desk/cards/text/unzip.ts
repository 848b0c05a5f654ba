import {
  BlobReader,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { causeOf, Refusal } from '../../../result';
import { numeral } from '../../../words';
import { isLitter, plainPath } from './vault';

const MOST_FILES = 200_000;

const badZip = (cause: string) => new Refusal('bad-zip', cause);

function faultIn(entry: FileEntry, thrown: unknown): Refusal {
  if (entry.encrypted) return badZip('It is locked with a password. Unzip it, and choose its folder.');
  return causeOf(thrown) === ERR_UNSUPPORTED_COMPRESSION
    ? badZip('It is compressed in a way that Sidetable cannot read. Unzip it, and choose its folder.')
    : badZip('It is damaged: it is not what its zip says that it is. Make or download the zip again.');
}

function streamOf(entry: FileEntry): ReadableStream<Uint8Array<ArrayBuffer>> {
  const { readable, writable } = new TransformStream();
  void entry
    .getData(writable, { preventClose: true })
    .then(() => writable.close())
    .catch((thrown) => writable.abort(faultIn(entry, thrown)));
  return readable;
}

async function inflated(entry: FileEntry): Promise<Blob> {
  try {
    return new Blob([await entry.arrayBuffer()]);
  } catch (thrown) {
    throw faultIn(entry, thrown);
  }
}

/** Reads its directory alone. No file is ever unpacked past the size that it states there. */
export async function listZip(zip: Blob) {
  // No name is ever written to a disk, so none is unsafe.
  const options = { useWebWorkers: false, checkCrc32: true, filenameValidation: 'tolerant' } as const;
  const reader = new ZipReader(new BlobReader(zip), options);
  const files = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      const path = plainPath(entry.filename);
      if (entry.directory || entry.filename.endsWith('\\') || isLitter(path)) continue;
      files.push({ path, size: entry.uncompressedSize, open: () => inflated(entry), stream: () => streamOf(entry) });
      if (files.length > MOST_FILES) break;
    }
  } catch {
    throw badZip('It cannot be unzipped: it is cut short, or is not a zip. Make or download it again.');
  }
  if (files.length > MOST_FILES) throw badZip(`It holds more than ${numeral(MOST_FILES)} files.`);
  return { files, comment: new TextDecoder().decode(reader.comment) };
}
