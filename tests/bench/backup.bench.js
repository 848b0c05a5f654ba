import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { run } from '../../scripts/programs.js';
import { illustrate } from '../e2e/support/illustrate.js';
import { openMenu, press } from '../e2e/support/play.js';
import { BUILD, launchSidetable } from '../e2e/support/sidetable.js';
import { command, record } from '../e2e/support/storage.js';
import { median } from './support/measure.js';
import { report, rows } from './support/ratios.js';
import { launchWith } from './support/seed.js';

if (!run('npm', 'run', 'build', '--silent')) process.exit(1);

// A headless browser cannot answer the permission's prompt, so a copy of the build has it from the start.
const build = await mkdtemp(join(tmpdir(), 'sidetable-downloads-'));
await cp(BUILD, build, { recursive: true });
const { optional_permissions, ...manifest } = JSON.parse(await readFile(join(build, 'manifest.json'), 'utf8'));
manifest.permissions.push(...optional_permissions);
await writeFile(join(build, 'manifest.json'), JSON.stringify(manifest));
let sidetable = await launchWith({ count: 100_000, build });

/** Of all the browser's processes. Linux's Pss divides a page among those that share it, so each counts once. */
async function megabytes() {
  const { processInfo } = await sidetable.cdp.send('SystemInfo.getProcessInfo');
  // A process can end between the two looks.
  const maps = await Promise.all(
    processInfo.map(({ id }) => readFile(`/proc/${id}/smaps_rollup`, 'utf8').catch(() => '')),
  );
  return maps.reduce((total, map) => total + Number(/^Pss:\s+(\d+)/m.exec(map)?.[1] ?? 0) / 1024, 0);
}

/** From a fresh start: how far the browser's memory rises, the longest wait of a command, and the file's size. */
async function during(start) {
  await sidetable.restart();
  const app = await sidetable.open('sidepanel.html');
  await openMenu(app, 'Backup and import');
  const campaign = (await record(app, 'campaigns'))?.open ?? 'first';
  const note = () => command(app, 'note', { campaign, text: 'Meanwhile' });
  await note();
  await pause(3000);
  const before = (await record(app, 'backups'))?.lastAt;
  const atRest = await megabytes();
  await start(app);
  const worst = { memory: 0, wait: 0 };
  for (let status = { lastAt: before }; status?.lastAt === before; status = await record(app, 'backups')) {
    if (status?.failure) throw new Error(status.failure);
    const sent = performance.now();
    await note();
    worst.wait = Math.max(worst.wait, performance.now() - sent);
    worst.memory = Math.max(worst.memory, (await megabytes()) - atRest);
  }
  // Left on, it would back up at the next start.
  await command(app, 'setAutomaticBackup', { automatic: false });
  const [{ fileSize }] = await app.evaluate(() => chrome.downloads.search({ orderBy: ['-startTime'] }));
  return { ...worst, size: fileSize / 1024 ** 2 };
}

async function startAutomatic(app) {
  await command(app, 'setAutomaticBackup', { automatic: true });
  await app.evaluate(() => chrome.alarms.create('backup', { when: Date.now() }));
}

/** The medians of a figure, for an automatic backup and for one by hand. */
async function measured(rounds) {
  const [byHand, automatic] = [[], []];
  for (let round = 0; round < rounds; round++) {
    byHand.push(await during((app) => press(app, 'Back up everything')));
    automatic.push(await during(startAutomatic));
  }
  await sidetable.close();
  return (figure) => [automatic, byHand].map((runs) => median(runs.map((worst) => worst[figure])));
}

const ofEntries = await measured(5);
report('the rise in memory, an automatic backup of 100,000 entries / by hand', ...ofEntries('memory'), 'MB', 1.5);
report('a command’s longest wait, the same', ...ofEntries('wait'), 'ms', 1.5);

sidetable = await launchSidetable({ build });
await illustrate(await sidetable.open('sidepanel.html'), { count: 210, bytes: 1_000_000 });
const ofPictures = await measured(3);
for (const [place, how] of ['an automatic backup', 'a backup by hand'].entries()) {
  const [rise, size] = ['memory', 'size'].map((figure) => ofPictures(figure)[place]);
  report(`the rise in memory, ${how} of 200 MB of pictures / its size`, rise, size, 'MB', 1);
}
await rm(build, { recursive: true });
console.table(rows);
