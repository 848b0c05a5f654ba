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
