import { digitSides, readTitle } from '../die';
import { boundsOf, readRanges } from '../ranges';
import { type Grid, rangeBehindDate, rangesIn, weightIn } from './cells';
import { type Notes, quoted } from './draft';

export type Run = { range: number; max?: number; results: number[] };

/** Which columns of a grid say how likely a row is, and which are its results. */
export interface Layout {
  /** More than one when a table is printed in several runs side by side, or has a range for each region. */
  runs: Run[];
  weight?: number;
  results: number[];
}

const ROLL = /^(?:(?:die |dice )?rolls?|range|die|dice|#|no\.?|nr\.?|number|total|score)$/i;
const bound = (words: string) => new RegExp(`^(?:(?:roll|range)[ _]?)?(?:${words})(?:[ _]?(?:roll|range))?\\.?$`, 'i');
const MIN = bound('min(?:imum)?|from|low(?:er)?|start|floor');
const MAX = bound('max(?:imum)?|to|high(?:er)?|upper|end|ceiling');
const WEIGHT =
  /^(?:%|(?:% ?)?(?:weights?|weighting|chances?|probability|odds|freq(?:uency)?|percent(?:age)?|likelihood)(?: ?\(?%\)?)?)$/i;
const RESULT = /^(?:results?|text|outcomes?|entry|description|names?|items?|effects?|events?|encounters?)$/i;

export function namesDie(cell: string): boolean {
  // It is asked of every row, and most begin with a bare number.
  if (/^\d+$/.test(cell)) return false;
  const { name, die } = readTitle(cell);
  return ROLL.test(cell) || (die !== undefined && /^(|roll|result|total)$/i.test(name));
}

const tellsChance = (cell: string) => namesDie(cell) || [MIN, MAX, WEIGHT].some((word) => word.test(cell));
export const isHeading = (cell: string) => tellsChance(cell) || RESULT.test(cell);

export function layoutOf({ header, body }: Grid, notes: Notes): Layout {
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const sample = body.slice(0, 1000).map((row) => row.cells);
  const filled = (column: number) => sample.map((cells) => cells[column] ?? '').filter(Boolean);
  const columns = [...Array(width).keys()].filter((column) =>
    body.some(({ cells }) => !/^(?:[-–]|to|)$/.test(cells[column] ?? '')),
  );
  const headed = (word: RegExp) => columns.find((column) => word.test(header[column] ?? ''));
  const mostly = (column: number, test: (cell: string) => unknown) =>
    filled(column).filter(test).length * 2 > filled(column).length;
  const ranged = (column: number) => {
    const sides = digitSides(readTitle(header[column] ?? '').die);
    return mostly(column, (cell) => rangesIn(cell, sides) ?? rangeBehindDate(cell));
  };
  const spans = (column: number) => filled(column).some((cell) => !isAmount(cell) && readRanges(cell));
  const except = (...taken: (number | undefined)[]) => columns.filter((column) => !taken.includes(column));
  const [first = 0, second = 0] = columns;
  if (columns.length < 2) return { runs: [], results: columns };

  const unnamedPair = columns.length > 2 && ranged(first) && ranged(second) && arePairs(sample, first, second);
  const [min, max] = headed(MAX) !== undefined ? [headed(MIN), headed(MAX)] : unnamedPair ? [first, second] : [];
  const weight = columns.find((one) =>
    WEIGHT.test(header[one] ?? '')
      ? !spans(one) && mostly(one, isAmount)
      : mostly(one, (cell) => /^[\d.,]+\s?%$/.test(cell)),
  );
  if (min !== undefined && ranged(min)) return { runs: [{ range: min, max, results: except(min, max) }], results: [] };

  const declared = columns.filter((column) => namesDie(header[column] ?? '') && ranged(column));
  const climbing = columns.filter((column) => column !== weight && ranged(column) && tiles(filled(column)));
  // Under a heading such as "Level", 1, 2 and 3 are results.
  const unclaimed = climbing.filter((column) => !header[column] || spans(column));
  const leading = first !== weight && ranged(first) && (spans(first) || !repeats(filled(first)));
  const [range] = [...declared, ...(leading ? [first] : []), ...unclaimed];
  const label = header[range ?? -1] ?? '';
  const counts = range !== undefined && !spans(range) && !readTitle(label).die && !/roll/i.test(label);
  const isPrice = (column: number) => mostly(column, (cell) => /^\W?\d[\d., ]*[^\d\s]{0,6}$/.test(cell));
  const isBare = (column: number) => range === undefined && header.length === 0 && filled(column).every(isAmount);
  const odds = weight ?? columns.find(isBare);
  if (odds !== undefined && (range === undefined || counts)) {
    const [name, results] = [header[odds] ? quoted(header[odds]) : `Column ${odds + 1}`, except(odds, range)];
    // Beside a cost, a "Weight" is likely in pounds.
    const isHeft = /weight/i.test(name) && results.length > 1;
    const [likely, isDoubt] = [!(isHeft && results.some(isPrice)), isHeft || !header[odds]];
    const isOdds = notes.either(`${name} was read as`, ['The odds', 'Part of each result'], likely, isDoubt);
    if (isOdds) return { runs: [], weight: odds, results };
  }
  if (range === undefined) {
    const unread = odds === undefined && header.find(tellsChance);
    if (unread) notes.push(`No numbers could be read under ${quoted(unread)}, so each row has an equal chance.`);
    return { runs: [], results: columns };
  }
  const ownRun = (column: number) =>
    declared.includes(column) ||
    (climbing.includes(column) && (spans(column) || carriesOn(filled(column - 2), filled(column))));
  const hasResults = (column: number) => column !== columns.at(-1) || (range !== first && spans(column));
  const starts = columns.filter((one) => one === range || (one > range && ownRun(one) && hasResults(one)));
  // Beside ranges, a share repeats them, but a "Weight" may be in pounds.
  const isSized = (cells: string[]) => sizeOf(cells[range]) === weightIn(cells[weight ?? -1] ?? '');
  const isShare = !counts && (!/weight/i.test(header[weight ?? -1] ?? '') || sample.every(isSized));
  const share = isShare && starts.length === 1 && except(range, weight).length > 0 ? weight : undefined;
  const sharesResults = starts.length === 1 || starts.includes(columns.at(-1) ?? 0);
  const runs = starts.map((range) => {
    const from = except(...starts).find((column) => column > range) ?? 0;
    const to = starts.find((column) => column > from) ?? width;
    return { range, results: except(...starts, share).filter((one) => sharesResults || (one >= from && one < to)) };
  });
  return { runs, weight: share, results: [] };
}

const isAmount = (cell: string) => weightIn(cell) !== undefined;

const bounds = (cell = '') => boundsOf(readRanges(cell) ?? []);

const sizeOf = (cell = '') => bounds(cell)[1] - bounds(cell)[0] + 1;

/** Each cell starts where the one above ended. */
function tiles(cells: readonly string[]): boolean {
  const ranges = cells.filter((cell) => readRanges(cell)).map(bounds);
  return ranges.length > 1 && ranges.slice(1).every(([low], at) => low === 0 || low - 1 === ranges[at]?.[1]);
}

const carriesOn = (left: string[], right: string[]) => bounds(right[0])[0] === bounds(left.at(-1))[1] + 1;

/** Weights come back again and again in any order, and a die's faces do not. */
function repeats(cells: readonly string[]): boolean {
  const distinct = new Set(cells).size;
  const falls = cells.some((cell, at) => at > 0 && Number(cell) < Number(cells[at - 1]));
  const top = Math.max(...cells.map(Number));
  return distinct === 1
    ? cells.length > 1
    : falls && (distinct < cells.length * 0.8 || (top > cells.length * 2 && !cells.includes('00')));
}

function arePairs(body: readonly string[][], min: number, max: number): boolean {
  const joined = body.filter((cells) => cells[min]).map((cells) => `${cells[min]}-${cells[max] || cells[min]}`);
  return joined.every((cell) => readRanges(cell)) && tiles(joined);
}
