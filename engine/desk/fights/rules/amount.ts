import * as v from 'valibot';
import { type Formula, parseDice } from '../../../dice/parse';
import { rollFormula } from '../../../dice/roll';
import type { Dice } from '../../../dice/source';
import type { Dialect } from '../../../model/dialect';
import type { Die } from '../../../model/entry';
import type { Combatant } from '../../../model/fight';
import { FIGHT_LIMITS } from '../../../model/fight';
import { Refusal, unwrap } from '../../../result';
import { range } from '../../../values';
import { numeral } from '../../../words';
import { KIND_NAMES } from './damage';

/** A number or dice, as typed. */
export const amountSchema = v.pipe(v.string(), v.maxLength(100, 'An amount can be 100 characters at most.'));

/** `by` is the row whose own dice these are, if they are anyone's. */
export type Roller = (amount: string, label: string, by?: Combatant) => { total: number; dice: Die[] };

/** These say what an amount is, and are no kind of damage. */
const FILLERS = ['damage', 'dmg', 'healing', 'magic', 'magical'];
/** Only these, since `aria loses 50 gold` and `ogre -10 speed` are not about hit points. */
const WORD = `(?:${[...KIND_NAMES, ...FILLERS].join('|')})`;
const WORDS = new RegExp(`((?:(?: ${WORD}(?![^-+ ,;)])| ?\\[${WORD}\\]))+)`, 'gi');

/** Parts what is rolled from the words that say what it is, as in `2d6 fire + 3 cold`. */
export function splitAmount(amount: string): { bare: string; words: string } {
  return { bare: amount.replace(WORDS, ''), words: amount.match(WORDS)?.join('') ?? '' };
}

const ADDS = /^\s*(?:[,;]? ?(?:and|plus)\b|[+,;])\s*/i;

/** What is rolled for each kind of damage. A kind covers all since the last one, and the last covers all that follows it. */
export function partsIn(amount: string): { dice: string; kind?: string }[] {
  const pieces = amount.split(WORDS);
  const parts = range(0, Math.floor(pieces.length / 2) - 1).map((at) => ({
    dice: pieces[2 * at] ?? '',
    kind: pieces[2 * at + 1]
      ?.toLowerCase()
      .match(/[a-z]+/g)
      ?.find((word) => !FILLERS.includes(word)),
  }));
  const last = parts.at(-1);
  if (last) last.dice += pieces.at(-1);
  const isSum = parts.every(
    ({ dice }, at) => (at === 0 || ADDS.test(dice)) && dice.split('(').length === dice.split(')').length,
  );
  if (last && isSum)
    return parts.map(({ dice, kind }, at) => ({ dice: at === 0 ? dice : dice.replace(ADDS, ''), kind }));
  // In `(2d6 fire + 3 cold)/2` there is no telling how much is of which.
  const kinds = new Set(parts.map(({ kind }) => kind));
  return [{ dice: splitAmount(amount).bare, kind: kinds.size === 1 ? last?.kind : undefined }];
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

/** Dice that say what they are for, to a person who is asked to throw them. */
export function diceFor(dice: Dice, label: string): Dice {
  return { roll: (batch) => dice.roll({ ...batch, label: `${label}: ${batch.label}` }) };
}

export function rollerOf(dice: Dice, dialect: Dialect): Roller {
  return (amount, label) => {
    const rolled = unwrap(rollFormula(formulaOf(amount, dialect), diceFor(dice, label)));
    if (Math.abs(rolled.total) <= FIGHT_LIMITS.points) return rolled;
    throw new Refusal('bad-amount', `A number in a fight can be ${numeral(FIGHT_LIMITS.points)} at most.`);
  };
}
