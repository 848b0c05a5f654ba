import type { Dialect } from '../model/dialect';
import { ok, type Result } from '../result';
import type { Formula } from './formula';
import { parseDice } from './parse';

const WORD =
  /(?:\b(?:with|at)\s|w\/\s?)?\(?(?<![a-z[])(adv(?:antage)?|dis(?:adv(?:antage)?)?)(?![\p{L}\]'’]|-\p{L})\)?/iu;
const LONE_D20 = /\[[^[\]]*\]|(?<![\d)\].])[12]?d20(?!\d)([a-z!<>=\d]*)/gi;
const COMMAND_ONLY = /^\s*(?:\/\w+\s*)?$/;

/** Whether a roll opens with `adv` or `dis` in place of its d20, or ahead of its dice. */
export const OPENS_WITH_ADVANTAGE = /^(?:adv(?:antage)?|dis(?:adv(?:antage)?)?)\s*(?:$|;|[-+−–]\s*\d|\s\d*d\d)/i;

/** Reads one roll, in which `adv` or `dis` may stand before the dice, among them, or at either end of the comment. */
export function parseWithAdvantage(text: string, dialect: Dialect): Result<Formula> {
  const found = WORD.exec(text);
  if (!found) return parseDice(text, dialect);
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  const opens = COMMAND_ONLY.test(before);
  const sofar = parseDice(before, dialect);
  const counts = opens || (sofar.ok && !/[#\\]/.test(before) && (!sofar.value.comment || after.trim() === ''));
  if (!counts) return parseDice(text, dialect);

  const dice = opens && !/^\s*\d*d\d/i.test(after) ? ' d20' : '';
  const plain = parseDice(`${before.replace(/,\s*$/, '')}${dice} ${after}`, dialect);
  if (!plain.ok) return plain;
  const twice = parseDice(rolledTwice(plain.value.text, /^a/i.test(found[1] ?? '') ? 'kh1' : 'kl1'), dialect);
  return twice.ok ? ok({ ...plain.value, ...twice.value, gmOnly: plain.value.gmOnly }) : twice;
}

/** The first d20 alone, so that a bonus die is thrown once. Without one, the whole roll. */
function rolledTwice(formula: string, keep: string): string {
  const d20 = [...formula.matchAll(LONE_D20)].find(([, modifiers]) => modifiers !== undefined);
  if (!d20) return `{${formula}, ${formula}}${keep}`;
  const others = d20[1]?.replace(/k[hl]?\d*/, '');
  return `${formula.slice(0, d20.index)}2d20${others}${keep}${formula.slice(d20.index + d20[0].length)}`;
}
