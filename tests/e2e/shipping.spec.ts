import { appendFile, cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { forgetWorker } from '../../scripts/forget-worker';
import { expect, test } from './support/index.js';
import { askByHand } from './support/overlay.js';
import { filesIn, packageFor, unpack } from './support/packages.js';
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
