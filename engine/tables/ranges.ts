import { OPEN, type Range } from './table';

const DASH = '[-‐‑‒–—−]';
const NUMBER = String.raw`[-+−–]?(?:\d{1,3}(?:,000)|\d{1,9})`;
const SPAN = String.raw`(${NUMBER}) ?(?:${DASH}{1,2}|\.\.\.?|~|to) ?(${NUMBER})`;
const UP = String.raw`(${NUMBER})(?: ?\+| (?:or|and) (?:more|higher|above|over|up|greater))|(≥|>=?) ?(${NUMBER})`;
const DOWN = `(${NUMBER})(?:${DASH}| (?:or|and) (?:less|lower|below|under|fewer))|(≤|<=?) ?(${NUMBER})`;

/** One range as it is written, for finding it within a line. A bare "6-" is left out: there it is punctuation. */
export const RANGE_PATTERN = `${SPAN}|${UP}|${DOWN.replace(`${DASH}|`, '')}|${NUMBER}`.replace(/\((?!\?)/g, '(?:');

const whole = (pattern: string) => new RegExp(`^(?:${pattern})$`, 'i');
const [single, span, up, down] = [whole(NUMBER), whole(SPAN), whole(UP), whole(DOWN)];

const numberOf = (text = '') => Number(text.replace(/[−–]/, '-').replace(',', '')) || 0;

function readOne(text: string): Range | undefined {
  if (single.test(text)) return [numberOf(text), numberOf(text)];
  const both = span.exec(text);
  if (both) {
    const [low, high] = [numberOf(both[1]), numberOf(both[2])];
    // Percentile dice show 100 as 00, and a d10 shows 10 as 0.
    if (high === 0 && low > 0) return [low, 10 ** Math.max(both[2]?.length ?? 1, String(low).length)];
    return low <= high ? [low, high] : undefined;
  }
  const from = up.exec(text);
  if (from) return [numberOf(from[1] ?? from[3]) + (from[2] === '>' ? 1 : 0), OPEN];
  const to = down.exec(text);
  return to ? [-OPEN, numberOf(to[1] ?? to[3]) - (to[2] === '<' ? 1 : 0)] : undefined;
}

/** Reads "7", "01-05.", "96–00", "11+", "6 or less" and "13, 14". */
export function readRanges(written: string): Range[] | undefined {
  // An import asks this several times of each row, and most have a bare number.
  if (/^\d{1,9}$/.test(written)) return [[Number(written), Number(written)]];
  const text = written
    .normalize('NFKC')
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^[([]|\.0{1,2}\b|[.):\]]$/g, '');
  const parts = text.split(/ ?,(?!000\b) ?| (?:or|&) (?=\d)/).map(readOne);
  return parts.every((part) => part !== undefined) ? merged(parts) : undefined;
}

/** In order, with ranges that touch made one. */
export function merged(ranges: readonly Range[]): Range[] {
  const runs: Range[] = [];
  for (const [low, high] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = runs.at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(last[1], high);
    else runs.push([low, high]);
  }
  return runs;
}

/** With an en dash and a true minus sign, which a spreadsheet takes for neither a date nor a formula. */
export function rangesText(ranges: readonly Range[]): string {
  const shown = (value: number) => String(value).replace('-', '−');
  const one = ([low, high]: Range) => {
    if (high === OPEN && low === -OPEN) return '0 or less, 1+';
    if (high === OPEN) return `${shown(low)}+`;
    if (low === -OPEN) return `${shown(high)} or less`;
    if (low === high) return shown(low);
    return `${shown(low)}${low < 0 ? ' to ' : '–'}${shown(high)}`;
  };
  return ranges.map(one).join(', ');
}

export function covers(ranges: readonly Range[], total: number): boolean {
  return ranges.some(([low, high]) => low <= total && total <= high);
}

/** As `covers`, by halving, for many questions about the same ranges. */
export function coverage(ranges: readonly Range[]): (total: number) => boolean {
  const runs = merged(ranges);
  return (total) => {
    let [first, end] = [0, runs.length];
    while (first < end) {
      const middle = (first + end) >> 1;
      if ((runs[middle]?.[1] ?? OPEN) < total) first = middle + 1;
      else end = middle;
    }
    return (runs[first]?.[0] ?? Infinity) <= total;
  };
}

export function boundsOf(ranges: readonly Range[]): Range {
  return ranges.reduce<Range>(([min, max], [low, high]) => [Math.min(min, low), Math.max(max, high)], [OPEN, -OPEN]);
}
