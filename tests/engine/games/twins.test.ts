import { describe, expect, test } from 'vitest';
import { games } from '../../../engine/games';
import { offersOf } from '../../../engine/games/play';
import { copyOf } from '../../../engine/values';
import { seeded } from '../support/dice';
import { guessValue } from '../support/guess-input';
import { nextStep, randomGame, take } from '../support/random-play';
import { seeds } from '../support/seeds';
import { openTable } from '../support/table';
import { allThatPlayersGet, everyProjection, twinsByDice } from '../support/twins';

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
    for (const seed of seeds(12)) {
      const random = seeded(seed);
      for (const state of randomGame(game, seed, 30)) {
        const step = nextStep(game, state, offersOf(game, state), random);
        const twins = step.command === 'move' && twinsByDice(game, state, step, random);
        if (!twins) continue;
        found++;
        expectTwins(game, twins, random);
      }
    }
    expect(found).toBeGreaterThan(5);
  });

  test('nor do the values of its secret fields, and nor does any secret that is no part of the game', async () => {
    for (const seed of seeds(6)) {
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
      return allThatPlayersGet(table);
    };
    const before = await everyone();
    const ask = { kind: 'dice', formula: '1d20', dialect: 'roll20' };
    await table.do('note', { text: 'The butler did it.', audience: 'gm' });
    await table.do('ask', { ask, audience: 'gm' });
    await table.do('ask', { ask, audience: 'gm', dice: { faces: [], typed: 'all' } });
    await table.do('addTracker', { kind: 'clock', name: 'Ambush', audience: 'gm', value: 1, max: 4 });
    await table.do('draft', { topic: 'narration', value: 'Not yet.' });

    expect(await everyone()).toEqual(before);
  });
});
