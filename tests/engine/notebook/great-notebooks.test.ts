import { describe, expect, test } from 'vitest';
import { tidyRecords } from '../../../engine/commands/restore-backup';
import { readCardList, readLegibleCards } from '../../../engine/desk/cards/boxes';
import { TextSearch } from '../../../engine/desk/cards/text-search';
import { CARD_LIMITS } from '../../../engine/model/card';
import { unwrap } from '../../../engine/result';
import { Reader } from '../../../engine/save/transaction';
import { groupedBy, range, sum } from '../../../engine/values';
import { folded } from '../../../engine/words';
import { seeded } from '../support/dice';
import { importInto, planFor, textOf } from '../support/files';
import { proseWriter } from '../support/prose';
import { seeds } from '../support/seeds';
import { memoryStore, openTable } from '../support/table';

const writerFor = (random) => proseWriter(() => (random(2 ** 30) - 1) / 2 ** 30);
const note = (name, secret, more) => ({ kind: 'note', name, secret, ...more });
const listOf = async (table) => readCardList(new Reader(table.store), (await table.head()).id);
const cardsOf = async (table) =>
  (await readLegibleCards(new Reader(table.store), (await table.head()).id)).sort((a, b) => a.id.localeCompare(b.id));
const copyOf = (table) => openTable({ store: memoryStore({ ...table.store.data }) });
const tidy = async (table) => unwrap(await tidyRecords(table.send, (await table.head()).id));

/** The characters that some work reads from storage, and writes to it. */
async function costOf({ store }, work) {
  const cost = { keys: [], read: 0, written: 0 };
  const { get, set } = store;
  const lengthOf = (items) => sum(Object.values(items).map((text) => text.length));
  store.get = async (keys) => {
    const items = await get(keys);
    cost.keys.push(...keys);
    cost.read += lengthOf(items);
    return items;
  };
  store.set = (items) => {
    cost.written += lengthOf(items);
    return set.call(store, items);
  };
  await work();
  Object.assign(store, { get, set });
  return cost;
}

async function search(table, typed, wanted = Infinity) {
  const listings = await listOf(table);
  const searching = new TextSearch(table.store, (await table.head()).id, typed);
  for await (const _ of searching.through(listings, wanted));
  return {
    ids: listings.filter((one) => searching.matches(one)).map(({ id }) => id),
    lacksIndex: searching.lacksIndex,
  };
}

let great = null;
/** 500 full cards, of which one has a zeppelin. */
async function greatNotebook() {
  great ??= (async () => {
    const table = openTable();
    const write = writerFor(seeded(1));
    const cards = range(0, 499).map((at) => note(`Card ${at}`, write(19_980) + (at === 377 ? ' Zéppelins!' : '')));
    await table.do('addCards', { cards });
    return table;
  })();
  return copyOf(await great);
}

/** The same cards as the release of format 2 kept them: in sixteen boxes, and one for those on the table. */
async function asReleased(table) {
  const cards = await cardsOf(table);
  const data = Object.fromEntries(Object.entries(table.store.data).filter(([key]) => !key.includes(':card')));
  const boxOf = ({ id, pinned, shown }) => (pinned || shown ? 'out' : sum(id.split('-').map(Number)) % 16);
  for (const [box, held] of groupedBy(cards, boxOf))
    data[`campaign:first:cards:${box}`] = JSON.stringify({ format: 2, data: held });
  const listings = cards.map(({ known, secret, properties, folder, ...listing }) => listing);
  data['campaign:first:card-list'] = JSON.stringify({ format: 2, data: listings });
  return openTable({ store: memoryStore(data) });
}

