import { expect, test } from 'vitest';
import { copiesSlot } from '../../../engine/desk/cards/copies';
import { plainText } from '../../../engine/markdown/tree';
import { Reader } from '../../../engine/save/transaction';
import { range } from '../../../engine/values';
import { readKnown } from '../../../engine/views/known';
import { cardsAt } from '../support/cards';
import { previewOf } from '../support/preview';
import { giveSeats } from '../support/seated';
import { openTable } from '../support/table';

async function setUp(...cards) {
  const table = openTable();
  await table.do('addCards', { cards: cards.map((card) => ({ kind: 'note', known: 'Come at dusk.', ...card })) });
  const seats = await giveSeats(table, 'Ada', 'Ben', 'Cy');
  const words = ({ name, text }) => `${name}: ${plainText(text)}`;
  const ids = (await cardsAt(table)).map(({ id }) => id);
  const volumesOf = async (name) => {
    const [reader, { id }] = [new Reader(table.store), await table.head()];
    const known = await readKnown(reader, id);
    return [...known.common, ...known.ownOf(seats[name])];
  };
  return Object.assign(table, {
    ids,
    seats,
    volumesOf,
    type: (text) => table.do('line', { text }),
    edit: (change, id = ids[0]) => table.do('editCard', { id, change }),
    async sees(name) {
      const { cards, seat } = await table.project(seats[name]);
      return [...(seat.cards ?? []), ...cards].map(words);
    },
    knows: async (name) => (await volumesOf(name)).flatMap(({ json }) => JSON.parse(json).map(words)),
  });
}

const LETTER = 'Letter: Come at dusk.';

test('a card is shown to those who are named, who keep it when it is put away', async () => {
  const table = await setUp({ name: 'Letter', secret: 'Forged' });
  await table.type('show letter to Ada and Ben');
  expect([await table.sees('Ada'), await table.sees('Ben'), await table.sees('Cy')]).toEqual([[LETTER], [LETTER], []]);
  expect((await cardsAt(table))[0]).toMatchObject({ audience: 'gm', to: ['Ada', 'Ben'] });
  await table.type('put away letter');
  expect([await table.sees('Ada'), await table.knows('Ada'), await table.knows('Cy')]).toEqual([[], [LETTER], []]);
});

test.each([
  ['show letter to Adda', ['Letter'], /Nobody at a seat is called “Adda”/],
  ['show letter to Adda', ['Letter', 'Letter from Tom Addams'], /Nobody at a seat/],
  ['show letter to Ada, Bne', ['Letter'], /Nobody at a seat is called “Bne”/],
  ['show letter to', ['Letter Tom wrote'], /Name who/],
  ['show map to Ada', ['Letter'], /No card is called “map”/],
])('%j among %j is refused', async (text, names, why) => {
  const table = await setUp(...names.map((name) => ({ name })));
  expect((await table.attempt('line', { text, audience: 'everyone' })).error.message).toMatch(why);
  expect(await table.sees('Cy')).toEqual([]);
});

test.each([
  ['show road to ruin', ['Road', 'Road to Ruin'], 'Show the players: Road to Ruin'],
  ['show road to ruin to ben', ['Road', 'Road to Ruin'], 'Show only Ben: Road to Ruin'],
  ['show letter to ada', ['Letter to Ada'], 'Show only Ada: Letter to Ada'],
  ['show letter to ada to everyone', ['Letter to Ada'], 'Show the players: Letter to Ada'],
  ['show letter to ada', ['Letter to Ada', 'Old letter'], 'Show only Ada: Letter to Ada'],
  ['show letter to ada', ['Letter to Ada', 'Letter'], 'Show only Ada: Letter'],
  ['show let to ada', ['Letter to Adam'], 'Show only Ada: Letter to Adam'],
  ['show letter to everyone', ['Letter'], 'Show the players: Letter'],
])('%j among %j means %j', async (text, names, label) => {
  const table = await setUp(...names.map((name) => ({ name })));
  expect((await previewOf(table, text)).suggestions[0].label).toBe(label);
});

