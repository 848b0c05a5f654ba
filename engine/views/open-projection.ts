import { graceLeft } from '../model/grace';
import { campaignListSlot } from '../save/campaign-list';
import { headSlot } from '../save/head';
import type { Reader } from '../save/transaction';
import { type Projection, project, readRecords } from './projection';
import type { PublicResults } from './public-results';

/** What an onlooker sees of the campaign that is open, if it can be read, and when that changes by itself. */
export async function projectOpenCampaign(
  reader: Reader,
  now: number,
  results: PublicResults,
): Promise<{ projection?: Projection; changesIn?: number }> {
  const list = await reader.attempt(campaignListSlot);
  const head = list.ok ? await reader.attempt(headSlot(list.value.open)) : list;
  if (!head.ok) return {};
  return {
    projection: project(await readRecords(reader, head.value, now, results)),
    changesIn: graceLeft(head.value, now),
  };
}
