import * as v from 'valibot';
import { requireRow } from '../desk/fights/rules/apply';
import { rollerOfPlayed, whatFollows } from '../desk/fights/rules/following';
import { rowOf } from '../desk/fights/rules/party';
import {
  defenceAgainst,
  dueAtTurn,
  markTried,
  playedBy,
  prepareAimed,
  rollerOfCreature,
  rollerOfRow,
  targetsNamed,
  withTargets,
} from '../desk/fights/rules/row-rolls';
import { castAt, changeSheet, makeChanges, requireOwn, viewerOf } from '../desk/sheets/keeping';
import { editSheet } from '../desk/sheets/taking-back';
import { parseSeatRoll, seatDice } from '../dice/seat-roll';
import { parseSeries } from '../dice/series';
import type { Dice } from '../dice/source';
import { tellSeries } from '../dice/tell';
import { type Actor, hostOnly } from '../model/actor';
import { type Audience, audienceSchema, isPublic, isSecret } from '../model/audience';
import { creatureSchema } from '../model/creature';
import { type Entry, stands } from '../model/entry';
import { eventOf } from '../model/event';
import type { Combatant } from '../model/fight';
import { FIGHT_LIMITS, labelOf } from '../model/fight';
import type { Person } from '../model/people';
import { rollInputSchema } from '../model/sheet';
import { Refusal, unwrap } from '../result';
import { idSchema, whole } from '../schemas';
import { isPlain, type Prepared } from '../sheets/attempt';
import type { Cast } from '../sheets/cast';
import { characterIn, checkIdOf, isOnShow, rollerOf } from '../sheets/cast';
import type { Roller } from '../sheets/changes';
import { fieldById } from '../sheets/character';
import type { Field } from '../sheets/field';
import { fieldHasGone } from '../sheets/field';
import { type Outcome, play, preparedFor, reaim, replay } from '../sheets/play';
import { present } from '../values';
import { followResults, latestCheckOf } from '../views/public-results';
import { askTable } from './ask-table';
import { campaignCommand } from './runner/campaign-command';
import { openToSeats } from './runner/command';
import type { OpenCampaign } from './runner/open-campaign';
import { takeStep } from './runner/steps';

const MOST_FOLLOWED = 24;

/** The meter that a roll's total is added to, taken from or put in. */
const intoSchema = v.object({ field: v.string(), sign: v.picklist(['+', '-', '=']) });

/** A foe's `row`, or a `creature` that is in no fight, is the host's to roll for. With none of these, the table rolls. */
const whoSchema = v.object({
  person: v.optional(idSchema),
  row: v.optional(idSchema),
  creature: v.optional(v.omit(creatureSchema, ['text'])),
});

/** Rows: by their ids from the host, and by their names from a seat. */
const targetsSchema = v.optional(
  v.pipe(v.array(v.pipe(v.string(), v.maxLength(200))), v.maxLength(FIGHT_LIMITS.combatants)),
);

