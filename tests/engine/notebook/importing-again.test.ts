import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { arrivalsAt } from '../../../engine/desk/cards/arrivals';
import { readCardList } from '../../../engine/desk/cards/boxes';
import { batchesOf, faultInRoom, planOf } from '../../../engine/desk/cards/import-plan';
import { cardLinked } from '../../../engine/desk/cards/links';
import { cardRecords } from '../../../engine/desk/cards/records';
import { marksOf, withBothChanges } from '../../../engine/desk/cards/text/line-marks';
import { filesOfCards, noteOfFile } from '../../../engine/desk/cards/text/note-file';
import { CARD_KINDS } from '../../../engine/model/card';
import { Reader } from '../../../engine/save/transaction';
import { range } from '../../../engine/values';
import { cardsAt } from '../support/cards';
import { runs } from '../support/seeds';
import { openTable } from '../support/table';

async function preview(table, files, answers = {}) {
  const notes = Object.entries(files).map(([path, text]) => noteOfFile({ path, text }));
  return planOf(await arrivalsAt(new Reader(table.store), (await table.head()).id, notes), answers);
}
async function keep(table, plan) {
  for (const { cards } of batchesOf(plan)) await table.do('addCards', { cards });
  return cardsAt(table);
}
const bringIn = async (table, files, answers?) => keep(table, await preview(table, files, answers));
const standings = async (table, files) => (await preview(table, files)).map(({ standing }) => standing);
const exported = async (table) =>
  Object.fromEntries(filesOfCards(await cardsAt(table)).map(({ path, text }) => [path, text]));
async function tableWith(files) {
  const table = openTable();
  return { table, id: (await bringIn(table, files))[0].id };
}

const lines = (...all) => fc.array(fc.constantFrom(...all), { maxLength: 5 }).map((some) => some.join('\n'));

test('importing the same vault twice changes nothing, whatever was edited here in between', async () => {
  const text = lines('', 'A spy.', 'An inn.', '---', 'tags: [npc]', '> [!players]', '> Tall.', '# Raven');
  const vault = fc.dictionary(
    fc.constantFrom(
      'Raven.md',
      'raven.txt',
      'Raven.txt',
      'NPCs/Raven.md',
      'Old/NPCs/Raven.md',
      'Places/Raven.md',
      'Eda.md',
    ),
    text,
    { minKeys: 1 },
  );
  const change = fc.record(
    {
      name: fc.constantFrom('Raven', 'Eda', 'Crow'),
      kind: fc.constantFrom(...CARD_KINDS),
      known: text,
      secret: text,
      audience: fc.constantFrom('gm', 'everyone'),
      pinned: fc.boolean(),
      closed: fc.boolean(),
    },
    { requiredKeys: [] },
  );
  const edit = fc.tuple(
    fc.nat(),
    fc.oneof(
      change.map((change) => ['editCard', { change }]),
      fc.constant(['addToCard', { known: 'Seen.', secret: 'More.' }]),
      fc.constant(['deleteCard', {}]),
      fc.constant(['addCards', { cards: [{ kind: 'person', name: 'Raven', secret: 'A spy.' }] }]),
    ),
  );
  const changesNothing = async (earlier, files, edits) => {
    const table = openTable();
    await bringIn(table, earlier ?? {});
    await bringIn(table, files);
    for (const [which, [command, input]] of edits) {
      const cards = await cardsAt(table);
      if (cards.length > 0) await table.do(command, { id: cards[which % cards.length].id, ...input });
    }
    const before = await cardsAt(table);
    const plan = await preview(table, files);
    expect(plan.filter(({ taken }) => taken)).toEqual([]);
    expect(await keep(table, plan)).toEqual(before);
  };
  await fc.assert(
    fc.asyncProperty(fc.option(vault, { freq: 2 }), vault, fc.array(edit, { maxLength: 5 }), changesNothing),
    runs(100),
  );
});

