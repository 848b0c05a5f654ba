import * as v from 'valibot';
import { newPersonId } from '../desk/people/commands';
import type { Roller } from '../fights/amount';
import { rollerOf } from '../fights/amount';
import { changeCombatant, runningFight } from '../fights/apply';
import { changeSchema } from '../fights/change';
import { bringIntoSight, entrantSchema, join } from '../fights/joining';
import { counted, newsBetween, type StepReport, summaryOf } from '../fights/news';
import { passTurn } from '../fights/order';
import { followRows } from '../fights/party';
import { projectFight } from '../fights/projected';
import { audienceSchema } from '../model/audience';
import type { Board } from '../model/campaign';
import type { EventOf } from '../model/event';
import { UPKEEP } from '../model/event';
import { type Combatant, FIGHT_LIMITS, labelOf, pointsOf } from '../model/fight';
import { Refusal } from '../result';
import { settingsSlot } from '../save/settings';
import { idSchema } from '../schemas';
import { allowed, endOwnTurn } from './fight-seats';
import { campaignCommand } from './runner/campaign-command';
import { hostOnly, openToSeats } from './runner/command';
import type { OpenCampaign } from './runner/open-campaign';
import { takeStep } from './runner/steps';

export const fightCommands = {
  /** Starts a fight, or joins the one that is running. For the GM alone, everyone comes in hidden. */
  joinFight: campaignCommand(
    v.object({
      entrants: v.pipe(
        v.array(entrantSchema),
        v.nonEmpty('Name at least one combatant.'),
        v.maxLength(FIGHT_LIMITS.combatants, `A fight holds ${FIGHT_LIMITS.combatants} combatants at most.`),
      ),
      audience: v.optional(audienceSchema),
    }),
    async ({ entrants, audience }, campaign, context) => {
      const { board, journal } = campaign.head;
      const roll = await rollerIn(campaign);
      const unused = await Promise.all(entrants.map((_, place) => newPersonId(context.id, place)));
      await step(campaign, board.fight ? 'change' : 'start', () => {
        const title = board.fight ? 'Hidden in the fight' : 'Hidden fight';
        const all = audience === 'gm' ? entrants.map((entrant) => ({ ...entrant, hidden: true })) : entrants;
        const joined = join(board, all, roll, journal.count, unused);
        return { title: `${title}: ${counted(joined)}`, rows: joined.flatMap(numbersOf) };
      });
    },
  ),

  /** The host names a row by its `id`. That counts secret entries, so a seat names the `person` whose row it is. */
  changeCombatant: openToSeats(
    campaignCommand(
      v.object({ id: v.optional(idSchema), person: v.optional(idSchema), change: changeSchema }),
      async ({ id, person, change }, campaign, context) => {
        const { actor } = context;
        const { board } = campaign.head;
        const own = actor === 'host' ? undefined : allowed(board, actor, person, change);
        const roll = await rollerIn(campaign, own);
        const unused = change.kind === 'party' ? await newPersonId(context.id) : undefined;
        await step(
          campaign,
          'change',
          () => changeCombatant(board, own?.id ?? id, change, roll, unused),
          actor === 'host' ? undefined : actor.name,
        );
      },
    ),
  ),

  passTurn: openToSeats(
    campaignCommand(
      v.object({ back: v.optional(v.boolean()), person: v.optional(idSchema) }),
      ({ back, person }, campaign, { actor }) =>
        step(campaign, 'turn', (board) => {
          if (actor === 'host') return passTurn(runningFight(board), back);
          if (back) throw hostOnly();
          return endOwnTurn(board, actor, person);
        }),
    ),
  ),

  revealFight: campaignCommand(v.object({}), (_, campaign) =>
    step(campaign, 'change', (board) => {
      const fight = runningFight(board);
      const hidden = fight.order.filter((one) => one.hidden);
      bringIntoSight(
        fight,
        hidden.toSorted((one, other) => (one.copy ?? 0) - (other.copy ?? 0)),
      );
      return { title: 'Everyone is revealed' };
    }),
  ),

  endFight: campaignCommand(v.object({}), (_, campaign) =>
    takeStep(campaign, async (board) => {
      const fight = runningFight(board);
      board.fight = undefined;
      const audience = projectFight(fight) ? 'everyone' : 'gm';
      await campaign.add({ kind: 'fight', audience, ...summaryOf(fight, board) });
      return undefined;
    }),
  ),
};

/**
 * A fight's dice are the GM's secret, but for those of a person in plain sight, whose seat may be asked to throw them:
 * their initiative, and all that a seat rolls for its `own` row.
 */
async function rollerIn(campaign: OpenCampaign, own?: Combatant): Promise<Roller> {
  const settings = await campaign.transaction.attempt(settingsSlot);
  const roll = rollerOf(campaign.dice, settings.ok ? settings.value.dialect : 'roll20');
  return (amount, label, by = own) => {
    campaign.secret = by?.person === undefined || by.hidden === true;
    return roll(amount, label, by);
  };
}

function numbersOf(one: Combatant) {
  const numbers = [one.initiative !== undefined && `initiative ${one.initiative}`, one.max && `hp ${pointsOf(one)}`];
  const text = [...numbers, one.hidden && 'hidden'].filter(Boolean).join(', ');
  return text ? { label: labelOf(one), text } : [];
}

/** The entry is public exactly when the players' view of the fight has changed, and then tells only of that. */
function step(
  campaign: OpenCampaign,
  part: EventOf<'fight'>['part'],
  change: (board: Board) => StepReport,
  who?: string,
) {
  return takeStep(campaign, async (board) => {
    const state = () => JSON.stringify([board.fight, board.people]);
    const [before, seen] = [state(), projectFight(board.fight)];
    const { title, ...details } = change(board);
    followRows(board);
    if (state() === before && !details.dice?.length) throw new Refusal('no-change', 'That changes nothing.');
    const [news, ...changes] = newsBetween(seen, projectFight(board.fight));
    const secret = Object.values(details).some((some) => some?.length) ? details : undefined;
    const content = news
      ? ({ audience: 'everyone', title: news, changes, secret } as const)
      : ({ audience: 'gm', title, ...details, changes: details.changes?.filter((words) => words !== title) } as const);
    const event = board.fight ? ({ type: 'fight', began: board.fight.began, part } as const) : UPKEEP;
    await campaign.add({ kind: 'fight', who, ...content, event });
    return undefined;
  });
}
