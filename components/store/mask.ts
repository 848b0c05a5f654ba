import { computed } from '@preact/signals';
import type { Ask } from '../../engine/model/ask';
import type { Audience } from '../../engine/model/audience';
import { audienceSchema } from '../../engine/model/audience';
import type { Audiences } from '../../engine/model/campaign';
import { MASK, NARRATION, narrationSchema } from '../../engine/model/draft';
import { onThisSurface } from './host-drafts';
import { campaign, drafts, mirrored } from './mirror';
import { sendToCampaign, unspent } from './send';

export const OWN_MASK = onThisSurface(MASK);

/** This surface's choice of audience for its next entry. Without one, each kind of entry has its usual audience. */
export const mask = unspent(OWN_MASK, audienceSchema);

export const narration = computed(() => drafts.value.read(NARRATION, narrationSchema));

export function nextAudience(kind: keyof Audiences): Audience {
  return mask.value ?? campaign.value?.audiences[kind] ?? 'gm';
}

/** Copies the mask into a command, which uses it up by writing its entry. */
export function masked(): { audience?: Audience; spends: string[] } {
  return mask.peek() ? { audience: mask.peek(), spends: [OWN_MASK] } : { spends: [] };
}

/** `own` is the audience that the thing has kept, which only a mask outranks. */
export async function rollAsk(ask: Ask, own?: Audience) {
  if (!campaign.peek()) await mirrored();
  return sendToCampaign('ask', { ask, audience: own, ...masked() });
}
