import { once } from 'node:events';
import { createServer } from 'node:http';
import { WebSocket, WebSocketServer } from 'ws';
import { strfryRefusal, unreliably } from '../../engine/support/faults.js';

/** Stands before a relay on loopback, with strfry's limits. Once given a `chance`, it is a bad network too. */
export async function startFaultyProxy(port) {
  const proxy = { chance: undefined, tally: {}, down: false, opened: 0 };
  const server = createServer(async (_, response) => {
    response.setHeader('content-type', 'text/html').end(await (await fetch(`http://127.0.0.1:${port}`)).text());
  });
  const sockets = new WebSocketServer({ server, verifyClient: () => !proxy.down });
  sockets.on('connection', (near) => {
    proxy.opened++;
    const far = new WebSocket(`ws://127.0.0.1:${port}`);
    const ready = new Promise((resolve) => far.on('open', resolve));
    near.on('message', async (data) => {
      const [type, event] = JSON.parse(data);
      const refusal = type === 'EVENT' && strfryRefusal(event, Date.now());
      if (!refusal) return ready.then(() => far.send(String(data)));
      proxy.tally.refused = (proxy.tally.refused ?? 0) + 1;
      near.send(JSON.stringify(['OK', event.id, false, refusal]));
    });
    far.on('message', (data) => {
      const pass = () => near.send(String(data));
      if (proxy.chance && JSON.parse(data)[0] === 'EVENT') unreliably(proxy.chance, pass, proxy.tally);
      else pass();
    });
    for (const socket of [near, far]) {
      for (const end of ['close', 'error']) socket.on(end, () => [near, far].map((each) => each.terminate()));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  proxy.address = `ws://127.0.0.1:${server.address().port}`;
  proxy.stillOpen = () => sockets.clients.size;
  proxy.kill = () => {
    proxy.down = true;
    for (const socket of sockets.clients) socket.terminate();
  };
  proxy.close = () => {
    proxy.kill();
    server.close().closeAllConnections();
  };
  return proxy;
}
