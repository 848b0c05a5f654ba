import { TARGET } from '../checks/check';
import { asList, SHEET_LIMITS } from '../model/field';
import type { Attempt } from '../model/sheet';
import { Refusal } from '../result';
import type { Ruleset } from '../rulesets/format';
import { entryOf, isSameName } from '../rulesets/lookup';
import { hashOf } from '../values';
import { capitalised, numeral, signed, withPlainSigns } from '../words';
import { fieldOf, type Roller } from './changes';
import type { Field } from './field';
import { requireInRange, withinRange } from './field';
import { statsAmong } from './moves';

interface Choice {
  name: string;
  value: number;
  /** A field counts as this. Its `value` only tells it from the others, which may be as high. */
  number?: number;
}

/** An `@name` that is no field, and so is asked for. */
export interface Question {
  key: string;
  name: string;
  text?: string;
  /** Only the target can be left out. */
  value?: number;
  start?: number;
  min?: number;
  max?: number;
  options?: Choice[];
}

type Ask = NonNullable<Ruleset['asks']>[string];

export const answerIn = ({ values }: Attempt, { key }: Pick<Question, 'key'>) => entryOf(values, key)?.[1];

/** As they read, if all of them do: `2`, `d6`, `No`, `Yes`. Otherwise they count from 1. */
function counted(names: string[]): Choice[] {
  const read = names.map((name) => {
    const word = withPlainSigns(name).toLowerCase();
    return ['no', 'none'].includes(word) ? 0 : word === 'yes' ? 1 : Number(word.replace(/^1?d/, ''));
  });
  const isRead = read.every((number) => Math.abs(number) <= SHEET_LIMITS.number);
  return names.map((name, place) => ({ name, value: isRead ? (read[place] ?? 0) : place + 1 }));
}

/** The fields that an ask's `from` names. Each keeps its value while rows come and go. */
function fieldChoices(roller: Roller, from: string[]): Choice[] {
  const fields = statsAmong(from, roller).map(({ id, name, number }) => {
    const isDie = fieldOf(roller, id)?.shape.steps !== undefined;
    const value = 1 + (hashOf(id) % SHEET_LIMITS.number);
    return { name: `${name} ${isDie ? 'd' : ''}${numeral(number)}`, value, number };
  });
  return [{ name: 'None', value: 0 }, ...fields];
}

function choicesOf({ from, options }: Ask, roller: Roller): Choice[] | undefined {
  if (from) return fieldChoices(roller, asList(from));
  if (Array.isArray(options)) return counted(options);
  return options && Object.entries(options).map(([name, value]) => ({ name, value }));
}

/** What the ruleset says, or else as near to 0 as it may be. */
function startOf(key: string, ask: Ask, options: Choice[] | undefined): number | undefined {
  const { start } = ask;
  const stated = typeof start === 'string' ? options?.find(({ name }) => isSameName(name, start))?.value : start;
  if (stated !== undefined || key === TARGET) return stated;
  return !options || options.some(({ value }) => value === 0) ? withinRange(ask, 0) : options[0]?.value;
}

/** `written` is the name as the check has it. Throws a Refusal if the attempt's answer is not one that it takes. */
export function questionOf(
  roller: Roller,
  asks: Ruleset['asks'],
  attempt: Attempt,
  key: string,
  written = key,
): Question {
  const [title = written, ask = {}] = entryOf(asks, key) ?? [];
  const { name = capitalised(title.replaceAll('_', ' ')), text, min, max } = ask;
  const options = choicesOf(ask, roller);
  const start = startOf(key, ask, options);
  const answer = answerIn(attempt, { key });
  if (answer !== undefined) {
    if (ask.from && !options?.some(({ value }) => value === answer))
      throw new Refusal('unknown-field', `Choose ${name} by its name, from the sheet.`);
    requireInRange({ name, min, max }, answer);
  }
  const question = { key, name, text, min, max, options, start, value: answer ?? start };
  return { ...question, value: variantFor(question, fieldOf(roller, attempt.field))?.value ?? question.value };
}

/** An option such as "Second, agile" takes the place of "Second" for a field whose text lists that word. */
function variantFor(question: Question, field: Field | undefined): Choice | undefined {
  const chosen = chosenFor(question);
  const traits = field?.shape.text?.split(/[,;()]/).filter((trait) => trait.trim()) ?? [];
  return (
    chosen && question.options?.find(({ name }) => traits.some((trait) => isSameName(name, `${chosen.name}, ${trait}`)))
  );
}

const chosenFor = ({ options, value }: Question) => options?.find((option) => option.value === value);

/** What its `@name` stands for. */
export const numberGiven = (question: Question) => chosenFor(question)?.number ?? question.value;

/** For a result's title. Undefined for an answer that goes without saying. */
export function answerWords(question: Question): string | undefined {
  const { key, name, start, min = 0, value } = question;
  const chosen = chosenFor(question)?.name;
  if (value === undefined) return undefined;
  if (chosen === undefined) {
    if (key === TARGET || min > 0) return `${name} ${numeral(value)}`;
    return value === 0 ? undefined : `${name} ${signed(value)}`;
  }
  if (value === 0 && start === 0) return undefined;
  if (/^yes$/i.test(chosen)) return name;
  return /^\d/.test(chosen) ? `${name} ${chosen}` : chosen;
}
