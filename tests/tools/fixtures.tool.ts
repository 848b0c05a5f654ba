import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { readRoster } from '../../engine/desk/fights/rules/roster';
import { games } from '../../engine/games';
import { unwrap } from '../../engine/result';
import { FORMAT } from '../../engine/save/migrations';
import { PACKS } from '../../engine/tables/packs';
import { toCampaign } from '../e2e/support/campaign.js';
import { expect } from '../e2e/support/index.js';
import { pictureTools } from '../e2e/support/pictures.js';
import { closeSheets, enter, latest, openMenu, press, prompt } from '../e2e/support/play.js';
import { seatsTest as test } from '../e2e/support/seats.js';
import { command, downloaded, dumpStorage } from '../e2e/support/storage.js';
import { DRAKE, LURKER } from '../engine/support/creatures';
import { playInto } from './mid-play';

const FOLDER = `tests/fixtures/format-${FORMAT}`;
const row = (face, text) => ({ ranges: [[face, face]], text });

/** One of every kind of record and mark, in the campaign with no game. */
async function keepATable(app) {
  const send = async (name, input) => unwrap(await command(app, name, input));
  const ask = (what, more) => toCampaign(app, 'ask', { ask: what, ...more });
  await send('openCampaign', { campaign: 'first' });
  await send('changeSettings', { dialect: 'foundry' });
  await send('saveRoll', { id: 'axe', name: 'Axe', formula: '1d12x+3', dialect: 'foundry' });
  const labels = ['Noise', 'Prices', 'Welcome'].map((name) => ({ name, question: '', scale: 'strength' }));
  await send('saveOracle', { id: 'tavern', name: 'Tavern', labels });
  const { ids } = await send('addTables', {
    tables: [
      { name: 'Road', folder: 'Travel', formula: '1d2', rows: [row(1, '[[1d4]] pedlars'), row(2, '[[Omens]]')] },
      { name: 'Omens', formula: '1d3', noRepeats: true, rows: [row(1, 'A crow'), row(2, 'Fog'), row(3, 'Bells')] },
    ],
  });
  await toCampaign(app, 'pin', { label: 'Road', ask: { kind: 'table', id: ids[0] } });
  await toCampaign(app, 'pin', { label: 'Ambush', ask: { kind: 'savedRoll', id: 'axe' }, audience: 'gm' });
  await toCampaign(app, 'switchPack', { pack: PACKS[0].id, on: true });
  for (let roll = 0; roll < 200; roll++) await ask({ kind: 'dice', formula: 'd6', dialect: 'roll20' });
  await ask({ kind: 'savedRoll', id: 'axe' });
  await ask({ kind: 'oracle', id: 'tavern' });
  await ask({ kind: 'table', id: ids[1] });
  const [question] = (await ask({ kind: 'question', text: 'Is the ferry running?', likelihood: 1 })).entries;
  await toCampaign(app, 'reveal', { entry: question });
  await toCampaign(app, 'strike', { entry: 3, struck: true });
  await toCampaign(app, 'note', { text: 'The ferryman owes the abbess a favour.' });
  await toCampaign(app, 'addTracker', { kind: 'clock', name: 'Alarm', audience: 'gm', value: 2, max: 6 });
  await toCampaign(app, 'addTracker', { kind: 'counter', name: 'Torches', audience: 'everyone', value: 4 });
  const card = { kind: 'person', name: 'The ferryman', known: 'Old, and in no hurry.', secret: 'Works for [[Omens]].' };
  const note = (file) => ({
    kind: 'place',
    name: file,
    file,
    folder: 'River',
    properties: 'depth: 3\n',
    secret: 'Cold.',
  });
  const [kept] = (await toCampaign(app, 'addCards', { cards: [card, note('Ford'), note('Weir')] })).entries;
  await toCampaign(app, 'editCard', { id: `${kept}-1`, change: { name: 'Old ford', pinned: true } });
  await toCampaign(app, 'deleteCard', { id: `${kept}-2` });
  await ask({ kind: 'dice', formula: '150d6', dialect: 'roll20' });
  await toCampaign(app, 'scene', { name: 'The crossing' });
  await toCampaign(app, 'annotate', { entry: question, marks: { starred: true, caption: 'Only at dusk' } });
  await toCampaign(app, 'joinFight', { entrants: readRoster('Aria 20 pc, Spy 15 hidden, Eel x2 9 hp7', 'roll20') });
  await toCampaign(app, 'passTurn');
  await app.getByRole('button', { name: 'Keep the next result secret' }).click();
  await app.getByRole('textbox', { name: 'Roll or ask' }).fill('d20 half typed');
  await toCampaign(app, 'connect', {
    room: { host: 'foundry', origin: 'http://table.test', room: 'vale', name: 'The Vale' },
  });
}

