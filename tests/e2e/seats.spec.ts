import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { holidayAnomalies } from '../../engine/games/holiday-anomalies';
import { cardId } from '../../engine/model/card';
import { PAGE, startRelay } from '../../scripts/relay-server.js';
import { seeded } from '../engine/support/dice';
import { openEntries, openHead, toCampaign } from './support/campaign.js';
import { startFaultyProxy } from './support/faulty-proxy.js';
import { expect, inspect, resize } from './support/index.js';
import { button, enter, latest, press, prompt } from './support/play.js';
import { askToJoin, awkwardParts, closeSheets, openTable, seatsTest as test } from './support/seats.js';
import { command } from './support/storage.js';

const newest = (page) => page.getByRole('log').getByRole('article').first();

async function roll(page, line) {
  await page.getByRole('textbox', { name: 'Roll or ask' }).fill(line);
  await page.keyboard.press('Enter');
}

test('players join by link and by file, roll, and sit straight down again', async ({ sidetable, seats }, {
  outputDir,
}) => {
  const panel = await sidetable.open('sidepanel.html', { height: 720 });
  const { id, example } = holidayAnomalies;
  await command(panel, 'createCampaign', { name: example.name, game: { id, setup: example.setup } });
  await expect(panel.getByRole('button', { name: `Campaign: ${example.name}` })).toBeVisible();
  Object.assign(seats, { host: panel, link: await openTable(panel, [seats.relay]) });
  const [download] = await Promise.all([
    panel.waitForEvent('download'),
    panel.getByRole('button', { name: 'Save as a file' }).click(),
  ]);
  const file = `${outputDir}/${download.suggestedFilename()}`;
  await download.saveAs(file);

  const ada = await seats.device();
  const fetched = [];
  ada.on('request', (request) => fetched.push(new URL(request.url()).pathname));
  await ada.goto(seats.link);
  await ada.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await ada.getByRole('radio').first().check();
  await inspect(ada, 'seat-joining');
  await ada.getByRole('button', { name: 'Ask to join' }).click();
  await expect(ada.getByText('Waiting to be admitted')).toBeVisible();
  const popup = await sidetable.open('popup.html');
  await popup.getByRole('button', { name: 'Admit Ada' }).waitFor();
  await inspect(popup, 'seat-admitting');
  await popup.getByRole('button', { name: 'Admit Ada' }).click();

  const hostile = '<img src=x onerror=alert(1)>';
  const ben = await seats.join(hostile, undefined, {
    link: pathToFileURL(file).href,
    viewport: { width: 1280, height: 760 },
  });
  await inspect(panel, 'seat-invitation');
  await panel.getByRole('button', { name: 'QR code' }).click();
  await inspect(panel, 'seat-qr');
  await closeSheets(panel);

  await ada.getByRole('button', { name: 'Dice', exact: true }).click();
  for (const name of ['6 sides', '6 sides', '20 sides', 'Add 1', 'Roll the dice'])
    await ada.getByRole('button', { name }).click();
  for (const page of [ada, ben, panel]) await expect(newest(page)).toContainText(/Ada.*2d6 ?\+ ?1d20 ?\+ ?1/);
  await roll(ben, '1d8 <b>bold</b>');
  for (const page of [ada, ben, panel]) {
    await expect(newest(page)).toContainText(hostile);
    await expect(page.getByRole('log').locator('img, b:text("bold")')).toHaveCount(0);
  }
  await inspect(ada, 'seat-dice');
  await press(ada, 'Me');
  await inspect(ada, 'seat-playing');
  if (process.env.SHOTS) await ben.screenshot({ path: `${process.env.SHOTS}/seat-laptop.png`, animations: 'disabled' });

  await expect(ada).toHaveTitle(/^Your turn/);
  expect(fetched).toEqual(['/']);

  await sidetable.stopWorker();
  await ada.reload();
  await roll(ada, '1d4 after the break');
  await expect(newest(ben)).toContainText('after the break');
});

