import { importBundled } from './support/engine.js';
import { figure, median } from './support/measure.js';

const { readMarkdown } = await importBundled('engine/markdown/read.ts');

const GOAL = 20;
const PROSE = '## The mill\n**Eda** keeps the *Black Swan*, and owes [[The guild]] 2d6 crowns.\n\n- Ale\n- Salt\n\n';
/** Marks that open and never close, and blocks that nest, make a careless reader slow with the square of its text. */
const TANGLES = [
  '_a*',
  '*_',
  '- ',
  '> ',
  '[',
  '[[',
  '![',
  '^[',
  '[a](',
  '<a b=',
  '<b>',
  '`',
  '|a',
  '|-\n',
  '> - a\nb\n',
];

function timeOf(part, length) {
  const text = part.repeat(length / part.length);
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    readMarkdown(text);
    return performance.now() - start;
  });
  return median(times);
}

const rows = [PROSE, ...TANGLES].map((part) => ({ part, short: timeOf(part, 50_000), long: timeOf(part, 500_000) }));
const [prose, ...tangles] = rows;
const [slowest] = tangles.toSorted((one, other) => other.long - one.long);

console.table(
  Object.entries({ Prose: prose, [`The slowest tangle, ${JSON.stringify(slowest.part)}`]: slowest }).map(
    ([text, { short, long }]) => ({
      text,
      '500,000 / 50,000 characters, ms': `${figure(long)} / ${figure(short)}`,
      ratio: figure(long / short),
      'at most': GOAL,
    }),
  ),
);
