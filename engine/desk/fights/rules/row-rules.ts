import type { Combatant } from '../../../model/fight';
import type { RuleCheck } from '../../../rulesets/format';
import type { Cast } from '../../../sheets/cast';

interface RowRules {
  checks: Record<string, RuleCheck>;
  fights: {
    save?: { check: string; damage?: Record<string, 'none' | 'half' | 'twice'>; names?: Record<string, string> };
    concentration?: { condition: string; save: string; dc: string };
    fallen?: { hurt?: string | { when?: string; text: string }[] };
  };
}

/** The fifth edition's, until a ruleset can say how a fight goes. */
export const rulesOfRow = (_: Cast, __: Combatant): RowRules => ({
  checks: {
    Test: {
      roll: 'd20 + @stat',
      outcomes: [
        { name: 'Success', when: 'score >= @target', tone: 'good' },
        { name: 'Failure', tone: 'bad' },
      ],
    },
  },
  fights: {
    save: { check: 'Test', damage: { Success: 'half' }, names: { Fortitude: 'Con', Reflex: 'Dex', Will: 'Wis' } },
    concentration: { condition: 'Concentrating', save: 'Con', dc: 'min(30, max(10, floor(@damage / 2)))' },
  },
});
