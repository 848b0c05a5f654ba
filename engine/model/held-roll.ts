import * as v from 'valibot';
import { type Actor, actingFor, actorSchema, type Seat } from './actor';
import { maySee } from './audience';
import { batchSchema } from './batch';

export const dicePlanSchema = v.object({
  /** The faces so far, a list for each batch, in the order that the move asks for them. */
  faces: v.array(v.array(v.number())),
  /** Which further batches a person types: all, those of players who always roll their own, or none. */
  typed: v.picklist(['all', 'own', 'none']),
  /** It has been held, so play may have gone on since its dice were asked for. */
  waited: v.optional(v.boolean()),
});
export type DicePlan = v.InferOutput<typeof dicePlanSchema>;

/** A command that has stopped for a person's dice. It is run again from its start once they are given. */
export const heldRollSchema = v.object({
  id: v.string(),
  actor: actorSchema,
  command: v.string(),
  input: v.unknown(),
  plan: dicePlanSchema,
  batch: batchSchema,
  secret: v.boolean(),
  /** The seats that will see it, though it is secret. */
  to: v.optional(v.array(v.string())),
});
export type HeldRoll = v.InferOutput<typeof heldRollSchema>;

/** A seat gives the faces of its own dice alone, if it will see them, and only where the GM lets that person roll their own. */
export function isForSeat({ batch, secret, to }: HeldRoll, seat: Seat, ownDice: readonly string[]): boolean {
  const person = actingFor(seat, [batch.person]);
  return maySee(seat, { audience: secret ? 'gm' : 'everyone', to }) && person !== undefined && ownDice.includes(person);
}

/** What is asked next can tell how the earlier dice fell, so a seat cannot take a roll back once any have. */
export function mayCancel(held: HeldRoll, actor: Actor): boolean {
  return actor === 'host' || (held.actor !== 'host' && held.actor.id === actor.id && held.plan.faces.length === 0);
}
