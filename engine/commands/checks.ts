import * as v from 'valibot';
import { dealBlow } from '../desk/fights/blow-commands';
import { rollerOfPlayed, whatFollows } from '../desk/fights/rules/following';
import { dueAtTurn, markTried, targetsNamed } from '../desk/fights/rules/row-rolls';
import { castAt, changeSheet, makeChanges, requireOwn, viewerOf } from '../desk/sheets/keeping';
import { editSheet } from '../desk/sheets/taking-back';
import { parseSeatRoll } from '../dice/seat-roll';
import { parseSeries } from '../dice/series';
import { tellSeries } from '../dice/tell';
import type { Actor } from '../model/actor';
import { type Audience, audienceSchema, isPublic, isSecret } from '../model/audience';
import { type Entry, stands } from '../model/entry';
import { eventOf } from '../model/event';
import { FIGHT_LIMITS } from '../model/fight';
import type { Person } from '../model/people';
import { rollInputSchema } from '../model/sheet';
import { confidenceOf } from '../model/whisper';
import { Refusal, unwrap } from '../result';
import { idSchema, whole } from '../schemas';
import { prepareAimed } from '../sheets/aim';
import { isPlain, type Prepared } from '../sheets/attempt';
import { characterIn, checkIdOf, isOnShow } from '../sheets/cast';
import { fieldById } from '../sheets/character';
import { fieldHasGone } from '../sheets/field';
import { play, preparedFor, reaim, replay } from '../sheets/play';
import { present } from '../values';
import { followResults, latestCheckOf } from '../views/public-results';
import { seenAt } from '../views/whispers';
import { askTable } from './ask-table';
import type { Rolling } from './rolling';
import { diceOf, recharge, rollSaves, setMeter, tell, whoRolls, whoSchema } from './rolling';
import { campaignCommand } from './runner/campaign-command';
import { type Context, openToSeats } from './runner/command';
import type { OpenCampaign } from './runner/open-campaign';
import { takeStep } from './runner/steps';
import { confideRoll } from './whispers';

const MOST_FOLLOWED = 24;

/** The meter that a roll's total is added to, taken from or put in. */
const intoSchema = v.object({ field: v.string(), sign: v.picklist(['+', '-', '=']) });

/** Rows: by their ids from the host, and by their names from a seat. */
const targetsSchema = v.optional(
  v.pipe(v.array(v.pipe(v.string(), v.maxLength(200))), v.maxLength(FIGHT_LIMITS.combatants)),
);

