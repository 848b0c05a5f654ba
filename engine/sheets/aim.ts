import { TARGET } from '../checks/check';
import type { Attempt } from '../model/sheet';
import { Refusal } from '../result';
import { type Prepared, prepare, shortfallOf } from './attempt';
import type { Roller } from './changes';

/** A row of a fight, as whoever aims at it may know it. */
export interface Target {
  /** What `rollCheck` takes: the row's id from the host, and its name from a seat. */
  id: string;
  name: string;
  /** What an attack must reach. A seat's page is never told it. */
  defence?: number;
}

/** Throws a Refusal if it cannot be aimed at these. Only an attack has a defence to reach. */
export function defenceAgainst({ title, sort }: Prepared, [first, second]: readonly Target[]): number | undefined {
  if (first && !sort) throw new Refusal('no-aim', `${title || 'That roll'} has no target.`);
  if (second && sort === 'attack') throw new Refusal('no-aim', `${title} has one target at a time.`);
  return sort === 'attack' ? first?.defence : undefined;
}

/** As it would be rolled at these. Throws a Refusal if it could not be, or could not be paid for. */
export function prepareAimed(roller: Roller, attempt: Attempt, targets: readonly Target[]): Prepared {
  const prepared = prepare(roller, attempt);
  const shortfall = shortfallOf(prepared);
  if (shortfall) throw new Refusal('meter-empty', shortfall);
  const defence = defenceAgainst(prepared, targets);
  return defence === undefined ? prepared : { ...prepared, values: { ...prepared.values, [TARGET]: defence } };
}
