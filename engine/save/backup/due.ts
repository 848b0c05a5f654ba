import { backupStatusSlot } from '../backup-status';
import { campaignListSlot } from '../campaign-list';
import { fingerprint } from '../fingerprint';
import { headSlot } from '../head';
import type { Reader } from '../transaction';
import { stampOf } from './lineage';

/** The fingerprint of all play, when the last automatic backup lacks some of it. No clock is asked. */
export async function playToBackUp(reader: Reader): Promise<string | undefined> {
  const status = await reader.attempt(backupStatusSlot);
  if (!status.ok || !status.value.automatic) return undefined;
  const played = await stampsOfPlay(reader);
  const play = await fingerprint(played);
  return played.length > 0 && play !== status.value.covered ? play : undefined;
}

async function stampsOfPlay(reader: Reader): Promise<unknown[]> {
  const list = await reader.attempt(campaignListSlot);
  // A backup finds the campaigns without it, and reports the damage.
  if (!list.ok) return [await reader.raw(campaignListSlot.key)];
  const slots = list.value.campaigns.map(({ id }) => headSlot(id));
  await reader.preload(slots);
  const heads = await Promise.all(slots.map((slot) => reader.attempt(slot)));
  return heads.flatMap((head) =>
    head.ok && (head.value.lineage || head.value.journal.count > 0) ? stampOf(head.value) : [],
  );
}
