import { finderAmong } from '../../engine/tables/keep';
import type { TableListing } from '../../engine/tables/listing';
import { type Table, tidyFolder } from '../../engine/tables/table';
import { checksum } from '../../engine/values';

/** For each of these, the stored table of its name that it could replace. No two get the same one. */
export function namesakesOf(tables: readonly Table[], stored: readonly TableListing[]): (TableListing | undefined)[] {
  const [find, free] = [finderAmong(stored), new Map(stored.map((listing) => [listing.id, listing]))];
  const claim = ({ name, folder = '' }: Table, isFit: (listing: TableListing) => boolean) => {
    const listing = free.get(find(name, tidyFolder(folder)) ?? '');
    return listing && isFit(listing) && free.delete(listing.id) ? listing : undefined;
  };
  const inFolder = tables.map((table) => claim(table, ({ folder }) => folder === tidyFolder(table.folder ?? '')));
  return tables.map((table, place) => inFolder[place] ?? claim(table, () => true));
}

/** The same for a table as long as its file gives the same. */
export const importMark = ({ name, ...table }: Table) => `${checksum(name)}.${checksum(JSON.stringify(table))}`;
