import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { pointingSchema, startPointing } from '../../../engine/protocol/posting';
import { ok, type Result, refuse } from '../../../engine/result';
import { POINTED } from '../../../platform/chat-script';
import { answer, answerAnyScript } from '../messages';
import { run } from '../queue';
import { NOT_ALLOWED } from '../senders';
import { inFrames, loadChatScript } from './chat-script';
import { readConnections, roomIn } from './senders';
import { isOpenTab } from './tabs';

/** Notes the tab in which the user is to click a chat box. It is in session storage, as that may outlast the worker. */
const POINTING = 'pointing';

const pointed = { name: POINTED, schema: v.nullable(v.object({ frame: v.string(), selectors: v.array(v.string()) })) };

export function listenForPointing(): void {
  answer(startPointing, async (pointing) => {
    await browser.storage.session.set({ [POINTING]: pointing });
    const loaded = await loadChatScript(pointing.tabId);
    if (!loaded.ok) return loaded;
    const frames = await inFrames(loaded.value, 'point', pointing.target);
    return frames.length > 0 ? ok(null) : refuse('no-page', 'That page has gone. Open Sidetable on the call again.');
  });

  // Only the tab that the user was asked to point in is heard, and only once.
  answerAnyScript(pointed, async (choice, { tab }): Promise<Result<unknown>> => {
    const { [POINTING]: pointing } = await browser.storage.session.get(POINTING);
    if (!v.is(pointingSchema, pointing) || !isOpenTab(tab) || tab.id !== pointing.tabId) return NOT_ALLOWED;
    await browser.storage.session.remove(POINTING);
    await inFrames({ tabId: tab.id, allFrames: true }, 'stopPointing');
    const room = await roomIn(tab);
    if (!choice || room?.host !== 'chat') return ok(null);
    const { origin } = room;
    const known = (await readConnections()).chatBoxes[origin];
    if (pointing.target === 'button') {
      return known ? run('rememberChatBox', { origin, chatBox: { ...known, button: choice.selectors } }) : ok(null);
    }
    await run('rememberChatBox', { origin, chatBox: { frame: choice.frame, box: choice.selectors } });
    return run('connect', { campaign: pointing.campaign, room });
  });
}
