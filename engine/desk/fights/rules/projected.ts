import { type Combatant, type Fight, isDown, labelOf } from '../../../model/fight';
import { openlyOwedBy } from './owed';
import { conditionsOf, publicMoment } from './turns';

export interface ProjectedCombatant {
  name: string;
  state?: 'hurt' | 'down';
  conditions: string[];
  hasTurn: boolean;
}

/** A fight as the players have it: no number of anyone's, no id, and no trace of the hidden. */
export interface ProjectedFight {
  round?: number;
  order: ProjectedCombatant[];
}

/** What a seat has of the row that it plays. */
export type OwnRow = ProjectedCombatant &
  Pick<Combatant, 'initiative' | 'max' | 'damage'> & { owes?: ReturnType<typeof openlyOwedBy> };

function projectCombatant(fight: Fight, one: Combatant): ProjectedCombatant {
  return {
    name: labelOf(one),
    state: isDown(one) ? 'down' : one.damage > 0 ? 'hurt' : undefined,
    conditions: conditionsOf(fight, one).flatMap(({ name, secret }) => (secret ? [] : name)),
    hasTurn: publicMoment(fight)?.turn === one.id,
  };
}

export function projectFight(fight: Fight | undefined): ProjectedFight | undefined {
  const seen = fight?.order.filter(({ hidden }) => !hidden) ?? [];
  if (!fight || seen.length === 0) return undefined;
  return { round: publicMoment(fight)?.round, order: seen.map((one) => projectCombatant(fight, one)) };
}

export function ownRow(fight: Fight | undefined, person: string): OwnRow | undefined {
  const one = fight?.order.find((one) => one.person === person && !one.hidden);
  if (!fight || !one) return undefined;
  const { initiative, max, damage } = one;
  const owes = openlyOwedBy(fight, one);
  return { ...projectCombatant(fight, one), initiative, max, damage, ...(owes.length > 0 && { owes }) };
}
