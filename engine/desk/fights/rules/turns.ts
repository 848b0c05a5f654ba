import { actingFor } from '../../../model/actor';
import type { Condition } from '../../../model/condition';
import { type Combatant, type Fight, takesTurns } from '../../../model/fight';
import { present } from '../../../values';

/** Whose turn it is, and in which round. */
export type Moment = Pick<Fight, 'turn' | 'round'>;

const placeOf = ({ order }: Fight, id: string | undefined) => order.findIndex((one) => one.id === id);

/** The nearest turn of someone who takes turns, forwards or back. */
export function nextMoment(fight: Fight, step: 1 | -1, counts = (_: Combatant) => true): Moment | undefined {
  const { order, round, turn } = fight;
  const from = placeOf(fight, turn);
  for (let distance = 1; distance <= order.length; distance++) {
    const place = from + distance * step;
    const one = order.at(place % order.length);
    const moment = { turn: one?.id, round: round + Math.floor(place / order.length) };
    if (one && takesTurns(one) && counts(one)) return moment.round > 0 ? moment : undefined;
  }
  return undefined;
}

export function whoseTurn({ order, turn }: Fight): Combatant | undefined {
  return order.find(({ id }) => id === turn);
}

/**
 * While a hidden foe acts, the players are already on the turn after it, as they would be if it were not there. Whoever
 * plays these `people` knows of their rows too.
 */
export function publicMoment(fight: Fight, people: string[] = []): Moment | undefined {
  const isKnown = (one?: Combatant) => !one?.hidden || actingFor({ people }, [one.person]) !== undefined;
  if (!fight.order.some((one) => isKnown(one) && takesTurns(one))) return undefined;
  const { turn, round } = fight;
  return isKnown(whoseTurn(fight)) ? { turn, round } : nextMoment(fight, 1, isKnown);
}

/** The round in which its present or next turn falls. */
export function roundOf(fight: Fight, one: Combatant): number {
  const { turn, round } = (!one.hidden && publicMoment(fight)) || fight;
  return placeOf(fight, one.id) < placeOf(fight, turn) ? round + 1 : round;
}

/** The round in which something ends that lasts for so many of its bearer's turns. */
export const endOf = (fight: Fight, one: Combatant, turns: number | undefined) =>
  turns && roundOf(fight, one) + turns - 1;

/** Those that have not run out, each at its present level, or with the rounds that it has `left`. */
export function conditionsOf(fight: Fight, one: Combatant): (Condition & { left?: number })[] {
  if (one.conditions.length === 0) return [];
  const round = roundOf(fight, one);
  return one.conditions.flatMap((condition) => {
    const { until, level = 1, fades } = condition;
    if (!until) return condition;
    const left = until - round + 1;
    if (left < 1) return [];
    return fades ? { ...condition, level: Math.min(level, left) } : { ...condition, left };
  });
}

/** If a `move` in the order would shift the turn that the players see while a hidden foe acts, that foe's turn ends instead. */
export function keepingPublicTurn(fight: Fight, move: () => void): void {
  const seen = !fight.opening && whoseTurn(fight)?.hidden && publicMoment(fight);
  move();
  if (seen && JSON.stringify(publicMoment(fight)) !== JSON.stringify(seen)) Object.assign(fight, seen);
}

/** A condition keeps the rounds that it has left, wherever the `move` puts its bearer or the turn. */
export function reorder(fight: Fight, move: () => void): void {
  const lasting = new Map(fight.order.map((one) => [one, conditionsOf(fight, one)]));
  keepingPublicTurn(fight, move);
  for (const [one, conditions] of lasting) {
    one.conditions = conditions.map(({ left, ...condition }) => ({
      ...condition,
      until: endOf(fight, one, condition.fades ? condition.level : left),
    }));
  }
}

/**
 * A hidden foe's turn leaves the fight at its opening, or a latecomer's place would tell the players that it had one.
 * Going `back` to the first turn opens the fight again.
 */
export function giveTurn(fight: Fight, moment: Moment, back = false): void {
  const { opening, order } = Object.assign(fight, moment);
  const place = placeOf(fight, moment.turn);
  const earlier = order.slice(0, place).filter(takesTurns);
  const isFirst = moment.round === 1 && earlier.every(({ hidden }) => hidden) && takesTurns(present(order[place]));
  fight.opening = (opening || back) && isFirst ? earlier.map(({ id }) => id) : undefined;
}

/** Until the first turn has passed, the top of the order has it. */
export function followOpening(fight: Fight): void {
  const { opening, order } = fight;
  if (!opening) return;
  const able = order.filter(takesTurns);
  const top = able.find(({ id }) => !opening.includes(id)) ?? able[0] ?? order[0];
  if (top?.id !== fight.turn) reorder(fight, () => Object.assign(fight, { turn: top?.id }));
}

/** After all whose initiative is as high, so ties keep their order. Those without one come last. */
export function placeByInitiative(order: Combatant[], one: Combatant): void {
  const rank = ({ initiative = Number.NEGATIVE_INFINITY }: Combatant) => initiative;
  const place = order.findIndex((other) => rank(other) < rank(one));
  order.splice(place < 0 ? order.length : place, 0, one);
}
