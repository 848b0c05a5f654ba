import * as v from 'valibot';
import { TARGET } from '../checks/check';
import { diceFor } from '../desk/fights/rules/amount';
import { rollerOfPlayed } from '../desk/fights/rules/following';
import { answerGiven, answerOf, offersAfter } from '../desk/roll-calls/answers';
import { preparedOf } from '../desk/roll-calls/plan';
import { answeredAt, callable, everyoneFor, readSeated } from '../desk/roll-calls/roster';
import { rollingOf } from '../desk/roll-calls/ways';
import { castAt, makeChanges, viewerOf } from '../desk/sheets/keeping';
import { seatDice } from '../dice/seat-roll';
import type { Dice } from '../dice/source';
import type { Actor } from '../model/actor';
import { isPublic } from '../model/audience';
import { numberSchema } from '../model/field';
import type { Callee, RollCall } from '../model/roll-call';
import {
  awaitedBy,
  findCall,
  hidesTarget,
  isBlind,
  isThrowing,
  ROLL_CALL_LIMITS,
  secrecySchema,
  subjectSchema,
} from '../model/roll-call';
import { rollInputSchema } from '../model/sheet';
import { Refusal } from '../result';
import { isSameName } from '../rulesets/lookup';
import { idSchema, nameSchema } from '../schemas';
import { prepareCalled } from '../sheets/called';
import { play, preparedFor, replay } from '../sheets/play';
import { present } from '../values';
import { followsOn } from '../views/projected-calls';
import { followResults } from '../views/public-results';
import { listedFew } from '../words';
import { rollOffered } from './checks';
import { followInFight, makeCall, releaseDice, retell } from './roll-call-steps';
import { campaignCommand } from './runner/campaign-command';
import { type Context, openToSeats } from './runner/command';
import type { OpenCampaign } from './runner/open-campaign';
import { takeStep } from './runner/steps';

const idsSchema = v.pipe(
  v.array(idSchema),
  v.maxLength(ROLL_CALL_LIMITS.called, `A call is for ${ROLL_CALL_LIMITS.called} people at most.`),
);
const ofCall = v.object({ call: idSchema });
const ofCallee = v.object({ call: idSchema, who: idSchema });

const isOver = () => new Refusal('call-over', 'That call for a roll is over.');

function requireCall({ head }: OpenCampaign, key: string): RollCall {
  const call = findCall(head.board, key);
  if (!call) throw isOver();
  return call;
}

/** A seat is refused in the same words whatever the cause, since a call or a person may be a secret. */
function requireCallee({ head }: OpenCampaign, call: RollCall, id: string, actor: Actor): Callee {
  const callee = (actor === 'host' ? call.called : answeredAt(head, call, actor)).find((one) => one.id === id);
  if (!callee) throw isOver();
  return callee;
}

/**
 * A player throws their own dice only when they press for themselves, and may see the result. So the GM's press never
 * waits on someone who is away.
 */
function diceOf(campaign: OpenCampaign, call: RollCall, { id, name, seat }: Callee, actor: Actor): Dice {
  campaign.secret = isBlind(call);
  const person = actor === 'host' || seat || isBlind(call) ? undefined : id;
  const dice = diceFor({ roll: (batch) => campaign.dice.roll({ ...batch, who: name, person }) }, call.subject.title);
  return actor === 'host' ? dice : seatDice(dice);
}

/** One undo step, in which the call's entry is written anew. `pay` makes whatever the answers cost. */
async function step(campaign: OpenCampaign, call: RollCall, changed: Callee[], sent: Context, pay?: () => unknown) {
  const replaced = await retell(campaign, call);
  releaseDice(campaign, call.key, call.closed ? [] : awaitedBy(call));
  await pay?.();
  await followInFight(campaign, call, changed, sent);
  const what = changed.length > 0 ? listedFew(changed.map(({ name }) => name)) : 'the call is closed';
  const isNamed = isPublic(call) || !campaign.added.some(isPublic);
  await takeStep(campaign, async () => [replaced], isNamed ? `${call.subject.title} · ${what}` : undefined);
  if (sent.actor !== 'host') present(campaign.head.steps.undo).landed = campaign.now;
}

