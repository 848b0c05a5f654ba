import { join } from 'node:path';
import { firefoxTest, handsOn, install } from './support/firefox.js';
import { expect, inspect, resize, test } from './support/index.js';
import { expectSoundCodecs, pictureTools } from './support/pictures.js';
import { button, enterAll, latest, press, prompt, sheet, startExample } from './support/play.js';
import { serveStandIns } from './support/stand-ins.js';

const CALL = { width: 1280, height: 720 };
const shoot = (page, name) => process.env.SHOTS && page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });

/** By the real clipboard, from any page that has the focus. */
async function pasteMap(surface, options) {
  const page = surface.page?.() ?? surface;
  await page.bringToFront();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(pictureTools);
  await page.evaluate(
    async (given) => navigator.clipboard.write([new ClipboardItem({ 'image/png': await tools.map(given) })]),
    options,
  );
  await prompt(surface).press('ControlOrMeta+V');
}

test('a pasted picture is shown, fills the players’ view, and is zoomed by wheel, buttons, keys and pinch', async ({
  sidetable,
}) => {
  const players = await sidetable.open('players.html', CALL);
  const panel = await sidetable.open('sidepanel.html', { width: 360, height: 600 });
  await pasteMap(panel);
  await expect(panel.getByRole('img', { name: /^Picture/ })).toBeInViewport();
  await expect(button(panel, 'Show')).toBeInViewport();
  await inspect(panel, 'picture-card');
  const map = players.getByRole('img', { name: /^Picture/ });
  await expect(map).toHaveCount(0);
  await press(panel, 'Show');

  const box = () => map.boundingBox();
  await expect.poll(async () => (await box()).height).toBeGreaterThan(0.75 * CALL.height);
  await shoot(players, 'players-picture');
  const whole = await box();
  const scale = () => expect.poll(async () => Math.round((10 * (await box()).width) / whole.width) / 10);
  await press(players, 'Zoom in');
  await scale().toBe(1.5);
  await players.mouse.move(640, 360);
  await players.mouse.wheel(0, -300);
  await scale().toBe(3);
  const { x } = await box();
  await players.keyboard.press('ArrowRight');
  await players.mouse.down();
  await players.mouse.move(540, 360);
  await players.mouse.up();
  await expect.poll(async () => (await box()).x).toBeCloseTo(x - 160, 0);
  await shoot(players, 'players-picture-close');
  await players.keyboard.press('0');
  await scale().toBe(1);
  const touch = await players.context().newCDPSession(players);
  for (const [type, gap] of [['touchStart', 50], ['touchMove', 100], ['touchEnd']]) {
    const touchPoints = gap ? [-gap, gap].map((offset, id) => ({ id, x: 640 + offset, y: 360 })) : [];
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await scale().toBe(2);
  await press(players, 'Whole picture');

  await pasteMap(panel, { width: 700, title: 'The tower' });
  await press(panel, 'Show this too');
  await expect(button(players, /^Enlarge picture/)).toHaveCount(2);
  await press(panel, 'Edit card');
  await panel.getByRole('textbox', { name: 'Players may know' }).fill('Six rows of cells, and a smell of wet stone.');
  await button(panel, 'Save card').scrollIntoViewIfNeeded();
  await inspect(panel, 'picture-editor');
  await press(panel, 'Save card');
  await button(panel, /^Look closer/)
    .first()
    .click();
  await expect(button(sheet(panel), 'Zoom in')).toBeFocused();
  await inspect(panel, 'picture-close');
  await panel.keyboard.press('Escape');

  await enterAll(panel, '/fight Aria 20, Brom 15, Goblin x3 12 hp7', '/clock Alarm 6', 'd20+5');
  await expect(latest(players)).toContainText('d20');
  await expect(latest(players)).toBeInViewport({ ratio: 1 });
  await shoot(players, 'players-picture-fight');
  await inspect(players, 'players-picture-narrow');

  await resize(panel, { width: 1280, height: 720 });
  await press(panel, /^Open Picture/);
  await shoot(panel, 'wide-card');
  await button(panel, /^Look closer/)
    .first()
    .click();
  await expect(button(panel.getByRole('region', { name: 'Open on Play' }), 'Zoom in')).toBeInViewport();
  await shoot(panel, 'wide-picture');

  await startExample(panel, 'Holiday Anomalies Division');
  await pasteMap(panel);
  await press(panel, 'Show');
  await enterAll(panel, '2d6');
  await expect(map).toBeInViewport({ ratio: 1 });
  await expect(latest(players)).toContainText('2d6');
  await shoot(players, 'players-picture-game');
});

test('a picture from the overlay is the extension’s, outlasts a kill, and an orphan does not', async ({
  sidetable,
}) => {
  const overlay = await sidetable.float(await sidetable.visit('/table.html'));
  await pasteMap(overlay);
  await expect(overlay.getByRole('img', { name: /^Picture/ })).toBeVisible();
  await press(overlay, 'Remove picture');
  await expect(overlay.getByText('Removed a picture.')).toBeVisible();

  const count = async (page) => {
    await page.evaluate(pictureTools);
    return page.evaluate(async () => (await tools.stored()).length);
  };
  const popup = await sidetable.openPopup();
  await popup.evaluate(pictureTools);
  await popup.evaluate(async () => tools.give('paste', [await tools.map({ title: 'Kept' })], 'kept.png'));
  await expect(sheet(popup).getByRole('img', { name: /^Picture/ })).toBeVisible();
  await inspect(popup, 'picture-popup');

  // Its command never reaches the worker, as when the browser dies between the two writes.
  const panel = await sidetable.open('sidepanel.html');
  await panel.evaluate(pictureTools);
  await panel.evaluate(async () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...parts) {
      chrome.storage.local.get = () => new Promise(() => {});
      return put.apply(this, parts);
    };
    tools.give('paste', [await tools.map({ title: 'Orphan' })], 'orphan.png');
  });
  await expect.poll(() => count(panel)).toBe(3);
  await sidetable.restart({ kill: true });
  const after = await sidetable.open('sidepanel.html');
  await expect.poll(() => count(after)).toBe(2);
  await press(after, /^Undo: New note/);
  await press(after, /^Undo: Changed/);
  await press(after, 'Notebook');
  await expect(after.getByRole('img', { name: /^Picture/ })).toBeVisible();
});

