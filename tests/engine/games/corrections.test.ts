import { describe, expect, test } from 'vitest';
import { games } from '../../../engine/games';
import { offersOf } from '../../../engine/games/play';
import { copyOf } from '../../../engine/values';
import { seeded } from '../support/dice';
import { guessValue } from '../support/guess-input';
import { randomGame, take } from '../support/random-play';
import { seeds } from '../support/seeds';

const valuesOf = (game, state) => Object.fromEntries(game.fields(state).map(({ id, value }) => [id, value]));
const correct = (game, state, field, value) => take(game, state, { command: 'correct', input: { field, value } }, 1);
const kindOf = ({ id, reach }) => `${id.replace(/-?\d+/g, '')} ${reach.kind}`;

/** Every kind of field, in every phase that random play comes to, a few times over. */
function* corrections(game) {
  for (const seed of seeds(30)) {
    const [random, tried] = [seeded(seed), new Set()];
    for (const state of randomGame(game, seed, 60)) {
      for (const field of game.fields(state)) {
        const key = `${state.phase.name} ${kindOf(field)}`;
        if (tried.has(key) || random(8) > 1) continue;
        tried.add(key);
        const value = guessValue(field, random);
        const played = correct(game, state, field.id, value);
        if (!played.ok) continue;
        const where = `Seed ${seed}, ${key}: ${field.id} from ${field.value} to ${value}`;
        const { state: after, entries } = played.value;
        yield { before: state, after: copyOf(after), field, value, answered: entries.length > 1, where };
      }
    }
  }
}

/** What is on offer, and how each of a few moves on from here comes out. */
function playOn(game, start) {
  const random = seeded(1);
  let state = start;
  return [1, 2, 3].map((seed) => {
    const offers = offersOf(game, state);
    if (offers.length === 0) return undefined;
    const played = take(game, state, { command: 'move', input: offers[random(offers.length) - 1] }, seed).value;
    state = played.state;
    return [offers.map(({ move, odds }) => [move, odds]), played.entries.map(({ tone }) => tone), state.phase.name];
  });
}

describe.each(games)('in $name', (game) => {
  const all = () => (all.made ??= [...corrections(game)]);
  const some = (matches) => {
    const found = all().filter(matches);
    expect(found.length).toBeGreaterThan(10);
    return found;
  };

  test('a corrected field holds its new value, unless the rules tell what became of it', () => {
    for (const { after, field, value, where } of some(({ answered }) => !answered)) {
      expect(valuesOf(game, after)[field.id] ?? value, where).toBe(value);
    }
  });

  test('a correction that does not say what it reworks changes no other field, and can be corrected back', () => {
    for (const { before, after, field, where } of some((one) => !one.answered && one.field.reach.kind !== 'reworks')) {
      const [was, is] = [valuesOf(game, before), valuesOf(game, after)];
      expect(
        Object.keys(was).filter((id) => id !== field.id && id in is && is[id] !== was[id]),
        where,
      ).toEqual([]);
      const back = correct(game, after, field.id, field.value);
      if (!back.ok || back.value.entries.length > 1) continue;
      expect(valuesOf(game, back.value.state), where).toEqual(was);
      expect(game.playersView(back.value.state), where).toEqual(game.playersView(before));
      expect(playOn(game, back.value.state), where).toEqual(playOn(game, before));
    }
  });

  test('a correction of words, or of the record alone, changes nothing of play', () => {
    for (const { before, after, answered, where } of some(({ field }) =>
      ['words', 'record'].includes(field.reach.kind),
    )) {
      expect(answered, where).toBe(false);
      expect(playOn(game, after), where).toEqual(playOn(game, before));
    }
  });
});
