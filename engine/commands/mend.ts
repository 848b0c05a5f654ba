import * as v from 'valibot';
import { Refusal } from '../result';
import { type CampaignList, campaignListSlot, FIRST_CAMPAIGN, type Listing } from '../save/campaign-list';
import { creatureListSlot, creaturesOnShelves } from '../save/creatures';
import { campaignOfKey, headSlot } from '../save/head';
import { MENDABLE } from '../save/mendable';
import type { Slot } from '../save/record';
import { CAUTIOUS_SETTINGS, settingsSlot } from '../save/settings';
import { listingsOnShelves } from '../save/shelves';
import { tableListSlot } from '../save/table-list';
import type { Transaction } from '../save/transaction';
import { command } from './runner/command';

export const mendCommands = {
  mend: command(v.object({ key: v.string() }), async ({ key }, { transaction, now }) => {
    const slot = MENDABLE.find((candidate) => candidate.key === key);
    const record = slot && (await transaction.attempt(slot));
    if (record?.ok) return;
    if (!slot || record?.error.code !== 'damaged')
      throw new Refusal('not-mendable', 'That record cannot be made afresh.');
    await transaction.setAside(slot, now);
    transaction.write(slot, await afresh(slot, transaction));
  }),
};

/** The lists are rebuilt from what they list. */
async function afresh(slot: Slot<unknown>, transaction: Transaction): Promise<unknown> {
  if (slot === campaignListSlot) return rebuiltList(transaction);
  if (slot === tableListSlot) return listingsOnShelves(transaction);
  if (slot === creatureListSlot) return creaturesOnShelves(transaction);
  return slot === settingsSlot ? CAUTIOUS_SETTINGS : slot.initial?.();
}

async function rebuiltList(transaction: Transaction): Promise<CampaignList> {
  const ids = (await transaction.keys()).flatMap((key) => {
    const id = campaignOfKey(key);
    return id && key === headSlot(id).key ? id : [];
  });
  const campaigns = await Promise.all(
    ids.map(async (id): Promise<Listing> => {
      const head = await transaction.attempt(headSlot(id));
      return head.ok ? { id, name: head.value.name, gameId: head.value.gameId } : { id, name: 'Unreadable campaign' };
    }),
  );
  return campaigns[0] ? { open: campaigns[0].id, campaigns } : { open: FIRST_CAMPAIGN.id, campaigns: [FIRST_CAMPAIGN] };
}
