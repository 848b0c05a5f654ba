import * as v from 'valibot';
import { whole } from '../schemas';
import { present } from '../values';
import type { Moment } from './turn';

/** Where a campaign starts in its game's lists of ideas. The clock picks it, so nobody is asked for a die. */
export const cutSchema = v.optional(whole(0), 0);

export function cutAt({ now }: Moment): number {
  return Math.floor(now / 1000) % 100_000;
}

export function ideaAt<Idea>(ideas: readonly Idea[], place: number): Idea {
  return present(ideas[place % ideas.length]);
}
