import * as v from 'valibot';
import { numbersOfCreature } from '../desk/fights/rules/creature-entrant';
import { type Creature, creatureSchema } from '../model/creature';
import { ok, type Result, refuse } from '../result';
import { idSchema, whole } from '../schemas';
import { groupedBy, stampOfContent, withItems } from '../values';
import { damaged, type Slot } from './record';
import type { Reader, Transaction } from './transaction';

// The user's library of creatures: a list of their names, and a few large shelves that hold the creatures themselves.
// A creature's id is the stamp of what its file said. So it is the same in every browser, and at every import.

export const MOST_CREATURES = 10_000;
export const DAYS_DELETED_ARE_KEPT = 30;
/** Every write pays for every key, and 3,500 creatures come to about 30 of these. */
const SHELF_CHARACTERS = 500_000;

const originSchema = v.object({
  id: idSchema,
  /** The file that it came from, or whatever else the user calls that import. */
  source: v.string(),
});

export const keptCreatureSchema = v.object({ ...originSchema.entries, creature: creatureSchema });
export type KeptCreature = v.InferOutput<typeof keptCreatureSchema>;

const listingSchema = v.object({
  ...originSchema.entries,
  name: v.string(),
  shelf: whole(0),
  hp: v.optional(v.string()),
  armour: v.optional(v.number()),
  initiative: v.optional(v.string()),
  /** Its stamp, once it differs from what its file said. */
  edited: v.optional(v.string()),
  deletedAt: v.optional(v.number()),
});
export type CreatureListing = v.InferOutput<typeof listingSchema>;

export const creatureListSlot: Slot<CreatureListing[]> = {
  key: 'creatures',
  kind: 'creatures',
  what: 'The list of your creatures',
  schema: v.array(listingSchema),
  initial: () => [],
};

/** A creature is checked when it is taken down, since checking a whole shelf takes longer than a keystroke may. */
const shelvedSchema = v.object({ ...originSchema.entries, creature: v.unknown() });
type Shelved = v.InferOutput<typeof shelvedSchema>;

export function creatureShelfSlot(shelf: number): Slot<Shelved[]> {
  const key = `creatures:${shelf}`;
  return { key, kind: 'creature shelf', what: 'That creature', schema: v.array(shelvedSchema), initial: () => [] };
}

export const isKept = ({ deletedAt }: CreatureListing) => deletedAt === undefined;

export const stampOfCreature = ({ name, text, sheet, rules }: Creature) => stampOfContent({ name, text, sheet, rules });

function listingOf({ id, source, creature }: KeptCreature, shelf: number): CreatureListing {
  const stamp = stampOfCreature(creature);
  return {
    id,
    source,
    name: creature.name,
    shelf,
    ...numbersOfCreature(creature),
    edited: stamp === id ? undefined : stamp,
  };
}

export async function readCreature(reader: Reader, { id, name, shelf }: CreatureListing): Promise<Result<Creature>> {
  const slot = { ...creatureShelfSlot(shelf), what: `“${name}”` };
  const held = await reader.attempt(slot);
  if (!held.ok) return held;
  const shelved = held.value.find((one) => one.id === id);
  if (!shelved) return refuse('unknown-creature', `“${name}” is no longer in your library.`);
  const parsed = v.safeParse(creatureSchema, shelved.creature);
  return parsed.success ? ok(parsed.output) : damaged(slot);
}

export async function readKeptCreature(reader: Reader, id: string): Promise<Result<KeptCreature>> {
  const listing = (await reader.consult(creatureListSlot))?.find((one) => one.id === id && isKept(one));
  if (!listing) return refuse('unknown-creature', 'That creature has been deleted from your library.');
  const read = await readCreature(reader, listing);
  return read.ok ? ok({ id, source: listing.source, creature: read.value }) : read;
}

/** Those of the listed that a shelf holds, parted into the sound and the damaged. */
export function listedOn(held: readonly Shelved[], listings: readonly CreatureListing[]) {
  const ids = new Set(listings.map(({ id }) => id));
  const read = held
    .filter(({ id }) => ids.has(id))
    .map((one) => ({ one, parsed: v.safeParse(keptCreatureSchema, one) }));
  return {
    sound: read.flatMap(({ parsed }) => (parsed.success ? parsed.output : [])),
    unsound: read.flatMap(({ one, parsed }) => (parsed.success ? [] : one)),
  };
}

