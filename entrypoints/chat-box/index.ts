import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import type { ChatScript } from '../../platform/chat-script';
import { look } from './observe';
import { point, stopPointing } from './point';
import { review, send } from './send';

function frameAddresses(): string[] {
  return [...document.querySelectorAll('iframe')].filter((frame) => frame.offsetHeight > 40).map(({ src }) => src);
}

/** The global is our own world's: the page cannot see it. The worker calls it, and it starts nothing by itself. */
export default defineUnlistedScript(() => {
  const sidetableChat: ChatScript = { look, send, review, point, stopPointing, frameAddresses };
  Object.assign(globalThis, { sidetableChat });
});
