import { describe, expect, test, vi } from 'vitest';
import { statusWords } from '../../../components/seat/status-words';
import { NIGHT_GAP } from '../../../engine/model/nights';
import { range } from '../../../engine/values';
import { BEAT } from '../../../seats/wire/messages';
import { roundTrip } from '../../../seats/wire/round-trip';
import { openRoom, pass, RELAYS, until } from '../support/room';

const MINUTE = 60_000;
const dice = (formula) => ({ ask: { kind: 'dice', formula, dialect: 'roll20' } });
const isHosts = ({ tags }) => !tags.some(([tag]) => tag === 'p');
const newest = ({ view }) => view.table.projection.results[0]?.title;
const said = ({ view }) => JSON.stringify(statusWords({ ...view, newerHost: false }));
const offered = (room, machines) => room.network.relays.map((relay) => relay.tally(machines).offered);

/** How many more events each relay is offered while this goes on. */
async function offeredDuring(room, act, machines) {
  const before = offered(room, machines);
  await act();
  return offered(room, machines).map((count, at) => count - before[at]);
}

async function minutes(count) {
  for (const _minute of range(1, count)) await pass(MINUTE);
}

describe('a refusal', () => {
  test.each([
    ['pow: difficulty 0 is less than 28', 'asks for proof of work'],
    ['blocked: not on the list', 'refuses our messages'],
    ['restricted: members only', 'refuses our messages'],
    ['banned: too many tries', 'refuses our messages'],
    ['auth-required: sign in', 'wants an account'],
  ])('of “%s” is named, and retires the relay for the night', async (refusal, words) => {
    const room = await openRoom();
    const ada = await room.join('Ada');
    room.relay.refuses = () => refusal;
    const before = room.relay.tally();
    ada.roll('1d6');
    await room.command('ask', dice('1d4'));
    await pass(NIGHT_GAP - 5 * MINUTE);
    ada.guest.wake();
    await pass(1000);
    expect(room.relay.tally()).toMatchObject({ offered: before.offered + 2, connections: before.connections });
    expect(said(ada)).toContain('No relay will carry this table');
    for (const { problem } of [ada.view.relays[0], room.status.relays[0]])
      expect(problem).toBe(`${words} (“${refusal}”)`);

    room.relay.refuses = () => undefined;
    await minutes(10);
    await room.open();
    await pass(1000);
    expect(ada.view.status, 'next time').toBe('seated');
  });

  test('is remembered when the worker restarts, until the GM opens the table anew', async () => {
    const room = await openRoom({ kinds: ['pow', 'strfry'] });
    room.stopWorker();
    await room.startWorker();
    await minutes(3);
    expect(room.relay.tally()).toMatchObject({ connections: 1, offered: 1 });
    expect(room.status.relays[0].problem).toContain('proof of work');
    await room.change('close');
    await room.open();
    expect(room.relay.tally()).toMatchObject({ connections: 2, offered: 2 });
  });

  test('of the subscription retires it too', async () => {
    const room = await openRoom({ kinds: ['auth'] });
    await minutes(30);
    expect(room.relay.tally()).toMatchObject({ connections: 1, offered: 0 });
    expect(room.status.relays[0]).toMatchObject({ connected: false, problem: expect.stringContaining('an account') });
  });

  test('of “rate-limited” rests it for a minute, and for up to fifteen while it goes on', async () => {
    const room = await openRoom();
    const from = room.relay.offers.length;
    room.relay.refuses = () => 'rate-limited: slow down';
    await minutes(50);
    const times = room.relay.offers.slice(from).map(({ at }) => at);
    expect(times.slice(1).map((at, before) => Math.round((at - times[before]) / MINUTE))).toEqual([1, 2, 4, 8, 15, 15]);

    room.relay.refuses = () => undefined;
    await minutes(30);
    expect(room.status.relays[0].problem).toBeUndefined();
  });

  test('of “banned” after one of “rate-limited” is still named half an hour later', async () => {
    const room = await openRoom();
    const ada = await room.join('Ada');
    room.relay.refuses = () => 'rate-limited: slow down';
    ada.roll('1d6');
    await room.command('ask', dice('1d4'));
    room.relay.refuses = () => 'banned: too many tries';
    await minutes(30);
    expect(said(ada)).toMatch(/No relay will carry this table.*banned/);
    expect(room.status.relays[0].problem).toContain('banned');
  });

  test('of “rate-limited” makes beats and repeats rare, so that they leave the allowance for play', async () => {
    const room = await openRoom();
    const ada = await room.join('Ada');
    const limitOnce = () => {
      room.relay.refuses = () => undefined;
      return 'rate-limited: slow down';
    };
    room.relay.refuses = limitOnce;
    await room.command('ask', dice('1d4'));
    await minutes(1);
    expect(await offeredDuring(room, () => minutes(7), [room.machine])).toEqual([2]);

    room.relay.refuses = (event) => (isHosts(event) ? 'rate-limited: slow down' : undefined);
    const rolled = ada.roll('1d6');
    expect(await offeredDuring(room, () => minutes(9), [ada.machine])).toEqual([1]);
    room.relay.refuses = () => undefined;
    await minutes(7);
    expect((await until(rolled, 100)).ok).toBe(true);
  });

  test('for no known reason is tried again soon, and then ever more rarely', async () => {
    const room = await openRoom();
    const ada = await room.join('Ada');
    room.relay.refuses = () => 'error: the disk is full';
    const rolled = ada.roll('1d6');
    await pass(100);
    room.relay.refuses = () => undefined;
    expect((await until(rolled, 2500)).ok).toBe(true);
    room.relay.refuses = () => 'no thank you';
    expect((await offeredDuring(room, () => minutes(60), [room.machine]))[0]).toBeLessThan(10);
  });

  test('of our clock, which no shift mends, ends the trying', async () => {
    const room = await openRoom({ clockAhead: 24 * 60 * MINUTE });
    await minutes(30);
    expect(room.relay.tally().offered).toBeLessThan(16);
    expect(room.status.relays[0].problem).toContain('clock is wrong');
  });

  test('of our clock is mended however often the clock is set', async () => {
    const room = await openRoom();
    const ada = await room.join('Ada');
    for (const ahead of [50, 0, -50, 0, 50, 0]) {
      room.machine.clockAhead = ahead * MINUTE;
      expect((await until(ada.roll('1d6'), 1000)).ok).toBe(true);
    }
  });

  test('of a subscription that it had granted draws ever fewer connections', async () => {
    const room = await openRoom({ kinds: ['ends-requests'] });
    await minutes(60);
    expect(room.relay.tally().connections).toBeLessThan(15);
  });

  test('is not what khatru’s “mute” is', async () => {
    const room = await openRoom({ kinds: ['khatru'] });
    await minutes(3);
    expect(room.status.relays).toEqual([{ address: RELAYS[0], connected: true }]);
    expect(room.relay.tally().offered, 'the first beat, and one a minute').toBe(4);
  });

  test('that only the host has met is told to the seats, who do not take it for absence', async () => {
    const room = await openRoom();
    const ada = await room.join('Ada');
    const refusals = ['rate-limited: slow'];
    room.relay.refuses = (event) => (isHosts(event) ? refusals.pop() : undefined);
    expect((await until(ada.roll('1d6'))).ok).toBe(true);
    const rolled = ada.roll('1d8');
    await pass(8000);
    expect(said(ada)).toMatch(/Play is slowed.*host’s relay/);
    expect((await until(rolled)).ok).toBe(true);
    await minutes(12);
    expect(said(ada)).toBeUndefined();
  });
});

