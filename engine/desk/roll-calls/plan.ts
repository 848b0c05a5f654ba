import { rollsFor } from '../../checks/check';
import { diceWith } from '../../checks/throw';
import { isPublic } from '../../model/audience';
import type { Board } from '../../model/campaign';
import { type Callee, openCalls, ROLL_CALL_LIMITS, type RollCall } from '../../model/roll-call';
import { Refusal } from '../../result';
import type { Prepared } from '../../sheets/attempt';
import { prepareCalled } from '../../sheets/called';
import type { Cast } from '../../sheets/cast';
import { canonicalJson } from '../../values';
import { isHidden } from './roster';
import { rollingOf } from './ways';

// What making a call would do. The preview and the command both ask here.

export type NewCall = Pick<RollCall, 'subject' | 'target' | 'secret' | 'toAll' | 'called' | 'forced'>;

/** As this person would roll it with no choices of their own. */
export function preparedOf(cast: Cast, { subject, target }: NewCall, callee: Callee): Prepared {
  const { own, way } = rollingOf(cast, subject, callee);
  return prepareCalled(way, own, {}, target).prepared;
}

const gistOf = ({ subject, target, secret, called, forced }: NewCall) =>
  canonicalJson([subject, target, secret, called.map(({ id, answer }) => [id, answer]), forced]);

/** One call for those in plain sight and one for the hidden, where there are any. Throws a Refusal if it cannot be made. */
export function planCall(cast: Cast, call: NewCall): (NewCall & Pick<RollCall, 'audience'>)[] {
  const { subject, target, secret, called } = call;
  const refusal = (message: string) => new Refusal('bad-call', message);
  if (called.length === 0) throw refusal('There is nobody to call. Make a character, or invite players.');
  if (called.length > ROLL_CALL_LIMITS.called)
    throw refusal(`A call is for ${ROLL_CALL_LIMITS.called} people at most. Name those who roll.`);
  if (subject.initiative && target !== undefined) throw refusal('Initiative has no target.');
  if (subject.initiative && secret) throw refusal('Everyone sees a fight’s order, so initiative cannot be secret.');
  if (secret === 'target' && target === undefined) throw refusal('Give the target that is to be secret.');
  for (const callee of called) {
    const { check, values } = preparedOf(cast, call, callee);
    if (!check) throw refusal(`${subject.title} rolls no dice.`);
    for (const [, dice] of rollsFor(check, values)) diceWith(dice, values);
  }
  const planned = [
    { ...call, audience: 'everyone', called: called.filter((one) => !isHidden(cast.board, one)) },
    {
      ...call,
      audience: 'gm',
      toAll: undefined,
      secret: undefined,
      called: called.filter((one) => isHidden(cast.board, one)),
    },
  ] as const;
  const made = planned.filter((each) => each.called.length > 0);
  if (openCalls(cast.board).some((open) => made[0] && gistOf(open) === gistOf(made[0])))
    throw refusal(`${subject.title} has been called already, and nobody has answered yet.`);
  return made;
}

/** The open call that must close to make room. Public and secret ones are counted apart, or the one would tell of the other. */
export function crowdedOut(board: Pick<Board, 'rollCalls'>, made: Pick<RollCall, 'audience'>): RollCall | undefined {
  const alike = openCalls(board).filter((call) => isPublic(call) === isPublic(made));
  return alike.length >= ROLL_CALL_LIMITS.open ? alike[0] : undefined;
}
