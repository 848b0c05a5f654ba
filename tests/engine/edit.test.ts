import { expect, test } from 'vitest';
import { readLegibleCards } from '../../engine/desk/cards/boxes';
import { bothTexts, merged } from '../../engine/model/edit';
import { Reader } from '../../engine/save/transaction';
import { openTable } from './support/table';

const lines = (text) => text.replaceAll('|', '\n');

test.each([
  ['a|b|c', 'A|b|c', 'a|b|C', 'A|b|C'],
  ['a|b', 'a|B', 'a|b|c', 'a|B|c'],
  ['a|b', 'b', 'a|b|c', 'b|c'],
  ['a', 'a|mine', 'a|theirs', 'a|mine|theirs'],
  ['a|', 'a|mine', 'a|theirs', 'a|mine|theirs'],
  ['', 'mine', 'theirs', 'mine|theirs'],
  ['a', '', 'a|theirs', 'theirs'],
  ['a', 'a|same|', 'a|same', 'a|same|'],
  ['a', 'a', 'theirs', 'theirs'],
  ['a|b', 'a|mine', 'a|theirs', undefined],
  ['a|b', 'a|mine', 'a', undefined],
  ['a|b|c', 'A|b|C', 'a|b|new|c', undefined],
])('“%s”, edited to “%s” and meanwhile to “%s”, becomes “%s”', (was, mine, theirs, both) => {
  const edit = { change: { text: lines(mine) }, was: { text: lines(was) } };
  expect(merged({ text: lines(theirs) }, edit, ['text'])).toEqual({
    value: { text: lines(both ?? mine) },
    clashes: both === undefined ? ['text'] : [],
  });
});

test('keeping both of a clash loses no line, and repeats none that they share', () => {
  expect(bothTexts(lines('a|B|c|D|e'), lines('a|b|c|d|e'))).toBe(lines('a|B|c|D|b|d|e'));
});

test('a card takes two edits of one version in different parts, and refuses a third that clashes', async () => {
  const table = openTable();
  const was = { name: 'Eda', secret: 'runs the ferry' };
  await table.do('addCards', { cards: [{ kind: 'person', ...was }] });
  const edit = (change) => table.attempt('editCard', { id: '0-0', change, was });
  await table.do('addToCard', { id: '0-0', known: '', secret: 'has the key' });
  expect((await edit({ name: 'Eda Marsh' })).ok).toBe(true);
  expect((await edit({ secret: 'runs the night ferry' })).ok).toBe(true);
  expect((await edit({ name: 'Eda Stone' })).error.code).toBe('clash');
  expect((await edit({ secret: 'sank the ferry' })).error.code).toBe('clash');
  expect(await readLegibleCards(new Reader(table.store), 'first')).toMatchObject([
    { name: 'Eda Marsh', secret: 'runs the night ferry\nhas the key' },
  ]);
});