describe('sending', () => {
  const three = { kinds: ['strfry', 'strfry', 'khatru'] };
  const play = (pages) => async () => {
    for (const page of pages) await until(page.roll('1d6'));
    await pass(300);
  };

  test('takes one relay while that reaches everyone, and another when it has gone', async () => {
    const room = await openRoom(three);
    const pages = [await room.join('Ada'), await room.join('Ben')];
    const used = await offeredDuring(room, play(pages));
    expect(used.toSorted()).toEqual([0, 0, 4]);

    room.network.relays[used.indexOf(4)].kill();
    await pass(1000);
    expect((await offeredDuring(room, play(pages))).toSorted()).toEqual([0, 0, 4]);
    expect(pages.map(said)).toEqual([undefined, undefined]);
  });

  test('takes two only where no one relay reaches both seats', async () => {
    const room = await openRoom(three);
    const without = (...names) => ({ cannotReach: names.map((name) => `wss://${name}.test`) });
    const pages = [await room.join('Ada'), await room.join('Ben', undefined, without('one', 'two'))];
    expect(await offeredDuring(room, play(pages), [room.machine])).toEqual([0, 0, 2]);

    pages.push(await room.join('Cy', undefined, without('three')));
    const used = await offeredDuring(room, play(pages), [room.machine]);
    expect([used[0] + used[1], used[2]]).toEqual([3, 3]);
    for (const page of pages) expect(page.view.table.projection.results).toHaveLength(5);
  });

  test.each(['host', 'seat'])('ends with an answer that comes late, on the slow connection of a %s', async (whose) => {
    const room = await openRoom(three);
    const ada = await room.join('Ada');
    const { machine } = whose === 'host' ? room : ada;
    machine.latency = 1500;
    const rollAndWait = () => Promise.all([ada.roll('1d6'), minutes(2)]);
    const used = await offeredDuring(room, rollAndWait, [machine]);
    expect(used[0] + used[1] + used[2]).toBeLessThan(20);
  });

  test.each(['passes-nothing', 'ignores-events'])('leaves a relay that has become one that %s', async (kind) => {
    const room = await openRoom({ kinds: ['strfry', 'strfry'] });
    const pages = [await room.join('Ada'), await room.join('Ben')];
    const inUse = (await offeredDuring(room, play(pages))).indexOf(4);
    room.network.relays[inUse].become(kind);
    expect((await until(pages[0].roll('1d6 through'), 8000)).ok).toBe(true);
    await pass(300);
    expect(newest(pages[1])).toContain('through');
    expect((await offeredDuring(room, play(pages)))[inUse]).toBe(0);
  });
});

