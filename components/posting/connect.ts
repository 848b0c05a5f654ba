import browser from 'webextension-polyfill';
import type { Room } from '../../engine/model/hosts';
import { POSTING } from '../../engine/protocol/posting';
import { siteName, siteOf } from '../../engine/protocol/site';
import { present } from '../../engine/values';
import { complain } from '../kit/Notices';
import { askForAccess } from '../sites/ask-for-access';
import { campaign } from '../store/mirror';

/** Call it straight from a click. With a `room`, the worker connects it once the site is allowed. */
export async function allowPosting(origin: string, room?: Room): Promise<boolean> {
  const site = present(siteOf(origin));
  const detail = room && { campaign: campaign.peek()?.id, room };
  const allowed = await askForAccess({ site, purpose: POSTING, detail });
  if (!allowed && browser.permissions) {
    complain(`Sidetable needs the browser’s permission to post on ${siteName(site)}. Nothing was connected.`);
  }
  return allowed;
}
