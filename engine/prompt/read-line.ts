import { tools } from '../desk';
import { withCreatures } from '../desk/fights/joining-lines';
import { lines as sheetLines } from '../desk/sheets/lines';
import { groupedBy } from '../values';
import { folded } from '../words';
import { diceLines } from './dice';
import { journalLines } from './journal';
import { moveLines } from './moves';
import { EXACT } from './names';
import { improvisingLines, oracleLines, readWords } from './oracles';
import type { Example, Found, LineContext, Lines, Reading, Suggestion } from './suggestion';
import { chosenIn, MOST_SUGGESTIONS } from './suggestion';
import { tableLines } from './tables';
import { looseWhisperLines, whisperLines } from './whispers';

const DESK = tools.flatMap(({ lines }) => (lines ? [lines] : []));

/** The first to claim a line reads it. Of names that fit equally well, an earlier tool's comes first. */
const ALL: readonly Lines[] = [
  moveLines,
  ...DESK.filter(({ pressing }) => pressing),
  diceLines,
  looseWhisperLines,
  oracleLines,
  tableLines,
  ...DESK.filter(({ pressing }) => !pressing),
  improvisingLines,
  journalLines,
  whisperLines,
];

/** These are the commonest, and read no long list. */
const EVERYDAY_FIRST = [...new Set([diceLines, oracleLines, improvisingLines, sheetLines, ...ALL])];

const COMMANDS = ALL.flatMap(({ commands = [] }) => commands);

/** All that can be typed, as `/` lists it. A command comes before the lines that use what it starts. */
export const EXAMPLES = [...groupedBy(EVERYDAY_FIRST, ({ heading }) => heading)].flatMap(([heading, tools]) =>
  tools.flatMap(({ commands = [], examples = [] }) =>
    [...commands, ...examples].map(({ example, does }) => ({ example, does, heading })),
  ),
);

/** No name is this long, so no finder need be quick on more. */
const LONGEST_SOUGHT = 300;

const firstWord = (text: string) => /^\S*/.exec(text)?.[0] ?? '';

/** With a `key`, nothing is looked for by name once that suggestion has turned up. */
export async function readLine(typed: string, context: LineContext, key?: string): Promise<Reading> {
  // `/scene: Docks` is `/scene Docks`.
  const text = typed
    .trim()
    .replace(/^(\/\w+)(?::| :(?!\S)) */, '$1 ')
    .trimEnd();
  if (/^\/(\?|help)?$/i.test(text)) return { suggestions: EXAMPLES.map(completion) };
  const completions = COMMANDS.filter(({ example }) => isStartOf(text, firstWord(example))).map(completion);
  const commanded = await readCommand(text, context);
  if (commanded) return { ...commanded, suggestions: [...commanded.suggestions, ...completions] };

  let reading: Reading | undefined;
  for (const { read } of ALL) reading ??= await read?.(text, context);
  if (reading && (reading.claim === 'certain' || (key && chosenIn(reading, key)))) return reading;

  for (const { find } of key && text.length <= LONGEST_SOUGHT ? EVERYDAY_FIRST : []) {
    const suggestions = (await find?.(text, context, key)) ?? [];
    if (chosenIn({ suggestions }, key)) return { suggestions };
  }

  const finders = text.length > LONGEST_SOUGHT ? [] : ALL;
  const named = (await Promise.all(finders.map(({ find }) => find?.(text, context) ?? []))).flat();
  const found = [...toldApart(named), ...completions.map((each) => ({ ...each, score: EXACT - 0.1 }))]
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SUGGESTIONS);
  const onlyWords = !reading && found.length === 0;
  const all = onlyWords ? (examplesFor(text) ?? readWords(text, context)) : withNames(reading, found);
  return key && chosenIn(all, key) ? all : withCreatures(all, onlyWords, text, context);
}

function withNames(reading: Reading | undefined, found: Found[]): Reading {
  if (!reading) return { suggestions: found };
  const ahead = found.filter(({ score }) => reading.claim === 'guess' || score >= EXACT);
  const suggestions = [...ahead, ...reading.suggestions, ...found.slice(ahead.length)];
  return ahead.length > 0 ? { suggestions } : { ...reading, suggestions };
}

/** `/damage` is no command, but finds the lines that do it. */
function examplesFor(text: string): Reading | undefined {
  const sought = /^\/(\w+)$/.exec(text)?.[1]?.toLowerCase();
  const found = sought
    ? EXAMPLES.filter(({ does, heading = '' }) => ` ${does} ${heading}`.toLowerCase().includes(` ${sought}`))
    : [];
  return found.length > 0 ? { suggestions: found.map(completion) } : undefined;
}

/** A backup can bring a second table or oracle of one name. */
function toldApart(found: readonly Found[]): Found[] {
  const seen = new Map<string, number>();
  return found.map((each) => {
    const look = `${each.sort}\n${folded(each.label)}`;
    seen.set(look, (seen.get(look) ?? 0) + 1);
    return each.pin && seen.get(look) !== 1 ? { ...each, label: `${each.label} (${seen.get(look)})` } : each;
  });
}

function readCommand(text: string, context: LineContext) {
  const word = firstWord(text);
  for (const { example, also, read } of COMMANDS) {
    const opening = word.toLowerCase() === firstWord(example) ? word : also?.exec(text)?.[0];
    if (opening) return read(text.slice(opening.length).trimStart(), context);
  }
  return undefined;
}

function isStartOf(text: string, word: string): boolean {
  return text.length < word.length && word.startsWith(text.toLowerCase());
}

/** A command's word goes into the prompt, to be typed on from. Any other example goes in whole, to be tried. */
function completion({ example, does, heading }: Example & Pick<Lines, 'heading'>): Suggestion {
  const word = firstWord(example);
  const text = word.startsWith('/') && word !== example ? `${word} ` : example;
  return { key: `example ${example}`, label: example, sort: does, heading, opens: { kind: 'line', text } };
}
