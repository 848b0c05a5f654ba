import { expect, test } from 'vitest';
import { range } from '../../engine/values';
import { memoryStore } from '../engine/support/table';
import { openApp } from './support/app';

const rows = (app) => [...app.root.querySelectorAll('.card-list li')].map((row) => row.textContent.trim());

async function searching(typed, count = 3, store = memoryStore()) {
  const app = await openApp({ store });
  const cards = range(1, count).map((at) => ({
    kind: at === 2 ? 'place' : 'note',
    name: `Card ${at}`,
    secret: `${'Fog. '.repeat(1000)}${at === 2 ? 'Le Château' : ''}`,
  }));
  await app.table.do('addCards', { cards });
  await app.settled();
  await app.press('Notebook');
  await app.fill('Search cards', typed);
  return app;
}

test('an open search reads no card again at a step, and follows the cards that change', async () => {
  const store = memoryStore();
  const app = await searching('HATEAU', 3, store);
  expect(rows(app)).toEqual(['Card 2']);
  const { get } = store;
  const read = [];
  store.get = (keys) => read.push(...keys) && get(keys);
  await app.enter('/scene The docks');
  expect((await app.table.head()).board.scene).toBe('The docks');
  expect(read.filter((key) => /:cards:\d|:card-words/.test(key))).toEqual([]);

  await app.enter('/card Card 3: has a chateau too');
  expect(rows(app)).toEqual(['Card 2', 'Card 3']);
  await app.enter('pin card 2');
  expect(rows(app)).toEqual(['Card 2', 'Card 3']);
  await app.table.do('editCard', { id: '0-1', change: { secret: 'Burnt down' } });
  await app.settled();
  expect(rows(app)).toEqual(['Card 3']);
  await app.choose('Places');
  expect(app.text()).toContain('No card here holds those words.');
});

test('a search for a common word goes on as more rows are asked for', async () => {
  const app = await searching('fog', 130);
  expect(rows(app)).toEqual(range(1, 40).map((at) => `Card ${at}`));
  await app.press('Show more cards');
  await app.press('Show more cards');
  expect(rows(app)).toHaveLength(130);
  expect(app.find('button', 'Show more cards')).toBeNull();
});

test('a search that finds the index damaged has it made again', async () => {
  const app = await searching('');
  const { data } = app.table.store;
  data['campaign:first:card-words'] = '{';
  await app.fill('Search cards', 'chateau');
  expect(rows(app)).toEqual(['Card 2']);
  expect(data['campaign:first:card-words']).toContain('chateau');
});

async function withCards(...cards) {
  const app = await openApp();
  await app.table.do('addCards', { cards });
  await app.settled();
  const offered = async (line) => {
    await app.fill('Roll or ask', line);
    return [...app.root.querySelectorAll('[role=option] .grow')].map((option) => option.textContent);
  };
  return { app, offered };
}

test('cards of one name are told apart by their folders, and each can be added to', async () => {
  const { app, offered } = await withCards(
    { kind: 'place', name: 'Inn', folder: 'North' },
    { kind: 'place', name: 'Inn', folder: 'South' },
    { kind: 'place', name: 'Mill', folder: 'South' },
  );
  await app.press('Notebook');
  expect(rows(app)).toEqual(['Inn (North)', 'Inn (South)', 'Mill']);
  expect(await offered('inn')).toEqual(['Inn (North)', 'Inn (South)']);
  expect(await offered('show inn')).toEqual(['Show the players: Inn (North)', 'Show the players: Inn (South)']);
  expect(await offered('/card Inn: burnt')).toEqual(['Add to Inn (North)', 'Add to Inn (South)', 'New note: Inn']);
  await app.keys('{ArrowDown}{Enter}');
  await app.fill('Search cards', 'burnt');
  expect(rows(app)).toEqual(['Inn (South)']);
});

test('a line adds to the card of its own kind, though another of that name is older', async () => {
  const { offered } = await withCards({ kind: 'person', name: 'Raven' }, { kind: 'place', name: 'Raven' });
  expect(await offered('/place Raven: burnt')).toEqual([
    'Add to Raven (Places)',
    'New place: Raven',
    'Add to Raven (People)',
  ]);
});

test('a card is found by an alias or a former name, but is shown only by the name that players would read', async () => {
  const { app, offered } = await withCards({ kind: 'person', name: 'Masked man', aliases: ['the Crow'] });
  await app.table.do('editCard', { id: '0-0', change: { name: 'Duke Orso' } });
  await app.settled();
  for (const name of ['crow', 'masked man']) expect((await offered(name))[0]).toBe('Duke Orso');
  expect((await offered('show masked man')).join()).not.toContain('Orso');
  await app.press('Notebook');
  await app.fill('Search cards', 'masked');
  expect(rows(app)).toEqual(['Duke Orso']);
});

test('a person’s card is chosen by its folder too, which a shared screen keeps secret', async () => {
  const known = { kind: 'person', name: 'Raven', audience: 'everyone' };
  const { app, offered } = await withCards({ ...known, folder: 'Traitors' }, known);
  await app.table.do('changeSettings', { screenShared: true });
  expect((await offered('show raven')).join()).not.toContain('Traitors');
  await app.fill('Roll or ask', '');
  for (const name of ['Menu', 'People']) await app.press(name);
  await app.fill('New person', 'Aria');
  for (const name of ['Add to the party', 'Change Aria']) await app.press(name);
  const choices = () => [...app.get('combobox', 'Card').options].map((option) => option.textContent);
  expect(choices()).toEqual(['None', 'Raven', 'Raven']);
  await app.table.do('changeSettings', { screenShared: false });
  await app.settled();
  expect(choices()).toEqual(['None', 'Raven (Traitors)', 'Raven (People)']);
});
