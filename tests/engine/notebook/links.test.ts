import { describe, expect, test } from 'vitest';
import { cardLinked } from '../../../engine/desk/cards/links';

/** A card for each path, whose id is that path. */
const vault = (...notes) =>
  notes.map((note) => {
    const { path, ...more } = typeof note === 'string' ? { path: note } : note;
    const [, folder = '', file] = /^(?:(.*)\/)?(.*)$/.exec(path);
    return { id: path, kind: 'note', audience: 'gm', name: file, folder, file, ...more };
  });
const leadsTo = (list, target, from?) =>
  cardLinked(
    list,
    target,
    list.find(({ id }) => id === from),
  )?.id;

describe('a link leads where Obsidian’s does', () => {
  const inns = vault('World/South/Inn', 'World/North/Inn', 'World/North/Eda', 'Far/Inn', 'Old North/Inn', 'Log');

  test.each([
    ['North/Inn', 'Log', 'World/North/Inn'],
    ['south/inn.md', 'World/North/Eda', 'World/South/Inn'],
    ['Inn', 'World/North/Eda', 'World/North/Inn'],
    ['Inn', 'Log', 'Far/Inn'],
    ['../South/Inn.md', 'World/North/Eda', 'World/South/Inn'],
    ['./Inn', 'World/North/Eda', 'World/North/Inn'],
    ['/Far/Inn.md', 'World/North/Eda', 'Far/Inn'],
    ['', 'Log', 'Log'],
    ['East/Inn', 'Log', undefined],
    ['Inn.png', 'Log', undefined],
  ])('[[%s]] in %s', (target, from, to) => expect(leadsTo(inns, target, from)).toBe(to));

  test('a note at the top of the vault comes before one beside the link', () => {
    expect(leadsTo(vault('North/Inn', 'North/Eda', 'Inn'), 'Inn', 'North/Eda')).toBe('Inn');
  });
});

test('a file’s name comes before a card’s name, an alias, and a former name, in that order', () => {
  const all = vault(
    { path: 'a', formerly: ['Crow'] },
    { path: 'b', aliases: ['Crow'] },
    { path: 'c', name: 'Crow' },
    { path: 'Birds/Crow', name: 'Rook' },
  );
  expect([4, 3, 2, 1].map((count) => leadsTo(all.slice(0, count), 'crow'))).toEqual(['Birds/Crow', 'c', 'b', 'a']);
});

test('accents tell two cards apart, but a link may lack them or spell them as macOS does', () => {
  expect(leadsTo(vault('Rose', 'Rosé'), 'Rose\u0301')).toBe('Rosé');
  expect(leadsTo(vault('Rosé', 'Rose'), 'rose')).toBe('Rose');
  expect(leadsTo(vault('Lieux/Château'), 'chateau')).toBe('Lieux/Château');
});

test('a card that lacks the folders of its link is found, and so is one with a slash in its name', () => {
  const made = { path: 'made', name: 'AC/DC', kind: 'person', folder: undefined, file: undefined };
  const list = vault('Eda', 'North/Inn', made);
  expect(['../People/Eda.md', 'World/North/Inn', 'AC/DC'].map((link) => leadsTo(list, link))).toEqual([
    'Eda',
    'North/Inn',
    'made',
  ]);
});

test('the list is gone through once, however many links are followed', () => {
  let reads = 0;
  const list = vault('Eda', 'Inn');
  Object.defineProperty(list[1], 'aliases', { get: () => void reads++ });
  for (let link = 0; link < 100; link++) cardLinked(list, 'Eda');
  expect(reads).toBe(1);
});
