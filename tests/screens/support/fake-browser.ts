import { runCommand } from '../../../engine/commands/run-command';
import { ok } from '../../../engine/result';
import { memoryStore, openTable } from '../../engine/support/table';

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** Extension storage in memory, and a worker that is the real engine with seeded dice. */
export function fakeBrowser({ store = memoryStore(), random } = {}) {
  const listeners = new Set();
  let busy = 0;
  let line = Promise.resolve();
  const track = async (work) => {
    busy++;
    try {
      await nextTask();
      return await work();
    } finally {
      busy--;
    }
  };
  /** Either storage's word of a write or the reply to its command may reach a page first. */
  let late = null;
  const tell = (changes) =>
    track(() => {
      for (const listener of [...listeners]) listener(changes);
    });
  const announce = (changes) => (late ? late.push(changes) : tell(changes));
  const ports = new Set();
  const announcing = {
    ...store,
    async set(items) {
      await store.set(items);
      await announce(Object.fromEntries(Object.entries(items).map(([key, newValue]) => [key, { newValue }])));
    },
    async remove(keys) {
      await store.remove(keys);
      await announce(Object.fromEntries(keys.map((key) => [key, {}])));
    },
  };
  const table = openTable({ store: announcing, random });
  Object.defineProperty(table, 'now', { get: () => Date.now() + browser.clockAhead });
  let life = 0;
  const inTurn = (job) => {
    const reply = line.then(() => browser.stalled).then(() => track(job));
    line = reply.catch(() => {});
    return reply;
  };
  // Commands from the test itself take their turn too.
  table.run = (message, actor) => inTurn(() => runCommand(structuredClone(message), table, actor));
  /** A surface's command dies with the worker that it was waiting in. */
  const runSent = (message) => {
    const sentTo = life;
    return inTurn(() => sentTo === life && runCommand(JSON.parse(JSON.stringify(message)), table));
  };

  const databases = {};

  const browser = {
    table,
    /** What IndexedDB holds under a name, as a Map. */
    database: (name) => (databases[name] ??= new Map()),
    clockAhead: 0,
    /** The worker waits for this before each command. */
    stalled: undefined,
    /** Holds the worker until the answer is called. */
    stall() {
      const { promise, resolve } = Promise.withResolvers();
      browser.stalled = promise;
      return resolve;
    },
    /** Pages hear of no write until the answer is called. */
    holdNews() {
      late ??= [];
      return () => {
        for (const changes of late ?? []) void tell(changes);
        late = null;
      };
    },
    /** Replies wait for this. */
    replyAfter: undefined,
    /** What it had not begun is dropped, and what it had not answered gets no reply. */
    stopWorker() {
      life++;
      for (const cut of [...ports]) cut();
    },
    /** Answers to what only the real worker can do, by the request's name. Any other gets null. */
    requests: {},
    /** Closes whatever surface was open: it hears nothing more, and what it sends goes nowhere. */
    closeSurface: () => {},
    onWrite(listener) {
      const heard = () => track(listener);
      listeners.add(heard);
      return () => listeners.delete(heard);
    },
    async settled() {
      for (let quiet = 0; quiet < 3; quiet = busy > 0 ? 0 : quiet + 1) await nextTask();
    },
    forSurface() {
      const own = [];

      let closed = false;
      /** A page whose command got no reply tries again after a moment, and is not at rest until then. */
      let reconnected = () => {};
      browser.closeSurface = () => {
        closed = true;
        reconnected();
        for (const listener of own) listeners.delete(listener);
      };
      const never = new Promise(() => {});
      const answer = (message) =>
        message.command
          ? runSent(message)
          : track(async () => (await browser.requests[message.request]?.(message.input)) ?? ok(null));
      const exchange = (message) => (closed ? never : answer(message).then((reply) => (closed ? never : reply)));
      const unheard = { addListener() {}, removeListener() {} };
      return {
        storage: {
          local: {
            get: (keys) => (closed ? never : track(() => store.get([keys].flat()))),
            set: (items) => (closed ? never : track(() => announcing.set(items))),
            getKeys: () => track(() => store.getKeys()),
            onChanged: {
              addListener: (listener) => own.push(listener) && listeners.add(listener),
              removeListener: (listener) => listeners.delete(listener),
            },
          },
          session: { get: async () => ({}), onChanged: unheard },
        },
        runtime: {
          getURL: (path) => `chrome-extension://sidetable/${path.replace(/^\//, '')}`,
          getManifest: () => ({ version: '0.0.0' }),
          sendMessage: exchange,
          onMessage: unheard,
          connect() {
            const ears = new Set();
            let unanswered = 0;
            let onCut = () => {};
            const disconnect = () => {
              ears.clear();
              ports.delete(cut);
            };
            const cut = () => {
              disconnect();

              if (closed) return;
              if (unanswered > 0) void track(() => new Promise((resolve) => (reconnected = resolve)));
              onCut();
            };
            ports.add(cut);
            reconnected();
            return {
              onMessage: { addListener: (listener) => ears.add(listener) },
              onDisconnect: { addListener: (listener) => (onCut = listener) },
              async postMessage({ tag, body }) {
                unanswered++;
                const reply = await exchange(body);
                await browser.replyAfter;
                unanswered--;
                for (const ear of ears) ear({ tag, body: reply });
              },
              disconnect,
            };
          },
        },
        extension: { inIncognitoContext: false },
        permissions: { contains: async () => true, request: async () => true, onAdded: unheard, onRemoved: unheard },
        tabs: { query: async () => [], onActivated: unheard, onUpdated: unheard },
        windows: { getCurrent: async () => ({ id: 1 }) },
        commands: { getAll: async () => [] },
      };
    },
  };
  return browser;
}
