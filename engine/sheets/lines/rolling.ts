import { TARGET } from '../../checks/check';
import { nameKey, withNumbers } from '../../checks/formula';
import { looksLikeSeries, parseSeries } from '../../dice/series';
import { asList } from '../../model/field';
import { type Attempt, rollInput } from '../../model/sheet';
import { EXACT, matcher } from '../../prompt/names';
import { asFailure, problemOf } from '../../result';
import { canonicalJson, groupedBy } from '../../values';
import { listedFew, numeral, shortened, signed, withPlainSigns } from '../../words';
import { prepareAimed, type Target } from '../aim';
import { type Prepared, prepare } from '../attempt';
import { charactersOf, fightRulesOf, type Roller } from '../changes';
import { fieldById } from '../character';
import type { Field } from '../field';
import { namesOfField } from '../field';
import { isRollable, movesOf } from '../moves';
import type { Question } from '../questions';
import { answerIn } from '../questions';
import { SAVE_NAMES, saveFieldOf } from '../saves';
import type { Aim, AtHand, Fitting, Meaning } from './meaning';

// `prowl desperate push`, `face danger edge +1`, `longsword adv vs 15`: what is rolled, and then how.

const LONGEST_NAME = 8;
const SHORTEST_START = 3;
const FILLER = /^(?:with|using|and|at|check|roll|[·+])$/i;
const AGAINST = /^(?:vs\.?|v|versus|against|dc|ac)$/i;
const AIMING = /^(?:on|to|the|vs\.?|against|&)$/i;
/** Before their comment, which may be a kind of damage. */
const END_OF_FIRST_DICE = /(?=;|$|(?<![-+*/,(\s])\s+\p{L}{3})/u;
const ADDED_DICE = /^[-+]\d*d\d+$/i;
const NUMBER = /^([-+]?\d{1,6})d?$/;
const BONUS = /bonus|add|mod|extra/;

export function wordsOf(text: string): string[] {
  return withPlainSigns(text)
    .replace(/\b(vs|dc|ac)(?=\d)/gi, '$1 ')
    .replace(/(?<=\p{L})(?=[-+]d?\d)|(?<=[-+]\d*d\d+)(?=[-+])|(?<=\+)(?=\p{L}{3})|[,=]/gu, ' ')
    .replace(/([-+]) (?=d?\d)/gi, '$1')
    .split(/\s+/)
    .filter(Boolean);
}

/** The item that the most of these words name, in full or else by its start. */
function opening<Item>(words: readonly string[], items: readonly Item[], namesOf: (item: Item) => string[]) {
  for (let count = Math.min(words.length, LONGEST_NAME); count > 0; count--) {
    const key = nameKey(words.slice(0, count).join(''));
    const having = (fits: (name: string) => boolean) => items.find((each) => namesOf(each).map(nameKey).some(fits));
    const item =
      having((name) => name === key) ??
      (key.length >= SHORTEST_START ? having((name) => name.startsWith(key)) : undefined);
    if (item !== undefined) return { item, count };
  }
  return undefined;
}

/** Whom the most of these words name. After a namesake a number could only be another of them, so `goblin 9` is nobody. */
function targetsAt(words: readonly string[], aim: Aim) {
  const signed = words.findIndex((word) => /^[-+]/.test(word));
  for (let count = Math.min(signed < 0 ? words.length : signed, LONGEST_NAME); count > 0; count--) {
    const targets = aim(words.slice(0, count).join(' '));
    const last = targets.at(-1);
    if (last) return /\d$/.test(last.name) && /^\d+$/.test(words[count] ?? '') ? undefined : { targets, count };
  }
  return undefined;
}

/** An attempt as it is typed. `row` is the id of the foe's row that makes it. */
type Typed = Attempt & { targets?: Target[]; row?: string };

/** The attempt with all that these words choose, or the first of them that means nothing. */
export function refined(roller: Roller, start: Typed, typed: readonly string[], aim?: Aim): Typed | string {
  const { stats, questions, spends, move, check, dice, sort } = prepare(roller, start);
  const attempt = { ...start };
  const answer = ({ key }: Question, value: number) => {
    attempt.values = { ...attempt.values, [key]: value };
  };
  const target = questions.find(({ key }) => key === TARGET);
  const free = questions.filter((each) => each !== target && !each.options);
  const bonus = free.find(({ key }) => BONUS.test(key)) ?? free[0];
  const options = questions.flatMap((question) => (question.options ?? []).map((each) => ({ ...each, question })));
  const ladder = target
    ? Object.entries(check?.labels ?? {}).map(([value, name]) => ({ name, value: Number(value), question: target }))
    : [];
  const statNames = ({ id, name }: (typeof stats)[number]) => {
    const field = fieldById(roller.character, id);
    return field ? [name, ...namesOfField(field)] : [name];
  };
  let asked: Question | undefined;
  for (let at = 0; at < typed.length; ) {
    const words = typed.slice(at);
    const [word = ''] = words;
    const digits = NUMBER.exec(word)?.[1];
    const isSigned = /^[-+]/.test(word);
    const choices = [...options, ...(asked ? ladder : [])].filter(({ question }) => !asked || question === asked);
    const stat = attempt.field === undefined ? opening(words, stats, statNames) : undefined;
    const option = opening(words, choices, ({ name }) => [name]);
    const spend = opening(words, spends, ({ name }) => [name]);
    const question = opening(words, questions, ({ key, name }) => [name, key]);
    // A field's own number is on the sheet, so a bare one after it can only be its target.
    const unanswered = [...(start.field === undefined && stats.length === 0 ? free : []), target].find(
      (each) => each && answerIn(attempt, each) === undefined,
    );
    const filled = asked ?? (isSigned ? bonus : unanswered);
    // In `adv +2` the word is an option, and the number is no answer to the question that has its name too.
    const isOption = option && question && option.item.question === question.item && option.count >= question.count;
    const isAsking = question && !isOption && NUMBER.test(words[question.count] ?? '') && !(digits && filled);
    const aimed = aim && sort && (!asked || asked === target) ? targetsAt(words, aim) : undefined;
    let count = 1;
    if (
      aimed &&
      aimed.count > Math.max(...[option, spend, isAsking && question].map((each) => (each ? each.count : 0)))
    ) {
      attempt.targets = [...(attempt.targets ?? []), ...aimed.targets].filter(
        ({ id }, place, all) => all.findIndex((other) => other.id === id) === place,
      );
      asked = undefined;
      count = aimed.count;
    } else if (!move && dice !== undefined && !asked && /^(?:[-+]\d*d?\d+|adv|dis)$/i.test(word)) {
      attempt.roll = (attempt.roll ?? dice).replace(END_OF_FIRST_DICE, `${isSigned ? '' : ' '}${word}`);
    } else if (!asked && ADDED_DICE.test(word)) attempt.plus = `${attempt.plus ?? ''}${word}`;
    else if (digits && filled) {
      answer(filled, Number(digits) + (asked || !isSigned ? 0 : (answerIn(attempt, filled) ?? filled.value ?? 0)));
      asked = undefined;
    } else if (target && AGAINST.test(word)) asked = target;
    else if (stat && !asked) {
      attempt.field = stat.item.id;
      count = stat.count;
    } else if (option && !isAsking) {
      answer(option.item.question, option.item.value);
      asked = undefined;
      count = option.count;
    } else if (spend && !asked && !isAsking) {
      attempt.spends = [...(attempt.spends ?? []), spend.item.name];
      count = spend.count;
    } else if (question && !asked) {
      asked = question.item;
      count = question.count;
    } else if (!FILLER.test(word) && !(sort && AIMING.test(word))) return word;
    at += count;
  }
  return asked ? (typed.at(-1) ?? '') : attempt;
}

/** What differs from a plain tap, in words. */
function choicesIn({ questions, spends }: Prepared, attempt: Typed): string[] {
  const answers = questions.flatMap(({ key, name, options, value }) => {
    if (value === undefined || answerIn(attempt, { key }) === undefined) return [];
    const option = options?.find((each) => each.value === value)?.name;
    if (key === TARGET) return `against ${option ?? numeral(value)}`;
    return option ?? `${name} ${BONUS.test(key) ? signed(value) : numeral(value)}`;
  });
  const paid = spends.filter(({ times }) => times > 0);
  return [
    ...(attempt.targets ? [`at ${listedFew(attempt.targets.map(({ name }) => name))}`] : []),
    ...answers,
    ...asList(attempt.plus),
    ...paid.map(({ name, times, cost }) => `${name}${times > 1 ? ` ×${times}` : ''}${cost && ` (${cost})`}`),
  ];
}

const about = ({ id, name }: Roller, what: string) => ({ person: id, label: name ? `${name}: ${what}` : what });

/** `called` stands for it if it cannot be rolled. */
function rolling(roller: Roller, typed: Typed, called: string): Meaning {
  const { targets, row, ...attempt } = typed;
  const input = { person: roller.id, row, targets: targets?.map(({ id }) => id), ...rollInput(attempt) };
  const meaning = { key: `roll ${canonicalJson(input)}`, sort: 'Roll', command: 'rollCheck', input, row } as const;
  try {
    const prepared = prepareAimed(roller, attempt, targets ?? []);
    const { title, move, dice, damage, dialect, questions } = prepared;
    const [unknown] = move || attempt.field !== undefined ? [] : questions;
    const lack = unknown && `${roller.name ?? 'This game'} has no field called “${unknown.name}”.`;
    const problem = lack ?? (move || dice === undefined ? undefined : problemOf(parseSeries(dice, dialect)));
    return {
      ...meaning,
      ...about(roller, [title || called, ...choicesIn(prepared, typed)].join(', ')),
      ...(problem
        ? { problem }
        : {
            odds:
              shortened(
                [dice, damage]
                  .filter(Boolean)
                  .join('; ')
                  .replace(/ ?([-+]) ?/g, '$1')
                  .replace(/\+0\b(?!\.)/g, ''),
                24,
              ) || undefined,
            details: { kind: 'chances', prepared },
          }),
    };
  } catch (thrown) {
    return { ...meaning, ...about(roller, called), problem: asFailure(thrown).error.message };
  }
}

/** A move that leaves something to choose opens its roll. Each of its stats is offered under that. */
function making(roller: Roller, attempt: Typed, called: string, isAlone: boolean): Meaning[] {
  if (attempt.move === undefined || attempt.field !== undefined) return [rolling(roller, attempt, called)];
  const { stats, questions } = prepare(roller, { move: attempt.move });
  const lacksStat = stats.length > 1;
  if (!(lacksStat || (isAlone && stats.length === 0 && questions.length > 0)))
    return [rolling(roller, attempt, called)];
  const opens = { kind: 'roll', person: roller.id, attempt } as const;
  const fields = lacksStat ? stats.map(({ id }) => id) : [undefined];
  return [
    { key: `open ${canonicalJson(opens)}`, ...about(roller, `${called}…`), sort: 'Move', opens },
    ...fields.map((field) => rolling(roller, { ...attempt, field }, called)),
  ];
}

/** Dice that may hold `@names`. */
export const areDice = (text: string) =>
  looksLikeSeries(withNumbers(text, () => 1)) && /d[\d%f(@]|^(?:adv|dis)/i.test(text);

export function rollOfDice(roller: Roller, dice: string): Meaning {
  return rolling(roller, { roll: dice }, dice);
}

const MOST_SUBJECTS = 4;

/** `slips` are for a line that names what is rolled in full, and goes on with one word that means nothing. */
export function rollsIn(
  roller: Roller,
  text: string,
  { picked, aim }: AtHand,
  { row, only }: { row?: string; only?: (field: Field) => boolean } = {},
): { rolls: Fitting[]; slips: Meaning[] } {
  const words = wordsOf(text.replace(/^rolls? /i, ''));
  const fields = charactersOf(roller).flatMap(({ fields }) =>
    fields.filter((each) => isRollable(each) && (only?.(each) ?? true)),
  );
  const rules = roller.fighting && /\ssav/i.test(text) ? fightRulesOf(roller) : undefined;
  const saves = rules ? groupedBy(SAVE_NAMES, (name) => saveFieldOf(roller.character, rules, name)) : undefined;
  const asSave = (field: Field) => saves?.get(field)?.map((name) => `${name} save`) ?? [];
  const moves = row || only ? [] : movesOf(roller.character);
  const subjects = [
    ...fields.map((field) => ({
      names: [...namesOfField(field), ...asSave(field)],
      attempt: { field: field.id, row } as Typed,
    })),
    ...moves.map(({ name }) => ({ names: [name], attempt: { move: name } as Attempt })),
  ];
  const rolls: Fitting[] = [];
  const slips: Meaning[] = [];
  const taken = new Set<(typeof subjects)[number]>();
  for (let count = Math.min(words.length, LONGEST_NAME); count > 0; count--) {
    const rest = words.slice(count);
    const score = matcher(words.slice(0, count).join(' '));
    // A name's last word is never a number that the name lacks, though `matcher` passes over its sign.
    const isCut = /^[-+]/.test(words[count - 1] ?? '');
    const fitting = subjects
      .map((subject) => ({ subject, fit: Math.max(...subject.names.map(score)) }))
      .filter(({ subject, fit }) => fit >= (isCut ? EXACT : Number.MIN_VALUE) && !taken.has(subject))
      .sort((one, other) => other.fit - one.fit);
    for (const { subject, fit } of fitting.slice(0, MOST_SUBJECTS)) {
      const [called = ''] = subject.names;
      try {
        const attempt = refined(roller, subject.attempt, rest, aim);
        if (typeof attempt !== 'string') {
          taken.add(subject);
          rolls.push(...making(roller, attempt, called, rest.length === 0).map((each) => ({ ...each, fit })));
          if (rolls.some(({ key }) => key === picked)) return { rolls, slips };
        } else if (fit === EXACT && attempt === rest.findLast((word) => word === attempt || !/^\d+$/.test(word))) {
          const problem = `“${attempt}” is ${aim ? 'nobody in the fight, and ' : ''}nothing that this roll asks for.`;
          slips.push({ key: `slip ${called}`, ...about(roller, called), sort: 'Roll', problem });
        }
      } catch (thrown) {
        slips.push({
          key: `slip ${called}`,
          ...about(roller, called),
          sort: 'Roll',
          problem: asFailure(thrown).error.message,
        });
      }
    }
  }
  return { rolls, slips };
}
