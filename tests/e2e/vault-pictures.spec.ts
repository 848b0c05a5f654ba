import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { range } from '../../engine/values';
import { pngChunk, pngOf } from '../engine/support/png';
import { expect, inspect, test } from './support/index.js';
import { filesIn } from './support/packages.js';
import { button, drop, enter, press, sheet } from './support/play.js';
import { launchSidetable } from './support/sidetable.js';

/** A chequered picture that says where it was made. */
const png = (seed, width = 320, height = 200) =>
  pngOf(width, height, (x, y) => [seed * 5, ((x >> 5) + (y >> 5)) % 2 ? 200 : 90, x % 256, 255], {
    extra: [pngChunk('tEXt', Buffer.from('Place\0At my home'))],
  });

async function folderOf(info, files) {
  const folder = info.outputPath('Saltmarsh');
  for (const [path, held] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), held);
  }
  return folder;
}

async function offer(sidetable, path) {
  const page = await sidetable.open('sidepanel.html');
  await press(page, 'Notebook');
  await expect(button(page, 'Import')).toBeVisible();
  await drop(page, path);
  return page;
}

async function exported(sidetable, page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export as Markdown')]);
  const path = join(sidetable.scratch, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test('a vault with pictures comes in, goes out, and comes into an empty campaign the same', async ({
  sidetable,
}, info) => {
  const folder = await folderOf(info, {
    'Places/Inn.md':
      '> [!players]\n> Warm, with good ale.\n> ![[inn.png|300]]\n\nUnder it: ![](../Maps/the%20cellar.png) and ![[gone.png]]\n',
    'Eda.md': `---\nimage: "[[eda.png]]"\n---\nHer letter:\n\n![][image1]\n\n[image1]: <data:image/png;base64,${png(1).toString('base64')}>`,
    'Art/inn.png': png(10),
    'Art/eda.png': png(20, 200, 300),
    'Art/unused.png': png(30),
    'Maps/the cellar.png': png(40),
  });
  const page = await offer(sidetable, folder);
  await expect(button(page, 'Keep 2 cards and 4 pictures')).toBeFocused();
  await expect(sheet(page)).toContainText(/gone\.png\s*Not among these files/);
  await inspect(page, 'vault-pictures-preview');
  await press(page, 'Keep 2 cards and 4 pictures');
  await expect(sheet(page)).toBeHidden();
  const zip = await exported(sidetable, page);
  const pictures = Object.entries(filesIn(zip)).filter(([path]) => path.endsWith('.webp'));
  expect(pictures.map(([, bytes]) => Buffer.from(bytes).includes('my home'))).toEqual([false, false, false, false]);

  await enter(page, 'eda');
  await expect(page.getByRole('region', { name: 'Eda' }).getByRole('group', { name: /\.png$/ })).toHaveCount(2);
  await inspect(page, 'vault-pictures-property');
  await enter(page, 'inn');
  const inn = page.getByRole('region', { name: 'Inn' });
  await expect(inn.getByRole('img')).toHaveCount(2);
  await expect(inn.getByRole('group', { name: 'inn.png' }).getByRole('checkbox')).not.toBeChecked();
  await expect(inn.getByRole('group', { name: 'the cellar.png' }).getByRole('checkbox')).toBeChecked();
  await inspect(page, 'vault-pictures-card');

  const other = await launchSidetable();
  try {
    const app = await offer(other, zip);
    await press(app, 'Keep 2 cards and 4 pictures');
    await expect(sheet(app)).toBeHidden();
    expect(filesIn(await exported(other, app))).toEqual(filesIn(zip));
  } finally {
    await other.close();
  }
});

test('a kill in mid-import leaves no card without its picture, and a second try finishes', async ({
  sidetable,
}, info) => {
  const files = range(1, 45).flatMap((number) => [
    [`Room ${number}.md`, `![[${number}.png]]`],
    [`Maps/${number}.png`, png(number, 40, 40)],
  ]);
  const folder = await folderOf(info, Object.fromEntries(files));
  let page = await offer(sidetable, folder);
  // The page stands still at its 43rd picture, so the kill falls between storing some and sending their cards.
  await page.evaluate(() => {
    const decode = createImageBitmap;
    let count = 0;
    window.createImageBitmap = (file) => (++count < 43 ? decode(file) : new Promise(() => (window.isStill = true)));
  });
  await press(page, 'Keep 45 cards and 45 pictures');
  await page.waitForFunction(() => window.isStill);
  await inspect(page, 'vault-pictures-keeping');
  await sidetable.restart({ kill: true });

  page = await offer(sidetable, folder);
  // A card whose picture was not there would be counted here too.
  await press(page, 'Keep 5 cards and 5 pictures');
  await expect(sheet(page)).toBeHidden();
  const paths = Object.keys(filesIn(await exported(sidetable, page)));
  expect(['.md', '.webp'].map((ending) => paths.filter((path) => path.endsWith(ending)).length)).toEqual([45, 45]);
});
