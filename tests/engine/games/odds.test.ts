import { describe, expect, test } from 'vitest';
import { diceFrom } from '../../../engine/dice/source';
import { games } from '../../../engine/games';
import { offersOf, playMove } from '../../../engine/games/play';
import { seeded } from '../support/dice';
import { moment, randomGame } from '../support/random-play';
import { seeds } from '../support/seeds';

const MOST_FALLS = 1300;
const isGood = ({ tone }) => tone === 'good';

/** For each move whose odds rest on its own dice alone: whether an entry tells of what its first figure promised. */
const PROMISED = {
  'sherpa act': isGood,
  'sherpa answer': isGood,
  'sherpa deathRoll': isGood,
  'white-iron predict': isGood,
  'ancient-hermit visit': isGood,
  'ancient-hermit search': ({ tone }) => tone === 'mixed',
  'holiday-anomalies act': ({ outcome }) => /^(Yes|Runaway)/.test(outcome),
  'immortals-affairs act': ({ tone }) => tone !== 'bad',
  'hard-road-ahead roll': isGood,
};

/** Plays a move with every fall of its dice. Undefined when there are too many, or when it rolls none and waits. */
function chanceOf(game, state, offer, came) {
  let [chance, falls] = [0, 0];
  const toTry = [[]];
  for (const given of toTry) {
    const [faces, sides] = [[], []];
    const random = (most) => {
      if (faces.length >= given.length) for (let face = 2; face <= most; face++) toTry.push([...faces, face]);
      sides.push(most);
      faces.push(given[faces.length] ?? 1);
      return faces.at(-1);
    };
    const [told] = playMove(game, state, offer, { ...moment, dice: diceFrom(random) }).value.entries;
    const ways = sides.reduce((all, most) => all * most, 1);
    if (ways > MOST_FALLS || ++falls > MOST_FALLS || !told.outcome) return undefined;
    if (came(told)) chance += 1 / ways;
  }
  return chance;
}

describe.each(games)('in $name', (game) => {
  test('the odds on offer are those of the roll that follows', () => {
    let checked = 0;
    for (const seed of seeds(12)) {
      const [random, tried] = [seeded(seed), new Set()];
      for (const state of randomGame(game, seed, 60)) {
        const offers = offersOf(game, state).filter(
          ({ move, odds }) => odds?.includes('%') && PROMISED[`${game.id} ${move}`],
        );
        const offer = offers.length > 0 && offers[random(offers.length) - 1];
        if (!offer || tried.has(offer.move + offer.odds)) continue;
        tried.add(offer.move + offer.odds);
        const chance = chanceOf(game, state, offer, PROMISED[`${game.id} ${offer.move}`]);
        if (chance === undefined) continue;
        checked++;
        const shown = Number(offer.odds.match(/(\d+)%/)[1]);
        expect(Math.abs(shown - 100 * chance), `Seed ${seed}: ${offer.label}`).toBeLessThan(1);
      }
    }
    expect(checked).toBeGreaterThan(5);
  });
});
