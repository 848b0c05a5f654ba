import { join } from 'node:path';
import { games } from '../../engine/games';
import { offersOf, situationOf } from '../../engine/games/play';
import { openHead, toCampaign } from './support/campaign.js';
import { expect, inspect, resize, test } from './support/index.js';
import { enter, fromMenuOf, latest, openMenu, press, results, startExample } from './support/play.js';

const CALL = { width: 1280, height: 720 };
const MOVES = 5;

/** Nobody can scroll a shared window, so all of it must be in view. */
async function expectToFit(players, name) {
  const clipped = () =>
    [...document.querySelectorAll('main, .fit')]
      .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
      .map((box) => box.className);
  if (process.env.SHOTS) {
    await players.screenshot({ path: join(process.env.SHOTS, `players-${name}.png`), animations: 'disabled' });
  }
  await expect.poll(() => players.evaluate(clipped), { message: `${name} fits` }).toEqual([]);
}

test('the menu opens one window, which follows plain rolls and public trackers', async ({ sidetable }) => {
  const panel = await sidetable.open('sidepanel.html');
  await openMenu(panel, 'Players’ view');
  const players = await sidetable.pageNamed('players.html');
  await resize(players, CALL);
  await expect(players.getByText('Rolls for the whole table will appear here.')).toBeVisible();
  await openMenu(panel, 'Players’ view');
  await expect(panel.getByRole('dialog')).toHaveCount(0);
  expect(sidetable.context.pages().filter((page) => page.url() === players.url())).toHaveLength(1);

  await enter(panel, 'd20+5');
  await enter(panel, '3d6+100');
  await expect(results(players)).toHaveText([/3d6.*1[01]\d/, /d20/]);
  await expectToFit(players, 'plain');
  await fromMenuOf(latest(panel), 'Strike');
  await expect(results(players)).toHaveText([/d20/]);

  for (const tracker of [
    { kind: 'clock', name: 'The alarm', audience: 'everyone', value: 2, max: 6 },
    { kind: 'counter', name: 'Torches', audience: 'everyone', value: 4 },
    { kind: 'clock', name: 'The betrayal', audience: 'gm', value: 1, max: 4 },
  ]) {
    await toCampaign(panel, 'addTracker', tracker);
  }
  await enter(panel, '40d6');
  await expect(latest(players)).toContainText('40d6');
  await expect(players.getByRole('listitem')).toHaveText([/The alarm 2 of 6/, /4 Torches/]);
  await expectToFit(players, 'trackers');
  await expect(players.locator('button, a, input, [tabindex]')).toHaveCount(0);
  await inspect(players, 'players-narrow');
});

test('no secret touches the page, however many there are, until it is revealed', async ({ sidetable }) => {
  const players = await sidetable.open('players.html', CALL);
  const panel = await sidetable.open('sidepanel.html');
  await startExample(panel, games[0].name);
  await enter(panel, '2d6+40');
  await expect(latest(players)).toContainText('2d6');
  // The game's centrepiece is loaded apart, and its coming must not count as a redraw.
  await expect(players.getByRole('main')).toContainText('Holly');
  await players.evaluate(() => document.fonts.ready);
  const before = await results(players).allTextContents();
  await players.evaluate(() => {
    window.redraws = [];
    new MutationObserver(() => redraws.push(document.body.textContent)).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });

  await enter(panel, 'Is the butler SECRET?');
  await enter(panel, '/gmroll d100 SECRET');
  await expect(latest(panel)).toContainText('d100');
  const tracker = { kind: 'clock', name: 'SECRET plot', audience: 'gm', value: 1, max: 4 };
  await toCampaign(panel, 'addTracker', tracker);
  await toCampaign(panel, 'undo');
  // More than the ring of newest entries holds.
  await panel.evaluate(
    async (campaign) => {
      for (let note = 0; note < 210; note++) {
        const input = { campaign, text: `SECRET ${note}.` };
        await chrome.runtime.sendMessage({ command: 'note', sender: crypto.randomUUID(), number: 0, input });
      }
    },
    (await openHead(panel)).id,
  );
  await expect(latest(panel)).toContainText('SECRET 209.');
  const late = await sidetable.open('players.html', CALL);
  await expect(results(late)).toHaveText(before);

  await enter(panel, 'd4+70');
  await expect(latest(players)).toContainText('d4');
  expect(await players.evaluate('redraws')).toEqual([expect.stringContaining('d4')]);
  expect(await players.content()).not.toContain('SECRET');

  await press(results(panel).filter({ hasText: 'SECRET 205.' }), 'Reveal');
  await expect(panel.getByText('The players see it in a few seconds')).toBeVisible();
  expect(await players.content()).not.toContain('SECRET');
  await inspect(panel, 'reveal-grace');
  await expect(latest(players)).toContainText('SECRET 205.');
  await expect(panel.getByText('The players see it in a few seconds')).toBeHidden();
  expect((await players.content()).match(/SECRET/g)).toHaveLength(1);
});

test('it follows every game: the centrepiece, whose turn it is and the latest result', async ({ sidetable }) => {
  test.slow();
  const panel = await sidetable.open('sidepanel.html');
  const players = await sidetable.open('players.html', CALL);
  for (const game of games) {
    await test.step(game.name, async () => {
      await toCampaign(panel, 'createCampaign', {
        name: game.example.name,
        game: { id: game.id, setup: game.example.setup },
      });
      await expect(players.getByRole('heading', { level: 1 })).toHaveText(game.example.name);
      for (let moves = 0; moves <= MOVES; moves++) {
        const state = (await openHead(panel)).board.game.state;
        const { next, turn, ending } = situationOf(game, state);
        await expect(players.getByRole('status').last()).toContainText(next);
        if (turn) await expect(players.getByRole('status').last()).toContainText(turn);
        await expect(players.locator('.players-stage')).not.toBeEmpty();
        await expectToFit(players, `${game.id}-${moves}`);
        if (ending || moves === MOVES) break;
        const [{ move, input }] = offersOf(game, state);
        await toCampaign(panel, 'move', { move, input });
      }
      await enter(panel, '2d10');
      await expect(latest(players)).toContainText('2d10');
      await expect(players.locator('button, a, input')).toHaveCount(0);
      await inspect(players, `players-narrow-${game.id}`);
    });
  }
});
