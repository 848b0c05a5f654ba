import { topicOf } from '../../engine/model/draft';
import { campaign, drafts, mirrored } from '../store/mirror';

/**
 * Format 1 kept lines in `localStorage`, outside every campaign and out of the worker's reach, so this one migration
 * runs in a page. The half-typed ones go to the open campaign.
 */
export async function liftFormat1Lines(): Promise<void> {
  await mirrored();
  if (!campaign.peek()) return;
  localStorage.removeItem('history');
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith('draft '))) {
    const text = localStorage.getItem(key);
    if (text) drafts.peek().write(topicOf('line', key.slice('draft '.length).replace(/\W/g, '')), { text });
    localStorage.removeItem(key);
  }
}
