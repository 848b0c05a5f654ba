import { problemOf, Refusal } from '../result';
import { shelfOf, shelfSlot, shelvesOf, writeShelf } from '../save/shelves';
import type { Transaction } from '../save/transaction';
import { check } from '../schemas';
import { callFinder, namesById, withPresentNames } from '../tables/calls';
import { type Find, finderAmong, kept } from '../tables/keep';
import type { TableListing } from '../tables/listing';
import type { KeptTable, Table } from '../tables/table';
import { keptTableSchema } from '../tables/table';
import { withItems } from '../values';
import { relabelTablePins } from './pins';

/** Correcting a row's words leaves a deck as it is. Adding, removing or moving rows does not. */
function sameOrder(before: KeptTable, after: Table): boolean {
  const texts = new Set(before.rows.map((row) => row.text));
  const stays = (text: string, place: number) => text === before.rows[place]?.text || !texts.has(text);
  return before.rows.length === after.rows.length && after.rows.every((row, place) => stays(row.text, place));
}

/** The list of tables on either side of a command. */
export interface Lists {
  before: readonly TableListing[];
  after: readonly TableListing[];
}

/** A longer name in a row could take the row past what a shelf can be read with. */
export function withNamesIn(list: readonly TableListing[], table: KeptTable): KeptTable {
  const renamed = withPresentNames(table, namesById(list));
  const problem = renamed !== table && problemOf(check(keptTableSchema, renamed));
  if (problem) throw new Refusal('row-too-long', `A row of “${table.name}” has no room for that name. ${problem}`);
  return renamed;
}

/**
 * Puts a table in the place of the stored one with its id, so that pins, decks and calls go on finding it.
 * Its own calls go to what `find` gives, then to where they went before, and then to what `otherwise` gives.
 */
export async function replaceTable(
  transaction: Transaction,
  lists: Lists,
  id: string,
  table: Table,
  find: Find,
  otherwise: Find,
): Promise<void> {
  const shelf = await transaction.read(shelfSlot(shelfOf(id)));
  const stored = shelf.find((one) => one.id === id);
  if (!stored) throw new Refusal('unknown-table', 'That table has been deleted.');

  const before = withPresentNames(stored, namesById(lists.before));
  const asBefore = callFinder(before, namesById(lists.before), otherwise);
  const after = kept(id, table, (name, folder) => find(name, folder) ?? asBefore(name, folder));
  after.edition = before.edition + (sameOrder(before, table) ? 0 : 1);
  await writeShelf(transaction, shelfOf(id), withItems(shelf, [withNamesIn(lists.after, after)]));
  await relabelTablePins(transaction, [after]);
}

/** Writes a renamed table's new name into every row that rolls it, also where the row is older than the table. */
export async function followRenames(transaction: Transaction, { before, after }: Lists): Promise<void> {
  if (before.every(({ id, name }) => namesById(after).get(id) === name)) return;
  const [findBefore, findAfter] = [finderAmong(before), finderAmong(after)];
  const folders = new Map(before.map(({ id, folder }) => [id, folder]));
  const following = (table: KeptTable) => {
    const folder = folders.get(table.id);
    const { links } = kept(table.id, { ...table, folder }, callFinder(table, namesById(after), findBefore));
    const linked = { ...table, links };
    const renamed = withNamesIn(after, linked);
    // A call that goes by name alone would otherwise pass to a table that has just taken that name.
    const asStored = callFinder(table, namesById(after), findAfter);
    return renamed === linked && links.every(([label, id]) => asStored(label, folder) === id) ? table : renamed;
  };
  await transaction.preload(shelvesOf(after));
  for (const shelf of new Set(after.map(({ id }) => shelfOf(id)))) {
    const read = await transaction.attempt(shelfSlot(shelf));
    const held = read.ok ? read.value : [];
    const tables = held.map(following);
    if (tables.some((table, place) => table !== held[place])) await writeShelf(transaction, shelf, tables);
  }
}
