import type { DiceNeeded } from '../../dice/typed-dice';
import { isSameActor } from '../../model/actor';
import type { Head } from '../../model/campaign';
import { type DicePlan, type HeldRoll, mayCancel } from '../../model/held-roll';
import { Refusal } from '../../result';
import type { Context } from './command';
import type { OpenCampaign } from './open-campaign';

const MOST_HELD = 10;

/** Lets go of the roll that this command takes up, or of the move that it is made in place of. */
export function release(head: Head, { actor, sent, resumes }: Context): void {
  const own = head.held.filter((held) => isSameActor(held.actor, actor));
  const replaced = own.filter(({ id, command }) =>
    resumes ? id === resumes.id : command === 'move' && sent.command === 'move',
  );
  if (!resumes && !replaced.every((held) => mayCancel(held, actor))) {
    throw new Refusal('dice-wanted', 'Your last move is still waiting for its dice.');
  }
  head.held = head.held.filter((held) => !replaced.includes(held));
}

export function hold(
  head: Head,
  context: Context,
  stopped: DiceNeeded,
  plan: DicePlan,
  { secret, confidence }: OpenCampaign,
): HeldRoll {
  const { id, actor, sent } = context;
  if (head.held.filter((held) => isSameActor(held.actor, actor)).length >= MOST_HELD) {
    throw new Refusal('too-many-held', `${MOST_HELD} rolls are waiting for dice already. Give or cancel those first.`);
  }
  const { batch, faces } = stopped;
  const held = {
    id,
    actor,
    ...sent,
    plan: { ...plan, faces, waited: true },
    batch,
    secret: secret || batch.secret === true,
    to: batch.secret ? undefined : confidence?.to,
  };
  // A roll that is half thrown keeps its place ahead of those that came after it.
  head.held = context.resumes ? [held, ...head.held] : [...head.held, held];
  return held;
}
