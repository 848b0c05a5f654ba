import * as v from 'valibot';
import type { Head } from '../model/campaign';
import { type Recipient, recipientsOf } from '../model/recipients';
import { withNewDefaults } from '../model/relays';
import { idSchema } from '../schemas';
import type { Slot } from './record';
import type { Reader, Transaction } from './transaction';

const placeSchema = v.object({
  id: idSchema,
  /** The public key of the device that was admitted. */
  device: v.string(),
  name: v.string(),
  /** By campaign, the ids of the people whom it plays, so that it has them again when its group comes back. */
  people: v.record(v.string(), v.array(idSchema)),
  /** The request that was granted last, so that its repeats are not new requests. */
  granted: v.string(),
  /** How often it has been given to a new device. */
  handovers: v.optional(v.number()),
});
export type Place = v.InferOutput<typeof placeSchema>;

/** The players of one campaign, and the keys of their invitation. */
const groupSchema = v.object({
  campaign: idSchema,
  key: v.string(),
  /** The invitation's, and then those of the few that it replaced, whose holders are told so. */
  secrets: v.array(v.string()),
  relays: v.pipe(v.array(v.string()), v.transform(withNewDefaults)),
  /** Rises whenever the host starts listening. A message from an earlier run is a replay, or late. */
  run: v.number(),
  seats: v.array(placeSchema),
  removed: v.array(v.string()),
  /** Those of the removed devices whose seat went to another. */
  handedOver: v.optional(v.array(v.string())),
});
export type Group = v.InferOutput<typeof groupSchema>;

const seatingSchema = v.object({
  groups: v.array(groupSchema),
  open: v.optional(v.object({ campaign: idSchema, since: v.number() })),
  /** The campaign whose table was closed for want of Firefox's consent, until the host has answered that. */
  closedWithoutConsent: v.optional(idSchema),
  /** The address of the seat's page, once the user has given one. */
  page: v.optional(v.string()),
});
export type Seating = v.InferOutput<typeof seatingSchema>;

/** Outside every campaign's keys, like a webhook, so that no backup carries it. */
export const seatingSlot: Slot<Seating> = {
  key: 'seating',
  kind: 'seating',
  what: 'The record of your invitations',
  schema: seatingSchema,
  initial: () => ({ groups: [] }),
};

export function groupOf({ groups }: Seating, campaign: string | undefined): Group | undefined {
  return groups.find((group) => group.campaign === campaign);
}

/** Whom a seat plays in the campaign where its group is now. */
export function playedAt({ campaign }: Group, { people }: Place): string[] {
  return people[campaign] ?? [];
}

/** Every seat of a campaign, whether or not its table is open or its player is here. */
export function seatsIn(seating: Seating | undefined, campaign: string) {
  const group = seating && groupOf(seating, campaign);
  return group?.seats.map((place) => ({ id: place.id, name: place.name, people: playedAt(group, place) })) ?? [];
}

export function recipientsIn(seating: Seating | undefined, { id, board }: Head): Recipient[] {
  return recipientsOf(seatsIn(seating, id), board.people);
}

export async function readRecipients(reader: Reader, head: Head): Promise<Recipient[]> {
  return recipientsIn(await reader.consult(seatingSlot), head);
}

export function takeAway(group: Group, person: string): void {
  for (const place of group.seats) place.people[group.campaign] = playedAt(group, place).filter((id) => id !== person);
}

/** One seat at most plays a person, so any other loses them. */
export function give(group: Group, place: Place, person: string): void {
  if (playedAt(group, place).includes(person)) return;
  takeAway(group, person);
  place.people[group.campaign] = [...playedAt(group, place), person];
}

export async function forgetGroups(transaction: Transaction, campaigns: readonly string[]): Promise<void> {
  const seating = await transaction.read(seatingSlot);
  const groups = seating.groups.filter(({ campaign }) => !campaigns.includes(campaign));
  const kept = groups.flatMap(({ seats }) => seats).filter(({ people }) => campaigns.some((id) => id in people));
  if (groups.length === seating.groups.length && kept.length === 0) return;
  for (const { people } of kept) for (const id of campaigns) delete people[id];
  const open = seating.open && campaigns.includes(seating.open.campaign) ? undefined : seating.open;
  transaction.write(seatingSlot, { ...seating, groups, open });
}
