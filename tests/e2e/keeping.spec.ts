import { truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, inspect, resize, test } from './support/index.js';
import {
  button,
  choose,
  closeSheets,
  copied,
  enter,
  latest,
  openMenu,
  press,
  prompt,
  results,
  sheet,
  startExample,
} from './support/play.js';
import { launchSidetable } from './support/sidetable.js';
import { command, downloaded, dumpStorage, upload } from './support/storage.js';

const GAME = 'Holiday Anomalies Division';
const WEEK = 7 * 24 * 60 * 60 * 1000;

async function playALittle(sidetable, size = undefined) {
  const app = await sidetable.open('sidepanel.html', size);
  await startExample(app, GAME);
  await press(app, 'Roll for Holly');
  await enter(app, '/note The mayor did it');
  await expect(latest(app)).toContainText('The mayor did it');
  return app;
}

const importFile = (app, file) => upload(app, () => press(app, 'Import'), file);

test('a backup brings a campaign back after all storage is lost, and never overwrites one', async ({ sidetable }) => {
  const app = await playALittle(sidetable);
  await openMenu(app, 'Backup and import');
  await expect(sheet(app)).toContainText(/removing the extension erases them.*Last backup: never/);
  await inspect(app, 'backups');
  const backup = await downloaded(app, () => press(app, 'Back up everything'));
  await expect(sheet(app)).toContainText(/Last backup: never.*Is it in your downloads/);
  await inspect(app, 'backup-unconfirmed');
  await press(app, 'It is there');
  await expect(sheet(app)).toContainText('Last backup: today');
  const one = await downloaded(app, () => press(app, 'Export this campaign'));
  expect(one.name).toMatch(/^The Snow Globe Job \d{4}-\d\d-\d\d\.json$/);

  await app.evaluate(() => chrome.storage.local.clear());
  await app.reload();
  await openMenu(app, 'Backup and import');
  await importFile(app, backup);
  await expect(sheet(app)).toContainText(`${GAME}, 3 entries`);
  await inspect(app, 'import-backup');
  await press(app, 'Add to Sidetable');
  await expect(app.getByRole('status')).toContainText('Imported');

  await importFile(app, one);
  await expect(sheet(app)).toContainText('Already here');
  await app.getByRole('switch', { name: 'The Snow Globe Job' }).check();
  await press(app, 'Keep both');
  await expect(app.getByRole('status')).toHaveText('Imported 1 campaign.');
  await press(app, 'Open');
  await expect(button(app, 'Campaign: The Snow Globe Job 2')).toBeVisible();
  await expect(latest(app)).toContainText('The mayor did it');
  await expect(button(app, 'Undo: Holly · Contain')).toBeEnabled();
});

test('a campaign is played in another profile, and comes home with Update', async ({ sidetable }) => {
  const desktop = await playALittle(sidetable, { width: 320 });
  const table = (text) => ({ name: 'Weather', formula: 'd2', rows: [{ ranges: [[1, 2]], text }] });
  const [id] = (await command(desktop, 'addTables', { tables: [table('Rain')] })).value.ids;
  const rollWeather = async (app, text) => {
    await prompt(app).fill('Weather');
    await app
      .getByRole('option', { name: /^Weather/ })
      .first()
      .click();
    await expect(latest(app)).toContainText(text);
  };
  const exportFrom = async (app) => {
    await openMenu(app, 'Backup and import');
    return downloaded(app, () => press(app, 'Export this campaign'));
  };
  await rollWeather(desktop, 'Rain');
  const outward = await exportFrom(desktop);

  const other = await launchSidetable();
  try {
    const laptop = await other.open('sidepanel.html');
    await openMenu(laptop, 'Backup and import');
    await importFile(laptop, outward);
    await expect(sheet(laptop)).toContainText('New here');
    await press(laptop, 'Add to Sidetable');
    await press(laptop, 'Open');
    await expect(latest(laptop)).toContainText('Rain');
    await command(laptop, 'saveTable', { id, table: table('Snow') });
    await rollWeather(laptop, 'Snow');
    await enter(laptop, '/note Played away');
    await expect(latest(laptop)).toContainText('Played away');
    await importFile(desktop, await exportFrom(laptop));
  } finally {
    await other.close();
  }
  await expect(sheet(desktop)).toContainText(/continues yours by 2 entries.*This table was changed there/);
  await inspect(desktop, 'import-update');
  await press(desktop, 'Update');
  await expect(desktop.getByRole('status')).toHaveText('Updated The Snow Globe Job.');
  await closeSheets(desktop);
  await expect(latest(desktop)).toContainText('Played away');
  await rollWeather(desktop, 'Snow');
  await press(desktop, 'Campaign: The Snow Globe Job');
  await expect(button(desktop, 'Restore The Snow Globe Job (before update)')).toBeVisible();
});

