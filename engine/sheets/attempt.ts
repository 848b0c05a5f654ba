import { namesOf, rollsFor, TARGET, type Values } from '../checks/check';
import { evaluate, nameKey, namesIn, writtenNamesIn } from '../checks/formula';
import type { Dialect } from '../model/dialect';
import { asList } from '../model/field';
import type { Attempt } from '../model/sheet';
import { Refusal } from '../result';
import type { RuleCheck, Ruleset } from '../rulesets/format';
import { entryOf, isSameName, ranksOf } from '../rulesets/lookup';
import { oncePer } from '../values';
import { numeral } from '../words';
import { type Change, fieldOf, fightRulesOf, numberFor, type Roller } from './changes';
import type { Character } from './character';
import { amountOn, fieldById, fieldNamed, fieldsNamed } from './character';
import { asAttack, filledIn, withAddedDice } from './dice';
import type { Field } from './field';
import { fieldHasGone, isAction, isRow } from './field';
import {
  isRollable,
  moveNamed,
  moveOfCheck,
  moveOfField,
  type NamedMove,
  STAT,
  type StatChoice,
  statsAmong,
} from './moves';
import { numberGiven, type Question, questionOf } from './questions';
import { type NamedSpend, type SpendChoice, spendingOf, spendsFor } from './spends';

// An attempt names what someone means to roll. Preparing it gives all that a screen shows before the roll, and all that
// the roll then uses, so the odds that were shown are those of the dice that are thrown.

export const RANK = 'rank';
/** What a stat rolls where nothing else is said. */
const PLAIN_STAT = 'd20+@stat';
const OPENS_WITH_D20 = /^\s*(?:[12]?d20(?!\d)|adv|dis)/i;

/** What is rolled. Its dice still have their `@names`. */
interface Subject {
  /** "Face Danger · Edge" */
  title: string;
  move?: NamedMove;
  check?: RuleCheck;
  checkName?: string;
  /** Where the move has several, the attempt chooses. Until it does, the first is used. */
  stats: StatChoice[];
  stat?: StatChoice;
  /** With no move, these are all that is rolled. */
  dice?: string;
  dialect: Dialect;
  /** The dice that are added to the check's total. */
  plus?: string;
  /** The dice that come after an attack's check. */
  damage?: string;
  /** How its `@names` are asked for, where its check is not of the roller's own ruleset. */
  asks?: Ruleset['asks'];
  /** An attack can be aimed at one target. Dice that are damage alone, and a save, can be aimed at several. */
  sort?: 'attack' | 'damage' | 'save';
  save?: { stat: string; dc: number; half: boolean };
  draw?: Draw;
}

/** What a roll takes from one of its roller's meters. */
export interface Draw {
  /** The meter's id. */
  meter: string;
  name: string;
  left: number;
  max?: number;
  cost: number;
}

export interface Prepared extends Subject {
  /** All that will be thrown but the damage, with its numbers filled in. */
  dice?: string;
  questions: Question[];
  spends: SpendChoice[];
  /** What the chosen spends cost. */
  costs: Change[];
  /** Every number that it reads, by its key. With `check`, they give the odds. */
  values: Values;
}

/** Throws a Refusal for an attempt that cannot be made. */
export function prepare(roller: Roller, attempt: Attempt): Prepared {
  // Say what is rolled, and with which stat.
  const subject = subjectOf(roller, attempt);
  subject.draw = drawOf(roller.character, subject.stat?.id);
  const offered = spendsOn(subject, roller);
  // Take each number from the sheet, and ask for those that it lacks.
  const { questions, numbers } = numbersOf(subject, offered, roller, attempt);
  const numberOf = (key: string) => numbers.get(key) ?? onSheet(roller)(key);
  // The move has the last word on those that it gives.
  for (const [name, amount] of Object.entries(subject.move?.with ?? {}))
    numbers.set(nameKey(name), evaluate(amount, numberOf));
  // Pay for what is spent, and add what that buys.
  const { spends, costs, added } = spendingOf(offered, attempt.spends ?? [], {
    roller,
    amountOf: (amount) => evaluate(amount, numberOf),
    rolled: subject.stat?.id,
  });
  for (const [key, more] of added) numbers.set(key, numberOf(key) + more);
  // Pick up the dice.
  const values = Object.fromEntries(numbers);
  const { check, plus, damage } = subject;
  return {
    ...{ ...subject, questions, spends, costs, values },
    check: plus ? withAddedDice(check, plus) : check,
    dice: diceInWords(subject, values, numberOf),
    damage: damage && filledIn(damage, numberOf),
  };
}

