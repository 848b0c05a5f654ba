import * as v from 'valibot';
import { type Creature, creatureSchema } from '../model/creature';
import { combatantNameSchema } from '../model/fight';
import { Refusal, unwrap } from '../result';
import {
  type CreatureListing,
  creatureListSlot,
  isKept,
  type KeptCreature,
  keepCreatures,
  MOST_CREATURES,
  readKeptCreature,
  shelveCreatures,
  stampOfCreature,
  writeCreatureList,
} from '../save/creatures';
import { idSchema, nameSchema } from '../schemas';
import { groupedBy, present } from '../values';
import { folded, numeral } from '../words';
import { type Context, command } from './runner/command';

/**
 * How a creature in a file stands to the library. It is `here` if an import has brought it before, whatever the file
 * was called. It is `changed` if this source once had another of its name, and `corrected` if that holds work done here.
 */
export interface Standing {
  is: 'new' | 'here' | 'changed' | 'corrected';
  /** The one in the library. */
  listing?: CreatureListing;
}

export function standingsOf(
  creatures: readonly Creature[],
  source: string,
  list: readonly CreatureListing[],
): Standing[] {
  const kept = new Map(list.filter(isKept).map((listing) => [listing.id, listing]));
  const stamps = creatures.map(stampOfCreature);
  const inFile = new Set(stamps);
  const earlier = groupedBy(
    [...kept.values()].filter((listing) => listing.source === source && !inFile.has(listing.id)),
    ({ name }) => folded(name),
  );
  return creatures.map(({ name }, place) => {
    const same = kept.get(present(stamps[place]));
    const listing = same ?? earlier.get(folded(name))?.shift();
    return { is: same ? 'here' : !listing ? 'new' : listing.edited ? 'corrected' : 'changed', listing };
  });
}

function requireRoom(list: readonly CreatureListing[]): void {
  const count = list.filter(isKept).length;
  if (count <= MOST_CREATURES) return;
  const counts = `${numeral(MOST_CREATURES)} creatures at most, and that would make ${numeral(count)}`;
  throw new Refusal('library-full', `Your library holds ${counts}. Delete an import that you do not use.`);
}

const withDeleted = (list: readonly CreatureListing[], ids: ReadonlySet<string>, deletedAt: number | undefined) =>
  list.map((listing) => (ids.has(listing.id) ? { ...listing, deletedAt } : listing));

async function change(id: string, { transaction, now }: Context, changed: (stored: Creature) => Creature) {
  const { source, creature } = unwrap(await readKeptCreature(transaction, id));
  await keepCreatures(transaction, [{ id, source, creature: changed(creature) }], now);
}

/** One write, so an interrupted import changes nothing. Answers with each creature's id. */
export const addCreatures = command(
  v.object({
    source: nameSchema,
    /** Each as it was read, and beside that as the user has corrected it. */
    creatures: v.pipe(
      v.array(v.object({ ...creatureSchema.entries, amended: v.optional(creatureSchema) })),
      v.nonEmpty('Choose at least one creature.'),
    ),
    /** Those that are `changed` take the earlier ones' places, which are deleted. Otherwise both are kept. */
    replace: v.optional(v.boolean()),
  }),
  async ({ source, creatures, replace }, { transaction, now }) => {
    const list = await transaction.read(creatureListSlot);
    const standings = standingsOf(creatures, source, list);
    const arriving = new Map<string, KeptCreature>();
    const ids = creatures.map(({ amended, ...read }, place) => {
      const { is, listing } = present(standings[place]);
      const here = is === 'here' ? listing : undefined;
      // A correction in the preview does not undo one that was made in the library: it is another creature.
      const isAnother = amended && here?.edited && here.edited !== stampOfCreature(amended);
      const id = stampOfCreature(isAnother ? amended : read);
      if (!here?.edited || isAnother)
        arriving.set(id, { id, source: here?.source ?? source, creature: amended ?? read });
      return id;
    });
    const replaced = standings.flatMap(({ is, listing }) => (replace && is === 'changed' && listing ? listing.id : []));
    const left = withDeleted(list, new Set(replaced), now);
    const after = await shelveCreatures(transaction, left, [...arriving.values()], now);
    requireRoom(after);
    await writeCreatureList(transaction, after, now);
    return { ids };
  },
);

const idsSchema = v.object({ ids: v.array(idSchema) });

export const creatureCommands = {
  addCreatures,

  /** `was` is the creature as the editor found it. */
  saveCreature: command(
    v.object({ id: idSchema, creature: creatureSchema, was: v.optional(creatureSchema) }),
    ({ id, creature, was }, context) =>
      change(id, context, (stored) => {
        if (!was || [was, creature].map(stampOfCreature).includes(stampOfCreature(stored))) return creature;
        throw new Refusal('clash', `“${stored.name}” was changed in another window. Open it again to see how.`);
      }),
  ),

  renameCreature: command(v.object({ id: idSchema, name: combatantNameSchema }), ({ id, name }, context) =>
    change(id, context, (stored) => ({ ...stored, name })),
  ),

  deleteCreatures: command(idsSchema, async ({ ids }, { transaction, now }) => {
    await writeCreatureList(transaction, withDeleted(await transaction.read(creatureListSlot), new Set(ids), now), now);
  }),

  restoreCreatures: command(idsSchema, async ({ ids }, { transaction, now }) => {
    const after = withDeleted(await transaction.read(creatureListSlot), new Set(ids), undefined);
    requireRoom(after);
    await writeCreatureList(transaction, after, now);
  }),
};
