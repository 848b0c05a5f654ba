import * as v from 'valibot';
import type { Random } from '../dice/source';
import type { Actor, Seat } from '../model/actor';
import { hostOnly } from '../model/actor';
import { commandId } from '../protocol/command';
import { asFailure, ok, type Result, refuse, unwrap } from '../result';
import { advanceLineages } from '../save/backup/lineage';
import type { Bundled } from '../save/collection';
import { type Store, Transaction } from '../save/transaction';
import { check, idSchema, whole } from '../schemas';
import { commands } from '.';
import type { Command } from './runner/command';
import { SEAT_SENDER } from './runner/receipts';

export interface World {
  store: Store;
  now: number;
  random: Random;
  bundled: Bundled;
}

/** Each sender numbers its commands, and sends the next only once the last is answered. */
const messageSchema = v.object({
  command: v.string(),
  sender: v.pipe(idSchema, v.maxLength(40)),
  number: whole(0, Number.MAX_SAFE_INTEGER),
  input: v.looseObject({}),
});
const known = new Map<string, Command>(Object.entries(commands));

/** Each device that has had a seat numbers its commands by its own clock, so each has its own receipt. */
function sourceOf({ id, handovers }: Seat): string {
  return handovers ? `${id}-${handovers}` : id;
}

/** Whom a seat's receipt is filed under. */
export const senderOf = (seat: Seat) => SEAT_SENDER + sourceOf(seat);

/** Checks a message, runs its command and writes the outcome in one `set`. The caller runs one at a time. */
export async function runCommand(message: unknown, world: World, actor: Actor = 'host'): Promise<Result<unknown>> {
  try {
    const { command: name, number, ...rest } = unwrap(check(messageSchema, message));
    const command = known.get(name);
    if (!command) return refuse('unknown-command', 'Sidetable does not know that request. Nothing was changed.');
    if (actor !== 'host' && !command.openToSeats) throw hostOnly();
    // A seat is who it was admitted as, in the campaign that it was admitted to, whatever its message says.
    const source = actor === 'host' ? rest.sender : sourceOf(actor);
    const sender = actor === 'host' ? source : senderOf(actor);
    const input = actor === 'host' ? rest.input : { ...rest.input, campaign: actor.campaign };
    const { store, now, random, bundled } = world;
    const transaction = new Transaction(store);
    const value = await command.run(unwrap(check(command.schema, input)), {
      id: commandId(source, number),
      ...{ sender, number, actor, sent: { command: name, input }, transaction, now, random, bundled },
    });
    await advanceLineages(transaction, `${sender} ${number} ${now}`);
    await transaction.commit();
    return ok(value ?? null);
  } catch (thrown) {
    return asFailure(thrown);
  }
}
