import * as v from 'valibot';
import { nameOfFolder } from '../improvising/lines';
import { renamed } from '../model/card';
import { Refusal } from '../result';
import { Collection } from '../save/collection';
import { shelfOf, shelfSlot, shelve, writeShelf } from '../save/shelves';
import { tableListSlot } from '../save/table-list';
import { importedSchema, longSourceSchema, longSourceSlot } from '../save/table-source';
import { idSchema } from '../schemas';
import { dieOf } from '../tables/chances';
import { drawnFrom } from '../tables/drawn';
import { type Find, finderAmong, kept, listingOf, namerAmong, placeKey } from '../tables/keep';
import { inFolder, tableListingSchema } from '../tables/listing';
import { ALL_PACKS, packOfFolder } from '../tables/packs';
import { folderSchema, type KeptTable, LIMITS, type Table, tableSchema } from '../tables/table';
import { groupedBy, present, sum, withItems } from '../values';
import { numeral, plural } from '../words';
import { mendPins } from './pins';
import type { Lists } from './replace-table';
import { followRenames, replaceTable, withNamesIn } from './replace-table';
import { campaignCommand, readHead } from './runner/campaign-command';
import { command } from './runner/command';
import { takeStep } from './runner/steps';
import { requireTable } from './table-rolls';

const tableId = v.pipe(v.string(), v.maxLength(300));

function requireSound(tables: readonly Table[]): void {
  if (sum(tables.map((table) => table.rows.length)) > LIMITS.rows) {
    throw new Refusal('too-many-rows', `One import can hold ${numeral(LIMITS.rows)} rows at most.`);
  }
  for (const table of tables) {
    const die = dieOf(table);
    if (!die.ok) throw new Refusal('bad-die', `The die of “${table.name}” cannot be rolled. ${die.error.message}`);
  }
}

/** Refuses a change that gives a table the name of another in its folder. */
function requireOwnNames({ before, after }: Lists): void {
  const was = new Map(before.map((listing) => [listing.id, placeKey(listing)]));
  for (const [key, alike] of groupedBy(after, placeKey)) {
    if (new Set(alike.map(({ id }) => was.get(id))).size < 2) continue;
    const { name, folder } = alike.find(({ id }) => was.get(id) === key) ?? present(alike[0]);
    throw new Refusal(
      'name-taken',
      `You already have a table called “${name}”${folder && ` in ${folder}`}. Rename one.`,
    );
  }
}

const addedSchema = v.object({
  ...tableSchema.entries,
  ...v.pick(tableListingSchema, ['imported', 'edited']).entries,
  replaces: v.optional(tableId),
  /** The stored table that an earlier import made of this one. It stays as it is, and gets the others' calls. */
  sameAs: v.optional(tableId),
});

