import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { stopAlwaysShowing } from '../../../engine/protocol/overlay';
import { ALWAYS_SHOW, PAGE_LOADED } from '../../../engine/protocol/overlay-frame';
import { accessTo, siteOf } from '../../../engine/protocol/site';
import { ok } from '../../../engine/result';
import { addPurpose, hasSite, releaseSite } from '../access';
import { answer, answerAnyScript } from '../messages';
import { inTurn } from '../queue';
import { changeOverlaySites, readOverlaySites } from './places';
import { summon } from './summon';

async function isAlwaysShown(site: string | undefined): Promise<boolean> {
  return (await readOverlaySites()).always.some((listed) => listed === site);
}

async function patterns(): Promise<string[]> {
  return (await readOverlaySites()).always.flatMap((site) => accessTo(site).origins);
}

/**
 * Registers a content script on the sites where the overlay is always shown, to report each page that loads. Watching
 * all tabs instead would wake the worker for every one.
 */
function registerScript(): Promise<void> {
  return inTurn(async () => {
    const [matches, ids] = [await patterns(), [ALWAYS_SHOW]];
    const registered = await browser.scripting.getRegisteredContentScripts({ ids });
    if (registered.length > 0) await browser.scripting.unregisterContentScripts({ ids });
    if (matches.length === 0) return;
    await browser.scripting.registerContentScripts([{ id: ALWAYS_SHOW, js: ['always-show.js'], matches }]);
  });
}

async function setAlwaysShown(site: string, shown: boolean): Promise<void> {
  await changeOverlaySites((sites) => {
    sites.always = [...sites.always.filter((other) => other !== site), ...(shown ? [site] : [])];
  });
  await registerScript();
}

async function forgetRevoked(): Promise<void> {
  for (const site of (await readOverlaySites()).always) {
    if (!(await hasSite(site))) await setAlwaysShown(site, false);
  }
}

/** An update drops registered scripts, and takes the overlay out of the open tabs. */
async function resume(): Promise<void> {
  await forgetRevoked();
  const url = await patterns();
  if (url.length === 0) return;
  await registerScript();
  const tabs = await browser.tabs.query({ url, discarded: false });
  await Promise.all(tabs.map((tab) => summon(tab, 'quiet')));
}

export function listenForAlwaysShow(): void {
  addPurpose(ALWAYS_SHOW, { granted: async ({ site }) => site && setAlwaysShown(site, true), needs: isAlwaysShown });
  browser.permissions.onRemoved.addListener(forgetRevoked);
  browser.runtime.onInstalled.addListener(resume);
  answer(stopAlwaysShowing, async ({ site }) => {
    await setAlwaysShown(site, false);
    await releaseSite(site);
    return ok(null);
  });
  answerAnyScript({ name: PAGE_LOADED, schema: v.null() }, async (_, { tab, url }) => {
    if (tab && (await isAlwaysShown(siteOf(url)))) await summon(tab, 'quiet');
    return ok(null);
  });
}