export const rollCallCommands = {
  /** Without `who`, it is for everyone. Each is a person, or a seat that plays nobody. */
  callForRoll: campaignCommand(
    v.object({
      subject: subjectSchema,
      target: v.optional(numberSchema),
      secret: v.optional(secrecySchema),
      who: v.optional(idsSchema),
    }),
    async ({ subject: given, target, secret, who }, campaign, sent) => {
      const { head, transaction } = campaign;
      const seats = await readSeated(transaction, head);
      const values = Object.entries(given.values ?? {}).filter(([key]) => !isSameName(key, TARGET));
      const subject = { ...given, values: values.length > 0 ? Object.fromEntries(values) : undefined };
      const known = callable(head.board, seats);
      const named = [...new Set(who)].map((id) => {
        const callee = known.find((one) => one.id === id);
        if (!callee) throw new Refusal('unknown-person', 'One of those whom you called has gone. Call again.');
        return callee;
      });
      const called = who ? named : everyoneFor(subject, head, seats);
      const replaced = await makeCall(campaign, { subject, target, secret, called, toAll: !who || undefined }, sent);
      await takeStep(campaign, async () => replaced);
    },
  ),

  /** Rolls for each of `who` that has not answered. The host may do so after the call has closed. */
  answerCall: openToSeats(
    campaignCommand(
      v.object({ ...ofCall.entries, who: idsSchema, ...v.omit(rollInputSchema, ['move', 'roll']).entries }),
      async ({ call: key, who, field, values, plus, paidFor: spends }, campaign, sent) => {
        const { actor } = sent;
        const { head } = campaign;
        const call = requireCall(campaign, key);
        const asked = [...new Set(who)].map((id) => requireCallee(campaign, call, id, actor));
        const changed = asked.filter(({ answer }) => !answer);
        // A second press finds it answered, or waiting for its dice.
        if (changed.every((callee) => isThrowing(head, key, callee, actor))) return;
        if (call.closed && actor !== 'host') throw isOver();

        const cast = await castAt(campaign);
        const costs = asked.flatMap((callee) => {
          const { own, way } = rollingOf(cast, call.subject, callee);
          const { roller, attempt, prepared } = prepareCalled(way, own, { field, values, plus, spends }, call.target);
          // Dice are thrown for someone who has answered meanwhile too, so that typed faces stay with their owners.
          const dice = diceOf(campaign, call, callee, actor);
          const outcome = play(roller, attempt, prepared, dice, { hidesTarget: hidesTarget(call) });
          if (callee.answer) return [];
          const played = roller.id
            ? { ...outcome.fallen, person: roller.id, rules: head.board.ruleset?.stamp ?? '' }
            : undefined;
          callee.answer = { ...answerOf(roller, prepared, outcome, actor === 'host', way.best), played };
          if (!call.called.includes(callee)) call.called.push(callee);
          return prepared.costs;
        });
        await step(campaign, call, changed, sent, () => makeChanges(campaign, costs, sent));
      },
    ),
  ),

  /** What a player says that they rolled, or a correction. With neither a total nor an outcome, they are asked again. */
  setAnswer: campaignCommand(
    v.object({ ...ofCallee.entries, total: v.optional(numberSchema), outcome: v.optional(nameSchema) }),
    async ({ call: key, who, total, outcome }, campaign, sent) => {
      const call = requireCall(campaign, key);
      const callee = requireCallee(campaign, call, who, 'host');
      const before = callee.answer;
      const isCleared = total === undefined && outcome === undefined;
      const prepared = preparedOf(await castAt(campaign), call, callee);
      const answer = isCleared ? undefined : answerGiven(prepared, { total, outcome }, before);
      if (answer?.outcome === before?.outcome && answer?.total === before?.total && !(isCleared && call.closed)) return;
      callee.answer = answer;
      if (isCleared) call.closed = undefined;
      await step(campaign, call, [callee], sent);
    },
  ),

  /** Presses one of the offers that follow an answer, such as a spend that rolls it again. */
  followAnswer: openToSeats(
    campaignCommand(v.object({ ...ofCallee.entries, key: v.string() }), async (input, campaign, sent) => {
      const { actor } = sent;
      const { head, transaction, now } = campaign;
      const call = requireCall(campaign, input.call);
      const callee = requireCallee(campaign, call, input.who, actor);
      const cast = await castAt(campaign);
      const isLatest =
        actor === 'host' || followsOn(head, await followResults().entries(transaction, head, now), callee) === call;
      const chosen = offersAfter(cast, call, callee, viewerOf(actor)).find(({ offer }) => offer.key === input.key);
      const { answer } = callee;
      if (!isLatest || !chosen || !answer?.played) throw new Refusal('offer-gone', 'That is no longer on offer.');
      const { offer, changes = [] } = chosen;
      const pay = () => makeChanges(campaign, changes, sent);
      if (offer.kind === 'table')
        return rollOffered(campaign, { ...chosen, ...offer }, isBlind(call) ? 'gm' : 'everyone', callee.name, sent);
      if (offer.kind === 'spend') {
        const roller = present(rollerOfPlayed(cast, answer.played, viewerOf(actor)));
        const outcome = replay(roller, answer.played, chosen, diceOf(campaign, call, callee, actor));
        const played = { ...answer.played, ...outcome.fallen };
        callee.answer = { ...answerOf(roller, preparedFor(roller, played), outcome), played };
        return step(campaign, call, [callee], sent, pay);
      }
      if (offer.kind !== 'change' || offer.taken) return;
      await pay();
      if (campaign.added.length === 0) return;
      answer.taken = [...(answer.taken ?? []), { key: offer.key, label: offer.label }];
      await takeStep(campaign);
    }),
  ),

  /** Whoever has not answered is told as not having rolled. */
  closeCall: campaignCommand(ofCall, async ({ call: key }, campaign, sent) => {
    const call = requireCall(campaign, key);
    if (call.closed) return;
    call.closed = true;
    await step(campaign, call, [], sent);
  }),

  /** Its results no longer count. What they have cost or done stays, and only Undo takes that back. */
  withdrawCall: campaignCommand(ofCall, async ({ call: key }, campaign) => {
    const { board } = campaign.head;
    const call = findCall(board, key);
    if (!call) return;
    board.rollCalls = board.rollCalls?.filter((other) => other !== call);
    releaseDice(campaign, key, []);
    await campaign.add({
      ...{ kind: 'check', audience: call.audience, title: `Call withdrawn: ${call.subject.title}` },
      ...{ event: { type: 'roll call', key, withdrawn: true }, provisional: true },
    });
    await takeStep(campaign, async () => [call.entry]);
  }),
};
