import { conditionOf, judge, SCORE, scopeOf, TARGET } from '../checks/check';
import { type Expression, nameKey, namesIn, numberFrom, parseFormula, partsOf } from '../checks/formula';
import type { Amount } from '../model/field';
import type { Played } from '../model/sheet';
import { asFailure } from '../result';
import type { RuleCheck, Sequel } from '../rulesets/format';
import { entryOf } from '../rulesets/lookup';
import { numeral } from '../words';
import { type Prepared, RANK } from './attempt';
import { numberFor, type Roller } from './changes';
import { STAT } from './moves';

// What dice that have fallen mean. An entry keeps the numbers and faces that were played, so its outcome never changes.
// Its words and what follows are worked out from those and from the sheet as it is now.

/** What is stored of a roll, less what only a campaign knows. */
export type Fallen = Omit<Played, 'person' | 'row' | 'stray' | 'rules'>;

/** The check of a move that has none. */
export const NO_DICE: RuleCheck = { roll: {} };

export const BRACES = /\{([^{}\n]*)\}/g;

export interface Judgement {
  score: number;
  outcome?: NonNullable<RuleCheck['outcomes']>[number];
  flags: NonNullable<RuleCheck['flags']>;
  /** What the check, and then the move, says of the outcome and of each flag. */
  sequels: Sequel[];
  holds(when: Amount | undefined): boolean;
  amountOf(amount: Amount): number;
  /** Braces that hold no formula, or a word that is no roll's name, stay as they are. */
  withAmounts(text: string): string;
  /** Whether any of these formulas would let the players work out a target that they are not told. */
  tellsTarget(...formulas: (Amount | undefined)[]): boolean;
}

/** The check and its rolls, once spends have moved the score or a roll's total. */
function shifted(own: RuleCheck, { values, rolls: fell, shifts }: Fallen) {
  const shiftOf = (name: string) => entryOf(shifts, name)?.[1] ?? 0;
  const rolls = fell.map((roll) => ({ ...roll, total: roll.total + shiftOf(roll.name) }));
  const check = shiftOf(SCORE) ? { ...own, score: judge(own, values, { rolls }).score + shiftOf(SCORE) } : own;
  return { check, rolls };
}

export function judged(roller: Roller, { move, questions, check: own = NO_DICE }: Prepared, fallen: Fallen): Judgement {
  const { values } = fallen;
  const { check, rolls } = shifted(own, fallen);
  const places = judge(check, values, { rolls });
  const outcome = check.outcomes?.[places.outcome ?? -1];
  const flags = places.flags.flatMap((place) => check.flags?.[place] ?? []);
  const sequels = [...(outcome ? [outcome] : []), ...flags].flatMap((met): Sequel[] => {
    const told = entryOf(move?.outcomes, met.name)?.[1] ?? {};
    return [met, typeof told === 'string' ? { text: told } : told];
  });

  const keys = rolls.map(({ name }) => nameKey(name));
  const asRolled = scopeOf(check, values, keys, rolls);
  const isOfRoll = (key: string) =>
    Object.hasOwn(values, key) && [STAT, RANK, ...questions.map((each) => each.key)].includes(key);
  const numberOf = (key: string) => (isOfRoll(key) ? undefined : numberFor(roller, key)) ?? asRolled.numberOf(key);
  const scope = { ...asRolled, numberOf };
  const amountOf = (amount: Amount) => numberFrom(parseFormula(amount), scope);
  const isWord = (part: Expression) => 'written' in part && part.key !== SCORE && !keys.includes(part.key);
  const filled = (whole: string, formula: string) => {
    try {
      return partsOf(parseFormula(formula)).some(isWord) ? whole : numeral(amountOf(formula));
    } catch (thrown) {
      asFailure(thrown);
      return whole;
    }
  };
  const readsTarget = (formula: Amount = '') => namesIn(formula).includes(TARGET);
  const readsSecret = (formula: Amount = '') =>
    readsTarget(formula) || (readsTarget(own.score) && /\bscore\b/i.test(`${formula}`));
  return {
    ...{ score: places.score, outcome, flags, sequels, amountOf },
    holds: (when) => numberFrom(conditionOf(when), scope) !== 0,
    withAmounts: (text) => text.replace(BRACES, filled),
    tellsTarget: (...formulas) => fallen.hidesTarget === true && formulas.some(readsSecret),
  };
}
