import { rm } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { run } from '../../scripts/programs.js';
import { BUILD, launchSidetable } from '../e2e/support/sidetable.js';
import { writeBareExtension } from './support/bare-extension.js';
import { restoreAndBackUp, startMission, writeLongBackups } from './support/long-campaign.js';
import { floorOnce, gzippedKilobytes, openPanelOnce, openPopupOnce, panelHeap, rollOnce } from './support/probes.js';
import { inTurns, report, rows } from './support/ratios.js';

async function withPair(sidetable, [first, second], work) {
  const pages = [await sidetable.open(first), await sidetable.open(second)].reverse();
  const result = await work(pages);
  for (const page of pages) await page.close();
  return result;
}

const SURFACES = ['sidepanel.html', 'popup.html'];

async function firstRoll(sidetable) {
  await sidetable.restart();
  await pause(5000);
  return withPair(sidetable, SURFACES, async (pages) => {
    await pages[1].getByRole('meter').waitFor();
    return rollOnce(...pages);
  });
}

async function restored(path) {
  const sidetable = await launchSidetable();
  const app = await sidetable.open('sidepanel.html');
  const times = await restoreAndBackUp(app, path);
  await app.close();
  return { sidetable, ...times };
}

if (!run('npm', 'run', 'build', '--silent')) process.exit(1);

// Each has a profile of its own: a full store slows every write, and would hide its own cost.
const bareFolder = await writeBareExtension();
const bare = await launchSidetable({ build: bareFolder });
const empty = await launchSidetable();
const app = await empty.open('sidepanel.html');
await startMission(app);
const [tenth, whole] = await writeLongBackups(app, empty.scratch, [10_000, 100_000]);
await app.close();

const small = await restored(tenth);
await small.sidetable.close();
const { sidetable: full, ...large } = await restored(whole);
report('restore, 100,000 entries / 10,000', large.restore, small.restore, 'ms', 12);
report('backup, 100,000 entries / 10,000', large.backup, small.backup, 'ms', 12);

const [firstEmpty, firstFull] = await inTurns(5, [() => firstRoll(empty), () => firstRoll(full)]);
report('first roll after a start, 100,000 entries / empty', firstFull, firstEmpty, 'ms', 1.5);

const [heapEmpty, heapFull] = [await panelHeap(empty), await panelHeap(full)];
report('side panel’s heap, 100,000 entries / empty', heapFull, heapEmpty, 'KB', 1.5);

const openers = await Promise.all([bare, empty, full].map((each) => each.open('manifest.json')));
const GAME = ['[role=log] article', '[role=meter]'];
const [openBare, openPrompt, openEmpty, openFull] = await inTurns(21, [
  () => openPanelOnce(openers[0], ['input']),
  () => openPanelOnce(openers[1], ['input']),
  () => openPanelOnce(openers[1], GAME),
  () => openPanelOnce(openers[2], GAME),
]);
await Promise.all(openers.map((opener) => opener.close()));
report('side panel, opening to taking input / an empty page', openPrompt, openBare, 'ms', 1.5);
report('side panel, opening to its game / an empty page', openEmpty, openBare, 'ms', 1.5);
report('the same, 100,000 entries / empty', openFull, openEmpty, 'ms', 1.2);

const [floor, rollEmpty, rollFull] = await withPair(bare, ['popup.html', 'popup.html'], (floorPages) =>
  withPair(empty, SURFACES, (emptyPages) =>
    withPair(full, SURFACES, (fullPages) =>
      inTurns(101, [() => floorOnce(...floorPages), () => rollOnce(...emptyPages), () => rollOnce(...fullPages)]),
    ),
  ),
);
report('a roll, Enter to both surfaces / the floor', rollEmpty, floor, 'ms', 2.5);
report('the same, 100,000 entries / empty', rollFull, rollEmpty, 'ms', 1.2);
await full.close();

const [popupBare, popupOurs] = await inTurns(21, [() => openPopupOnce(bare), () => openPopupOnce(empty)]);
report('popup, opening to taking input / an empty page', popupOurs, popupBare, 'ms', 1.5);
report('script put into a page, gzipped / its limit', gzippedKilobytes(BUILD, ['place-overlay.js']), 10, 'KB', 1);

await Promise.all([empty.close(), bare.close()]);
await rm(bareFolder, { recursive: true });
console.table(rows);
