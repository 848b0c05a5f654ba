import { writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { startFaultyProxy } from './support/faulty-proxy.js';
import { consenting, firefoxTest, handsOn, install } from './support/firefox.js';
import { expect } from './support/index.js';
import { pasteMap } from './support/pasted-map.js';
import { askToJoin, seatsFixture } from './support/seats.js';

const test = firefoxTest.extend(seatsFixture);

async function inviteOver(app, relay) {
  const host = handsOn(app);
  await host.press('Menu');
  await host.press('Invite players');
  await expect.poll(() => host.find('dialog summary', (relays) => relays.click() ?? true)).toBe(true);
  await host.fill('dialog textarea', relay);
  // The table is opened only once Sidetable itself holds our relay in place of the public ones.
  await expect.poll(() => app.evaluate(async () => JSON.stringify(await browser.storage.local.get()))).toContain(relay);
  expect(await host.find('dialog textarea', (box) => box.value)).toBe(relay);
}

test('Firefox hosts a table, with a seat in Chromium and one in Firefox, from a file', async ({
  firefox,
  desktop,
  seats,
}, testInfo) => {
  const { app } = await install(firefox);
  const host = handsOn(app);
  await inviteOver(app, seats.relay);
  const consent = consenting(app, desktop);
  await consent.click('Open the table');
  await consent.allow();
  const link = () => host.find('dialog input[readonly]', (box) => box.value);
  await expect.poll(link).toContain(`http://127.0.0.1:${seats.port}/#`);

  const address = await link();
  const ada = await seats.device();
  await ada.goto(address);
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

  // Firefox scales a seat's copy in its background page, and not in an offscreen one.
  await host.press('Close');
  await pasteMap(app);
  await host.press('Show');
  for (const seat of [ada, page]) {
    const width = () => handsOn(seat).find('[aria-label="For you"] img', (image) => image.naturalWidth);
    await expect.poll(async () => (await width()) > 800, { timeout: 30_000 }).toBe(true);
  }

  await page.goto(address);
  await ben.fill('form input', 'Cy');
  await ben.press('Ask to join');
  await host.press('Admit Cy');
  await app.evaluate(() => setTimeout(() => location.assign('about:blank')));
  await ada.getByRole('textbox', { name: 'Roll or ask' }).fill('1d6 with no surface open');
  await ada.keyboard.press('Enter');
  await expect.poll(ben.newest).toContain('with no surface open');
});

test('in Firefox nothing connects without consent, and the table closes when that is withdrawn', async ({
  firefox,
  desktop,
  seats,
}) => {
  const relay = await startFaultyProxy(seats.port);
  const { app } = await install(firefox);
  const [host, consent] = [handsOn(app), consenting(app, desktop)];
  const isRefused = async () => /needs your consent/.test(await host.text('[role=alert]'));
  const bar = () => host.text('.table-bar');
  await inviteOver(app, relay.address);
  for (const name of ['Test', 'Open the table']) {
    await consent.click(name);
    await expect.poll(isRefused).toBe(false);
    await consent.deny(isRefused);
  }
  expect([await consent.given(), relay.opened]).toEqual([[], 0]);

  await consent.click('Open the table');
  await consent.allow();
  expect(await consent.given()).toEqual(['personalCommunications', 'personallyIdentifyingInfo']);
  await expect.poll(relay.stillOpen).toBe(1);
  await host.press('Close');
  await consent.withdraw('personallyIdentifyingInfo');
  await expect.poll(relay.stillOpen).toBe(0);
  await expect.poll(bar).toContain('The table has closed, because Firefox does not have your consent');

  // The worker opens the table, so the popup that asked need not outlast the prompt.
  desktop.press('alt+shift+d');
  await consent.click('Open it again', { inPopup: true });
  const remembered = () => app.evaluate(async () => JSON.stringify(await browser.storage.session.get()));
  await expect.poll(remembered).toContain(relay.address);
  await app.evaluate(() => browser.extension.getViews({ type: 'popup' })[0]?.close());
  await consent.allow();
  await expect.poll(relay.stillOpen).toBe(1);
  await expect.poll(bar).toBe('');
  relay.close();
});
