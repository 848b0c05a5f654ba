import { isPublic } from '../../../model/audience';
import type { Board } from '../../../model/campaign';
import { type Person, personNamed } from '../../../model/people';
import { folded } from '../../../words';
import type { Entrant } from './joining';
import { rowOf } from './party';

const isCreature = ({ creature, shelved }: Entrant) => creature !== undefined || shelved !== undefined;

export function isFoe(entrant: Entrant): boolean {
  const { hp, copies, hidden, party } = entrant;
  return hp !== undefined || copies > 1 || hidden === true || party === false || isCreature(entrant);
}

/** Whether nothing says who the party is: not the campaign, not a running fight, and not this line. */
export function isPartyUnknown(typed: readonly Entrant[], { people, fight }: Board): boolean {
  return !fight && !people.some(({ party }) => party !== undefined) && !typed.some(({ party }) => party);
}

/** Nobody has typed this name, so it stays out of sight if the players do not know of it. */
function broughtAlong(person: Person): Entrant {
  const { name, rolls, max } = person;
  return {
    name,
    copies: 1,
    initiative: rolls,
    hp: max?.toString(),
    party: true,
    hidden: !isPublic(person) || undefined,
  };
}

/** A first name will do for one of the party who has no row yet, so long as nothing says that a foe is meant. */
export function memberMeant(entrant: Entrant, typed: readonly Entrant[], board: Board): Person | undefined {
  const exact = personNamed(board, entrant.name);
  if (exact) return exact;
  const [member, other] = board.people.filter(
    (person) => person.party && isPublic(person) && folded(person.name).startsWith(`${folded(entrant.name)} `),
  );
  if (!member || other || rowOf(board, member.id)) return undefined;
  if (typed.some(({ name }) => folded(name) === folded(member.name))) return undefined;
  return entrant.party || !isFoe(entrant) || (member.max && entrant.hp === `${member.max}`) ? member : undefined;
}

/**
 * Marks the party among those `named`, and lists the members who are `absent` from a new fight. Until a party is
 * known, it is taken to be those without hit points who face someone with them: players keep their own.
 */
export function withParty(typed: readonly Entrant[], board: Board): { named: Entrant[]; absent: Entrant[] } {
  const guessing = isPartyUnknown(typed, board) && typed.some(isFoe);
  const named = typed.map((entrant) => {
    const member = entrant.copies === 1 && !isCreature(entrant) ? memberMeant(entrant, typed, board) : undefined;
    if (!member?.party && !member?.sheet) return guessing && !isFoe(entrant) ? { ...entrant, party: true } : entrant;
    const { initiative = member.rolls, hp = member.max?.toString() } = entrant;
    return { ...entrant, name: member.name, initiative, hp, party: member.party || entrant.party };
  });
  const absent = (board.fight ? [] : board.people)
    .filter(
      (person) => person.party && !named.some((one) => !isCreature(one) && folded(one.name) === folded(person.name)),
    )
    .map(broughtAlong);
  return { named, absent };
}
