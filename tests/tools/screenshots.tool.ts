import { games } from '../../engine/games';
import { expect } from '../e2e/support/index.js';
import {
  choose,
  enter,
  enterAll,
  latest,
  press,
  prompt,
  rollWith,
  startExample,
  typeDice,
} from '../e2e/support/play.js';
import { seatsTest as test } from '../e2e/support/seats.js';
import { command } from '../e2e/support/storage.js';
import { DRAKE } from '../engine/support/creatures';
import { playInto } from './mid-play';

const save = (page, name) =>
  page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled', caret: 'hide' });

/** The moves that show each game at its most typical, and how many to play. */
const SCENES = {
  'holiday-anomalies': { moves: ['act'], steps: 7, seed: 2 },
  'immortals-affairs': { moves: ['begin', 'act', 'tellEvent', 'dream', 'succeed', 'gift'], steps: 10, seed: 4 },
  'hard-road-ahead': { moves: ['setOut', 'roll', 'pay', 'reward', 'escape', 'reflect'], steps: 9, seed: 4 },
  'ancient-hermit': {
    moves: ['declare', 'nature', 'search', 'lower', 'goFirst', 'visit', 'nextSeason'],
    steps: 13,
    seed: 2,
  },
  sherpa: { moves: ['act'], steps: 2, seed: 1 },
  'white-iron': { moves: ['travel', 'stay', 'loot'], steps: 12, seed: 2 },
};

const shoot = (page) => page.screenshot({ animations: 'disabled', caret: 'hide' });
const image = (png, style) => `<img style="${style}" src="data:image/png;base64,${png.toString('base64')}">`;

test('the desk over a map, beside a game on a player’s phone', async ({ sidetable, seats }) => {
  const page = await sidetable.visit('/map.html', { width: 1000, height: 700 });
  await page.emulateMedia({ colorScheme: 'dark' });
  const gm = await sidetable.float(page);
  await command(gm, 'addCreatures', { source: 'Bestiary', creatures: [DRAKE] });
  await enterAll(gm, '/scene The burning ferry', '/clock Sinking 3/6');
  await enterAll(gm, '/fight Ilse 19 hp30 pc, Marsh drake 16, Torv 14 hp27 ac15 pc, Eel x2 11 hp9, Wynn 8 hp24 pc');
  await enterAll(gm, 'ilse -9', 'drake -37', 'eel 2 -6', 'eel 2 prone', 'wynn temp 5', '/next');
  await gm.getByRole('checkbox', { name: 'Target Torv' }).check();
  await press(gm, 'Real dice');
  await rollWith(gm, 'Claw +7', '12', '4 6');
  await press(gm, 'Real dice');
  await expect(latest(gm)).toContainText('Torv −14');
  await page.mouse.move(0, 0);
  const desk = await shoot(page);

  await startExample(gm, 'Holiday Anomalies Division');
  await seats.open(gm);
  const phone = await seats.join('Player 1', 'Holly', { viewport: { width: 360, height: 684 } });
  await press(phone, 'Roll for Holly');
  await expect(latest(phone)).toContainText('Holly');
  await phone.mouse.move(0, 0);
  const seat = await shoot(phone);

  const sheet = await sidetable.visit('/map.html', { width: 1424, height: 732 });
  const parts = image(desk, 'border-radius:12px') + image(seat, 'border:8px solid #111;border-radius:30px');
  await sheet.setContent(`<body style="margin:16px;display:flex;gap:16px;background:#3b3f48">${parts}`);
  await save(sheet, 'sidetable');
});

test('the overlay over a map, and the popup', async ({ sidetable }) => {
  const page = await sidetable.visit('/map.html', { width: 1200, height: 700 });
  await page.emulateMedia({ colorScheme: 'dark' });
  const overlay = await sidetable.float(page);
  await startExample(overlay, 'Holiday Anomalies Division');
  await press(overlay, 'Real dice');
  await choose(overlay, /^Nick/);
  await choose(overlay, /^Contain/);
  for (const faces of ['15', '26', '253']) {
    await press(overlay, 'Roll for Nick');
    await typeDice(overlay, faces);
  }
  await press(overlay, 'Real dice');
  await choose(overlay, /^Holly/);
  await expect(latest(overlay)).toContainText('Chaos 4 → 6');
  await save(page, 'overlay');

  const popup = await sidetable.open('popup.html', { width: 360, height: 480 });
  await press(popup, 'Real dice');
  for (const [line, faces] of [
    ['clue shape', '256'],
    ['Did anyone see us leave?', '52'],
  ]) {
    await enter(popup, line);
    await typeDice(popup, faces);
  }
  await press(popup, 'Real dice');
  await expect(latest(popup)).toContainText('Yes, but…');
  await prompt(popup).focus();
  await save(popup, 'popup');
});

test('each game, and the players’ view', async ({ sidetable }) => {
  const pictures = [];
  for (const [place, game] of games.entries()) {
    const { moves, ...scene } = SCENES[game.id] ?? { steps: 3, seed: 1 };
    const typical = (offers) => offers.filter(({ move }) => moves?.includes(move));
    const app = await sidetable.open('sidepanel.html', { width: 380, height: 720 });
    await app.emulateMedia({ colorScheme: place % 2 ? 'light' : 'dark' });
    await playInto(app, game, {
      ...scene,
      choose: (offers) => (typical(offers).length > 0 ? typical(offers) : offers),
    });
    await app.reload();
    await app.getByRole('group', { name: game.name, exact: true }).waitFor();
    await prompt(app).blur();
    pictures.push(await save(app, game.id));
    await app.close();
  }
  const players = await sidetable.open('players.html', { width: 1280, height: 720 });
  await players.emulateMedia({ colorScheme: 'dark' });
  await players.getByRole('article').first().waitFor();
  await players.waitForLoadState('networkidle');
  await save(players, 'players');

  const sheet = await sidetable.visit('/map.html', { width: 3 * 392 + 12, height: 2 * 732 + 12 });
  const tiles = pictures.map((png) => image(png, 'margin:6px;border-radius:12px'));
  await sheet.setContent(`<body style="margin:6px;display:flex;flex-wrap:wrap;background:#3b3f48">${tiles.join('')}`);
  await save(sheet, 'games');
});
