import * as v from 'valibot';
import { requireSeenName } from '../../engine/commands/naming';
import { isDeskPerson, newPartId, partsPlayedBy } from '../../engine/model/people';
import { isSameName, unusedPlayerName } from '../../engine/model/player-names';
import { NEWCOMER } from '../../engine/protocol/seats';
import { Refusal } from '../../engine/result';
import { type Group, give, groupOf, type Place, playedAt, type Seating, takeAway } from '../../engine/save/seating';
import type { Lobby } from '../../engine/views/lobby';
import { newKey, newToken } from '../wire/keys';
import type { Wish } from '../wire/messages';
import { PLAYER_NAME_LIMIT, playerNameSchema } from '../wire/messages';
import { MOST_SEATS } from './door';

const MOST_REMEMBERED = { secrets: 4, removed: 50 };

/** A campaign's own group, a new one, or the one that is brought from another campaign. */
export function gather(seating: Seating, campaign: string, bring?: string): Group {
  const [own, brought] = [groupOf(seating, campaign), groupOf(seating, bring)];
  if (own && (!brought || brought === own)) return own;
  if (own?.seats.length) throw new Refusal('has-players', 'This campaign has players of its own. Remove them first.');
  const group = brought ?? { campaign, key: newKey(), secrets: [newKey()], relays: [], run: 0, seats: [], removed: [] };
  seating.groups = [...seating.groups.filter((other) => other !== own && other !== group), group];
  return Object.assign(group, { campaign });
}

/** Someone whose wish has been taken meanwhile keeps what they had, or watches. A namesake gets a number. */
export function admit(group: Group, device: string, wish: Wish, { free, newcomer }: Lobby): void {
  const seated = group.seats.find((seat) => seat.device === device);
  if (!seated && group.seats.length >= MOST_SEATS) {
    throw new Refusal(
      'table-full',
      `A table has ${MOST_SEATS} seats. Remove one first, or give this player an old one.`,
    );
  }
  const place = seated ?? {
    id: newToken(),
    device,
    name: unusedPlayerName(wish.name, group.seats),
    people: {},
    granted: '',
  };
  place.granted = wish.id;
  if (!seated) group.seats.push(place);
  const made = newcomer && newPartId(Number.parseInt(newToken().slice(0, 8), 16));
  const person = wish.part === NEWCOMER ? made : free.find(({ id }) => id === wish.part)?.id;
  if (!person) return;
  // A seat asks for a part when it has none, or has one that the game has since dropped.
  if (!isDeskPerson(person)) for (const old of partsPlayedBy({ people: playedAt(group, place) })) takeAway(group, old);
  give(group, place, person);
}

/** The seat stays as it is, whatever part the new device had asked for. The old device is shut out. */
export function handOver(group: Group, place: Place, device: string, wish: Wish): void {
  const old = place.device;
  Object.assign(place, { device, granted: wish.id, handovers: (place.handovers ?? 0) + 1 });
  remove(group, old);
  group.handedOver = [...(group.handedOver ?? []), old].filter((each) => group.removed.includes(each));
}

export function rename(
  group: Group,
  { device, name: typed, was }: { device: string; name: string; was: string },
): void {
  const place = group.seats.find((seat) => seat.device === device);
  if (!place) throw new Refusal('no-seat', 'That player has been removed.');
  const name = v.safeParse(playerNameSchema, typed);
  if (!name.success) throw new Refusal('bad-name', `A seat needs a name, of ${PLAYER_NAME_LIMIT} characters at most.`);
  requireSeenName(place, name.output, was);
  if (group.seats.some((other) => other !== place && isSameName(other.name, name.output))) {
    throw new Refusal('name-taken', `Another seat is called ${name.output}.`);
  }
  place.name = name.output;
}

export function remove(group: Group, device: string): void {
  group.seats = group.seats.filter((seat) => seat.device !== device);
  group.removed = [...new Set([...group.removed, device])].slice(-MOST_REMEMBERED.removed);
}

export function replaceInvitation(group: Group): void {
  group.secrets = [newKey(), ...group.secrets].slice(0, MOST_REMEMBERED.secrets);
}
