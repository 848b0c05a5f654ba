import { nameKey, namesIn } from '../checks/formula';
import { oncePer, stampOfJson } from '../values';
import type { Move, Ruleset } from './format';
import { NO_RULESET } from './lookup';

// What a seat may have of a ruleset, as an allow-list. Its tables, trackers and pins may be the GM's secrets, and an
// outcome's words come with its entry. A seat needs `core` to draw a sheet, and the others only when it shows them.

export const RULESET_PARTS = ['core', 'moves', 'choices'] as const;
export type RulesetPart = (typeof RULESET_PARTS)[number];

function movesWith({ moves = {} }: Ruleset, withText: boolean): Record<string, Move> {
  return Object.fromEntries(
    Object.entries(moves).map(([name, { group, kinds, check, stats, with: given, text }]) => [
      name,
      { group, kinds, check, stats, with: given, text: withText ? text : undefined },
    ]),
  );
}

function coreOf(ruleset: Ruleset): Ruleset {
  const { name, credit, help, solo, asks, sheet, kinds, names, ranks, rests, conditions, spends } = ruleset;
  const bare = <When>({ name, when, tone }: { name: string; when: When; tone?: 'good' | 'mixed' | 'bad' }) => ({
    name,
    when,
    tone,
  });
  const checks = Object.entries(ruleset.checks).map(
    ([name, { roll, instead, score, outcomes, flags, asks, labels }]) => [
      name,
      {
        roll,
        instead,
        score,
        asks,
        labels,
        outcomes: outcomes?.map((each) => bare({ when: undefined, ...each })),
        flags: flags?.map(bare),
      },
    ],
  );
  const moves = movesWith(ruleset, false);
  // Only the names that these formulas hold already, so that a seat's odds read the same trackers as the host's.
  const read = new Set(namesIn(JSON.stringify([checks, moves, spends, sheet, kinds])));
  const trackers = Object.entries(ruleset.trackers ?? {})
    .filter(([name, { secret }]) => !secret && read.has(nameKey(name)))
    .map(([name]) => [name, {}]);
  return {
    name,
    credit,
    help,
    solo,
    asks,
    sheet,
    kinds,
    names,
    ranks,
    rests,
    conditions,
    fights: ruleset.fights && { attack: ruleset.fights.attack },
    spends,
    moves,
    checks: Object.fromEntries(checks),
    trackers: trackers.length > 0 ? Object.fromEntries(trackers) : undefined,
  };
}

/** Each as JSON, with a stamp that changes when it does. */
export const partsOf = oncePer((ruleset: Ruleset) => {
  const stamped = (part: Partial<Ruleset>) => {
    const json = JSON.stringify(part);
    return { json, stamp: stampOfJson(json) };
  };
  return {
    core: stamped(coreOf(ruleset)),
    moves: stamped({ moves: movesWith(ruleset, true) }),
    choices: stamped({ choices: ruleset.choices }),
  } satisfies Record<RulesetPart, unknown>;
});

/** The ruleset that a seat has, from those of its parts that have come. */
export function rulesetFrom({ core, moves, choices }: Partial<Record<RulesetPart, Partial<Ruleset>>>): Ruleset {
  return core ? { ...NO_RULESET, ...core, ...moves, ...choices } : NO_RULESET;
}
