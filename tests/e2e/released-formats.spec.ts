import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { games } from '../../engine/games';
import { expect, test } from './support/index.js';
import { button, closeSheets, openMenu, press, results } from './support/play.js';
import { putStorage, upload } from './support/storage.js';

async function everyGameOpens(app, listings) {
  for (const { name, gameId } of listings.filter((listing) => listing.gameId)) {
    await press(app, /^Campaign: /);
    await press(app, `Open ${name}`);
    await expect(
      app.getByRole('group', { name: games.find(({ id }) => id === gameId).name, exact: true }),
    ).toBeVisible();
    await expect(button(app, /^Redo: /)).toBeEnabled();
    await expect(app.getByRole('alert')).toHaveCount(0);
  }
  await press(app, 'Journal');
  await expect(results(app).first()).toContainText('Undone');
}

for (const folder of readdirSync('tests/fixtures').filter((name) => /^format-\d+$/.test(name))) {
  const stored = JSON.parse(readFileSync(`tests/fixtures/${folder}/storage.json`, 'utf8'));
  const { campaigns } = JSON.parse(stored.campaigns).data;

  test(`the storage of ${folder} opens`, async ({ sidetable }) => {
    const app = await sidetable.open('sidepanel.html');
    await putStorage(app, stored);
    await app.reload();
    await everyGameOpens(app, campaigns);
  });

  test(`the backup of ${folder} imports`, async ({ sidetable }) => {
    const app = await sidetable.open('sidepanel.html');
    await openMenu(app, 'Backup and import');
    await upload(app, () => press(app, 'Import'), `tests/fixtures/${folder}/backup.json`);
    await press(app, 'Add to Sidetable');
    await expect(app.getByRole('status')).toHaveText(`Imported ${campaigns.length} campaigns.`);
    // Its “My table” takes the place of the untouched one, and the menu goes with the campaign.
    await expect(app.getByRole('dialog')).toHaveCount(0);
    await everyGameOpens(app, campaigns);
  });

  const zip = `tests/fixtures/${folder}/pictures.zip`;
  if (!existsSync(zip)) continue;
  test(`the export of ${folder} brings its picture`, async ({ sidetable }) => {
    const [players, app] = [await sidetable.open('players.html'), await sidetable.open('sidepanel.html')];
    await openMenu(app, 'Backup and import');
    await upload(app, () => press(app, 'Import'), zip);
    await press(app, 'Add to Sidetable');
    await expect(app.getByRole('status').getByText('stored 1 picture')).toBeVisible();
    await closeSheets(app);
    await press(app, /^Campaign: /);
    await press(app, 'Open The crypt');
    await expect(players.getByRole('img', { name: /^Picture/ })).toHaveJSProperty('naturalWidth', 600);
  });
}
