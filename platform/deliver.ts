import browser from 'webextension-polyfill';
import type { WorkerRequest } from '../engine/protocol/request';
import { type Failure, type Result, refuse } from '../engine/result';
import { hangUp, postOnPort } from './command-port';

/** A stopped worker drops the messages that it held. The next one wakes it. */
const ATTEMPTS = 8;
const SILENCE = 1000;

async function post<Value>(message: object): Promise<Result<Value> | undefined> {
  try {
    return await browser.runtime.sendMessage<object, Result<Value> | undefined>(message);
  } catch {
    return undefined;
  }
}

/**
 * A message that meets the worker just as it stops may get neither a reply nor an error. Commands are answered in
 * order, so when a later, empty one is answered first, this one was lost, and not merely slow.
 */
async function postCommand<Value>(message: object): Promise<Result<Value> | undefined> {
  const posted = postOnPort(message);
  let isAwaited = true;
  const watch = setInterval(
    () => post({ command: 'wake', sender: 'wake', number: 0, input: {} }).then(() => isAwaited && hangUp()),
    SILENCE,
  );
  const reply = await posted;
  isAwaited = false;
  clearInterval(watch);
  return reply as Result<Value> | undefined;
}

/**
 * Errors that are worth a retry: a worker that is being stopped can still reply, but its reads and writes already fail.
 */
const MAY_PASS = ['write-failed', 'bug'];

const MEGABYTE = 1024 * 1024;
/** The browser carries 64 MB in one message. */
const LIMIT = 60 * MEGABYTE;

function oversized(message: object): Failure | undefined {
  const text = JSON.stringify(message);
  // No character takes more than three bytes, so most messages need not be encoded.
  const bytes = text.length * 3 > LIMIT ? new TextEncoder().encode(text).length : 0;
  if (bytes <= LIMIT) return undefined;
  const sizes = `${Math.ceil(bytes / MEGABYTE)} MB, and the browser passes on ${LIMIT / MEGABYTE} MB at once`;
  return refuse('too-large', `That comes to ${sizes}. It was not sent. Try it in smaller parts.`);
}

/** The message must be safe to deliver twice. */
export async function deliver<Value>(message: object): Promise<Result<Value>> {
  const refusal = oversized(message);
  if (refusal) return refusal;
  const isCommand = 'command' in message;
  let reply: Result<Value> | undefined;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (attempt > 0) await new Promise((resume) => setTimeout(resume, attempt * 30));
    reply = await (isCommand ? postCommand<Value>(message) : post<Value>(message));
    if (reply && (reply.ok || !isCommand || !MAY_PASS.includes(reply.error.code))) break;
  }
  return (
    reply ??
    refuse('no-worker', 'Sidetable did not answer. Close and reopen it, and check the journal for that result.')
  );
}

export function request<Input, Value>({ name }: WorkerRequest<Input, Value>, input: Input): Promise<Result<Value>> {
  return deliver({ request: name, input });
}
