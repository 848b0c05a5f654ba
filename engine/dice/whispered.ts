import type { Ask } from '../model/ask';
import type { Dialect } from '../model/dialect';
import type { Told } from '../model/entry';
import { problemOf } from '../result';
import { check, textSchema } from '../schemas';
import { shortened } from '../words';
import { COMMAND } from './recognise';
import { describeSeries, looksLikeSeries, parseSeries, type RollSeries } from './series';
import type { Dice } from './source';
import { tellSeries } from './tell';

const IN_BRACKETS = /\[\[([^[\]]+)\]\]/g;

/** A bare number or a sum is none. */
function rollIn(text: string, dialect: Dialect): RollSeries | undefined {
  const read = looksLikeSeries(text) ? parseSeries(text, dialect) : undefined;
  return read?.ok && read.value.rolls.some(({ fewestDice }) => fewestDice > 0) ? read.value : undefined;
}

/** Words with a result in the place of each `[[1d6]]`. Anything else in such brackets stays as it is. */
export function withDiceRolled(
  text: string,
  dialect: Dialect,
  dice: Dice,
): Pick<Told, 'narration' | 'dice' | 'changes'> {
  const rolled: Told[] = [];
  const narration = text.replace(IN_BRACKETS, (whole, formula: string) => {
    const series = rollIn(formula, dialect);
    if (!series) return whole;
    const told = tellSeries(series, dice);
    rolled.push(told);
    return told.outcome ?? whole;
  });
  return {
    narration,
    dice: rolled.flatMap((each) => each.dice ?? []),
    changes: rolled.map(({ title, outcome }) => `${title} → ${outcome}`),
  };
}

/** One thing that the text of a `/w` line can mean. */
export interface WhisperedMeaning {
  key: string;
  label: string;
  sort: string;
  problem?: string;
  command: 'whisper' | 'ask';
  input: object;
}

interface Whispering {
  /** Who is to read it. */
  whom: string;
  dialect: Dialect;
  /** Whether dice that open the text are sooner rolled than said. */
  rollsFirst: boolean;
}

/** The likeliest first. Words are always among them, as they were typed. */
export function meaningsOfWhisper(text: string, { whom, dialect, rollsFirst }: Whispering): WhisperedMeaning[] {
  const words: WhisperedMeaning = {
    key: 'whisper',
    label: `Whisper to ${whom}${text && `: ${shortened(text, 60)}`}`,
    sort: 'Whisper',
    problem: text ? problemOf(check(textSchema, text)) : 'Type the words after the name.',
    command: 'whisper',
    input: { text },
  };
  if (words.problem) return [words];
  if ([...text.matchAll(IN_BRACKETS)].some(([, formula = '']) => rollIn(formula, dialect))) {
    const label = `Roll the dice in brackets, and whisper to ${whom}`;
    return [{ ...words, key: 'whisper with dice', label, input: { text, dialect } }, words];
  }
  const series = rollIn(text, dialect);
  if (!series) return [words];
  const ask: Ask = { kind: 'dice', formula: text, dialect };
  const roll: WhisperedMeaning = {
    key: 'whispered roll',
    label: `Roll ${describeSeries(series)}, for ${whom} alone`,
    sort: 'Dice',
    command: 'ask',
    input: { ask, audience: 'gm' },
  };
  COMMAND.lastIndex = 0;
  return rollsFirst || COMMAND.test(text) ? [roll, words] : [words, roll];
}
