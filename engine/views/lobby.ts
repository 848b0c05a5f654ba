import { findGame } from '../games';
import type { Part, Seat } from '../model/actor';
import { actingFor } from '../model/actor';
import type { Head } from '../model/campaign';
import { findPerson, knownAmong } from '../model/people';
import type { Projection } from './projection';
import { projectPeople } from './projection';

/** All that someone learns who holds the invitation and has not been admitted. */
export interface Lobby {
  name: string;
  game?: string;
  /** The game's parts and the members of the party whom nobody plays. */
  free: Part[];
  /** What a part is called that a player would make for themselves, until the game is over for good. */
  newcomer?: string;
}

/** A seat, as the other seats know it. */
export interface Companion {
  id: string;
  name: string;
  /** One who is yet to be made is called as the game calls a newcomer. */
  plays: Part[];
}

export function lobbyOf(head: Head, projection: Projection, seats: readonly Seat[]): Lobby {
  const { game: shown } = projection;
  const isForPlayers = (id: string) => shown?.parts.some((part) => part.id === id) || findPerson(head.board, id)?.party;
  const isTaken = (id: string) => id === head.hostPerson || seats.some((seat) => actingFor(seat, [id]));
  return {
    name: head.name,
    game: shown?.id,
    free: projectPeople(head, projection).filter(({ id }) => isForPlayers(id) && !isTaken(id)),
    newcomer: newcomerOf(projection),
  };
}

export function companyOf(head: Head, projection: Projection, seats: readonly Seat[]): Companion[] {
  const known = projectPeople(head, projection);
  const newcomer = newcomerOf(projection);
  return seats.map(({ id, name, people }) => ({
    id,
    name,
    plays: knownAmong(head.board, people).flatMap(
      (id) => known.find((person) => person.id === id) ?? (newcomer ? { id, name: newcomer } : []),
    ),
  }));
}

function newcomerOf({ game }: Projection): string | undefined {
  return game?.situation?.ending?.final ? undefined : findGame(game?.id)?.newcomer;
}
