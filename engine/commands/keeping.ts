import * as v from 'valibot';
import { spreads } from '../desk';
import { disconnect } from '../posting/connect';
import { asFailure } from '../result';
import { type CampaignList, campaignListSlot, daysLeft, type Listing, timeDeleted } from '../save/campaign-list';
import { campaignOfKey, headSlot } from '../save/head';
import { compactLatest } from '../save/journal';
import { pack, unpack } from '../save/packing';
import { forgetGroups } from '../save/seating';
import type { Transaction } from '../save/transaction';
import { idSchema } from '../schemas';
import { command } from './runner/command';

async function erase(transaction: Transaction, list: CampaignList, doomed: readonly Listing[]): Promise<void> {
  if (doomed.length === 0) return;
  transaction.write(campaignListSlot, {
    ...list,
    campaigns: list.campaigns.filter((listing) => !doomed.includes(listing)),
  });
  transaction.drop((await transaction.keys()).filter((key) => doomed.some(({ id }) => id === campaignOfKey(key))));
  await disconnect(transaction, ({ campaign }) => doomed.some(({ id }) => id === campaign)).catch(asFailure);
  await forgetGroups(
    transaction,
    doomed.map(({ id }) => id),
  ).catch(asFailure);
}

export const keepingCommands = {
  /** Does nothing. Its reply tells a surface that every command sent before it has been dealt with. */
  wake: command(v.object({}), async () => {}),

  /** For good. Only a campaign that has been deleted can be erased. */
  eraseCampaign: command(v.object({ campaign: idSchema }), async ({ campaign }, { transaction }) => {
    const list = await transaction.read(campaignListSlot);
    await erase(
      transaction,
      list,
      list.campaigns.filter(({ id, deletedAt }) => id === campaign && deletedAt !== undefined),
    );
  }),

  /** Run as the browser starts, when no import can be under way. */
  tidyUp: command(v.object({}), async (_, { transaction, now }) => {
    const list = await transaction.read(campaignListSlot);
    for (const listing of list.campaigns.filter(({ deletedAt }) => deletedAt !== undefined)) {
      Object.assign(listing, { deletedAt: now - timeDeleted(listing, now), countedAt: now });
      transaction.write(campaignListSlot, list);
    }
    await erase(
      transaction,
      list,
      list.campaigns.filter((listing) => daysLeft(listing, now) === 0),
    );
    // An interrupted import leaves records with no listing and no head. Whatever has either is somebody's campaign.
    const keys = new Set(await transaction.keys());
    const isStray = (id?: string) => id && !keys.has(headSlot(id).key) && !list.campaigns.some((one) => one.id === id);
    transaction.drop([...keys].filter((key) => isStray(campaignOfKey(key))));
  }),

  /** Answers whether it should be sent again. */
  tidyRecords: command(v.object({ campaign: idSchema }), async ({ campaign }, { transaction }) => {
    for (const { tidy } of spreads()) if (await tidy(transaction, campaign)) return true;
    return false;
  }),

  /** Gives the open campaign a key for each of its newest records, and any other one key for them all. */
  repack: command(v.object({ campaign: idSchema }), async ({ campaign }, { transaction, now }) => {
    const { open } = await transaction.read(campaignListSlot);
    if (campaign !== open) return pack(transaction, campaign, now);
    await unpack(transaction, campaign);
    const head = await transaction.attempt(headSlot(campaign));
    if (head.ok) await compactLatest(transaction, head.value);
  }),
};
