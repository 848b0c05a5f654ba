import browser from 'webextension-polyfill';
import { type AccessWish, wishForAccess } from '../../engine/protocol/access-wish';
import { request } from '../../platform/deliver';
import { accessFor } from '../../platform/site-access';
import { complain } from '../kit/Notices';

/**
 * Asks the browser for one site, or for the user's consent, or both. Call it straight from a click, before any `await`. The worker finishes the job,
 * because the browser's prompt can close the popup that asked.
 */
export async function askForAccess(wish: AccessWish): Promise<boolean> {
  if (!browser.permissions) {
    if (wish.site)
      complain('Firefox lets only the toolbar popup and the sidebar ask for a site. Try again from there.');
    return false;
  }
  const [noted, granted] = await Promise.all([
    request(wishForAccess, wish),
    // The browser throws if it saw no click, and the wish must be withdrawn then too.
    browser.permissions.request(accessFor(wish)).catch(() => false),
  ]);
  if (!noted.ok) complain(noted.error.message);
  if (!granted) await request(wishForAccess, null);
  return noted.ok && granted;
}
