import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { illustrate } from './support/illustrate.js';
import { expect, inspect, test } from './support/index.js';
import { filesIn } from './support/packages.js';
import { pictureTools } from './support/pictures.js';
import { button, closeSheets, openMenu, press, prompt, sheet } from './support/play.js';
import { launchSidetable } from './support/sidetable.js';
import { command, record, upload } from './support/storage.js';

async function saved(sidetable, app, label) {
  await openMenu(app, 'Backup and import');
  const [download] = await Promise.all([app.waitForEvent('download'), press(app, label)]);
  const path = join(sidetable.scratch, download.suggestedFilename());
  await download.saveAs(path);
  await closeSheets(app);
  return path;
}

async function offer(app, path) {
  await openMenu(app, 'Backup and import');
  await upload(app, () => press(app, 'Import'), path);
}

async function pasteAndShow(app, width) {
  await app.evaluate(pictureTools);
  await prompt(app).focus();
  await app.evaluate(async (width) => tools.give('paste', [await tools.map({ width, height: 400 })], 'map.png'), width);
  await expect.poll(() => widthsOn(app)).toContain(width);
  await press(app, 'Show');
}

/** Of the pictures that a page has drawn. */
const widthsOn = (page) =>
  page.getByRole('img', { name: /^Picture/ }).evaluateAll((all) => all.map(({ naturalWidth }) => naturalWidth));

async function drop(page, bytes) {
  await page.evaluate(pictureTools);
  await page.evaluate((all) => tools.give('drop', [Uint8Array.from(all)], 'Backup.zip'), [...bytes]);
}

test('a pasted picture survives a backup into an empty profile, and another comes home with Update', async ({
  sidetable,
}) => {
  const [players, desktop] = [await sidetable.open('players.html'), await sidetable.open('sidepanel.html')];
  await pasteAndShow(desktop, 600);
  await expect.poll(() => widthsOn(players)).toContain(600);
  const backup = await saved(sidetable, desktop, 'Back up everything');
  expect(backup).toMatch(/Sidetable backup [\d-]+\.zip$/);
  const [document, picture] = Object.entries(filesIn(backup));
  expect(picture[0]).toMatch(/^pictures\/[0-9a-f]{64}\.webp$/);

  const other = await launchSidetable({ keepWelcome: true });
  try {
    await drop(other.welcome, await readFile(backup));
    await expect(sheet(other.welcome)).toContainText(/Pictures\s*1 new/);
    await sheet(other.welcome).getByRole('button').last().click();
    await expect(other.welcome.getByRole('status').getByText('stored 1 picture')).toBeVisible();
    const [theirs, laptop] = [await other.open('players.html'), await other.open('sidepanel.html')];
    await expect.poll(() => widthsOn(theirs)).toContain(600);
    await pasteAndShow(laptop, 700);
    await expect.poll(() => widthsOn(theirs)).toContain(700);
    await offer(desktop, await saved(sidetable, laptop, 'Export this campaign'));
  } finally {
    await other.close();
  }
  await expect(sheet(desktop)).toContainText(/continues yours.*Pictures\s*1 new, 1 here already/);
  await inspect(desktop, 'import-pictures');
  await press(desktop, 'Update');
  await expect.poll(() => widthsOn(players)).toContain(700);

  await closeSheets(desktop);
  await drop(desktop, zipSync({ [document[0]]: document[1], [picture[0]]: picture[1].slice(0, -9) }));
  await expect(sheet(desktop)).toContainText(/Left out: 1 picture.*map.png, on Picture \d+, is damaged/);
  await inspect(desktop, 'import-damaged-picture');
});

test('a kill in mid-import leaves no campaign half there, and a second try brings all of it', async ({ sidetable }) => {
  const source = await sidetable.open('sidepanel.html');
  await command(source, 'createCampaign', { name: 'Saltmarsh' });
  await illustrate(source, { count: 12, bytes: 300_000 });
  await expect(button(source, 'Campaign: Saltmarsh')).toBeVisible();
  const zip = await saved(sidetable, source, 'Export this campaign');

  const other = await launchSidetable();
  try {
    let app = await other.open('sidepanel.html');
    await offer(app, zip);
    await expect(sheet(app)).toContainText(/Pictures\s*12 new/);
    // The page stands still as it checks the sixth picture, so the kill always falls between two.
    await app.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      let count = 0;
      IDBObjectStore.prototype.put = function (...parts) {
        if (++count === 5) crypto.subtle.digest = () => new Promise(() => (window.isStill = true));
        return put.apply(this, parts);
      };
    });
    await press(app, 'Add to Sidetable');
    await app.waitForFunction(() => window.isStill);
    await other.restart({ kill: true });

    app = await other.open('sidepanel.html');
    expect(JSON.stringify((await record(app, 'campaigns')) ?? null)).not.toContain('Saltmarsh');
    await offer(app, zip);
    await expect(sheet(app)).toContainText('New here');
    await press(app, 'Add to Sidetable');
    await press(app, 'Open');
    // The menu goes with the campaign that it was opened in.
    await expect(app.getByRole('dialog')).toHaveCount(0);
    await expect(button(app, 'Campaign: Saltmarsh')).toBeVisible();
    const picturesIn = (path) => Object.keys(filesIn(path)).slice(1);
    expect(picturesIn(zip)).toHaveLength(12);
    expect(picturesIn(await saved(other, app, 'Export this campaign'))).toEqual(picturesIn(zip));
  } finally {
    await other.close();
  }
});