const onSheet = (roller: Roller) => (key: string) => numberFor(roller, key) ?? 0;

function subjectOf(roller: Roller, attempt: Attempt): Subject {
  const { ruleset } = roller.character;
  const field = fieldOf(roller, attempt.field);
  const isByName = attempt.move !== undefined;
  const named = isByName ? moveNamed(ruleset, attempt.move) : field && moveOfField(ruleset, field);
  if (isByName && !named) throw new Refusal('unknown-move', `The ruleset has no “${attempt.move}”.`);
  if (!isByName && attempt.roll === undefined) {
    if (!field) throw fieldHasGone();
    if (!isRollable(field)) throw new Refusal('unknown-field', `${field.name} is not rolled.`);
  }

  const stats = isByName ? statsAmong(named?.stats, roller) : [];
  const tapped = field && { id: field.id, name: field.name, number: field.number };
  const stat = attempt.field === undefined ? stats[0] : (stats.find(({ id }) => id === attempt.field) ?? tapped);
  if (attempt.field !== undefined && !stat) throw fieldHasGone();

  // Dice of its own are rolled as they are, unless they are an attack that the check can judge.
  const own = attempt.roll ?? (isByName ? undefined : field?.shape.dice);
  const dialect = (own !== undefined && field?.shape.dialect) || 'roll20';
  const action = !isByName && field && isAction(field) ? field : undefined;
  const save = action && saveOf(action, roller);
  const fight = fightRulesOf(roller);
  const isLeftToFight = fight && action && !named && mayBeAttack(roller, action, own);
  const rules = isLeftToFight ? fight : ruleset;
  const move = isLeftToFight ? moveOfCheck(fight, fight.fights.attack) : named;
  const [checkName, check] = entryOf(rules.checks, move?.check) ?? [];
  const attack = check && own !== undefined ? asAttack(own, check, onSheet(roller)) : undefined;
  if (!move || save || (own !== undefined && !attack)) {
    const isDamage = action && roller.fighting && own !== undefined && !OPENS_WITH_D20.test(own);
    return {
      ...{ title: stat?.name ?? '', stats: [], stat, dialect, plus: attempt.plus, save },
      dice: field?.type === 'roll' ? own : (own ?? PLAIN_STAT),
      sort: save ? 'save' : isDamage ? 'damage' : undefined,
    };
  }

  const isAttack = attack?.damage || (checkName && isSameName(checkName, fight?.fights.attack ?? ''));
  const namesMove = isByName || (field && isRow(field) && field.type === 'track');
  return {
    title: [namesMove && move.name, stat?.name].filter(Boolean).join(' · '),
    ...{ move, check, checkName, stats, dialect },
    stat: stat && attack ? { ...stat, number: attack.bonus } : stat,
    plus: `${attack?.plus ?? ''}${attempt.plus ?? ''}` || undefined,
    damage: attack?.damage,
    asks: rules.asks,
    sort: isAttack ? 'attack' : undefined,
  };
}

/** A character's `d20+5` may be a skill, unless damage follows it. A creature lists nothing but actions. */
const mayBeAttack = ({ id }: Roller, action: Field, dice: string | undefined) =>
  dice !== undefined && (dice.includes(';') || (id === undefined && isRow(action)));

function saveOf(field: Field, { character }: Roller): Subject['save'] {
  const { save: stat, dc, half = false } = field.shape;
  return stat === undefined || dc === undefined
    ? undefined
    : { stat, dc: amountOn(field, dc, character.numberOf), half };
}

/** A list may have the name of the meter that its rows use. One that names no meter costs nothing. */
function drawOf(character: Character, id: string | undefined): Draw | undefined {
  const { uses, cost = 1 } = fieldById(character, id)?.shape ?? {};
  const meter = uses === undefined ? undefined : fieldsNamed(character, uses).find(({ type }) => type === 'meter');
  return meter && { meter: meter.id, name: meter.name, left: meter.value, max: meter.max, cost };
}

