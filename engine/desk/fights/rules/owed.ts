import type { Owed } from '../../../model/blow';
import type { Combatant, Fight } from '../../../model/fight';
import { capitalised, folded } from '../../../words';
import { conditionsOf, roundOf } from './turns';

// The saves that a row owes to go on concentrating, as every screen reads them.

/** “Dex save”, “Reflex save” */
export const saveName = (stat: string) => `${capitalised(stat.replace(/ save$/i, ''))} save`;

export const isOpenOn = ({ conditions }: Combatant, name: string) =>
  conditions.some((had) => folded(had.name) === folded(name) && !had.secret);

/** The saves that a row has yet to make, or has failed, oldest first. */
export function owedBy(fight: Fight, one: Combatant): Owed[] {
  return (one.owes ?? []).filter(
    ({ condition, until }) =>
      until >= roundOf(fight, one) && conditionsOf(fight, one).some((had) => folded(had.name) === folded(condition)),
  );
}

/** What a row's player is told of them. They know nothing of a secret condition. */
export function openlyOwedBy(fight: Fight, one: Combatant): Omit<Owed, 'blow' | 'until'>[] {
  return owedBy(fight, one)
    .filter(({ condition }) => isOpenOn(one, condition))
    .map(({ key, condition, stat, dc, failed }) => ({ key, condition, stat, dc, failed }));
}

export const owedWords = ({ stat, dc, condition }: Pick<Owed, 'stat' | 'dc' | 'condition'>) =>
  `${saveName(stat)}, DC ${dc}, to go on ${condition.toLowerCase()}`;
