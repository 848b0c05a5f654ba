import * as v from 'valibot';
import { evaluate } from '../../../checks/formula';
import type { Dice } from '../../../dice/source';
import type { Hit, Owed } from '../../../model/blow';
import type { Condition } from '../../../model/condition';
import { type Combatant, type Fight, isDown, labelOf } from '../../../model/fight';
import { findPerson } from '../../../model/people';
import { isSameName } from '../../../rulesets/lookup';
import type { Cast } from '../../../sheets/cast';
import { isOnShow } from '../../../sheets/cast';
import { clamp } from '../../../values';
import { numeral } from '../../../words';
import type { StepReport } from './news';
import { isOpenOn, owedBy, saveName } from './owed';
import { rulesOfRow } from './row-rolls';
import { rollSave, spendResistance } from './saves';
import { conditionsOf, roundOf } from './turns';
import { takenBy, vitalsAfter, type Wound, woundsOf } from './wounds';

// Damage to someone who is concentrating calls for a save, and a fall ends it. Both follow a blow that is set anew.

const MOST_OWED = 8;

const isSame = (one: Condition, other: Condition) => isSameName(one.name, other.name);

/** The condition that damage puts at stake, if the row has it. */
export function concentrationOf(cast: Cast, fight: Fight, one: Combatant): Hit['concentration'] {
  const lasting = conditionsOf(fight, one);
  const name = lasting.length > 0 && rulesOfRow(cast, one).fights.concentration?.condition;
  const had = name && lasting.find((each) => isSame(each, { name }));
  const condition = had && one.conditions.find((each) => isSame(each, had) && each.secret === had.secret);
  return condition ? { condition: { ...condition }, until: roundOf(fight, one) } : undefined;
}

function endConcentration(one: Combatant, name: string): void {
  one.conditions = one.conditions.filter((had) => !isSame(had, { name }));
  one.owes = undefined;
}

/** Answers whether the row is down and was concentrating. */
export function endConcentrationOfFallen(cast: Cast, fight: Fight, one: Combatant): boolean {
  const held = isDown(one) && concentrationOf(cast, fight, one);
  if (held) endConcentration(one, held.condition.name);
  return Boolean(held);
}

/** After any step: whoever is down has stopped concentrating, and whoever has stopped owes nothing for it. */
export function settleConcentration(cast: Cast, fight: Fight): void {
  for (const one of fight.order) {
    endConcentrationOfFallen(cast, fight, one);
    const owed = owedBy(fight, one);
    if (one.owes) one.owes = owed.length > 0 ? owed : undefined;
  }
}

function owe(cast: Cast, one: Combatant, wound: Wound): void {
  const rules = rulesOfRow(cast, one).fights.concentration;
  const { blow, hit } = wound;
  if (!rules || !hit.concentration) return;
  const damage = blow.heals ? 0 : takenBy(wound);
  if (damage > 0 && hit.concentration.rolled) return;
  const others = (one.owes ?? []).filter((owed) => owed.blow !== blow.id);
  const dc = clamp(Math.floor(evaluate(rules.dc, (key) => (key === 'damage' ? damage : 0))), 0, 999);
  const key =
    one.owes?.find((owed) => owed.blow === blow.id)?.key ?? Math.max(0, ...others.map((owed) => owed.key)) + 1;
  const owed = {
    key,
    blow: blow.id,
    condition: hit.concentration.condition.name,
    stat: rules.save,
    dc,
    until: hit.concentration.until,
  };
  one.owes = [...others, ...(damage > 0 ? [owed] : [])].sort((a, b) => a.blow - b.blow).slice(-MOST_OWED);
}

/** The wounds since the row last began to concentrate. */
function sinceItBegan(wounds: readonly Wound[]): Wound[] {
  const held = wounds.filter(({ hit }) => hit.concentration);
  const first = held[held.slice(0, -1).findLastIndex(({ hit }) => hit.concentration?.fell) + 1];
  return first ? wounds.slice(wounds.indexOf(first)) : [];
}

/** Call it once a row's `wounds` have been played, of which the first is new or has been set anew. */
export function followWounds(cast: Cast, fight: Fight, one: Combatant, wounds: readonly Wound[]): void {
  const since = sinceItBegan(wounds);
  const condition = since[0]?.hit.concentration?.condition;
  if (!condition) return;
  const until = roundOf(fight, one);
  const hadFallen = since.some(({ hit }) => hit.concentration?.fell);
  const fall = since.findIndex((wound) => isDown({ ...one, ...vitalsAfter(wound) }));
  if (hadFallen || fall >= 0) {
    since.forEach(({ hit }, at) => {
      const isAfterFall = fall >= 0 && at > fall;
      hit.concentration = isAfterFall
        ? undefined
        : { condition, until, ...hit.concentration, fell: at === fall || undefined };
    });
  }
  if (fall >= 0) {
    if (!hadFallen) endConcentration(one, condition.name);
    return;
  }
  if (hadFallen && !concentrationOf(cast, fight, one)) one.conditions.push({ ...condition });
  const [anew] = wounds;
  if (anew?.hit.concentration) anew.hit.concentration.until = until;
  for (const wound of hadFallen ? woundsOf(fight, one) : wounds.slice(0, 1)) owe(cast, one, wound);
}

/** A save that is owed is rolled; or it is answered by hand, as is one that has failed: the row keeps the condition, perhaps by a legendary resistance, or ends it. */
export const answerSchema = v.object({
  key: v.number(),
  does: v.optional(v.picklist(['roll', 'keep', 'resist', 'end']), 'roll'),
  advantage: v.optional(v.picklist([-1, 0, 1])),
});
type Answer = v.InferOutput<typeof answerSchema>;

export function answerOwed(
  cast: Cast,
  fight: Fight,
  one: Combatant,
  owed: Owed,
  { does, advantage }: Answer,
  dice: Dice,
): StepReport {
  const { blow, condition, stat, dc } = owed;
  const name = labelOf(one);
  const held = woundsOf(fight, one).find((wound) => wound.blow.id === blow)?.hit.concentration;
  if (held) held.rolled = true;
  if (does === 'end') {
    endConcentration(one, condition);
    return { title: `${name}: no longer ${condition}` };
  }
  const saved = does === 'roll' ? rollSave(cast, one, { stat, dc, advantage }, dice) : undefined;
  if (saved && !saved.isMade) owed.failed = true;
  else one.owes = one.owes?.filter((each) => each !== owed);
  if (!saved)
    return { title: `${name}: still ${condition}`, changes: does === 'resist' ? [spendResistance(cast, one)] : [] };
  const { outcome, total, bonus, row } = saved;
  const title = `${saveName(stat)} · ${condition}`;
  const told = { who: name, title, outcome, tone: row.tone, score: numeral(total), bonus, dice: saved.dice };
  // A foe's result would tell of its DC, and so of what it took.
  const person = findPerson(cast.board, one.person);
  const isOpen = person !== undefined && isOnShow(person) && !one.hidden && isOpenOn(one, condition);
  return { blow, title, changes: [`Against ${numeral(dc)}`], saves: { told, isOpen } };
}
