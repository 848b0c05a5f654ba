import * as v from 'valibot';
import { Refusal } from '../result';
import { type BelongingKind, belongingKey } from '../save/backup/versions';
import type { KeptCreature } from '../save/creatures';
import { asCompared, creatureListSlot, keepCreatures, readLegibleCreatures } from '../save/creatures';
import { fingerprint } from '../save/fingerprint';
import { type Library, librarySlot } from '../save/library';
import { shelfOf, shelve, shelvesOf, writeShelf } from '../save/shelves';
import { tableListSlot } from '../save/table-list';
import { NAME_LIMIT } from '../schemas';
import { listingOf } from '../tables/keep';
import type { KeptTable } from '../tables/table';
import { groupedBy, present } from '../values';
import { shortened } from '../words';
import { unusedName } from './naming';
import type { Context } from './runner/command';

/** By `belongingKey`, the fingerprint that each table, creature, oracle or roll to be replaced had when the two were compared. */
export const comparedSchema = v.record(v.string(), v.string());

type Item = { id: string; name: string };
type Arriving = {
  compared: Record<string, string>;
  replacing: KeptTable[];
  creatures: KeptCreature[];
  library?: Library;
};

const FOLDER = 'Before update';
/** Leaves room for the words that are added, and a number. */
const LONGEST_NAME = NAME_LIMIT - 20;

function renamed<Copy extends Item>(items: readonly Copy[], others: readonly Item[], ids: readonly string[]): Copy[] {
  const copies: Copy[] = [];
  for (const [place, item] of items.entries()) {
    const name = unusedName(`${shortened(item.name, LONGEST_NAME)} (before update)`, [...others, ...copies]);
    copies.push({ ...item, id: present(ids[place]), name });
  }
  return copies;
}

/** Copies each table, creature, oracle and roll that an import is about to replace. */
export async function keepReplaced(
  { compared, replacing, creatures, library }: Arriving,
  { id, transaction, now }: Context,
) {
  if (Object.keys(compared).length === 0) return;
  async function replacedAmong<Own extends Item>(kind: BelongingKind, mine: Own[], theirs: Item[] = []) {
    const arriving = new Map(theirs.map((item) => [item.id, item]));
    const replaced: Own[] = [];
    for (const own of mine.filter((item) => arriving.has(item.id))) {
      const stored = await fingerprint(own);
      const then = compared[belongingKey(kind, own.id)];
      // As when the command is sent a second time.
      if (then === undefined || stored === (await fingerprint(arriving.get(own.id)))) continue;
      if (stored !== then) throw changedMeanwhile(own.name);
      replaced.push(own);
    }
    return replaced;
  }

  const tables = await replacedAmong('table', (await transaction.readAll(shelvesOf(replacing))).flat(), replacing);
  if (tables.length > 0) {
    const list = await transaction.read(tableListSlot);
    const copies = renamed(tables, list, shelve(id, tables));
    for (const [shelf, held] of groupedBy(copies, (copy) => shelfOf(copy.id)))
      await writeShelf(transaction, shelf, held);
    const listings = copies.map((copy) => listingOf(copy.id, { ...copy, folder: FOLDER }));
    transaction.write(tableListSlot, [...list, ...listings]);
  }

  const idsFor = (items: Item[]) => items.map((_, place) => `${id}-${place}`);
  const kept = await readLegibleCreatures(transaction, creatures);
  const outgoing = await replacedAmong('creature', kept.map(asCompared), creatures.map(asCompared));
  if (outgoing.length > 0) {
    const copies = renamed(outgoing, await transaction.read(creatureListSlot), idsFor(outgoing));
    await keepCreatures(
      transaction,
      copies.map(({ id, ...creature }) => ({ id, source: FOLDER, creature })),
      now,
    );
  }

  const mine = await transaction.read(librarySlot);
  const oracles = await replacedAmong('oracle', mine.oracles, library?.oracles);
  const rolls = await replacedAmong('savedRoll', mine.rolls, library?.rolls);
  mine.oracles.push(...renamed(oracles, mine.oracles, idsFor(oracles)));
  mine.rolls.push(...renamed(rolls, mine.rolls, idsFor(rolls)));
  if (oracles.length + rolls.length > 0) transaction.write(librarySlot, mine);
}

export function changedMeanwhile(name: string): Refusal {
  return new Refusal(
    'played-meanwhile',
    `${name} has changed here since the file was read, so nothing was imported. Import the file again.`,
  );
}
