import { isPublic } from '../../../model/audience';
import type { Board } from '../../../model/campaign';
import { type Combatant, FIGHT_LIMITS, labelOf } from '../../../model/fight';
import { findPerson, MOST_PEOPLE, type Person, personNamed } from '../../../model/people';
import { Refusal } from '../../../result';
import { shortened } from '../../../words';
import { followOpening } from './turns';

/** A person has one row at most. */
export function rowOf({ fight }: Pick<Board, 'fight'>, person: string): Combatant | undefined {
  return fight?.order.find((one) => one.person === person);
}

export function isInParty(board: Board, { person }: Pick<Combatant, 'person'>): boolean {
  return findPerson(board, person)?.party === true;
}

export function addPerson(board: Board, person: Person): Person {
  if (board.people.length >= MOST_PEOPLE) {
    throw new Refusal('too-many-people', `A campaign holds ${MOST_PEOPLE} people at most. Remove some first.`);
  }
  board.people.push(person);
  return person;
}

/** Their row stays in the fight, as nobody's. */
export function removePerson(board: Board, person: Person): void {
  board.people = board.people.filter((other) => other !== person);
  const row = rowOf(board, person.id);
  if (row) row.person = undefined;
  followRows(board);
}

/** Points a row at the person of this name, unless they have a row already. */
export function linkByName(board: Board, one: Combatant, name: string): void {
  const person = personNamed(board, name);
  if (person && !rowOf(board, person.id)) one.person = person.id;
}

/** A row that is nobody's yet becomes a person with the id `unused`, who is a secret until the row is seen. */
export function setParty(board: Board, one: Combatant, party: boolean, unused: string): void {
  const name = shortened(labelOf(one), FIGHT_LIMITS.name);
  if (party && one.person === undefined) linkByName(board, one, name);
  if (party) one.person ??= addPerson(board, { id: unused, name, audience: 'gm' }).id;
  const person = findPerson(board, one.person);
  if (person && party !== isInParty(board, one)) person.party = party;
}

/**
 * After any change to a fight or to the party: people keep their rows' numbers for the next one, whoever is in sight is
 * known, and the first turn is the top's.
 */
export function followRows(board: Board): void {
  for (const one of board.fight?.order ?? []) {
    const person = findPerson(board, one.person);
    one.party = person?.party || undefined;
    if (!person) continue;
    person.rolls = one.rolls ?? person.rolls;
    person.max = one.max;
    person.armour = one.armour;
    person.damage = (one.party && one.max && one.damage) || undefined;
    person.dead = (one.party && one.felled === 'dead') || undefined;
    if (one.hidden || isPublic(person)) continue;
    person.audience = 'everyone';
    // A hidden copy's number may have counted others who are still hidden.
    person.name = shortened(labelOf(one), FIGHT_LIMITS.name);
  }
  if (board.fight) followOpening(board.fight);
}
