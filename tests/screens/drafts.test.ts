import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { holidayAnomalies } from '../../engine/games/holiday-anomalies';
import { memoryStore, openTable } from '../engine/support/table';
import { openApp, openPlayersView } from './support/app';

const MASK = 'Keep the next result secret';
const last = async ({ table }) => (await table.entries()).at(-1);

test('an armed mask outlasts a closed popup, and is used up by one entry', async () => {
  const app = await openApp({ surface: 'popup' });
  await app.keys('{Alt>}g{/Alt}');
  await app.reopen();
  await app.enter('1d20');
  expect(await last(app)).toMatchObject({ title: '1d20', audience: 'gm' });
  await app.reopen();
  await app.enter('1d12');
  expect(await last(app)).toMatchObject({ title: '1d12', audience: 'everyone' });
});

test('narration and the mask stay with their campaign', async () => {
  const app = await openApp({ game: holidayAnomalies });
  const { id: first } = await app.table.head();
  await app.press('Narrate');
  await app.fill('Narration', 'For the first group.');
  await app.press(MASK);
  await app.table.start(holidayAnomalies);
  await app.settled();
  await app.click(app.root.querySelector('.action-slot .button-main'));
  expect(await last(app)).toMatchObject({ kind: 'move', audience: 'everyone' });
  expect(await last(app)).not.toHaveProperty('narration');

  await app.table.do('openCampaign', { campaign: first });
  await app.settled();
  await app.click(app.root.querySelector('.action-slot .button-main'));
  expect(await last(app)).toMatchObject({ audience: 'gm', narration: 'For the first group.' });
  expect(app.get('button', MASK)).toHaveAttribute('aria-pressed', 'false');
  expect(app.find('textbox', 'Narration')).toBeNull();
});

test('real dice stay on, and an awaited roll outlasts Escape and a closed popup with its audience', async () => {
  const app = await openApp({ surface: 'popup' });
  await app.press('Real dice');
  await app.reopen();
  await app.press(MASK);
  await app.enter('2d6');
  await app.keys('{Escape}');
  expect(app.get('button', /Waiting for dice: 2d6/)).toBeEnabled();
  await app.reopen();
  await app.typeDice('25');
  expect(await last(app)).toMatchObject({ outcome: '7', audience: 'gm' });
  expect(app.get('button', MASK)).toHaveAttribute('aria-pressed', 'false');
});

test('a cancelled roll leaves the mask armed', async () => {
  const app = await openApp();
  await app.press('Real dice');
  await app.press(MASK);
  await app.enter('2d6');
  await app.keys('{Escape}');
  await app.press('Cancel that roll');
  expect(await app.table.entries()).toEqual([]);
  expect(app.get('button', MASK)).toHaveAttribute('aria-pressed', 'true');
});

test('the players’ view shows a public roll and nothing of a secret one', async () => {
  const app = await openApp({ game: holidayAnomalies });
  const players = await openPlayersView(app);
  await app.enter('1d20 in the open');
  expect(players.latest()).toHaveTextContent('in the open');
  const before = players.root.innerHTML;
  await app.enter('/gr 1d20 assassin');
  expect(players.root.innerHTML).toBe(before);
});

const mainButton = (app) => app.root.querySelector('.action-slot .button-main');

async function narrateUnderMask() {
  const app = await openApp({ game: holidayAnomalies });
  await app.press(MASK);
  await app.press('Narrate');
  await app.fill('Narration', 'The elf is the traitor.');
  return app;
}

test('narration keeps the mask that it was typed under when a roll uses it up, and is veiled', async () => {
  const app = await narrateUnderMask();
  await app.enter('1d20');
  expect(app.get('textbox', 'Narration')).not.toHaveClass('input-veiled');
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  expect.soft(app.get('textbox', 'Narration')).toHaveClass('input-veiled');
  await app.click(mainButton(app));
  expect(await last(app)).toMatchObject({ audience: 'gm', narration: 'The elf is the traitor.' });
  await app.click(mainButton(app));
  expect(await last(app)).toMatchObject({ kind: 'move', audience: 'everyone' });
});

