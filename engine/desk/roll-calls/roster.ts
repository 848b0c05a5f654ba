import { actingFor, type Seat } from '../../model/actor';
import { isPublic } from '../../model/audience';
import type { Board, Head } from '../../model/campaign';
import { findPerson, knownAmong, type Person } from '../../model/people';
import { type Callee, ROLL_CALL_LIMITS, type RollCall, type Subject } from '../../model/roll-call';
import { seatingSlot, seatsIn } from '../../save/seating';
import type { Reader } from '../../save/transaction';
import { isOfParty } from '../../sheets/cast';
import { rowOf } from '../fights/rules/party';

// Who can be called for a roll, whom "everyone" means, and for whom a seat answers.

export type Seated = Pick<Seat, 'id' | 'name' | 'people'>;
type People = Pick<Board, 'people' | 'fight'>;

/** None while the table is closed. */
export async function readSeated(reader: Reader, { id }: Head): Promise<Seated[]> {
  const seating = await reader.consult(seatingSlot);
  return seating?.open?.campaign === id ? seatsIn(seating, id) : [];
}

export const asCallee = ({ id, name }: Person): Callee => ({ id, name });
const seatAsCallee = ({ id, name }: Seated): Callee => ({ id, name, seat: true });

/** A crew or a ship answers no call to everyone. */
export function playedBy(board: People, { people }: Seated): Person[] {
  return knownAmong(board, people)
    .flatMap((id) => findPerson(board, id) ?? [])
    .filter(({ shared }) => !shared);
}

/** A player's name stands for those whom they play, or else for the seat itself. */
export function calleesAt(board: People, seat: Seated): Callee[] {
  const played = playedBy(board, seat);
  return played.length > 0 ? played.map(asCallee) : [seatAsCallee(seat)];
}

export function isHidden(board: People, { id, seat }: Callee): boolean {
  const person = seat ? undefined : findPerson(board, id);
  return person !== undefined && (!isPublic(person) || rowOf(board, id)?.hidden === true);
}

/** Everyone who has a chip of their own where a call is made. */
export function callable(board: People, seats: readonly Seated[]): Callee[] {
  const personless = seats.filter((seat) => playedBy(board, seat).length === 0);
  return [...board.people.map(asCallee), ...personless.map(seatAsCallee)];
}

/**
 * The party and whoever is played at a seat. Where no seat plays anyone, the seats themselves are the players, unless
 * they are watching a game. Initiative in a running fight is for those of them who are in it.
 */
export function everyoneFor({ initiative }: Subject, { board, gameId }: Head, seats: readonly Seated[]): Callee[] {
  const played = seats.flatMap((seat) => playedBy(board, seat));
  const people = board.people.filter((one) => (isOfParty(one) || played.includes(one)) && !one.shared && !one.dead);
  const fighting = initiative ? people.filter(({ id }) => rowOf(board, id)) : [];
  const personless = played.length === 0 && gameId === undefined ? seats.map(seatAsCallee) : [];
  return [...(fighting.length > 0 ? fighting : people).map(asCallee), ...personless];
}

/** Those of the called whom this seat answers for, and any of its own who may join a call to everyone. */
export function answeredAt({ board, gameId }: Head, call: RollCall, seat: Seated): Callee[] {
  const people = knownAmong(board, seat.people);
  const own = call.called.filter((one) => (one.seat ? one.id === seat.id : actingFor({ people }, [one.id])));
  const isFull = call.called.length >= ROLL_CALL_LIMITS.called;
  if (!call.toAll || call.closed || isFull || own.some((one) => one.seat)) return own;
  const mayJoin = (one: Callee) =>
    !call.called.some(({ id }) => id === one.id) &&
    (one.seat ? gameId === undefined : !isHidden(board, one) && !findPerson(board, one.id)?.dead);
  return [...own, ...calleesAt(board, seat).filter(mayJoin)];
}
