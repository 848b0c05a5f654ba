import * as v from 'valibot';
import { findGame } from '../../games';
import type { SharedDraft } from '../../games/contract';
import { sharedRule } from '../../games/shared-drafts';
import type { Seat } from '../../model/actor';
import { actingFor } from '../../model/actor';
import type { Head } from '../../model/campaign';
import { isGone, mergeDrafts, partsOfTopic, spent, topicSchema } from '../../model/draft';
import { partsPlayedBy } from '../../model/people';
import { draftsSlot, readStoredDrafts } from '../../save/drafts';
import { readState } from '../../save/game-state';
import type { Context } from './command';

/** The rule under which this seat may write this topic now, if it may. */
export function ruleForSeat(head: Head, seat: Seat, topic: string): SharedDraft | undefined {
  const game = findGame(head.gameId);
  const state = game && readState(game, head);
  const people = partsPlayedBy(seat);
  const rule = game && state?.ok && people.length > 0 ? sharedRule(game, state.value, topic) : undefined;
  const owner = partsOfTopic(topic).person;
  return rule?.by === (owner === undefined ? 'anyone' : actingFor({ people }, [owner]) && 'owner') ? rule : undefined;
}

/** What a command says of the drafts that it is made from. They go in the same write as its entries. */
export const spendingSchema = v.object({
  spends: v.optional(v.pipe(v.array(topicSchema), v.maxLength(100))),
  /** The moment of the press. What has been typed under those topics since then stays. */
  asOf: v.optional(v.number()),
});

/** A seat spends its own shared drafts and with a part those of the whole table. Its private ones are on its device. */
export async function spendDrafts(
  head: Head,
  { spends = [], asOf }: v.InferOutput<typeof spendingSchema>,
  { actor, transaction }: Context,
): Promise<void> {
  if (spends.length === 0) return;
  const rules = findGame(head.gameId)?.drafts;
  const isSpent = (topic: string) => {
    const { name, person } = partsOfTopic(topic);
    const by = rules?.[name]?.by;
    if (!spends.includes(topic)) return false;
    if (actor === 'host') return true;
    return by === 'anyone' ? partsPlayedBy(actor).length > 0 : by && actingFor(actor, [person]);
  };
  const drafts = await readStoredDrafts(transaction, head.id);
  drafts.shared = drafts.shared.filter(({ topic }) => !isSpent(topic));
  // Only a page gives a moment, and by then it has taken over any drafts that an earlier format left here.
  if (actor === 'host' && asOf !== undefined)
    drafts.spent = mergeDrafts(drafts.spent.filter(isGone), spent(spends, asOf));
  transaction.write(draftsSlot(head.id), drafts);
}
