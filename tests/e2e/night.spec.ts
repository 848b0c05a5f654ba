import { expect, inspect } from './support/index.js';
import { button, enter, latest, press, prompt, results } from './support/play.js';
import { seatsTest as test } from './support/seats.js';

const WEEK = 7 * 24 * 60 * 60 * 1000;
const PREP = `## Gellan Primewater
A councillor, and secretly a smuggler.

## The old lighthouse
Its keeper was murdered.
`;
const SECRETS = /Gellan|smuggler|murdered|Assassin|759|742|bribed/;

const order = (surface) => surface.getByRole('list', { name: 'Turn order' }).getByRole('listitem');
const acting = (surface) => surface.getByRole('list', { name: 'Turn order' }).locator('[aria-current="true"]');

test('a night at the desk, from a page of prep to next week’s recap', async ({ sidetable, seats }) => {
  test.slow();
  const page = await sidetable.visit();
  const gm = await sidetable.float(page);
  const players = await sidetable.open('players.html', { width: 1280, height: 720 });
  await page.bringToFront();
  await seats.open(gm);
  const ada = await seats.join('Ada');

  await prompt(gm).evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, PREP);
  await press(gm, 'Keep 2 cards');
  await expect(gm.getByRole('dialog')).toBeHidden();
  await press(gm, 'Play');
  await enter(gm, '/scene The docks');
  await enter(gm, 'npc');
  await press(latest(gm), 'Keep');
  await expect(button(gm, 'Kept')).toBeVisible();

  await enter(gm, '/fight Aria 30, Ogre d20+5 hp759, Bandit x3 d4 hp11, Assassin 28 hp20 hidden');
  await expect(order(gm)).toHaveText([/Aria/, /Assassin/, /Ogre/, /Bandit/, /Bandit/, /Bandit/]);
  await press(gm, /^30 Aria/);
  await gm.getByRole('radio', { name: 'Ada' }).click();
  await press(gm, /^30 Aria/);
  await enter(gm, 'ogre -17');
  await enter(gm, 'ogre prone 2');
  await expect(order(gm).nth(2)).toHaveText(/Ogre\s*prone \(2 rounds\)\s*742\/759/);
  await press(ada, 'Table');
  await press(ada, 'End my turn');
  await expect(acting(gm)).toContainText('Assassin');
  await enter(gm, 'bandit 2 -2d6+20');
  await enter(gm, '/fight Wolf 40 hp9');
  await expect(order(gm)).toHaveCount(7);
  await expect(acting(gm)).toContainText('Assassin');
  await inspect(gm, 'fight');
  for (const screen of [players, ada]) {
    await expect(order(screen)).toHaveCount(6);
    await expect(acting(screen)).toHaveText('Ogre prone hurt');
    await expect(order(screen).filter({ hasText: 'Bandit 2' })).toContainText('down');
    await expect(screen.getByText('The docks', { exact: true })).toBeVisible();
    expect(await screen.locator('body').textContent()).not.toMatch(SECRETS);
  }
  await inspect(ada, 'seat-fight');
  await enter(gm, '/end');

  await enter(gm, 'Did the watch hear it?');
  await enter(gm, '/caption They were bribed');
  await expect(latest(gm)).toContainText('They were bribed');
  await enter(gm, '1d100 Loose');
  for (const screen of [players, ada]) {
    await expect(latest(screen)).toContainText('Loose');
    await expect(order(screen)).toHaveCount(0);
    expect(await screen.locator('body').textContent()).not.toMatch(SECRETS);
  }
  await press(gm, 'Journal');
  await expect(results(gm).filter({ hasText: 'Ogre' })).toHaveCount(1);

  await sidetable.context.addInitScript((ahead) => {
    const { now } = Date;
    Date.now = () => now() + ahead;
  }, WEEK);
  const later = await sidetable.float(await sidetable.visit());
  const recap = later.getByRole('region', { name: 'Recap' });
  await expect(recap).toContainText(
    /7 days ago.*The docks.*Fight with .*Ogre.*down: Bandit 2.*Did the watch hear it\?.*They were bribed/,
  );
  await expect(recap).not.toContainText('Loose');
  await recap.getByRole('radio', { name: 'For the players' }).check();
  await expect(recap).toContainText(/The docks.*Fight with/);
  await expect(recap).not.toContainText(SECRETS);

  await (await sidetable.worker()).evaluate((ahead) => {
    const { now } = Date;
    Date.now = () => now() + ahead;
  }, WEEK);
  await enter(later, '/person Finn');
  await expect(results(later).first()).toContainText('Finn');
  await expect(recap).toContainText(/7 days ago.*The docks/);
  await inspect(later, 'recap-preparing');
  await enter(later, '/scene The lighthouse');
  await expect(recap).toHaveCount(0);
  await press(later, 'Journal');
  await press(later, 'Recap');
  await press(later, 'Choose a night');
  await inspect(later, 'recap-nights');
  await press(later, /^Night 1/);
  await expect(later.getByRole('dialog')).toContainText(/Night 1, 7 days ago.*The docks/);
  await inspect(later, 'recap-earlier');
});
