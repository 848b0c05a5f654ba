import { join } from 'node:path';
import { illustrate } from './support/illustrate.js';
import { expect, test } from './support/index.js';
import { filesIn } from './support/packages.js';
import { button, closeSheets, openMenu, press, sheet } from './support/play.js';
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
    await closeSheets(app);
    await expect(button(app, 'Campaign: Saltmarsh')).toBeVisible();
    const picturesIn = (path) => Object.keys(filesIn(path)).slice(1);
    expect(picturesIn(zip)).toHaveLength(12);
    expect(picturesIn(await saved(other, app, 'Export this campaign'))).toEqual(picturesIn(zip));
  } finally {
    await other.close();
  }
});
