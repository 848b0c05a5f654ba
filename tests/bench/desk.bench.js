import assert from 'node:assert/strict';
import { run } from '../../scripts/programs.js';
import { prompt } from '../e2e/support/play.js';
import { launchSidetable } from '../e2e/support/sidetable.js';
import { median } from './support/measure.js';
import { beginningsOf, rollOnce, typeTexts } from './support/probes.js';
import { inTurns, report, rows } from './support/ratios.js';

const GOAL = 1.2;
const LINES = ['Is the gate guarded?', 'gellan primewater', '2d6+3 sword'];
const SOUNDS = 'gel lan pri me wa ter ho dor is ka mi ra sol ven tha ur bel cor fen ya'.split(' ');

function cardsOf(count) {
  const word = (number) => [1, 20, 400].map((step) => SOUNDS[Math.floor(number / step) % 20]).join('');
  return Array.from({ length: count }, (_, at) => ({
    kind: ['person', 'place', 'thread', 'note'][at % 4],
    name: at === 0 ? 'Gellan Primewater' : `${word(at * 7)} ${word(at * 13 + 5)}`,
    known: 'Seen about the harbour most evenings. '.repeat(3),
    secret: 'Owes the smugglers 2d6 favours, and knows it. '.repeat(8),
  }));
}

async function launchWithCards(count) {
  const sidetable = await launchSidetable();
  const panel = await sidetable.open('sidepanel.html');
  if (count > 0) {
    const message = {
      command: 'addCards',
      sender: 'bench',
      number: 1,
      input: { campaign: 'first', cards: cardsOf(count) },
    };
    const reply = await panel.evaluate((sent) => chrome.runtime.sendMessage(sent), message);
    assert(reply.ok, reply.error?.message);
  }
  return { sidetable, panel, popup: await sidetable.open('popup.html') };
}

if (!run('npm', 'run', 'build', '--silent')) process.exit(1);

const both = [await launchWithCards(0), await launchWithCards(5000)];
// The first line loads the prompt's code, and the list of cards.
for (const { popup } of both) {
  await prompt(popup).fill('gellan');
  await popup.getByRole('option').first().waitFor();
}
const keystrokes = both.map(
  ({ popup }) =>
    async () =>
      median(await popup.evaluate(typeTexts, LINES.flatMap(beginningsOf))),
);
const [bareKey, fullKey] = await inTurns(3, keystrokes);
report('a keystroke in the prompt, 5,000 cards / none', fullKey, bareKey, 'ms', GOAL);
const [bareRoll, fullRoll] = await inTurns(
  21,
  both.map(
    ({ popup, panel }) =>
      () =>
        rollOnce(popup, panel),
  ),
);
report('a roll, 5,000 cards / none', fullRoll, bareRoll, 'ms', GOAL);
for (const each of both) await each.sidetable.close();
console.table(rows);
