import * as v from 'valibot';
import { parseSeatRoll, seatDice } from '../dice/seat-roll';
import { parseSeries } from '../dice/series';
import { tellSeries } from '../dice/tell';
import type { Seat } from '../model/actor';
import { actingFor, hostOnly } from '../model/actor';
import { type Ask, askSchema, kindOf } from '../model/ask';
import type { Audience } from '../model/audience';
import { audienceSchema, isSecret } from '../model/audience';
import type { Dialect } from '../model/dialect';
import type { Told } from '../model/entry';
import { knownAmong } from '../model/people';
import { consult } from '../oracles/labelled';
import { askQuestion } from '../oracles/question';
import { allOracles } from '../oracles/twelve';
import { Refusal, unwrap } from '../result';
import type { Bundled } from '../save/collection';
import { audienceOfPin, librarySlot } from '../save/library';
import { askFolder } from './ask-folder';
import { askTable } from './ask-table';
import { drawThread } from './ask-thread';
import { campaignCommand } from './runner/campaign-command';
import { openToSeats } from './runner/command';
import type { OpenCampaign } from './runner/open-campaign';
import { confideRoll, confideTo, toSchema } from './whispers';

export const askCommands = {
  ask: openToSeats(
    campaignCommand(
      v.object({ ask: askSchema, audience: v.optional(audienceSchema), to: toSchema }),
      async ({ ask, to, ...input }, campaign, { bundled, actor }) => {
        if (actor !== 'host') {
          if (ask.kind !== 'dice' || to) throw hostOnly();
          return answerSeat(ask, isSecret(input.audience), campaign, actor);
        }
        const audience = to ? 'gm' : (input.audience ?? (await usualAudience(ask, campaign)));
        campaign.secret = isSecret(audience);
        if (to) await confideTo(campaign, to);
        return answer(ask, campaign, bundled, (told) =>
          campaign.add({ kind: kindOf(ask), audience, again: ask, ...told }),
        );
      },
    ),
  ),
};

async function usualAudience(ask: Ask, { head, transaction }: OpenCampaign): Promise<Audience> {
  if (ask.kind !== 'savedRoll') return head.audiences[kindOf(ask)];
  return audienceOfPin({ ask }, head.audiences, await transaction.read(librarySlot));
}

type Answer = Told & { audience?: Audience };

/** `/gmroll` outranks whatever audience was chosen. */
function answerRoll(roll: { formula: string; dialect: Dialect; name?: string }, campaign: OpenCampaign): Answer {
  const series = unwrap(parseSeries(roll.formula, roll.dialect));
  campaign.secret ||= series.gmOnly;
  return { ...tellSeries(series, campaign.dice, roll.name), ...(series.gmOnly && { audience: 'gm' }) };
}

/** Its dice are those of the first of its people who rolls their own, if any does. */
function answerSeat(roll: Extract<Ask, { kind: 'dice' }>, isMasked: boolean, campaign: OpenCampaign, seat: Seat) {
  const { board, ownDice } = campaign.head;
  const series = parseSeatRoll(roll.formula, roll.dialect);
  confideRoll(campaign, seat, isMasked || series.gmOnly);
  const person = actingFor(seat, knownAmong(board, ownDice));
  const told = tellSeries(series, seatDice({ roll: (batch) => campaign.dice.roll({ ...batch, person }) }));
  return campaign.add({
    kind: 'dice',
    audience: campaign.secret ? 'gm' : 'everyone',
    again: roll,
    ...told,
    who: seat.name,
  });
}

async function answer(ask: Ask, campaign: OpenCampaign, bundled: Bundled, tell: (content: Answer) => Promise<unknown>) {
  switch (ask.kind) {
    case 'question':
      return tell(askQuestion(ask.text, ask.likelihood, campaign.dice));
    case 'dice':
      return tell(answerRoll(ask, campaign));
    case 'savedRoll': {
      const saved = (await campaign.transaction.read(librarySlot)).rolls.find(({ id }) => id === ask.id);
      if (!saved) throw new Refusal('unknown-roll', 'That saved roll has been deleted.');
      return tell(answerRoll(saved, campaign));
    }
    case 'oracle': {
      const { oracles } = await campaign.transaction.read(librarySlot);
      const oracle = allOracles(oracles).find(({ id }) => id === ask.id);
      if (!oracle) throw new Refusal('unknown-oracle', 'That oracle has been deleted.');
      return tell(consult(oracle, campaign.dice));
    }
    case 'table':
      return askTable(ask, campaign, bundled, tell);
    case 'folder':
      return askFolder(ask, campaign, bundled, tell);
    case 'thread':
      return tell(await drawThread(campaign));
    default:
      throw new Refusal('unknown-ask', 'Sidetable cannot roll that.');
  }
}
