import { type Combatant, FIGHT_LIMITS, type Fight, isDown, labelOf } from '../../../model/fight';
import { Refusal } from '../../../result';
import { type StepReport, turnWords } from './news';
import { conditionsOf, nextMoment, placeByInitiative, roundOf, whoseTurn } from './turns';

export function passTurn(fight: Fight, back = false): StepReport {
  const moment = nextMoment(fight, back ? -1 : 1);
  if (!moment)
    throw new Refusal('no-turn', back ? 'There is no earlier turn.' : 'Nobody is left standing. /end ends the fight.');
  Object.assign(fight, moment);
  const one = whoseTurn(fight) as Combatant;
  return {
    title: turnWords(labelOf(one), fight.round),
    changes: one.hidden ? [`First, unseen: ${labelOf(one)}`] : undefined,
  };
}

/** A condition keeps the rounds that it has left, wherever the `move` puts its bearer or the turn. */
export function reorder(fight: Fight, move: () => void): void {
  const lasting = new Map(fight.order.map((one) => [one, conditionsOf(fight, one)]));
  move();
  for (const [one, conditions] of lasting) {
    one.conditions = conditions.map(({ name, secret, left }) => ({
      name,
      secret,
      until: left && roundOf(fight, one) + left - 1,
    }));
  }
}

export function setInitiative(fight: Fight, one: Combatant, initiative: number): void {
  // The party's numbers are called out after a fight is begun, and the highest of them may be first.
  const isOpening = one.initiative === undefined && fight.round === 1 && fight.order[0]?.id === fight.turn;
  one.initiative = initiative;
  fight.order.splice(fight.order.indexOf(one), 1);
  placeByInitiative(fight.order, one);
  if (isOpening) fight.turn = fight.order[0]?.id;
}

export function remove(fight: Fight, one: Combatant): void {
  if (fight.turn === one.id) {
    const others = (other: Combatant) => other !== one;
    Object.assign(fight, nextMoment(fight, 1, others) ?? { turn: fight.order.find(others)?.id });
  }
  fight.order.splice(fight.order.indexOf(one), 1);
  const { name, copy, person, hidden } = one;
  if (isDown(one) && !hidden)
    fight.cleared = [...fight.cleared, { name, copy, person }].slice(0, FIGHT_LIMITS.combatants);
}