describe('quiet', () => {
  test('an idle table’s beat is small, and six seats and their host send three events a minute at most', async () => {
    const room = await openRoom();
    for (const place of range(1, 6)) await room.join(`Player ${place}`);
    const from = room.bulletins().length;
    expect((await offeredDuring(room, () => minutes(30)))[0]).toBeLessThanOrEqual(90);
    expect(
      Math.max(
        ...room
          .bulletins()
          .slice(from)
          .map(({ content }) => content.length),
      ),
    ).toBeLessThan(100);
    expect(room.status.seats.every(({ here }) => here)).toBe(true);
  });

  test.each(['strfry', 'khatru'])('over %s, a closed table’s seats say nothing until it opens', async (kind) => {
    const room = await openRoom({ kinds: [kind] });
    const ada = await room.join('Ada');
    await room.change('close');
    expect(ada.view.status).toBe('closed');
    const waiting = async () => {
      await minutes(30);
      for (const client of room.relay.clients) client.drop();
      await minutes(30);
    };
    expect(await offeredDuring(room, waiting)).toEqual([0]);
    await room.open();
    expect(ada.view.status).toBe('seated');
  });

  test('a closed table’s seat finds it open, though its socket has died and the host keeps to another relay', async () => {
    const room = await openRoom({ kinds: ['khatru', 'khatru'] });
    const ada = await room.join('Ada', undefined, { cannotReach: [RELAYS[0]] });
    await room.change('close');
    ada.machine.sleep();
    ada.machine.wake();
    await room.open();
    await minutes(17);
    expect(ada.view.status).toBe('seated');
  });

  test('a clock that is set back neither quickens the beat nor stops the check-ins', async () => {
    const room = await openRoom({ kinds: ['khatru'] });
    const ada = await room.join('Ada');
    room.relay.carry = () => {};
    const rolled = ada.roll('1d6');
    await pass(1000);
    room.relay.carry = (carry) => carry();
    await until(rolled);
    vi.setSystemTime(Date.now() - 60 * MINUTE);
    const before = room.relay.tally([ada.machine]).offered;
    expect((await offeredDuring(room, () => minutes(10), [room.machine]))[0]).toBeLessThan(15);
    expect(room.relay.tally([ada.machine]).offered).toBeGreaterThan(before);
  });

  test('a seat whose host has vanished soon stops calling, and is back when the host is', async () => {
    const room = await openRoom({ relays: RELAYS });
    const ada = await room.join('Ada');
    room.stopWorker();
    const calls = await offeredDuring(room, () => minutes(60));
    expect([ada.view.status, calls[0] + calls[1] <= 12]).toEqual(['away', true]);
    expect(await offeredDuring(room, () => minutes(60))).toEqual([0, 0]);
    await room.startWorker();
    await pass(500);
    expect(ada.view.status).toBe('seated');
  });

  test('a removed device disconnects, and stays so when it wakes', async () => {
    const room = await openRoom();
    const ada = await room.join('Ada');
    await room.change('remove', { device: ada.device });
    ada.guest.wake();
    await minutes(5);
    expect([ada.view.status, ada.machine.connections.size, ada.machine.opened]).toEqual(['removed', 0, 1]);
  });

  test('a relay that is down, or drops every connection, is tried ever more rarely', async () => {
    const room = await openRoom({ kinds: ['strfry', 'strfry', 'strfry'] });
    const [, down, dropping] = room.network.relays;
    down.kill();
    const { hear } = dropping;
    dropping.hear = (client, text) => [hear(client, text), client.drop()];
    for (const client of dropping.clients) client.drop();
    await minutes(60);
    for (const relay of [down, dropping]) expect(relay.tally().connections).toBeLessThan(17);
    expect(room.status.relays.map(({ problem }) => problem)).toEqual([
      undefined,
      'cannot be reached',
      'drops the connection',
    ]);

    down.down = false;
    room.relay.kill();
    await pass(31_000);
    expect(room.status.relays[1].connected, 'but soon, when no other is left').toBe(true);
  });

  test('every relay is called again soon after the device’s own network has come back', async () => {
    const room = await openRoom({ kinds: ['strfry', 'strfry'] });
    for (const relay of room.network.relays) {
      relay.kill();
      await pass(7000);
    }
    await minutes(10);
    for (const relay of room.network.relays) relay.down = false;
    await pass(31_000);
    expect(room.status.relays.map(({ connected }) => connected)).toEqual([true, true]);
  });

  test('a seat whose calls go unanswered tries the relays that it had given up on', async () => {
    const room = await openRoom({ kinds: ['strfry', 'strfry'] });
    const ada = await room.join('Ada');
    const other = room.network.relays[1];
    other.kill();
    await minutes(10);
    other.down = false;
    room.relay.become('passes-nothing');
    room.stopWorker();
    await room.startWorker();
    expect((await until(ada.roll('1d6'), 60_000)).ok).toBe(true);
  });

  test('a reconnection fetches one old event, however many the relay has kept', async () => {
    const room = await openRoom();
    const ada = await room.join('Ada');
    for (const number of range(1, 30)) await room.command('ask', dice(`1d6 number ${number}`));
    const before = room.relay.tally([ada.machine]).bytesDown;
    for (const client of room.relay.clients) if (client.machine === ada.machine) client.drop();
    await pass(2000);
    expect(ada.view.status).toBe('seated');
    expect(room.relay.tally([ada.machine]).bytesDown - before).toBeLessThan(5000);
  });

  test('old notes that are replayed draw a letter at most, and few of those', async () => {
    const room = await openRoom();
    let ada = await room.join('Ada');
    for (const _reload of range(1, 20)) {
      await until(ada.roll('1d6'));
      ada.guest.close();
      ada = await room.visit(ada);
    }
    const notes = room.relay.events.map(({ event }) => event).filter((event) => !isHosts(event));
    const replay = async () => {
      const from = room.bulletins().length;
      for (const note of notes) {
        room.relay.inject(note);
        await pass(200);
      }
      return room
        .bulletins()
        .slice(from)
        .map(({ content }) => JSON.parse(content));
    };
    expect(await replay()).toEqual([]);
    room.stopWorker();
    await room.startWorker();
    await pass(1000);
    const drawn = await replay();
    expect(drawn.length).toBeLessThanOrEqual(6);
    expect(drawn.filter(({ body, letters }) => body || Object.keys(letters).length > 1)).toEqual([]);
  });

  test('a beat that the host did not sign is not believed, nor an old one', async () => {
    const room = await openRoom();
    const ada = await room.join('Ada');
    await room.change('close');
    const farewell = room.bulletins().at(-1);
    await room.open();
    const { beat } = JSON.parse(farewell.content);
    room.relay.inject(farewell);
    room.relay.inject({
      ...JSON.parse(JSON.stringify(farewell)),
      content: JSON.stringify({ beat: { ...beat, run: 99 }, letters: {} }),
    });
    await pass(300);
    expect(ada.view.status).toBe('seated');
    expect((await until(ada.roll('1d6'), 500)).ok).toBe(true);
  });
});

