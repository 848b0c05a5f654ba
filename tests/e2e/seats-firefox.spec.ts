import { writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { firefoxTest, handsOn, install } from './support/firefox.js';
import { expect } from './support/index.js';
import { askToJoin, seatsFixture } from './support/seats.js';

const test = firefoxTest.extend(seatsFixture);

test('Firefox hosts a table, with a seat in Chromium and one in Firefox, from a file', async ({
  firefox,
  seats,
}, testInfo) => {
  const { app } = await install(firefox);
  const host = handsOn(app);
  await host.press('Menu');
  await host.press('Invite players');
  await host.find('dialog summary', (relays) => relays.click());
  await host.fill('dialog textarea', seats.relay);
  // The table is opened only once Sidetable itself holds our relay in place of the public ones.
  await expect
    .poll(() => app.evaluate(async () => JSON.stringify(await browser.storage.local.get())))
    .toContain(seats.relay);
  expect(await host.find('dialog textarea', (box) => box.value)).toBe(seats.relay);
  await host.press('Open the table');
  const link = () => host.find('dialog input[readonly]', (box) => box.value);
  await expect.poll(link).toContain(`http://127.0.0.1:${seats.port}/#`);

  const ada = await seats.device();
  await ada.goto(await link());
  await askToJoin(ada, 'Ada');
  await host.press('Admit Ada');

  await app.evaluate(() => {
    URL.createObjectURL = (file) => Object.assign(window, { file }) && '#';
    HTMLAnchorElement.prototype.click = () => {};
  });
  await host.press('Save as a file');
  const saved = () => app.evaluate(() => window.file?.text());
  await expect.poll(saved).toBeTruthy();
  const file = testInfo.outputPath('invitation.html');
  await writeFile(file, await saved());
  const page = await firefox.newPage();
  await page.goto(pathToFileURL(file).href);
  const ben = handsOn(page);
  await ben.fill('form input', 'Ben');
  await ben.press('Ask to join');
  await host.press('Admit Ben');
  await ben.fill('[aria-label="Roll or ask"]', '1d20 from Firefox');
  await ben.press('Roll the dice');
  await expect(ada.getByRole('log')).toContainText('from Firefox');
  await expect.poll(host.newest).toContain('from Firefox');

  await page.goto(await link());
  await ben.fill('form input', 'Cy');
  await ben.press('Ask to join');
  await host.press('Admit Cy');
  await app.evaluate(() => setTimeout(() => location.assign('about:blank')));
  await ada.getByRole('textbox', { name: 'Roll or ask' }).fill('1d6 with no surface open');
  await ada.keyboard.press('Enter');
  await expect.poll(ben.newest).toContain('with no surface open');
});
