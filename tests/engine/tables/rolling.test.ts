import { expect, test } from 'vitest';
import { tableListSlot } from '../../../engine/save/table-list';
import { scripted, seeded } from '../support/dice';
import { openTable } from '../support/table';
import { read } from './support';

/** A campaign with these tables, whose `roll` is on the first of them. */
async function holding(text, change = (_tables) => {}) {
  const table = openTable();
  const { tables } = read(text);
  change(tables);
  const { ids } = await table.do('addTables', { tables });
  const attempt = (faces, modifier = undefined) => {
    table.random = faces ? scripted(...faces) : seeded(table.store.writes.length);
    return table.attempt('ask', { ask: { kind: 'table', id: ids[0], modifier } });
  };
  const roll = async (faces = undefined, modifier = undefined) => {
    expect(await attempt(faces, modifier)).toMatchObject({ ok: true });
    return (await table.entries()).at(-1);
  };
  return { table, tables, ids, attempt, roll };
}

const OMENS = 'd6 Omens\n1-2 Crow\n2-3 Comet\n5-6 Bell\n7 Eclipse';
const asDeck = ([deck]) => Object.assign(deck, { noRepeats: true });

test('gives every row hit, for the GM alone, and rolls again on a gap', async () => {
  const { roll } = await holding(OMENS);
  expect(await roll([2])).toMatchObject({ audience: 'gm', title: 'Omens', outcome: 'Crow', rows: [{ text: 'Comet' }] });
  expect(await roll([4, 4, 5])).toMatchObject({ outcome: 'Bell', dice: [{ sides: 6, face: 5 }] });
});

test('a modifier reaches rows outside the die, and stops at either end', async () => {
  const { roll } = await holding(OMENS);
  expect(await roll([6], 1)).toMatchObject({ title: 'Omens +1', outcome: 'Eclipse', changes: ['Rolled 7'] });
  expect((await roll([6], 9)).outcome).toBe('Eclipse');
  expect((await roll([1], -3)).outcome).toBe('Crow');
});

test('rolls dice and tables within a result, and keeps the dice in view', async () => {
  const { roll } = await holding(
    'd2 Road\n1-2 2d6 [[beasts]] with [[1d4]] pups and 1d4 x 10 gp; roll a d6\n\nd2 Beasts\n1 wolves\n2 boars',
  );
  expect((await roll([1, 3, 4, 2, 1, 3])).outcome).toBe(
    '7 (2d6) boars with 1 (1d4) pups and 30 (1d4 x 10) gp; roll a d6',
  );
});

test('“roll twice” gives two other rows, both different', async () => {
  const { roll } = await holding('d3 Goal\n1 Gold\n2 Fame\n3 Roll twice', ([goal]) => {
    goal.rows[2].next = ['this table', 'this table'];
  });
  expect((await roll([3, 3, 1, 1, 2])).rows.map((row) => row.text)).toEqual(['Gold', 'Fame']);
});

test('columns are read across, or rolled one by one', async () => {
  const text = 'd2,Name,Trade\n1,Ada,Smith\n2,Bo,Thief';
  expect(await (await holding(text)).roll([1])).toMatchObject({
    outcome: 'Ada',
    rows: [{ label: 'Trade', text: 'Smith' }],
  });
  const { roll } = await holding(text, ([folk]) => Object.assign(folk, { eachColumn: true }));
  expect(await roll([1, 2])).toMatchObject({ outcome: 'Ada', rows: [{ label: 'Trade', text: 'Thief' }] });
});

test('names a missing table, finds it once it is imported, and follows a renamed one', async () => {
  const { table, roll, ids, tables } = await holding('d2 Road\n1 [[Beasts]]\n2 [[Folk]]\n\nd2 Folk\n1-2 Ada');
  expect((await roll([1])).rows).toMatchObject([{ label: 'Beasts', text: expect.stringMatching(/missing/) }]);
  await table.do('addTables', read('d2 Beasts\n1-2 Wolf'));
  expect((await roll([1, 1])).outcome).toBe('Wolf');
  await table.do('saveTable', { id: ids[1], table: { ...tables[1], name: 'People' } });
  expect((await roll([2, 1])).outcome).toBe('Ada');
});

test('names a loop, follows 20 levels and refuses 21', async () => {
  const loop = await holding('d2 Hen\n1-2 [[Egg]]\n\nd2 Egg\n1-2 [[Hen]]');
  expect((await loop.attempt()).error.message).toMatch(/loop: “Egg” → “Hen” → “Egg”/);
  const chain = (levels) =>
    Array.from({ length: levels + 1 }, (_, at) => `d2 T${at}\n1-2 ${at < levels ? `[[T${at + 1}]]` : 'End'}`).join(
      '\n\n',
    );
  expect((await (await holding(chain(20))).roll()).outcome).toBe('End');
  expect((await (await holding(chain(21))).attempt()).error.message).toMatch(/20 levels/);
});

test('draws every row once, however unlikely, and undo and reshuffle put rows back', async () => {
  const { table, roll, attempt, ids } = await holding('d1000 Deck\n1-998 Ace\n999 King\n1000 Fool', asDeck);
  const drawn = [await roll(), await roll(), await roll()];
  expect(drawn.map((entry) => entry.outcome).sort()).toEqual(['Ace', 'Fool', 'King']);
  expect((await attempt()).error.code).toBe('all-drawn');
  expect((await table.attempt('strike', { entry: 0, struck: true })).error.code).toBe('not-loose');
  await table.do('undo');
  expect((await roll()).outcome).toBe(drawn[2].outcome);
  await table.do('reshuffle', { id: ids[0] });
  expect((await roll([1])).changes).toEqual(['2 of 3 rows left']);
});