export const tableCommands = {
  /** The shelves and the list are one write, so an interrupted import changes nothing. */
  addTables: command(
    v.object({ tables: v.pipe(v.array(addedSchema), v.nonEmpty('Choose at least one table.')) }),
    async ({ tables }, { id, transaction }) => {
      requireSound(tables);
      const ids = shelve(id, tables).map((fresh, place) => tables[place]?.sameAs ?? tables[place]?.replaces ?? fresh);
      const before = await transaction.read(tableListSlot);
      if (before.some((listing) => listing.id.startsWith(`${id}-`))) return { ids };

      const added = tables.map((table, place) => listingOf(present(ids[place]), table));
      const replaced = new Set(tables.map(({ replaces }) => replaces));
      const nameFor = namerAmong(
        before.filter((listing) => !replaced.has(listing.id)),
        added,
      );
      const changes = tables
        .map(({ replaces, sameAs, imported, edited, ...table }, place) => {
          const listing = { ...present(added[place]), imported, edited };
          return { table, listing, replaces, sameAs };
        })
        .filter(({ sameAs }) => !sameAs);
      // A table that takes another's place keeps its name before a new one does.
      for (const { table, listing } of changes.toSorted((a, b) => Number(!a.replaces) - Number(!b.replaces))) {
        table.name = nameFor(table);
        listing.name = table.name;
      }

      const lists = {
        before,
        after: withItems(
          before,
          changes.map(({ listing }) => listing),
        ),
      };
      const [amongAdded, amongBefore] = [finderAmong(added), finderAmong(before)];
      const find: Find = (name, folder) => amongAdded(name, folder) ?? amongBefore(name, folder);
      const fresh: KeptTable[] = [];
      for (const { table, listing, replaces } of changes) {
        if (replaces) await replaceTable(transaction, lists, listing.id, table, amongAdded, amongBefore);
        else fresh.push(withNamesIn(lists.after, kept(listing.id, table, find)));
      }
      for (const [shelf, held] of groupedBy(fresh, (table) => shelfOf(table.id)))
        await writeShelf(transaction, shelf, held);
      await followRenames(transaction, lists);
      transaction.write(tableListSlot, lists.after);
      return { ids };
    },
  ),

  saveTable: command(v.object({ id: tableId, table: tableSchema }), async ({ id, table }, { transaction }) => {
    requireSound([table]);
    const before = await transaction.read(tableListSlot);
    const stored = before.find((one) => one.id === id);
    const listing = { ...(stored && renamed(stored, table.name)), ...listingOf(id, table), edited: true as const };
    const lists = { before, after: withItems(before, [listing]) };
    requireOwnNames(lists);
    await replaceTable(transaction, lists, id, table, () => undefined, finderAmong(before));
    await followRenames(transaction, lists);
    transaction.write(tableListSlot, lists.after);
  }),

  deleteTables: command(v.object({ ids: v.array(tableId) }), async ({ ids }, { transaction }) => {
    const gone = new Set(ids);
    const list = await transaction.read(tableListSlot);
    const left = list.filter(({ id }) => !gone.has(id));
    const inUse = new Set(left.map(({ id }) => shelfOf(id)));
    for (const shelf of new Set(list.filter(({ id }) => gone.has(id)).map(({ id }) => shelfOf(id)))) {
      // A damaged shelf can be deleted too, because one that is left empty is not read.
      const held = inUse.has(shelf) ? await transaction.read(shelfSlot(shelf)) : [];
      await writeShelf(
        transaction,
        shelf,
        held.filter(({ id }) => !gone.has(id)),
      );
    }
    transaction.write(tableListSlot, left);
    await mendPins(transaction, (pin) => (pin.ask.kind === 'table' && gone.has(pin.ask.id) ? undefined : pin));
  }),

  /** Without a source, throws the kept one away. */
  keepImportSource: command(
    v.object({ campaign: idSchema, of: importedSchema, source: v.optional(longSourceSchema) }),
    async ({ campaign, of, source }, context) => {
      await readHead(context, campaign);
      if (source) context.transaction.write(longSourceSlot(campaign, of), source);
      else context.transaction.drop([longSourceSlot(campaign, of).key]);
    },
  ),

  renameFolder: command(
    v.object({ from: v.pipe(folderSchema, v.nonEmpty()), to: folderSchema }),
    async ({ from, to }, { transaction }) => {
      const moved = (folder: string) =>
        inFolder({ folder }, from) ? v.parse(folderSchema, to + folder.slice(from.length)) : folder;
      const before = await transaction.read(tableListSlot);
      const after = before.map((listing) => ({ ...listing, folder: moved(listing.folder) }));
      requireOwnNames({ before, after });
      transaction.write(tableListSlot, after);
      await mendPins(transaction, (pin) => {
        if (pin.ask.kind !== 'folder' || pin.ask.question || packOfFolder(pin.ask.folder)) return pin;
        const folder = moved(pin.ask.folder);
        const label = pin.ask.only ? pin.label : nameOfFolder(folder);
        return folder ? { ...pin, label, ask: { ...pin.ask, folder } } : undefined;
      });
    },
  ),

  reshuffle: campaignCommand(v.object({ id: tableId }), async ({ id }, campaign, { bundled }) => {
    const table = await requireTable(new Collection(campaign.transaction, bundled), id);
    if (drawnFrom(campaign.head.board, table).length === 0) {
      throw new Refusal('nothing-drawn', `No row of “${table.name}” has been drawn.`);
    }
    await takeStep(campaign, async (board) => {
      delete board.drawn?.[id];
      const changes = [`${plural(table.size, 'row')} to draw from`];
      await campaign.add({
        kind: 'table',
        event: { type: 'tables', step: true },
        audience: campaign.head.audiences.table,
        title: `Reshuffled ${table.name}`,
        changes,
      });
      return undefined;
    });
  }),

  switchPack: campaignCommand(
    v.object({ pack: v.picklist(ALL_PACKS.map(({ id }) => id)), on: v.boolean() }),
    async ({ pack, on }, { head }) => {
      head.packs = [...(head.packs ?? []).filter((id) => id !== pack), ...(on ? [pack] : [])];
    },
  ),
};