/** Those of the library's creatures that have these ids, and can be read. */
export async function readLegibleCreatures(reader: Reader, wanted: readonly { id: string }[]): Promise<KeptCreature[]> {
  if (wanted.length === 0) return [];
  const ids = new Set(wanted.map(({ id }) => id));
  const listings = (await reader.read(creatureListSlot)).filter((one) => ids.has(one.id) && isKept(one));
  const found: KeptCreature[] = [];
  for (const [shelf, listed] of groupedBy(listings, (one) => one.shelf)) {
    const held = await reader.attempt(creatureShelfSlot(shelf));
    if (held.ok) found.push(...listedOn(held.value, listed).sound);
  }
  return found;
}

/** As a backup's import compares two copies. What their imports were called makes no difference. */
export const asCompared = ({ id, creature }: KeptCreature) => ({ id, ...creature });

/** The list as the shelves themselves give it, for when it is damaged. Those that were deleted lately come back. */
export async function creaturesOnShelves(reader: Reader): Promise<CreatureListing[]> {
  const listings: CreatureListing[] = [];
  for (const shelf of (await reader.keys()).flatMap((key) => /^creatures:(\d+)$/.exec(key)?.[1] ?? []).map(Number)) {
    const held = await reader.attempt(creatureShelfSlot(shelf));
    for (const one of held.ok ? held.value : [])
      if (v.is(keptCreatureSchema, one)) listings.push(listingOf(one, shelf));
  }
  return withItems([], listings);
}

/** A damaged shelf is set aside, so that importing its creatures again mends it. */
async function changeShelf(
  transaction: Transaction,
  shelf: number,
  now: number,
  change: (held: Shelved[]) => Shelved[],
) {
  const slot = creatureShelfSlot(shelf);
  const read = await transaction.attempt(slot);
  if (!read.ok) await transaction.setAside(slot, now);
  const held = change(read.ok ? read.value : []);
  transaction.write(slot, held);
  if (held.length === 0) transaction.drop([slot.key]);
}

/** Each takes the place of the one with its id, or goes on the last shelf. Answers with the list as it must then be. */
export async function shelveCreatures(
  transaction: Transaction,
  list: readonly CreatureListing[],
  creatures: readonly KeptCreature[],
  now: number,
): Promise<CreatureListing[]> {
  const shelves = new Map(list.map(({ id, shelf }) => [id, shelf]));
  let last = Math.max(0, ...new Set(shelves.values()));
  let filled = String((await transaction.raw(creatureShelfSlot(last).key)) ?? '').length;
  const shelfFor = (one: KeptCreature) => {
    if (filled >= SHELF_CHARACTERS) {
      last += 1;
      filled = 0;
    }
    filled += JSON.stringify(one).length;
    return last;
  };
  const listings: CreatureListing[] = [];
  for (const [shelf, some] of groupedBy(creatures, (one) => shelves.get(one.id) ?? shelfFor(one))) {
    await changeShelf(transaction, shelf, now, (held) => withItems(held, some));
    listings.push(...some.map((one) => listingOf(one, shelf)));
  }
  return withItems(list, listings);
}

export async function keepCreatures(transaction: Transaction, creatures: readonly KeptCreature[], now: number) {
  const list = await transaction.read(creatureListSlot);
  await writeCreatureList(transaction, await shelveCreatures(transaction, list, creatures, now), now);
}

/** Erases for good those that were deleted long ago, and the earliest deleted where the library has no room for them. */
export async function writeCreatureList(transaction: Transaction, list: readonly CreatureListing[], now: number) {
  const since = now - DAYS_DELETED_ARE_KEPT * 24 * 60 * 60 * 1000;
  const erased = new Set(
    list
      .filter((one) => !isKept(one))
      .sort((one, other) => (one.deletedAt ?? 0) - (other.deletedAt ?? 0))
      .filter(({ deletedAt = 0 }, place) => deletedAt < since || place < list.length - 2 * MOST_CREATURES),
  );
  for (const [shelf, gone] of groupedBy([...erased], (one) => one.shelf)) {
    const ids = new Set(gone.map(({ id }) => id));
    await changeShelf(transaction, shelf, now, (held) => held.filter(({ id }) => !ids.has(id)));
  }
  transaction.write(
    creatureListSlot,
    list.filter((one) => !erased.has(one)),
  );
}