describe('among ten million characters of cards', () => {
  test.each([
    ['an edit', 'addToCard', { known: '', secret: 'Has the key to the observatory.' }],
    ['a pin', 'editCard', { change: { pinned: true } }],
    ['a deletion', 'deleteCard', {}],
  ])('%s reads and writes little more than one box', async (_, command, input) => {
    const table = await greatNotebook();
    const { read, written } = await costOf(table, () => table.do(command, { id: '0-200', ...input }));
    expect(Math.max(read, written)).toBeLessThan(450_000);
  });

  test('a word that one card has is found without reading the others, whole or in part', async () => {
    const table = await greatNotebook();
    for (const typed of ['zeppelin', 'ÉPPELI', 'zeppelins! card']) {
      const { keys } = await costOf(table, async () => expect((await search(table, typed)).ids).toEqual(['0-377']));
      expect(keys.filter((key) => key.includes(':cards:'))).toHaveLength(1);
    }
  });

  test('a word that all have is sought only until there are enough', async () => {
    const table = await greatNotebook();
    const { ids } = await search(table, 'e', 41);
    expect(ids.slice(0, 41)).toEqual(range(0, 40).map((place) => `0-${place}`));
    expect(ids.length).toBeLessThan(100);
  });

  test.each([
    ['gone', (data, key) => delete data[key]],
    ['damaged', (data, key) => (data[key] = '{')],
  ])('whatever is derived can be %s, and is made again', async (_, spoil) => {
    const whole = await greatNotebook();
    await whole.do('editCard', { id: '0-3', change: { shown: true, known: 'Hello' } });
    const seen = (await whole.project()).cards;
    for (const name of [
      'card-words',
      'card-words:27',
      'card-words:7:label',
      'card-boxes',
      'card-list',
      'cards-on-table',
    ]) {
      const table = copyOf(whole);
      expect(table.store.data).toHaveProperty([`campaign:first:${name}`]);
      spoil(table.store.data, `campaign:first:${name}`);
      expect(await search(table, 'zeppelin')).toEqual({ ids: ['0-377'], lacksIndex: name.includes('words') });
      await tidy(table);
      expect(await search(table, 'zeppelin')).toEqual({ ids: ['0-377'], lacksIndex: false });
      expect((await table.project()).cards).toEqual(seen);
      expect(await listOf(table)).toHaveLength(500);
    }
  });

  test('a damaged box costs only its own cards, and takes no new one', async () => {
    const table = await greatNotebook();
    for (const box of [0, 49]) table.store.data[`campaign:first:cards:${box}`] = '{';
    await table.do('addCards', { cards: [note('New', 'Words')] });
    await tidy(table);
    expect(await cardsOf(table)).toHaveLength(481);
    expect(table.store.data['campaign:first:cards:49']).toBe('{');
  });

  test('those that the release stored open whole, and tidying them is no play', async () => {
    const now = await greatNotebook();
    await now.do('addCards', { cards: [note('Eda', 'Spy', { folder: 'People', properties: 'aliases: [The Wren]' })] });
    await now.do('editCard', { id: '0-3', change: { shown: true, known: 'Hello' } });
    const table = await asReleased(now);
    const backup = await textOf(table);
    expect((await table.project()).cards).toEqual((await now.project()).cards);
    expect(await search(table, 'zeppelin')).toEqual({ ids: ['0-377'], lacksIndex: true });

    await tidy(table);
    expect(await cardsOf(table)).toEqual(await cardsOf(now));
    expect((await table.project()).cards).toEqual((await now.project()).cards);
    expect((await listOf(table)).at(-1)).toMatchObject({ folder: 'People', aliases: ['The Wren'] });
    expect(await search(table, 'zeppelin')).toEqual({ ids: ['0-377'], lacksIndex: false });
    expect(Math.max(...Object.values(table.store.data).map((text) => text.length))).toBeLessThan(300_000);
    expect((await planFor(table, backup)).campaigns[0].kin.answer).toBe('same');
  });

  test('a restored or updated notebook has its index at once', async () => {
    const [desktop, laptop] = [await greatNotebook(), openTable()];
    unwrap(await importInto(laptop, await textOf(desktop)));
    expect(await search(laptop, 'zeppelin')).toEqual({ ids: ['0-377'], lacksIndex: false });
    await laptop.do('addToCard', { id: '0-5', known: '', secret: 'Another zeppelin' });
    unwrap(await importInto(desktop, await textOf(laptop)));
    expect(await search(desktop, 'zeppelin')).toEqual({ ids: ['0-5', '0-377'], lacksIndex: false });
  });
});

test('long cards on the table cost the players’ screens only what is shown', async () => {
  const table = openTable();
  await table.do('addCards', {
    cards: range(0, 3).map((at) => note(`Card ${at}`, 'x '.repeat(240_000), { known: 'Hi' })),
  });
  for (const place of range(0, 3))
    await table.do('editCard', { id: `0-${place}`, change: { pinned: true, shown: place > 1 } });
  const { read } = await costOf(table, async () => expect((await table.project()).cards).toHaveLength(2));
  expect(read).toBeLessThan(20_000);
});

test('a full notebook refuses one more character, and still lets a card be shortened', async () => {
  const table = openTable();
  const secret = ' '.repeat(CARD_LIMITS.text);
  await table.do('addCards', { cards: range(1, 200).map((at) => note(`Card ${at}`, secret)) });
  const more = () => table.attempt('addCards', { cards: [note('More', 'x')] });
  expect((await more()).error.message).toMatch(/100,000,000 characters at most: that is 1 too many/);
  await table.do('editCard', { id: '0-7', change: { secret: 'Short' } });
  unwrap(await more());
});

test.each(seeds(3))('a search finds just the cards that hold what was typed, whatever was done (%i)', async (seed) => {
  const random = seeded(seed);
  const pick = (list) => list[random(list.length) - 1];
  const write = writerFor(random);
  const ODD = [
    'Château',
    '龍の巣',
    'ΟΔΟΣ',
    '🐉🔥',
    'o’clock',
    '2d6+17',
    '[[a|b]]',
    '한국어',
    'Привет',
    'a\u00a0b',
    'मंदिर',
  ];
  const text = () => `${write(pick([10, 2000, 30_000, 150_000]))}${pick(ODD)}${write(20)}`;
  const table = openTable();
  for (let turn = 0; turn < 30; turn++) {
    const { id } = pick([...(await listOf(table)), {}]);
    const [command, input] = pick([
      ['addCards', { cards: range(1, random(4)).map(() => note(write(12), text(), { properties: pick(ODD) })) }],
      ['editCard', { id, change: { secret: text() } }],
      ['editCard', { id, change: { name: pick(ODD), pinned: random(2) > 1 } }],
      ['addToCard', { id, known: pick(ODD), secret: text() }],
      pick([['deleteCard', { id }], ['undo'], ['redo']]),
    ]);
    await table.attempt(command, input);
    const texts = (await cardsOf(table)).map((card) => [
      card.id,
      `${card.name} ${card.known} ${card.secret} ${card.properties}`,
    ]);
    const searched = texts.map(([one, whole]) => [one, folded(whole)]);
    for (const [, whole] of texts.length > 0 ? [pick(texts), pick(texts), pick(texts)] : []) {
      const at = pick([random(whole.length), whole.length - random(40)]);
      const typed = whole.slice(at, at + random(12)).toUpperCase();
      const words = folded(typed).split(/\s+/);
      const holding = searched.filter(([, all]) => words.every((word) => all.includes(word))).map(([one]) => one);
      const { ids, lacksIndex } = await search(table, typed);
      expect([ids.sort(), lacksIndex], typed).toEqual([holding.sort(), false]);
    }
  }
  expect((await cardsOf(table)).length).toBeGreaterThan(0);
});
