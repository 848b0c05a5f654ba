import { expect, test } from 'vitest';
import { cardId } from '../../../engine/model/card';
import { range } from '../../../engine/values';
import { roundTrip } from '../../../seats/wire/round-trip';
import { seeded } from '../support/dice';
import { unreliably } from '../support/faults.js';
import { openRoom, pass, RELAYS, until } from '../support/room';

const MINUTE = 60_000;
const titles = async ({ table }) => (await table.entries()).map(({ title }) => title);
const shown = ({ view }) => view.table.projection.results.map(({ title }) => title);

test('1,000 commands from six seats each apply once, over a bad network, and every screen ends the same', async () => {
  const room = await openRoom({ relays: RELAYS });
  const pages = [];
  for (const clockAhead of [-10 * MINUTE, 10 * MINUTE, 0, 0, 0, 0]) {
    pages.push(await room.join(`Player ${pages.length}`, undefined, { clockAhead }));
  }
  const [random, tally, acknowledged] = [seeded(7), {}, []];
  const chance = () => random(1000) / 1000;
  for (const relay of room.network.relays) relay.carry = (carry) => unreliably(chance, carry, tally);

  const restart = () => {
    room.stopWorker();
    setTimeout(room.startWorker, 2500);
  };
  const [reloaded, reload] = ((made) => [new Promise((resolve) => (made.resolve = resolve)), () => made.resolve()])({});
  const mishaps = {
    150: restart,
    300: () => room.relay.kill(),
    450: reload,
    600: restart,
    750: () => (room.relay.down = false),
  };
  let sent = 0;
  const play = async (at) => {
    let interruption = at === 0 ? reloaded : undefined;
    while (acknowledged.length < 1000) {
      const label = `roll ${sent++}.`;
      const reply = await Promise.race([pages[at].roll(`1d6 ${label}`), interruption ?? new Promise(() => {})]);
      if (reply?.ok) mishaps[acknowledged.push(label)]?.();
      else if (reply) await new Promise((resume) => setTimeout(resume, 500));
      else {
        interruption = undefined;
        pages[at].machine.cut();
        pages[at] = room.load(pages[at]);
      }
    }
  };
  await until(Promise.all(range(0, 5).map(play)), 10 * MINUTE);
  await pass(MINUTE);

  const applied = (await titles(room)).map((title) => /roll \d+\./.exec(title)[0]);
  expect(new Set(applied).size).toBe(applied.length);
  expect(applied).toEqual(expect.arrayContaining(acknowledged));
  expect(applied.length - acknowledged.length, 'only the roll that the reload cut off').toBeLessThanOrEqual(1);
  const truth = await room.table.project();
  for (const { view } of pages) expect(view).toMatchObject({ status: 'seated', table: { projection: truth } });
  for (const fault of ['dropped', 'doubled', 'reordered', 'replayed']) expect(tally[fault]).toBeGreaterThan(100);
}, 300_000);

test('a roll whose answer is lost as the worker stops is not rolled again', async () => {
  const room = await openRoom();
  const ada = await room.join('Ada');
  room.relay.refuses = ({ tags }) => (tags.length === 0 ? 'error: lost' : undefined);
  const rolled = ada.roll('1d20');
  await pass(300);
  expect(await titles(room)).toHaveLength(1);
  room.stopWorker();
  await pass(10_000);
  expect(ada.view.status).toBe('away');
  room.relay.refuses = () => undefined;
  await room.startWorker();
  expect(await until(rolled)).toEqual({ ok: true, value: null });
  expect(await titles(room)).toHaveLength(1);
});

test('two tabs of one device both play, even when their commands cross', async () => {
  const room = await openRoom();
  const one = await room.join('Ada');
  const other = await room.visit(one);
  room.relay.refuses = () => 'error: busy';
  const first = one.roll('1d6 first');
  await pass(20);
  room.relay.refuses = () => undefined;
  const replies = await until(Promise.all([first, other.roll('1d6 second')]));
  expect(replies.map(({ ok }) => ok)).toEqual([true, true]);
  expect(await titles(room)).toEqual([expect.stringContaining('first'), expect.stringContaining('second')]);
});

test.each([-10, 10, -50, 60])('a host whose clock is %i minutes out is still heard', async (minutes) => {
  const room = await openRoom({ clockAhead: minutes * MINUTE });
  const ada = await room.join('Ada');
  await until(ada.roll('1d6'));
  expect(shown(ada)).toHaveLength(1);
});

test('a view past the size of one event arrives whole', async () => {
  const room = await openRoom();
  const ada = await room.join('Ada');
  const random = seeded(1);
  // Text that does not compress.
  const known = String.fromCodePoint(...range(1, 19_000).map(() => 0x4e00 + random(20_000)));
  await room.table.do('addCards', { cards: [{ kind: 'place', name: 'A handout', known }] });
  await room.table.do('editCard', { id: cardId(0, 0), change: { shown: true } });
  await room.table.do('ask', { ask: { kind: 'dice', formula: '9000d6', dialect: 'roll20' } });
  await pass(500);
  const truth = await room.table.project();
  expect(room.bulletins().some(({ tags }) => tags[0]?.[0] === 'piece')).toBe(true);
  expect(ada.view.table.projection).toMatchObject({
    cards: truth.cards,
    results: expect.arrayContaining([truth.results[0]]),
  });
});

test('a relay that takes one event in two seconds is survived', async () => {
  const room = await openRoom();
  const ada = await room.join('Ada');
  const [lastAt, refused] = [new Map(), []];
  room.relay.refuses = ({ pubkey }) => {
    if (Date.now() - lastAt.get(pubkey) < 2000) return refused.push(pubkey) && 'rate-limited: slow down';
    lastAt.set(pubkey, Date.now());
  };
  for (const roll of range(1, 5)) expect((await until(ada.roll(`1d6 roll ${roll}`), 5 * MINUTE)).ok).toBe(true);
  expect(refused.length, 'one for each side').toBe(2);
  expect(shown(ada)).toEqual((await titles(room)).toReversed());
  expect(shown(ada)).toHaveLength(5);
});

test('a seat says when no relay answers, and comes back by itself', async () => {
  const room = await openRoom();
  const ada = await room.join('Ada');
  expect(await until(roundTrip(RELAYS[0], room.network.machine().connect))).toHaveProperty('milliseconds');
  room.relay.kill();
  await pass(2000);
  expect(ada.view).toMatchObject({ status: 'offline', relays: [{ problem: 'cannot be reached' }] });
  await room.table.do('ask', { ask: { kind: 'dice', formula: '1d8', dialect: 'roll20' } });
  room.relay.down = false;
  await pass(12_000);
  expect([ada.view.status, shown(ada)]).toEqual(['seated', ['1d8']]);
});