export const checkCommands = {
  /** A loose entry, like any roll, unless something is spent on it. */
  rollCheck: openToSeats(
    campaignCommand(
      v.object({
        ...whoSchema.entries,
        ...rollInputSchema.entries,
        targets: targetsSchema,
        into: v.optional(intoSchema),
        audience: v.optional(audienceSchema),
      }),
      async (input, campaign, context) => {
        const { audience: chosen, into, move, field, roll, values, plus, paidFor } = input;
        const { actor } = context;
        const cast = await castAt(campaign);
        const rolling = whoRolls(input, cast, campaign, actor);
        const { roller, person, row } = rolling;
        const targets = targetsNamed(cast, input.targets ?? [], viewerOf(actor));
        const attempt = { move, field, roll, values, plus, spends: paidFor };
        const isKept = row?.hidden || (person && !(into ? isOnShow : isPublic)(person));
        const usual = isKept ? 'gm' : campaign.head.audiences.dice;
        if (actor !== 'host') confideRoll(campaign, actor, isSecret(chosen), person?.id);
        let audience = actor === 'host' ? (chosen ?? usual) : campaign.secret ? 'gm' : 'everyone';
        campaign.secret = isSecret(audience);
        const due = row && dueAtTurn(cast, row).find((each) => each.input.move === move && each.input.field === field);
        const meter = move === undefined && !into ? fieldById(roller.character, field) : undefined;
        if (meter?.shape.recharge) return recharge(campaign, rolling, meter, audience, actor, due !== undefined);

        const prepared = prepareAimed(roller, attempt, targets);
        if (into) return rollInto(into, campaign, prepared, audience, actor, person);
        if (isPlain(prepared)) return rollPlain(campaign, prepared, audience, actor, rolling);
        if (!prepared.move && prepared.dice !== undefined && seriesOf(campaign, prepared, actor).gmOnly)
          audience = 'gm';
        campaign.secret = isSecret(audience);

        // With no GM, there is nobody to keep a target from, unless it is a row's defence.
        // A foe's DC is kept apart even in a secret entry, which may be revealed.
        const mayBeSeen = !isSecret(audience) || (!person && prepared.save !== undefined);
        const keepsSecrets = actor === 'host' && mayBeSeen && isSecret(campaign.head.audiences.question);
        const outcome = play(roller, attempt, prepared, diceOf(campaign, actor, rolling), {
          hidesTarget: keepsSecrets || targets.length > 0,
          targets: targets.length > 0 ? targets.map(({ id }) => id) : undefined,
        });
        const { draw, costs } = prepared;
        // A seat's targets save when the GM says so.
        const hasSaves = prepared.save && targets.length > 0 && actor === 'host';
        const isStep = Boolean(draw || due || hasSaves) || costs.some(({ isIdle }) => !isIdle);
        const entry = await tell(campaign, outcome, audience, rolling, isStep);
        if (!isStep) return;
        await makeChanges(campaign, costs, context);
        if (draw) await setMeter(campaign, rolling, draw.meter, draw.left - draw.cost, actor);
        if (due) markTried(present(cast.board.fight), row, due.key);
        await takeStep(campaign, async () => (hasSaves ? rollSaves(campaign, entry, prepared, context) : []));
      },
    ),
  ),

  /** Presses one of the offers that follow a check. The host names the check by its `entry`, and a seat by its id. */
  follow: openToSeats(
    campaignCommand(
      v.object({
        entry: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
        person: v.optional(idSchema),
        check: v.optional(v.string()),
        key: v.string(),
        targets: targetsSchema,
      }),
      async (input, campaign, context) => {
        const { actor } = context;
        const entry = await checkMeant(input, campaign, actor);
        const cast = await castAt(campaign);
        const chosen = entry && whatFollows(cast, entry, viewerOf(actor)).find(({ offer }) => offer.key === input.key);
        if (!entry || !chosen) throw new Refusal('offer-gone', 'That is no longer on offer.');
        const { offer, changes = [] } = chosen;
        const { played } = present(eventOf(entry, 'check'));
        const audience: Audience = isPublic(entry) ? 'everyone' : 'gm';
        campaign.secret = isSecret(audience);
        // What follows a whispered roll has the same readers, but for a table that the GM rolls on.
        const confidence = campaign.secret && confidenceOf(entry);
        if (confidence && (actor !== 'host' || offer.kind !== 'table'))
          campaign.confide(confidence, campaign.head.unread?.includes(entry.number));

        if (offer.kind === 'table') return rollOffered(campaign, { ...chosen, ...offer }, audience, entry.who, context);
        const forcing = chosen.blow?.save && rollerOfPlayed(cast, played, viewerOf(actor));
        if (forcing) return takeStep(campaign, () => rollSaves(campaign, entry, preparedFor(forcing, played), context));
        if (chosen.blow) {
          await dealBlow(campaign, chosen.blow);
          return campaign.added.length > 0 && takeStep(campaign);
        }
        if (offer.kind === 'spend' || offer.kind === 'aim') {
          const roller = present(rollerOfPlayed(cast, played, viewerOf(actor)));
          const rolling = { ...whoRolls(played, cast, campaign, actor), roller };
          const dice = diceOf(campaign, actor, rolling);
          const targets = offer.kind === 'aim' && targetsNamed(cast, input.targets ?? [], viewerOf(actor));
          const outcome = targets ? reaim(roller, played, targets, dice) : replay(roller, played, chosen, dice);
          const told = await tell(campaign, outcome, audience, rolling, true);
          await makeChanges(campaign, changes, context);
          const prepared = preparedFor(roller, played);
          const hasSaves = targets && prepared.save && actor === 'host';
          const closed = hasSaves ? await rollSaves(campaign, told, prepared, context) : [];
          return takeStep(campaign, async () => [entry.number, ...closed]);
        }
        if (offer.kind !== 'change') throw new Refusal('offer-gone', 'That offer only opens something.');
        // A second press finds it taken, and has nothing to complain of.
        if (offer.taken) return;
        const { key, label } = offer;
        await makeChanges(campaign, changes, context, (person, edits) =>
          editSheet(
            campaign,
            person,
            edits,
            actor,
            changes.length === edits.length ? { entry: entry.number, key } : undefined,
          ),
        );
        if (campaign.added.length === 0) return;
        const { board } = campaign.head;
        const earlier = board.taken?.find((each) => each.entry === entry.number);
        const others = (board.taken ?? []).filter((each) => each !== earlier).slice(1 - MOST_FOLLOWED);
        board.taken = [...others, { entry: entry.number, offers: [...(earlier?.offers ?? []), { key, label }] }];
        return takeStep(campaign);
      },
    ),
  ),
};

