import { isLoose, stands } from '../../engine/model/entry';
import { undoOfAnnotation } from '../journal/annotate';
import { campaign, latestEntries } from '../store/mirror';
import { inTurn } from '../store/queue';
import { sendToCampaign } from '../store/send';
import { sendStep } from '../store/steps';

/** What this surface has taken back, latest last: an entry that it struck, or a step. */
let taken: { campaign: string | undefined; entry?: number }[] = [];

/** Ctrl+Z takes back the last thing that happened, be it a loose roll or a step of the game. */
export async function takeBack(): Promise<void> {
  // A roll that is still on its way is the one that is meant.
  await inTurn('wake', () => ({}));
  const undoAnnotation = undoOfAnnotation();
  if (undoAnnotation) return void undoAnnotation();
  const last = latestEntries.peek().findLast((entry) => stands(entry) && entry.kind !== 'undo');
  const entry = last && isLoose(last) ? last.number : undefined;
  const done = await (entry === undefined ? sendStep('undo', {}) : sendToCampaign('strike', { entry, struck: true }));
  if (done.ok) taken.push({ campaign: campaign.peek()?.id, entry });
}

export async function bringBack(): Promise<void> {
  taken = taken.filter((each) => each.campaign === campaign.peek()?.id);
  const entry = taken.pop()?.entry;
  await (entry === undefined ? sendStep('redo', {}) : sendToCampaign('strike', { entry, struck: false }));
}