describe('a phone that wakes', () => {
  test.each([{ closes: true }, { closes: false }])(
    'says that it is reconnecting, never that the host is away (%j)',
    async (how) => {
      const room = await openRoom({ relays: RELAYS });
      const ada = await room.join('Ada');
      ada.machine.latency = 600;
      for (const asleep of [20_000, 3 * BEAT, 20 * MINUTE]) {
        ada.machine.sleep(how);
        await room.command('ask', dice(`1d6 after ${asleep}`));
        await pass(asleep);
        ada.machine.wake();
        ada.guest.wake();
        const statuses = new Set();
        for (const _moment of range(1, 100)) {
          await pass(100);
          statuses.add(ada.view.status);
        }
        expect(statuses).toEqual(new Set(['reconnecting', 'seated']));
        expect([ada.view.status, newest(ada)]).toEqual(['seated', `after ${asleep} · 1d6`]);
      }
    },
  );

  test('sends no event if its sockets have lasted', async () => {
    const room = await openRoom({ kinds: ['strfry', 'khatru'] });
    const ada = await room.join('Ada');
    const glancing = async () => {
      for (const _glance of range(1, 30)) {
        ada.guest.wake();
        await pass(1600);
        expect(ada.view.status).toBe('seated');
      }
    };
    expect(await offeredDuring(room, glancing, [ada.machine])).toEqual([0, 0]);
    expect(ada.machine.opened).toBe(2);
    for (const { clients } of room.network.relays)
      for (const { subscriptions, machine } of clients)
        expect(subscriptions.flatMap(({ filters }) => filters)).toHaveLength(machine === ada.machine ? 2 : 1);
  });
});

