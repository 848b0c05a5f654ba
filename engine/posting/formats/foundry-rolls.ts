import type { Die } from '../../model/entry';
import type { Message } from '../../model/message';
import { sum } from '../../values';
import { rowsOf } from './message';

const MOST_ATTACHED_DICE = 50;
const EVALUATED = { evaluated: true, options: {} };

interface Term {
  sign: number;
  text: string;
  value: number;
  data: object;
}

function numberTerm(value: number): Term {
  const number = Math.abs(value);
  return { sign: value < 0 ? -1 : 1, text: `${number}`, value: number, data: { class: 'NumericTerm', number } };
}

/** Dice of one size and sign. Undefined for what Foundry could not have thrown: Fate dice, a compounded 14 on a d6. */
function dieTerm(dice: Die[], { sides, sign }: Die): Term | undefined {
  const results = dice.map(({ face, rolled = face, marks }) => {
    const discarded = marks?.includes('dropped') ?? false;
    return { result: rolled, active: !discarded, discarded };
  });
  if (sides === 'F' || results.some(({ result }) => !Number.isInteger(result) || result < 1 || result > sides)) return;
  const facesOf = (kept: boolean) => results.filter(({ active }) => active === kept).map(({ result }) => result);
  const [kept, dropped] = [facesOf(true), facesOf(false)];
  const keep = Math.min(...kept) >= Math.max(...dropped) ? 'kh' : Math.max(...kept) <= Math.min(...dropped) && 'kl';
  if (!keep || kept.length === 0) return;
  const modifiers = dropped.length > 0 ? [`${keep}${kept.length}`] : [];
  const data = { class: 'Die', number: results.length, faces: sides, modifiers, results };
  return { sign: sign ?? 1, text: `${results.length}d${sides}${modifiers.join('')}`, value: sum(kept), data };
}

/** Foundry parses the formula, so it is written from the terms and never taken from the user. */
function rollOf(terms: Term[]) {
  const whole = terms[0]?.sign === -1 ? [numberTerm(0), ...terms] : terms;
  const pieces = whole.flatMap((term, place) => {
    const operator = term.sign < 0 ? '-' : '+';
    return place === 0 ? [term] : [{ text: operator, data: { class: 'OperatorTerm', operator } }, term];
  });
  return {
    class: 'Roll',
    formula: pieces.map(({ text }) => text).join(' '),
    total: sum(whole.map(({ sign, value }) => sign * value)),
    terms: pieces.map(({ data }) => ({ ...data, ...EVALUATED })),
    ...EVALUATED,
  };
}

function sumOf(message: Message, dice: Die[]): object[] {
  const bonus = message.sum?.bonus;
  const isAlike = (one: Die) => (other: Die) => one.sides === other.sides && one.sign === other.sign;
  const terms = dice
    .filter((die, place) => dice.findIndex(isAlike(die)) === place)
    .map((first) => dieTerm(dice.filter(isAlike(first)), first));
  if (bonus === undefined || !terms.every((term) => term !== undefined)) return [];
  const roll = rollOf(bonus === 0 ? terms : [...terms, numberTerm(bonus)]);
  return roll.total === message.sum?.total ? [roll] : [];
}

/**
 * For `Roll.fromData`. A roll of dice gets one that reads and totals as it does, or none. A game or an oracle does
 * not add its dice up, so each of those is a roll by itself.
 */
export function foundryRolls(message: Message): object[] {
  const all = [...(message.dice ?? []), ...rowsOf(message).flatMap((row) => row.die ?? [])];
  const dice = all.filter(({ marks }) => !marks?.includes('rerolled'));
  if (dice.length === 0 || dice.length > MOST_ATTACHED_DICE) return [];
  if (message.kind === 'dice') return sumOf(message, dice);
  return dice.flatMap(({ sides, face, rolled }) => {
    const term = dieTerm([{ sides, face, rolled }], { sides, face });
    return term ? [rollOf([term])] : [];
  });
}
