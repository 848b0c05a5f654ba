import { offersAfter } from '../desk/roll-calls/answers';
import { answeredAt } from '../desk/roll-calls/roster';
import { rollingOf } from '../desk/roll-calls/ways';
import type { Seat } from '../model/actor';
import type { Head } from '../model/campaign';
import type { Entry, EntryContent } from '../model/entry';
import { eventOf } from '../model/event';
import { type Callee, findCall, hidesTarget, isBlind, isThrowing, openCalls, type RollCall } from '../model/roll-call';
import { asFailure } from '../result';
import type { Way } from '../sheets/called';
import type { Cast } from '../sheets/cast';
import type { Offer } from '../sheets/offers';

/** A call for a roll, as a seat has it for one of its own. */
export interface OwnCall {
  key: string;
  who: string;
  name: string;
  title: string;
  at: number;
  /** Until they answer. A call with a secret has no `target`, and shows no odds. */
  asks?: { way: Way; target?: number; secret?: RollCall['secret'] };
  /** Afterwards, while it has words for them or anything to offer, or another call's button takes the entry's room. */
  result?: Pick<EntryContent, 'outcome' | 'tone' | 'score' | 'words'> & { offers: Offer[] };
}

/** Of results that are newest first. An answer has something follow it only while it is that person's latest roll. */
export function followsOn({ board }: Head, results: readonly Entry[], { id }: Callee): RollCall | undefined {
  for (const entry of results) {
    const call = findCall(board, eventOf(entry, 'roll call')?.key);
    if (call?.called.some((one) => one.id === id && one.answer)) return call;
    if (eventOf(entry, 'check')?.played.person === id) break;
  }
  return undefined;
}

function asking(cast: Cast, call: RollCall, callee: Callee): OwnCall['asks'] {
  try {
    const { way } = rollingOf(cast, call.subject, callee);
    return hidesTarget(call) ? { way, secret: isBlind(call) ? 'results' : 'target' } : { way, target: call.target };
  } catch (thrown) {
    // A sheet that cannot roll it must not take the rest of the table from its seat.
    asFailure(thrown);
    return undefined;
  }
}

/** Oldest first. Undefined where there are none, so that a seat is sent nothing for them. */
export function projectCalls(head: Head, cast: Cast, results: readonly Entry[], seat: Seat): OwnCall[] | undefined {
  const isAsked = openCalls(head.board).some((call) => answeredAt(head, call, seat).some(({ answer }) => !answer));
  const isLatest = ({ key }: RollCall) => results[0] && eventOf(results[0], 'roll call')?.key === key;
  const all = (head.board.rollCalls ?? []).flatMap((call) =>
    answeredAt(head, call, seat).flatMap((callee): OwnCall | [] => {
      const { id: who, name, answer } = callee;
      const about = { key: call.key, who, name, title: call.subject.title, at: call.at };
      if (!answer) {
        const asks = !call.closed && !isThrowing(head, call.key, callee, seat) && asking(cast, call, callee);
        return asks ? { ...about, asks } : [];
      }
      if (isBlind(call) || followsOn(head, results, callee) !== call) return [];
      const { outcome, tone, score, words } = answer;
      const offers = offersAfter(cast, call, callee, seat).map(({ offer }) => offer);
      const isNews = offers.length > 0 || (isAsked && isLatest(call)) || (words && call.called.length > 1);
      return isNews ? { ...about, result: { outcome, tone, score, words, offers } } : [];
    }),
  );
  return all.length > 0 ? all : undefined;
}