describe('a text that has changed both here and in its file', () => {
  const merge = (was, mine, theirs) =>
    withBothChanges(
      marksOf(was.replaceAll(' ', '\n')),
      mine.replaceAll(' ', '\n'),
      theirs.replaceAll(' ', '\n'),
    ).replaceAll('\n', ' ');

  test.each([
    ['has both changes, however they alternate', 'a b c d e', 'A b c d E', 'a b C d e', 'A b C d E'],
    ['has both changes on neighbouring lines', 'a b', 'a B', 'A b', 'A B'],
    ['keeps its blank lines', 'a  b  c', 'a  b  c  d', 'A  b  c', 'A  b  c  d'],
    ['has both versions of a line that both changed', 'a b c', 'a mine c', 'a theirs c', 'a mine theirs c'],
    ['loses what either deleted', 'a b c d', 'a c d', 'a b c', 'a c'],
    ['does not get back a deleted line that is beside a clash', 'a b c', 'a mine', 'a b theirs', 'a mine theirs'],
    ['has an export’s change beside what was added here', 'a b', 'a b mine', 'a B mine', 'a B mine'],
    ['has an export’s lines in their order', 'a', 'a mine', 'a before mine after', 'a before mine after'],
    ['has once what the file got from an export', 'a', 'a mine', 'a mine theirs', 'a mine theirs'],
  ])('%s', (_, was, mine, theirs, both) => expect(merge(was, mine, theirs)).toBe(both));

  test.each([
    ['## Ana\nShe keeps the light.\nAC 12, HP 22', '## Bo\nHe shoes the horses.\nAC 12, HP 22'],
    ['| Who | What | Where |\n|-|-|-|\n| Ana | oil | pier |', '| Who | What | Where |\n|-|-|-|\n| Bo | iron | forge |'],
    ['> [!secret]\n> A spy.\n\nTall.', 'Grey.\n\n> [!secret]\n> A thief.'],
  ])('has whole what each added in one place, though they have a line in common: %#', (mine, theirs) =>
    expect(withBothChanges(marksOf('a'), `a\n\n${mine}`, `a\n\n${theirs}`)).toBe(`a\n\n${mine}\n\n${theirs}`),
  );

  test.each(['> [!secret]\n> §', '%%\n§\n%%', '<details>\n§\n</details>'])(
    'keeps the marks around a secret that was deleted here and changed in the file: %j',
    (form) => {
      const [was, theirs] = ['A spy.', 'A thief.'].map((secret) => `Tall.\n\n${form.replace('§', secret)}`);
      expect(withBothChanges(marksOf(was), 'Tall.', theirs)).toBe(theirs);
    },
  );

  test('has once the sentences of an export in which one of them was changed', () =>
    expect(withBothChanges(marksOf('a'), 'a\nShe has the key.\nOwes 5.', 'a\nShe has the key.\nOwes 9.')).toBe(
      'a\nShe has the key.\nOwes 5.\nOwes 9.',
    ));

  test('loses no line that either has added', () => {
    const text = (...own) => lines('', '', 'a', 'b', 'c', '.', ...own);
    const keepsAll = (was, mine, theirs) => {
      const added = `${mine}\n${theirs}`.split('\n').filter((line) => line && !was.split('\n').includes(line));
      const both = withBothChanges(marksOf(was), mine, theirs);
      expect(both.split('\n')).toEqual(expect.arrayContaining(added));
      expect(both).not.toContain('\0');
    };
    fc.assert(fc.property(text(), text('m', 'n', 's'), text('t', 'u', 's'), keepsAll), runs(2000));
  });

  test('is merged though it has a quarter of a million lines', () => {
    const both = withBothChanges(marksOf('a\n'.repeat(250_000)), 'b\n'.repeat(250_000), 'c\n'.repeat(250_000));
    expect(both.split('\n')).toHaveLength(500_000);
  });

  test('is remembered in a small part of its length', () => {
    const prose = range(1, 500)
      .map((number) => `Room ${number} has a locked door, and behind it two guards at dice.\n\n`)
      .join('');
    expect(marksOf(prose).length).toBeLessThan(prose.length / 8);
    expect(marksOf('a\n'.repeat(10_000)).length).toBeLessThan(10);
  });
});

