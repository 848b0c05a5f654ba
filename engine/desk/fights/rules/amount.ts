import * as v from 'valibot';
import { type Formula, parseDice } from '../../../dice/parse';
import { rollFormula } from '../../../dice/roll';
import type { Dice } from '../../../dice/source';
import type { Dialect } from '../../../model/dialect';
import type { Die } from '../../../model/entry';
import type { Combatant } from '../../../model/fight';
import { FIGHT_LIMITS, labelOf } from '../../../model/fight';
import { Refusal, unwrap } from '../../../result';
import { numeral } from '../../../words';

/** A number or dice, as typed. */
export const amountSchema = v.pipe(v.string(), v.maxLength(100, 'An amount can be 100 characters at most.'));

/** `by` is the row whose own dice these are, if they are anyone's. */
export type Roller = (amount: string, label: string, by?: Combatant) => { total: number; dice: Die[] };

/** Only these, since `aria loses 50 gold` and `ogre -10 speed` are not about hit points. */
const KINDS = `acid bludgeoning cold damage dmg electric electricity energy fire force frost healing holy ice lightning
  magic magical mental necrotic physical piercing poison psychic radiant shock slashing sonic thunder`;
const WORDS = new RegExp(` (?:${KINDS.replace(/\s+/g, '|')})(?= |$)`, 'gi');

/** Parts what is rolled from the words that say what it is, as in `2d6 fire + 3 cold`. */
export function splitAmount(amount: string): { bare: string; words: string } {
  return { bare: amount.replace(WORDS, ''), words: amount.match(WORDS)?.join('') ?? '' };
}

export const isRolled = (amount: string) => /d/i.test(splitAmount(amount).bare);

/** `+2`, `adv+2` and `dis` stand for a d20's roll. */
export function initiativeIn(typed: string): string {
  return typed
    .replace(/^\+/, 'd20+')
    .replace(/^adv\b/i, '2d20kh1')
    .replace(/^dis\b/i, '2d20kl1');
}

const DOUBTS: [form: RegExp, cure: string][] = [
  [/(?<![\d.])[1-9]\d{0,2}\.\d{3}(?!\d)/, 'Write a thousand as 1000.'],
  [/^\d+ [-+]\d+$/, 'Write a sum without spaces, or make one change at a time.'],
];

export function formulaOf(amount: string, dialect: Dialect): Formula {
  const doubt = DOUBTS.find(([form]) => form.test(amount))?.[1];
  if (doubt) throw new Refusal('bad-amount', `“${amount}” can be read in two ways. ${doubt}`);
  const formula = unwrap(parseDice(amount, dialect));
  if (formula.comment) throw new Refusal('bad-amount', `“${amount}” is neither a number nor dice.`);
  return formula;
}

export function rollerOf(dice: Dice, dialect: Dialect): Roller {
  return (amount, label, by) => {
    const whose = by?.person === undefined ? {} : { who: labelOf(by), person: by.person };
    const labelled: Dice = { roll: (batch) => dice.roll({ ...batch, ...whose, label: `${label}: ${batch.label}` }) };
    const rolled = unwrap(rollFormula(formulaOf(amount, dialect), labelled));
    if (Math.abs(rolled.total) <= FIGHT_LIMITS.points) return rolled;
    throw new Refusal('bad-amount', `A number in a fight can be ${numeral(FIGHT_LIMITS.points)} at most.`);
  };
}
