import { within } from '@testing-library/dom';
import { beforeEach, expect, test, vi } from 'vitest';
import { holidayAnomalies } from '../../engine/games/holiday-anomalies';
import { outboxSlot } from '../../engine/save/outbox';
import { recapOf } from '../../engine/views/recap';
import { openApp, openPlayersView } from './support/app';

// A grace must not run out while a slow machine draws.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  return vi.useRealTimers;
});

test.each(['Keep it secret', 'Hide again'])('“%s” takes a reveal back before any player has it', async (name) => {
  const app = await openApp();
  await app.table.do('connect', { room: { host: 'roll20', origin: 'https://a.test', room: '1', name: 'Friday' } });
  const players = await openPlayersView(app);
  await app.enter('/note The cook did it');
  await app.user.dblClick(app.get('button', 'Reveal'));
  await app.settled();
  expect(app.latest()).toHaveTextContent('Posts to Roll20 in a few seconds');
  expect(players.text()).not.toContain('cook');

  await app.reopen();
  await app.press(name);
  expect(app.latest()).toHaveTextContent('Only you');
  expect(app.latest()).not.toHaveTextContent('Roll20');
  expect(players.text()).not.toContain('cook');
  expect((await app.table.read(outboxSlot)).posts).toEqual([]);
});

test('“Show now” ends the wait for the players’ view', async () => {
  const app = await openApp();
  const players = await openPlayersView(app);
  await app.enter('/note The cook did it');
  await app.press('Reveal');
  expect(app.latest()).toHaveTextContent('The players see it in a few seconds');
  await app.press('Show now');
  expect(players.text()).toContain('cook');
  expect(app.latest()).not.toHaveTextContent('in a few seconds');
});

test('a move that amends a secret roll is previewed as the secret that it will be', async () => {
  const app = await openApp({ game: holidayAnomalies });
  await app.press('Real dice');
  await app.press('Keep the next result secret');
  await app.press('Roll for Holly');
  await app.typeDice('25');
  const previewOf = async (line) => {
    await app.fill('Roll or ask', line);
    return app.get('region', 'What Enter will do');
  };
  expect(await previewOf('nick con')).toHaveTextContent('seen by everyone');
  expect(await previewOf('rearrange to 5 2')).toHaveTextContent('seen by only you');
  await app.table.do('changeSettings', { screenShared: true });
  expect(await previewOf('rearrange')).not.toHaveTextContent(/5 2/);
  await app.enter('rearrange to 5 2');
  expect((await app.table.entries()).at(-1)).toMatchObject({
    title: expect.stringMatching(/rearranged/),
    audience: 'gm',
  });
});

test('revealing the secret scene that is running heads the players’ view with it', async () => {
  const app = await openApp();
  await app.enter('/scene: The docks');
  await app.press('Keep the next result secret');
  await app.enter('/scene The vault');
  expect((await app.table.project()).scene).toBe('The docks');
  await app.click(app.all('button', 'Show in full')[0]);
  // Reveal promises five seconds to think again, and a scene is told at once.
  expect(app.find('button', 'Reveal')).toBeNull();
  await app.click(within(app.latest()).getByRole('button', { name: 'Tell the players this scene', hidden: true }));
  expect((await app.table.project()).scene).toBe('The vault');
  expect(app.get('region', 'Scene')).not.toHaveTextContent('Only you');
  const { moments } = await recapOf(app.table.store, await app.table.head(), 'gm');
  expect(moments.map(({ text }) => text)).toEqual(['The docks', 'The vault']);
});

test('a shown card is on the players’ view once, and leaves it when it is put away', async () => {
  const app = await openApp();
  const players = await openPlayersView(app);
  for (const line of ['/person Gellan: councillor // smuggler', 'show gellan']) await app.enter(line);
  expect(players.text().match(/councillor/g)).toHaveLength(1);
  await app.enter('put away gellan');
  expect(players.text()).not.toContain('Gellan');
});