test('the preview reads the text of no card whose file is unchanged', async () => {
  const files = { 'A.md': 'one', 'B.md': 'two', 'C.md': 'three' };
  const { table, id } = await tableWith(files);
  const read = vi.spyOn(cardRecords, 'read');
  expect(await standings(table, { ...files, 'A.md': 'changed', 'D.md': 'new' })).toEqual([
    'changed',
    'same',
    'same',
    'new',
  ]);
  expect(read.mock.calls.map(([, , ids]) => ids)).toEqual([[id]]);
  read.mockRestore();
});

test('an import that does not fit is refused by its preview, which counts only what it adds', async () => {
  const { table } = await tableWith({ 'NPCs/Eda.md': 'A spy.' });
  const plan = await preview(table, { 'NPCs/Eda.md': 'A cook.', 'Inn.md': 'Ale.' });
  expect(faultInRoom(plan, 4999, 99_999_995)).toBeUndefined();
  expect(faultInRoom(plan, 5000, 0)).toMatch(/5,000 cards at most: that is 1 too many/);
  expect(faultInRoom(plan, 1, 99_999_997)).toMatch(/characters at most: that is 2 too many/);
});

test('a kind that was chosen in the preview outlasts a change of the file', async () => {
  const table = openTable();
  await bringIn(table, { 'NPCs/Guild.md': 'Thieves.' }, { kinds: { '0 Guild': 'place' } });
  expect(await bringIn(table, { 'NPCs/Guild.md': 'Spies.' })).toMatchObject([{ kind: 'place', secret: 'Spies.' }]);
});

test('a shown card is put away if its file changes what the players read, and not otherwise', async () => {
  const { table, id } = await tableWith({ 'NPCs/Eda.md': '> [!players]\n> Tall.\n\nA spy.' });
  await table.do('editCard', { id, change: { shown: true } });
  expect((await bringIn(table, { 'NPCs/Eda.md': '> [!players]\n> Tall.\n\nA cook.' }))[0].shown).toBe(true);
  expect((await bringIn(table, { 'NPCs/Eda.md': '> [!players]\n> Short.\n\nA cook.' }))[0].shown).toBeFalsy();
});

test('a card that changes after the preview is merged, though it was to be replaced', async () => {
  const table = openTable();
  await table.do('addCards', { cards: [{ kind: 'person', name: 'Eda', secret: 'Old.' }] });
  const plan = await preview(table, { 'Eda.md': 'New.' }, { replace: true });
  await table.do('addToCard', { id: (await cardsAt(table))[0].id, known: '', secret: 'Has the key.' });
  expect(await keep(table, plan)).toMatchObject([{ secret: 'Old.\nHas the key.\nNew.' }]);
});

test('an import that two surfaces keep from the same preview applies once', async () => {
  const { table } = await tableWith({ 'NPCs/Eda.md': 'Old.' });
  const plan = await preview(table, { 'NPCs/Eda.md': 'New.', 'Inn.md': 'Ale.' });
  const once = await keep(table, plan);
  const entries = await table.entries();
  expect(await keep(table, plan)).toEqual(once);
  expect(await table.entries()).toEqual(entries);
});

test('a note is known again when it has moved, or Notion has renamed it', async () => {
  const id = '0f'.repeat(16);
  const { table } = await tableWith({ 'Inbox/Eda.md': 'A spy.', [`Inn ${id}.md`]: '# Inn\nAle.' });
  expect(await bringIn(table, { 'NPCs/Eda.md': 'A spy.', [`Tavern ${id}.md`]: '# Tavern\nWine.' })).toMatchObject([
    { folder: 'NPCs', kind: 'person' },
    { name: 'Tavern', formerly: ['Inn'] },
  ]);
});

test('notes of one name from two folders that are chosen in turn make two cards', async () => {
  const { table } = await tableWith({ 'Inn.md': 'Warm, with good ale.' });
  expect(await bringIn(table, { 'Inn.md': 'A ruin full of rats.' })).toHaveLength(2);
});

