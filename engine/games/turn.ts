import type { Batch } from '../model/batch';
import type { EntryContent } from '../model/entry';

export interface Moment {
  now: number;
  /** Counts game nights from 1. */
  night: number;
}

export type GameEntry = EntryContent & { audience?: 'gm' };

/** All that a move can reach outside its state. */
export interface Turn extends Moment {
  /** The move's key in `moves`, or `start` or `correct`. */
  move: string;
  /** The id of the person whose seat makes the move. A turn with no actor is the host's. */
  actor?: string;
  /** The move is for the GM alone. `withSecrecyOf` reads it, so that a game need not. */
  secret: boolean;
  roll(batch: Batch): number[];
  die(batch: Omit<Batch, 'count'>): number;
  pick<Item>(label: string, items: readonly Item[], nameOf: (item: Item) => string): Item;
  tell(content: GameEntry): void;
  /** This move's entries replace those of the move before it. */
  amend(): void;
}
