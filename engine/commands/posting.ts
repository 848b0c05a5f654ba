import * as v from 'valibot';
import { stands } from '../model/entry';
import { roomSchema } from '../model/hosts';
import { messageSchema } from '../model/message';
import { DISCORD, readWebhook } from '../posting/addresses';
import { connect, disconnect } from '../posting/connect';
import { copiedSchema, copiedSlot } from '../posting/fresh';
import { partsFor } from '../posting/parts';
import { isFinished, postOf } from '../posting/post-office';
import { destinationsOf, officeOf } from '../posting/queue';
import { Refusal, unwrap } from '../result';
import { chatBoxSchema, connectionsSlot, isSameRoom, webhookSlot } from '../save/connections';
import { idSchema, nameSchema, whole } from '../schemas';
import { campaignCommand } from './runner/campaign-command';
import { command } from './runner/command';
import type { OpenCampaign } from './runner/open-campaign';

const count = whole(0, Number.MAX_SAFE_INTEGER);

async function requireDestinations(campaign: OpenCampaign) {
  const destinations = await destinationsOf(campaign);
  if (destinations.length > 0) return destinations;
  throw new Refusal('not-connected', 'This campaign is not connected to a chat. Connect one under Posting.');
}

export const postingCommands = {
  connect: campaignCommand(v.object({ room: roomSchema }), ({ room }, { transaction, head }, { id }) =>
    connect(transaction, { ...room, id, campaign: head.id }),
  ),

  connectDiscord: campaignCommand(
    v.object({ webhook: v.string(), name: nameSchema }),
    async ({ webhook, name }, { transaction, head }, { id }) => {
      const { address, room } = unwrap(readWebhook(webhook));
      const connected = await connect(transaction, {
        host: 'discord',
        origin: DISCORD,
        room,
        name,
        id,
        campaign: head.id,
      });
      transaction.write(webhookSlot(connected.id), address);
    },
  ),

  rememberChatBox: command(v.object({ origin: v.string(), chatBox: chatBoxSchema }), (input, { transaction }) =>
    transaction.update(connectionsSlot, ({ chatBoxes }) => {
      chatBoxes[input.origin] = input.chatBox;
    }),
  ),

  declineRoom: command(v.object({ room: roomSchema }), ({ room }, { transaction }) =>
    transaction.update(connectionsSlot, ({ declined }) => {
      if (!declined.some((each) => isSameRoom(each, room))) declined.push(room);
    }),
  ),

  changeDestination: command(
    v.object({ destination: idSchema, automatic: v.optional(v.boolean()), whispers: v.optional(v.boolean()) }),
    ({ destination, automatic, whispers }, { transaction }) =>
      transaction.update(connectionsSlot, ({ destinations }) => {
        for (const each of destinations.filter(({ id }) => id === destination)) {
          each.automatic = automatic ?? each.automatic;
          each.whispers = whispers ?? each.whispers;
        }
      }),
  ),

  disconnect: command(v.object({ destination: idSchema }), ({ destination }, { transaction }) =>
    disconnect(transaction, ({ id }) => id === destination),
  ),

  /** Posts an entry wherever it has not arrived, or at the one destination named. */
  postEntry: campaignCommand(v.object({ entry: count, to: v.optional(idSchema) }), async (input, campaign) => {
    const entry = await campaign.entry(input.entry);
    const destinations = (await requireDestinations(campaign)).filter(({ id }) => id === (input.to ?? id));
    const office = await officeOf(campaign);
    let isPostable = false;
    for (const destination of destinations) {
      const marks = (entry.marks.posts ?? []).filter(({ to }) => to === destination.id);
      const arrived = marks.filter(({ state }) => isFinished(state)).map(({ part }) => part);
      const parts = stands(entry) ? partsFor(entry, destination) : [];
      if (marks.some(({ part, state }) => part === 'retraction' && !isFinished(state))) parts.push('retraction');
      isPostable ||= parts.length > 0;
      for (const part of parts) if (!arrived.includes(part)) await office.queue(destination, postOf(entry, part));
    }
    if (isPostable) return;
    if (!stands(entry)) throw new Refusal('taken-back', 'That entry has been taken back, so it is not posted.');
    if (entry.to) throw new Refusal('whispered', 'What lies between you and a player is posted to no chat.');
    throw new Refusal('secret', 'Only you can see that entry. Reveal it, or turn on whispers under Posting.');
  }),

  /** Posts something that is no entry, such as the situation, for everyone to read. */
  postMessage: campaignCommand(v.object({ message: messageSchema }), async ({ message }, campaign) => {
    const office = await officeOf(campaign);
    for (const destination of await requireDestinations(campaign)) {
      await office.queue(destination, { part: 'open', message, label: message.title });
    }
  }),

  retryPost: campaignCommand(v.object({ post: count }), async (input, campaign) => {
    const office = await officeOf(campaign);
    for (const destination of await destinationsOf(campaign)) {
      const post = office.for(destination).find(({ id, state }) => id === input.post && state !== 'sending');
      if (!post) continue;
      office.remove(post);
      await office.queue(destination, post);
    }
  }),

  dismissPosts: campaignCommand(v.object({ posts: v.array(count) }), async ({ posts }, campaign) => {
    const office = await officeOf(campaign);
    for (const destination of await destinationsOf(campaign)) {
      for (const post of office.for(destination)) {
        if (!posts.includes(post.id) || post.state === 'sending') continue;
        await office.withdraw(destination, post, 'You chose not to post it.');
      }
    }
  }),

  noteCopied: campaignCommand(v.object({ copied: copiedSchema }), async ({ copied }, { transaction, head }) =>
    transaction.write(copiedSlot(head.id), copied),
  ),
};
