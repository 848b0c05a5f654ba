import * as v from 'valibot';
import type { Seat } from '../../engine/model/actor';
import { asFailure, ok, type Result, refuse, unwrap } from '../../engine/result';
import { headSlot } from '../../engine/save/head';
import type { Group, Place } from '../../engine/save/seating';
import { playedAt } from '../../engine/save/seating';
import { Reader } from '../../engine/save/transaction';
import { check, whole } from '../../engine/schemas';
import { PublicResults } from '../../engine/views/public-results';
import { JOURNAL, JOURNAL_DEPTH, JOURNAL_PAGE, NUMBER_TAKEN, type Order } from '../wire/messages';
import type { Caller, Tab } from './caller';
import type { HostWorld } from './world';

const DYING = 2000;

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
  if (tab.order && number <= tab.order.number) return;
  const taken: Tab['order'] = { number };
  tab.order = taken;
  if (order.command !== JOURNAL) {
    if (number <= caller.number) {
      taken.result = refuse(NUMBER_TAKEN, 'Another tab of this seat acted first.');
      return;
    }
    caller.number = number;
  }
  const result = await world
    .inTurn(async () => carryOut(world, order, await seatNow()))
    .catch(asFailure)
    .catch((bug) => {
      console.error(bug);
      return refuse('bug', 'Something went wrong in the host’s Sidetable. Check the results before you repeat that.');
    });
  // A worker that is being stopped reports failure for writes that may have happened. So the answer is delayed: if the
  // worker dies meanwhile, the seat repeats its order and the next worker gives the true one.
  if (!result.ok && ['write-failed', 'bug'].includes(result.error.code)) {
    await new Promise((resume) => setTimeout(resume, DYING));
  }
  taken.result = result;
}

async function carryOut(world: HostWorld, { campaign, ...order }: Order, seat?: Seat): Promise<Result<unknown>> {
  if (seat?.campaign !== campaign)
    return refuse('moved', 'The table moved on before that arrived, so nothing was done.');
  if (order.command === JOURNAL) {
    const { skip } = unwrap(check(journalSchema, order.input));
    const reader = new Reader(world.store);
    const head = await reader.read(headSlot(campaign));
    return ok((await new PublicResults(skip + JOURNAL_PAGE).read(reader, head, Date.now())).slice(skip));
  }
  const result = await world.run({ ...order, sender: 'seat' }, seat);
  // A reply numbers its entries, from which a seat could count the secret ones between.
  return result.ok ? ok(null) : result;
}
