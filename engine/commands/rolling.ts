import * as v from 'valibot';
import { dealBlow } from '../desk/fights/blow-commands';
import { requireRow } from '../desk/fights/rules/apply';
import { blowOf } from '../desk/fights/rules/following';
import { rowOf } from '../desk/fights/rules/party';
import { markTried, playedBy, rollerOfCreature, rollerOfRow, withTargets } from '../desk/fights/rules/row-rolls';
import { castAt, changeSheet, requireOwn, viewerOf } from '../desk/sheets/keeping';
import { seatDice } from '../dice/seat-roll';
import type { Dice } from '../dice/source';
import { type Actor, hostOnly } from '../model/actor';
import { type Audience, isSecret } from '../model/audience';
import { creatureSchema } from '../model/creature';
import type { Entry } from '../model/entry';
import type { Combatant } from '../model/fight';
import { labelOf } from '../model/fight';
import type { Person } from '../model/people';
import { Refusal } from '../result';
import { idSchema } from '../schemas';
import type { Prepared } from '../sheets/attempt';
import type { Cast } from '../sheets/cast';
import { rollerOf } from '../sheets/cast';
import type { Roller } from '../sheets/changes';
import { fieldById } from '../sheets/character';
import type { Field } from '../sheets/field';
import type { Outcome } from '../sheets/play';
import { present } from '../values';
import { makeCall, savesToCall } from './roll-call-steps';
import type { Context } from './runner/command';
import type { OpenCampaign } from './runner/open-campaign';
import { takeStep } from './runner/steps';

// The parts of a roll that differ by who makes it: a character, a foe's row, a creature in no fight, or the table.

/** A foe's `row`, or a `creature` that is in no fight, is the host's to roll for. With none of these, the table rolls. */
export const whoSchema = v.object({
  person: v.optional(idSchema),
  row: v.optional(idSchema),
  creature: v.optional(v.omit(creatureSchema, ['text'])),
});

export interface Rolling {
  roller: Roller;
  /** Whose sheet it is. */
  person?: Person;
  row?: Combatant;
  isStray?: boolean;
}

/** A character's row and her sheet are one, whichever of them is named. */
export function whoRolls(
  who: v.InferOutput<typeof whoSchema>,
  cast: Cast,
  campaign: OpenCampaign,
  actor: Actor,
): Rolling {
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
export async function setMeter(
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
export async function recharge(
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

export function diceOf({ dice }: OpenCampaign, actor: Actor, { person, row }: Omit<Rolling, 'roller'>): Dice {
  const who = person?.name ?? (row && labelOf(row));
  const theirs: Dice = { roll: (batch) => dice.roll({ ...batch, who, person: person?.id }) };
  return actor === 'host' ? theirs : seatDice(theirs);
}

export function tell(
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

/**
 * The targets of a roll that has been told roll their saves, and take its damage. Those whom a seat plays are called
 * for theirs. Answers with the numbers of any entries that this replaces.
 */
export async function rollSaves(campaign: OpenCampaign, entry: Entry, prepared: Prepared, sent: Context) {
  const blow = blowOf(await castAt(campaign), entry, prepared);
  if (!blow) return [];
  const call = await savesToCall(campaign, entry, prepared);
  const rows = blow.rows.filter((id) => !call?.called.some(({ row }) => row === id));
  await dealBlow(campaign, { ...blow, rows });
  return call ? makeCall(campaign, call, sent) : [];
}