/** Why it cannot be paid for, if it cannot. */
export function shortfallOf({ draw }: Pick<Prepared, 'draw'>): string | undefined {
  if (!draw || draw.left >= draw.cost) return undefined;
  const lack = draw.left > 0 ? `${numeral(draw.left)} left, and this costs ${numeral(draw.cost)}` : 'none left';
  return `${draw.name}: ${lack}. If that is wrong, correct the meter.`;
}

/** Whether it is dice and no more, which are rolled as any others are. */
export const isPlain = ({ move, sort, draw, dice }: Prepared) => !move && !sort && !draw && dice !== undefined;

/** The keys of all the `@names` that it reads. */
function keysOf({ check, dice, damage }: Subject): string[] {
  const ofCheck = check ? namesOf(check) : [];
  return [...new Set([...ofCheck, ...namesIn([dice, damage].join(' ')), ...asList(check?.asks).map(nameKey)])];
}

/** A spend that is for all, and that adds only to names which this roll lacks, would be paid for nothing. */
function spendsOn(subject: Subject, roller: Roller): NamedSpend[] {
  if (!subject.check) return [];
  const keys = keysOf(subject);
  return spendsFor(roller, [subject.checkName, subject.move?.name]).filter(
    (spend) => spend.for || !spend.add || Object.keys(spend.add).some((name) => keys.includes(nameKey(name))),
  );
}

/** What the ruleset says to ask for, a field that a player happens to have added does not answer. */
function isOnSheet(key: string, roller: Roller, asks: Ruleset['asks']): boolean {
  const ask = entryOf(asks, key)?.[1];
  if (key === STAT || ask?.from || (ask && fieldNamed(roller.character, key)?.own)) return false;
  return numberFor(roller, key) !== undefined;
}

const spellingsIn = oncePer((check: RuleCheck) => writtenNamesIn(JSON.stringify(check)));

function numbersOf(subject: Subject, offered: NamedSpend[], roller: Roller, attempt: Attempt) {
  const { ruleset } = roller.character;
  const { move, check, stat, dice, damage, asks = ruleset.asks } = subject;
  const askOf = (key: string) => entryOf(asks, key)?.[1];
  const keys = keysOf(subject);
  const open = keys.filter((key) => !entryOf(move?.with, key) && !isOnSheet(key, roller, asks));
  // The stat fills `@stat`. A check that has none, such as `(@dice)d6`, takes it as the first number that it would ask for.
  const inPlaceOfStat = check && !open.includes(STAT) && open.find((key) => key !== TARGET && !askOf(key));
  const filled = new Map(stat && [STAT, inPlaceOfStat || STAT].map((key) => [key, stat.number]));
  // A name that only spends add to is theirs to give, unless the ruleset says how to ask for it.
  const isBought = (key: string) => !askOf(key) && offered.some(({ add }) => entryOf(add, key));
  const written = [...writtenNamesIn([dice, damage].join(' ')), ...(check ? spellingsIn(check) : [])];
  const questions = open
    .filter((key) => !filled.has(key) && !isBought(key))
    .map((key) =>
      questionOf(
        roller,
        asks,
        attempt,
        key,
        written.findLast((name) => nameKey(name) === key),
      ),
    );

  const numbers = new Map([...keys.map((key) => [key, onSheet(roller)(key)] as const), ...filled]);
  for (const question of questions) {
    const number = numberGiven(question);
    if (number === undefined) numbers.delete(question.key);
    else numbers.set(question.key, number);
  }
  const rank = fieldOf(roller, stat?.id)?.shape.rank;
  if (rank) numbers.set(RANK, Object.keys(ranksOf(ruleset)).findIndex((each) => isSameName(each, rank)) + 1);
  return { questions, numbers };
}

function diceInWords({ check, dice, plus = '' }: Subject, values: Values, numberOf: (key: string) => number) {
  const rolls = check ? rollsFor(check, values).map(([, text]) => text) : asList(dice);
  return rolls.map((text, place) => filledIn(text, numberOf) + (place === 0 ? plus : '')).join(', ') || undefined;
}
