import type { Dialect } from '../model/dialect';
import { shortened } from '../words';
import { parseSeries, type RollSeries, rollText } from './series';

/** Dice, or something to add or multiply by, that the hosts' notation leaves in a comment. */
const UNROLLED = /(?:(?:^|\s)[-−–*×/÷x]|\+)\s*\d+(?![\p{L}\d])|(?:[-+−–]\s*|(?<![\p{L}\d]))\d*d(?:\d|%|f\b)/iu;
/** Straight after the dice, these are meant for them: a number, another roller's modifier, or one in words. */
const MEANT_FOR_DICE = [
  /^[^\p{L}\p{N}(]{0,2}(?!\d+(?:st|nd|rd|th)\b)\p{N}/u,
  /^(?!(?:dc|ac|tn|vs|cr|hp|lvl?)\W?\d)[a-z]{1,3}[<>=]*\d+\b/i,
  /^(?:(?:keep|drop|take) (?:the )?(?:\d|high|low|best|worst|top)|(?:plus|minus|times|divided by|reroll\w*) \d)/i,
  /^(?:explod(?:e|es|ing)|adv(?:antage)?|dis(?:adv(?:antage)?)?)\b/i,
];
const JOINING = /(?:[\s,:(]|\b(?:and|then|for)\b)*$/i;

/** The part of a series's comments that looks like dice and will not be rolled. */
export function unrolledIn({ rolls }: RollSeries): string | undefined {
  for (const { comment = '', isCommentMarked } of rolls) {
    if (!isCommentMarked && MEANT_FOR_DICE.some((form) => form.test(comment))) return comment;
    const at = comment.search(UNROLLED);
    if (at >= 0) return comment.slice(at).trim();
  }
  return undefined;
}

export function warningOf(series: RollSeries): string | undefined {
  const unrolled = unrolledIn(series);
  return unrolled && `“${shortened(unrolled, 30)}” is part of the title, and will not be rolled.`;
}

/** The series rewritten to roll all its dice: what follows a sign joins the sum, and the rest are rolls of their own. */
export function rollingAll(series: RollSeries, dialect: Dialect): string | undefined {
  const text = `${series.gmOnly ? '/gr ' : ''}${series.rolls.map((roll) => mended(rollText(roll), roll.comment)).join('; ')}`;
  const read = parseSeries(text, dialect);
  return read.ok && !unrolledIn(read.value) ? text : undefined;
}

function mended(formula: string, comment = '', isSum = false): string {
  // Discord's dice bots explode with `e`.
  const [, face, others] = /^e(\d+)\b\s*(.*)/i.exec(comment) ?? [];
  if (face && !isSum) return mended(`${formula}!${face}`, others);
  const at = comment.search(UNROLLED);
  const words = comment
    .slice(0, at < 0 ? undefined : at)
    .replace(JOINING, '')
    .trim();
  const labelled = words ? `${formula}[${words.replace(/[[\]]/g, '')}]` : formula;
  const titled = words ? `${formula} # ${words}` : formula;
  if (at < 0) return isSum ? labelled : titled;
  const rest = comment.slice(at).trim();
  const [term = rest] = rest.match(/^[-+−–*×/÷x]?\s*[^\s,)]+/) ?? [];
  const after = rest.slice(term.length).replace(/^[\s,)]+/, ' ');
  if (/^[-+−–*×/÷x]/i.test(rest)) return mended(`${labelled} ${term}`, after, true);
  return `${isSum ? labelled : titled}; ${mended(term, after)}`;
}
