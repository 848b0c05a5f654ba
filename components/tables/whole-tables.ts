import { causeOf } from '../../engine/result';
import { Collection } from '../../engine/save/collection';
import type { TableListing } from '../../engine/tables/listing';
import { creditFor } from '../../engine/tables/packs';
import type { KeptTable, Table } from '../../engine/tables/table';
import { bundled } from '../../platform/bundled';
import { newReader } from '../store/storage';

export type WholeTable = KeptTable & Table;

export interface WholeTables {
  whole: WholeTable[];
  /** The names of those that cannot be read, and why not. */
  damaged: string[];
  problem?: string;
}

/** These tables with their rows and folders. A pack's credit goes into the description, so that copies carry it. */
export async function wholeTables(listings: readonly TableListing[]): Promise<WholeTables> {
  const collection = new Collection(newReader(), bundled);
  const read: WholeTables = { whole: [], damaged: [] };
  for (const { id, name, folder } of listings) {
    try {
      const table = await collection.table(id);
      if (!table) throw new Error('Its rows are missing from storage.');
      const description = [table.description, creditFor(id)].filter(Boolean).join('\n') || undefined;
      read.whole.push({ ...table, folder, description });
    } catch (thrown) {
      read.damaged.push(`“${name}”`);
      read.problem = causeOf(thrown);
    }
  }
  return read;
}
