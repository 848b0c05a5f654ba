import { expect, inspect, resize, test } from './support/index.js';
import { button, choose, enter, latest, press, results, sheet } from './support/play.js';

const clock = (page, name) => page.getByRole('meter', { name });
const tracker = (page, name) => page.getByRole('group', { name });

test('a clock is added, ticked, corrected, removed and brought back', async ({ sidetable }) => {
  const page = await sidetable.open('sidepanel.html');
  await press(page, 'Add to Play');
  await inspect(page, 'add-to-play');
  await press(page, 'New clock');
  await sheet(page).getByRole('textbox', { name: 'Name' }).fill('The alarm');
  await choose(sheet(page), '4');
  await choose(sheet(page), 'Everyone');
  await inspect(page, 'clock-editor');
  await press(page, 'Add clock');

  await button(page, 'Tick The alarm').dblclick();
  await press(page, 'The alarm 2/4');
  await expect(clock(page, 'The alarm')).toHaveAttribute('aria-valuetext', '2 of 4');
  await expect(latest(page)).toContainText('The alarm 1 → 2');
  await expect(latest(page)).not.toContainText('Only you');
  await clock(page, 'The alarm').locator('path').last().click();
  await expect(tracker(page, 'The alarm')).toContainText('Complete');
  await press(page, /^Undo: /);
  await press(page, 'The alarm 2/4');

  await press(page, /^Edit The alarm, 2 of 4/);
  await sheet(page).getByRole('spinbutton', { name: 'Segments' }).fill('7');
  await press(sheet(page), 'Save');
  await press(page, /^Edit The alarm, 2 of 7/);
  await press(sheet(page), 'Delete');
  await expect(clock(page, 'The alarm')).toHaveCount(0);
  await press(page, 'Undo: Removed: The alarm');
  await expect(tracker(page, 'The alarm')).toHaveText('The alarm 2/7');
});

test('a counter of a billion stays on one line at 320 px', async ({ sidetable }) => {
  const page = await sidetable.open('sidepanel.html');
  await resize(page, { width: 320, height: 600 });
  await enter(page, '/counter Debt to the Guild -1,000,000,000');
  await enter(page, '/counter Troll 84 hp');
  await expect(results(page)).toHaveCount(2);
  const count = tracker(page, 'Debt').getByText('−1,000,000,000');
  expect(await count.evaluate((span) => span.offsetHeight / parseFloat(getComputedStyle(span).fontSize))).toBeLessThan(
    2,
  );
  await press(page, /^Debt to the Guild/);
  await inspect(page, 'trackers');
  await page.keyboard.press('Escape');
  await press(page, /^Troll hp 84/);
  await press(page, /^Edit 84 Troll/);
  await inspect(page, 'counter-editor');
});

test('a tick from another surface outranks a value that is half typed, which can be had back', async ({
  sidetable,
}) => {
  const popup = await sidetable.open('popup.html');
  const page = await sidetable.open('sidepanel.html');
  await enter(page, '/counter Gold 5');
  await press(page, /^Gold 5/);
  await press(page, /^Edit 5 Gold/);
  const value = sheet(page).getByRole('spinbutton', { name: 'Value' });
  await value.fill('99');
  await enter(popup, 'gold +2');
  await expect(value).toHaveValue('7');
  await inspect(page, 'counter-overtaken');
  await press(page, 'Use mine');
  await press(page, 'Save');
  await expect(latest(page)).toContainText('Gold 7 → 99');
});
