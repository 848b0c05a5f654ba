import type { Pin } from '../../model/pin';
import { Refusal } from '../../result';
import { sum } from '../../values';
import { numeral } from '../../words';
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

export function tooLargeToImport({ size }: Blob): string | undefined {
  if (size <= BACKUP_LIMIT) return undefined;
  return `The file is larger than the ${numeral(BACKUP_LIMIT / MEGABYTE)} MB that an import takes. Export the campaigns one at a time.`;
}

export interface WrittenBackup {
  file: Blob;
  /** How many records could not be read, and are in the file as they were stored. */
  unreadable: number;
}

interface Options {
  now: number;
  /** One campaign, with the tables, oracles and rolls that it uses. */
  only?: string;
  /** With `only`: the unused ones too. */
  wholeLibrary?: boolean;
  progress?: Progress;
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
  const belongings = await belongingsOf(writer, only && !wholeLibrary ? used : undefined, ownPins);
  writer.write(`],\n${JSON.stringify({ settings, ...belongings, unreadable: writer.unreadable }).slice(1)}\n`);
  return {
    file: new Blob(writer.parts, { type: 'application/json' }),
    unreadable: Object.keys(writer.unreadable).length,
  };
}
