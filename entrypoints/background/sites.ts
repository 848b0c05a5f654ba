import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { accessTo } from '../../engine/protocol/site';
import { siteWishSchema, wishForSite } from '../../engine/protocol/site-wish';
import { ok } from '../../engine/result';
import { accessFor } from '../../platform/site-access';
import { answer } from './messages';
import { inTurn } from './queue';

interface SitePurpose {
  /** Does what the user asked for, once the browser has granted the site. `detail` comes from a surface, unchecked. */
  granted(site: string, detail: unknown): Promise<unknown>;
  needs(site: string): Promise<boolean>;
}

const WISH = 'site-wish';
const purposes = new Map<string, SitePurpose>();

export function addSitePurpose(name: string, purpose: SitePurpose): void {
  purposes.set(name, purpose);
}

export function hasSite(site: string): Promise<boolean> {
  return browser.permissions.contains(accessTo(site));
}

/** Gives a site back to the browser, unless something still needs it. */
export async function releaseSite(site: string): Promise<void> {
  const needed = await Promise.all([...purposes.values()].map((purpose) => purpose.needs(site)));
  // The browser refuses when the site came with the manifest or a policy. Then there is nothing to give back.
  if (!needed.includes(true)) await browser.permissions.remove(accessTo(site)).catch(() => false);
}

/**
 * A surface stores what it wants a site for (its wish) and asks the browser for access. The worker may hear of the two
 * in either order, so it runs this after each, and acts once it has both.
 */
async function fulfilWish(): Promise<void> {
  const wish = await inTurn(async () => {
    const { [WISH]: held } = await browser.storage.session.get(WISH);
    if (!v.is(siteWishSchema, held) || !(await browser.permissions.contains(accessFor(held)))) return undefined;
    await browser.storage.session.remove(WISH);
    return held;
  });
  if (wish) await purposes.get(wish.purpose)?.granted(wish.site, wish.detail);
}

export function listenForSites(): void {
  browser.permissions.onAdded.addListener(fulfilWish);
  answer(wishForSite, async (wish) => {
    await browser.storage.session.set({ [WISH]: wish });
    await fulfilWish();
    return ok(null);
  });
}
