import { type Check, conditionsOf, namedRolls, SCORE } from '../checks/check';
import { type Expression, evaluate, partsOf, withNumbers } from '../checks/formula';
import { parseSeries } from '../dice/series';
import type { Dialect } from '../model/dialect';
import { asFailure, Refusal, unwrap } from '../result';
import { sum } from '../values';
import { signed } from '../words';

/** Brackets that hold only numbers, each of which may be in brackets itself. */
const SUM = /(?:floor|ceil|abs|min|max)?\((?:[-+*/,.\d\s]|\(-?[\d.]+\))+\)/g;

/** A sum with a fraction stays, since dialects differ on those. */
function withSumsDone(dice: string): string {
  const done = dice.replace(SUM, (sum) => {
    try {
      const number = evaluate(sum, () => 0);
      return Number.isSafeInteger(number) ? `(${number})` : sum;
    } catch (thrown) {
      asFailure(thrown);
      return sum;
    }
  });
  return done === dice ? dice : withSumsDone(done);
}

/** A sheet's dice as a person would write them: `d20+@str` as `d20+3` or `d20-1`, and `(@prowl + 1)d6` as `3d6`. */
export function filledIn(dice: string, numberOf: (key: string) => number): string {
  return withSumsDone(withNumbers(dice, numberOf))
    .replace(/\s*\+\s*d\(0\)/gi, '')
    .replace(/(?<![\w)])\((\d+)\)(?=d)|(?<=\bd|[\d)]d)\(([1-9]\d*)\)(?!\d)/gi, '$1$2')
    .replace(
      /([-+])\s*\((-?)([\d.]+)\)(?!\s*d)/gi,
      (_, sign: string, minus: string, digits: string) => ((sign === '-') === (minus === '-') ? '+' : '-') + digits,
    );
}

/** Throws a Refusal for dice that could not be rolled, whatever their `@names` came to. */
export function requireDice(dice: string, dialect: Dialect = 'roll20'): void {
  const tried = withNumbers(dice, () => 2);
  unwrap(parseSeries(tried, dialect));
}

const ADDED = 'added dice';

/** Whether its score is a total, and the only total that it judges. */
function takesDice(check: Check): boolean {
  const { score, outcomes, flags } = conditionsOf(check);
  const totalsIn = (formula: Expression) => partsOf(formula).flatMap((part) => (part.kind === 'total' ? part.key : []));
  const firsts = [check, ...(check.instead ?? [])].map(({ roll }) => namedRolls(roll)[0]?.[0]);
  const isTotal = score ? totalsIn(score).length > 0 : new Set(firsts).size === 1;
  return isTotal && [...outcomes, ...flags].flatMap(totalsIn).every((key) => key === SCORE);
}

/** `plus` is as `+1d4`. Those dice are a roll of their own, so that none is taken for a natural 1 or 20. */
export function withAddedDice<Own extends Check>(check: Own | undefined, plus: string): Own {
  if (!check || !takesDice(check)) throw new Refusal('no-total', `This roll has no total to add ${plus} to.`);
  const dice = plus.replace(/^\+/, '');
  requireDice(dice);
  const adding = (roll: Check['roll']) => Object.fromEntries([...namedRolls(roll), [ADDED, dice]]);
  return {
    ...check,
    roll: adding(check.roll),
    instead: check.instead?.map(({ when, roll }) => ({ when, roll: adding(roll) })),
    score: `(${check.score ?? namedRolls(check.roll)[0]?.[0]}) + ${ADDED}`,
  };
}

/**
 * An attack is the check's own die with a bonus, and then its damage: `d20+7; 1d8+4`. The check rolls it, with the bonus
 * as its stat. Undefined for any other dice.
 */
export function asAttack(dice: string, check: Check, numberOf: (key: string) => number) {
  const [first = '', ...rest] = dice.split(';');
  const [opening = '', die] = /^\s*1?(d\d+)\s*(?=$|[-+])/i.exec(first) ?? [];
  const [own] = /d\d+/i.exec(namedRolls(check.roll)[0]?.[1] ?? '') ?? [];
  if (!die || die.toLowerCase() !== own?.toLowerCase()) return undefined;
  const added = filledIn(first.slice(opening.length), numberOf);
  const isPlainSum = /^[-+\s\d.d]*$/i.test(added) && takesDice(check);
  const terms = isPlainSum ? added.replace(/\s/g, '').split(/(?=[-+])/) : [added];
  const isDice = (term: string) => isPlainSum && /^[-+]\d*d\d+$/i.test(term);
  const bonus = terms.filter((term) => !isDice(term)).join('');
  if (!/^[-+*/()\s\d.]*$/.test(bonus)) return undefined;
  const plus = terms.filter(isDice).join('');
  return { bonus: evaluate(`0${bonus}`, numberOf), plus, damage: rest.join(';').trim() || undefined };
}

/** Dice for the eye: `d20 +3 +2` as `d20+5`, and `d20 +0+1d4` as `d20+1d4`. */
export function inShort(dice: string): string {
  return dice.replace(/(?<=[\d)F])(?:\s*[-+]\s*\d+)+(?=\s*(?:$|[;,]|[-+]\d*d\d))/g, (terms) => {
    const total = sum(
      terms
        .replace(/\s/g, '')
        .split(/(?=[-+])/)
        .map(Number),
    );
    return total === 0 ? '' : signed(total);
  });
}
