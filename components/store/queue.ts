import type { CommandInput, CommandName, CommandValue } from '../../engine/commands';
import type { Result } from '../../engine/result';
import { deliver } from '../../platform/deliver';
import { newId } from '../../platform/new-id';

export const sender = newId();
let last = 0;
let queue: Promise<unknown> = Promise.resolve();

/** By the clock, since a number ends up in ids that seats see, where a count would count the secret commands too. */
function nextNumber(): number {
  last = Math.max(last + 1, Date.now());
  return last;
}

/** A surface's commands go one at a time, so that a retry cannot overtake a later one. `input` is read at its turn. */
export function inTurn<Name extends CommandName>(
  command: Name,
  input: (number: number) => CommandInput<Name> | Promise<CommandInput<Name>>,
): Promise<Result<CommandValue<Name>>> {
  const reply = queue.then(async () => {
    const number = nextNumber();
    return deliver<CommandValue<Name>>({ command, sender, input: await input(number), number });
  });
  queue = reply.catch(() => {});
  return reply;
}

/** For one of many commands of a job that reports its own outcome. */
export function sendQuietly<Name extends CommandName>(command: Name, input: CommandInput<Name>) {
  return inTurn(command, () => input);
}
