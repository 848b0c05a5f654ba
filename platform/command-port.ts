import browser, { type Runtime } from 'webextension-polyfill';
import { COMMAND_PORT, type Tagged } from '../engine/protocol/command';

const awaited = new Map<number, (reply: unknown) => void>();
let port: Runtime.Port | undefined;
let last = 0;

/** Whatever still waits gets no reply, and the next command connects afresh. */
export function hangUp(): void {
  port?.disconnect();
  port = undefined;
  for (const resolve of awaited.values()) resolve(undefined);
  awaited.clear();
}

function connect(): Runtime.Port {
  const opened = browser.runtime.connect({ name: COMMAND_PORT });
  opened.onMessage.addListener((message) => {
    const { tag, body } = message as Tagged;
    awaited.get(tag)?.(body);
    awaited.delete(tag);
  });
  opened.onDisconnect.addListener(hangUp);
  return opened;
}

function post(message: Tagged): void {
  try {
    port ??= connect();
    port.postMessage(message);
  } catch {
    hangUp();
  }
}

/** `sendMessage` would open a channel to every page for each command. An open port does not keep the worker awake. */
export function postOnPort(body: object): Promise<unknown> {
  return new Promise((resolve) => {
    awaited.set(++last, resolve);
    post({ tag: last, body });
  });
}