/** Rolls on the table that follows a result of this audience. */
export function rollOffered(
  campaign: OpenCampaign,
  { table: id, modifier }: { table: string; modifier?: number },
  audience: Audience,
  roller: string | undefined,
  { actor, bundled }: Context,
) {
  const own = actor === 'host' && !isSecret(audience) ? campaign.head.audiences.table : audience;
  campaign.secret = isSecret(own);
  const ask = { kind: 'table', id, modifier } as const;
  const who = actor === 'host' ? undefined : roller;
  return askTable(ask, campaign, bundled, (told) =>
    campaign.add({ kind: 'table', audience: own, again: ask, who, ...told }),
  );
}

async function checkMeant(
  input: { entry?: number; person?: string; check?: string },
  campaign: OpenCampaign,
  actor: Actor,
) {
  let entry: Entry | undefined;
  if (actor === 'host') entry = input.entry === undefined ? undefined : await campaign.entry(input.entry);
  else {
    const { id } = requireOwn(campaign, input.person ?? '', actor);
    const { transaction, head, now } = campaign;
    const followed = followResults();
    const results = await followed.entries(transaction, head, now);
    const latest = latestCheckOf(seenAt(actor, results, await followed.whispered(transaction, head, now)), id);
    entry = latest && checkIdOf(latest) === input.check ? latest : undefined;
  }
  return entry && stands(entry) ? entry : undefined;
}

/** Like what a roll costs, it is taken back only by Undo. */
async function rollInto(
  { field: id, sign }: v.InferOutput<typeof intoSchema>,
  campaign: OpenCampaign,
  prepared: Prepared,
  audience: Audience,
  actor: Actor,
  person?: Person,
) {
  const character = characterIn(await castAt(campaign), person?.id);
  const field = character && fieldById(character, id);
  if (!person || !field) throw fieldHasGone();
  const title = field.public || isSecret(audience) ? field.name : '';
  const rolled = eventOf(await rollPlain(campaign, { ...prepared, title }, audience, actor, { person }), 'roll');
  if (!rolled)
    throw new Refusal('bad-amount', `${field.name} can be changed only by dice that come to one whole number.`);
  const total = Math.max(0, rolled.sum.total);
  const by = sign === '=' ? total - field.value : sign === '-' ? -total : total;
  if (await changeSheet(campaign, person, [{ do: 'add', field: id, by }], actor)) await takeStep(campaign);
}

/** A seat's `/gr` makes a whisper of the roll. */
function seriesOf(campaign: OpenCampaign, { dice = '', dialect }: Prepared, actor: Actor) {
  if (actor === 'host') return unwrap(parseSeries(dice, dialect));
  const series = parseSeatRoll(dice, dialect);
  if (series.gmOnly) confideRoll(campaign, actor, true);
  return series;
}

function rollPlain(
  campaign: OpenCampaign,
  prepared: Prepared,
  audience: Audience,
  actor: Actor,
  rolling: Partial<Rolling>,
) {
  const { title, dice = '', dialect } = prepared;
  const series = seriesOf(campaign, prepared, actor);
  campaign.secret ||= series.gmOnly;
  return campaign.add({
    kind: 'dice',
    audience: series.gmOnly ? 'gm' : audience,
    who: rolling.roller?.name ?? rolling.person?.name,
    again: { kind: 'dice', formula: dice, dialect },
    ...tellSeries(series, diceOf(campaign, actor, rolling), title || undefined),
  });
}
