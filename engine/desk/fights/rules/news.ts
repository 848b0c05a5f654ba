import type { Viewer } from '../../../model/audience';
import { GM_ONLY, maySee } from '../../../model/audience';
import type { Board } from '../../../model/campaign';
import { conditionWorded } from '../../../model/condition';
import type { Details, EntryContent, Row, Told } from '../../../model/entry';
import { type Combatant, FIGHT_LIMITS, type Fight, isDown, labelOf, pointsOf } from '../../../model/fight';
import { findPerson } from '../../../model/people';
import { groupedBy } from '../../../values';
import { listed, plural, shortened } from '../../../words';
import { isInParty } from './party';
import type { ProjectedCombatant, ProjectedFight } from './projected';
import { projectFight, stateOf } from './projected';
import { publicMoment } from './turns';

/** A step in the GM's words. The `title` is used when the players see no change; the rest is always secret. */
export type StepReport = Omit<Details, 'packedDice'> & {
  title: string;
  /** The id of the blow that it dealt or corrected. */
  blow?: number;
  /** Saves that were rolled, which are what its entry tells. If they are open, the players are told them too. */
  saves?: { told: EntryContent; isOpen: boolean };
};

const LONGEST_LIST = 200;

const inBrief = (names: readonly string[]) => shortened(listed(names), LONGEST_LIST);
export const turnWords = (name: string, round: number | undefined) => `Round ${round}: ${name}’s turn`;
export const renameWords = (was: string, is: string) => `${was} is now called ${is}`;

const namesOf = (some: readonly ProjectedCombatant[]) => some.map(({ name }) => name);
const missingFrom = (these: readonly string[], all: readonly string[]) => all.filter((one) => !these.includes(one));

function turnOf({ round, order }: ProjectedFight): string | undefined {
  const one = order.find(({ hasTurn }) => hasTurn);
  return one && turnWords(one.name, round);
}

const hasFallen = (state: ProjectedCombatant['state']) => state === 'down' || state === 'dead';

function newsOfOne(before: ProjectedCombatant | undefined, { name, state, conditions }: ProjectedCombatant): string[] {
  if (!before) return [];
  const now = hasFallen(before.state) && !hasFallen(state) ? 'up again' : (state ?? 'unhurt');
  const bare = (all: string[]) => all.map((words) => conditionWorded(words).name);
  return [
    ...(before.state === state ? [] : [`${name} is ${now}`]),
    ...missingFrom(before.conditions, conditions).map((condition) => `${name}: ${condition}`),
    ...missingFrom(bare(conditions), bare(before.conditions)).map((condition) => `${name}: no longer ${condition}`),
  ];
}

/** All that the players are told of a step. It is made from their two views alone, so it cannot hold a secret. */
export function newsBetween(before: ProjectedFight | undefined, after: ProjectedFight | undefined): string[] {
  if (!after) return before ? ['The fight is over'] : [];
  const is = namesOf(after.order);
  if (!before) return [`Fight: ${inBrief(is)}`];
  const was = namesOf(before.order);
  const [joined, left] = [missingFrom(was, is), missingFrom(is, was)];
  // No step brings one in and takes another out, so this is a new name.
  if (joined.length === 1 && left.length === 1) return [renameWords(`${left[0]}`, `${joined[0]}`)];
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

/** After a change, remembers for the summary those who were `inSight` and are not, and forgets any who are back. */
export function noteLeavers(fight: Fight, inSight: readonly Combatant[]): void {
  const rowFor = ({ id }: Combatant) => fight.order.find((one) => one.id === id);
  // The fallen who are removed are among the `cleared`.
  const leaving = inSight
    .filter((one) => rowFor(one)?.hidden || (!rowFor(one) && !isDown(one)))
    .map((one) => ({
      id: one.id,
      name: one.name,
      copy: one.copy,
      person: one.person,
      felled: one.felled || isDown(one),
    }));
  const arrivals = fight.order.filter(({ id, hidden }) => !hidden && !inSight.some((one) => one.id === id));
  const away = (fight.left ?? []).filter(
    ({ id, name, copy }) => !arrivals.some((one) => one.id === id || (copy === undefined && one.name === name)),
  );
  if (fight.left || leaving.length > 0) fight.left = [...away, ...leaving].slice(0, FIGHT_LIMITS.combatants);
}

/** The one entry that a fight folds into. Where nobody was in sight, it tells of the hidden and is for the GM. */
export function summaryOf(fight: Fight, board: Board): Told {
  const seen = fight.order.filter((one) => !one.hidden);
  const hidden = fight.order.filter((one) => one.hidden);
  const told = seen.length > 0 ? seen : hidden;
  const gone = (fight.left ?? []).filter(({ id }) => !told.some((one) => one.id === id));
  const fallen = [...fight.cleared, ...gone.filter(({ felled }) => felled), ...told.filter(isDown)];
  const dead = fallen.filter((one) => one.felled === 'dead' && isInParty(board, one));
  const down = fallen.map(labelOf);
  const left = gone.filter(({ felled }) => !felled).map(labelOf);
  const standing = told.filter((one) => !isDown(one)).map(labelOf);
  return {
    event: { type: 'fight', began: fight.began, part: 'end', down, ...(left.length > 0 && { left }) },
    title: titleOf([...fight.cleared, ...gone, ...told], board),
    outcome: `Over in ${plural((publicMoment(fight) ?? fight).round, 'round')}`,
    rows: [
      ...rowOf('Dead', dead.map(labelOf)),
      ...rowOf('Down', fallen.filter((one) => !dead.includes(one)).map(labelOf)),
      ...rowOf('Left', left),
      ...rowOf('Standing', standing),
    ],
    secret: told === seen && hidden.length > 0 ? { rows: rowOf('Hidden', hidden.map(labelOf)) } : undefined,
  };
}

/** Unless some of them are known to be the players' own, there is no telling who the foes were. */
function titleOf(all: readonly Pick<Combatant, 'name' | 'person'>[], board: Board): string {
  const foes = all.filter((one) => !isInParty(board, one) && !findPerson(board, one.person)?.part);
  if (foes.length === 0) return 'Fight';
  return foes.length < all.length ? `Fight with ${counted(foes)}` : `Fight: ${counted(all)}`;
}

/** Those in a fight that is not over, in their order, as far as this viewer may know. */
export function stillFighting(fight: Fight | undefined, viewer: Viewer): { label: string; items: string[] } {
  const seen = projectFight(fight);
  const withNotes = (name: string, ...notes: (string | false | undefined)[]) =>
    notes.some(Boolean) ? `${name} (${notes.filter(Boolean).join(', ')})` : name;
  const seesAll = maySee(viewer, GM_ONLY);
  const items = seesAll
    ? fight?.order.map((one) =>
        withNotes(labelOf(one), isDown(one) ? stateOf(one) : pointsOf(one), one.hidden && 'hidden'),
      )
    : seen?.order.map(({ name, state }) => withNotes(name, state));
  const round = (seesAll ? fight : seen)?.round;
  return { label: round ? `Still fighting, in round ${round}` : 'Still fighting', items: items ?? [] };
}
