import { render, screen, within } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { withBonus, withDie } from '../../components/seat/dice-tray';
import { Story } from '../../components/seat/Story';
import { games } from '../../engine/games';
import { holidayAnomalies as game } from '../../engine/games/holiday-anomalies';
import { range } from '../../engine/values';
import { openRoom, pass } from '../engine/support/room';
import { box, openPage, press, sit, text, type } from './support/seat-page';

const dice = (formula) => ({ ask: { kind: 'dice', formula, dialect: 'roll20' } });

test('a player joins, is told of their turn, and keeps a half-typed roll through a reload', async () => {
  const room = await openRoom({ game });
  await openPage(room);
  await press('Ask to join');
  expect(text()).toContain('Give a name');
  await sit(room, 'Holly');
  expect(document.title).toBe(`Your turn · ${game.example.name}`);
  type('Roll or ask', '2d6+');
  await pass(100);
  await openPage(room);
  expect(box('Roll or ask').value).toBe('2d6+');
});

test.each(games.filter(({ newcomer }) => newcomer))('a latecomer to $name makes a part of their own', async (late) => {
  const room = await openRoom({ game: late });
  await openPage(room);
  await sit(room, late.newcomer);
  expect(text()).not.toContain('You are watching');
  const isInBar = screen.getByRole('button', { name: /^Join/ }).closest('.action-bar') !== null;
  expect(isInBar, 'its long form’s button is in view').toBe(late.id !== 'ancient-hermit');
  await press(/^Join/);
  const { parts } = (await room.table.project()).game;
  expect(parts.map(({ id }) => id)).toContain(room.status.seats[0].people[0]);
});

test('a game that waits for the player says so on the other tabs, and leads back to its buttons', async () => {
  const room = await openRoom({ game });
  await openPage(room);
  await sit(room, 'Holly');
  await press('Table');
  expect(screen.queryByRole('button', { name: 'Roll for Holly' })).toBeNull();
  await press('Make my move');
  expect(screen.getByRole('button', { name: 'Roll for Holly' })).toBeTruthy();
  expect(screen.queryByRole('button', { name: 'Make my move' })).toBeNull();
});

test('a roll that cannot be sent waits, and the page says why', async () => {
  const room = await openRoom();
  await openPage(room);
  await sit(room);
  room.relay.kill();
  await pass(2000);
  await press('Dice');
  await press('Add a die: 8 sides');
  await press('Roll the dice');
  expect(text()).toMatch(/No relay answers.*one\.test cannot be reached.*Waiting: 1d8/);
  room.relay.down = false;
  await pass(10_000);
  await press('Again: 1d8');
  expect(within(screen.getByRole('log')).getAllByRole('article', { name: 'Ada · 1d8' })).toHaveLength(2);
  expect(text()).not.toContain('Waiting');
});

test('the journal reads back a page at a time, past secrets and new rolls', async () => {
  const room = await openRoom();
  for (const count of range(1, 40)) {
    await room.table.do('ask', dice(`1d6 open ${count}`));
    await room.table.do('ask', { ...dice('1d6 hidden'), audience: 'gm' });
  }
  await openPage(room);
  await sit(room);
  await press('Story');
  await room.table.do('ask', dice('1d6 later'));
  await press('Earlier entries');
  const read = [...document.querySelectorAll('[role="log"] article')].map((entry) => entry.getAttribute('aria-label'));
  expect(read).toEqual([...range(1, 40).map((count) => `open ${count} · 1d6`), 'later · 1d6'].toReversed());
  expect(screen.queryByRole('button', { name: 'Earlier entries' })).toBeNull();
});

test('the journal says how far back a seat can read, once it is there', async () => {
  const all = range(1, 3000).map((count) => ({ title: `${count}`, marks: {} }));
  const seat = { projection: {}, isReadOnly: {}, send: async () => ({ ok: true, value: all }) };
  const { findByText, queryByText } = render(<Story seat={seat} results={all.slice(0, 1)} isStory />);
  await findByText(/A seat reads the latest 3,000 entries/);
  expect(queryByText('Earlier entries')).toBeNull();
});

test('an older page and a browser that stores nothing say so, and a removed player can ask again', async () => {
  const room = await openRoom();
  const shelf = () => {
    throw new Error('Storage is blocked.');
  };
  await openPage(room, { version: '0.9.0', shelf });
  expect(text()).toMatch(/older than the host’s Sidetable.*stores nothing/);
  await sit(room);
  await room.change('remove', room.status.seats[0]);
  expect(screen.queryByRole('log')).toBeNull();
  await press('Ask to join again');
  await sit(room);
  expect(screen.getByRole('log')).toBeTruthy();
});

test('the tray adds to what is there', () => {
  expect([withDie('', 6), withDie('d6 + 2', 6), withDie('1d100-1', 10), withDie('4d6kh3', 4)]).toEqual([
    '1d6',
    '2d6+2',
    '1d100+1d10-1',
    '4d6kh3+1d4',
  ]);
  expect([withBonus('1d6', -1), withBonus('1d6+1', -1), withBonus('2d6 + 9', 1)]).toEqual(['1d6-1', '1d6', '2d6+10']);
});