test('an export that comes back, and then the untouched vault, loses nothing that was added here', async () => {
  const vault = { 'NPCs/Eda.md': 'A spy.' };
  const { table, id } = await tableWith(vault);
  await table.do('addToCard', { id, known: 'Tall.', secret: 'Has the key.' });
  await bringIn(table, { 'NPCs/Eda.md': `${(await exported(table))['NPCs/Eda.md']}\nOwes us.` });
  expect(await standings(table, vault)).toEqual(['earlier']);
  expect(await bringIn(table, vault)).toMatchObject([{ known: 'Tall.', secret: 'A spy.\nHas the key.\nOwes us.' }]);
});

test('nor does an edited export, and then a change in the vault', async () => {
  const { table, id } = await tableWith({ 'NPCs/Eda.md': 'A spy.\nOld.' });
  await table.do('addToCard', { id, known: 'Tall.', secret: 'Has the key.' });
  await table.do('editCard', { id, change: { name: 'Crow', audience: 'everyone' } });
  await bringIn(table, { 'NPCs/Eda.md': (await exported(table))['NPCs/Eda.md'].replace('A spy.', 'A cook.') });
  expect(await bringIn(table, { 'NPCs/Eda.md': 'A baker.\nOld.' })).toMatchObject([
    { name: 'Crow', audience: 'everyone', known: 'Tall.', secret: 'A baker.\nOld.\nHas the key.' },
  ]);
});

test.each([
  ['an export', 'a\n\nb', 'a\n\nmine\n\nb', 'a\n\nmine\n\nb\n\nc', 'a\n\nB', 'a\n\nmine\n\nB'],
  ['a line like one of mine', 'a\nb\nc', 'a\nHP 5\nb\nc', 'a\nb\nc\nHP 5', 'a\nb\nc\nHP 6', 'a\nHP 5\nb\nc\nHP 6'],
])('a third version of a file is merged cleanly after %s', async (_, first, secret, second, third, all) => {
  const { table, id } = await tableWith({ 'NPCs/Eda.md': first });
  await table.do('editCard', { id, change: { secret } });
  await bringIn(table, { 'NPCs/Eda.md': second });
  expect(await bringIn(table, { 'NPCs/Eda.md': third })).toMatchObject([{ secret: all }]);
});

test('a card that an earlier release imported is not overwritten, and remembers its file once it is found unchanged', async () => {
  const table = openTable();
  const earlier = (name, secret) => ({ kind: 'person', name, secret, folder: 'Vault/NPCs' });
  await table.do('addCards', { cards: [earlier('Eda', 'A spy.\nHas the key.'), earlier('Renamed', 'A cook.')] });
  const vault = { 'NPCs/Eda.md': 'A spy.', 'NPCs/Tom.md': 'A cook.' };
  expect(await standings(table, vault)).toEqual(['unlike', 'same']);
  await bringIn(table, vault);
  expect(await bringIn(table, { ...vault, 'NPCs/Tom.md': 'A baker.' })).toMatchObject([
    { secret: 'A spy.\nHas the key.' },
    { name: 'Renamed', secret: 'A baker.' },
  ]);
});

test('a note counts as deleted only while its deletion stands', async () => {
  const vault = { 'Eda.md': 'A spy.' };
  const { table, id } = await tableWith(vault);
  await table.do('deleteCard', { id });
  expect(await standings(table, { 'Eda.md': 'A cook.' })).toEqual(['deleted']);
  await table.do('undo');
  expect(await standings(table, vault)).toEqual(['same']);
  await table.do('undo');
  expect(await standings(table, vault)).toEqual(['new']);
});

test('a rename rewrites no text, and links by the old name still lead to the card, also after an export', async () => {
  const table = openTable();
  const cards = [
    { kind: 'person', name: 'Masked man' },
    { kind: 'note', name: 'Ball', known: 'A [[Masked man]] dances.' },
  ];
  await table.do('addCards', { cards });
  await table.do('editCard', { id: (await cardsAt(table))[0].id, change: { name: 'Orlok' } });
  for (const each of [table, (await tableWith(await exported(table))).table]) {
    const list = await readCardList(new Reader(each.store), (await each.head()).id);
    expect(cardLinked(list, 'Masked man').name).toBe('Orlok');
    expect((await cardsAt(each))[1].known).toBe(cards[1].known);
  }
});
