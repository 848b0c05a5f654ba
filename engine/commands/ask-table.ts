import type { Told } from '../model/entry';
import { eventOf } from '../model/event';
import type { Bundled } from '../save/collection';
import { tellRoll } from '../tables/tell';
import type { OpenCampaign } from './runner/open-campaign';
import { takeStep } from './runner/steps';
import { requireTable, TableRolls } from './table-rolls';

export type Tell = (content: Told) => Promise<unknown>;

export async function askTable(
  { id, modifier = 0 }: { id: string; modifier?: number },
  campaign: OpenCampaign,
  bundled: Bundled,
  tell: Tell,
): Promise<unknown> {
  const rolls = new TableRolls(campaign, bundled);
  const table = await requireTable(rolls.collection, id);
  return tellRolls(campaign, rolls, tellRoll(table, modifier, await rolls.on(table, modifier)), tell, id);
}

/** A roll that draws rows from any table without repeats is an undo step. Any other is a loose entry. */
export function tellRolls(campaign: OpenCampaign, rolls: TableRolls, told: Told, tell: Tell, own?: string) {
  const content = { ...told, credit: rolls.credit };
  if (!rolls.drew) return tell(content);
  return takeStep(campaign, async (board) => {
    await tell({
      ...content,
      changes: [...(told.changes ?? []), ...rolls.keepDraws(board, own)],
      event: { ...eventOf(told, 'tables'), type: 'tables', step: true },
    });
    return undefined;
  });
}
