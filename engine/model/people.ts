import * as v from 'valibot';
import { Refusal } from '../result';
import { idSchema } from '../schemas';
import { folded } from '../words';
import type { Seat } from './actor';
import { audienceSchema, isPublic } from './audience';
import { cardIdSchema } from './card';
import { armourSchema, hitPointsSchema } from './fight';

export const MOST_PEOPLE = 200;

/** Someone in a campaign. A game's part, a fight's row and a seat all point at one by its id. */
export const personSchema = v.object({
  id: idSchema,
  name: v.string(),
  /** Whether the players know of them. One of a game's parts, or anyone in plain sight in a fight, is known. */
  audience: audienceSchema,
  /** It may have been deleted since, which undo can take back. */
  card: v.optional(cardIdSchema),
  /** They are one of the game's parts now, so the game decides what they are called and when they leave. */
  part: v.optional(v.literal(true)),
  /** They come to every new fight. Absent until someone has said either way. */
  party: v.optional(v.boolean()),
  /** The dice of their initiative, their hit points and their armour class, as their last fight had them. */
  rolls: v.optional(v.string()),
  max: v.optional(hitPointsSchema),
  armour: v.optional(armourSchema),
  /** The wounds of one of the party, which last until a rest. Where a sheet has hit points, those count instead. */
  damage: v.optional(hitPointsSchema),
  /** One of the party whom a fight has left dead. They come to the next as that, and a rest of the party passes them by. */
  dead: v.optional(v.literal(true)),
  /** They have a sheet, and this is the stamp of what it holds. */
  sheet: v.optional(v.string()),
  /** They are a crew or a ship, whose sheet the party or these people have together. */
  shared: v.optional(v.union([v.literal('party'), v.array(idSchema)])),
});
export type Person = v.InferOutput<typeof personSchema>;

interface HasPeople {
  people: Person[];
}

export function findPerson({ people }: HasPeople, id: string | undefined): Person | undefined {
  return people.find((person) => person.id === id);
}

export function requirePerson(board: HasPeople, id: string): Person {
  const person = findPerson(board, id);
  if (!person) throw new Refusal('unknown-person', 'That person has been removed from the campaign.');
  return person;
}

/** A game may give a part the name of someone who was here before it. One of the party is then meant first. */
export function personNamed({ people }: HasPeople, name: string): Person | undefined {
  const namesakes = people.filter((person) => folded(person.name) === folded(name));
  return namesakes.find(({ party }) => party) ?? namesakes[0];
}

const DESK = 'desk-';

/** For someone whom the host makes, in the list or in a fight. `token` must tell nothing, since players get the id. */
export function deskPersonId(token: string): string {
  return DESK + token;
}

/** For a part that is made at a set-up or a seat. Games count their own ids up from 1. */
export function newPartId(word: number): string {
  return String(1_000_000_000 + word);
}

/** Any other id is a game's. It need not be in the list: a player may be yet to make that character. */
export function isDeskPerson(id: string): boolean {
  return id.startsWith(DESK);
}

/** Those of a seat's people who act in the game. */
export function partsPlayedBy({ people }: Pick<Seat, 'people'>): string[] {
  return people.filter((id) => !isDeskPerson(id));
}

/** Leaves out whoever has been removed, and whoever is still a secret, even from the seat that is to play them. */
export function knownAmong(list: HasPeople, ids: readonly string[]): string[] {
  return ids.filter((id) => {
    const person = findPerson(list, id);
    return person ? isPublic(person) : !isDeskPerson(id);
  });
}

/** A fight finds people by name. */
export function requireUnusedName({ people }: HasPeople, { id }: Person, name: string): void {
  if (people.some((other) => other.id !== id && folded(other.name) === folded(name))) {
    throw new Refusal('name-taken', `Someone in this campaign is called ${name} already. Choose another name.`);
  }
}
