import { expect, test, vi } from 'vitest';
import { Device } from '../../../seats/guest/device';
import { Orders } from '../../../seats/guest/orders';
import { openRoom, pass, until } from '../support/room';

const MINUTE = 60_000;
const titles = async ({ table }) => (await table.entries()).map(({ title }) => title);

/** The answers that a page hears, as its screens would. */
function answersOf({ guest }) {
  const heard = [];
  guest.orders.listener = {
    changed() {},
    answered: (_, result, isFirst) => heard.push({ code: result.error?.code ?? 'done', isFirst }),
  };
  return heard;
}

/** A roll that is made, and whose answer is lost with the host's worker. */
async function rollUnheard(room, page) {
  room.relay.refuses = ({ tags }) => (tags.length === 0 ? 'error: lost' : undefined);
  const rolled = page.roll('1d20');
  await pass(300);
  room.stopWorker();
  room.relay.refuses = () => undefined;
  expect(await titles(room)).toEqual(['1d20']);
  return { rolled };
}

test('rolls that the host never got are not made when they come back long after, and the seat is sure of it', async () => {
  const room = await openRoom();
  const ada = await room.join('Ada');
  room.stopWorker();
  const [first, second] = [ada.roll('1d6'), ada.roll('1d8')];
  expect((await until(second)).error.code, 'it was never sent').toBe('expired');
  await pass(10 * MINUTE);
  expect(ada.guest.orders.waiting).toHaveLength(1);
  await room.startWorker();
  expect((await until(first, 20 * MINUTE)).error.code).toBe('expired');
  expect(await titles(room)).toEqual([]);
});

test.each(['the same', 'another'])(
  'a roll that had landed is known to have, long after, in %s campaign',
  async (which) => {
    const room = await openRoom();
    const ada = await room.join('Ada');
    const { rolled } = await rollUnheard(room, ada);
    await pass(3 * MINUTE);
    await room.startWorker();
    if (which === 'another') {
      const group = room.status.campaign;
      await room.table.do('createCampaign', { name: 'Next' });
      await room.open({ bring: group });
    }
    expect(await until(rolled, 20 * MINUTE)).toEqual({ ok: true, value: null });
    expect(await titles(room)).toEqual(which === 'another' ? [] : ['1d20']);
    expect(ada.view.table.projection.name === 'Next').toBe(which === 'another');
  },
);

test.each([
  [10_000, 'done', ['1d6', '1d8']],
  [7 * 24 * 60 * MINUTE, 'expired', []],
])('presses outlast their page, and %i ms later are %s', async (gap, code, made) => {
  const room = await openRoom();
  const ada = await room.join('Ada');
  room.stopWorker();
  for (const formula of ['1d6', '1d8']) ada.roll(formula);
  await pass(100);
  ada.guest.close();
  vi.setSystemTime(Date.now() + gap);
  await room.startWorker();
  await room.open();
  const tabs = [room.load(ada), room.load(ada)].map(answersOf);
  await pass(5000);
  expect(await titles(room)).toEqual(made);
  for (const heard of tabs) expect(heard.map((answer) => answer.code)).toEqual([code, code]);
  expect(
    tabs.flat().filter(({ isFirst }) => isFirst),
    'one tab acts on each',
  ).toHaveLength(2);
  expect(room.load(ada).guest.orders.waiting).toEqual([]);
});

test('a tab that slept while another carried its roll learns what became of it', async () => {
  const room = await openRoom();
  const one = await room.join('Ada');
  const other = await room.visit(one);
  one.machine.sleep();
  const first = one.roll('300d6');
  for (const formula of ['1d8', '1d10']) expect((await until(other.roll(formula))).ok).toBe(true);
  expect((await until(first)).error.code).toBe('too-many-dice');
  expect(await titles(room)).toEqual(['1d8', '1d10']);
});

test('a press does not expire while the relays ask for patience', async () => {
  await openRoom();
  const post = { send() {}, isSlowed: () => true, isClosed: () => false };
  const orders = new Orders(new Device(() => undefined, 'host'), post);
  const later = (gap) => {
    vi.setSystemTime(Date.now() + gap);
    orders.review();
    return orders.waiting.map(({ order }) => order.expired ?? false);
  };
  for (const formula of ['1d6', '1d8']) orders.add('line', 'campaign', { text: formula });
  expect(later(15 * MINUTE)).toEqual([false, false]);
  post.isSlowed = () => false;
  expect(later(MINUTE)).toEqual([false, false]);
  expect(later(MINUTE)).toEqual([true]);
});

test('a press goes ahead of a reading of the journal', async () => {
  const room = await openRoom();
  const ada = await room.join('Ada');
  const heard = [];
  const sent = [ada.send('journal', { skip: 0 }), ada.roll('1d6')];
  await until(Promise.all(sent.map((reply, place) => reply.then(({ ok }) => heard.push([place, ok])))));
  expect(heard).toEqual([
    [1, true],
    [0, true],
  ]);
});

test('a tab that finds a roll’s answer gone from the device does not take it for done', async () => {
  const room = await openRoom();
  const one = await room.join('Ada');
  const other = await room.visit(one);
  room.stopWorker();
  const first = one.roll('1d6');
  one.machine.sleep();
  const heard = answersOf(one);
  for (let sides = 2; sides < 12; sides++) other.roll(`1d${sides}`);
  await pass(2 * MINUTE);
  await room.startWorker();
  expect((await until(first)).ok).toBe(false);
  expect([heard, await titles(room)], 'the other tab has acted on it').toEqual([[], []]);
});
