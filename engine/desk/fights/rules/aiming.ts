import { type Combatant, takesTurns } from '../../../model/fight';
import { EXACT } from '../../../prompt/names';
import type { Cast } from '../../../sheets/cast';
import type { Aim } from '../../../sheets/lines/meaning';
import type { Order } from './naming';
import { rowsNamed, severalNamed } from './naming';
import type { ProjectedFight } from './projected';
import { targetOf } from './row-rolls';

// The targets in a roll's line are named as the rows in any other line of a fight are.

/** Shorter words are likelier to be `at` or `on` than the start of a name. */
const START_OF_NAME = /^\p{L}\S{2}/u;

export const rowsCalled = (fight: Order, name: string) =>
  rowsNamed(fight, name).filter(({ score }) => score === EXACT || START_OF_NAME.test(name));

/** A kind or a side leaves out the fallen and the hidden. */
function rowsMeant(fight: Order, name: string): Combatant[] {
  const several = severalNamed(fight, name);
  if (!several)
    return rowsCalled(fight, name)
      .slice(0, 1)
      .map(({ one }) => one);
  const swept = several.swept.filter((one) => takesTurns(one) && (!one.hidden || one.party));
  return several.problem ? [] : [...several.picked, ...swept];
}

export function aimOfHost(cast: Cast): Aim | undefined {
  const { fight } = cast.board;
  return fight && ((name) => rowsMeant(fight, name).map((row) => targetOf(cast, row)));
}

/** It is made of what players see, so a seat's page and the worker read a line alike, and neither knows of the hidden. */
export function aimOfSeat(seen: ProjectedFight | undefined): Aim | undefined {
  const order = seen?.order.map(({ name: id, state }): Combatant => {
    const [, name = id, copy] = /^(.+) (\d+)$/.exec(id) ?? [];
    return {
      id,
      name,
      copy: copy ? Number(copy) : undefined,
      felled: state === 'down' || state === 'dead',
      damage: 0,
      conditions: [],
    };
  });
  if (!order) return undefined;
  return (name) => {
    // The order does not say who is of the party, so a seat can name a kind, and no side.
    const kinds = new Set(severalNamed({ order }, name)?.swept.map((one) => one.name));
    return kinds.size > 1 ? [] : rowsMeant({ order }, name).map(({ id }) => ({ id, name: id }));
  };
}
