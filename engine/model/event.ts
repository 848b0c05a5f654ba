import * as v from 'valibot';
import { playedSchema } from './sheet';

/** A roll that comes to one whole number. It has a `bonus` when its formula only adds and subtracts. */
export const sumSchema = v.object({ total: v.number(), bonus: v.optional(v.number()) });
export type Sum = v.InferOutput<typeof sumSchema>;

/**
 * What an entry records, as data. An entry's words are for people and may be reworded, so code asks this instead.
 * One that is only its words, such as a note or a move, has none. No view of an entry carries it, since a fight's
 * number would count the secret entries before it.
 */
export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('roll'), sum: sumSchema }),
  v.object({
    type: v.literal('tables'),
    /** It drew rows without repeats, put them back or replaced a result, and so is an undo step. */
    step: v.optional(v.literal(true)),
    /** For a folder's result, the name of the table that gave each of the entry's rows. */
    sources: v.optional(v.array(v.string())),
  }),
  v.object({
    type: v.literal('check'),
    played: playedSchema,
    /** Something was spent on it, and so it is an undo step. */
    step: v.optional(v.literal(true)),
  }),
  /** How a call for a roll stands. Each answer writes it anew, in place of the last. */
  v.object({
    type: v.literal('roll call'),
    key: v.string(),
    withdrawn: v.optional(v.literal(true)),
    initiative: v.optional(v.literal(true)),
  }),
  /** A scene begins. */
  v.object({ type: v.literal('scene'), name: v.string() }),
  v.object({
    type: v.literal('fight'),
    /** The number of the fight's first entry. */
    began: v.number(),
    /** `saves` is a step whose dice are its point: an area's saves, or one to go on concentrating. */
    part: v.picklist(['start', 'turn', 'change', 'saves', 'end']),
    /** The id of the blow that it dealt or corrected. */
    blow: v.optional(v.number()),
    /** At its end, those who fell, as far as the entry's audience knows. */
    down: v.optional(v.array(v.string())),
    /** And those who had left it on their feet. */
    left: v.optional(v.array(v.string())),
  }),
  /** A card is put on the players' screens. */
  v.object({ type: v.literal('show') }),
  /** Any other change that Play shows anyway: a tick, a card's edit, a scene's end, an undo. */
  v.object({ type: v.literal('upkeep') }),
]);
export type EntryEvent = v.InferOutput<typeof eventSchema>;
export type EventOf<Type extends EntryEvent['type']> = Extract<EntryEvent, { type: Type }>;

export const UPKEEP: EntryEvent = { type: 'upkeep' };

/** An entry's event, if it is of this type. */
export function eventOf<Type extends EntryEvent['type']>({ event }: { event?: EntryEvent }, type: Type) {
  return event?.type === type ? (event as EventOf<Type>) : undefined;
}

/** Bookkeeping records a change that Play shows anyway. All else is story. */
export function isBookkeeping({ event }: { event?: EntryEvent }): boolean {
  switch (event?.type) {
    case 'upkeep':
    case 'show':
    case 'scene':
      return true;
    case 'roll call':
      return event.withdrawn === true;
    case 'fight':
      return event.part !== 'end' && event.part !== 'saves';
    default:
      return false;
  }
}
