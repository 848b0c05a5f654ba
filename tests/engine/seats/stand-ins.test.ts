import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../../engine/values';
import { memoryNetwork } from '../support/network';

const ADDRESS = 'wss://one.test';
const ALL = { kinds: [20_000] };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

let made = 0;
const note = (content = '', secondsAhead = 0) => ({
  id: String(++made).padStart(64, 'f'),
  kind: 20_000,
  tags: [],
  created_at: Math.floor(Date.now() / 1000) + secondsAhead,
  content,
});

/** A bare client. `say` gives what came back within a moment. */
function dial(network, machine = network.machine()) {
  const socket = machine.connect(ADDRESS);
  const heard = [];
  socket.onmessage = ({ data }) => heard.push(JSON.parse(data));
  socket.onclose = () => heard.push(['closed']);
  const hear = () => vi.advanceTimersByTime(3 * machine.latency) && heard.splice(0);
  const say = (...frame) => socket.send(JSON.stringify(frame)) ?? hear();
  vi.advanceTimersByTime(machine.latency);
  return { machine, socket, hear, say, post: (event = note()) => say('EVENT', event).at(-1).slice(2) };
}
const networkOf = (kind) => memoryNetwork([ADDRESS], [kind]);
const contents = (frames) => frames.map(([type, , event]) => event?.content ?? type);

test('strfry gives five minutes of events, newest first, as far as the limit', () => {
  const client = dial(networkOf('strfry'));
  for (const event of [note('ahead', 2), note('first'), note('second')]) client.post(event);
  expect(contents(client.say('REQ', 'a', ALL))).toEqual(['ahead', 'second', 'first', 'EOSE']);
  expect(contents(client.say('REQ', 'a', { ...ALL, limit: 1 }))).toEqual(['ahead', 'EOSE']);
  expect(contents(client.say('REQ', 'a', { ...ALL, limit: 0 }))).toEqual(['EOSE']);
  vi.advanceTimersByTime(303_000);
  expect(contents(client.say('REQ', 'a', ALL))).toEqual(['EOSE']);
});

test.each([
  ['strfry', ['a', 'b']],
  ['khatru', ['a', 'a', 'b']],
])('at %s, a request that is made twice and another are answered under %j, until closed', (kind, ids) => {
  const network = networkOf(kind);
  const [reader, writer] = range(0, 1).map(() => dial(network));
  const passedOn = () => writer.post() && reader.hear().map(([, id]) => id);
  for (const id of ['a', 'a', 'b']) reader.say('REQ', id, ALL);
  expect(passedOn()).toEqual(ids);
  reader.say('CLOSE', 'a');
  expect(passedOn()).toEqual(['b']);
});

test.each([
  ['strfry', 0],
  ['khatru', 1],
])('%s takes %i of an event that is followed at once by a close', (kind, taken) => {
  const network = networkOf(kind);
  const { socket, hear } = dial(network);
  socket.send(JSON.stringify(['EVENT', note()]));
  socket.close();
  expect(hear()).toEqual([['closed']]);
  expect(network.tally()).toMatchObject({ connections: 1, offered: 1, taken });
});

test('khatru keeps nothing, and says so when no one listens', () => {
  const client = dial(networkOf('khatru'));
  expect(client.post()).toEqual([false, 'mute: no one was listening for this']);
  expect(client.say('REQ', 'a', ALL)).toEqual([['EOSE', 'a']]);
  expect(client.post()).toEqual([true, 'broadcasted to 1 listeners']);
});

test('khatru’s usual limits allow ten events, then two in three minutes, and do not count a limit of 0', () => {
  const client = dial(networkOf('khatru-limited'));
  const taken = () => range(1, 12).filter(() => client.post()[0]).length;
  const answers = range(1, 101).map(() => client.say('REQ', 'a', ALL)[0][0]);
  expect(answers.indexOf('CLOSED')).toBe(100);
  expect(client.say('REQ', 'a', { ...ALL, limit: 0 })).toEqual([['EOSE', 'a']]);
  expect(taken()).toBe(10);
  vi.advanceTimersByTime(180_000);
  expect(taken()).toBe(2);
});

test('noteguard counts by address, earns a post in 15 s, and bans for an hour after ten refusals in a row', () => {
  const network = networkOf('noteguard');
  const [ada, ben, far] = [{}, {}, { ip: '192.0.2.2' }].map((options) => dial(network, network.machine(options)));
  const codes = (client, count) => range(1, count).map(() => client.post()[1].split(':')[0]);
  expect([...codes(ada, 8), ...codes(ben, 1), ...codes(far, 1)]).toEqual([...Array(8).fill(''), 'rate-limited', '']);
  vi.advanceTimersByTime(14_000);
  expect(codes(ada, 1)).toEqual(['rate-limited']);
  vi.advanceTimersByTime(1000);
  expect(codes(ada, 11)).toEqual(['', ...Array(9).fill('rate-limited'), 'banned']);
  vi.advanceTimersByTime(59 * 60_000);
  expect(codes(ben, 1)).toEqual(['banned']);
  vi.advanceTimersByTime(60_000);
  expect(codes(ben, 1)).toEqual(['']);
});

test.each([
  [false, []],
  [true, [['closed']]],
])('a phone’s socket dies in its sleep (with a close: %s)', (closes, heard) => {
  const network = networkOf('strfry');
  const phone = dial(network, network.machine({ latency: 600 }));
  phone.machine.sleep({ closes });
  phone.machine.wake();
  expect(phone.say('REQ', 'a', ALL)).toEqual(heard);
  expect(dial(network, phone.machine).say('REQ', 'a', ALL)).toEqual([['EOSE', 'a']]);
  expect(network.tally([phone.machine])).toMatchObject({ connections: 2, requests: 1, bytesUp: 35, bytesDown: 14 });
});
