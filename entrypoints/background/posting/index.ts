import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { roomSchema } from '../../../engine/model/hosts';
import { isDiscord, readWebhook } from '../../../engine/posting/addresses';
import { sitesOf } from '../../../engine/posting/sites';
import * as requests from '../../../engine/protocol/posting';
import { siteOf } from '../../../engine/protocol/site';
import { ok, refuse } from '../../../engine/result';
import { outboxSlot } from '../../../engine/save/outbox';
import { addPurpose, hasSite, releaseSite } from '../access';
import { answer } from '../messages';
import { onSummoned } from '../overlay/summon';
import { onCommandWrote, run } from '../queue';
import { inFrames, loadChatScript } from './chat-script';
import { webhookName } from './discord';
import { listenForPointing } from './pointing';
import { listenForRounds, startRounds } from './rounds';
import { reach, readConnections, roomIn, SENDERS } from './senders';
import { openCampaignOf } from './tab-campaign';
import { isOpenTab } from './tabs';

const connectionSchema = v.object({ campaign: v.string(), room: roomSchema });
const IN_DISCORD = refuse(
  'in-discord',
  'Sidetable does not type into Discord’s page, so Roll20 inside a Discord Activity cannot be connected. Open the game at app.roll20.net, or connect a webhook below.',
);

/**
 * The overlay's own tab, or else the front one. The browser gives its address only where we have been granted access.
 */
async function tabBehind({ tab }: Runtime.MessageSender) {
  if (isOpenTab(tab)) return tab;
  const [front] = await browser.tabs.query({ active: true, lastFocusedWindow: true });
  return isOpenTab(front) ? front : undefined;
}

async function closedFrames(tabId: number): Promise<string[]> {
  const loaded = await loadChatScript(tabId);
  const frames = loaded.ok ? await inFrames(loaded.value, 'frameAddresses') : [];
  const sites = [...new Set(frames.flatMap(({ answer }) => answer).flatMap((address) => siteOf(address) ?? []))];
  const allowed = await Promise.all(sites.map(hasSite));
  return sites.filter((_, place) => !allowed[place]);
}

export function listenForPosting(): void {
  listenForPointing();
  onSummoned(openCampaignOf);
  onCommandWrote(outboxSlot.key, startRounds);
  listenForRounds();
  answer(requests.wakeCourier, async () => ok(await startRounds().then(() => null)));

  addPurpose(requests.POSTING, {
    granted: async ({ detail }) => v.is(connectionSchema, detail) && run('connect', detail),
    async needs(site) {
      const connections = await readConnections();
      return connections.destinations.some((destination) => sitesOf(destination, connections).includes(site));
    },
  });

  answer(requests.lookAtTab, async ({ forChat }, sender) => {
    const tab = await tabBehind(sender);
    if (tab && isDiscord(tab.url)) return IN_DISCORD;
    const room = tab && (await roomIn(tab));
    if (!tab || !room) return ok(null);
    return ok({ tabId: tab.id, room, closedFrames: forChat && room.host === 'chat' ? await closedFrames(tab.id) : [] });
  });

  answer(requests.testWebhook, async ({ webhook }) => {
    const read = readWebhook(webhook);
    return read.ok ? webhookName(read.value.address) : read;
  });

  answer(requests.testDestination, async (input) => {
    const destination = (await readConnections()).destinations.find(({ id }) => id === input.destination);
    if (!destination) return refuse('not-connected', 'That has been disconnected.');
    const reached = await reach(destination);
    const tested = (reached.ok && (await SENDERS[destination.host].test?.(destination))) || reached;
    return tested.ok ? ok(null) : tested;
  });

  answer(requests.leaveDestination, async (input) => {
    const connections = await readConnections();
    const leaving = connections.destinations.filter(({ id }) => id === input.destination);
    const left = await run('disconnect', input);
    await Promise.all(leaving.flatMap((destination) => sitesOf(destination, connections)).map(releaseSite));
    return left.ok ? ok(null) : left;
  });
}
