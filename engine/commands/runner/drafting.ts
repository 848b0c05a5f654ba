import { findGame } from '../../games';
import type { SharedDraft } from '../../games/contract';
import { sharedRule } from '../../games/shared-drafts';
import type { Seat } from '../../model/actor';
import { actingFor } from '../../model/actor';
import type { Head } from '../../model/campaign';
import { DRAFT_LIMIT, partsOfTopic } from '../../model/draft';
import { HISTORY, type PastLine, withPastLine } from '../../model/past-lines';
import { partsPlayedBy } from '../../model/people';
import { draftsSlot, readDrafts } from '../../save/drafts';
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

/** A seat spends its own drafts, and those of the whole table. */
export async function spendDrafts(head: Head, topics: readonly string[], { actor, transaction }: Context) {
  if (topics.length === 0) return;
  const rules = findGame(head.gameId)?.drafts;
  const isSpent = (topic: string) => {
    const { name, person } = partsOfTopic(topic);
    const by = rules?.[name]?.by;
    return topics.includes(topic) && (actor === 'host' || by === 'anyone' || (by && actingFor(actor, [person])));
  };
  const drafts = (await readDrafts(transaction, head.id)).filter(({ topic }) => !isSpent(topic));
  transaction.write(draftsSlot(head.id), drafts);
}

/** Here and not in a surface, which could close first, or write over a line that it has not heard of yet. */
export async function keepPastLine(campaign: string, line: PastLine, { actor, transaction }: Context) {
  if (actor !== 'host' || JSON.stringify([line]).length > DRAFT_LIMIT) return;
  const drafts = await readDrafts(transaction, campaign);
  const past = drafts.find(({ topic }) => topic === HISTORY)?.value;
  const value = withPastLine(Array.isArray(past) ? past : [], line);
  const others = drafts.filter(({ topic }) => topic !== HISTORY);
  transaction.write(draftsSlot(campaign), [...others, { topic: HISTORY, value }]);
}
