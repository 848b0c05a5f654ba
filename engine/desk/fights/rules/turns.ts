import type { Condition } from '../../../model/condition';
import { type Combatant, type Fight, isDown } from '../../../model/fight';

/** Whose turn it is, and in which round. */
export type Moment = Pick<Fight, 'turn' | 'round'>;

const placeOf = ({ order }: Fight, id: string | undefined) => order.findIndex((one) => one.id === id);

/** The nearest turn of someone standing, forwards or back. */
export function nextMoment(fight: Fight, step: 1 | -1, counts = (_: Combatant) => true): Moment | undefined {
  const { order, round, turn } = fight;
  const from = placeOf(fight, turn);
  for (let distance = 1; distance <= order.length; distance++) {
    const place = from + distance * step;
    const one = order.at(place % order.length);
    const moment = { turn: one?.id, round: round + Math.floor(place / order.length) };
    if (one && !isDown(one) && counts(one)) return moment.round > 0 ? moment : undefined;
  }
  return undefined;
}

export function whoseTurn({ order, turn }: Fight): Combatant | undefined {
  return order.find(({ id }) => id === turn);
}

/** While a hidden foe acts, the players are already on the turn after it, as they would be if it were not there. */
export function publicMoment(fight: Fight): Moment | undefined {
  if (fight.order.every((one) => one.hidden || isDown(one))) return undefined;
  const { turn, round } = fight;
  return whoseTurn(fight)?.hidden ? nextMoment(fight, 1, ({ hidden }) => !hidden) : { turn, round };
}

/** The round in which its present or next turn falls. */
export function roundOf(fight: Fight, one: Combatant): number {
  const { turn, round } = (!one.hidden && publicMoment(fight)) || fight;
  return placeOf(fight, one.id) < placeOf(fight, turn) ? round + 1 : round;
}

/** Those that have not run out, each with the rounds that it has `left`. */
export function conditionsOf(fight: Fight, one: Combatant): (Condition & { left?: number })[] {
  if (one.conditions.length === 0) return [];
  const round = roundOf(fight, one);
  return one.conditions
    .map((condition) => ({ ...condition, left: condition.until && condition.until - round + 1 }))
    .filter(({ left = 1 }) => left > 0);
}

/** After all whose initiative is as high, so ties keep their order. Those without one come last. */
export function placeByInitiative(order: Combatant[], one: Combatant): void {
  const rank = ({ initiative = Number.NEGATIVE_INFINITY }: Combatant) => initiative;
  const place = order.findIndex((other) => rank(other) < rank(one));
  order.splice(place < 0 ? order.length : place, 0, one);
}