describe('Test', () => {
  const trial = async (kind, options) => {
    const room = await openRoom({ kinds: [kind] });
    await room.change('close');
    room.relay.become(kind);
    const machine = room.network.machine(options);
    const outcome = await until(roundTrip(RELAYS[0], machine.connect));
    await minutes(2);
    return { ...outcome, ...room.relay.tally([machine]) };
  };

  test.each(['strfry', 'khatru', 'confirms-twice', 'chatters'])(
    'sends a dozen events, and finds %s fit for play',
    async (kind) => {
      expect(await trial(kind, { latency: 50 })).toMatchObject({
        fit: true,
        milliseconds: expect.closeTo(100, -1),
        taken: 12,
        connections: 1,
      });
    },
  );

  test.each([
    ['noteguard', /asks us to slow down.*after 8 of 12/],
    ['khatru-limited', /asks us to slow down.*after 10 of 12/],
    ['pow', /proof of work/],
    ['auth', /wants an account/],
    ['never-opens', /does not answer/],
    ['ignores-events', /does not pass messages on/],
    ['passes-nothing', /does not pass messages on/],
    ['never-confirms', /does not answer our messages/],
  ])('finds %s unfit, and stops at the first refusal', async (kind, words) => {
    const { fit, problem, offered, taken } = await trial(kind);
    expect([fit, problem]).toEqual([false, expect.stringMatching(words)]);
    expect(offered - taken).toBeLessThanOrEqual(1);
  });

  test('finds a slow relay unfit', async () => {
    expect(await trial('strfry', { latency: 900 })).toMatchObject({
      fit: false,
      problem: expect.stringMatching(/180\d ms/),
    });
  });
});
