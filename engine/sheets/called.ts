import { namesOf, rollsFor, TARGET } from '../checks/check';
import { namesIn } from '../checks/formula';
import type { Attempt, UsualRules } from '../model/sheet';
import type { Ruleset } from '../rulesets/format';
import { entryOf, isSameName, NO_RULESET } from '../rulesets/lookup';
import { rulesOfFight } from '../rulesets/usual';
import { present, remembered } from '../values';
import { numeral, signed } from '../words';
import { type Prepared, prepare } from './attempt';
import type { Roller } from './changes';
import { BLANK_SHEET, characterOf } from './character';
import { inShort } from './dice';
import { NO_DICE } from './judgement';
import { STAT } from './moves';
import { addsStat } from './telling';

// A roll that the GM has called for, as one person makes it. The host and that person's seat both prepare it here, so
// the odds on the button are those of the dice.

/** How one person rolls what is called for. */
export interface Way {
  attempt: Attempt;
  /** No check of the ruleset's judges it, so it passes by reaching the target. Without `dice` it is a d20, and without a `stat` that is asked for. */
  plain?: { rules: UsualRules; dice?: string; stat?: number };
  /** Which stat it is, where the call gave several. */
  best?: string;
}

export const PLAIN_MOVE = 'Roll';

const plainCharacter = remembered((rules: UsualRules, dice?: string, stat?: number) => {
  const { checks, asks, fights } = rulesOfFight(NO_RULESET, rules);
  const usual = present(entryOf(checks, fights.save?.check))[1];
  const ruleset: Ruleset = {
    name: '',
    asks,
    checks: { [PLAIN_MOVE]: dice ? { roll: `${dice} + @stat + @bonus`, outcomes: usual.outcomes } : usual },
    moves: { [PLAIN_MOVE]: { check: PLAIN_MOVE, with: stat === undefined ? undefined : { stat } } },
  };
  return characterOf(ruleset, BLANK_SHEET);
});

/** For someone who has no sheet. */
export const sheetless = (ruleset: Ruleset): Roller => ({ character: characterOf(ruleset, BLANK_SHEET) });

/** A called roll is no attack, so a fight has no say in it. */
export function rollerBy({ plain }: Way, own: Roller): Roller {
  return plain ? { character: plainCharacter(plain.rules, plain.dice, plain.stat) } : { ...own, fighting: undefined };
}

/** The way's attempt with its roller's choices. What is rolled, and the target, are not theirs to choose. */
function attemptBy({ attempt }: Way, chosen: Attempt, target: number | undefined): Attempt {
  const values = Object.entries({ ...attempt.values, ...chosen.values }).filter(([key]) => !isSameName(key, TARGET));
  return {
    ...attempt,
    field: attempt.field ?? (attempt.move === undefined ? undefined : chosen.field),
    values: Object.fromEntries(target === undefined ? values : [...values, [TARGET, target]]),
    plus: `${attempt.plus ?? ''}${chosen.plus ?? ''}` || undefined,
    spends: chosen.spends,
  };
}

/** Throws a Refusal for choices that cannot be made. */
export function prepareCalled(way: Way, own: Roller, chosen: Attempt, target?: number) {
  const roller = rollerBy(way, own);
  const attempt = attemptBy(way, chosen, target);
  const prepared: Prepared = { ...prepare(roller, attempt), damage: undefined };
  return { roller, attempt, prepared };
}

/** Its dice with its bonus. Where the stat is in the score or the outcomes, and not in the dice, it follows them. */
export function diceShown(prepared: Prepared): string {
  const { dice = '', check = NO_DICE, values } = prepared;
  const stat = values[STAT];
  const isInDice = rollsFor(check, values).some(([, text]) => namesIn(text).includes(STAT));
  if (stat === undefined || isInDice || !namesOf(check).includes(STAT) || check.instead) return inShort(dice);
  return addsStat(prepared) ? inShort(dice.replace(/,|$/, `${signed(stat)}$&`)) : `${inShort(dice)} · ${numeral(stat)}`;
}
