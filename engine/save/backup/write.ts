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
import { belongingKey } from './versions';
import { BackupWriter } from './writer';

/** Told how much of some long work is done, from 0 to 1. */
export type Progress = (done: number) => void;

export const MEGABYTE = 1024 * 1024;
/** All of a file is in memory while it is imported, and a page has about 4 GB. */
export const BACKUP_LIMIT = 1024 * MEGABYTE;

export interface WrittenBackup {
  file: Blob;
  /** How many records could not be read, and are in the file as they were stored. */
  unreadable: number;
}

interface Options {
  now: number;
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
export function assess({ file, unreadable }: WrittenBackup, title: string) {
  if (file.size > BACKUP_LIMIT) {
    const sizes = `${numeral(Math.ceil(file.size / MEGABYTE))} MB, and an import takes ${numeral(BACKUP_LIMIT / MEGABYTE)} MB`;
    const fault = `The file cannot be imported: it is ${sizes} at most. Export the campaigns one at a time.`;
    return { name: `${title} (too large to import).json`, isImportable: false, fault };
  }
  const damage = `It holds ${plural(unreadable, 'record')} that Sidetable cannot read, exactly as stored.`;
  return { name: `${title}.json`, isImportable: true, fault: unreadable > 0 ? damage : undefined };
}

export async function writeBackup(
  store: Store,
  { now, only, wholeLibrary, progress }: Options,
): Promise<WrittenBackup> {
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
  return { file: await writer.finish(), unreadable: unreadable.length };
}
