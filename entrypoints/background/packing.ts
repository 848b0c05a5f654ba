import browser from 'webextension-polyfill';
import { tidyRecords } from '../../engine/commands/restore-backup';
import { campaignListSlot } from '../../engine/save/campaign-list';
import { unpackedAmong } from '../../engine/save/packing';
import { decode } from '../../engine/save/record';
import { run } from './queue';

/**
 * Bundles the journal's and undo's many keys into one for a campaign that is not in use, since every key slows every
 * write. Each campaign has its own command, so that a roll never waits for them all.
 */
async function repack(campaigns: readonly string[]): Promise<void> {
  for (const campaign of campaigns) await run('repack', { campaign });
}

function openIn(stored: unknown): string[] {
  const list = decode(campaignListSlot, stored);
  return list.ok ? [list.value.open] : [];
}

/** Packs every campaign that is not open and still has loose keys, as it has if it was played meanwhile. */
export async function packIdleCampaigns(): Promise<void> {
  const { [campaignListSlot.key]: list } = await browser.storage.local.get(campaignListSlot.key);
  await repack([...openIn(list), ...unpackedAmong(await browser.storage.local.getKeys())]);
}

/** Cards that an earlier Sidetable stored are then laid out and indexed before they are wanted. */
export async function tidyOpenCampaign(): Promise<void> {
  const { [campaignListSlot.key]: list } = await browser.storage.local.get(campaignListSlot.key);
  for (const campaign of openIn(list)) await tidyRecords(run, campaign);
}

export function listenForSwitches(): void {
  browser.storage.local.onChanged.addListener(({ [campaignListSlot.key]: change }) => {
    const campaigns = change ? [...openIn(change.newValue), ...openIn(change.oldValue)] : [];
    if (new Set(campaigns).size > 1) void repack(campaigns).then(tidyOpenCampaign);
  });
}