test('the worker packs a campaign when another is opened, and unpacks it on return', async ({ sidetable }) => {
  const app = await sidetable.open('sidepanel.html');
  for (let note = 0; note < 20; note++) await command(app, 'note', { campaign: 'first', text: `Note ${note}` });
  const keys = async () =>
    Object.keys(await dumpStorage(app)).filter((key) => key.startsWith('campaign:first:')).length;
  await command(app, 'createCampaign', { name: 'Another' });
  await expect.poll(keys).toBe(2);
  await command(app, 'openCampaign', { campaign: 'first' });
  await expect(latest(app)).toContainText('Note 19');
  await expect.poll(keys).toBe(21);
});

test('a truncated, foreign, newer or oversized backup is refused with its cause, and changes nothing', async ({
  sidetable,
}) => {
  const app = await playALittle(sidetable);
  await openMenu(app, 'Backup and import');
  const { name, text } = await downloaded(app, () => press(app, 'Export this campaign'));
  const huge = join(sidetable.scratch, 'huge.json');
  await writeFile(huge, text);
  await truncate(huge, 1100 * 1024 * 1024);
  const before = await dumpStorage(app);
  for (const [file, cause] of [
    [{ name, text: text.slice(0, -200) }, 'cut short'],
    [{ name, text: '{"name":"A Foundry table"}' }, 'not a Sidetable backup'],
    [{ name, text: text.replace(/"format":\d+/, '"format":99') }, 'A newer Sidetable'],
    [huge, '1,100 MB, and a backup can be 1,024 MB at most'],
  ]) {
    await importFile(app, file);
    await expect(app.getByRole('alert')).toContainText(cause);
  }
  expect(await dumpStorage(app)).toEqual(before);
});

test('a week later the campaign opens on a recap, whose players’ version has no secret, and the journal has two nights', async ({
  sidetable,
}) => {
  const worker = await sidetable.worker();
  const shiftClock = (by) =>
    worker.evaluate((ms) => {
      globalThis.trueNow ??= Date.now;
      Date.now = () => trueNow() + ms;
    }, by);
  await shiftClock(-WEEK);
  // Wide, where the results show beside a recap.
  const app = await playALittle(sidetable, { width: 900 });
  await shiftClock(0);
  await resize(app, { width: 360, height: 600 });
  await app.reload();
  const recap = app.getByRole('region', { name: 'Recap' });
  await expect(recap).toContainText(/Last time, 7 days ago.*Holly · Contain.*Chaos.*No backup yet/);
  await expect(recap).toContainText('mayor');
  await recap.getByRole('radio', { name: 'For the players' }).check();
  await expect(recap).not.toContainText('mayor');
  await inspect(app, 'recap');
  expect(await copied(app, () => press(recap, 'Copy the recap'))).toContain('Last time in The Snow Globe Job');
  await expect((await sidetable.open('popup.html')).getByText('No backup yet')).toBeVisible();
  await press(app, 'Roll for Holly');
  await expect(recap).toBeHidden();

  await press(app, 'Journal');
  await expect(app.getByRole('heading', { name: /^Night/ })).toHaveText([/^Night 2/, /^Night 1/]);
  await inspect(app, 'journal');
  await press(app, 'Export');
  await inspect(app, 'journal-export');
  const players = await downloaded(app, () => press(app, /^The players’ version/));
  const gm = await downloaded(app, () => press(app, /^The GM’s version/));
  expect(players.text).toMatch(/^# The Snow Globe Job.*Night 1.*Holly.*Night 2/s);
  expect([players.text.includes('mayor'), gm.text.includes('mayor')]).toEqual([false, true]);
});

test('the journal is searched and filtered back into its sealed pages, where an entry can still be revealed', async ({
  sidetable,
}) => {
  const app = await playALittle(sidetable);
  const campaign = JSON.parse((await dumpStorage(app)).campaigns).data.open;
  await press(app, 'Journal');
  await choose(app, 'Game');
  const ask = { kind: 'dice', formula: 'd6', dialect: 'roll20' };
  await Promise.all(Array.from({ length: 230 }, () => command(app, 'ask', { campaign, ask })));
  await expect(results(app)).toHaveCount(2);
  await choose(app, 'All');
  await expect(results(app)).toHaveCount(30);
  await press(app, 'Show earlier entries');
  await expect(results(app)).toHaveCount(60);
  await app.getByRole('textbox', { name: 'Search the journal' }).fill('MAYOR');
  await expect(results(app)).toHaveCount(1);
  await press(app, 'Reveal');
  await expect(latest(app)).toContainText('Revealed');
});