test('with no game, a player takes two people into a fight, and throws real dice', async ({ sidetable, seats }) => {
  const panel = await sidetable.open('sidepanel.html', { height: 720 });
  const press = (name) => panel.getByRole('button', { name, exact: true }).click();
  await roll(panel, '/person The ranger: owes the abbot');
  await press('Menu');
  await press('People');
  for (const [name, how] of [
    ['Arya', 'Add to the party'],
    ['Wolf', 'Add to the party'],
    ['Spy', 'Add in secret'],
  ]) {
    await panel.getByRole('textbox', { name: 'New person' }).fill(name);
    await press(how);
  }
  await expect(panel.getByRole('list', { name: 'People' }).getByRole('listitem')).toHaveCount(3);
  await inspect(panel, 'people');
  await closeSheets(panel);

  await seats.open(panel);
  const ada = await seats.join('Ada', 'Arya');
  const ben = await seats.join('Ben');
  await ben.getByText('Play someone who is here already').click();
  await expect(ben.getByRole('group', { name: 'Your part' }).getByRole('radio')).toHaveCount(1);
  await inspect(ben, 'people-asking');
  await panel.getByRole('button', { name: /^Table open/ }).click();
  await press('Change Ada’s seat');
  await panel.getByRole('checkbox', { name: 'Wolf' }).click();
  await expect(button(ada, 'Show Wolf')).toBeVisible();
  await panel.getByRole('switch', { name: 'Rolls their own dice' }).check();
  await inspect(panel, 'people-seat');
  await closeSheets(panel);

  await roll(panel, '/fight Arya d20+2 hp30, Wolf 9 hp11, Ogre 5 hp59');
  await ada.getByRole('region', { name: 'Your dice' }).waitFor();
  await inspect(ada, 'people-dice');
  await ada.getByRole('region', { name: 'Your dice' }).getByRole('button', { name: '17', exact: true }).click();
  await expect(ada.getByRole('region', { name: 'Your combatant: Arya' })).toContainText('initiative 19');
  await ada.getByRole('region', { name: 'Your combatant: Wolf' }).getByRole('button', { name: 'Damage' }).click();
  await expect(panel.getByRole('list', { name: 'Turn order' })).toContainText('10/11');
  await inspect(ada, 'people-rows');

  await press('Menu');
  await press('People');
  await press('Change Arya');
  await panel.getByRole('textbox', { name: 'Name', exact: true }).fill('Aria');
  await press('Rename');
  await panel.getByRole('combobox', { name: 'Card' }).selectOption('The ranger');
  await expect(ada.getByRole('region', { name: 'Your combatant: Aria' })).toBeVisible();
  await ben.getByRole('button', { name: 'Table', exact: true }).click();
  await expect(ben.getByRole('list', { name: 'Turn order' })).toContainText('Aria');
  await inspect(panel, 'people-person');
  for (const page of [ada, ben]) await expect(page.locator('body')).not.toContainText(/Spy|ranger/);
});

