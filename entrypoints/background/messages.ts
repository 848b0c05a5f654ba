import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { COMMAND_PORT, type Tagged } from '../../engine/protocol/command';
import type { WorkerRequest } from '../../engine/protocol/request';
import { asFailure, type Result, refuse } from '../../engine/result';
import { check } from '../../engine/schemas';
import { runMessage } from './queue';
import { isTrusted, NOT_ALLOWED } from './senders';

type Handler<Input, Value> = (input: Input, sender: Runtime.MessageSender) => Promise<Result<Value>>;

const handlers = new Map<string, Handler<unknown, unknown>>();
const openToAnyScript = new Set<string>();
const requestSchema = v.object({ request: v.string(), input: v.optional(v.unknown()) });

export function answer<Input, Value>({ name, schema }: WorkerRequest<Input, Value>, handle: Handler<Input, Value>) {
  handlers.set(name, async (input, sender) => {
    const checked = check(schema, input);
    return checked.ok ? handle(checked.value, sender) : checked;
  });
}

/** For the few requests that come from inside someone else's page. The handler has to judge the sender itself. */
export function answerAnyScript<Input, Value>(request: WorkerRequest<Input, Value>, handle: Handler<Input, Value>) {
  openToAnyScript.add(request.name);
  answer(request, handle);
}

async function route(message: unknown, sender: Runtime.MessageSender): Promise<Result<unknown>> {
  const isRequest = v.is(requestSchema, message);
  if (!(isRequest && openToAnyScript.has(message.request)) && !(await isTrusted(sender))) return NOT_ALLOWED;
  const handle = isRequest && handlers.get(message.request);
  return handle ? handle(message.input, sender) : runMessage(message);
}

/** A rejected reply loses the error's own fields, and would be retried, so even a bug answers with a Result. */
function reply(message: unknown, sender: Runtime.MessageSender): Promise<Result<unknown>> {
  return route(message, sender)
    .catch(asFailure)
    .catch((bug) => {
      console.error(bug);
      return refuse(
        'bug',
        'Something went wrong inside Sidetable. Check the journal for that result, and please report it.',
      );
    });
}

function serve(port: Runtime.Port): void {
  let isOpen = true;
  port.onDisconnect.addListener(() => (isOpen = false));
  port.onMessage.addListener(async (message) => {
    const { tag, body } = message as Tagged;
    const result = await reply(body, port.sender ?? {});
    if (isOpen) port.postMessage({ tag, body: result });
  });
}

export function listenForMessages(): void {
  browser.runtime.onMessage.addListener(reply);
  browser.runtime.onConnect.addListener((port) => port.name === COMMAND_PORT && serve(port));
}