test.each([
  ['the mask', (app) => app.press(MASK)],
  ['its own button', (app) => app.enter('1d20').then(() => app.press('Take it off'))],
])('the GM takes the mask off narration by %s', async (_, unmask) => {
  const app = await narrateUnderMask();
  await unmask(app);
  await app.click(mainButton(app));
  expect(await last(app)).toMatchObject({ audience: 'everyone', narration: 'The elf is the traitor.' });
});

test('narration that is changed while its move waits for dice goes with it as changed', async () => {
  const app = await openApp({ game: holidayAnomalies });
  await app.press('Real dice');
  await app.press('Narrate');
  await app.fill('Narration', 'She leaps');
  await app.click(mainButton(app));
  await app.keys('{Escape}');
  await app.fill('Narration', 'She leaps the counter.');
  await app.press(/Waiting for dice/);
  await app.press('Roll the rest');
  expect(await last(app)).toMatchObject({ kind: 'move', narration: 'She leaps the counter.' });
});

test('a secret roll stays secret when it is amended from the prompt', async () => {
  const app = await openApp({ game: holidayAnomalies });
  const action = { agent: 1, using: { kind: 'stat', stat: 'Improvise' }, forGoal: true };
  await app.table.move('act', action, { audience: 'gm', dice: { faces: [[2, 5]], typed: 'none' } });
  await app.settled();
  await app.enter('Keep the dice');
  expect((await app.table.entries()).slice(1)).toMatchObject([{ audience: 'gm' }, { audience: 'gm' }]);
});

test('the prompt says that a move with masked narration is secret', async () => {
  const app = await narrateUnderMask();
  await app.enter('1d20');
  await app.fill('Roll or ask', 'Holly');
  expect(app.get('region', 'What Enter will do')).toHaveTextContent('seen by only you');
});

test('what was half done in format 2 is all there, and as secret as it was', async () => {
  const store = memoryStore(JSON.parse(readFileSync('tests/fixtures/format-2-drafts/storage.json', 'utf8')));
  expect((await openTable({ store }).project()).game.drafts).toEqual([{ topic: 'actor', value: 2 }]);
  const app = await openApp({ store });
  expect(app.get('textbox', 'Faces')).toHaveValue('2');
  await app.typeDice('25');
  expect(await last(app)).toMatchObject({ title: 'ambush · 2d6', outcome: '7', audience: 'gm' });
  await app.press('Real dice');

  await app.reopen();
  expect(app.get('textbox', 'Roll or ask')).toHaveValue('1d20 assassin');
  await app.keys('{Enter}');
  expect(await last(app)).toMatchObject({ title: 'assassin · 1d20', audience: 'gm' });
  await app.click(mainButton(app));
  expect(await last(app)).toMatchObject({ who: 'Nick', audience: 'gm', narration: 'The elf is the traitor.' });

  await app.reopen('popup');
  await app.keys('{Enter}');
  expect(await last(app)).toMatchObject({ title: 'Is it raining? (very likely)', audience: 'gm' });
  const recalled = [];
  for (let back = 0; back < 5; back++) {
    await app.keys('{ArrowUp}');
    recalled.push(app.get('textbox', 'Roll or ask').value);
  }
  expect(recalled.slice(2)).toEqual(['2d6 ambush', '/gr 1d6 in secret', '1d4 in the open']);
});

test.each([
  ['reaches the players from the next one', undefined, 'Wren'],
  ['gives way to what a player has written there since', { young: 'Ash', loved: '', why: '' }, 'Ash'],
])('a shared draft that was still waiting when its panel closed %s', async (_, later, name) => {
  const app = await openApp();
  await app.table.do('createCampaign', { name: 'New', game: { id: 'hard-road-ahead' } });
  await app.settled();
  const resume = app.browser.stall();
  await app.click(app.all('textbox')[1]);
  await app.keys('Wren');
  app.close();
  app.browser.stopWorker();
  resume();
  app.browser.clockAhead = 60_000;
  if (later) await (await app.table.seat('young')).send('draft', { topic: 'traveller/young', value: later });
  await app.reopen();
  expect((await app.table.project()).game.drafts).toMatchObject([{ topic: 'traveller/young', value: { young: name } }]);
});
