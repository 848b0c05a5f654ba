import * as v from 'valibot';
import browser from 'webextension-polyfill';
import type { Channel, Outcome } from '../../../engine/posting/channel';
import { discordMessage } from '../../../engine/posting/formats/discord';
import { ok, type Result, refuse } from '../../../engine/result';
import { type Destination, webhookSlot } from '../../../engine/save/connections';
import { Reader } from '../../../engine/save/transaction';
import type { Sender } from './sender';

const PATIENCE_MS = 15_000;
const USUAL_PAUSE_SECONDS = 5;
const NO_CONTENT = 204;
const UNKNOWN_MESSAGE = 10008;
const GONE = 'That webhook has been deleted in Discord. Make a new one and connect it.';
const NOT_DISCORD = 'The answer did not come from Discord, or names nothing that it saved. Check your network.';
const FORUM = 'That channel is a forum. Connect the webhook again with ?thread_id= and a post’s id at its end.';

const replySchema = v.fallback(
  v.partial(v.object({ id: v.string(), name: v.nullable(v.string()), code: v.number(), retry_after: v.number() })),
  {},
);

/** Undefined when the connection fails. The error is dropped, since it may quote the webhook's secret address. */
async function call(address: string | URL, init: RequestInit = {}) {
  const privately = { credentials: 'omit', redirect: 'error', cache: 'no-store' } as const;
  const response = await fetch(address, { ...init, ...privately, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => undefined,
  );
  if (!response) return undefined;
  const { retry_after, ...body } = v.parse(replySchema, await response.json().catch(() => ({})));
  // A 429 from the network in front of Discord has only the header.
  const seconds = retry_after ?? (Number(response.headers.get('retry-after')) || USUAL_PAUSE_SECONDS);
  return { ...body, status: response.status, seconds };
}

function outcomeOf(reply: Awaited<ReturnType<typeof call>>): Outcome {
  // Discord has no protection against duplicates, so whatever may have arrived is never sent again unasked.
  if (!reply) return { state: 'unconfirmed', reason: 'The connection to Discord failed.' };
  const { status, code, seconds, id } = reply;
  if (status < 300) return id ? { state: 'posted', receipt: id } : { state: 'unconfirmed', reason: NOT_DISCORD };
  if (status === 429) return { state: 'waiting', reason: 'Discord asked for a pause.', pause: seconds * 1000 };
  if (status >= 500) return { state: 'unconfirmed', reason: `Discord had a fault (${status}).` };
  if (code === 220001) return { state: 'failed', reason: FORUM };
  if (code === 10003) return { state: 'failed', reason: 'Discord does not know that thread.' };
  if (status === 404 || status === 401) return { state: 'failed', reason: GONE, gone: true };
  return { state: 'failed', reason: `Discord refused it (${status}).` };
}

/** A GET tests a webhook without posting, and gives its name. */
export async function webhookName(address: string): Promise<Result<string>> {
  const reply = await call(address);
  const outcome = outcomeOf(reply);
  return 'reason' in outcome ? refuse('webhook', outcome.reason) : ok(reply?.name?.trim() || 'Webhook');
}

function addressOf({ id }: Destination): Promise<Result<string>> {
  return new Reader(browser.storage.local).attempt(webhookSlot(id));
}

function channelAt(address: string): Channel {
  return {
    async send(message) {
      const url = new URL(address);
      // Without `wait`, Discord reports success even for a message that it fails to save.
      url.searchParams.set('wait', 'true');
      const body = JSON.stringify(discordMessage(message));
      return outcomeOf(await call(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body }));
    },

    async delete(receipt) {
      const url = new URL(address);
      // The receipt is the message's id, but one that came in a backup could hold anything.
      url.pathname += `/messages/${receipt.replace(/\D/g, '')}`;
      const reply = await call(url, { method: 'DELETE' });
      return reply?.status === NO_CONTENT || reply?.code === UNKNOWN_MESSAGE ? { state: 'deleted' } : outcomeOf(reply);
    },
  };
}

export const discord: Sender = {
  async reach(destination) {
    if (!navigator.onLine) return refuse('offline', 'This computer is offline.');
    const address = await addressOf(destination);
    if (!address.ok) return address;
    return ok(channelAt(address.value));
  },

  async test(destination) {
    const address = await addressOf(destination);
    return address.ok ? webhookName(address.value) : address;
  },
};
