import * as v from 'valibot';
import { senderOf } from '../../engine/commands/run-command';
import type { Seat } from '../../engine/model/actor';
import { asFailure, ok, type Result, refuse, unwrap } from '../../engine/result';
import { headSlot } from '../../engine/save/head';
import type { Group, Place } from '../../engine/save/seating';
import { playedAt } from '../../engine/save/seating';
import { Reader } from '../../engine/save/transaction';
import { check, whole } from '../../engine/schemas';
import { journalPage } from '../../engine/views/journal-page';
import { EXPIRED, JOURNAL, JOURNAL_DEPTH, JOURNAL_PAGE, type Order } from '../wire/messages';
import type { Caller, Tab } from './caller';
import type { HostWorld } from './world';

const DYING = 2000;

const OVERTAKEN = refuse('overtaken', 'That came after a later press of this seat’s, so it was not done.');
const MOVED = refuse('moved', 'The table moved on before that arrived, so nothing was done.');

/** `skip` counts public entries. An entry's own number would let a seat count the secret ones. */
const journalSchema = v.object({ skip: whole(0, JOURNAL_DEPTH, 'How far back a seat reads') });

export function actorOf(group: Group, place: Place): Seat {
  const { id, name, handovers } = place;
  return { id, campaign: group.campaign, name, people: playedAt(group, place), handovers };
}

/**
 * Runs a seat's order once, however often it is repeated. After the worker restarts, the receipts in the campaign's
 * head do the same. `seatNow` is called when the order reaches the front of the queue, so that a seat that was removed
 * or moved meanwhile acts as what it has become.
 */
export async function takeOrder(
  world: HostWorld,
  caller: Caller,
  tab: Tab,
  order: Order,
  seatNow: () => Promise<Seat | undefined>,
) {
  const { number } = order;
  if (number === tab.order?.number) return;
  const taken: Tab['order'] = { number };
  tab.order = taken;
  if (order.command !== JOURNAL) {
    const last = caller.order;
    if (last && number <= last.number) {
      tab.order = number === last.number ? last : { number, result: OVERTAKEN };
      return;
    }
    caller.order = taken;
  }
  const result = await world
    .inTurn(async () => carryOut(world, order, await seatNow()))
    .catch(asFailure)
    .catch((bug) => {
      console.error(bug);
      return refuse('bug', 'Something went wrong in the host’s Sidetable, so that was not done.');
    });
  if (result.ok || !['write-failed', 'bug'].includes(result.error.code)) {
    taken.result = result;
    return;
  }
  // A worker that is being stopped reports failure for writes that may have happened. So the answer is delayed: if the
  // worker dies meanwhile, the seat repeats its order and the next worker gives the true one.
  await new Promise((resume) => setTimeout(resume, DYING));
  taken.result = (await world.inTurn(async () => receiptOf(world, order, await seatNow())).catch(() => {})) ?? result;
}

/** What became of an order, if its campaign has ever run it. */
async function receiptOf(world: HostWorld, { campaign, number }: Order, seat?: Seat) {
  if (!seat) return undefined;
  const head = await new Reader(world.store).attempt(headSlot(campaign));
  const last = head.ok ? head.value.receipts.find(({ sender }) => sender === senderOf(seat)) : undefined;
  if (!last || last.number < number) return undefined;
  if (last.number > number) return OVERTAKEN;
  return last.refusal ? refuse(last.refusal.code, last.refusal.message) : ok(null);
}

async function carryOut(world: HostWorld, order: Order, seat?: Seat): Promise<Result<unknown>> {
  const { campaign, command, number, input, expired } = order;
  if (expired || seat?.campaign !== campaign)
    return (await receiptOf(world, order, seat)) ?? (expired ? EXPIRED : MOVED);
  if (command === JOURNAL) {
    const { skip } = unwrap(check(journalSchema, input));
    const reader = new Reader(world.store);
    const head = await reader.read(headSlot(campaign));
    return ok(await journalPage(reader, head, seat, { skip, size: JOURNAL_PAGE, now: Date.now() }));
  }
  const result = await world.run({ command, number, input, sender: 'seat' }, seat);
  // A reply numbers its entries, from which a seat could count the secret ones between.
  return result.ok ? ok(null) : result;
}
