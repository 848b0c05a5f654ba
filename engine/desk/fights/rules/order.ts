import { type Combatant, FIGHT_LIMITS, type Fight, isDown, labelOf } from '../../../model/fight';
import { Refusal } from '../../../result';
import { type StepReport, turnWords } from './news';
import { giveTurn, nextMoment, placeByInitiative, whoseTurn } from './turns';

export function passTurn(fight: Fight, back = false): StepReport {
  const moment = nextMoment(fight, back ? -1 : 1);
  if (!moment)
    throw new Refusal('no-turn', back ? 'There is no earlier turn.' : 'Nobody is left standing. /end ends the fight.');
  giveTurn(fight, moment, back);
  const one = whoseTurn(fight) as Combatant;
  return {
    title: turnWords(labelOf(one), fight.round),
    changes: one.hidden ? [`First, unseen: ${labelOf(one)}`] : undefined,
  };
}

export function setInitiative(fight: Fight, one: Combatant, initiative: number): void {
  one.initiative = initiative;
  fight.order.splice(fight.order.indexOf(one), 1);
  placeByInitiative(fight.order, one);
}

export function remove(fight: Fight, one: Combatant): void {
  if (fight.turn === one.id && !fight.opening) {
    const others = (other: Combatant) => other !== one;
    Object.assign(fight, nextMoment(fight, 1, others) ?? { turn: fight.order.find(others)?.id });
  }
  fight.order.splice(fight.order.indexOf(one), 1);
  const { name, copy, person, felled, hidden } = one;
  if (isDown(one) && !hidden)
    fight.cleared = [...fight.cleared, { name, copy, person, felled }].slice(0, FIGHT_LIMITS.combatants);
}
