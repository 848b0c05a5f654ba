import type { CommandInput, CommandName, CommandValue } from '../../engine/commands';
import { runCommand } from '../../engine/commands/run-command';
import { unbiased } from '../../engine/dice/source';
import type { Actor } from '../../engine/model/actor';
import type { Result } from '../../engine/result';
import type { Store } from '../../engine/save/transaction';
import { upgradeSeating } from '../../engine/save/upgrade';
import { bundled } from '../../platform/bundled';
import { newId } from '../../platform/new-id';
import { store } from './store';

const words = new Uint32Array(256);
let used = words.length;

const random = unbiased(() => {
  if (used === words.length) {
    crypto.getRandomValues(words);
    used = 0;
  }
  return words[used++] as number;
});

/** Undefined until the first job. */
let queue: Promise<unknown> | undefined;

/** Everything that writes to storage goes through here, one job at a time. */
export function inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
  // A record that cannot be read is reported by whatever needs it, and must not hold up the rest.
  queue ??= upgradeSeating(store).catch(() => {});
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

const writeListeners = new Map<string, () => unknown>();

/** Calls the listener when a command writes that key. Unlike `storage.onChanged`, it ignores all other writes. */
export function onCommandWrote(key: string, listener: () => unknown): void {
  writeListeners.set(key, listener);
}

const commandStore: Store = {
  ...store,
  async set(items) {
    await store.set(items);
    for (const [key, listener] of writeListeners) if (key in items) void listener();
  },
};

/** Runs a command without queueing it, so it may be called only from inside a job of `inTurn`. */
export function runNow(message: unknown, actor?: Actor): Promise<Result<unknown>> {
  return runCommand(message, { store: commandStore, now: Date.now(), random, bundled }, actor);
}

export function runMessage(message: unknown): Promise<Result<unknown>> {
  return inTurn(() => runNow(message));
}

const sender = newId();
let sent = 0;

/** A command of the worker's own, as from a shortcut. */
export function run<Name extends CommandName>(command: Name, input: CommandInput<Name>) {
  return runMessage({ command, sender, number: ++sent, input }) as Promise<Result<CommandValue<Name>>>;
}
