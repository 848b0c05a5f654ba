import { execFileSync } from 'node:child_process';
import { linkSync, mkdirSync, readdirSync } from 'node:fs';
import { appendFile, cp, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { forgetWorker } from '../../scripts/forget-worker';
import { expect, test } from './support/index.js';
import { askByHand } from './support/overlay.js';
import { filesIn, packageFor, RELEASE_PAGE, releasePackage, unpack } from './support/packages.js';
import { latest } from './support/play.js';
import { BUILD } from './support/sidetable.js';

test('the packages are production builds, which hold no path of the machine that made them', () => {
  for (const browser of ['chrome', 'firefox']) {
    const files = Object.entries(filesIn(packageFor(browser)));
    expect(
      files.filter(([, bytes]) => Buffer.from(bytes).includes(`${process.cwd()}/components`)).map(([path]) => path),
    ).toEqual([]);
  }
});

test('the Chrome package has no key, and runs when unpacked outside the checkout', async ({ sidetable }) => {
  const build = join(sidetable.scratch, 'unpacked');
  unpack(packageFor('chrome'), build);
  expect(JSON.parse(await readFile(join(build, 'manifest.json'), 'utf8'))).not.toHaveProperty('key');

  const fixedId = sidetable.id;
  await sidetable.restart({ build });
  expect(sidetable.id).not.toBe(fixedId);
  await sidetable.pageNamed('welcome.html');
  await askByHand(await sidetable.float(await sidetable.visit()), 'Does the package run?');
});

test('the worker, which is loaded at every waking, carries no Preact', async () => {
  expect((await readFile(join(BUILD, 'background.js'), 'utf8')).includes('dangerouslySetInnerHTML')).toBe(false);
});

test('campaigns follow an unpacked build that is moved or rebuilt', async ({ sidetable }) => {
  await askByHand((await sidetable.open('sidepanel.html')).mainFrame(), 'Will this be kept?');
  const build = join(sidetable.scratch, 'moved');
  await cp(BUILD, build, { recursive: true });
  await sidetable.restart({ build });
  await expect(latest(await sidetable.open('sidepanel.html'))).toContainText('Will this be kept?');

  await sidetable.context.close();
  await appendFile(join(build, 'background.js'), '\nself.rebuilt = true;');
  // As `npm start` does.
  forgetWorker(join(sidetable.scratch, 'profile'));
  await sidetable.start();
  const panel = await sidetable.open('sidepanel.html');
  await expect(latest(panel)).toContainText('Will this be kept?');
  await askByHand(panel.mainFrame(), 'And after a rebuild?');
  expect(await (await sidetable.worker()).evaluate('self.rebuilt'), 'the new worker runs').toBe(true);
});

const holdsAddress = (zip) => Object.values(filesIn(zip)).some((bytes) => Buffer.from(bytes).includes(RELEASE_PAGE));

test('a release’s packages hold the address of its page, and the usual ones hold none', () => {
  const released = ['load-unpacked', 'google', 'mozilla'].map(releasePackage);
  expect(released.map(holdsAddress)).toEqual([true, true, true]);
  expect(['chrome', 'firefox'].map(packageFor).map(holdsAddress)).toEqual([false, false]);
  expect(released.map((zip) => Buffer.from(filesIn(zip)['manifest.json']).includes('"key"'))).toEqual([
    true,
    false,
    false,
  ]);
});

test('a release that is unzipped into one folder, and next time into another, keeps its campaigns', async ({
  sidetable,
}) => {
  const [first, second] = ['first', 'second'].map((name) => join(sidetable.scratch, name));
  for (const folder of [first, second]) unpack(releasePackage('load-unpacked'), folder);
  await appendFile(join(second, 'background.js'), '\nself.updated = true;');
  await sidetable.restart({ build: first });
  await askByHand((await sidetable.open('sidepanel.html')).mainFrame(), 'Will this outlast an update?');

  // What Load unpacked does, with the first still installed.
  const started = sidetable.context.waitForEvent('serviceworker');
  expect(await sidetable.cdp.send('Extensions.loadUnpacked', { path: second })).toEqual({ id: sidetable.id });
  expect(await (await started).evaluate('self.updated'), 'the new worker runs').toBe(true);
  await expect(latest(await sidetable.open('sidepanel.html'))).toContainText('Will this outlast an update?');
});

function linkFiles(from, to) {
  mkdirSync(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (!entry.name.startsWith('.'))
      (entry.isDirectory() ? linkFiles : linkSync)(join(from, entry.name), join(to, entry.name));
  }
}

test('Mozilla’s reviewers get the same package from a release’s sources', async () => {
  const cwd = test.info().outputPath('sources');
  unpack(releasePackage('sources'), cwd);
  // In place of npm ci. A link to the whole folder would give the chunks other names.
  linkFiles('node_modules', join(cwd, 'node_modules'));
  execFileSync('node', ['node_modules/wxt/bin/wxt.mjs', 'zip', '--mode', 'store', '--browser', 'firefox'], {
    cwd,
    stdio: 'pipe',
  });
  const rebuilt = filesIn(join(cwd, '.output', basename(packageFor('firefox'))));
  const released = filesIn(releasePackage('mozilla'));
  const differs = (path) => !rebuilt[path] || !released[path] || Buffer.compare(rebuilt[path], released[path]) !== 0;
  expect(Object.keys({ ...rebuilt, ...released }).filter(differs)).toEqual([]);
});
