/**
 * How other people's relays behave, after the sources of hoytech/strfry, fiatjaf/khatru and damus-io/noteguard, and
 * NIPs 1, 13 and 42. They know only ephemeral events, and check no signatures, which would cost most of a test's time.
 */
import { matchFilter } from 'nostr-tools/filter';
import { getPow } from 'nostr-tools/nip13';
import { strfryRefusal } from './faults.js';

const MINUTE = 60_000;
/** How long an event waits for strfry's writer, which leaves out those whose connection has closed meanwhile. */
const WRITER_DELAY = 1;

const unsubscribe = (client, id) => (client.subscriptions = client.subscriptions.filter((each) => each.id !== id));

function strfryRequestFault(client, id, filters) {
  if (id.length === 0 || id.length > 64) return 'bad req: invalid subscription id length';
  if (filters.length === 0) return 'bad req: arr too small';
  if (filters.length > 20) return 'bad req: arr too big';
  const keys = filters.flatMap((filter) => ['ids', 'authors', '#e', '#p'].flatMap((field) => filter[field] ?? []));
  if (keys.some((key) => !/^[\da-f]{64}$/.test(key))) return 'bad req: filter item too small';
  return client.subscriptions.filter((each) => each.id !== id).length >= 20 ? 'too many concurrent REQs' : undefined;
}

/** `policy` is its write plugin, and gives a refusal or nothing. */
function strfry(relay, policy = (_event, _ip) => undefined) {
  const stored = new Map();
  /** Newest first, and within one second the last to arrive first. */
  const find = (filter) =>
    [...stored.values()]
      .filter(({ event, signedAt }) => Date.now() - signedAt < 5 * MINUTE && matchFilter(filter, event))
      .reverse()
      .sort((one, other) => other.signedAt - one.signedAt)
      .slice(0, Math.min(filter.limit ?? 500, 500));
  return {
    frameLimit: 131_072,
    REQ(client, id, ...filters) {
      const fault = strfryRequestFault(client, id, filters);
      if (fault) return client.tell('NOTICE', `ERROR: ${fault}`);
      for (const { event } of new Set(filters.flatMap(find))) client.tell('EVENT', id, event);
      client.tell('EOSE', id);
      unsubscribe(client, id);
      client.subscriptions.push({ id, filters });
    },
    CLOSE: unsubscribe,
    EVENT(client, event) {
      const { clockAhead, ip } = client.machine;
      const invalid = strfryRefusal(event, Date.now() - clockAhead);
      if (invalid) return client.tell('OK', event.id, false, invalid);
      setTimeout(() => {
        if (!relay.clients.has(client)) return;
        if (stored.has(event.id)) return client.tell('OK', event.id, true, 'duplicate: have this event');
        const refusal = relay.refuses(event) ?? policy(event, ip);
        client.tell('OK', event.id, !refusal, refusal ?? '');
        if (refusal) return;
        stored.set(event.id, { event, signedAt: event.created_at * 1000 + clockAhead });
        relay.take(client, event);
      }, WRITER_DELAY);
    },
  };
}

/** noteguard's sample setting: eight posts a minute from an address, and an hour's ban for ten refusals in a row. */
function noteguardLimit() {
  const perMinute = 8;
  const banAfter = 10;
  const banned = 'banned: too many rate-limit violations, try again later';
  const sources = new Map();
  return (_event, ip) => {
    const now = Date.now();
    const source = sources.get(ip);
    if (!source) return void sources.set(ip, { tokens: perMinute, lastPost: now, strikes: 0, bannedUntil: 0 });
    if (now < source.bannedUntil) return banned;
    // It earns whole tokens alone, since the last post that it took, so posts that come close together earn nothing.
    const seconds = Math.min(60, Math.floor((now - source.lastPost) / 1000));
    const earned = Math.floor((seconds * perMinute) / 60);
    source.tokens = Math.min(perMinute - 1, Math.max(0, source.tokens + earned - 1));
    if (source.tokens > 0) return void Object.assign(source, { lastPost: now, strikes: 0 });
    if (++source.strikes < banAfter) return 'rate-limited: you note too much';
    Object.assign(source, { strikes: 0, bannedUntil: now + 60 * MINUTE });
    return banned;
  };
}

