import * as v from 'valibot';
import type { Slot } from './record';
import type { Reader } from './transaction';

/**
 * Whether the game is paused, and no more: not who asked, when, or how often. It is about the people at the table, so it
 * lies outside every campaign, where no undo, backup or change of campaign reaches it.
 */
export const pauseSlot: Slot<boolean> = {
  key: 'pause',
  kind: 'pause',
  what: 'The pause',
  schema: v.boolean(),
  initial: () => false,
};

export async function isPaused(reader: Reader): Promise<boolean> {
  return (await reader.consult(pauseSlot)) === true;
}
