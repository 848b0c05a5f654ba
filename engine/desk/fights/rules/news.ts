import type { Board } from '../../../model/campaign';
import type { Details, Row, Told } from '../../../model/entry';
import { type Combatant, type Fight, isDown, labelOf } from '../../../model/fight';
import { groupedBy } from '../../../values';
import { listed, plural, shortened } from '../../../words';
import { isInParty } from './party';
import type { ProjectedCombatant, ProjectedFight } from './projected';
import { publicMoment } from './turns';

/** A step in the GM's words. The `title` is used when the players see no change; the rest is always secret. */
export type StepReport = Details & { title: string };

const LONGEST_LIST = 200;

const inBrief = (names: readonly string[]) => shortened(listed(names), LONGEST_LIST);
export const turnWords = (name: string, round: number | undefined) => `Round ${round}: ${name}’s turn`;

const namesOf = (some: readonly ProjectedCombatant[]) => some.map(({ name }) => name);
const missingFrom = (these: readonly string[], all: readonly string[]) => all.filter((one) => !these.includes(one));

function turnOf({ round, order }: ProjectedFight): string | undefined {
  const one = order.find(({ hasTurn }) => hasTurn);
  return one && turnWords(one.name, round);
}

function newsOfOne(before: ProjectedCombatant | undefined, { name, state, conditions }: ProjectedCombatant): string[] {
  if (!before) return [];
  const now = before.state === 'down' ? 'up again' : (state ?? 'unhurt');
  return [
    ...(before.state === state ? [] : [`${name} is ${now}`]),
    ...missingFrom(before.conditions, conditions).map((condition) => `${name}: ${condition}`),
    ...missingFrom(conditions, before.conditions).map((condition) => `${name}: no longer ${condition}`),
  ];
}

/** All that the players are told of a step. It is made from their two views alone, so it cannot hold a secret. */
export function newsBetween(before: ProjectedFight | undefined, after: ProjectedFight | undefined): string[] {
  if (!after) return before ? ['The fight is over'] : [];
  const is = namesOf(after.order);
  if (!before) return [`Fight: ${inBrief(is)}`];
  const was = namesOf(before.order);
  const [joined, left] = [missingFrom(was, is), missingFrom(is, was)];
  const isReordered = missingFrom(left, was).join() !== missingFrom(joined, is).join();
  return [
    joined.length > 0 && `Into the fight: ${inBrief(joined)}`,
    left.length > 0 && `Out of the fight: ${inBrief(left)}`,
    isReordered && `New order: ${inBrief(is)}`,
    ...after.order.flatMap((one) => newsOfOne(before.order[was.indexOf(one.name)], one)),
    turnOf(before) !== turnOf(after) && turnOf(after),
  ].filter((news) => typeof news === 'string');
}

/** "Ogre and Bandit ×3". */
export function counted(some: readonly Pick<Combatant, 'name'>[]): string {
  const kinds = [...groupedBy(some, ({ name }) => name)];
  return inBrief(kinds.map(([name, { length }]) => (length > 1 ? `${name} ×${length}` : name)));
}

const rowOf = (label: string, names: string[]): Row[] => (names.length > 0 ? [{ label, text: inBrief(names) }] : []);

/** The one entry that a fight folds into. Where nobody was in sight, it tells of the hidden and is for the GM. */
export function summaryOf(fight: Fight, board: Board): Told {
  const [seen, hidden] = [fight.order.filter((one) => !one.hidden), fight.order.filter((one) => one.hidden)];
  const told = seen.length > 0 ? seen : hidden;
  const foes = [...fight.cleared, ...told].filter((one) => !isInParty(board, one));
  const down = [...fight.cleared, ...told.filter(isDown)].map(labelOf);
  return {
    event: { type: 'fight', began: fight.began, part: 'end', down },
    title: foes.length > 0 ? `Fight with ${counted(foes)}` : 'Fight',
    outcome: `Over in ${plural((publicMoment(fight) ?? fight).round, 'round')}`,
    rows: [...rowOf('Down', down), ...rowOf('Standing', told.filter((one) => !isDown(one)).map(labelOf))],
    secret: told === seen && hidden.length > 0 ? { rows: rowOf('Hidden', hidden.map(labelOf)) } : undefined,
  };
}
