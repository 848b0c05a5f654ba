import * as v from 'valibot';
import { checkFaces } from '../dice/typed-dice';
import { findGame } from '../games';
import { situationOf } from '../games/play';
import { hostOnly } from '../model/actor';
import type { Head } from '../model/campaign';
import { type HeldRoll, isForSeat, mayCancel } from '../model/held-roll';
import { Refusal, unwrap } from '../result';
import { readState } from '../save/game-state';
import { idSchema } from '../schemas';
import { campaignCommand, readHead } from './runner/campaign-command';
import { type Command, command, openToSeats, runAs } from './runner/command';
import { spendDrafts, spendingSchema } from './runner/drafting';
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
  /** The host's mask and narration stay on screen while their roll waits, and are sent again as they are by then. */
  changes: v.optional(v.object({ audience: v.optional(v.literal('gm')), narration: v.optional(v.string()) })),
  ...spendingSchema.entries,
});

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
        const { audience, narration } = (context.actor === 'host' && answer.changes) || {};
        const input = {
          ...(held.input as object),
          ...(audience && { audience }),
          ...(narration !== undefined && { narration }),
        };
        const sent = { command: held.command, input };
        const reply = (await runAs(others, sent, {
          ...context,
          knownHead: head,
          actor: held.actor,
          resumes: { ...held, plan },
        })) as Reply;
        if (reply.entries) await spendDrafts(head, answer, context);
        return reply;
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
