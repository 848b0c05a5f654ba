import fc from 'fast-check';
import { expect, test } from 'vitest';
import { odds, roll } from '../../../engine';
import { describeDice } from '../../../engine/dice/describe';
import { parseDice } from '../../../engine/dice/parse';
import { rollFormula } from '../../../engine/dice/roll';
import { looksLikeSeries, parseSeries } from '../../../engine/dice/series';
import { diceFrom } from '../../../engine/dice/source';
import { seeded } from '../support/dice';
import { runs } from '../support/seeds';
import { anyText, dialect, smallFormula } from './formulas';

const MOST_RUNS = 3000;
const key = (value) => value.toFixed(8).replace(/^-(?=[0.]+$)/, '');

/** Rolls every sequence of faces, shortest first. `unseen` is the chance of those that it had no time for. */
function bruteForce(formula) {
  const chances = new Map();
  const queue = [{ faces: [], chance: 1 }];
  let unseen = 0;
  for (const { faces, chance } of queue) {
    let used = 0;
    const random = (sides) => {
      if (used === faces.length) throw { sides };
      return faces[used++];
    };
    try {
      const result = rollFormula(formula, diceFrom(random));
      if (!result.ok) return { refused: result.error.code };
      const total = key(result.value.total);
      chances.set(total, (chances.get(total) ?? 0) + chance);
    } catch (stop) {
      if (!stop.sides) throw stop;
      if (queue.length > MOST_RUNS || faces.length > 20) {
        unseen += chance;
        continue;
      }
      for (let face = 1; face <= stop.sides; face++)
        queue.push({ faces: [...faces, face], chance: chance / stop.sides });
    }
  }
  return { chances, unseen };
}

test('the odds equal brute force', () => {
  let exact = 0;
  fc.assert(
    fc.property(smallFormula, dialect, (text, dialect) => {
      const formula = parseDice(text, dialect);
      fc.pre(formula.ok);
      const answer = odds(text, { dialect });
      const { chances, unseen, refused } = bruteForce(formula.value);
      if (refused) return !answer.ok;
      // Brute force may not have reached the roll that the odds refuse.
      fc.pre(answer.ok || unseen === 0);
      const found = new Map(answer.value.outcomes.map(({ value, chance }) => [key(value), chance]));
      const gaps = [...new Set([...found.keys(), ...chances.keys()])].map(
        (total) => (found.get(total) ?? 0) - (chances.get(total) ?? 0),
      );
      // Each total may exceed its brute-force chance only by a share of what was not seen.
      expect(Math.min(...gaps)).toBeGreaterThan(-1e-12);
      expect(gaps.reduce((sum, gap) => sum + gap)).toBeCloseTo(unseen, 10);
      if (unseen > 0) return;
      exact++;
      expect([...found.keys()].sort()).toEqual([...chances.keys()].sort());
    }),
    { ...runs(500), examples: [['2d2r1r1<=3', 'foundry']] },
  );
  expect(exact).toBeGreaterThan(250);
});

test('any text gets a result or a reason, never a throw or a hang', () => {
  fc.assert(
    fc.property(anyText, dialect, (text, dialect) => {
      looksLikeSeries(text);
      parseSeries(text, 'roll20');
      const rolled = roll(text, { dialect, random: seeded(1) });
      const answer = odds(text, { dialect });
      for (const { ok, error } of [rolled, answer]) if (!ok) expect(error.message).toMatch(/\.$/);
      if (rolled.ok) expect(rolled.value.total).toSatisfy(Number.isFinite);
      if (answer.ok) expect(answer.value.outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
    }),
    runs(2000),
  );
});

test('so does anything that is not text', () => {
  fc.assert(
    fc.property(fc.anything(), fc.anything(), (text, options) => {
      for (const result of [roll(text, options), odds(text, options), roll('d8', options)]) {
        expect(result.ok || typeof result.error.message === 'string').toBe(true);
      }
    }),
    runs(100),
  );
});

test('a formula’s tidy text reads as the same roll', () => {
  fc.assert(
    fc.property(fc.oneof(smallFormula, anyText), dialect, (text, dialect) => {
      const first = parseDice(text, dialect);
      fc.pre(first.ok);
      expect(describeDice(parseDice(first.value.text, dialect).value)).toBe(describeDice(first.value));
    }),
    runs(3000),
  );
});
