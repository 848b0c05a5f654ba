import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { run } from '../../scripts/programs.js';
import { startRelay } from '../../scripts/relay-server.js';
import { pasteMap } from '../e2e/support/pasted-map.js';
import { button, prompt } from '../e2e/support/play.js';
import { askToJoin, closeSheets, launchPlayers, openTable } from '../e2e/support/seats.js';
import { launchSidetable } from '../e2e/support/sidetable.js';
import { startMission } from './support/long-campaign.js';
import { median } from './support/measure.js';
import { awaitResult, gzippedKilobytes, rollOnce } from './support/probes.js';
import { inTurns, report, rows } from './support/ratios.js';
import { relayFloorOnce, writeRelayFloor } from './support/relay-floor.js';

const ROUNDS = Number(process.env.ROUNDS ?? 41);

async function hostWithMission() {
  const sidetable = await launchSidetable();
  const panel = await sidetable.open('sidepanel.html');
  await startMission(panel);
  return { sidetable, panel };
}

/** The seats' dice go on tumbling, which on one machine would slow whichever probe comes next. */
async function seatsAtRest(seats) {
  await pause(250);
  for (const seat of seats) {
    await seat.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  }
}

/** From a tap on one seat until the result is in the DOM of the last of them. */
async function tapOnce(seats, delay = 200) {
  await prompt(seats[0]).fill('1d20+5');
  for (const seat of seats) await seat.evaluate(awaitResult);
  const start = await seats[0].evaluate(async (delay) => {
    await new Promise((resume) => setTimeout(resume, delay));
    const now = performance.timeOrigin + performance.now();
    document.querySelector('[aria-label="Roll the dice"]').click();
    await arrival;
    return now;
  }, delay);
  await pause(100);
  const times = await Promise.all(seats.map((seat) => seat.evaluate(() => arrival)));
  await seatsAtRest(seats);
  return Math.max(...times) - start;
}

if (!run('npm', 'run', 'build', '--silent')) process.exit(1);

const relay = await startRelay();
const address = `ws://127.0.0.1:${relay.port}`;
const players = await launchPlayers();
const host = await hostWithMission();
const link = await openTable(host.panel, [address]);
await closeSheets(host.panel);

const seats = [];
async function seatUpTo(count) {
  while (seats.length < count) {
    // Every seat has a processor of its own in play. Here they share the host's, so none is kept busy animating.
    const seat = await players.newPage({ viewport: { width: 360, height: 720 }, reducedMotion: 'reduce' });
    await seat.goto(link);
    await askToJoin(seat, `Player ${seats.push(seat)}`);
    await host.panel.getByRole('button', { name: /^Admit/ }).click();
    await prompt(seat).waitFor();
  }
}

async function startFloor(keys, listeners) {
  const folder = await writeRelayFloor(address, keys);
  const bare = await launchSidetable({ build: folder });
  const pages = await Promise.all(Array.from({ length: listeners }, () => players.newPage()));
  for (const page of pages) {
    await page.goto(pathToFileURL(join(folder, 'page.html')).href);
    await page.waitForFunction('globalThis.ready');
  }
  while (!(await (await bare.worker()).evaluate('globalThis.ready'))) await pause(50);
  const close = async () => {
    await Promise.all([bare, ...pages].map((each) => each.close()));
    await rm(folder, { recursive: true });
  };
  return { once: () => relayFloorOnce(pages), close };
}

/** The host sends a long run of pictures at a walk, which would leave a tap nothing to compete with. */
const BETWEEN_PICTURES = 12_000;

/** A usual tap, one while the host scales a picture, and one among its slices, each round at another moment. */
async function tapsBesidePictures(rounds) {
  const { panel } = host;
  const progress = (seat) => seat.getByRole('region', { name: 'For you' }).locator('progress');
  const times = { usual: [], scaling: [], sending: [] };
  for (let round = 1, shownAt = 0; round <= rounds; round++) {
    const delay = (round * 77) % 200;
    await pasteMap(panel, round);
    await button(panel, 'Show').waitFor();
    await pause(Math.max(1000, shownAt + BETWEEN_PICTURES - Date.now()));
    times.usual.push(await tapOnce(seats, delay));
    await button(panel, 'Show').click();
    shownAt = Date.now();
    for (const seat of seats) await progress(seat).waitFor();
    const phase = round % 2 ? 'sending' : 'scaling';
    if (phase === 'sending') await seats[0].waitForFunction(() => document.querySelector('progress')?.value > 0);
    await seats[0].evaluate(() => {
      const note = () => (globalThis.cameAtTap = document.querySelector('progress')?.value);
      addEventListener('click', note, { once: true, capture: true });
    });
    const time = await tapOnce(seats, delay);
    // A tap counts for the phase in which it really fell.
    const came = await seats[0].evaluate('cameAtTap');
    if (came !== undefined) times[came > 0 ? 'sending' : 'scaling'].push(time);
    for (const seat of seats) await progress(seat).waitFor({ state: 'detached' });
    await button(panel, 'Put away').click();
    // The next picture would otherwise join this card.
    await button(panel, 'Show').waitFor();
    await panel.keyboard.press('Escape');
    await button(panel, 'Show').waitFor({ state: 'detached' });
  }
  return times;
}

await seatUpTo(4);
const { usual, ...phases } = await tapsBesidePictures(Math.ceil(ROUNDS / 2));
for (const [phase, times] of Object.entries(phases))
  report(
    `a tap to four seats, ${phase} a picture (${times.length} taps) / usual`,
    median(times),
    median(usual),
    'ms',
    1.5,
  );

await seatUpTo(6);
const floors = [await startFloor([1, 2], 1), await startFloor([3, 4], 6)];
const [floor, floorOfSix, tap] = await inTurns(ROUNDS, [...floors.map(({ once }) => once), () => tapOnce(seats)]);
report('a tap, to all of six seats / the floor, to one page', tap, floor, 'ms', 2);
report('the same / the floor, to six pages', tap, floorOfSix, 'ms', 2);
for (const { close } of floors) await close();

await seatUpTo(12);
const alone = await hostWithMission();
const [lonely, watched] = await Promise.all(
  [alone, host].map(async ({ sidetable, panel }) => [await sidetable.open('popup.html'), panel]),
);
const [none, twelve] = await inTurns(ROUNDS, [
  () => rollOnce(...lonely),
  () => rollOnce(...watched).finally(() => seatsAtRest(seats)),
]);
report('the GM’s roll, twelve seats / none', twelve, none, 'ms', 1.2);
report('the seat’s page, gzipped / its limit', gzippedKilobytes('.output/seat', ['index.html']), 350, 'KB', 1);

await Promise.all([players.close(), host.sidetable.close(), alone.sidetable.close(), relay.close()]);
console.table(rows);
