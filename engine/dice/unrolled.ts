import type { Dialect } from '../model/dialect';
import { parseSeries, type RollSeries, rollText } from './series';

/** Dice, or something to add, that the hosts' notation leaves in a comment. */
const UNROLLED = /(?:^|\s)[-+−–]\s*\d+(?![\p{L}\d])|(?:[-+−–]\s*|(?<![\p{L}\d]))\d*d(?:\d|%|f\b)/iu;
const JOINING = /(?:[\s,:(]|\b(?:and|then|for)\b)*$/i;

/** The part of a series's comments that looks like dice and will not be rolled. */
export function unrolledIn({ rolls }: RollSeries): string | undefined {
  for (const { comment = '' } of rolls) {
    const at = comment.search(UNROLLED);
    if (at >= 0) return comment.slice(at).trim();
  }
  return undefined;
}

/** The series rewritten to roll all its dice: what follows a sign joins the sum, and the rest are rolls of their own. */
export function rollingAll(series: RollSeries, dialect: Dialect): string | undefined {
  const text = `${series.gmOnly ? '/gr ' : ''}${series.rolls.map((roll) => mended(rollText(roll), roll.comment)).join('; ')}`;
  const read = parseSeries(text, dialect);
  return read.ok && !unrolledIn(read.value) ? text : undefined;
}

function mended(formula: string, comment = '', isSum = false): string {
  const at = comment.search(UNROLLED);
  const words = comment
    .slice(0, at < 0 ? undefined : at)
    .replace(JOINING, '')
    .trim();
  const labelled = words ? `${formula}[${words.replace(/[[\]]/g, '')}]` : formula;
  const titled = words ? `${formula} # ${words}` : formula;
  if (at < 0) return isSum ? labelled : titled;
  const rest = comment.slice(at).trim();
  const [term = rest] = rest.match(/^[-+−–]?\s*[^\s,)]+/) ?? [];
  const after = rest.slice(term.length).replace(/^[\s,)]+/, ' ');
  if (/^[-+−–]/.test(rest)) return mended(`${labelled} ${term}`, after, true);
  return `${isSum ? labelled : titled}; ${mended(term, after)}`;
}
