import type { Ruleset } from '../../engine/rulesets/format';
import { RULESET_PARTS, type RulesetPart } from '../../engine/rulesets/parts';
import type { Parcels } from './parcels';

export type HeldRules = Partial<Record<RulesetPart, Partial<Ruleset>>>;

/** The parts of the ruleset that are current. It is `last` itself unless one has come or gone. */
export function rulesIn(parcels: Parcels['view'], last: HeldRules): HeldRules {
  const current = (part: RulesetPart) => (parcels[part]?.isCurrent ? parcels[part].value : undefined);
  if (RULESET_PARTS.every((part) => current(part) === last[part])) return last;
  return Object.fromEntries(RULESET_PARTS.map((part) => [part, current(part)]));
}
