import { computed } from '@preact/signals';
import type { Ask } from '../../engine/model/ask';
import type { Audience } from '../../engine/model/audience';
import { audienceSchema } from '../../engine/model/audience';
import type { Audiences } from '../../engine/model/campaign';
import { NARRATION, narrationSchema } from '../../engine/model/draft';
import { MASK } from './host-drafts';
import { campaign, drafts, mirrored } from './mirror';
import { sendToCampaign } from './send';

/** This surface's choice of audience for its next entry. Without one, each kind of entry has its usual audience. */
export const mask = computed(() => drafts.value.read(MASK, audienceSchema));

export const narration = computed(() => drafts.value.read(NARRATION, narrationSchema));

export function nextAudience(kind: keyof Audiences): Audience {
  return mask.value ?? campaign.value?.audiences[kind] ?? 'gm';
}

/** Copies the mask into a command, which uses it up if it writes its entry. Meanwhile the next press finds it off. */
export async function withMask<Value>(
  send: (masked: { audience?: Audience; spends: string[] }) => Promise<Value>,
): Promise<Value> {
  if (!campaign.peek()) await mirrored();
  const audience = mask.peek();
  if (!audience) return send({ spends: [] });
  return send({ audience, spends: [MASK] }).finally(drafts.peek().take(MASK));
}

/** `own` is the audience that the thing has kept, which only a mask outranks. */
export function rollAsk(ask: Ask, own?: Audience) {
  return withMask(({ audience = own, spends }) => sendToCampaign('ask', { ask, audience, spends }));
}
