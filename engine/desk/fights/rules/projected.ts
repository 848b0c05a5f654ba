import { conditionWords } from '../../../model/condition';
import { type Combatant, type Fight, isDown, labelOf } from '../../../model/fight';
import { openlyOwedBy } from './owed';
import { conditionsOf, publicMoment } from './turns';

export interface ProjectedCombatant {
  name: string;
  state?: 'hurt' | 'down' | 'dead';
  /** Each with its level, if it has one. */
  conditions: string[];
  hasTurn: boolean;
}

/** A fight as the players have it: no number of anyone's, no id, and no trace of the hidden. */
export interface ProjectedFight {
  round?: number;
  order: ProjectedCombatant[];
}

/** What a seat has of a row that it plays. One that is `hidden` is in nobody's order. */
export type OwnRow = ProjectedCombatant &
  Pick<Combatant, 'initiative' | 'max' | 'damage' | 'temp' | 'armour' | 'hidden'> & {
    owes?: ReturnType<typeof openlyOwedBy>;
  };

/** Only for one of the party is there a difference between down and dead. */
export function stateOf(one: Combatant): ProjectedCombatant['state'] {
  if (isDown(one)) return one.party && one.felled === 'dead' ? 'dead' : 'down';
  return one.damage > 0 ? 'hurt' : undefined;
}

/** With `people`, it is as the seat sees it that plays them, and that this row is one of. */
function projectCombatant(fight: Fight, one: Combatant, people?: string[]): ProjectedCombatant {
  const seen = conditionsOf(fight, one).filter((each) => !each.secret && (people || !each.private));
  return {
    // A hidden copy's number may count others who are hidden.
    name: one.hidden ? one.name : labelOf(one),
    state: stateOf(one),
    conditions: seen.map(conditionWords),
    hasTurn: publicMoment(fight, people)?.turn === one.id,
  };
}

export function projectFight(fight: Fight | undefined): ProjectedFight | undefined {
  const seen = fight?.order.filter(({ hidden }) => !hidden) ?? [];
  if (!fight || seen.length === 0) return undefined;
  return { round: publicMoment(fight)?.round, order: seen.map((one) => projectCombatant(fight, one)) };
}

/** `people` are all whom the seat plays. */
export function ownRow(fight: Fight | undefined, person: string, people: string[]): OwnRow | undefined {
  const one = fight?.order.find((one) => one.person === person);
  if (!fight || !one) return undefined;
  const { initiative, max, damage, temp, armour, hidden } = one;
  const owes = openlyOwedBy(fight, one);
  const numbers = { initiative, max, damage, temp, armour };
  return { ...projectCombatant(fight, one, people), ...numbers, hidden, ...(owes.length > 0 && { owes }) };
}
