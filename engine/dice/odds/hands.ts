import type { Explode, Reroll, Step } from '../formula';
import { binomial, type Case } from './combine';
import { actsAlone, addsDice, type DieOdds } from './die';
import type { Distribution } from './distribution';
import { COST, type Effort } from './effort';

/** One way that a pool can be made up: how many independent dice it has of each distribution. */
export interface Hand {
  chance: number;
  dice: Map<Distribution, number>;
}

/** A cap this high ends nothing in practice, so its tail is cut like an endless one. */
const LONG_RUN = 50;

export function handOf(dice: [Distribution | undefined, number][], chance = 1): Hand {
  const counts = new Map<Distribution, number>();
  for (const [die, count] of dice) if (die && count > 0) counts.set(die, (counts.get(die) ?? 0) + count);
  return { chance, dice: counts };
}

export function joinHands(some: Hand[], others: Hand[], effort: Effort): Hand[] {
  effort.spend(some.length * others.length * 2 * COST.call);
  return some.flatMap((a) => others.map((b) => handOf([...a.dice, ...b.dice], a.chance * b.chance)));
}

/**
 * The hands that `count` dice become, under steps that neither keep nor drop. Gives nothing when a cap follows a
 * step that put new dice at the end of the queue, because a cap serves the dice in order.
 */
export function handsAfter(count: number, steps: Step[], odds: DieOdds): Hand[] | undefined {
  let hands = [handOf([[odds.fresh, count]])];
  let hasLatecomers = false;
  for (const step of steps) {
    if (step.kind === 'keep' || step.kind === 'drop') return undefined;
    if (!actsAlone(step) && hasLatecomers) return undefined;
    hasLatecomers ||= step.kind === 'reroll' || addsDice(step);
    const become = 'cap' in step && (addsDice(step) || !actsAlone(step)) ? sorter(step, odds) : changer(step, odds);
    hands = hands.flatMap(({ chance, dice }) =>
      [...dice].reduce((built, [die, n]) => joinHands(built, become(die, n), odds.effort), [handOf([], chance)]),
    );
  }
  return hands;
}

type Become = (die: Distribution, count: number) => Hand[];

function changer(step: Step, odds: DieOdds): Become {
  return (die, count) => [handOf([[odds.after(die, step), count]])];
}

/** Once it is known how many dice passed the step's tests, those that did and those that did not are independent. */
function sorter(step: Reroll | Explode, odds: DieOdds): Become {
  const { effort } = odds;
  const thrown = odds.thrownBy(step);
  const added = odds.split(thrown, step);
  const [addedHit, addedMiss] = [added.hit, added.miss].map((side) => side && odds.counted(side.of, step));
  return (die, count) => {
    const { hit, miss } = die === thrown ? added : odds.split(die, step);
    const hands = new Map<string, Hand>();
    binomial(count, hit?.chance ?? 0, miss?.chance ?? 0, effort).forEach((chance, hits) => {
      if (chance === 0) return;
      const fired = Math.min(hits, step.cap);
      const left = step.once ? 0 : step.cap - fired;
      for (const run of runsOf(fired, left, added, effort)) {
        if (left > LONG_RUN && hits > 0 && effort.cuts(chance * run.chance)) continue;
        const gone = step.kind === 'reroll' ? 1 : 0;
        const counts: [Distribution | undefined, number][] = [
          [miss?.of, count - hits],
          [addedMiss, run.misses],
          [hit?.of, hits - gone * fired],
          [addedHit, run.hits - gone * Math.min(run.hits, left)],
        ];
        effort.spend(2 * COST.call);
        const hand = handOf(counts, chance * run.chance);
        const key = counts.map(([kind]) => kind && hand.dice.get(kind)).join();
        hand.chance += hands.get(key)?.chance ?? 0;
        hands.set(key, hand);
      }
    });
    return [...hands.values()];
  };
}

/** Throws `owed` dice, and one more for each of the first `left` hits. */
function runsOf(owed: number, left: number, { hit, miss }: { hit?: Case; miss?: Case }, effort: Effort) {
  const runs: { hits: number; misses: number; chance: number }[] = [];
  let open = new Map([[0, 1]]);
  for (let thrown = 0; open.size > 0; thrown++) {
    effort.spend(COST.call + open.size * COST.lookup);
    const next = new Map<number, number>();
    for (const [hits, chance] of open) {
      if (thrown === owed + Math.min(hits, left)) runs.push({ hits, misses: thrown - hits, chance });
      else if (left <= LONG_RUN || hits === 0 || !effort.cuts(chance)) {
        if (miss) next.set(hits, (next.get(hits) ?? 0) + chance * miss.chance);
        if (hit) next.set(hits + 1, (next.get(hits + 1) ?? 0) + chance * hit.chance);
      }
    }
    open = next;
  }
  return runs;
}
