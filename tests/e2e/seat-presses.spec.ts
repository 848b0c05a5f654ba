import { expect, inspect } from './support/index.js';
import { button, enter, field, press, prompt } from './support/play.js';
import { seatsTest as test } from './support/seats.js';
import { command } from './support/storage.js';

test('Damage is dealt once when pressed twice through a delay, and when the page is reloaded while it waits', async ({
  sidetable,
  seats,
}) => {
  const gm = await sidetable.open('sidepanel.html', { height: 720 });
  await enter(gm, '/character Ilse: HP 30/30');
  await seats.open(gm);
  const page = await seats.device();
  /** What the phone sends takes 600 ms. It can be held up for longer. */
  let gate = Promise.resolve();
  await page.routeWebSocket(
    (address) => address.port === String(seats.port),
    (socket) => {
      const relay = socket.connectToServer();
      socket.onMessage(async (message) => {
        await Promise.all([gate, new Promise((resume) => setTimeout(resume, 600))]);
        relay.send(message);
      });
    },
  );
  const ada = await seats.join('Ada', 'Ilse', { page });
  await enter(gm, '/fight Ilse 19, Ogre 12 hp59');
  const order = gm.getByRole('list', { name: 'Turn order' });
  const damage = button(ada, 'Damage');

  await press(ada, 'Initiative 19');
  await field(ada, 'Amount').fill('5');
  await damage.focus();
  for (const key of ['Enter', 'Space']) await ada.keyboard.press(key);
  await damage.click({ force: true });
  await expect(damage).toBeEnabled();
  await expect(damage).toBeFocused();
  await field(ada, 'Condition').fill('prone');
  await press(ada, 'Add condition');
  await expect(order).toContainText(/prone/i);
  await expect(order).toContainText('25/30');

  let openGate = () => {};
  gate = new Promise((resolve) => {
    openGate = resolve;
  });
  await field(ada, 'Amount').fill('7');
  await damage.click();
  await expect(damage).toBeDisabled();
  await expect(damage).toHaveAttribute('aria-description', 'Waiting for the host');
  await inspect(ada, 'seat-waiting');
  await press(ada, 'Close');
  await enter(ada, '1d6 meanwhile');
  await expect(ada.getByText('Waiting: 1d6 meanwhile')).toBeVisible();
  await inspect(ada, 'seat-waiting-line');
  await ada.reload();
  await expect(ada.getByText('Waiting for the host: “Damage” and “1d6 meanwhile”.')).toBeVisible();
  await inspect(ada, 'seat-waiting-reloaded');
  openGate();
  await expect(ada.getByRole('log')).toContainText('meanwhile');
  await expect(order).toContainText('18/30');
  await expect(prompt(ada)).toHaveValue('');
  await press(ada, /^In the fight/);
  await expect(field(ada, 'Amount')).toHaveValue('');
});

test('on a small phone, Take back keeps off the counter that was pressed, and a double tap opens the targets', async ({
  sidetable,
  seats,
}) => {
  const gm = await sidetable.open('sidepanel.html', { height: 720 });
  await enter(gm, '/character Ilse: HP 30/30, Stress 2/9, Gold 14, Longsword d20+7; 1d8+4');
  await seats.open(gm);
  const ada = await seats.join('Ada', 'Ilse', { viewport: { width: 320, height: 568 } });
  await enter(ada, '1d6');
  await press(ada, 'Lower HP');
  await expect(button(ada, 'Take back: HP 30 → 29')).toBeInViewport({ ratio: 0.99 });
  await enter(gm, '/fight Ilse 19, Ogre 12 hp59');
  await expect(button(ada, 'End my turn')).toBeVisible();
  await button(ada, 'Lower HP').dispatchEvent('pointerdown');
  await button(ada, 'Lower HP').dispatchEvent('click');
  await expect(button(ada, 'Take back: HP 29 → 28')).toBeAttached();
  await expect(button(ada, 'Take back: HP 29 → 28')).not.toBeInViewport({ timeout: 1000 });

  await button(ada, 'Target').dblclick();
  await press(ada.getByRole('dialog'), /^Ogre/);
  await expect(button(ada, 'Target: Ogre')).toBeVisible();

  await press(ada, 'Initiative 19');
  await field(ada, 'Condition').fill('frightened 2');
  expect(await field(ada, 'Condition').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test('a player gets back the words that the start of the game cut off', async ({ sidetable, seats }) => {
  const gm = await sidetable.open('sidepanel.html', { height: 720 });
  await command(gm, 'createCampaign', { name: 'Tonight', game: { id: 'holiday-anomalies' } });
  await button(gm, 'Campaign: Tonight').waitFor();
  await seats.open(gm);
  const page = await seats.device({ width: 320, height: 568 });
  let isHeard = true;
  await page.routeWebSocket(
    (address) => address.port === String(seats.port),
    (socket) => {
      const relay = socket.connectToServer();
      socket.onMessage((message) => isHeard && relay.send(message));
    },
  );
  const ada = await seats.join('Ada', 'A new agent', { page });
  await field(ada, 'Name of your agent').fill('Noor');
  await expect(field(gm, 'Name of agent 1')).toHaveValue('Noor');
  isHeard = false;
  await field(ada, 'Goal of your agent').fill('Bake for the whole street');
  await press(gm, 'Start the mission');
  await expect(ada.getByText('Bake for the whole street')).toBeInViewport();
  await inspect(ada, 'seat-late-words');
  await press(ada, 'Copy');
  await prompt(ada).press('ControlOrMeta+v');
  await expect(prompt(ada)).toHaveValue('Bake for the whole street');
});
