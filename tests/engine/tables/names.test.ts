import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Collection } from '../../../engine/save/collection';
import { librarySlot } from '../../../engine/save/library';
import { shelfOf, shelfSlot } from '../../../engine/save/shelves';
import { tableListSlot } from '../../../engine/save/table-list';
import { Reader } from '../../../engine/save/transaction';
import { namesIn } from '../../../engine/tables/references';
import { previewOf } from '../support/preview';
import { runs } from '../support/seeds';
import { openTable } from '../support/table';

const oneRow = (name, text, folder = '') => ({ name, folder, formula: 'd2', rows: [{ ranges: [[1, 2]], text }] });

function openLibrary() {
  const table = openTable();
  const collection = () => new Collection(new Reader(table.store), undefined);
  return Object.assign(table, {
    collection,
    add: async (...tables) => (await table.do('addTables', { tables })).ids[0],
    shown: async (id) => (await collection().table(id)).rows[0].text,
    async rename(id, name) {
      const { folder } = (await table.read(tableListSlot)).find((listing) => listing.id === id);
      return table.send('saveTable', { id, table: { ...(await collection().table(id)), folder, name } });
    },
    async rolled(id) {
      await table.do('ask', { ask: { kind: 'table', id } });
      return (await table.entries()).at(-1).outcome;
    },
    offered: async (text) => (await previewOf(table, text)).suggestions.map(({ label, sort }) => `${label} · ${sort}`),
  });
}

test.each(['before', 'after'])('a call follows a renamed table that came %s it, and says so', async (order) => {
  const library = openLibrary();
  const early = order === 'before' && (await library.add(oneRow('Gems', 'Opal')));
  const hoard = await library.add(oneRow('Hoard', '[[Gems]]'));
  await library.rename(early || (await library.add(oneRow('Gems', 'Opal'))), 'Old gems');
  await library.add(oneRow('Gems', 'Ruby'));
  expect([await library.shown(hoard), await library.rolled(hoard)]).toEqual(['[[Old gems]]', 'Opal']);
});

test('a call stays with its table when another takes that name', async () => {
  const library = openLibrary();
  const hoard = await library.add(oneRow('Hoard', '[[Gems]]', 'Fen'));
  await library.add(oneRow('Gems', 'Opal'));
  await library.rename(await library.add(oneRow('Silk', 'Red', 'Fen')), 'Gems');
  expect(await library.rolled(hoard)).toBe('Opal');
});

test('a call to a table that was numbered on import shows that number', async () => {
  const library = openLibrary();
  await library.add(oneRow('Gems', 'Opal'));
  const hoard = await library.add(oneRow('Hoard', '[[Gems]]'), oneRow('Gems', 'Ruby'));
  expect([await library.shown(hoard), await library.rolled(hoard)]).toEqual(['[[Gems 2]]', 'Ruby']);
});

test('a call that was saved before its table looks in its own folder first', async () => {
  const library = openLibrary();
  const hoard = await library.add(oneRow('Hoard', '[[Gems]]', 'Fen'));
  await library.add(oneRow('Gems', 'Opal', 'Fen'));
  await library.add(oneRow('Gems', 'Ruby', 'Peak'));
  expect(await library.rolled(hoard)).toBe('Opal');
});

test.each(['[[Tables/Gems]]', '[[Treasure#Gems]]', '[[Gems#^table]]', '[[Gems^table]]', '[[Treasure^gems]]'])(
  '%s, as Obsidian links, rolls Gems',
  async (call) => {
    const library = openLibrary();
    const hoard = await library.add(oneRow('Hoard', call));
    await library.add(oneRow('Gems', 'Opal'));
    expect(await library.rolled(hoard)).toBe('Opal');
  },
);

test('a row that an earlier version left with an old name is read with the present one', async () => {
  const library = openLibrary();
  const gems = await library.add(oneRow('Gems', 'Opal'));
  const hoard = await library.add(oneRow('Hoard', '[[Gems]]'));
  const { key } = shelfSlot(shelfOf(hoard));
  const stale = library.store.data[key];
  await library.rename(gems, 'Old gems');
  library.store.data[key] = stale;
  await library.add(oneRow('Gems', 'Ruby'));
  expect([await library.shown(hoard), await library.rolled(hoard)]).toEqual(['[[Old gems]]', 'Opal']);
});

