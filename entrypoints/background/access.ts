import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { type AccessWish, accessWishSchema, wishForAccess } from '../../engine/protocol/access-wish';
import { accessTo } from '../../engine/protocol/site';
import { ok } from '../../engine/result';
import { accessFor } from '../../platform/site-access';
import { answer } from './messages';
import { inTurn } from './queue';

interface Purpose {
  /** Does what the user asked for, once the browser allows it. The wish's `detail` comes from a surface, unchecked. */
  granted(wish: AccessWish): Promise<unknown>;
  needs?(site: string): Promise<boolean>;
}

const WISH = 'access-wish';
/** A popup that has closed cannot withdraw its wish, which a grant in the browser's settings must not revive later. */
const WISH_LASTS = 10 * 60_000;
const heldSchema = v.object({ wish: accessWishSchema, at: v.number() });
const purposes = new Map<string, Purpose>();

export function addPurpose(name: string, purpose: Purpose): void {
  purposes.set(name, purpose);
}

export function hasSite(site: string): Promise<boolean> {
  return browser.permissions.contains(accessTo(site));
}

/** Gives a site back to the browser, unless something still needs it. */
export async function releaseSite(site: string): Promise<void> {
  const needed = await Promise.all([...purposes.values()].map((purpose) => purpose.needs?.(site)));
  // The browser refuses when the site came with the manifest or a policy. Then there is nothing to give back.
  if (!needed.includes(true)) await browser.permissions.remove(accessTo(site)).catch(() => false);
}

/**
 * A surface stores what it wants access for (its wish) and asks the browser for it. The worker may hear of the two
 * in either order, so it runs this after each, and acts once it has both.
 */
async function fulfilWish(): Promise<void> {
  const wish = await inTurn(async () => {
    const { [WISH]: held } = await browser.storage.session.get(WISH);
    if (!v.is(heldSchema, held) || Date.now() - held.at > WISH_LASTS) return undefined;
    if (!(await browser.permissions.contains(accessFor(held.wish)))) return undefined;
    await browser.storage.session.remove(WISH);
    return held.wish;
  });
  if (wish) await purposes.get(wish.purpose)?.granted(wish);
}

export function listenForAccess(): void {
  browser.permissions.onAdded.addListener(fulfilWish);
  answer(wishForAccess, async (wish) => {
    await browser.storage.session.set({ [WISH]: { wish, at: Date.now() } });
    await fulfilWish();
    return ok(null);
  });
}
