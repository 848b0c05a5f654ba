import * as v from 'valibot';
import { expect, test } from 'vitest';
import { spent } from '../../../engine/model/draft';
import { ok } from '../../../engine/result';
import { Device } from '../../../seats/guest/device';
import { Orders } from '../../../seats/guest/orders';
import { openRoom, pass, until } from '../support/room';

const RECORD = 'sidetable-seat:host';

/** The page of 1.0.0 puts a new key in place of any record that does not fit this. */
const firstReleaseSchema = v.object({
  key: v.string(),
  number: v.number(),
  drafts: v.record(v.string(), v.array(v.object({ topic: v.string(), value: v.unknown() }))),
});

function browser() {
  const stored = new Map();
  const storage = {
    isFull: false,
    getItem: (key) => stored.get(key) ?? null,
    setItem(key, text) {
      if (storage.isFull) throw new Error('The quota has been exceeded.');
      stored.set(key, text);
    },
    record: () => JSON.parse(stored.get(RECORD)),
    open: () => new Device(() => storage, 'host'),
  };
  return storage;
}

test('an invitation’s file from the first release can still read the device’s record, and so keeps its key', () => {
  const storage = browser();
  const drafts = [...spent(['seat-prompt'], 1), { topic: 'narration', at: 2, value: { text: 'Half a thou' } }];
  storage.open().keepDrafts('first', drafts);
  expect(v.safeParse(firstReleaseSchema, storage.record()).issues).toBeUndefined();
  expect(storage.open().readDrafts('first')).toEqual(drafts);
});

test('an old link’s page, which runs before it goes on to the host’s release, leaves what that one has stored', () => {
  const storage = browser();
  storage.open();
  const later = { ...storage.record(), added: 'by a later page' };
  storage.setItem(RECORD, JSON.stringify(later));
  storage.open().write({ relay: 'wss://one.test' });
  expect(storage.record()).toMatchObject(later);
});

test('once storage is full, an answered move is not taken up again, so the next one like it is sent', async () => {
  const storage = browser();
  const orders = new Orders(storage.open(), { send() {}, isSlowed: () => false, isClosed: () => false });
  const press = () => orders.add('move', 'first', { move: 'next' });
  const first = press();
  const { number } = orders.pending.order;
  storage.isFull = true;
  orders.answer({ number, result: ok(null) });
  await first;
  press();
  expect(orders.waiting.map(({ order }) => order.number > number)).toEqual([true]);
});

test('a tab that comes to the front shows the press that another has left, and carries it', async () => {
  const room = await openRoom();
  const closed = await room.join('Ada');
  const other = await room.visit(closed);
  room.stopWorker();
  closed.roll('1d6');
  await pass(100);
  closed.guest.close();
  other.guest.wake();
  expect(other.guest.orders.waiting).toHaveLength(1);
  await room.startWorker();
  await pass(5000);
  expect([other.guest.orders.waiting.length, (await room.table.entries()).length]).toEqual([0, 1]);
});

test('a removed tab that asks again takes the seat which another tab has been given since', async () => {
  const room = await openRoom();
  const one = await room.join('Ada');
  const other = await room.visit(one);
  await room.change('remove', { device: one.device });
  one.guest.forget();
  const again = await room.join('Ada', undefined, one);
  expect(again.key).not.toBe(one.key);
  other.guest.forget();
  const reloaded = await room.visit(other);
  expect(reloaded.view.status).toBe('seated');
  expect((await until(reloaded.roll('1d6'))).ok).toBe(true);
});
