import { expect, inspect, resize, test } from './support/index.js';
import { askByHand, boxOf, expectBox } from './support/overlay.js';
import { button, latest, prompt } from './support/play.js';

test.use({ launch: { hosts: ['other.test'] } });

test('the overlay moves and resizes by keys, stays on screen and remembers its place for each site', async ({
  sidetable,
}) => {
  const page = await sidetable.visit();
  let overlay = await sidetable.float(page);
  const first = { x: 704, y: 16, width: 380, height: 640 };
  await expectBox(overlay, first);

  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowDown', 'Shift+ArrowRight', 'Shift+ArrowUp']) {
    await button(overlay, 'Move Sidetable').press(key);
  }
  const chosen = { x: 632, y: 40, width: 404, height: 616 };
  await expectBox(overlay, chosen);

  await resize(page, { width: 400, height: 380 });
  await expectBox(overlay, { x: 0, y: 0, width: 400, height: 380 });
  await resize(page, { width: 1100, height: 720 });
  await expectBox(overlay, chosen);

  await expectBox(await sidetable.float(await sidetable.visit('http://other.test/table.html')), first);
  await sidetable.restart();
  overlay = await sidetable.float(await sidetable.visit());
  await expectBox(overlay, chosen);

  await button(overlay, 'Menu').click();
  await button(overlay, 'Move to the other side').click();
  await expectBox(overlay, { ...chosen, x: 16 });
  await button(overlay, 'Reset size and place').click();
  await expectBox(overlay, first);
  await inspect(overlay, 'overlay-menu');
  await button(overlay, 'Settings').click();
  await expect(overlay.getByRole('dialog', { name: 'Settings' })).toContainText(/or close it\s*Alt\+Shift\+O/);
  await inspect(overlay, 'overlay-settings');
});

test('the pill shows the last result and the game at a glance, and veils a secret', async ({ sidetable }) => {
  const page = await sidetable.visit();
  const overlay = await sidetable.float(page);
  await button(overlay, 'Our six games').click();
  await button(overlay, 'Play the example of Holiday Anomalies Division').click();
  await expect(overlay.getByRole('dialog')).toBeHidden();
  await askByHand(overlay, 'Is the gate guarded?');
  const [answer] = (await latest(overlay).innerText()).match(/^(Yes|No)(, \w+…)?$/m);
  await inspect(overlay, 'overlay');

  await prompt(overlay).fill('half a thou');
  await button(overlay, 'Fold to a pill').click();
  await expectBox(overlay, { x: 764, y: 16, width: 320, height: 44 });
  await expect(overlay.getByRole('status')).toHaveText(`Is the gate guarded?${answer}`);
  await expect(overlay.getByRole('main')).toContainText(/Chaos \d/);
  await inspect(overlay, 'pill');

  const panel = await sidetable.open('sidepanel.html');
  await button(panel, 'Menu').click();
  await panel.getByRole('switch', { name: 'My screen is shared' }).check();
  await page.bringToFront();
  await expect(overlay.getByRole('status')).toHaveText('PeekVeiled');
  await inspect(overlay, 'pill-veiled');
  await button(overlay, 'Peek at the last result').click();
  await expect(overlay.getByRole('status')).toContainText(answer);

  await button(overlay, 'Unfold').click();
  await expect(prompt(overlay)).toBeFocused();
  await expect(prompt(overlay)).toHaveValue('half a thou');
});

test('a folded overlay comes back folded after a reload, and unfolds when it is summoned again', async ({
  sidetable,
}) => {
  const page = await sidetable.visit();
  const pill = { x: 764, y: 16, width: 320, height: 44 };
  let overlay = await sidetable.float(page);
  await button(overlay, 'Fold to a pill').click();
  await expectBox(overlay, pill);

  await page.reload();
  overlay = await sidetable.float(page);
  await expectBox(overlay, pill);
  await expect(button(overlay, 'Unfold')).toBeVisible();

  await sidetable.float(page);
  await expectBox(overlay, { x: 704, y: 16, width: 380, height: 640 });
  await expect(prompt(overlay)).toBeFocused();
});

test('the overlay takes the focus, gives it back, and takes no click outside itself', async ({ sidetable }) => {
  const page = await sidetable.visit();
  await page.getByLabel('Chat').click();
  const overlay = await sidetable.float(page);
  await expect(prompt(overlay)).toBeFocused();
  await page.keyboard.type('2d6\n');
  await expect(latest(overlay)).toContainText('2d6');

  await button(overlay, 'Close Sidetable').click();
  await expectBox(overlay, null);
  await page.keyboard.type('hello');
  await expect(page.getByLabel('Chat')).toHaveValue('hello');

  await sidetable.stopWorker();
  expect(await sidetable.float(page), 'the same frame comes back').toBe(overlay);
  const { x } = await boxOf(overlay);
  await page.evaluate(() => addEventListener('click', (event) => Object.assign(window, { clickedAt: event.x })));
  await page.mouse.click(x - 2, 100);
  await expect.poll(() => page.evaluate('window.clickedAt')).toBe(x - 2);
  await askByHand(overlay, 'Still there?');
});

test('where nothing may float, the popup says so and offers the side panel', async ({ sidetable }) => {
  const popup = await sidetable.openPopup(await sidetable.visit('chrome://version'));
  await button(popup, 'Float on this page').click();
  await expect(popup.getByRole('alert')).toContainText('lets nothing float on this page');
  await inspect(popup, 'popup-forbidden');
  await button(popup, 'Use the side panel').dispatchEvent('click');
  await expect(prompt(await sidetable.pageNamed('sidepanel.html'))).toBeVisible();
});

test('the popup opens the side panel', async ({ sidetable }) => {
  await button(await sidetable.openPopup(), 'Side panel').dispatchEvent('click');
  await expect(prompt(await sidetable.pageNamed('sidepanel.html'))).toBeVisible();
});

test('an update leaves no dead panel, no second one and no error in the page', async ({ sidetable }) => {
  const page = await sidetable.visit();
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await askByHand(await sidetable.float(page), 'Before the update?');

  await sidetable.reloadExtension();
  await expect(page.locator('sidetable-overlay')).toHaveCount(0);

  const overlay = await sidetable.float(page);
  await expect(latest(overlay)).toContainText('Before the update?');
  await askByHand(overlay, 'After it?');
  expect(page.frames()).toHaveLength(2);
  expect(complaints).toEqual([]);
});

test('an idle overlay runs no timers and draws no frames', async ({ sidetable }) => {
  const page = await sidetable.visit();
  const overlay = await sidetable.float(page);
  const browser = sidetable.context.browser();
  async function workDuring(action) {
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    await action();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    return traceEvents.map(({ name }) => name).filter((name) => /^(TimerFire|FireAnimationFrame|Paint)$/.test(name));
  }
  expect(await workDuring(() => askByHand(overlay, 'Is it quiet?'))).toContain('Paint');

  // Out of the prompt, whose caret blinks. The first stretch may still hold the end of the dice's animation.
  await page.getByRole('heading').click();
  await expect.poll(() => workDuring(() => page.waitForTimeout(2000)), { timeout: 15_000 }).toEqual([]);
});
