import * as v from 'valibot';
import { askKey } from '../model/ask';
import { readVersions, versionsSlot } from '../save/backup/versions';
import { keepCreatures, keptCreatureSchema } from '../save/creatures';
import { type Library, librarySlot } from '../save/library';
import { settingsSchema, settingsSlot } from '../save/settings';
import { shelfOf, shelfSlot, writeShelf } from '../save/shelves';
import { tableListSlot } from '../save/table-list';
import type { Transaction } from '../save/transaction';
import { type KeptTable, keptTableSchema } from '../tables/table';
import { groupedBy, withItems } from '../values';
import { relabelTablePins } from './pins';
import { command } from './runner/command';

async function shelveTables(transaction: Transaction, tables: readonly KeptTable[], now: number): Promise<void> {
  for (const [shelf, theirs] of groupedBy(tables, ({ id }) => shelfOf(id))) {
    const mine = await transaction.attempt(shelfSlot(shelf));
    if (!mine.ok) await transaction.setAside(shelfSlot(shelf), now);
    await writeShelf(transaction, shelf, withItems(mine.ok ? mine.value : [], theirs));
  }
}

/** New tables keep their ids, since pins, decks and other tables refer to them. None is seen until it is listed. */
export const stageTables = command(v.object({ tables: v.array(keptTableSchema) }), ({ tables }, { transaction, now }) =>
  shelveTables(transaction, tables, now),
);

export const belongingsSchema = v.object({
  /** The listings of all that are taken, and the rows of those that replace one here. */
  tables: tableListSlot.schema,
  replacing: v.array(keptTableSchema),
  creatures: v.array(keptCreatureSchema),
  library: v.optional(librarySlot.schema),
  versions: versionsSlot.schema,
  /** Only a backup of everything has them. */
  settings: v.optional(settingsSchema),
});

export async function addBelongings(
  transaction: Transaction,
  { tables, replacing, creatures, library, versions, settings }: v.InferOutput<typeof belongingsSchema>,
  now: number,
): Promise<void> {
  await shelveTables(transaction, replacing, now);
  if (tables.length > 0) transaction.write(tableListSlot, withItems(await transaction.read(tableListSlot), tables));
  // Even past the library's limit, since a backup is never refused for what is here already.
  if (creatures.length > 0) await keepCreatures(transaction, creatures, now);
  if (Object.keys(versions).length > 0)
    transaction.write(versionsSlot, { ...(await readVersions(transaction)), ...versions });
  if (settings && (await transaction.raw(settingsSlot.key)) === undefined) transaction.write(settingsSlot, settings);
  if (library) await addLibrary(transaction, library, settings !== undefined);
  await relabelTablePins(transaction, tables);
}

async function addLibrary(transaction: Transaction, library: Library, isWhole: boolean): Promise<void> {
  const isFresh = isWhole && (await transaction.raw(librarySlot.key)) === undefined;
  await transaction.update(librarySlot, (mine) => {
    mine.oracles = withItems(mine.oracles, library.oracles);
    mine.rolls = withItems(mine.rolls, library.rolls);
    const pinned = new Set(mine.pins.map(({ ask }) => askKey(ask)));
    mine.pins = isFresh ? library.pins : [...mine.pins, ...library.pins.filter(({ ask }) => !pinned.has(askKey(ask)))];
  });
}
