import { describe, expect, test } from 'vitest';
import { games } from '../../../engine/games';
import { offersOf } from '../../../engine/games/play';
import { newHead } from '../../../engine/model/campaign';
import { storedGame } from '../../../engine/save/game-state';
import { copyOf, range } from '../../../engine/values';
import { project } from '../../../engine/views/projection';
import { seeded } from '../support/dice';
import { guessValue } from '../support/guess-input';
import { nextStep, randomGame, take } from '../support/random-play';
import { openTable } from '../support/table';

const seatsOf = (game, state) =>
  [undefined, ...game.parts(state).map(({ id }) => id)].map((person) => ({
    id: 's',
    campaign: 'c',
    name: 'S',
    people: person ? [person] : [],
  }));

/** What an onlooker, a seat that watches and each player's seat are given of a state. */
function everyProjection(game, state) {
  const head = newHead({ id: 'c', name: 'Twins', gameId: game.id });
  head.board.game = storedGame(game, state);
  return [undefined, ...seatsOf(game, state)].map((seat) =>
    project({ head, drafts: [], results: [], cards: [] }, seat),
  );
}

/** What a move came to and what it changed, less its dice and the sums on the way. */
const gistOf = ({ entries }) =>
  JSON.stringify(
    entries.map(({ who, title, outcome, tone, rows = [], changes }) => {
      const words = [outcome, ...rows.map(({ label, text }) => `${label} ${text}`)].join().replace(/[\d−+-]+/g, '');
      return { who, title, words, tone, changes };
    }),
  );

/** The same secret move with other dice that come to the same thing, if a few tries find any. */
function secretTwins(game, state, step, random) {
  const throws = range(1, 12).map(() => take(game, state, step, random(2 ** 30), { secret: true }));
  const [one, ...others] = throws.flatMap((played) => (played.ok ? played.value : []));
  const differs = (other) => JSON.stringify(other.entries) !== JSON.stringify(one.entries);
  const other = others.find((candidate) => differs(candidate) && gistOf(candidate) === gistOf(one));
  return other && [one.state, other.state];
}

/** Plays on in the open with the same dice, for as long as the table is told the same. */
function expectTwins(game, twins, random) {
  let states = twins.map(copyOf);
  for (let further = 0; further < 3; further++) {
    expect(everyProjection(game, states[1])).toEqual(everyProjection(game, states[0]));
    const [offers, seed] = [offersOf(game, states[0]), random(2 ** 30)];
    if (offers.length === 0) return;
    const step = { command: 'move', input: offers[random(offers.length) - 1] };
    const played = states.map((state) => take(game, state, step, seed));
    if (!played.every(({ ok }) => ok)) return;
    const [one, other] = played.map(({ value }) => JSON.stringify(value.entries));
    if (one !== other) return;
    states = played.map(({ value }) => copyOf(value.state));
  }
}

describe.each(games)('$name', (game) => {
  test('a secret move’s dice make no difference to any seat or onlooker', () => {
    let found = 0;
    for (const seed of range(1, 12)) {
      const random = seeded(seed);
      for (const state of randomGame(game, seed, 30)) {
        const step = nextStep(game, state, offersOf(game, state), random);
        const twins = step.command === 'move' && secretTwins(game, state, step, random);
        if (!twins) continue;
        found++;
        expectTwins(game, twins, random);
      }
    }
    expect(found).toBeGreaterThan(5);
  });

  test('nor do the values of its secret fields, and nor does any secret that is no part of the game', async () => {
    for (const seed of range(1, 6)) {
      const random = seeded(seed);
      for (const state of randomGame(game, seed, 30)) {
        const fields = game.fields(state).filter(({ secret }) => secret);
        const field = fields.length > 0 && fields[random(fields.length) - 1];
        const input = field && { field: field.id, value: guessValue(field, random) };
        const played = input && take(game, state, { command: 'correct', input }, seed);
        // A correction that the rules answer in the open, as with an ending, is no longer a secret.
        if (!played?.ok || played.value.entries.some(({ audience }) => audience !== 'gm')) continue;
        expectTwins(game, [state, played.value.state], random);
      }
    }

    const table = openTable();
    await table.start(game);
    const everyone = async () => {
      const seats = [undefined, ...seatsOf(game, await table.state())];
      return Promise.all(seats.map((seat) => table.project(seat)));
    };
    const before = await everyone();
    const ask = { kind: 'dice', formula: '1d20', dialect: 'roll20' };
    await table.do('note', { text: 'The butler did it.', audience: 'gm' });
    await table.do('ask', { ask, audience: 'gm' });
    await table.do('ask', { ask, audience: 'gm', dice: { faces: [], typed: 'all' } });
    await table.do('addTracker', { kind: 'clock', name: 'Ambush', audience: 'gm', value: 1, max: 4 });
    await table.do('draft', { topic: 'narration', value: 'Not yet.' });
    await table.do('draft', { topic: 'flip', value: true });
    expect(await everyone()).toEqual(before);
  });
});
