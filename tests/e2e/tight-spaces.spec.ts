import { expect, inspect, resize, test } from './support/index.js';
import { boxOf, resizeTo } from './support/overlay.js';
import { enter, press, prompt } from './support/play.js';

const LONG = 'Ser Bartholomew Wallingford-Smythe of the Western Marches';

test('a long name leaves a combatant’s conditions in view', async ({ sidetable }) => {
  const panel = await sidetable.open('sidepanel.html');
  const players = await sidetable.open('players.html');
  for (const line of [`/fight ${LONG} 12 hp59, Rat 3 hp2`, 'ser prone', 'ser poisoned', 'rat dazed'])
    await enter(panel, line);
  for (const page of [panel, players]) {
    await resize(page, { width: 320, height: 600 });
    const conditions = page.locator('.fight-row').getByText('prone, poisoned');
    await expect(conditions).toBeVisible();
    expect(await conditions.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  }
  await inspect(panel, 'long-combatant');
  await inspect(players, 'long-combatant-players');
});

test('a long pin does not widen the popup', async ({ sidetable }) => {
  const popup = await sidetable.openPopup();
  await prompt(popup).fill(`d20 ${'W'.repeat(60)}`);
  await press(popup, /^Pin W/);
  await prompt(popup).clear();
  await expect(popup.getByRole('group', { name: 'Pinned rolls' })).toContainText('WWW');
  expect(await popup.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await inspect(popup, 'long-pin');
});

test('at the overlay’s smallest, the preview still says who will see the result', async ({ sidetable }) => {
  const page = await sidetable.visit();
  const overlay = await sidetable.float(page);
  await resizeTo(overlay, 104, 104);
  await expect.poll(() => boxOf(overlay)).toMatchObject({ width: 320, height: 300 });
  for (const line of [
    'Is the gate guarded?',
    '4d6kh3 + 2 strength',
    '/fight Aria 20, Ben, Cy, Di, Ogre hp59, Rat x3 hp2',
  ]) {
    await prompt(overlay).fill(line);
    await expect(overlay.getByRole('option').first()).toBeInViewport();
    await expect(overlay.getByText(/seen by/)).toBeInViewport({ ratio: 1 });
  }
  await inspect(overlay, 'smallest-overlay');
});
