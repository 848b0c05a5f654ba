import assert from 'node:assert/strict';
import { run } from '../../scripts/programs.js';
import { enter, prompt } from '../e2e/support/play.js';
import { launchSidetable } from '../e2e/support/sidetable.js';
import { importBundled } from './support/engine.js';
import { median } from './support/measure.js';
import { beginningsOf, rollOnce, typeTexts } from './support/probes.js';
import { inTurns, report, rows } from './support/ratios.js';

const GOAL = 1.2;
const [FEW, MANY] = [300, 3000];

const { importCreatures } = await importBundled('engine/creatures/index.ts');
const { bestiary } = await importBundled('tests/engine/support/bestiary.ts');

function creaturesIn(text, count) {
  const read = importCreatures(text);
  assert.equal(read.value?.creatures.length, count, read.error?.message);
  return read.value.creatures;
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Time that grows in step is the same for each creature. */
const reportEach = (what, [few, many]) =>
  report(`${what}, each of 3,000 / each of 300`, (many / MANY) * 1000, (few / FEW) * 1000, 'µs', GOAL);

for (const layout of ['2014', '2024', 'markdown', 'pathfinder', 'open5e']) {
  const reads = [FEW, MANY].map((count) => {
    const text = bestiary(count, layout);
    return () => timed(() => creaturesIn(text, count));
  });
  reportEach(`reading (${layout})`, await inTurns(3, reads));
}

if (!run('npm', 'run', 'build', '--silent')) process.exit(1);

async function launch() {
  const sidetable = await launchSidetable({ browser: { reducedMotion: 'reduce' } });
  const panel = await sidetable.open('sidepanel.html');
  let number = 0;
  /** Answers with the milliseconds that it took. */
  const send = async (command, input) => {
    const json = JSON.stringify({ command, sender: 'bench', number: ++number, input });
    const { reply, time } = await panel.evaluate(async (text) => {
      const message = JSON.parse(text);
      const start = performance.now();
      return { reply: await chrome.runtime.sendMessage(message), time: performance.now() - start };
    }, json);
    assert(reply.ok, reply.error?.message);
    return time;
  };
  return { sidetable, panel, send, popup: await sidetable.open('popup.html') };
}

const [bare, full] = [await launch(), await launch()];
const [some, all] = [FEW, MANY].map((count) => creaturesIn(bestiary(count, '2014'), count));
const keeping = (creatures) => async () => {
  await full.panel.evaluate(async () => {
    const { local } = chrome.storage;
    await local.remove((await local.getKeys()).filter((key) => key.startsWith('creatures')));
  });
  return full.send('addCreatures', { source: 'Bestiary', creatures });
};
reportEach('keeping in the library', await inTurns(3, [keeping(some), keeping(all)]));

const { name, hp, ac, attacks } = all.findLast((one) => one.attacks[0]?.bonus !== undefined);
const beginning = name.slice(0, 5);
for (const { popup } of [bare, full]) {
  await enter(popup, '/fight Aria 20 pc, Ogre 12 hp59');
  // The first line of words loads the lists.
  await prompt(popup).fill(beginning);
}
await full.popup.getByRole('option', { name: /^Add to the fight/ }).waitFor();
await bare.popup.getByText(/^Nothing is called/).waitFor();

for (const line of ['1d20+5', beginning.toLowerCase(), `/fight ${beginning}`, 'ogre -17', 'The gate is shut']) {
  // The last three keys, since the first few could name no creature. A key waits for a frame, so it takes many to tell.
  const texts = beginningsOf(line).slice(-3);
  const times = [[], []];
  for (let round = 0; round < 27; round++)
    for (const [at, { popup }] of [bare, full].entries()) times[at].push(...(await popup.evaluate(typeTexts, texts)));
  const [none, many] = times.map(median);
  report(`a keystroke in “${line}”, 3,000 creatures / none`, many, none, 'ms', GOAL);
}

/** A surface reads the list once, at the first word that is typed in it. */
const firstWord =
  ({ sidetable }) =>
  async () => {
    const popup = await sidetable.open('popup.html');
    await popup.getByRole('log').getByRole('article').first().waitFor();
    assert.equal(await prompt(popup).inputValue(), '');
    const times = await popup.evaluate(typeTexts, beginningsOf(beginning.toLowerCase()));
    await prompt(popup).fill('');
    await popup.close();
    return times.reduce((total, time) => total + time);
  };
for (const { popup } of [bare, full]) await prompt(popup).fill('');
const [bareWord, fullWord] = await inTurns(7, [firstWord(bare), firstWord(full)]);
report('the first five keys in a new popup, 3,000 creatures / none', fullWord, bareWord, 'ms', GOAL);

const roll = ({ panel, popup }, line) => rollOnce(panel, popup, undefined, line);
const [bareRoll, fullRoll] = await inTurns(31, [() => roll(bare), () => roll(full)]);
report('a roll, 3,000 creatures / none', fullRoll, bareRoll, 'ms', GOAL);

const joining = (line) => async () => {
  await full.send('endFight', { campaign: 'first' });
  return roll(full, line);
};
const [typedOut, found] = await inTurns(15, [
  joining(`/fight Foe x4 d20 hp${hp} ac${ac}`),
  joining(`/fight ${name} x4`),
]);
report('/fight with four from the library / with their numbers typed', found, typedOut, 'ms', 2);

const [plain, attack] = await inTurns(21, [() => roll(full), () => roll(full, `${name} 1 ${attacks[0].name}`)]);
assert((await full.panel.getByRole('log').innerText()).includes(`${name} 1 · ${attacks[0].name}`));
report('an attack from a row / 1d20+5', attack, plain, 'ms', 1.5);

for (const { sidetable } of [bare, full]) await sidetable.close();
console.table(rows);
