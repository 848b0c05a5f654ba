import assert from 'node:assert/strict';
import { run } from '../../scripts/programs.js';
import { launchSidetable } from '../e2e/support/sidetable.js';
import { command } from '../e2e/support/storage.js';
import { importBundled } from './support/engine.js';
import { rollOnce } from './support/probes.js';
import { inTurns, report, rows } from './support/ratios.js';

const GOAL = 1.2;
const { DRAKE, entrantOf } = await importBundled('tests/engine/support/creatures.ts');

if (!run('npm', 'run', 'build', '--silent')) process.exit(1);
const sidetable = await launchSidetable({ browser: { reducedMotion: 'reduce' } });
const panel = await sidetable.open('sidepanel.html');
const send = async (name, input) => (await command(panel, name, input)).value;
const { campaign } = await send('createCampaign', { name: 'Saltmere', ruleset: { shipped: 'fifth-edition' } });
for (const name of ['Ilse', 'Torv', 'Wynn', 'Quill']) await send('createCharacter', { campaign, name });
const party = ['Ilse', 'Torv', 'Wynn', 'Quill'].map((name) => ({ name }));
await send('joinFight', { campaign, entrants: [entrantOf(DRAKE, { copies: 6 }), ...party] });
const popup = await sidetable.open('popup.html');

const lines = ['ilse athletics vs 15', 'drake 2 bite torv', 'ilse unarmed strike drake 2'];
const [check, ofFoe, ofCharacter] = await inTurns(
  61,
  lines.map((line) => () => rollOnce(panel, popup, undefined, line)),
);
assert.match(await panel.getByRole('log').innerText(), /Marsh drake 2 · Bite · at Torv/);
report('a foe’s typed attack / a typed check, in a fight of ten', ofFoe, check, 'ms', GOAL);
report('a character’s typed attack / the same', ofCharacter, check, 'ms', GOAL);
await sidetable.close();
console.table(rows);
