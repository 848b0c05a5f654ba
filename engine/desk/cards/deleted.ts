import * as v from 'valibot';
import { CARD_LIMITS, type CardListing, cardListingSchema } from '../../model/card';
import { campaignPrefix } from '../../save/head';
import type { RecordKind } from '../../save/record-kind';
import type { Reader } from '../../save/transaction';

/** The imported cards that were deleted, without their text, so that the next import does not bring them back. */
function deletedNotesSlot(campaign: string) {
  const key = `${campaignPrefix(campaign)}deleted-notes`;
  const schema = v.array(cardListingSchema);
  return { key, kind: 'deleted-notes', what: 'The list of deleted notes', schema, initial: (): CardListing[] => [] };
}

/** The list only sets a default, so a damaged one is begun again. */
export async function readDeletedNotes(reader: Reader, campaign: string): Promise<CardListing[]> {
  const list = await reader.attempt(deletedNotesSlot(campaign));
  return list.ok ? list.value : [];
}

export const deletedNotes: RecordKind<CardListing> = {
  name: 'deleted notes',
  schema: cardListingSchema,
  slots: { 'list of deleted notes': deletedNotesSlot },
  async read(reader, campaign, ids) {
    const list = await readDeletedNotes(reader, campaign);
    return Object.fromEntries(ids.map((id) => [id, list.find((listing) => listing.id === id) ?? null]));
  },
  async write(transaction, campaign, changes) {
    const others = (await readDeletedNotes(transaction, campaign)).filter(({ id }) => !(id in changes));
    const list = [...others, ...Object.values(changes).filter((listing) => listing !== null)];
    transaction.write(deletedNotesSlot(campaign), list.slice(-CARD_LIMITS.cards));
  },
};
