import * as v from 'valibot';
import { checkFaces } from '../dice/typed-dice';
import { findGame } from '../games';
import { situationOf } from '../games/play';
import { hostOnly } from '../model/actor';
import { audienceSchema, isSecret } from '../model/audience';
import type { Head } from '../model/campaign';
import { NARRATION, narrationSchema, topicSchema } from '../model/draft';
import { type HeldRoll, isForSeat, mayCancel } from '../model/held-roll';
import { pastLineSchema } from '../model/line';
import { Refusal, unwrap } from '../result';
import { readState } from '../save/game-state';
import { idSchema } from '../schemas';
import { campaignCommand, readHead } from './runner/campaign-command';
import { type Command, command, openToSeats, runAs } from './runner/command';
import { earlierReply, type Reply } from './runner/receipts';

function requireHeld({ held }: Head, id: string): HeldRoll {
  const roll = held.find((candidate) => candidate.id === id);
  if (!roll) throw new Refusal('not-held', 'That roll is no longer waiting for dice.');
  return roll;
}

/** A move that is run again and refused is let go, so one that only has to wait is not run. */
function refuseWhilePaused(head: Head, { command }: HeldRoll): void {
  const game = command === 'move' ? findGame(head.gameId) : undefined;
  const state = game?.pauses && unwrap(readState(game, head));
  if (!state || !game.pauses?.includes(state.phase.name)) return;
  throw new Refusal('paused', `${situationOf(game, state).next} This roll waits: give its dice after that.`);
}

const answerSchema = v.object({
  campaign: idSchema,
  held: v.string(),
  faces: v.optional(v.array(v.number())),
  /** The host's mask and narration stay on screen while a roll waits, and are sent again as they are now. */
  audience: v.optional(audienceSchema),
  narration: v.optional(narrationSchema),
  spends: v.optional(v.array(topicSchema), []),
  asOf: v.optional(v.number()),
});

const heldInputSchema = v.looseObject({
  spends: v.optional(v.array(v.string()), []),
  typedAs: v.optional(pastLineSchema),
});

/** A held roll keeps the audience that it had, and can only be made secret. */
function withAnswer({ actor, command, input }: HeldRoll, answer: v.InferOutput<typeof answerSchema>): unknown {
  if (actor !== 'host' || !['ask', 'move'].includes(command)) return input;
  const sent = v.parse(heldInputSchema, input);
  const { asOf } = answer;
  const narration =
    command === 'move' && sent.spends.includes(NARRATION) && asOf ? (answer.narration ?? { text: '' }) : undefined;
  if (narration) Object.assign(sent, { narration: narration.text, asOf });
  const audience = narration?.audience ?? answer.audience;
  if (!isSecret(audience)) return sent;
  const typedAs = sent.typedAs && { ...sent.typedAs, audience };
  return { ...sent, audience, typedAs, asOf, spends: [...sent.spends, ...answer.spends] };
}

/** `others` are the commands that can be held. */
export function heldRollCommands(others: Record<string, Command>) {
  return {
    /** Without faces, Sidetable rolls all that is left. */
    giveDice: openToSeats(
      command(answerSchema, async (answer, context): Promise<Reply> => {
        const { campaign, held: id, faces } = answer;
        const head = await readHead(context, campaign);
        const earlier = earlierReply(head, context);
        if (earlier) return earlier;
        const held = requireHeld(head, id);
        if (context.actor !== 'host' && !isForSeat(held, context.actor, head.ownDice)) throw hostOnly();
        refuseWhilePaused(head, held);
        const plan = faces
          ? { ...held.plan, faces: [...held.plan.faces, unwrap(checkFaces(held.batch, faces))] }
          : { ...held.plan, typed: 'none' as const };
        const sent = { command: held.command, input: context.actor === 'host' ? withAnswer(held, answer) : held.input };
        return (await runAs(others, sent, { ...context, actor: held.actor, resumes: { ...held, plan } })) as Reply;
      }),
    ),

    cancelDice: openToSeats(
      campaignCommand(v.object({ held: v.string() }), async ({ held: id }, { head }, { actor }) => {
        if (!mayCancel(requireHeld(head, id), actor)) throw hostOnly();
        head.held = head.held.filter((held) => held.id !== id);
      }),
    ),
  };
}
