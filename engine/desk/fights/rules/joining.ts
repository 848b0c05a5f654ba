import * as v from 'valibot';
import type { Board } from '../../../model/campaign';
import { creatureSchema } from '../../../model/creature';
import {
  armourSchema,
  type Combatant,
  combatantNameSchema,
  FIGHT_LIMITS,
  type Fight,
  labelOf,
} from '../../../model/fight';
import { personNamed } from '../../../model/people';
import { Refusal } from '../../../result';
import { idSchema, whole } from '../../../schemas';
import { groupedBy, present, sum } from '../../../values';
import { folded } from '../../../words';
import { amountSchema, isRolled, type Roller } from './amount';
import { linkByName, setParty } from './party';
import { keepingPublicTurn, placeByInitiative } from './turns';

/** One or more of a kind, about to join a fight. */
export const entrantSchema = v.object({
  name: combatantNameSchema,
  copies: v.optional(whole(1, FIGHT_LIMITS.combatants, 'The number of copies'), 1),
  initiative: v.optional(amountSchema),
  hp: v.optional(amountSchema),
  armour: v.optional(armourSchema),
  hidden: v.optional(v.boolean()),
  party: v.optional(v.boolean()),
  /** What each copy is made from. Its numbers are those above. */
  creature: v.optional(creatureSchema),
  /** In place of the `creature`, its id in the user's library. */
  shelved: v.optional(idSchema),
  /** Though it is made from a creature, it is the person of its name. */
  isPerson: v.optional(v.boolean()),
});
export type Entrant = v.InferOutput<typeof entrantSchema>;

export const headcount = (entrants: readonly Entrant[]) => sum(entrants.map(({ copies }) => copies));

export function lackOfRoom(entrants: readonly Entrant[], fight: Fight | undefined): string | undefined {
  const count = headcount(entrants) + (fight?.order.length ?? 0);
  if (count <= FIGHT_LIMITS.combatants) return undefined;
  return `A fight holds ${FIGHT_LIMITS.combatants} combatants at most: that makes ${count}.`;
}

/** Gives each the lowest number that none of the `others` has. The first of its name needs none if it comes alone. */
function number(some: readonly Combatant[], others: readonly Combatant[]): void {
  const taken = new Set(others.flatMap((one) => [labelOf(one), `${one.name} ${one.copy ?? 1}`]).map(folded));
  for (const namesakes of groupedBy(some, ({ name }) => folded(name)).values()) {
    for (const one of namesakes) {
      const isFirst = !taken.has(folded(one.name)) && !taken.has(folded(`${one.name} 1`));
      one.copy = namesakes.length === 1 && isFirst ? undefined : 1;
      while (one.copy && taken.has(folded(labelOf(one)))) one.copy += 1;
      taken.add(folded(labelOf(one)));
    }
  }
}

/** Those in sight are numbered among themselves, since a gap would count the hidden. These make way. */
export function bringIntoSight({ order }: Fight, some: readonly Combatant[]): void {
  const others = order.filter((one) => !one.hidden && !some.includes(one));
  number(some, others);
  for (const one of some) one.hidden = undefined;
  const labels = some.map((one) => folded(labelOf(one)));
  const displaced = order.filter((one) => one.hidden && labels.includes(folded(labelOf(one))));
  const settled = order.filter((one) => !displaced.includes(one));
  number(displaced, settled);
}

/** Gives a row a new name, with a number if another row has that name. */
export function renameRow({ fight }: Board, one: Combatant | undefined, name: string): void {
  if (!fight || !one) return;
  one.name = name;
  if (one.hidden)
    number(
      [one],
      fight.order.filter((other) => other !== one),
    );
  else bringIntoSight(fight, [one]);
}

/**
 * Starts a fight if there is none. `entry` is the number of the entry that will tell of it, and `unused` has an id
 * for each entrant, in case they are new to the party.
 */
export function join(
  board: Board,
  entrants: readonly (Entrant & Pick<Combatant, 'foe'>)[],
  roll: Roller,
  entry: number,
  unused: readonly string[],
): Combatant[] {
  board.fight ??= { began: entry, round: 1, opening: [], order: [], cleared: [] };
  const { fight } = board;
  const full = lackOfRoom(entrants, fight);
  if (full) throw new Refusal('fight-full', full);

  const joined: Combatant[] = [];
  for (const [at, { name, copies, initiative, hp, armour, hidden, party, foe, isPerson }] of entrants.entries()) {
    for (let copy = 0; copy < copies; copy++) {
      const one: Combatant = { id: `${entry}-${joined.length}`, name, foe, armour, damage: 0, hidden, conditions: [] };
      if (copies === 1 && (!foe || isPerson)) linkByName(board, one, name);
      // A second row of one person's name is someone else, and makes no second person.
      const isNamesake = one.person === undefined && personNamed(board, name) !== undefined;
      if (party && copies === 1 && !isNamesake) setParty(board, one, true, present(unused[at]));
      if (initiative && isRolled(initiative)) one.rolls = initiative;
      if (initiative) one.initiative = roll(initiative, `${name}, initiative`, one).total;
      if (hp) one.max = Math.max(1, Math.floor(roll(hp, `${name}, hit points`).total));
      keepingPublicTurn(fight, () => placeByInitiative(fight.order, one));
      joined.push(one);
    }
  }

  const unseen = joined.filter(({ hidden }) => hidden);
  number(
    unseen,
    fight.order.filter((one) => !joined.includes(one)),
  );
  bringIntoSight(
    fight,
    joined.filter(({ hidden }) => !hidden),
  );
  fight.turn ??= fight.order.find((one) => joined.includes(one))?.id;
  return joined;
}
