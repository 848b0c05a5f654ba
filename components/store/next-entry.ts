import { computed } from '@preact/signals';
import type { Reply } from '../../engine/commands/runner/receipts';
import { type Ask, kindOf } from '../../engine/model/ask';
import type { Audience } from '../../engine/model/audience';
import type { Audiences } from '../../engine/model/campaign';
import { FLIP, flippedIf, NARRATION_MASK } from '../../engine/model/draft';
import type { PastLine } from '../../engine/model/past-lines';
import type { Result } from '../../engine/result';
import { campaign, drafts, mirrored } from './mirror';
import { sendToCampaign } from './send';

/** Whether the next entry goes to the other audience than its kind usually has. */
export const flipped = computed(() => drafts.value.read(FLIP) === true);

export function toggleFlip(): void {
  const book = drafts.peek();
  book.write(FLIP, !flipped.peek() || undefined);
  if (book.read(NARRATION_MASK) && nextAudience('move') === 'everyone') book.write(NARRATION_MASK, undefined);
}

export function nextAudience(kind: keyof Audiences, flip = flipped.value): Audience {
  return flippedIf(flip, campaign.value?.audiences[kind] ?? 'gm');
}

export interface Manner {
  audience?: Audience;
  spends: string[];
  typedAs?: PastLine;
}

/** Hands over the audience when it is flipped. A flip is used up only by an entry that is written. */
export async function withAudience(
  kind: keyof Audiences,
  write: (manner: Manner) => Promise<Result<Reply>>,
): Promise<Result<Reply>> {
  if (!campaign.peek()) await mirrored();
  if (!flipped.peek()) return write({ spends: [] });
  const audience = nextAudience(kind, true);
  const settle = drafts.peek().take(FLIP);
  const result = await write({ audience, spends: [FLIP] });
  settle(result.ok && result.value.entries !== undefined);
  return result;
}

export function rollAsk(ask: Ask, unlessFlipped?: Audience) {
  return withAudience(kindOf(ask), (manner) => sendToCampaign('ask', { ask, audience: unlessFlipped, ...manner }));
}
