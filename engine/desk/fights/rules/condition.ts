import type { Condition } from '../../../model/condition';
import type { Stats } from '../../../model/creature';
import type { Combatant, Fight } from '../../../model/fight';
import type { ConditionRule, Ruleset } from '../../../rulesets/format';
import { isSameName, spelledOut } from '../../../rulesets/lookup';
import { endOf } from './turns';

const plain = (names: string): ConditionRule[] => names.split(/\s+/).map((name) => ({ name }));
const withLevels = (names: string) => plain(names).map((rule) => ({ ...rule, levels: true }));

/** They hold in any game. A word that could as well open a secret, such as "cursed", is not among them. */
const EVERYDAY = [
  ...plain(`asleep bleeding blessed blinded burning charmed concentrating confused dazed deafened dodging frightened grappled
    hasted incapacitated invisible paralysed paralyzed petrified poisoned prone raging restrained slowed stunned surprised
    unconscious`),
  ...withLevels('exhaustion'),
];

/** Whoever has one of these shakes it off once the fighting stops. */
export const FLEETING = plain(
  'dodging fleeing grabbed grappled immobilized off-guard prone restrained stunned surprised',
);

/** What a creature brings from the game that it was written for, where that differs from the everyday. */
const BROUGHT: Record<NonNullable<Stats['rules']>, ConditionRule[]> = {
  'four-degrees': [
    ...plain('concealed dazzled fascinated fatigued fleeing grabbed hidden immobilized off-guard quickened'),
    ...withLevels('clumsy doomed drained dying enfeebled sickened slowed stunned stupefied wounded'),
    { name: 'frightened', levels: true, fades: true },
  ],
};

/** Of two with one name, the first holds. `written` is for a creature's row. */
export function conditionRules({ conditions = [] }: Ruleset, written?: Stats['rules']): ConditionRule[] {
  return [...conditions.map(spelledOut<ConditionRule>), ...(written ? BROUGHT[written] : []), ...EVERYDAY];
}

export const withName = <Named extends { name: string }>(all: readonly Named[], name: string) =>
  all.find((each) => isSameName(each.name, name));

/** A secret condition and an open one of the same name are two, so that neither betrays the other. */
export function endCondition(one: Combatant, name: string, secret?: boolean): void {
  one.conditions = one.conditions.filter((had) => !isSameName(had.name, name) || !had.secret !== !secret);
}

/** One that is given its `rounds` keeps its level for them all. */
export function putCondition(
  fight: Fight,
  one: Combatant,
  condition: Condition,
  rule?: ConditionRule,
  rounds?: number,
): void {
  const { name, level, secret } = condition;
  const fades = (rule?.fades && !rounds) || undefined;
  endCondition(one, name, secret);
  one.conditions.push({
    name,
    until: endOf(fight, one, fades ? level : rounds),
    level,
    fades,
    secret,
    private: condition.private,
  });
}

const numberOf = (digits: string | undefined) => (digits === undefined ? undefined : Number(digits));

/** "prone", "prone for 2 rounds", or "prone 2", whose `number` is a level if the condition has levels, or else rounds. "exhaustion +1" moves a level `by` so much. */
export function conditionIn(text: string): {
  kind: 'condition';
  name: string;
  number?: number;
  rounds?: number;
  by?: number;
} {
  const [, stepped, by] = /^\+? ?(.+?) ?([-+] ?\d+)$/s.exec(text.trim()) ?? [];
  if (stepped && by) return { kind: 'condition', name: stepped, by: Number(by.replace(' ', '')) };
  const [, name = '', number, after, before] =
    /^\+? ?(.*?)(?: (?:level )?(-?[\d.]+))?(?: for (-?[\d.]+)(?: ?r(?:ounds?)?| turns?)?| (-?[\d.]+)(?: ?r(?:ounds?)?| turns?))?$/is.exec(
      text.trim(),
    ) ?? [];
  return { kind: 'condition', name, number: numberOf(number), rounds: numberOf(after ?? before) };
}