test('bad files are refused, good ones are made clean, and no page can load a picture from the web', async ({
  sidetable,
}) => {
  const { origin } = new URL((await sidetable.visit('/table.html')).url());
  const panel = await sidetable.open('sidepanel.html');
  await expectSoundCodecs(panel, expect);
  const blockedBy = (address) =>
    new Promise((resolve) => {
      addEventListener('securitypolicyviolation', ({ effectiveDirective }) => resolve(effectiveDirective));
      new Image().src = address;
    });
  expect(await panel.evaluate(blockedBy, `${origin}/map.png`)).toBe('img-src');
});

firefoxTest(
  'in Firefox, bad files are refused, good ones are made clean, and the overlay takes a paste',
  async ({ firefox, desktop }) => {
    const { app } = await install(firefox);
    await app.waitForSelector('[aria-label="Roll or ask"]');
    await expectSoundCodecs(app, expect);
    expect(await app.evaluate(() => navigator.storage.persisted())).toBe(true);

    const page = await firefox.newPage();
    const server = await serveStandIns([]);
    await page.goto(`${server.origin}/table.html`).finally(server.close);
    await page.evaluate(pictureTools);
    // A click allows a copy for only a few seconds, so the map is drawn before it.
    const map = await page.evaluateHandle(() => tools.map());
    await page.click('body');
    await map.evaluate((picture) => navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]));
    desktop.press('alt+shift+o');
    await expect.poll(() => page.evaluate(() => document.activeElement.localName)).toBe('sidetable-overlay');
    desktop.press('ctrl+v');
    await expect.poll(() => app.evaluate(async () => (await tools.stored()).length)).toBe(4);
    await expect.poll(handsOn(app).newest).toContain('New note: Picture');
    if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, 'picture-firefox.png') });
  },
);
