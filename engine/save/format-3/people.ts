// Until format 3, people lived only inside a game's state, a fight had a party of its own, and a row named the seat
// that played it. Now a board has one list of people, a row names a person, and the seating says who plays whom.
//
// Each board is lifted by itself, in a head or an undo step. A person's id is made from their name, so all of a
// campaign's boards agree on it. What a board said of seats belongs in another record: see `seatedPeopleIn`.
import * as v from 'valibot';
import { deskPersonId } from '../../model/people';
import { copyOf } from '../../values';
import { folded } from '../../words';

const optionalText = v.optional(v.string());
const member = v.looseObject({ name: v.string(), seat: optionalText, rolls: optionalText });
const row = v.looseObject({ ...member.entries, copy: v.optional(v.number()), party: v.optional(v.boolean()) });
const oldBoard = v.looseObject({
  game: v.optional(v.looseObject({ state: v.unknown() })),
  party: v.optional(v.array(member)),
  fight: v.optional(v.looseObject({ order: v.array(row), cleared: v.array(row) })),
});
type OldBoard = v.InferOutput<typeof oldBoard>;
type OldRow = v.InferOutput<typeof row>;
const holdsBoard = v.looseObject({ board: oldBoard, held: v.optional(v.array(v.looseObject({ actor: v.unknown() }))) });

const oldSeat = v.looseObject({ person: optionalText });
const hasSeats = v.looseObject({ campaign: v.string(), seats: v.array(oldSeat) });
const oldSeating = v.looseObject({ groups: v.array(hasSeats) });

const listed = v.array(v.object({ id: v.number(), name: v.string(), npc: v.optional(v.boolean()) }));

/** Where the six games of format 2 kept their parts: under a role's key, or in a list with ids. */
function partsIn(state: unknown): { id: string; name: string }[] {
  if (!v.is(v.record(v.string(), v.unknown()), state)) return [];
  return ['immortal', 'nature', 'young', 'world', 'agents', 'circle', 'cast', 'characters'].flatMap((key) => {
    const held = state[key];
    if (typeof held === 'string') return { id: key, name: held };
    return v.is(listed, held) ? held.flatMap(({ id, name, npc }) => (npc ? [] : { id: String(id), name })) : [];
  });
}

/** Two rounds of a simple hash. Players get the id only once they know the name. */
function idOfName(name: string): string {
  const hash = (factor: number) =>
    [...folded(name)].reduce((sum, letter) => (Math.imul(sum, factor) + (letter.codePointAt(0) ?? 0)) >>> 0, 7);
  return deskPersonId(`${hash(31).toString(36)}-${hash(65_599).toString(36)}`);
}

/** An armour class was a secret condition, as "AC 15". */
function armourOf(conditions: unknown) {
  if (!v.is(v.array(v.looseObject({ name: v.string(), secret: v.optional(v.boolean()) })), conditions))
    return undefined;
  const found = conditions.find(({ name, secret }) => secret && /^AC \d{1,3}$/.test(name));
  return found && { armour: Number(found.name.slice(3)), conditions: conditions.filter((each) => each !== found) };
}

function liftBoard({ party = [], fight, ...board }: OldBoard) {
  const people: Record<string, unknown>[] = [];
  const ids = new Map<string, string>();
  const seats = new Map<string, string>();
  for (const part of partsIn(board.game?.state)) {
    people.push({ ...part, audience: 'everyone', part: true });
    if (!ids.has(folded(part.name))) ids.set(folded(part.name), part.id);
  }

  const rows = fight?.order.filter((one) => one.party || one.seat) ?? [];
  const rowsNamed = (name: string) => rows.filter((one) => folded(one.name) === folded(name));
  const newcomers = rows.filter(({ name }) => !party.some((one) => folded(one.name) === folded(name)));
  for (const { name, rolls, max, seat, party: inParty = party.some((one) => one.name === name) } of [
    ...party,
    ...newcomers,
  ]) {
    const id = ids.get(folded(name)) ?? idOfName(name);
    const isSecret = rowsNamed(name).length > 0 && rowsNamed(name).every(({ hidden }) => hidden);
    const person = people.find((other) => other.id === id);
    if (person) Object.assign(person, { party: inParty, rolls, max });
    else people.push({ id, name, audience: isSecret ? 'gm' : 'everyone', party: inParty, rolls, max });
    ids.set(folded(name), id);
    if (seat) seats.set(id, seat);
  }

  const liftRow = (old: OldRow) => {
    const { party: wasInParty, seat, ...one } = old;
    const namesakes = rowsNamed(one.name);
    // A person has one row, and it is the one that a seat played, if any did.
    const isTheirs = rows.includes(old) ? old === (namesakes.find(({ seat }) => seat) ?? namesakes[0]) : wasInParty;
    const person = isTheirs ? ids.get(folded(one.name)) : undefined;
    if (person && seat) seats.set(person, seat);
    return {
      ...one,
      ...armourOf(one.conditions),
      person,
      party: people.some(({ id, party }) => id === person && party) || undefined,
    };
  };
  const lifted = fight && { ...fight, order: fight.order.map(liftRow), cleared: fight.cleared.map(liftRow) };
  return { board: copyOf({ ...board, people, fight: lifted }), seats };
}

/** By person, the id of the seat that played their row in a head of format 2. */
export function seatedPeopleIn(head: unknown): Map<string, string> {
  return v.is(holdsBoard, head) ? liftBoard(head.board).seats : new Map();
}

const peopleOf = (person: string | undefined) => (person === undefined ? [] : [person]);

function liftSeat(seat: unknown): unknown {
  if (!v.is(oldSeat, seat)) return seat;
  const { person, ...rest } = seat;
  return { ...rest, people: peopleOf(person) };
}

function liftGroup(group: v.InferOutput<typeof hasSeats>) {
  const seats = group.seats.map(({ person, ...seat }) => ({ ...seat, people: { [group.campaign]: peopleOf(person) } }));
  return { ...group, seats };
}

export function liftPeople(kind: string, data: unknown): unknown {
  if (kind === 'seating' && v.is(oldSeating, data)) return { ...data, groups: data.groups.map(liftGroup) };
  if (kind === 'table-status' && v.is(hasSeats, data)) return { ...data, seats: data.seats.map(liftSeat) };
  if ((kind !== 'head' && kind !== 'step') || !v.is(holdsBoard, data)) return data;
  const held = data.held?.map((roll) => ({ ...roll, actor: liftSeat(roll.actor) }));
  return { ...data, board: liftBoard(data.board).board, ...(held && { held }) };
}
