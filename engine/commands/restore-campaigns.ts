import * as v from 'valibot';
import { type Head, headSchema } from '../model/campaign';
import { Refusal } from '../result';
import { stampOf, travelling } from '../save/backup/lineage';
import { swapPlay } from '../save/backup/swap';
import { type CampaignList, campaignListSlot, FIRST_CAMPAIGN, liveCampaigns } from '../save/campaign-list';
import { draftsSlot, privateDraftsSlot } from '../save/drafts';
import { headSlot } from '../save/head';
import { encode } from '../save/record';
import type { Transaction } from '../save/transaction';
import { idSchema } from '../schemas';
import { changedMeanwhile } from './keep-replaced';
import { unusedName } from './naming';

export const stagedCampaignSchema = v.object({
  /** Under the id that it was staged with. */
  head: v.object({ ...headSchema.entries, id: idSchema }),
  deleted: v.boolean(),
  /** The campaign that it continues, as that stood when the two were compared. */
  updates: v.optional(v.object({ id: idSchema, stamp: v.string() })),
});
type StagedCampaign = v.InferOutput<typeof stagedCampaignSchema>;

function place(transaction: Transaction, head: Head): void {
  transaction.carry(headSlot(head.id).key, encode(head));
}

export async function listStaged(
  transaction: Transaction,
  staged: readonly StagedCampaign[],
  revived: readonly string[],
  now: number,
): Promise<void> {
  const list = await transaction.read(campaignListSlot);
  for (const { head, deleted, updates } of staged) {
    if (list.campaigns.some(({ id }) => id === head.id)) continue;
    if (updates) await update(transaction, list, travelling(head), updates, now);
    else await add(transaction, list, travelling(head), deleted ? now : undefined);
    if (updates && !deleted) await revive(transaction, list, updates.id);
  }
  for (const id of revived) await revive(transaction, list, id);
  transaction.write(campaignListSlot, list);
}

/** A deleted one's days start again, or an old backup's would be erased on arrival. */
async function add(transaction: Transaction, list: CampaignList, head: Head, deletedAt?: number): Promise<void> {
  // On a new computer, the blank campaign that is there from the start gives way to its namesake.
  if (head.name === FIRST_CAMPAIGN.name && deletedAt === undefined && (await isFirstUntouched(transaction))) {
    list.campaigns = list.campaigns.filter(({ id }) => id !== FIRST_CAMPAIGN.id);
    if (list.open === FIRST_CAMPAIGN.id) list.open = head.id;
  }
  const name = deletedAt === undefined ? unusedName(head.name, liveCampaigns(list)) : head.name;
  place(transaction, { ...head, name });
  list.campaigns.push({ id: head.id, name, gameId: head.gameId, deletedAt });
}

async function isFirstUntouched(transaction: Transaction): Promise<boolean> {
  const slots = [headSlot, privateDraftsSlot, draftsSlot].map((slotOf) => slotOf(FIRST_CAMPAIGN.id));
  return (await Promise.all(slots.map(({ key }) => transaction.raw(key)))).every((stored) => stored === undefined);
}

/** The campaign keeps its id and its name. Its old state takes the staged id, among the deleted. */
async function update(
  transaction: Transaction,
  list: CampaignList,
  theirs: Head,
  { id, stamp }: NonNullable<StagedCampaign['updates']>,
  now: number,
): Promise<void> {
  const mine = list.campaigns.some((listing) => listing.id === id) && (await transaction.read(headSlot(id)));
  if (!mine || stampOf(mine) !== stamp) throw changedMeanwhile(theirs.name);
  await swapPlay(transaction, mine, theirs);
  place(transaction, { ...theirs, id, name: mine.name, receipts: mine.receipts, held: mine.held });
  const name = unusedName(`${mine.name} (before update)`, list.campaigns);
  place(transaction, { ...mine, id: theirs.id, name, receipts: [], held: [] });
  list.campaigns.push({ id: theirs.id, name, gameId: mine.gameId, deletedAt: now });
}

/** Brings one back from among the deleted. A name that has been taken since gets a number. */
export async function revive(transaction: Transaction, list: CampaignList, id: string): Promise<void> {
  const listing = list.campaigns.find((one) => one.id === id);
  if (!listing) throw new Refusal('unknown-campaign', 'That campaign has been erased.');
  if (listing.deletedAt === undefined) return;
  Object.assign(listing, { name: unusedName(listing.name, liveCampaigns(list)), deletedAt: undefined });
  const head = await transaction.attempt(headSlot(id));
  if (head.ok && head.value.name !== listing.name) place(transaction, { ...head.value, name: listing.name });
}
