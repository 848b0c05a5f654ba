import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { matchFilters } from 'nostr-tools/filter';
import { verifyEvent } from 'nostr-tools/pure';
import * as v from 'valibot';
import { WebSocketServer } from 'ws';

export const PAGE = new URL('../.output/seat/index.html', import.meta.url);

/** The same words as in engine/model/relays.ts. */
const SERVES_PAGE = 'sidetable: this address serves the seat page';
const MOST = {
  connections: 500,
  frameBytes: 131_072,
  tags: 100,
  subscriptions: 20,
  filters: 10,
  requestBytes: 8000,
  unreadBytes: 8_000_000,
};
/** About what Node spends on each waiting frame, beside its text. */
const FRAME_OVERHEAD = 300;

const strings = v.array(v.string());
const count = v.optional(v.pipe(v.number(), v.minValue(0)));
const subscriptionId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));
const eventSchema = v.object({
  id: v.string(),
  pubkey: v.string(),
  sig: v.string(),
  kind: v.number(),
  created_at: v.number(),
  tags: v.pipe(v.array(strings), v.maxLength(MOST.tags)),
  content: v.string(),
});
/** Its other fields are lists of ids, of authors or of a tag's values. */
const filterSchema = v.objectWithRest(
  { kinds: v.optional(v.array(v.number())), since: count, until: count, limit: count },
  strings,
);
/** Only as much as an answer must name. */
const frameSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.tuple([v.literal('EVENT'), v.looseObject({ id: v.pipe(v.string(), v.length(64)) })]),
    v.looseTuple([v.picklist(['REQ', 'CLOSE']), subscriptionId]),
  ]),
);

function eventRefusal({ success, output: event }) {
  if (!success) return `invalid: not an event, or one with more than ${MOST.tags} tags`;
  if (event.kind < 20_000 || event.kind >= 30_000) return 'blocked: this relay takes ephemeral events alone';
  return verifyEvent(event) ? undefined : 'invalid: its id or signature is wrong';
}

function requestRefusal(filters, bytes) {
  if (filters.length > MOST.filters) return `invalid: a request can have ${MOST.filters} filters`;
  if (bytes > MOST.requestBytes) return `invalid: a request can have ${MOST.requestBytes} bytes`;
  return filters.length > 0 && v.is(v.array(filterSchema), filters) ? undefined : 'invalid: not a list of filters';
}

/** One connection, by NIP-01. */
class Client {
  subscriptions = new Map();
  unreadBytes = 0;

  constructor(socket, everyone) {
    this.socket = socket;
    this.everyone = everyone;
  }

  /** All that is sent goes through here, so that a client which does not read is dropped. */
  tell(...frame) {
    if (this.socket.readyState !== this.socket.OPEN) return;
    const text = JSON.stringify(frame);
    const bytes = Buffer.byteLength(text) + FRAME_OVERHEAD;
    this.unreadBytes += bytes;
    if (this.unreadBytes > MOST.unreadBytes) this.socket.terminate();
    else this.socket.send(text, () => (this.unreadBytes -= bytes));
  }

  hear(data) {
    const frame = v.safeParse(frameSchema, String(data));
    if (!frame.success) return this.tell('NOTICE', 'invalid: not a message that this relay knows');
    const [type, subject, ...filters] = frame.output;
    if (type === 'EVENT') return this.publish(subject);
    this.subscriptions.delete(subject);
    if (type === 'REQ') this.subscribe(subject, filters, data.length);
  }

  publish(offered) {
    const event = v.safeParse(eventSchema, offered);
    const refusal = eventRefusal(event);
    if (!refusal) for (const client of this.everyone) client.passOn(event.output);
    this.tell('OK', offered.id, !refusal, refusal ?? '');
  }

  passOn(event) {
    for (const [id, filters] of this.subscriptions) if (matchFilters(filters, event)) this.tell('EVENT', id, event);
  }

  subscribe(id, filters, bytes) {
    const isFull = this.subscriptions.size >= MOST.subscriptions;
    const refusal = isFull
      ? `error: a connection can have ${MOST.subscriptions} subscriptions`
      : requestRefusal(filters, bytes);
    if (refusal) return this.tell('CLOSED', id, refusal);
    this.subscriptions.set(id, filters);
    this.tell('EOSE', id);
  }
}

async function servePage({ url }, response) {
  const page = /^\/(index\.html)?(\?|$)/.test(url) && (await readFile(PAGE).catch(() => undefined));
  if (!page) return response.writeHead(404).end('Nothing is here. The seat’s page is made by npm run build.');
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' }).end(page);
}

/** The seat's page and a relay on one port. It passes ephemeral events on, and stores nothing. */
export async function startRelay({ port = 0, host = '127.0.0.1' } = {}) {
  const server = createServer(servePage);
  server.maxConnections = MOST.connections;
  // Or a client could ask for the page thousands of times, and read none of them.
  server.maxRequestsPerSocket = 1;
  await once(server.listen(port, host), 'listening');
  const sockets = new WebSocketServer({ server, maxPayload: MOST.frameBytes });
  const clients = new Set();
  sockets.on('connection', (socket) => {
    const client = new Client(socket, clients);
    clients.add(client);
    client.tell('NOTICE', SERVES_PAGE);
    socket.on('message', (data) => client.hear(data));
    socket.on('error', () => socket.terminate());
    socket.on('close', () => clients.delete(client));
  });
  return {
    port: server.address().port,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
