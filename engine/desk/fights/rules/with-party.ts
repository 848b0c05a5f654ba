import { isPublic } from '../../../model/audience';
import type { Board } from '../../../model/campaign';
import { type Person, personNamed } from '../../../model/people';
import { folded } from '../../../words';
import type { Entrant } from './joining';

const isFoe = ({ hp, copies, hidden }: Entrant) => hp !== undefined || copies > 1 || hidden === true;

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

/**
 * Marks the party among those `named`, and lists the members who are `absent` from a new fight. Until a party is
 * known, it is taken to be those without hit points who face someone with them: players keep their own.
 */
export function withParty(typed: readonly Entrant[], board: Board): { named: Entrant[]; absent: Entrant[] } {
  const isPartyKnown = board.people.some(({ party }) => party !== undefined);
  const guessing = !isPartyKnown && !board.fight && typed.some(isFoe) && !typed.some(({ party }) => party);
  const named = typed.map((entrant) => {
    const member = entrant.copies === 1 ? personNamed(board, entrant.name) : undefined;
    if (!member?.party) return guessing && !isFoe(entrant) ? { ...entrant, party: true } : entrant;
    const { initiative = member.rolls, hp = member.max?.toString() } = entrant;
    return { ...entrant, name: member.name, initiative, hp, party: true };
  });
  const absent = (board.fight ? [] : board.people)
    .filter((person) => person.party && !typed.some(({ name }) => folded(name) === folded(person.name)))
    .map(broughtAlong);
  return { named, absent };
}