test('at 360×600, a turn in a fight of seven, a shown card and the latest result are in view on every tab', async ({
  sidetable,
  seats,
}) => {
  const panel = await sidetable.open('sidepanel.html', { height: 720 });
  await enter(panel, '/character Ilse: HP 30/30, Str +4, Dex +1, Longsword d20+7; 1d8+4');
  await seats.open(panel);
  const ada = await seats.join('Ada', 'Ilse', { viewport: { width: 360, height: 600 } });
  await expect(button(ada, 'Me')).toHaveAttribute('aria-current', 'page');
  await enter(panel, '/scene The burning ferry');
  for (const name of ['Sinking', 'Alarm', 'Fire', 'Dawn', 'Storm', 'Guards'])
    await toCampaign(panel, 'addTracker', { kind: 'clock', name, max: 6, audience: 'everyone' });
  await enter(panel, '/fight Ilse 19, Marsh drake 16 hp98, Torv 14, Eel x3 11 hp9, Wynn 8');
  await expect(button(ada, 'End my turn')).toBeVisible();
  const known = 'Pay the ferryman in silver, and do not look at the water. '.repeat(9);
  const { journal } = await openHead(panel);
  await toCampaign(panel, 'addCards', { cards: [{ kind: 'note', name: 'The letter', known }] });
  await toCampaign(panel, 'editCard', { id: cardId(journal.count), change: { shown: true } });
  await enter(ada, 'longsword');
  await expect(latest(ada)).toContainText('Longsword');

  const needs = ada.getByRole('region', { name: 'For you' });
  for (const tab of ['Me', 'Table', 'Story', 'Dice']) {
    await press(ada, tab);
    const wanted = [button(needs, 'End my turn'), needs.getByText(/^Pay the ferryman/), latest(ada), prompt(ada)];
    for (const part of wanted) await expect(part, tab).toBeInViewport({ ratio: 0.99 });
    expect(await ada.evaluate(awkwardParts), tab).toEqual([]);
    await inspect(ada, `seat-fight-${tab}`);
  }
  await press(ada, 'Read');
  await expect(ada.getByRole('dialog')).toContainText(known);
  await press(ada, 'Close');
  await press(ada, 'Table');
  const order = ada.getByRole('list', { name: 'Turn order' }).getByRole('listitem');
  await expect(order).toHaveCount(7);
  await expect(order.last()).toBeInViewport({ ratio: 0.99 });

  await resize(ada, { width: 1280, height: 720 });
  await press(ada, 'Me');
  for (const part of [order.last(), button(ada, 'Lower HP'), latest(ada), button(ada, 'Add a die: 20 sides')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  if (process.env.SHOTS) await ada.screenshot({ path: `${process.env.SHOTS}/seat-fight-wide.png` });
  await press(ada, 'End my turn');
  await expect(needs).toBeEmpty();
});

test('a row that a seat played in format 2 is still theirs, though the campaign is written first', async ({
  sidetable,
}) => {
  const stored = JSON.parse(readFileSync('tests/fixtures/format-2-seats/storage.json', 'utf8'));
  const panel = await sidetable.open('sidepanel.html', { height: 720 });
  await panel.evaluate((items) => chrome.storage.local.set(items), stored);
  await sidetable.stopWorker();
  await panel.reload();
  await roll(panel, 'sled dog -2');
  await panel.getByRole('button', { name: /Sled dog 4\/6/ }).click();
  await expect(panel.getByRole('radio', { name: 'Ben' })).toBeChecked();
});

test('the seat’s page weighs 350 KB at most, gzipped, and has no reader of YAML or Markdown', () => {
  // Each library's own name for one of its tokens, which minifying leaves alone.
  expect(/tag:yaml\.org|html_block/.exec(readFileSync(PAGE, 'utf8'))?.[0]).toBeUndefined();
  expect(gzipSync(readFileSync(PAGE)).length).toBeLessThanOrEqual(350_000);
});

/** Rolls in the page's own prompt, and answers whether the host confirmed it: a line that it did not comes back. */
async function rollAndWait(line) {
  const when = async (holds) => {
    while (!holds()) await new Promise((resume) => setTimeout(resume, 20));
  };
  const box = document.querySelector('[aria-label="Roll or ask"]');
  box.value = line;
  box.dispatchEvent(new Event('input'));
  box.form.dispatchEvent(new Event('submit', { cancelable: true }));
  await new Promise((resume) => setTimeout(resume, 20));
  await when(() => box.form.ariaBusy !== 'true');
  return box.value === '';
}

// The same run of a thousand is in tests/engine/seats. SEAT_COMMANDS=1000 makes this one as long.
const COMMANDS = Number(process.env.SEAT_COMMANDS ?? 60);

test('six seats’ commands each apply once through a bad network', async ({ sidetable, seats }) => {
  test.setTimeout(90_000 + 200 * COMMANDS);
  const other = await startRelay();
  const proxies = [await startFaultyProxy(seats.port), await startFaultyProxy(other.port)];
  const panel = await sidetable.open('sidepanel.html');
  await seats.open(
    panel,
    proxies.map(({ address }) => address),
  );
  const pages = await Promise.all(
    [-10, 10, 0, 0, 0, 0].map(async (minutes, at) => {
      const page = await seats.device();
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.addInitScript(`{ const now = Date.now; Date.now = () => now() + ${minutes * 60_000} }`);
      await page.goto(seats.link);
      await askToJoin(page, `Player ${at}`);
      return page;
    }),
  );
  for (const page of pages) {
    await panel
      .getByRole('button', { name: /^Admit/ })
      .first()
      .click();
    await expect(panel.getByRole('button', { name: `${pages.indexOf(page) + 1} here` })).toBeVisible();
  }

  const random = seeded(3);
  for (const proxy of proxies) proxy.chance = () => random(1000) / 1000;
  const mishaps = new Map(
    [
      [0.2, () => sidetable.stopWorker()],
      [0.4, (page) => page.reload()],
      [0.5, () => proxies[1].kill()],
      [0.7, () => sidetable.stopWorker()],
    ].map(([share, mishap]) => [Math.round(share * COMMANDS), mishap]),
  );
  const acknowledged = [];
  let sent = 0;
  await Promise.all(
    pages.map(async (page) => {
      while (acknowledged.length < COMMANDS) {
        const label = `roll ${sent++}.`;
        await page.getByRole('textbox', { name: 'Roll or ask' }).waitFor();
        if (await page.evaluate(rollAndWait, `1d6 ${label}`)) await mishaps.get(acknowledged.push(label))?.(page);
      }
    }),
  );

  const applied = (await openEntries(panel)).map(({ title }) => /roll \d+\./.exec(title)[0]);
  expect(applied.toSorted()).toEqual(acknowledged.toSorted());
  for (const page of pages) {
    const latest = applied.slice(-8).toReversed();
    await expect(page.getByRole('log').getByRole('article')).toContainText(latest, { timeout: 40_000 });
  }
  expect(Object.keys(proxies[0].tally).toSorted()).toEqual(['doubled', 'dropped', 'refused', 'reordered', 'replayed']);
  for (const server of [...proxies, other]) await server.close();
});