interface Rolling {
  roller: Roller;
  /** Whose sheet it is. */
  person?: Person;
  row?: Combatant;
  isStray?: boolean;
}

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
        if (actor !== 'host' && chosen) throw hostOnly();
        const cast = await castAt(campaign);
        const rolling = whoRolls(input, cast, campaign, actor);
        const { roller, person, row } = rolling;
        const targets = targetsNamed(cast.board.fight, input.targets ?? [], viewerOf(actor));
        const attempt = { move, field, roll, values, plus, spends: paidFor };
        const isKept = row?.hidden || (person && !(into ? isOnShow : isPublic)(person));
        const usual = isKept ? 'gm' : campaign.head.audiences.dice;
        let audience = actor === 'host' ? (chosen ?? usual) : 'everyone';
        campaign.secret = isSecret(audience);
        const due = row && dueAtTurn(cast, row).find((each) => each.input.move === move && each.input.field === field);
        const meter = move === undefined && !into ? fieldById(roller.character, field) : undefined;
        if (meter?.shape.recharge) return recharge(campaign, rolling, meter, audience, actor, due !== undefined);

        const prepared = prepareAimed(cast, roller, attempt, targets);
        if (into) return rollInto(into, campaign, prepared, audience, actor, person);
        if (isPlain(prepared)) return rollPlain(campaign, prepared, audience, actor, rolling);
        if (!prepared.move && prepared.dice !== undefined && seriesOf(prepared, actor).gmOnly) audience = 'gm';
        campaign.secret = isSecret(audience);

        // With no GM, there is nobody to keep a target from, unless it is a row's defence.
        const keepsSecrets = actor === 'host' && !isSecret(audience) && isSecret(campaign.head.audiences.question);
        const outcome = play(roller, attempt, prepared, diceOf(campaign, actor, rolling), {
          hidesTarget: keepsSecrets || targets.length > 0,
          targets: targets.length > 0 ? targets.map(({ id }) => id) : undefined,
        });
        const { draw, costs } = prepared;
        const isStep = Boolean(draw || due) || costs.some(({ isIdle }) => !isIdle);
        await tell(campaign, outcome, audience, rolling, isStep);
        if (!isStep) return;
        await makeChanges(campaign, costs, context);
        if (draw) await setMeter(campaign, rolling, draw.meter, draw.left - draw.cost, actor);
        if (due) markTried(present(cast.board.fight), row, due.key);
        await takeStep(campaign);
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

        if (offer.kind === 'table') {
          const own = actor === 'host' && !isSecret(audience) ? campaign.head.audiences.table : audience;
          campaign.secret = isSecret(own);
          const ask = { kind: 'table', id: offer.table, modifier: chosen.modifier } as const;
          const who = actor === 'host' ? undefined : entry.who;
          return askTable(ask, campaign, context.bundled, (told) =>
            campaign.add({ kind: 'table', audience: own, again: ask, who, ...told }),
          );
        }
        if (offer.kind === 'spend' || offer.kind === 'aim') {
          const roller = present(rollerOfPlayed(cast, played, viewerOf(actor)));
          const rolling = { ...whoRolls(played, cast, campaign, actor), roller };
          const dice = diceOf(campaign, actor, rolling);
          const aimed = () => {
            const targets = targetsNamed(cast.board.fight, input.targets ?? [], viewerOf(actor));
            if (targets.length === 0) throw new Refusal('no-target', 'Say whom it is aimed at.');
            const defence = defenceAgainst(cast, preparedFor(roller, played), targets);
            return reaim(
              roller,
              played,
              targets.map(({ id }) => id),
              defence,
              dice,
            );
          };
          await tell(
            campaign,
            offer.kind === 'aim' ? aimed() : replay(roller, played, chosen, dice),
            audience,
            rolling,
            true,
          );
          await makeChanges(campaign, changes, context);
          return takeStep(campaign, async () => [entry.number]);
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

async function checkMeant(
  input: { entry?: number; person?: string; check?: string },
  campaign: OpenCampaign,
  actor: Actor,
) {
  let entry: Entry | undefined;
  if (actor === 'host') entry = input.entry === undefined ? undefined : await campaign.entry(input.entry);
  else {
    const { id } = requireOwn(campaign, input.person ?? '', actor);
    const latest = latestCheckOf(await followResults().entries(campaign.transaction, campaign.head, campaign.now), id);
    entry = latest && checkIdOf(latest) === input.check ? latest : undefined;
  }
  return entry && stands(entry) ? entry : undefined;
}

/** A character's row and her sheet are one, whichever of them is named. */
function whoRolls(who: v.InferOutput<typeof whoSchema>, cast: Cast, campaign: OpenCampaign, actor: Actor): Rolling {
  const { board } = campaign.head;
  if (actor !== 'host' && (who.row !== undefined || who.creature)) throw hostOnly();
  if (who.creature) return { roller: rollerOfCreature(cast.ruleset, who.creature), isStray: true };
  const named = who.row === undefined ? undefined : requireRow(board, who.row);
  const id = named ? playedBy(cast, named) : who.person;
  if (named && id === undefined) return { roller: rollerOfRow(cast, named), row: named };
  const roller = rollerOf(cast, id, viewerOf(actor));
  if (id === undefined) return { roller: actor === 'host' ? roller : { ...roller, name: actor.name } };
  return { roller, person: requireOwn(campaign, id, actor), row: rowOf(board, id) };
}

/** A meter that recharges is rolled for only in a later turn than the one in which it was used. */
async function setMeter(
  campaign: OpenCampaign,
  { roller, person, row }: Rolling,
  field: string,
  value: number,
  actor: Actor,
) {
  const { fight } = campaign.head.board;
  if (person) await changeSheet(campaign, person, [{ do: 'set', field, value }], actor);
  else if (row) row.meters = { ...row.meters, [field]: value };
  if (fight && row && fieldById(roller.character, field)?.shape.recharge) markTried(fight, row, field);
}

/** A foe's is the GM's secret. */
async function recharge(
  campaign: OpenCampaign,
  rolling: Rolling,
  meter: Field,
  usual: Audience,
  actor: Actor,
  isDue: boolean,
) {
  const { id, name, value, max = value, shape } = meter;
  if (!isDue)
    throw new Refusal('not-due', `${name} is rolled for once in its owner’s turn, and only while it is spent.`);
  const audience = rolling.person ? usual : 'gm';
  campaign.secret = isSecret(audience);
  const [face = 1] = diceOf(campaign, actor, rolling).roll({ label: `Recharge ${name}`, count: 1, sides: 6 });
  const isFull = face >= present(shape.recharge);
  await campaign.add({
    ...{ kind: 'dice', audience, who: rolling.roller.name, title: `Recharge ${name}`, dice: [{ sides: 6, face }] },
    ...(isFull ? { outcome: 'Recharged', tone: 'good' } : { outcome: 'Not yet', tone: 'bad' }),
  });
  await setMeter(campaign, rolling, id, isFull ? max : value, actor);
  await takeStep(campaign);
}

function diceOf({ dice }: OpenCampaign, actor: Actor, { person, row }: Omit<Rolling, 'roller'>): Dice {
  const who = person?.name ?? (row && labelOf(row));
  const theirs: Dice = { roll: (batch) => dice.roll({ ...batch, who, person: person?.id }) };
  return actor === 'host' ? theirs : seatDice(theirs);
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

const seriesOf = ({ dice = '', dialect }: Prepared, actor: Actor) =>
  actor === 'host' ? unwrap(parseSeries(dice, dialect)) : parseSeatRoll(dice, dialect);

function rollPlain(
  campaign: OpenCampaign,
  prepared: Prepared,
  audience: Audience,
  actor: Actor,
  rolling: Partial<Rolling>,
) {
  const { title, dice = '', dialect } = prepared;
  const series = seriesOf(prepared, actor);
  campaign.secret ||= series.gmOnly;
  return campaign.add({
    kind: 'dice',
    audience: series.gmOnly ? 'gm' : audience,
    who: rolling.roller?.name ?? rolling.person?.name,
    again: { kind: 'dice', formula: dice, dialect },
    ...tellSeries(series, diceOf(campaign, actor, rolling), title || undefined),
  });
}

function tell(
  campaign: OpenCampaign,
  { content, fallen }: Outcome,
  audience: Audience,
  { person, row, isStray }: Rolling,
  isStep: boolean,
) {
  const { ruleset, fight } = campaign.head.board;
  const by = { person: person?.id, row: person ? undefined : row?.id, stray: isStray || undefined };
  const played = { ...fallen, ...by, rules: ruleset?.stamp ?? '' };
  return campaign.add({
    kind: 'check',
    audience,
    ...withTargets(content, fight?.order.filter(({ id }) => fallen.targets?.includes(id)) ?? []),
    event: { type: 'check', played, step: isStep || undefined },
  });
}
