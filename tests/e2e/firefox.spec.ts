import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { handsOn, install, firefoxTest as test, UUID } from './support/firefox.js';
import { illustrate } from './support/illustrate.js';
import { expect } from './support/index.js';
import { filesIn, packageFor } from './support/packages.js';
import { serveStandIns } from './support/stand-ins.js';

const ORDER = '[aria-label="Turn order"]';

test('in Firefox, a game and the desk are played in the overlay, and come back from a backup', async ({
  firefox,
  desktop,
}, { outputDir }) => {
  const { id, app } = await install(firefox);
  expect(await app.evaluate(() => browser.sidebarAction.getPanel({}))).toBe(`moz-extension://${UUID}/sidepanel.html`);
  const gm = handsOn(app);
  await gm.press('2d6');
  await expect.poll(gm.newest).toContain('2d6');
  await gm.press('Campaign: My table');
  await gm.press('New campaign');
  await gm.press('Play the example of Holiday Anomalies Division');
  await expect.poll(gm.newest).toContain('Mission 1');
  await gm.press('Roll for Holly');
  await expect.poll(gm.newest).toContain('Holly · Contain');
  await gm.press('Undo: Holly · Contain');
  await expect.poll(gm.newest).toContain('Undone');

  // Puppeteer cannot enter the overlay's frame, so real keys go in and the other surface tells what came of them.
  const page = await firefox.newPage();
  const server = await serveStandIns([]);
  await page.goto(`${server.origin}/strict-csp`).finally(server.close);
  await page.click('input');
  const focused = () => page.evaluate(() => document.activeElement.localName);
  const onTop = () => page.evaluate(() => document.elementFromPoint(innerWidth - 100, 100).localName);
  desktop.press('alt+shift+o');
  await expect.poll(focused).toBe('sidetable-overlay');
  for (const [line, result] of [
    ['Is the gate guarded?', 'Is the gate guarded?'],
    ['Holly', 'Holly · Contain'],
    ['/scene The docks', 'Scene: The docks'],
    ['/fight Aria 30, Ogre 12 hp59', 'Aria'],
    ['ogre -17', 'Ogre is hurt'],
    ['npc', 'Wants'],
  ]) {
    desktop.enter(line);
    await expect.poll(gm.newest).toContain(result);
  }
  await gm.press('Keep');
  await expect.poll(gm.newest).toContain('New person');

  desktop.press('alt+shift+o');
  await expect.poll(focused).toBe('input');
  desktop.press('alt+shift+o');
  await expect.poll(onTop).toBe('sidetable-overlay');

  await app.bringToFront();
  await illustrate(app, { count: 2, bytes: 20_000 });
  await gm.press('Menu');
  await gm.press('Backup and import');
  await gm.press('Back up everything');
  const saved = async () => {
    const name = (await readdir(outputDir)).find((file) => file.endsWith('.zip'));
    expect(Object.keys(filesIn(join(outputDir, name)))).toHaveLength(3);
    return readFile(join(outputDir, name));
  };
  await expect.poll(() => saved().catch(() => undefined)).toBeTruthy();

  await firefox.installExtension(packageFor('firefox'));
  await expect.poll(onTop, { message: 'an update leaves no dead panel' }).not.toBe('sidetable-overlay');

  await firefox.uninstallExtension(id);
  const anew = handsOn((await install(firefox)).app);
  await anew.press('Menu');
  expect(await anew.newest()).toBeUndefined();
  await anew.press('Backup and import');
  await anew.choose('backup.zip', [...(await saved())]);
  await anew.press('Add to Sidetable');
  await expect.poll(() => anew.text('body')).toContain('stored 2 pictures');
  await anew.press('Open');
  await expect.poll(anew.newest).toContain('Kept 2 cards');
  await expect.poll(() => anew.text(ORDER)).toMatch(/Aria.*Ogre.*42\/59/);
});

test('in Firefox, the Notebook’s export is a zip that it reads again', async ({ firefox }, { outputDir }) => {
  const gm = handsOn((await install(firefox)).app);
  await gm.press('Notebook');
  await gm.press('Import');
  await gm.choose('Château.md', 'Haunted.');
  await gm.press('Keep 1 card');
  await expect.poll(() => gm.text('dialog[open]')).toBeUndefined();
  await gm.press('Export as Markdown');
  const saved = join(outputDir, 'My table notebook.zip');
  await expect.poll(async () => (await readFile(saved).catch(() => '')).length).toBeGreaterThan(0);
  await gm.press('Import');
  await gm.choose('notebook.zip', [...(await readFile(saved))]);
  await expect.poll(() => gm.text('.arrivals')).toMatch(/Château.*In the notebook already/);
});
