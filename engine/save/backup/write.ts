import type { PictureStore } from '../../model/picture';
import type { Pin } from '../../model/pin';
import { Refusal } from '../../result';
import { sum } from '../../values';
import { numeral, plural } from '../../words';
import { campaignListSlot } from '../campaign-list';
import { campaignOfKey, headSlot } from '../head';
import { FORMAT } from '../migrations';
import { settingsSlot } from '../settings';
import { Reader, type Store } from '../transaction';
import { belongingsOf, keyOfAsk, keysOfRecords } from './belongings';
import { DOCUMENT_NAME, pathOfPicture } from './layout';
import { soundPicture } from './named-pictures';
import { belongingKey } from './versions';
import { BackupWriter } from './writer';
import { ZipOfBlobs } from './zip-of-blobs';

/** Told how much of some long work is done, from 0 to 1. */
export type Progress = (done: number) => void;

export const MEGABYTE = 1024 * 1024;
/** Of the JSON, all of which is in memory while it is imported: a page has about 4 GB. Pictures come in one at a time. */
export const BACKUP_LIMIT = 1024 * MEGABYTE;

export interface WrittenBackup {
  /** The JSON, or a zip around it if there are pictures. */
  file: Blob;
  textBytes: number;
  pictures: number;
  /** How many pictures are on a card, and no longer in the browser. */
  missing: number;
  /** How many records could not be read, and are in the file as they were stored. */
  unreadable: number;
}

interface Options {
  now: number;
  pictures: PictureStore;
  /** One campaign, with the tables, oracles and rolls that it uses. */
  only?: string;
  /** With `only`: the unused ones too, and the library's creatures. */
  wholeLibrary?: boolean;
  progress?: Progress;
}

/**
 * The file's name, and what is amiss with it if anything is. One that is too large is still worth having, since it
 * holds everything as text, but even its name says that it is no backup.
 */
export function assess({ textBytes, pictures, missing, unreadable }: WrittenBackup, title: string) {
  const ending = pictures > 0 ? 'zip' : 'json';
  if (textBytes > BACKUP_LIMIT) {
    const sizes = `${numeral(Math.ceil(textBytes / MEGABYTE))} MB, and an import takes ${numeral(BACKUP_LIMIT / MEGABYTE)} MB`;
    const fault = `The file cannot be imported: its text is ${sizes} at most. Export the campaigns one at a time.`;
    return { name: `${title} (too large to import).${ending}`, isImportable: false, fault };
  }
  const faults = [
    unreadable > 0 && `It holds ${plural(unreadable, 'record')} that Sidetable cannot read, exactly as stored.`,
    missing > 0 &&
      `It lacks ${plural(missing, 'picture')} that this browser does not have. Keep your earlier backups: importing one puts pictures back.`,
  ];
  return { name: `${title}.${ending}`, isImportable: true, fault: faults.filter(Boolean).join(' ') || undefined };
}

async function withPictures(text: Blob, { hashes, onCards }: BackupWriter, { now, pictures, progress }: Options) {
  let zip: ZipOfBlobs | undefined;
  const counts = { pictures: 0, missing: 0 };
  for (const [place, hash] of [...hashes].entries()) {
    const picture = await soundPicture(pictures, hash);
    if (!picture) {
      if (onCards.has(hash)) counts.missing++;
      continue;
    }
    if (!zip) {
      zip = new ZipOfBlobs(now);
      await zip.add(DOCUMENT_NAME, text);
    }
    await zip.add(pathOfPicture(hash, picture.type), picture);
    counts.pictures++;
    progress?.((place + 1) / hashes.size);
  }
  return { file: zip?.finish() ?? text, textBytes: text.size, ...counts };
}

export async function writeBackup(store: Store, options: Options): Promise<WrittenBackup> {
  const { now, only, wholeLibrary, progress } = options;
  const used = new Set<string>();
  let [written, total] = [0, 1];
  const writer = new BackupWriter(store, (entries) => {
    for (const key of entries.flatMap(({ again }) => keyOfAsk(again))) used.add(key);
    written += entries.length;
    progress?.(Math.min(1, written / total));
  });
  const [list] = await writer.take([campaignListSlot]);
  const found = list ? [] : [...new Set((await store.getKeys()).flatMap((key) => campaignOfKey(key) ?? []))];
  const listings: { id: string; deletedAt?: number }[] = list?.campaigns ?? found.map((id) => ({ id }));
  const chosen = listings.filter(({ id }) => only === undefined || id === only);
  if (only && chosen.length === 0) throw new Refusal('unknown-campaign', 'That campaign has been erased.');
  total = sum((await writer.take(chosen.map(({ id }) => headSlot(id)))).map((head) => head?.journal.count ?? 0));

  writer.write(`{"sidetable":"backup","format":${FORMAT},"madeAt":${now},\n"campaigns":[`);
  let ownPins: Pin[] | undefined;
  for (const { id, deletedAt } of chosen) {
    const head = await writer.campaign(id, deletedAt);
    for (const table of Object.keys(head?.board.drawn ?? {})) used.add(belongingKey('table', table));
    if (!only) continue;
    ownPins = head?.pins;
    for (const key of await keysOfRecords(new Reader(store), id)) used.add(key);
  }
  const [settings] = only ? [] : await writer.take([settingsSlot]);
  const { shelves, ...rest } = await belongingsOf(writer, only && !wholeLibrary ? used : undefined, ownPins);
  writer.write('],\n"shelves":[');
  for (const [place, shelf] of shelves.entries()) writer.writeItem(place, shelf);
  writer.write('],\n"creatures":[');
  if (!only || wholeLibrary) await writer.creatures();
  writer.write('],\n"unreadable":{');
  const unreadable = Object.entries(writer.unreadable);
  for (const [place, [key, stored]] of unreadable.entries()) writer.writeItem(place, stored, key);
  writer.write('}');
  for (const [name, value] of Object.entries({ settings, ...rest })) if (value) writer.writeItem(1, value, name);
  writer.write('}\n');
  return { ...(await withPictures(await writer.finish(), writer, options)), unreadable: unreadable.length };
}
