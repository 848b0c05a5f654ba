import { describe, test } from 'vitest';
import { games } from '../../engine/games';
import { DRAKE, entrantOf } from '../engine/support/creatures';
import { SEED, scaled, seeds } from '../engine/support/seeds';
import { NIGHT_MARKET } from '../engine/support/sheets';
import { openApp } from './support/app';
import { beRestless } from './support/restless';
import { typeRestlessly } from './support/restless-typist';
import { openSheet } from './support/sheets';

test.each(['popup', 'panel'])('the prompt, in the %s', async (surface) => {
  await beRestless(await openApp({ surface }), { seed: SEED, steps: scaled(50) });
});

test.each(seeds(24))('typing ahead of a troubled worker, seed %i', async (seed) => {
  await typeRestlessly(await openApp({ surface: 'popup' }), { seed, steps: 24 });
});

test('at a character’s sheet', async () => {
  const app = await openApp();
  await app.table.do('setRuleset', { text: NIGHT_MARKET });
  await openSheet(app, 'Vesper', { kind: 'Fence' });
  await beRestless(app, { seed: SEED + 300, steps: scaled(80), tab: 'Notebook' });
});

test('in a fight, with rolls from its rows', async () => {
  const app = await openApp();
  await app.table.do('setRuleset', { shipped: 'fifth-edition' });
  await app.table.do('createCharacter', { name: 'Torv' });
  await app.table.do('joinFight', { entrants: [entrantOf(DRAKE, { initiative: '30' }), { name: 'Torv' }] });
  const lines = ['drake bite', 'drake claw torv adv', 'drake croak torv', 'torv unarmed strike drake', '/note $'];
  await beRestless(app, { seed: SEED + 400, steps: scaled(80), lines });
});

describe.each(games)('$name', (game) => {
  test('in its set-up', async () => {
    const app = await openApp();
    await app.table.do('createCampaign', { name: game.name, game: { id: game.id } });
    await beRestless(app, { seed: SEED + 100, steps: scaled(25) });
  });

  test('in play', async () => {
    await beRestless(await openApp({ game }), { seed: SEED + 200, steps: scaled(90) });
  });
});
