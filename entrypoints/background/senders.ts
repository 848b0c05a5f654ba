import browser, { type Runtime } from 'webextension-polyfill';
import { POPOUT_PAGE } from '../../engine/protocol/popout';
import { refuse } from '../../engine/result';
import { holdsPass } from './overlay/passes';

export const NOT_ALLOWED = refuse('not-allowed', 'Only Sidetable’s own panels can do that.');

/** The extension's id and root URL, looked up once because every roll waits for `isTrusted`. */
let own: { id: string; root: string } | undefined;

/**
 * Only our own pages may command the engine, and a script inside someone else's page may not. Any site can frame or
 * open overlay.html, so that page is trusted only once it has handed in a token from our content script.
 */
export async function isTrusted(sender: Runtime.MessageSender): Promise<boolean> {
  own ??= { id: browser.runtime.id, root: browser.runtime.getURL('') };
  if (sender.id !== own.id || !sender.url?.startsWith(own.root)) return false;
  // The pop-out frames itself to stay on top. It is not web-accessible, so no site can frame it.
  if (sender.url.startsWith(own.root + POPOUT_PAGE)) return true;
  const isOverlay = Boolean(sender.frameId) || sender.url.startsWith(`${own.root}overlay.html`);
  return !isOverlay || holdsPass(sender);
}
