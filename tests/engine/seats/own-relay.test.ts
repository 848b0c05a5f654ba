import { on, once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import { afterAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { range } from '../../../engine/values';
import { startRelay } from '../../../scripts/relay-server.js';

const KEY = generateSecretKey();
const NOTHING = { ids: ['0'.repeat(64)], limit: 0 };
const signed = (more) => finalizeEvent({ kind: 20_001, created_at: 1, tags: [], content: '', ...more }, KEY);

const relay = await startRelay();
afterAll(() => relay.close());

/** A client of `npm run relay` on loopback. `say` sends frames, and gives all that came before the last was dealt with. */
async function dial() {
  const socket = new WebSocket(`ws://127.0.0.1:${relay.port}`);
  const frames = on(socket, 'message');
  const next = async () => JSON.parse((await frames.next()).value[0]);
  await next();
  const say = async (...sent) => {
    for (const frame of [...sent, ['REQ', 'end']]) socket.send(JSON.stringify(frame));
    const heard = [await next()];
    while (heard.at(-1)[1] !== 'end') heard.push(await next());
    return heard.slice(0, -1);
  };
  return { socket, say };
}

test('a request is answered with EOSE and nothing old, replaces its namesake, and hears only what it names', async () => {
  const [reader, writer] = [await dial(), await dial()];
  const [ours, theirs] = ['us', 'them'].map((name) => signed({ tags: [['p', name]] }));
  const passedOn = async () => (await writer.say(['EVENT', ours], ['EVENT', theirs])) && reader.say();
  expect(await writer.say(['EVENT', ours])).toEqual([['OK', ours.id, true, '']]);
  const answers = await reader.say(['REQ', 'a', {}], ['REQ', 'a', { '#p': ['us'], limit: 1 }], ['REQ', 'b', NOTHING]);
  expect(answers.join(' ')).toBe('EOSE,a EOSE,a EOSE,b');
  for (const _ of range(1, 2)) expect(await passedOn()).toEqual([['EVENT', 'a', JSON.parse(JSON.stringify(ours))]]);
  await reader.say(['CLOSE', 'a']);
  expect(await passedOn()).toEqual([]);
});

test.each([
  ['40,000 filters', Array(40_000).fill({}), 'invalid: a request can have 10 filters'],
  ['a huge filter', [{ authors: Array(200).fill('0'.repeat(64)) }], 'invalid: a request can have 8000 bytes'],
  ['a tag that is no list', [{ '#p': 7 }], 'invalid: not a list of filters'],
  ['null for a filter', [null], 'invalid: not a list of filters'],
])('a request with %s is closed, and so is the one that it would replace', async (_, filters, reason) => {
  const { say } = await dial();
  const heard = await say(['REQ', 'a', {}], ['REQ', 'a', ...filters], ['EVENT', signed()]);
  expect(heard.slice(1)).toEqual([['CLOSED', 'a', reason], expect.arrayContaining(['OK', true])]);
});

test('a connection has twenty subscriptions, and can still repeat one', async () => {
  const { say } = await dial();
  const heard = await say(...[...range(1, 21), 1].map((id) => ['REQ', String(id), {}]));
  expect(heard.slice(19)).toEqual([
    ['EOSE', '20'],
    ['CLOSED', '21', 'error: a connection can have 20 subscriptions'],
    ['EOSE', '1'],
  ]);
});

test.each([
  ['is forged', { ...signed(), content: 'changed' }, /^invalid: its id/],
  ['is to be kept', signed({ kind: 1 }), /^blocked: /],
  ['has too many tags', signed({ tags: Array(101).fill(['p', '']) }), /^invalid: .* 100 tags/],
])('an event that %s is refused, and passed to no one', async (_, event, reason) => {
  const { say } = await dial();
  const [, ...heard] = await say(['REQ', 'a', {}], ['EVENT', event]);
  expect(heard).toEqual([['OK', event.id, false, expect.stringMatching(reason)]]);
});

test('a client that does not read is dropped, and one that reads gets everything', async () => {
  const [deaf, reader] = [await dial(), await dial()];
  await deaf.say(...range(1, 20).map((id) => ['REQ', String(id), {}]));
  await reader.say(['REQ', 'a', {}]);
  deaf.socket.pause();
  const large = signed({ content: 'x'.repeat(120_000) });
  for (const _ of range(1, 15)) expect(await reader.say(['EVENT', large])).toHaveLength(2);
  deaf.socket.resume();
  expect((await once(deaf.socket, 'close'))[0]).toBe(1006);
});

test('the page is served once to a connection', async () => {
  const socket = connect(relay.port, '127.0.0.1');
  const request = 'GET /nothing HTTP/1.1\r\nHost: here\r\n';
  socket.write(`${`${request}\r\n`.repeat(50)}${request}Connection: close\r\n\r\n`);
  expect((await text(socket)).match(/Nothing is here/g)).toHaveLength(1);
});
