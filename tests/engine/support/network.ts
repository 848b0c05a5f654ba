import { matchFilters } from 'nostr-tools/filter';
import { RELAY_KINDS } from './relay-kinds';

const CONNECTING = 0;
const OPEN = 1;
const CLOSING = 2;
const CLOSED = 3;

const NOTHING = { connections: 0, requests: 0, offered: 0, taken: 0, bytesUp: 0, bytesDown: 0 };

const sum = (tallies) =>
  Object.fromEntries(Object.keys(NOTHING).map((name) => [name, tallies.reduce((all, each) => all + each[name], 0)]));

/** A text with the header of its WebSocket frame, uncompressed. A browser's frames carry a mask too. */
function frameBytes(text, { masked }) {
  const length = Buffer.byteLength(text);
  return length + (length < 126 ? 2 : length < 65_536 ? 4 : 10) + (masked ? 4 : 0);
}

function memoryRelay(kind = 'strfry') {
  const tallies = new Map();
  const relay = {
    down: false,
    /** Every event that it has taken, as `{ at, event, machine }`. */
    events: [],
    /** Every event that has reached it, taken or not, likewise. */
    offers: [],
    clients: new Set(),
    /** A further reason to refuse an event. */
    refuses: (_event) => undefined,
    carry: (pass) => pass(),
    /** From now on it is of another of the `RELAY_KINDS`, with nothing stored and no limit used. */
    become(kind) {
      relay.manner = RELAY_KINDS[kind](relay);
    },
    /** Passes an event on unchecked, as a hostile relay may, and says to how many subscriptions. */
    inject(event) {
      const listeners = [...relay.clients].flatMap((client) =>
        client.subscriptions.filter(({ filters }) => matchFilters(filters, event)).map(({ id }) => ({ client, id })),
      );
      for (const { client, id } of listeners) relay.carry(() => client.tell('EVENT', id, event));
      return listeners.length;
    },
    kill() {
      relay.down = true;
      for (const client of relay.clients) client.drop();
    },
    /** What these machines have cost it, or all machines. */
    tally: (machines = [...tallies.keys()]) => sum(machines.map((machine) => tallies.get(machine) ?? NOTHING)),
    count(machine, name, amount = 1) {
      if (!tallies.has(machine)) tallies.set(machine, { ...NOTHING });
      tallies.get(machine)[name] += amount;
    },
    take({ machine }, event) {
      relay.count(machine, 'taken');
      relay.events.push({ at: Date.now(), event, machine });
      return relay.inject(event);
    },
    hear(client, text) {
      const { machine } = client;
      relay.count(machine, 'bytesUp', frameBytes(text, { masked: true }));
      if (Buffer.byteLength(text) > relay.manner.frameLimit) return client.drop();
      const [type, ...rest] = JSON.parse(text);
      if (type === 'REQ') relay.count(machine, 'requests');
      if (type === 'EVENT') {
        relay.count(machine, 'offered');
        relay.offers.push({ at: Date.now(), event: rest[0], machine });
      }
      relay.manner[type]?.(client, ...rest);
    },
  };
  relay.become(kind);
  return relay;
}

/** The two ends of a connection: the `socket` that a page holds, and the client that a relay holds. */
function memoryConnection(machine, relay) {
  let isDead = false;
  /** One way of it, which keeps its order even if the latency changes. */
  const lane = () => {
    const queue = [];
    return (arrive) => {
      queue.push(arrive);
      setTimeout(() => isDead || queue.shift()(), machine.latency);
    };
  };
  const up = lane();
  const down = lane();
  const closed = () => {
    if (socket.readyState === CLOSED) return;
    socket.readyState = CLOSED;
    machine.connections.delete(connection);
    socket.onclose?.({});
  };
  const client = {
    machine,
    subscriptions: [],
    tell: (...frame) =>
      down(() => {
        if (socket.readyState !== OPEN) return;
        const data = JSON.stringify(frame);
        relay.count(machine, 'bytesDown', frameBytes(data, { masked: false }));
        socket.onmessage?.({ data });
      }),
    drop() {
      relay?.clients.delete(client);
      down(closed);
    },
  };
  const socket = {
    readyState: CONNECTING,
    send(text) {
      if (socket.readyState === CONNECTING) throw new Error('The socket is still connecting.');
      if (socket.readyState === OPEN) up(() => relay.clients.has(client) && relay.hear(client, text));
    },
    close() {
      if (socket.readyState >= CLOSING) return;
      socket.readyState = CLOSING;
      up(client.drop);
    },
  };
  const connection = {
    socket,
    dial() {
      if (socket.readyState !== CONNECTING) return;
      relay?.count(machine, 'connections');
      if (!relay || relay.down || relay.manner.turnsAway?.(machine.ip)) return client.drop();
      if (relay.manner.neverOpens) return;
      relay.clients.add(client);
      down(() => {
        if (socket.readyState !== CONNECTING) return;
        socket.readyState = OPEN;
        socket.onopen?.({});
      });
      relay.manner.greet?.(client);
    },
    /** What is on its way is lost, and the page is not told. */
    die() {
      isDead = true;
      relay?.clients.delete(client);
    },
    tellClosed: () => setTimeout(closed),
  };
  return connection;
}

/** Sockets that lead nowhere but to relays in memory, whatever their address. A relay with no kind is a strfry. */
export function memoryNetwork(addresses, kinds = []) {
  const relays = new Map(addresses.map((address, at) => [address, memoryRelay(kinds[at])]));
  /** One device. All are behind one address unless given their own. `latency` is each way, between it and a relay. */
  const machine = ({ clockAhead = 0, ip = '192.0.2.1', latency = 5, cannotReach = [] } = {}) => {
    let onWaking = [];
    const own = {
      clockAhead,
      ip,
      latency,
      isCut: false,
      isAsleep: false,
      opened: 0,
      connections: new Set(),
      connect(address) {
        own.opened++;
        const connection = memoryConnection(own, cannotReach.includes(address) ? undefined : relays.get(address));
        own.connections.add(connection);
        if (own.isAsleep) onWaking.push(connection.dial);
        else if (!own.isCut) connection.dial();
        return connection.socket;
      },
      /** It never sends or hears again, as when its process has gone. */
      cut() {
        own.isCut = true;
        for (const { die } of own.connections) die();
      },
      /**
       * As a locked phone: its sockets die, and only with `closes` does it learn of that, on waking. Unlike a phone's,
       * its timers go on running, so a connection that they ask for is held until it wakes.
       */
      sleep({ closes = false } = {}) {
        own.isAsleep = true;
        for (const { die, tellClosed } of own.connections) {
          die();
          if (closes) onWaking.push(tellClosed);
        }
        own.connections.clear();
      },
      wake() {
        own.isAsleep = false;
        for (const act of onWaking) act();
        onWaking = [];
      },
    };
    return own;
  };
  return {
    relays: [...relays.values()],
    machine,
    /** What these machines, or all, have sent and received over every relay. */
    tally: (machines) => sum([...relays.values()].map((relay) => relay.tally(machines))),
  };
}