/** A ruleset with a character, a crew and an NPC, and a check that was paid for and followed up. */
async function playAScore(app) {
  unwrap(await command(app, 'createCampaign', { name: 'The Dimmer job', ruleset: { shipped: 'forged-in-the-dark' } }));
  for (const text of [
    '/character Vesper: Stress 2, Prowl 2, Knife d20+4; d4, Gear: rope, lantern',
    '/character The Lamplighters: Crew',
    '/words Date: 3 Frostmoon',
  ])
    await toCampaign(app, 'line', { text });
  await toCampaign(app, 'createCharacter', { name: 'Bazso', audience: 'gm', plain: true, notes: 'Owes Vesper.' });
  const { entries } = await toCampaign(app, 'line', { text: 'vesper prowl desperate push' });
  await press(app, 'Prowess XP +1');
  await expect(app.getByRole('button', { name: 'Prowess XP +1' })).toBeDisabled();
  await toCampaign(app, 'annotate', { entry: entries[0], marks: { starred: true } });
}

/** A library, a creature's card, and a fight with a hit, an area, a spent breath and a save that is owed. */
async function fightADrake(app) {
  unwrap(await command(app, 'createCampaign', { name: 'Saltmere', ruleset: { shipped: 'fifth-edition' } }));
  unwrap(await command(app, 'addCreatures', { source: 'Reeds', creatures: [LURKER] }));
  const card = { kind: 'note', name: DRAKE.name, secret: DRAKE.text, stats: { sheet: DRAKE.sheet } };
  await toCampaign(app, 'addCards', { cards: [card] });
  for (const text of [
    '/character Torv: HP 90, AC 15',
    '/fight party, Marsh drake, Silt lurker x2',
    'torv concentrating',
    'torv temp 8',
    'torv exhaustion 2',
    'drake +glowing',
    'drake bite torv',
    'drake bog breath torv',
    'foes -12 fire save dex 15',
  ])
    await toCampaign(app, 'line', { text });
}

/** Whispers each way, cards that one seat or all have seen, a call that is closed and one that is open. */
async function talkWithASeat(app, seats) {
  unwrap(await command(app, 'createCampaign', { name: 'The tithe', ruleset: { shipped: 'fifth-edition' } }));
  const cards = ['Letter', 'Mill'].map((name) => ({ kind: 'note', name, known: 'It is damp.' }));
  await toCampaign(app, 'addCards', { cards });
  await seats.open(app);
  const ada = await seats.join('Ada');
  for (const text of [
    '/character Torv: Dex 14',
    '/w Ada The reeve is lying',
    'show letter to Ada',
    'show mill',
    'put away mill',
    '/call dex save 15 torv',
    '/call rest',
    '/call perception 12 secret dc torv',
  ])
    await toCampaign(app, 'line', { text });
  await enter(ada, '/gr d20');
  await expect(latest(ada)).toContainText('Private');
  await enter(ada, '/w gm I lift his ledger');
  await expect(app.getByRole('button', { name: 'Mark all 2 read' })).toBeVisible();
  await openMenu(app, 'Invite players');
  await press(app, 'Close the table');
  await closeSheets(app);
}

/** With a picture, an export is a zip. */
async function exportAMap(app) {
  unwrap(await command(app, 'createCampaign', { name: 'The crypt' }));
  await expect(app.getByRole('button', { name: 'Campaign: The crypt' })).toBeVisible();
  await app.evaluate(pictureTools);
  await prompt(app).focus();
  await app.evaluate(async () => tools.give('paste', [await tools.map({ width: 600, height: 400 })], 'crypt.png'));
  await press(app, 'Show');
  await closeSheets(app);
  await openMenu(app, 'Backup and import');
  const [download] = await Promise.all([app.waitForEvent('download'), press(app, 'Export this campaign')]);
  await download.saveAs(`${FOLDER}/pictures.zip`);
}

test(`a backup and a storage dump of format ${FORMAT}`, async ({ sidetable, seats }) => {
  expect(existsSync(FOLDER), `${FOLDER} is frozen. Add a migration, which raises the format.`).toBe(false);
  const app = await sidetable.open('sidepanel.html');
  for (const game of games) {
    await playInto(app, game, { steps: 25, seed: 3 });
    await toCampaign(app, 'undo');
  }
  const { campaign } = unwrap(await command(app, 'createCampaign', { name: 'A false start' }));
  await command(app, 'deleteCampaign', { campaign });
  await playAScore(app);
  await fightADrake(app);
  await talkWithASeat(app, seats);
  await keepATable(app);
  await openMenu(app, 'Backup and import');
  const backup = await downloaded(app, () => press(app, 'Back up everything'));
  await press(app, 'It is there');
  await app.getByText('Last backup: today').waitFor();
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/backup.json`, backup.text);
  writeFileSync(`${FOLDER}/storage.json`, `${JSON.stringify(await dumpStorage(app), null, 1)}\n`);
  await closeSheets(app);
  await exportAMap(app);
});
