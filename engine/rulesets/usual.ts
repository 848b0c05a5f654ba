import type { Stats } from '../model/creature';
import type { UsualRules } from '../model/sheet';
import type { FightRules, RuleCheck, Ruleset } from './format';

// What two of the shipped rulesets say of fights, for a campaign whose own says nothing. It is repeated here, so that no
// attack waits for a file to be fetched and read. A test holds it equal to those files.

/** A d20 with these added, which is rolled twice when the `ask` is above 0 or below it. */
const d20With = (added: string, ask: string): RuleCheck => ({
  roll: `d20 + ${added}`,
  instead: [
    { when: `@${ask} > 0`, roll: `2d20kh1 + ${added}` },
    { when: `@${ask} < 0`, roll: `2d20kl1 + ${added}` },
  ],
});

const NATURAL_20 = { name: 'Natural 20', when: 'highest(roll) = 20', tone: 'good' } as const;
const NATURAL_1 = { name: 'Natural 1', when: 'highest(roll) = 1', tone: 'bad' } as const;

const BEST = '(score >= @target + 10 and highest(roll) > 1) or (score >= @target and highest(roll) = 20)';
const GOOD =
  'score >= @target + 10 or (score >= @target and highest(roll) > 1) or (score > @target - 10 and highest(roll) = 20)';
const POOR = 'score >= @target or (score > @target - 10 and highest(roll) > 1) or highest(roll) = 20';

const USUAL: Record<UsualRules, FightRules> = {
  'fifth-edition': {
    name: 'Fifth edition',
    checks: {
      Test: {
        ...d20With('@stat + @bonus', 'advantage'),
        outcomes: [
          { name: 'Success', when: 'score >= @target', tone: 'good' },
          { name: 'Failure', tone: 'bad' },
        ],
      },
      Attack: {
        ...d20With('@stat + @bonus', 'advantage'),
        outcomes: [
          { name: 'Critical hit', when: NATURAL_20.when, tone: 'good' },
          { name: 'Hit', when: 'score >= @target and highest(roll) > 1', tone: 'good' },
          { name: 'Miss', tone: 'bad', damage: 'none' },
        ],
        flags: [
          { ...NATURAL_20, damage: 'dice twice' },
          { ...NATURAL_1, damage: 'none' },
        ],
      },
    },
    asks: { target: { name: 'DC or AC' }, advantage: { options: { Disadvantage: -1, Normal: 0, Advantage: 1 } } },
    fights: {
      attack: 'Attack',
      save: { check: 'Test', damage: { Success: 'half' }, names: { Fortitude: 'Con', Reflex: 'Dex', Will: 'Wis' } },
      concentration: { condition: 'Concentrating', save: 'Con', dc: 'min(30, max(10, floor(@damage / 2)))' },
    },
  },
  'four-degrees': {
    name: 'Four degrees',
    checks: {
      Check: {
        ...d20With('@stat + @bonus', 'fortune'),
        outcomes: [
          { name: 'Critical success', when: BEST, tone: 'good' },
          { name: 'Success', when: GOOD, tone: 'good' },
          { name: 'Failure', when: POOR, tone: 'bad' },
          { name: 'Critical failure', tone: 'bad' },
        ],
        flags: [NATURAL_20, NATURAL_1],
      },
      Strike: {
        ...d20With('@stat + @attack + @bonus', 'fortune'),
        outcomes: [
          { name: 'Critical hit', when: BEST, tone: 'good', damage: 'twice' },
          { name: 'Hit', when: GOOD, tone: 'good' },
          { name: 'Miss', when: POOR, tone: 'bad', damage: 'none' },
          { name: 'Critical miss', tone: 'bad', damage: 'none' },
        ],
        flags: [NATURAL_20, NATURAL_1],
      },
    },
    asks: {
      target: { name: 'DC' },
      attack: {
        text: 'Each attack after your first in a turn is harder.',
        options: { First: 0, Second: -5, Third: -10, 'Second, agile': -4, 'Third, agile': -8 },
      },
      fortune: { name: 'Roll twice', options: { Once: 0, Fortune: 1, Misfortune: -1 } },
    },
    fights: {
      attack: 'Strike',
      save: {
        check: 'Check',
        damage: { 'Critical success': 'none', Success: 'half', 'Critical failure': 'twice' },
        names: { Con: 'Fortitude', Dex: 'Reflex', Wis: 'Will' },
      },
    },
  },
};

export const usualRulesOf = (creature?: Pick<Stats, 'rules'>): UsualRules => creature?.rules ?? 'fifth-edition';

/** A ruleset that says anything of fights has the only word on them. */
export function rulesOfFight(ruleset: Ruleset, usual: UsualRules): FightRules;
export function rulesOfFight(ruleset: Ruleset, usual?: UsualRules): FightRules | undefined;
export function rulesOfFight(ruleset: Ruleset, usual?: UsualRules): FightRules | undefined {
  return ruleset.fights ? (ruleset as FightRules) : usual && USUAL[usual];
}