test('what is written after a card was put away reaches nobody until it is given', async () => {
  const table = await setUp({ name: 'Letter' });
  await table.type('show letter');
  await table.edit({ known: 'Come at dawn.' });
  await table.type('put away letter');
  await table.edit({ name: 'Forgery', known: 'It is a trap.' });
  expect(await table.knows('Ada')).toEqual(['Letter: Come at dawn.']);
  await table.type('show forgery to Ada');
  await table.type('put away forgery');
  expect(await table.knows('Ada')).toEqual(['Letter: Come at dawn.', 'Forgery: It is a trap.']);
  expect(await table.knows('Ben')).toEqual(['Letter: Come at dawn.']);
  await table.do('giveCards', { ids: table.ids });
  for (const name of ['Ada', 'Ben']) expect(await table.knows(name)).toEqual(['Forgery: It is a trap.']);
});

test('showing it to all later leaves one card, and undo gives it back to its first reader alone', async () => {
  const table = await setUp({ name: 'Letter' });
  await table.type('show letter to Ada');
  await table.type('show letter');
  expect([await table.sees('Ada'), await table.knows('Ada'), await table.knows('Ben')]).toEqual([
    [LETTER],
    [LETTER],
    [LETTER],
  ]);
  expect((await table.attempt('line', { text: 'show letter to Ben' })).error.message).toMatch(/everyone’s screen/);
  await table.do('undo');
  expect([await table.sees('Ada'), await table.knows('Ben')]).toEqual([[LETTER], []]);
  await table.do('undo');
  expect(await table.knows('Ada')).toEqual([]);
});

test.each([
  ['made secret', 'show letter', (table) => table.edit({ audience: 'gm' })],
  ['deleted', 'show letter', (table) => table.do('deleteCard', { id: table.ids[0] })],
  ['taken back', 'show letter to Ada', (table) => table.do('takeCardBack', { id: table.ids[0], from: ['Ada'] })],
])('a card that is %s leaves What we know, shown or put away, until that is undone', async (_, line, take) => {
  const table = await setUp({ name: 'Letter' });
  for (const text of [line, 'put away letter']) {
    await table.type(text);
    await take(table);
    expect([await table.sees('Ada'), await table.knows('Ada')]).toEqual([[], []]);
    await table.do('undo');
    expect(await table.knows('Ada')).toEqual([LETTER]);
  }
});

test.each(['show letter', 'show letter to Ada'])('after %j, a changed file leaves the old words', async (line) => {
  const file = { kind: 'note', name: 'Letter', file: 'Letter', folder: '' };
  const table = await setUp(file);
  await table.type(line);
  await table.do('addCards', { cards: [{ ...file, known: 'It is a trap.', updates: table.ids[0] }] });
  expect([await table.sees('Ada'), await table.knows('Ada')]).toEqual([[], [LETTER]]);
});

test('a picture that is removed or made secret is taken back, and one that is added is not given', async () => {
  const [one, two, three] = ['a', 'b', 'c'].map((digit) => ({
    hash: digit.repeat(64),
    name: '',
    audience: 'everyone',
  }));
  const table = await setUp({ name: 'Letter', pictures: [one, two] });
  for (const text of ['show letter to Ada', 'put away letter']) await table.type(text);
  await table.edit({ pictures: [one, { ...two, audience: 'gm' }, three] });
  expect((await table.volumesOf('Ada')).flatMap(({ cards }) => cards[0].pictures)).toEqual([one.hash]);
});

test('one seat’s cards take no room from another’s, or from everyone’s', async () => {
  const table = await setUp(...range(1, 13).map((number) => ({ name: `Page ${number}` })));
  const show = (at, seat) => table.attempt('showCardTo', { id: table.ids[at], to: [seat] });
  for (const at of range(0, 5)) expect((await show(at, 'Ada')).ok).toBe(true);
  expect((await show(6, 'Ada')).error.code).toBe('too-many-shown');
  expect((await show(6, 'Ben')).ok).toBe(true);
  for (const at of range(7, 12)) await table.edit({ shown: true }, table.ids[at]);
  expect(await table.sees('Cy')).toHaveLength(6);
});

test('among hundreds of known cards, a showing changes one volume, and a damaged record loses none', async () => {
  const table = await setUp(...range(1, 301).map((number) => ({ name: `Page ${number}` })));
  await table.do('giveCards', { ids: table.ids.slice(1) });
  const before = await table.volumesOf('Ada');
  await table.store.set({ [copiesSlot((await table.head()).id).key]: '{' });
  await table.edit({ shown: true });
  const after = await table.volumesOf('Ada');
  expect(after.filter(({ stamp }, place) => stamp !== before[place].stamp)).toHaveLength(1);
  await table.edit({ shown: false });
  expect(await table.knows('Ada')).toHaveLength(301);
});
