import { expect, test } from 'vitest';
import { cardListSlot, readCardList, readLegibleCards } from '../../../engine/desk/cards/boxes';
import { Reader } from '../../../engine/save/transaction';
import { range } from '../../../engine/values';
import { seeded } from '../support/dice';
import { importInto, textOf } from '../support/files';
import { seeds } from '../support/seeds';
import { openTable } from '../support/table';

const person = (name, more = {}) => ({ kind: 'person', name, ...more });
const list = async (table) => readCardList(new Reader(table.store), (await table.head()).id);
const cards = async (table) =>
  (await readLegibleCards(new Reader(table.store), (await table.head()).id)).sort((a, b) => a.id.localeCompare(b.id));
async function add(table, ...some) {
  await table.do('addCards', { cards: some });
  return (await list(table)).slice(-some.length).map(({ id }) => id);
}

test('every change of a card is undone and redone exactly', async () => {
  const table = openTable();
  const states = [await cards(table)];
  const [id, other] = await add(table, person('Gellan', { secret: 'smuggler' }), { kind: 'thread', name: 'The heist' });
  for (const [command, input] of [
    ['editCard', { id, change: { name: 'Gellan P', known: 'councillor' } }],
    ['editCard', { id, change: { pinned: true } }],
    ['editCard', { id, change: { shown: true } }],
    ['addToCard', { id, known: '', secret: 'in debt' }],
    ['editCard', { id: other, change: { closed: true } }],
    ['deleteCard', { id }],
  ]) {
    states.push(await cards(table));
    await table.do(command, input);
    expect(await cards(table)).not.toEqual(states.at(-1));
  }
  const end = await cards(table);
  for (const state of states.toReversed()) {
    await table.do('undo');
    expect(await cards(table)).toEqual(state);
    expect((await list(table)).map(({ name }) => name).sort()).toEqual(state.map(({ name }) => name).sort());
  }
  for (const _ of states) await table.do('redo');
  expect(await cards(table)).toEqual(end);
});

test('5,000 cards lie in few keys, which a roll neither reads nor writes, and one more is refused', async () => {
  const table = openTable();
  await table.do('addCards', { cards: range(1, 5000).map((number) => person(`Guard ${number}`)) });
  expect(Object.keys(table.store.data).filter((key) => key.includes(':card')).length).toBeLessThan(20);
  expect((await table.attempt('addCards', { cards: [person('One more')] })).error.message).toMatch(
    /5,000 cards at most/,
  );
  const [{ get }, read] = [table.store, []];
  table.store.get = (keys) => read.push(...keys) && get(keys);
  await table.do('ask', { ask: { kind: 'dice', formula: 'd20', dialect: 'roll20' } });
  expect([...read, ...table.store.writes.at(-1)].filter((key) => key.includes(':card'))).toEqual([]);
});

test('a card holds 500,000 characters, and the players’ screens six cards', async () => {
  const table = openTable();
  const [id, ...ids] = await add(
    table,
    person('Long', { secret: 'x'.repeat(500_000) }),
    ...range(1, 6).map((n) => person(`P${n}`)),
  );
  expect((await table.attempt('addToCard', { id, known: 'y', secret: '' })).error.message).toMatch(/1 too many/);
  for (const one of ids) await table.do('editCard', { id: one, change: { shown: true } });
  expect((await table.attempt('editCard', { id, change: { shown: true } })).error.code).toBe('too-many-shown');
});

test('the players read no comment, and not where a link leads', async () => {
  const table = openTable();
  const [id] = await add(
    table,
    person('Gellan', {
      known: 'Knows [[The traitor|a friend]] %%lie%%at [[Lairs/Docks#Vault]]<!-- no -->',
      secret: 'smuggler',
    }),
  );
  await table.do('editCard', { id, change: { shown: true } });
  const seen = await table.project();
  expect(seen.cards).toEqual([
    { kind: 'person', name: 'Gellan', text: [{ type: 'paragraph', children: ['Knows a friend at Docks'] }] },
  ]);
  expect(JSON.stringify(seen)).not.toMatch(/traitor|lie|Lairs|Vault|smuggler/);
});

