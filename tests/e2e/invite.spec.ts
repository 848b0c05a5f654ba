import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import jsQR from 'jsqr';
import { DEFAULT_RELAYS } from '../../engine/model/relays';
import { PAGE, startRelay } from '../../scripts/relay-server.js';
import { test as base, expect, inspect, resize } from './support/index.js';
import { RELEASE_PAGE, releasePackage, unpack } from './support/packages.js';
import { button, closeSheets, enter, field, latest, press, sheet } from './support/play.js';
import { askToJoin } from './support/seats.js';

const RELAY_HOSTS = DEFAULT_RELAYS.map((address) => new URL(address).hostname);
const SITE = new URL(RELEASE_PAGE);
const launch = { keepWelcome: true, hosts: [...RELAY_HOSTS, SITE.hostname] };

/** The default relays' names lead to one relay on loopback, which is shown to be so before a table is opened. */
const test = base.extend({
  launch,
  relay: async ({ sidetable }, use) => {
    const { server } = sidetable;
    const probe = await sidetable.visit();
    // The rules are in force, since a name that cannot exist is answered, and they name each relay.
    server.route('/probe', { body: 'The stand-in' });
    for (const host of [SITE.hostname, ...RELAY_HOSTS]) {
      expect(server.resolverRules).toContain(`MAP ${host}:443 127.0.0.1:`);
      await probe.goto(`https://${host}/probe`);
      await expect(probe.locator('body')).toHaveText('The stand-in');
    }
    await probe.close();
    const relay = await startRelay();
    server.passSocketsTo(relay.port);
    await use({ sockets: () => server.requests.filter(({ url }) => url.protocol === 'wss:').length });
    await relay.close();
  },
});

const released = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  launch: async ({}, use, { outputDir }) => {
    const build = join(outputDir, 'release');
    unpack(releasePackage('load-unpacked'), build);
    await use({ ...launch, build });
  },
});

/** What a camera would read in the part of the screen that is in view. */
async function scan(page) {
  const picture = [...(await page.screenshot())];
  const { data, width, height } = await page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(bitmap, 0, 0);
    return { data: new Uint8Array(canvas.getImageData(0, 0, width, height).data).toBase64(), width, height };
  }, picture);
  return jsQR(new Uint8ClampedArray(Buffer.from(data, 'base64')), width, height)?.data;
}

released(
  'three presses lead from a release’s first-run page to a link on the clipboard',
  async ({ sidetable, relay }) => {
    const { welcome, server, context } = sidetable;
    server.route(SITE.hostname + SITE.pathname, { body: readFileSync(releasePackage('seat.html')) });
    await welcome.bringToFront();
    await resize(welcome, { width: 1200, height: 760 });
    await welcome.evaluate(() => {
      window.presses = 0;
      for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => window.presses++, true);
    });
    await press(welcome, 'Invite players');
    await inspect(welcome, 'invite-opening');
    expect(relay.sockets()).toBe(0);
    await press(welcome, 'Open the table');
    await press(welcome, 'Copy the link');
    expect(await welcome.evaluate('presses')).toBe(3);

    const ada = await sidetable.visit();
    await context.grantPermissions(['clipboard-read']);
    const link = await ada.evaluate(() => navigator.clipboard.readText());
    expect(link.split('#')[0]).toBe(RELEASE_PAGE);
    await ada.goto(link);
    await askToJoin(ada, 'Ada');
    await press(welcome, 'Admit Ada');
    await enter(ada, '1d20');
    await expect(latest(ada)).toContainText('Ada');
    await expect(field(welcome, 'Relays')).toBeHidden();
    await inspect(welcome, 'invite-link');
    expect(await scan(welcome)).toBe(link);

    await press(welcome, 'Close the table');
    await welcome.reload();
    await button(welcome, 'Invite players').dblclick();
    await button(welcome, 'Open the table').dblclick();
    await expect(field(welcome, 'Invitation link')).toHaveValue(link);
    await expect(welcome.getByRole('dialog')).toHaveCount(1);
    await welcome.mouse.click(5, 5);
    await expect(welcome.getByRole('dialog')).toHaveCount(0);

    const overlay = await sidetable.float(await sidetable.visit());
    await press(overlay, 'Menu');
    await press(overlay, 'Invite players');
    await inspect(overlay, 'invite-overlay');
    expect(await scan(overlay.page())).toBe(link);
    await closeSheets(overlay);
    await press(overlay, 'Menu');
    await overlay.getByRole('switch', { name: 'My screen is shared' }).check();
    await press(overlay, 'Invite players');
    await expect(field(overlay, 'Invitation link')).toHaveCSS('-webkit-text-security', 'disc');
    await inspect(overlay, 'invite-veiled');
    expect(await scan(overlay.page())).toBeUndefined();
  },
);

test('a build with no address gives the page to upload, and then a link to it', async ({ sidetable, relay }) => {
  const panel = await sidetable.open('sidepanel.html');
  await press(panel, 'Invite');
  await inspect(panel, 'invite-opening-no-address');
  await press(panel, 'Open the table');
  await expect(sheet(panel)).toContainText('3 of 3 connected');
  expect(relay.sockets()).toBe(3);
  await inspect(panel, 'invite-no-address');
  const [download] = await Promise.all([panel.waitForEvent('download'), press(panel, 'Save the page to upload')]);
  const page = readFileSync(await download.path(), 'utf8');
  expect([download.suggestedFilename(), page === readFileSync(PAGE, 'utf8')]).toEqual(['index.html', true]);

  sidetable.server.route(`${SITE.hostname}/mine/`, { body: page });
  await field(panel, 'Page address').fill(`${SITE.hostname}/mine/`);
  await panel.keyboard.press('Enter');
  await expect(button(panel, 'Copy the link')).toBeFocused();
  await inspect(panel, 'invite-panel');

  const popup = await sidetable.open('popup.html', { height: 480 });
  await press(popup, /^Table open/);
  await expect(button(popup, 'Enlarge the QR code')).toBeInViewport({ ratio: 1 });
  await inspect(popup, 'invite-popup');
  const ada = await sidetable.visit(await scan(popup));
  await expect(field(ada, 'Your name')).toBeVisible();
});
