import { join } from 'node:path';
import { findGame } from '../../engine/games';
import { range } from '../../engine/values';
import { openHead, toCampaign } from './support/campaign.js';
import { expect, inspect } from './support/index.js';
import { seatsTest as test } from './support/seats.js';

const CALL = { width: 1280, height: 720 };
const SMALL_PHONE = { width: 320, height: 568 };
/** In pixels of that call: what can still be read when it is a tile of half the size. */
const LEAST_TEXT = 15;

const NAMES =
  `Bartholomew Christopher Wilhelmina Maximiliane Evangeline Konstantinos Anastasia Thaddeus Philomena Fitzgerald
Guinevere Leopoldine Oluwaseun`
    .split(/\s+/)
    .map((name) => `${name} Featherstonehaugh`);

/** A game's example with these changes, on the host's panel, on the players' view, and on two phones. */
async function watching({ sidetable, seats }, id, changes) {
  const host = await sidetable.open('sidepanel.html', SMALL_PHONE);
  const { name, setup } = findGame(id).example;
  await toCampaign(host, 'createCampaign', { name, game: { id, setup: { ...setup, ...changes(setup) } } });
  const players = await sidetable.open('players.html', CALL);
  await seats.open(host);
  const phone = await seats.join('Ada', undefined, { viewport: SMALL_PHONE });
  const { board } = await openHead(host);
  const part = findGame(id).parts(board.game.state).at(-1).name;
  const seat = await seats.join('Ben', part, { viewport: SMALL_PHONE });
  const move = (move, input = {}, ...faces) =>
    toCampaign(host, 'move', { move, input, dice: { faces, typed: 'none' } });
  return { host, players, phone, seat, move };
}

async function look({ host, players, phone, seat }, name) {
  if (process.env.SHOTS) await players.screenshot({ path: join(process.env.SHOTS, `${name}-players.png`) });
  await inspect(phone, `${name}-watcher`);
  await inspect(seat, `${name}-seat`);
  await inspect(host, `${name}-host`);
}

const sizeOf = (text) =>
  text.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize) * element.currentCSSZoom);

test('Hard Road’s bars leave their names clear for a watcher on a small phone', async ({ sidetable, seats }) => {
  const screens = await watching({ sidetable, seats }, 'hard-road-ahead', () => ({ young: NAMES[0], loved: NAMES[1] }));
  const tracks = screens.phone.getByRole('list', { name: /tracks$/ }).getByRole('listitem');
  await expect(tracks).toHaveCount(6);
  await look(screens, 'full-road');
  for (const track of await tracks.all()) {
    const name = await track.locator('> span').first().boundingBox();
    const bar = await track.getByRole('meter').boundingBox();
    const isClear = bar.y >= name.y + name.height - 2 || bar.x >= name.x + name.width;
    expect(isClear, await track.textContent()).toBe(true);
  }
});

test('twelve rolls of nature can be read on the players’ view, and a lone voter is named in full', async ({
  sidetable,
  seats,
}) => {
  test.slow();
  const screens = await watching({ sidetable, seats }, 'ancient-hermit', () => ({ gms: NAMES }));
  const { players, move } = screens;
  await look(screens, 'full-hermit-declare');
  for (const role of [20, ...Array(12).fill('nature')]) await move('declare', { role });
  await move('nature', { all: true }, ...range(0, 11).map((place) => [(place % 6) + 1]));
  const roll = players.getByRole('log').getByText('A hungry bear').first();
  await expect(roll).toBeVisible();
  await look(screens, 'full-hermit');
  expect(await sizeOf(roll)).toBeGreaterThanOrEqual(LEAST_TEXT);

  await move('search', { all: true }, [20]);
  await expect(players.getByRole('list', { name: 'The votes' }).getByRole('listitem')).toHaveCount(12);

  for (const id of [2, ...range(4, 13)]) await move('leave', { id });
  for (const screen of [players, screens.phone]) {
    await expect(screen.getByRole('list', { name: 'The votes' })).toHaveText(`${NAMES[12]} ?`);
  }
  await look(screens, 'lone-voter');
});

const FULL = {
  sherpa: ({ party }) => ({ party: NAMES.slice(0, 12).map((name, place) => ({ ...party[place % 3], name })) }),
  'holiday-anomalies': ({ agents }) => ({
    agents: NAMES.slice(0, 12).map((name, place) => ({ ...agents[place % 3], name })),
  }),
  'white-iron': () => ({
    characters: NAMES.slice(0, 12).map((name) => ({
      name,
      npcs: range(1, 5).map((one) => ({ name: `${one} ${name}` })),
    })),
  }),
  'immortals-affairs': ({ affairs }) => ({
    immortal: NAMES[0],
    nature: NAMES[1],
    affairs: affairs.map((affair) => `${affair}, `.repeat(9)),
  }),
};

for (const [id, changes] of Object.entries(FULL)) {
  test(`${findGame(id).name}, full and with long names, fits a small phone`, async ({ sidetable, seats }) => {
    const screens = await watching({ sidetable, seats }, id, changes);
    await expect(screens.players.getByRole('main')).toContainText(NAMES[0]);
    await look(screens, `full-${id}`);
  });
}
