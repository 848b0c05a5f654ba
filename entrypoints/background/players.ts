import browser from 'webextension-polyfill';
import { OUTLOOK, showPlayersView } from '../../engine/protocol/players';
import { ok } from '../../engine/result';
import { campaignListSlot } from '../../engine/save/campaign-list';
import { headSlot } from '../../engine/save/head';
import { CAUTIOUS_SETTINGS, settingsSlot } from '../../engine/save/settings';
import { Reader } from '../../engine/save/transaction';
import { projectOpenCampaign } from '../../engine/views/open-projection';
import { printedSheets } from '../../engine/views/printed-sheets';
import { followResults } from '../../engine/views/public-results';
import { askForOutlook, askForSheets, type Outlook } from '../../platform/onlookers';
import { answer } from './messages';
import { inTurn } from './queue';
import { store } from './store';

/** Set in session storage while a players' view or print page is open, so that a restarted worker still updates it. */
const WATCHED = 'watched';

const results = followResults();
let watched: Promise<boolean> | undefined;
let lastTold: string | undefined;
let queued = false;
let nextLook: ReturnType<typeof setTimeout> | undefined;

async function outlook(): Promise<Outlook> {
  const reader = new Reader(store);
  const settings = await reader.attempt(settingsSlot);
  const { projection, changesIn } = await projectOpenCampaign(reader, Date.now(), results);
  clearTimeout(nextLook);
  if (changesIn) nextLook = setTimeout(tellOnlookers, changesIn);
  return {
    theme: settings.ok ? settings.value.theme : 'system',
    isShared: !settings.ok || settings.value.screenShared,
    projection,
  };
}

function setWatched(now: boolean): Promise<void> {
  watched = Promise.resolve(now);
  return browser.storage.session.set({ [WATCHED]: now });
}

/** Sends the open players' pages the projection, if it has changed. So a secret write sends them nothing. */
async function tellOnlookers(): Promise<void> {
  watched ??= browser.storage.session.get(WATCHED).then((stored) => stored[WATCHED] === true);
  if (!(await watched) || queued) return;
  queued = true;
  const now = await inTurn(() => {
    queued = false;
    return outlook();
  });
  const text = JSON.stringify(now);
  if (text === lastTold) return;
  lastTold = text;
  const asked = watched;
  const heard = await browser.runtime.sendMessage({ [OUTLOOK]: now }).catch(() => false);
  if (!heard && watched === asked) await setWatched(false);
}

export function listenForPlayersView(): void {
  browser.storage.local.onChanged.addListener(() => void tellOnlookers());
  answer(askForOutlook, async () => {
    lastTold = undefined;
    await setWatched(true);
    return ok(await inTurn(outlook));
  });
  answer(askForSheets, ({ person }) =>
    inTurn(async () => {
      const reader = new Reader(store);
      const head = await reader.read(headSlot((await reader.read(campaignListSlot)).open));
      const settings = (await reader.consult(settingsSlot)) ?? CAUTIOUS_SETTINGS;
      return ok({ ...(await printedSheets(reader, head, person)), isShared: settings.screenShared });
    }),
  );
  answer(showPlayersView, async () => {
    const url = browser.runtime.getURL('players.html');
    // The GM shares this one window in a video call, so a second request must not open another.
    const [open] = await browser.runtime.getContexts({ documentUrls: [url] });
    if (open) {
      await browser.tabs.update(open.tabId, { active: true });
      await browser.windows.update(open.windowId, { focused: true });
    } else await browser.windows.create({ url, type: 'popup', width: 1024, height: 610 });
    return ok(null);
  });
}
