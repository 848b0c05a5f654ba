import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import http from 'node:http';
import https from 'node:https';
import { connect } from 'node:net';
import { extname, join } from 'node:path';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { fileURLToPath, pathToFileURL } from 'node:url';

const FOLDER = fileURLToPath(new URL('../../hosts', import.meta.url));
const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.css': 'text/css' };

async function listedRoutes() {
  const files = (await readdir(FOLDER, { recursive: true })).filter((file) => file.endsWith('.routes.js'));
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(join(FOLDER, file)).href)));
  return modules.flatMap((module) => Object.entries(module.default));
}

function selfSigned(folder) {
  const pem = join(folder, 'stand-in.pem');
  const options = '-x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=stand-in'.split(' ');
  execFileSync('openssl', ['req', ...options, '-keyout', `${pem}.key`, '-out', pem], { stdio: 'pipe' });
  return Promise.all([readFile(`${pem}.key`), readFile(pem)]).then(([key, cert]) => ({ key, cert }));
}

/**
 * Serves tests/hosts on loopback, over https too when `hosts` are named. A route, from a `*.routes.js` file there or
 * from `route()`, is keyed by a path or by host and path. It is a reply `{ file | body, status, headers }`, or a
 * function from the request `{ method, url, body }` to one. `{ drop: true }` cuts the connection.
 */
export async function serveStandIns(hosts, scratch) {
  const routes = new Map(await listedRoutes());
  const requests = [];

  async function answer(incoming, response) {
    const url = new URL(incoming.url, `${incoming.socket.encrypted ? 'https' : 'http'}://${incoming.headers.host}`);
    const request = { method: incoming.method, url, body: await text(incoming) };
    requests.push(request);
    const route = routes.get(url.hostname + url.pathname) ?? routes.get(url.pathname) ?? { file: url.pathname };
    const { file, body = '', status = 200, headers, drop } = typeof route === 'function' ? await route(request) : route;
    if (drop) return incoming.socket.destroy();
    const content = file ? await readFile(join(FOLDER, file)).catch(() => undefined) : body;
    const type = TYPES[extname(file ?? '')] ?? TYPES['.html'];
    response.writeHead(content === undefined ? 404 : status, { 'content-type': type, ...headers }).end(content);
  }

  const servers = [http.createServer(answer)];
  if (hosts.length > 0) servers.push(https.createServer(await selfSigned(scratch), answer));
  await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  const [plain, secure] = servers.map((server) => `127.0.0.1:${server.address().port}`);

  return {
    origin: `http://${plain}`,
    requests,
    route: (key, reply) => routes.set(key, reply),
    /** Leads every WebSocket that is opened to the `hosts` on to a port of loopback. */
    passSocketsTo(port) {
      servers.at(-1).on('upgrade', ({ url, headers }, socket) => {
        requests.push({ method: 'GET', url: new URL(url, `wss://${headers.host}`) });
        const onward = connect(port, '127.0.0.1');
        const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
        onward.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
        pipeline(socket, onward, socket, () => {});
      });
    },
    // Every other name fails to resolve, so nothing that a test does can leave the machine.
    resolverRules: [
      ...hosts.flatMap((host) => [`MAP ${host}:443 ${secure}`, `MAP ${host} ${plain}`]),
      'MAP * ~NOTFOUND',
      'EXCLUDE 127.0.0.1',
    ].join(','),
    close() {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}
