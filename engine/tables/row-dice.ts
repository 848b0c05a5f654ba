import { type Formula, parseDice } from '../dice/parse';
import { looksLikeDice } from '../dice/recognise';
import type { Table } from './table';

const DIE = String.raw`\d{0,3}d(?:\d{1,4}|%)`;
const NUMBER = String.raw`\d{1,9}(?:,\d{3})*(?![\dd]|[.,]\d)`;
const TERM = `(?: ?[+−] ?|-)${DIE}| ?[-+−] ?${NUMBER}`;

/** "2d6+1d4 coins" and "1d4 × 10 gp", but not "roll a d6", which names a die. */
export const LOOSE_DICE = String.raw`(?<![\w.]|\b(?:an?|the) (?=d))${DIE}(?:${TERM}){0,20}(?: ?[×x*] ?${NUMBER})?(?!\w)`;

/** A dash between spaces subtracts in "1d6 - 1 goats". In "1d6 - 10 ft wide", where the average would not outlast it, it is punctuation. */
export function beforePunctuation(loose: string): string {
  const [, dice = '', count, sides, amount] = /^(.*?(\d*)d(\d+)\b[^d]*?) - (\d+)/i.exec(loose) ?? [];
  return Number(amount) >= (Number(count || 1) * (Number(sides) + 1)) / 2 ? dice : loose;
}

/** With words after the dice, it is a table's name: [[d6 Weather]]. */
export function formulaIn(written: string, dialect: Table['dialect'] = 'roll20'): Formula | undefined {
  if (!looksLikeDice(written)) return undefined;
  const formula = parseDice(written.replace(/^([\dd%+ -]+?) ?x ?(?=\d)/i, '$1 × '), dialect);
  return formula.ok && (!formula.value.comment || written.includes('#')) ? formula.value : undefined;
}
