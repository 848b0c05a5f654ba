import { onTestFinished, vi } from 'vitest';
import { runCommand } from '../../../engine/commands/run-command';
import { unwrap } from '../../../engine/result';
import { Device } from '../../../seats/guest/device';
import { Guest } from '../../../seats/guest/guest';
import { seenAfter } from '../../../seats/guest/seen';
import { Host } from '../../../seats/host/host';
import { KINDS } from '../../../seats/wire/bus';
import { readInvitation } from '../../../seats/wire/invitation';
import { pairKey, publicKeyOf } from '../../../seats/wire/keys';
import { openLetter } from '../../../seats/wire/shared';
import { openSlice } from '../../../seats/wire/slices';
import { memoryNetwork } from './network';
import { openTable } from './table';

const ADDRESSES = ['one', 'two', 'three', 'four'].map((name) => `wss://${name}.test`);
export const RELAYS = ADDRESSES.slice(0, 2);

let line = Promise.resolve();

/** A device's IndexedDB. */
export const largeStoreIn = (map) => ({
  get: async (key) => structuredClone(map.get(key)),
  set: async (key, value) => void map.set(key, structuredClone(value)),
  keys: async () => [...map.keys()],
  remove: async (keys) => keys.forEach((key) => void map.delete(key)),
});

/** In steps, between which the engine finishes what it has begun, since some of that takes real time. */
export async function pass(milliseconds) {
  const step = Math.max(50, milliseconds / 20);
  for (let left = milliseconds; left > 0; left -= step) {
    await vi.advanceTimersByTimeAsync(Math.min(step, left));
    await line;
  }
}

/** Lets time pass until a promise has settled. */
export async function until(promise, most = 120_000) {
  let done = false;
  promise.finally(() => (done = true)).catch(() => {});
  for (let waited = 0; !done; waited += 50) {
    if (waited > most) throw new Error('It never settled.');
    await pass(50);
  }
  return promise;
}

/**
 * The real host and real guests over relays in memory, on a clock that the test moves. `kinds` are those of
 * `RELAY_KINDS`, one for each relay. The other options are those of the host's machine.
 */
export async function openRoom({ game, kinds = ['strfry'], relays = ADDRESSES.slice(0, kinds.length), ...own } = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'] });
  onTestFinished(() => vi.useRealTimers());
  const table = openTable();
  Object.defineProperty(table, 'now', { get: () => Date.now() });
  if (game) await table.start(game);
  const network = memoryNetwork(relays, kinds);
  const inTurn = (job) => {
    const done = line.then(job);
    line = done.catch(() => {});
    return done;
  };
  const run = (message, actor) => runCommand(message, table, actor).finally(() => room.host.noticeWrite());
  table.run = (message) => inTurn(() => run(message));

  const room = {
    table,
    network,
    relay: network.relays[0],
    /** The bytes of the host's pictures, by hash. */
    pictures: new Map(),
    // A real Blob is read in real time, which the room's clock would outrun.
    pictureForSeat: async (hash) => room.pictures.get(hash) && { arrayBuffer: async () => room.pictures.get(hash) },
    stopWorker: () => room.machine.cut(),
    async startWorker() {
      const machine = network.machine(own);
      room.machine = machine;
      room.host = new Host({
        store: table.store,
        inTurn: (job) => (machine.isCut ? new Promise(() => {}) : inTurn(job)),
        run,
        connect: machine.connect,
        pictureForSeat: (hash) => room.pictureForSeat(hash),
        hasConsent: async () => room.hasConsent ?? true,
        version: '1.0.0',
        lastShown: room.status,
        show: (status) => machine.isCut || Object.assign(room, { status }),
      });
      await room.host.resume();
    },
    async change(change, more = {}) {
      unwrap(await room.host.change({ change, ...more }));
      await pass(300);
    },
    /** A command of the host's, and time for the seats to hear of it. */
    async command(name, input) {
      await table.do(name, input);
      await pass(300);
    },
    open: async (more) =>
      room.change('open', { campaign: (await table.head()).id, relays: relays.join('\n'), ...more }),
    /** A page that has just been opened, on a new device unless it is given one's storage. */
    load({
      stored = new Map(),
      large = largeStoreIn(stored),
      invitation = room.status.invitation,
      clockAhead,
      ip,
      latency,
      cannotReach,
    } = {}) {
      const read = readInvitation(invitation);
      const shelf = {
        getItem: (key) => stored.get(key) ?? null,
        setItem: (key, text) => stored.set(key, text),
        removeItem: (key) => stored.delete(key),
      };
      const device = new Device(() => shelf, read.host, large);
      const machine = network.machine({ clockAhead, ip, latency, cannotReach });
      const { key } = device.read();
      const page = {
        stored,
        invitation,
        clockAhead,
        ip,
        latency,
        machine,
        key,
        device: publicKeyOf(key),
        pair: pairKey(key, read.host),
      };
      page.guest = new Guest(read, device, machine.connect, (view) => (page.view = view));
      page.send = (command, input = {}) =>
        page.guest.orders.add(command, page.view.table?.projection.id ?? room.status.campaign, input);
      page.roll = (formula) => page.send('ask', { ask: { kind: 'dice', formula, dialect: 'roll20' } });
      return page;
    },
    async visit(options) {
      const page = room.load(options);
      await pass(400);
      return page;
    },
    async join(name, part, options) {
      const page = await room.visit(options);
      page.guest.ask(name, part);
      await pass(400);
      await room.change('admit', { device: page.device });
      return page;
    },
    bulletins: () =>
      room.relay.events.map(({ event }) => event).filter(({ tags }) => !tags.some(([tag]) => tag === 'p')),
    slices: () => room.relay.events.map(({ event }) => event).filter(({ kind }) => kind === KINDS.toSome),
    /** The slices that a device's keys open, whomever they were sent to. */
    readableSlices: ({ pair }) => room.slices().flatMap(({ content }) => openSlice(content, pair) ?? []),
    /** All that a device's keys open, of everything that the host has sent. */
    readable({ pair }, events = room.bulletins()) {
      let seen = {};
      return events.flatMap(({ content }) => {
        const bulletin = JSON.parse(content);
        const opened = Object.values(bulletin.letters).flatMap((letter) => openLetter(bulletin, letter, pair) ?? []);
        return opened.map(({ letter, shared }) => {
          seen = seenAfter(seen, letter, shared);
          return { ...letter, update: letter.key && letter, patch: shared, seen };
        });
      });
    },
  };
  await room.startWorker();
  await room.open();
  return room;
}
