import { range } from '../../engine/values';
import { typeRestlessly } from './support/restless-typist';
import { describe, test } from 'vitest';
import { games } from '../../engine/games';
import { openApp } from './support/app';
import { beRestless } from './support/restless';

/** `SEED=7 npx vitest run restless` takes other walks. */
const seed = Number(process.env.SEED ?? 1);

test.each(['popup', 'panel'])('the prompt, in the %s', async (surface) => {
  await beRestless(await openApp({ surface }), { seed, steps: 50 });
});

test.each(range(1, 24))('typing ahead of a troubled worker, walk %i', async (walk) => {
  await typeRestlessly(await openApp({ surface: 'popup' }), { seed: seed * 1000 + walk, steps: 24 });
});

describe.each(games)('$name', (game) => {
  test('in its set-up', async () => {
    const app = await openApp();
    await app.table.do('createCampaign', { name: game.name, game: { id: game.id } });
    await beRestless(app, { seed: seed + 100, steps: 25 });
  });

  test('in play', async () => {
    await beRestless(await openApp({ game }), { seed: seed + 200, steps: 90 });
  });
});
