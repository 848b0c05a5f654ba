import browser from 'webextension-polyfill';
import { backUpIfDue } from './automatic-backup';
import { packIdleCampaigns, tidyOpenCampaign } from './packing';
import { sweepPictures } from './picture-sweep';
import { inTurn, run } from './queue';

interface AccessLevels {
  setAccessLevel?(options: { accessLevel: 'TRUSTED_CONTEXTS' }): Promise<void>;
}

let started = false;

async function startUp(): Promise<void> {
  // An update as the browser starts brings both events.
  if (started) return;
  started = true;
  // The first write after the browser starts reads the whole store. This one pays for that, so the first roll does not.
  await inTurn(() => browser.storage.local.set({ startedAt: Date.now() }));
  await run('tidyUp', {});
  await packIdleCampaigns();
  await tidyOpenCampaign();
  await backUpIfDue();
  await sweepPictures();
}

export function listenForStartUp(): void {
  // Hides storage from our scripts in other people's pages. Firefox has no such setting.
  void (browser.storage.local as AccessLevels).setAccessLevel?.({ accessLevel: 'TRUSTED_CONTEXTS' });
  browser.runtime.onStartup.addListener(startUp);
  browser.runtime.onInstalled.addListener(async ({ reason }) => {
    // A build loaded from the command line counts as newly installed at every start.
    const { startedAt } = await browser.storage.local.get('startedAt');
    void startUp();
    if (reason === 'install' && startedAt === undefined) await browser.tabs.create({ url: '/welcome.html' });
  });
}