test('twins whose notebooks differ only in secrets look the same to everyone', async () => {
  let shown = 0;
  for (const seed of seeds(3)) {
    const random = seeded(seed);
    const oneOf = (items) => items[random(items.length) - 1];
    const twins = [openTable(), openTable()];
    const seats = await Promise.all(twins.map((twin) => twin.seat()));
    const idOf = async (twin, name) => (await list(twin)).find((card) => card.name === name).id;
    const names = ['A', 'B', 'C', 'D'];
    const secretly = [
      (twin) => add(twin, { kind: oneOf(['thread', 'person']), name: `Secret ${random(99)}` }),
      async (twin) => twin.do('editCard', { id: await idOf(twin, oneOf(names)), change: { secret: `s${random(99)}` } }),
      async (twin) => twin.do('editCard', { id: await idOf(twin, oneOf(names)), change: { pinned: random(2) === 1 } }),
      async (twin) => {
        await twin.do('deleteCard', { id: (await add(twin, person('Gone')))[0] });
        await twin.do('undo');
      },
      async (twin) => {
        const { entries } = await twin.do('ask', { ask: { kind: 'folder', folder: 'Improvising/Modern/Twist' } });
        await twin.do('rerollLine', { entry: entries[0], row: 0 });
        await twin.do('keepResult', { entry: entries[0] });
      },
    ];
    await secretly[0](twins[0]);
    for (const twin of twins)
      await add(twin, ...names.map((name) => ({ kind: 'thread', name, known: `About ${name}` })));
    for (let round = 0; round < 25; round++) {
      await oneOf(secretly)(oneOf(twins));
      const [name, change] = [
        oneOf(names),
        oneOf([
          { shown: true },
          { shown: true },
          { shown: false },
          { closed: random(3) === 1 },
          { known: `k${round}` },
        ]),
      ];
      for (const twin of twins) {
        await twin.do('editCard', { id: await idOf(twin, name), change });
        twin.random = seeded(round + 1);
        if (round % 4 === 3) await twin.attempt('ask', { ask: { kind: 'thread' }, audience: 'everyone' });
      }
      expect(await seats[0].see(), `seed ${seed}`).toEqual(await seats[1].see());
      const seen = await twins[0].project();
      expect(seen, `seed ${seed}`).toEqual(await twins[1].project());
      shown += seen.cards.length;
    }
  }
  // Counted over all the runs, since one alone may by chance show few cards.
  expect(shown).toBeGreaterThan(25 * seeds(3).length);
});

test('thread draws among the open ones alone', async () => {
  const table = openTable();
  expect((await table.attempt('ask', { ask: { kind: 'thread' } })).error.message).toMatch(/No thread is open/);
  await add(table, person('P'), ...['A', 'B', 'C'].map((name) => ({ kind: 'thread', name, closed: name === 'B' })));
  for (let draw = 0; draw < 12; draw++) await table.do('ask', { ask: { kind: 'thread' } });
  expect(new Set((await table.entries()).slice(1).map(({ outcome }) => outcome))).toEqual(new Set(['A', 'C']));
});

test('a seat can do nothing to the notebook', async () => {
  const seat = await openTable().seat();
  expect((await seat.send('addCards', { cards: [person('X')] })).error.code).toBe('host-only');
  expect((await seat.send('ask', { ask: { kind: 'thread' } })).error.code).toBe('host-only');
});

test('a damaged list of cards is made again from the cards', async () => {
  const table = openTable();
  await add(table, ...range(1, 20).map((n) => person(`P${n}`)));
  const before = await list(table);
  table.store.data[cardListSlot('first').key] = '{"format":2,"da';
  await add(table, person('New'));
  expect((await table.read(cardListSlot('first'))).slice(0, -1)).toEqual(before);
});

test('an export carries the cards, their undo steps, the pins and the tables that cards lead to', async () => {
  const [here, there] = [openTable(), openTable()];
  const rows = [{ ranges: [[1, 1]], text: 'x' }];
  await here.do('addTables', { tables: ['Weather', 'Unused'].map((name) => ({ name, formula: '1d1', rows })) });
  await here.do('pin', { label: 'Thread', ask: { kind: 'thread' } });
  const [id] = await add(here, person('Gellan', { secret: 'Roll [[Weather]]' }));
  const whole = await cards(here);
  await here.do('deleteCard', { id });
  await add(here, person('Ana', { known: '[[weather]]' }));
  const file = await textOf(here, 'first');
  expect(JSON.parse(file).tables.map(({ name }) => name)).toEqual(['Weather']);
  await importInto(there, file);
  expect(await cards(there)).toEqual(await cards(here));
  expect((await there.head()).pins.at(-1).label).toBe('Thread');
  await there.do('undo');
  await there.do('undo');
  expect(await cards(there)).toEqual(whole);
});