/** Says whether an address has used `most`. Each address is forgiven `refill` at every `interval` of the relay's life. */
function khatruLimiter(refill, interval, most) {
  const started = Date.now();
  const buckets = new Map();
  return (ip) => {
    const tick = Math.floor((Date.now() - started) / interval);
    const last = buckets.get(ip) ?? { used: 0, tick };
    const used = Math.max(0, last.used - (tick - last.tick) * refill);
    buckets.set(ip, { used: Math.min(most, used + 1), tick });
    return used >= most;
  };
}

function khatru(relay, isOver = {}) {
  return {
    frameLimit: 512_000,
    turnsAway: isOver.connections,
    // Against NIP-01, a request under an id in use replaces nothing: each filter is one more listener.
    REQ(client, id, ...filters) {
      for (const filter of filters) {
        if (filter.limit !== 0 && isOver.filters?.(client.machine.ip)) {
          const words = 'rate-limited: there is a bug in the client, no one should be making so many requests';
          return client.tell('CLOSED', id, words);
        }
        client.subscriptions.push({ id, filters: [filter] });
      }
      client.tell('EOSE', id);
    },
    CLOSE: unsubscribe,
    EVENT(client, event) {
      const refusal = isOver.events?.(client.machine.ip) ? 'rate-limited: slow down, please' : relay.refuses(event);
      if (refusal) return client.tell('OK', event.id, false, refusal);
      const heard = relay.take(client, event);
      const words = heard > 0 ? `broadcasted to ${heard} listeners` : 'mute: no one was listening for this';
      client.tell('OK', event.id, heard > 0, words);
    },
  };
}

/** A relay that passes each event on, and then gives these answers to it. */
const answering = (answers) => (relay) => ({
  ...khatru(relay),
  EVENT(client, event) {
    relay.take(client, event);
    for (const frame of answers(event.id)) client.tell(...frame);
  },
});

/** Each makes a relay's answers to a connection, and to each type of frame. What it lacks goes unanswered. */
export const RELAY_KINDS = {
  strfry,
  khatru,
  /** With the limits of khatru's `ApplySaneDefaults`. */
  'khatru-limited': (relay) =>
    khatru(relay, {
      events: khatruLimiter(2, 3 * MINUTE, 10),
      filters: khatruLimiter(20, MINUTE, 100),
      connections: khatruLimiter(1, 5 * MINUTE, 100),
    }),
  noteguard: (relay) => strfry(relay, noteguardLimit()),
  pow: (relay) => strfry(relay, ({ id }) => (getPow(id) < 28 ? `pow: 28 bits needed. (${getPow(id)})` : undefined)),
  auth: () => ({
    greet: (client) => client.tell('AUTH', 'a challenge'),
    REQ: (client, id) => client.tell('CLOSED', id, 'auth-required: only members may read'),
    EVENT: (client, { id }) => client.tell('OK', id, false, 'auth-required: only members may write'),
  }),
  'never-opens': () => ({ neverOpens: true }),
  'never-answers': () => ({}),
  'ignores-events': (relay) => ({ ...strfry(relay), EVENT: undefined }),
  /** As strfry does when its plugin says `shadowReject`. */
  'passes-nothing': (relay) => ({ ...strfry(relay), EVENT: (client, { id }) => client.tell('OK', id, true, '') }),
  // The rest follow no relay that we know of, and are only odd.
  'never-confirms': answering(() => []),
  'confirms-twice': answering((id) => Array(2).fill(['OK', id, true, ''])),
  chatters: answering((id) => [...Array(50).fill(['NOTICE', 'Welcome']), ['OK', id, true, '']]),
  'ends-requests': (relay) => ({
    ...khatru(relay),
    REQ(client, id, ...filters) {
      khatru(relay).REQ(client, id, ...filters);
      setTimeout(() => {
        unsubscribe(client, id);
        client.tell('CLOSED', id, 'error: shutting down idle subscription');
      }, 3000);
    },
  }),
};