test('drawn rows belong to the campaign, and outlast a corrected word but not a new row', async () => {
  const { table, roll, attempt, ids, tables } = await holding('d2 Deck\n1-2 Ace', asDeck);
  await roll();
  await table.do('saveTable', { id: ids[0], table: { ...tables[0], rows: [{ ranges: [[1, 2]], text: 'The Ace' }] } });
  expect((await attempt()).error.code).toBe('all-drawn');
  await table.do('createCampaign', { name: 'Another' });
  expect((await roll()).outcome).toBe('The Ace');
  await table.do('saveTable', { id: ids[0], table: { ...tables[0], rows: read('1 Ace\n2 King').tables[0].rows } });
  expect((await roll([1])).outcome).toBe('Ace');
});

test('5,000 tables are one write of few keys, and a roll reads one of them', async () => {
  const { table, roll } = await holding(Array.from({ length: 5000 }, (_, at) => `d2 T${at}\n1 A\n2 B`).join('\n\n'));
  expect(table.store.writes).toHaveLength(1);
  expect(table.store.writes[0].length).toBeLessThan(20);
  const [asked, get] = [[], table.store.get];
  table.store.get = (keys) => asked.push(...keys) && get(keys);
  await roll();
  expect(asked.filter((key) => key.startsWith('tables'))).toHaveLength(1);
});

test('a retried import applies once, and deleting leaves no shelf and no pin', async () => {
  const table = openTable();
  const { value } = await table.send('addTables', read(OMENS), 'once');
  await table.send('addTables', read(OMENS), 'once');
  expect(await table.read(tableListSlot)).toHaveLength(1);
  await table.do('pin', { label: 'Omens', ask: { kind: 'table', id: value.ids[0] } });
  await table.do('deleteTables', value);
  expect(Object.keys(table.store.data).filter((key) => key.startsWith('tables:'))).toEqual([]);
  expect((await table.head()).pins.map((pin) => pin.label)).not.toContain('Omens');
});

test('renaming a folder moves the folders within it', async () => {
  const { table } = await holding(OMENS, ([omens]) => Object.assign(omens, { folder: 'Fen / Deep' }));
  await table.do('renameFolder', { from: 'Fen', to: 'Marsh' });
  expect(await table.read(tableListSlot)).toMatchObject([{ folder: 'Marsh/Deep' }]);
});

test('refuses a result that fans out without end in sight', async () => {
  const { attempt } = await holding(
    `d2 Horde\n1-2 ${'[[Band]] '.repeat(30)}\n\nd2 Band\n1-2 ${'1d6 orcs '.repeat(30)}`,
  );
  expect((await attempt()).error.code).toBe('too-many-rolls');
});

test.each([
  ['1d6 - 10 ft wide', [6], '6 (1d6) - 10 ft wide'],
  ['1d6 - 1 goats', [6], '5 (1d6 - 1) goats'],
  ['1d6-10 degrees', [6], '−4 (1d6-10) degrees'],
  ['2d6+1d4 coins', [3, 4, 2], '9 (2d6+1d4) coins'],
  ['1d6 + 1d4 + 2 days', [3, 4], '9 (1d6 + 1d4 + 2) days'],
  ['1d6 - 1d4 of them armed', [3, 4], '3 (1d6) - 4 (1d4) of them armed'],
  ['[[2d6]] (2d6) wolves', [3, 4], '7 (2d6) wolves'],
  ['1d4 x 1.000 gp', [3], '3 (1d4) x 1.000 gp'],
  ['1d4+1,5 days', [3], '3 (1d4)+1,5 days'],
  ['1d4+1,000 bees', [3], '1,003 (1d4+1,000) bees'],
])('rolls the dice in %j', async (text, faces, outcome) => {
  expect((await (await holding(`d2 Road\n1-2. ${text}`)).roll([1, ...faces])).outcome).toBe(outcome);
});

test('a further roll may bring its own die', async () => {
  const { roll } = await holding('d2 Road\n1-2 Tracks\n\nd2 Beasts\n1-2 Wolf\n3-8 Wyrm', ([road]) => {
    road.rows[0].next = ['Beasts [1d8]'];
  });
  expect((await roll([1, 8])).rows).toMatchObject([{ label: 'Beasts', text: 'Wyrm' }]);
});

test('a table imported again takes the place of the old one, or gets a name of its own', async () => {
  const { table, roll, ids } = await holding('d2 Road\n1-2 [[Loot]]\n\nd2 Loot\n1-2 Tin');
  const { tables } = read('d2 Loot\n1-2 Gold');
  await table.do('addTables', { tables });
  expect((await roll([1, 1])).outcome).toBe('Tin');
  expect((await table.do('addTables', { tables: [{ ...tables[0], replaces: ids[1] }] })).ids).toEqual([ids[1]]);
  expect((await roll([1, 1])).outcome).toBe('Gold');
  expect((await table.read(tableListSlot)).map(({ name }) => name)).toEqual(['Road', 'Loot', 'Loot 2']);
});
