import { NIGHT_GAP } from '../../engine/model/nights';
import type { Attempt } from '../../engine/model/sheet';
import { asFailure, ok, type Result } from '../../engine/result';
import type { Prepared } from '../../engine/sheets/attempt';
import { prepareCalled, type Way } from '../../engine/sheets/called';
import type { Roller } from '../../engine/sheets/changes';
import { STAT } from '../../engine/sheets/moves';
import type { Question } from '../../engine/sheets/questions';
import { addsStat } from '../../engine/sheets/telling';

// What a seat and the host both need to draw one person's answer to a call for a roll.

export function tryCalled(way: Way, own: Roller, chosen: Attempt, target?: number): Result<Prepared> {
  try {
    return ok(prepareCalled(way, own, chosen, target).prepared);
  } catch (thrown) {
    return asFailure(thrown);
  }
}

/** The number that a sheet would have given, if this roll has to ask for it. A pool's is its dice. */
export function bonusAsked(prepared: Prepared, name: string): Question | undefined {
  const question = prepared.questions.find(({ key }) => key === STAT);
  const isAdded = addsStat(prepared);
  return question?.name === 'Stat' ? { ...question, name: `${name} ${isAdded ? 'bonus' : 'rating'}` } : question;
}

/** The day on which a call was made, if that was in an earlier sitting. */
export function leftOverFrom({ at }: { at: number }): string | undefined {
  return Date.now() - at > NIGHT_GAP ? new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' }) : undefined;
}
