import { screen, within } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { games } from '../../engine';
import { range } from '../../engine/values';
import { shippedText } from '../../rulesets/build';
import { MINUTE, waitFor } from '../engine/support/players';
import { openRoom, pass } from '../engine/support/room';
import { box, openPage, press, sit, text, type } from './support/seat-page';

const gm = (room, line) => room.command('line', { text: line, audience: 'everyone' });
const working = () =>
  [...document.querySelectorAll('button, input, textarea, select')].filter((each) => !each.disabled);

async function reloadAlone(room, visit) {
  room.stopWorker();
  visit.guest.close();
  vi.setSystemTime(Date.now() + 3 * 60 * MINUTE);
  return openPage(room);
}

/** Whatever can be pressed is, on every tab, but for Leave. */
async function pressEverything() {
  const pressed = new Set();
  for (const _ of range(1, 80)) {
    const next = working().findLast((each) => !pressed.has(each) && !/Leave/.test(each.textContent));
    if (!next) return;
    pressed.add(next);
    next.click();
    await pass(50);
  }
}

test.each(Object.values(games))('in $name a part is read-only with no host, and comes alive in place', async (game) => {
  const room = await openRoom({ game });
  let visit = await openPage(room);
  await sit(room, visit.view.value.lobby.free[0].name);
  await visit.seat.value.askForPause();
  await pass(2000);
  const enabled = () =>
    within(screen.getByRole('region', { name: 'Me' }))
      .queryAllByRole('button')
      .map((each) => each.disabled);
  const [part, before] = [screen.getByRole('heading', { level: 1 }).textContent, enabled()];

  visit = await reloadAlone(room, visit);
  expect(screen.getByRole('heading', { level: 1 }).textContent).toBe(part);
  expect(text()).toContain('Last seen 3 hours ago');
  expect(text() + document.title).not.toMatch(/Your turn|Your move|Paused/);
  const send = vi.spyOn(visit.seat.value, 'send');
  await pressEverything();
  expect([send.mock.calls.filter(([command]) => command !== 'journal'), visit.waiting.value]).toEqual([[], []]);

  await press('Me');
  const me = screen.getByRole('region', { name: 'Me' });
  await room.startWorker();
  await waitFor('it came alive', () => visit.view.value.asOf === undefined);
  await pass(100);
  expect([me.isConnected, enabled(), document.querySelector('[data-still]')]).toEqual([true, before, null]);
});

test.each([
  ['ancient-hermit', 'Legends'],
  ['white-iron', 'Chronicle'],
])('in %s, %s can be read with no host', async (id, name) => {
  const room = await openRoom({ game: Object.values(games).find((game) => game.id === id) });
  const visit = await openPage(room);
  await sit(room, visit.view.value.lobby.free[0].name);
  await reloadAlone(room, visit);
  await press(name);
  expect(screen.getByRole('dialog').textContent).toMatch(new RegExp(name, 'i'));
});

test('a closed table leaves a sheet to be read, and a half-typed line for when it opens', async () => {
  const room = await openRoom();
  await room.command('setRuleset', { text: await shippedText('fifth-edition') });
  const visit = await openPage(room);
  await sit(room);
  await pass(3000);
  void visit.seat.value.send('createCharacter', { name: 'Vesper' });
  await pass(400);
  type('Roll or ask', '1d6');
  await room.change('close');
  expect(text()).toMatch(/Vesper.*Hit points.*Last seen just now.*The table is closed/);
  expect(screen.getByRole('spinbutton', { name: 'Hit points' }).disabled).toBe(true);
  await pressEverything();
  await press('Me');
  await press('Sheet', 'radio');
  const sheet = screen.getByRole('region', { name: 'Vesper’s sheet' });
  expect(
    working()
      .filter((each) => sheet.contains(each))
      .map((each) => each.type),
  ).toEqual(['radio', 'radio']);
  expect((await visit.seat.value.send('line', { text: '1d6' })).error.code).toBe('read-only');
  await room.open();
  await waitFor('it came alive', () => visit.view.value.asOf === undefined);
  await pass(100);
  expect([box('Roll or ask').value, screen.getByRole('spinbutton', { name: 'Hit points' }).disabled]).toEqual([
    '1d6',
    false,
  ]);
});

test('the recap holds the last words before the browser was shut, and Story a whisper', async () => {
  const room = await openRoom();
  const visit = await openPage(room);
  await sit(room);
  await gm(room, '/note The mill burns.');
  await pass(3000);
  for (const line of ['/w Ada The reeve lies', '/scene The road', '/note They ride north.']) await gm(room, line);
  await reloadAlone(room, visit);
  await press('Story');
  expect(screen.getByRole('log').textContent).toContain('The reeve lies');
  await press('Recap');
  const moments = within(screen.getByRole('dialog')).getAllByRole('listitem');
  expect(moments.map((each) => each.textContent.trim())).toEqual(['The mill burns.', 'The road', 'They ride north.']);
});

test('What we know is searched by name and by words, among hundreds of cards', async () => {
  const room = await openRoom();
  const cards = range(1, 200).map((number) => ({ kind: 'place', name: `Inn ${number}`, known: `Ale ${number * 7}x` }));
  await room.table.do('addCards', { cards });
  await room.table.do('giveCards', { ids: range(0, 199).map((place) => `0-${place}`) });
  await openPage(room);
  await sit(room);
  await press('Table');
  await press('What we know');
  await waitFor('all had come', () => !text().includes('Fetching cards'));
  expect(text()).toContain('Show more cards (160)');
  type('Search what we know', '1393X');
  expect(screen.getByRole('list', { name: 'Cards' }).textContent).toMatch(/^Inn 199 place Ale 1393x$/);
});

test('a kept table that this page cannot draw gives way to the live one', async () => {
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  const room = await openRoom({ game: Object.values(games)[0] });
  const visit = await openPage(room);
  await sit(room);
  room.stopWorker();
  visit.guest.close();
  const key = Object.keys(localStorage).findLast((name) => name.endsWith(':seen'));
  const kept = JSON.parse(localStorage.getItem(key));
  kept.table.projection.game.view = null;
  localStorage.setItem(key, JSON.stringify(kept));
  await openPage(room);
  expect(errors).toHaveBeenCalled();
  await room.startWorker();
  await waitFor('it came alive', () => screen.queryByRole('textbox', { name: 'Roll or ask' }));
  errors.mockRestore();
});
