import * as v from 'valibot';
import { Refusal } from '../result';
import { idSchema } from '../schemas';

/** A player's device in one campaign. It is a `Viewer` too. */
const seatSchema = v.object({
  id: idSchema,
  campaign: idSchema,
  name: v.string(),
  /** The ids of the people whom it plays. With none, it watches. */
  people: v.array(idSchema),
  /** How often it has been given to a new device. */
  handovers: v.optional(v.number()),
});
export type Seat = v.InferOutput<typeof seatSchema>;

/** The worker sets it from where a message came, never from the message. */
export const actorSchema = v.union([v.literal('host'), seatSchema]);
export type Actor = v.InferOutput<typeof actorSchema>;

export function isSameActor(one: Actor, other: Actor): boolean {
  return one === 'host' || other === 'host' ? one === other : one.id === other.id;
}

/**
 * The one place that decides what a seat owns. Given whose a thing is (a move, a draft, a roll's dice, a row of a
 * fight), it answers with the first of them whom the seat plays, and with nothing if the thing is not the seat's.
 */
export function actingFor(
  { people }: Pick<Seat, 'people'>,
  owners: readonly (string | undefined)[],
): string | undefined {
  return owners.find((owner) => owner !== undefined && people.includes(owner));
}

/** Someone whom a player can be in a game. The id is that of a person of the campaign, and outlasts a rename. */
export interface Part {
  id: string;
  name: string;
}

export function hostOnly(what = 'that'): Refusal {
  return new Refusal('host-only', `Only the host can do ${what}.`);
}
