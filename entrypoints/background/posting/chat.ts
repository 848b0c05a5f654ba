import browser from 'webextension-polyfill';
import { isDiscord, isRoll20, meetingAddress } from '../../../engine/posting/addresses';
import type { Channel } from '../../../engine/posting/channel';
import { plainLine } from '../../../engine/posting/formats/plain';
import { type Failure, ok, refuse } from '../../../engine/result';
import { type ChatBox, connectionsSlot } from '../../../engine/save/connections';
import { Reader } from '../../../engine/save/transaction';
import { FEIGNING } from '../../../platform/chat-script';
import { inFrames, loadChatScript } from './chat-script';
import { feignFocus } from './feign-focus';
import type { Sender } from './sender';
import { inject, NO_ANSWER, tabsAt } from './tabs';

function typeInto(tabId: number, frameId: number, chatBox: ChatBox, most: number): Channel {
  const target = { tabId, frameIds: [frameId] };
  return {
    async send(message) {
      const ready = await inject({ target, world: 'MAIN', func: feignFocus as () => void, args: [FEIGNING] });
      if (!ready.ok) return { state: 'waiting', reason: ready.error.message };
      const [sent] = await inFrames(target, 'send', chatBox, plainLine(message, most));
      return sent?.answer ?? NO_ANSWER;
    },
    review: async () => (await inFrames(target, 'review'))[0]?.answer,
  };
}

/** Any page whose chat box the user has pointed at. */
export const chat: Sender = {
  async recognise({ url, title }) {
    const room = meetingAddress(url);
    // Typing into Discord's own page would automate the user's account. Roll20 has a sender of its own, which is tried
    // first and misses a tab only when that is hung.
    if (!room || isDiscord(url) || isRoll20(url)) return undefined;
    const { origin, host } = new URL(url);
    return { host: 'chat', origin, room, name: title?.trim() || host };
  },

  async reach(destination) {
    const { origin, room, name } = destination;
    const chatBox = (await new Reader(browser.storage.local).read(connectionsSlot)).chatBoxes[origin];
    if (!chatBox) return refuse('not-pointed', 'Sidetable does not know this site’s chat box. Point at it.');
    const tabs = await tabsAt(destination);
    const meetings = tabs.filter(({ url }) => meetingAddress(url) === room);
    let hung: Failure | undefined;
    for (const { id } of meetings) {
      const loaded = await loadChatScript(id);
      if (!loaded.ok) hung = loaded;
      const [found] = loaded.ok ? await inFrames(loaded.value, 'look', chatBox) : [];
      if (!found) continue;
      const { obstacle, most } = found.answer;
      return obstacle ? refuse('obstacle', obstacle) : ok(typeInto(id, found.frameId, chatBox, most));
    }
    if (hung) return hung;
    if (meetings.length > 0) return refuse('no-chat', `Open the chat in “${name}”. If it is open, point at it again.`);
    return refuse('not-open', tabs.length > 0 ? `The open meeting is not “${name}”.` : `“${name}” is not open.`);
  },
};
