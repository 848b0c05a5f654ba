import type * as v from 'valibot';
import type { Random } from '../../dice/source';
import type { Actor } from '../../model/actor';
import { hostOnly } from '../../model/actor';
import type { Head } from '../../model/campaign';
import type { HeldRoll } from '../../model/held-roll';
import { Refusal, unwrap } from '../../result';
import { type CampaignList, type Listing, liveCampaigns } from '../../save/campaign-list';
import type { Bundled } from '../../save/collection';
import type { Transaction } from '../../save/transaction';
import { check } from '../../schemas';
import { present } from '../../values';

export interface Context {
  /** The same for a command and its retries, so it also serves as the id of what the command creates. */
  id: string;
  /** The surface or seat that sent it, and its place among that sender's commands. */
  sender: string;
  number: number;
  actor: Actor;
  /** The command as it was sent, for holding it. */
  sent: { command: string; input: unknown };
  /** The held roll that it takes up again, with the plan that now has one more batch. */
  resumes?: HeldRoll;
  /** The campaign's head, if the command that runs this one has read it already. */
  knownHead?: Head;
  transaction: Transaction;
  now: number;
  random: Random;
  bundled: Bundled;
}

export interface Command<Input = unknown, Output = unknown, Value = unknown> {
  schema: v.GenericSchema<Input, Output>;
  /** Seats may send it too, and `run` decides what each may do. Any other command is the host's alone. */
  openToSeats?: true;
  /** Throws a Refusal to change nothing. */
  run(input: Output, context: Context): Promise<Value>;
}

/** A command on the user's own records. It must come to the same thing when it is run twice. */
export function command<Input, Output, Value>(
  schema: v.GenericSchema<Input, Output>,
  run: (input: Output, context: Context) => Promise<Value>,
): Command<Input, Output, Value> {
  return { schema, run };
}

export function openToSeats<Input, Output, Value>(one: Command<Input, Output, Value>): Command<Input, Output, Value> {
  return { ...one, openToSeats: true };
}

export function requireListing(list: CampaignList, id: string): Listing {
  const listing = liveCampaigns(list).find((candidate) => candidate.id === id);
  if (!listing) throw new Refusal('unknown-campaign', 'That campaign has been deleted. Choose another from the list.');
  return listing;
}

/** Runs one of `commands` as if it had been sent in place of the one that is running: a typed line's, or a held roll's. */
export function runAs(commands: Record<string, Command>, sent: Context['sent'], context: Context): Promise<object> {
  const meant = present(commands[sent.command]);
  if (context.actor !== 'host' && !meant.openToSeats) throw hostOnly();
  return meant.run(unwrap(check(meant.schema, sent.input)), { ...context, sent }) as Promise<object>;
}