test('in any order of changes, a row rolls a table of the name that it shows, and a rename moves no call', async () => {
  const [name, folder] = [fc.constantFrom('Gems', 'Ore', 'Silk', 'd6'), fc.constantFrom('', 'Fen')];
  const made = fc.tuple(name, fc.constantFrom('[[Gems]]', '[[Ore]] [[gems]]', '[[Silk]] [[Ore]]'), folder);
  const act = fc.constantFrom('import', 'import', 'rename', 'rename', 'replace', 'save', 'delete');
  const step = fc.tuple(act, fc.nat(), fc.array(made, { minLength: 1, maxLength: 2 }));
  const property = fc.asyncProperty(fc.array(step, { maxLength: 12, size: 'max' }), async (steps) => {
    const library = openLibrary();
    const reached = async () => {
      const [collection, list] = [library.collection(), await library.read(tableListSlot)];
      const targets = [];
      for (const { id } of list) {
        for (const call of namesIn((await collection.table(id)).rows[0])) {
          const target = await collection.named(call, await collection.rollable(id));
          const shown = call.replace(/^#\d+ /, '').toLowerCase();
          // A call with a count means one particular namesake, and is missing once that is deleted.
          const isThere = shown === call.toLowerCase() ? list.some((one) => one.name.toLowerCase() === shown) : target;
          expect(target?.name.toLowerCase()).toBe(isThere ? shown : undefined);
          targets.push(target?.id);
        }
      }
      expect(new Set(list.map((one) => `${one.folder}/${one.name}`)).size).toBe(list.length);
      return targets;
    };
    for (const [what, place, given] of steps) {
      const [list, before] = [await library.read(tableListSlot), await reached()];
      const [id, tables] = [list[place % list.length]?.id, given.map((one) => oneRow(...one))];
      if (what === 'import' || !id) await library.add(...tables);
      else if (what === 'replace') await library.add({ ...tables[0], replaces: id }, ...tables.slice(1));
      else if (what === 'save') await library.send('saveTable', { id, table: tables[0] });
      else if (what === 'delete') await library.do('deleteTables', { ids: [id] });
      else {
        await library.rename(id, tables[0].name);
        expect((await reached()).map((target, at) => before[at] && target)).toEqual(before);
      }
    }
    await reached();
  });
  await fc.assert(property, runs(150));
});

test('no two tables of a folder take one name, and those of two folders are told apart in the prompt', async () => {
  const library = openLibrary();
  await library.add(oneRow('Loot', 'Tin', 'Fen'), oneRow('Loot', 'Gold', 'Peak'), oneRow('loot', 'Lead', 'Peak'));
  const ore = await library.add(oneRow('Ore', 'Iron', 'Fen'));
  expect(await library.offered('loot')).toEqual(['Loot · Fen', 'Loot · Peak', 'loot 2 · Table']);
  expect((await library.rename(ore, 'LOOT')).error.message).toMatch(/already have a table called “Loot”/);
  expect((await library.send('renameFolder', { from: 'Peak', to: 'Fen' })).error.code).toBe('name-taken');
});

test('no oracle takes another’s name, and two that already share one are told apart', async () => {
  const library = openLibrary();
  const labels = ['Age', 'Mood', 'Luck'].map((name) => ({ name, question: '', scale: 'strength' }));
  const save = (id, name) => library.send('saveOracle', { id, name, labels });
  expect([await save('a', 'Stranger'), await save('a', 'Stranger')]).toMatchObject([{ ok: true }, { ok: true }]);
  for (const name of ['stranger', 'Clue Shape']) expect((await save('b', name)).error.code).toBe('name-taken');
  await save('b', 'Twin');
  library.store.data[librarySlot.key] = library.store.data[librarySlot.key].replace('Twin', 'Stranger');
  expect(await library.offered('stranger')).toEqual(['Stranger · Oracle', 'Stranger (2) · Oracle']);
});

test.each([
  ['ironsworn', 'action and theme'],
  ['ironsworn', 'action theme'],
  ['starforged', 'Action + Theme'],
])('with %s, “%s” rolls both tables', async (pack, text) => {
  const library = openLibrary();
  await library.do('switchPack', { pack, on: true });
  await library.do('line', { text });
  const { title, rows } = (await library.entries()).at(-1);
  expect([title, ...rows.map(({ label }) => label)]).toEqual(['Action and Theme', 'Action', 'Theme']);
});
