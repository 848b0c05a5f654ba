import { Refusal } from '../result';
import { shelfOf, shelfSlot, writeShelf } from '../save/shelves';
import type { Transaction } from '../save/transaction';
import { type Find, kept } from '../tables/keep';
import type { KeptTable, Table } from '../tables/table';
import { withItems } from '../values';
import { relabelTablePins } from './pins';

/** Correcting a row's words leaves a deck as it is. Adding, removing or moving rows does not. */
function sameOrder(before: KeptTable, after: Table): boolean {
  const texts = new Set(before.rows.map((row) => row.text));
  const stays = (text: string, place: number) => text === before.rows[place]?.text || !texts.has(text);
  return before.rows.length === after.rows.length && after.rows.every((row, place) => stays(row.text, place));
}

/**
 * Puts a table in the place of the stored one with its id, so that pins, decks and calls go on finding it.
 * Its own calls go to what `find` gives, then to where they went before, and then to what `otherwise` gives.
 */
export async function replaceTable(
  transaction: Transaction,
  id: string,
  table: Table,
  find: Find,
  otherwise: Find,
): Promise<void> {
  const shelf = await transaction.read(shelfSlot(shelfOf(id)));
  const before = shelf.find((one) => one.id === id);
  if (!before) throw new Refusal('unknown-table', 'That table has been deleted.');
  const links = new Map(before.links);
  const after = kept(id, table, (name, folder) => find(name, folder) ?? links.get(name) ?? otherwise(name, folder));
  after.edition = before.edition + (sameOrder(before, table) ? 0 : 1);
  await writeShelf(transaction, shelfOf(id), withItems(shelf, [after]));
  await relabelTablePins(transaction, [after]);
}
