import type { Told } from '../model/entry';
import type { Sum } from '../model/event';
import { range } from '../values';
import { numeral, plural } from '../words';
import type { Formula, Part } from './formula';
import { Roll } from './roll';
import { nameOfSeries, type RollSeries, rollText } from './series';
import type { Dice } from './source';

/** Rolls a series as one entry for the journal. Among several rolls, each die is labelled with its own. */
export function tellSeries(series: RollSeries, dice: Dice, name?: string): Told {
  const rolls = series.rolls.flatMap((formula) =>
    range(1, formula.times).map((time) => {
      const label = formula.times > 1 ? `${formula.comment ?? 'Roll'} ${time}` : (formula.comment ?? formula.text);
      return { formula, label };
    }),
  );
  let whose = '';
  const roll = new Roll({
    roll: (batch) =>
      dice.roll(whose && whose !== batch.label ? { ...batch, label: `${whose}: ${batch.label}` } : batch),
  });
  const totals = rolls.map(({ formula, label }) => {
    const first = roll.shown.length;
    if (rolls.length > 1) whose = label;
    const total = roll.total(formula.root, false);
    if (whose) for (const die of roll.shown.slice(first)) die.label ??= whose;
    return { formula, total };
  });
  const titles = series.rolls.map((each) => [each.comment, rollText(each)].filter(Boolean).join(' · '));
  const title = [name !== nameOfSeries(series) && name, titles.join('; ')].filter(Boolean).join(' · ');
  const outcome = totals.map(({ formula, total }) => totalWords(formula, total)).join(' · ');
  const [only] = totals.length === 1 ? totals : [];
  const sum = only && sumOf(only.formula, only.total);
  return { title, outcome, dice: roll.shown, ...(sum && { event: { type: 'roll', sum } }) };
}

function sumOf(formula: Formula, total: number): Sum | undefined {
  return Number.isSafeInteger(total) && !unitOf(formula) ? { total, bonus: bonusOf(formula.root) } : undefined;
}

/** What a formula adds to its dice. Undefined when it does more than add and subtract. */
function bonusOf(part: Part): number | undefined {
  if (part.kind === 'dice') return 0;
  if (part.kind === 'number') return part.value;
  if (part.kind === 'negative') return bonusOfBoth(0, -1, part.inner);
  if (part.kind !== 'operation' || !['+', '-'].includes(part.operator)) return undefined;
  return bonusOfBoth(bonusOf(part.left), part.operator === '+' ? 1 : -1, part.right);
}

function bonusOfBoth(left: number | undefined, sign: number, right: Part): number | undefined {
  const bonus = bonusOf(right);
  return left === undefined || bonus === undefined ? undefined : left + sign * bonus;
}

/** What a formula counts, as one and as many, when its total is no plain number. */
function unitOf({ root }: Formula): [one: string, many: string] | undefined {
  if (!('rules' in root) || root.rules.margin) return undefined;
  if (root.rules.matches?.counted) return ['set', 'sets'];
  const counted = root.rules.scores.findLast(({ kind }) => kind === 'successes' || kind === 'failures');
  if (!counted) return undefined;
  return counted.kind === 'successes' ? ['success', 'successes'] : ['failure', 'failures'];
}

function totalWords(formula: Formula, total: number): string {
  const unit = unitOf(formula);
  return unit ? plural(total, ...unit) : numeral(total);
}
