import { setTimeout as pause } from 'node:timers/promises';
import { run } from '../../scripts/programs.js';
import { startRelay } from '../../scripts/relay-server.js';
import { enter, latest, prompt } from '../e2e/support/play.js';
import { askToJoin, closeSheets, launchPlayers, openTable } from '../e2e/support/seats.js';
import { launchSidetable } from '../e2e/support/sidetable.js';
import { inTurns, report, rows } from './support/ratios.js';

/** Few enough that every line measured takes the place of a large roll in the journal’s ring. */
const ROUNDS = Number(process.env.ROUNDS ?? 21);
const ROLLS = 200;
const SEATS_LARGEST = `20#10d1000000 # ${'a'.repeat(184)}`;
const COMMANDS = { 'a turn passed': '/next', 'a secret note': '/note The mayor did it', 'a roll': '1d20+5' };

if (!run('npm', 'run', 'build', '--silent')) process.exit(1);
const relay = await startRelay();
const players = await launchPlayers();

async function open(sidetable) {
  const panel = await sidetable.open('sidepanel.html');
  await prompt(panel).waitFor();
  return panel;
}

/** A host in a fight, with the table open to one seat. */
async function hostTable() {
  const sidetable = await launchSidetable({ browser: { reducedMotion: 'reduce' } });
  const panel = await open(sidetable);
  await enter(panel, '/fight Aria 20, Ogre 12 hp59');
  const link = await openTable(panel, [`ws://127.0.0.1:${relay.port}`]);
  await closeSheets(panel);
  const seat = await players.newPage({ viewport: { width: 360, height: 720 }, reducedMotion: 'reduce' });
  await seat.goto(link);
  await askToJoin(seat, 'Ada');
  await panel.getByRole('button', { name: /^Admit/ }).click();
  await prompt(seat).waitFor();
  return { sidetable, panel, seat };
}

const entryCount = (page) =>
  page.evaluate(async () => {
    const [stored] = Object.values(await chrome.storage.local.get('campaign:first:head'));
    return JSON.parse(stored).data.journal.count;
  });

async function rollMany(from, panel, line) {
  const before = await entryCount(panel);
  for (let made = 1; made <= ROLLS; made++) {
    await enter(from, line);
    while ((await entryCount(panel)) < before + made) await pause(20);
  }
}

/** Writes the journal's rolls die by die, as versions did that had no limit for a seat. */
async function storeDieByDie() {
  const dice = Array.from({ length: 10_000 }, (_, place) => ({ sides: 6, face: (place % 6) + 1 }));
  const listed = (entry) => (entry.kind === 'dice' ? { ...entry, dice } : entry);
  for (const key of (await chrome.storage.local.getKeys()).filter((key) => /:(entry|page):/.test(key))) {
    const { format, data } = JSON.parse((await chrome.storage.local.get(key))[key]);
    const text = JSON.stringify({ format, data: Array.isArray(data) ? data.map(listed) : listed(data) });
    await chrome.storage.local.set({ [key]: text });
  }
}

const PASTS = {
  'a seat’s largest rolls': (table) => rollMany(table.seat, table.panel, SEATS_LARGEST),
  'the GM’s 10000d6': ({ panel }) => rollMany(panel, panel, '10000d6'),
  'old rolls of 10000d6': async (table) => {
    await rollMany(table.panel, table.panel, 'd6');
    await table.panel.goto(table.sidetable.url('manifest.json'));
    await table.panel.evaluate(storeDieByDie);
    await table.sidetable.restart();
    table.panel = await open(table.sidetable);
    await enter(table.panel, 'd4 Back again');
    await latest(table.seat).getByText('Back again').waitFor({ timeout: 120_000 });
  },
};

/**
 * From Enter to the result in the DOM, for the slower of two lines. The second is sent just after the bulletin of the
 * first falls due, so it waits for whatever that costs.
 */
const enterTwice = (panel, line) =>
  panel.evaluate(async (text) => {
    const pause = (time) => new Promise((resume) => setTimeout(resume, time));
    const box = document.querySelector('[aria-label="Roll or ask"]');
    const once = async (wait) => {
      box.value = text;
      box.dispatchEvent(new Event('input', { bubbles: true }));
      await pause(wait);
      const drawn = Promise.withResolvers();
      const observer = new MutationObserver((changes) => {
        if (changes.some(({ addedNodes }) => addedNodes.length > 0)) drawn.resolve(performance.now());
      });
      observer.observe(document.querySelector('[role=log]'), { childList: true });
      const start = performance.now();
      box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
      const time = (await drawn.promise) - start;
      observer.disconnect();
      return time;
    };
    const times = [await once(150), await once(42)];
    await pause(150);
    return Math.max(...times);
  }, line);

const close = ({ sidetable, seat }) => Promise.all([sidetable.close(), seat.close()]);
const usual = await hostTable();
await rollMany(usual.panel, usual.panel, 'd6');
for (const [past, make] of Object.entries(PASTS)) {
  const laden = await hostTable();
  await make(laden);
  for (const [name, line] of Object.entries(COMMANDS)) {
    const [base, after] = await inTurns(
      ROUNDS,
      [usual, laden].map(
        ({ panel }) =>
          () =>
            enterTwice(panel, line),
      ),
    );
    report(`${name}, after ${ROLLS} of ${past} / of d6`, after, base, 'ms', 1.2);
  }
  await close(laden);
}

await close(usual);
await Promise.all([players.close(), relay.close()]);
console.table(rows);
