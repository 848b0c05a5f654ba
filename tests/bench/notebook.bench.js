import assert from 'node:assert/strict';
import { run } from '../../scripts/programs.js';
import { enter, press } from '../e2e/support/play.js';
import { launchSidetable } from '../e2e/support/sidetable.js';
import { command } from '../e2e/support/storage.js';
import { proseWriter } from '../engine/support/prose.js';
import { awaitLayout, rollOnce } from './support/probes.js';
import { inTurns, report, rows } from './support/ratios.js';

const FULL = 20_000;
const AT_ONCE = 200;
const SEARCHES = {
  'a name': 'gellan',
  'a word in one card': 'zeppelin',
  'part of that word': 'eppeli',
  'a word in every card': 'harbour',
};
const LINES = {
  'a turn passed': () => '/next',
  'a secret note': () => '/note The mayor did it',
  'a roll': () => '1d20+5',
  'a scene': (turn) => `/scene Dock ${turn}`,
};

async function launchWithCards(count) {
  const sidetable = await launchSidetable({ browser: { reducedMotion: 'reduce' } });
  const popup = await sidetable.open('popup.html');
  const write = proseWriter(Math.random);
  const cardAt = (at) => ({
    kind: ['person', 'place', 'thread', 'note'][at % 4],
    name: at === count - 3 ? 'Gellan Primewater' : write(18),
    known: write(2000),
    secret: write(FULL - 2009) + (at === count - 7 ? ' zeppelin' : ' harbour.'),
  });
  for (let first = 0; first < count; first += AT_ONCE) {
    const cards = Array.from({ length: Math.min(AT_ONCE, count - first) }, (_, place) => cardAt(first + place));
    const reply = await command(popup, 'addCards', { campaign: 'first', cards });
    assert(reply.ok, reply.error?.message);
  }
  await enter(popup, '/fight Aria 20, Ogre 12 hp59');
  return { sidetable, popup };
}

const searchBox = (panel) => panel.getByRole('textbox', { name: 'Search cards' });

/** Until a card is listed and laid out: from typing this text, or without one from pressing the Notebook's tab. */
function firstResult(text) {
  return new Promise((resolve) => {
    let old = document.querySelector('.card-list')?.textContent;
    const observer = new MutationObserver(() => {
      const now = document.querySelector('.card-list')?.textContent;
      if (!now) old = undefined;
      if (now === old) return;
      observer.disconnect();
      resolve(document.body.offsetHeight && performance.now() - start);
    });
    observer.observe(document.body, { childList: true, subtree: true });
    const start = performance.now();
    if (!text) return [...document.querySelectorAll('button')].find((tab) => tab.textContent === 'Notebook').click();
    const box = document.querySelector('[placeholder="Search names and text"]');
    box.value = text;
    box.dispatchEvent(new InputEvent('input', { bubbles: true }));
  });
}

/** Both are timed in a surface that has just opened, and so has read no card. */
async function timeSearch({ sidetable }, text, isLeftThere) {
  const panel = await sidetable.open('sidepanel.html');
  await press(panel, 'Notebook');
  await searchBox(panel).fill(isLeftThere ? text : '');
  if (isLeftThere) {
    await press(panel, 'Play');
    await panel.reload();
    await panel.getByRole('button', { name: 'Notebook', exact: true }).waitFor();
  } else await panel.locator('.card-list').waitFor();
  const time = await panel.evaluate(firstResult, isLeftThere ? undefined : text);
  await panel.close();
  return time;
}

if (!run('npm', 'run', 'build', '--silent')) process.exit(1);
const both = [await launchWithCards(50), await launchWithCards(5000)];

for (const [what, text] of Object.entries(SEARCHES)) {
  for (const isLeftThere of [false, true]) {
    const [few, many] = await inTurns(
      7,
      both.map((one) => () => timeSearch(one, text, isLeftThere)),
    );
    report(
      `the first result for ${what}, ${isLeftThere ? 'left in the search' : 'typed'}, 5,000 full cards / 50`,
      many,
      few,
      'ms',
      3,
    );
  }
}

for (const [place, one] of both.entries()) {
  one.panel = await one.sidetable.open('sidepanel.html');
  await press(one.panel, 'Notebook');
  await searchBox(one.panel).fill(place === 0 ? '' : 'harbour');
  await one.panel.locator('.card-list[aria-busy=false]').waitFor();
}
let turn = 0;
for (const [what, lineAt] of Object.entries(LINES)) {
  const [usual, searching] = await inTurns(
    41,
    both.map(
      ({ popup, panel }) =>
        () =>
          rollOnce(popup, panel, awaitLayout, lineAt(turn++)),
    ),
  );
  report(`${what}, a search open on 5,000 full cards / none on 50`, searching, usual, 'ms', 1.2);
}
for (const { sidetable } of both) await sidetable.close();
console.table(rows);
