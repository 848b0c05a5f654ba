import { describe, expect, test } from 'vitest';
import { cardOfCreature } from '../../../engine/model/card';
import { labelOf } from '../../../engine/model/fight';
import { readCast } from '../../../engine/save/sheets';
import { Reader } from '../../../engine/save/transaction';
import { DRAKE, withPoints } from '../support/creatures';
import { previewOf } from '../support/preview';
import { openTable } from '../support/table';

const called = (name, hp) => ({ ...withPoints(DRAKE, hp), name });
const MOORS = Object.entries({
  Goblin: 7,
  'Goblin Boss': 21,
  Wolf: 11,
  Ghost: 45,
  Ogre: 60,
  Zombie: 22,
  'Ogre Zombie': 85,
  Harpy: 38,
  Lich: 135,
  Ox: 15,
  'Swarm of Bats': 23,
  'Young Black Dragon': 127,
  'Adult Black Dragon': 195,
  Allosaurus: 51,
  'Vampire, Mist Form': 144,
  'Rat (Diseased)': 8,
  'Drone 7 Mark II': 9,
  'Drone 7': 6,
  'Hidden One': 10,
  'Will-o’-Wisp': 24,
  'Weather Spirit': 30,
}).map(([name, hp]) => called(name, hp));

async function stocked(table = openTable()) {
  await table.do('addCreatures', { source: 'Moors', creatures: MOORS });
  const type = (text, key) => table.do('line', { text, key });
  const board = async () => (await table.head()).board;
  return {
    table,
    type,
    board,
    preview: (text) => previewOf(table, text),
    labels: async (text) => (await previewOf(table, text)).suggestions.map(({ label }) => label),
    /** In the order of their names. One that has a stat block is starred. */
    rows: async () =>
      (await board()).fight.order.map((one) => `${labelOf(one)} ${one.max ?? '-'}${one.foe ? '*' : ''}`).sort(),
    party: async () => (await board()).people.filter(({ party }) => party).map(({ name }) => name),
    second: (...creatures) => table.do('addCreatures', { source: 'Fens 2024 (1)', creatures }),
    async pick(text, label, place = 0) {
      const picked = (await previewOf(table, text)).suggestions.filter((one) => one.label === label)[place];
      return picked.opens ?? type(text, picked.key);
    },
  };
}

describe('a name in /fight', () => {
  test.each([
    ['gOBLIN x2', ['Goblin 1 7*', 'Goblin 2 7*']],
    ['2 goblins', ['Goblin 1 7*', 'Goblin 2 7*']],
    ['Wolves x2', ['Wolf 1 11*', 'Wolf 2 11*']],
    ['2x harpies', ['Harpy 1 38*', 'Harpy 2 38*']],
    ['2 oxen, ox', ['Ox 1 15*', 'Ox 2 15*', 'Ox 3 15*']],
    ['2 zombies', ['Zombie 1 22*', 'Zombie 2 22*']],
    ['liches ×2', ['Lich 1 135*', 'Lich 2 135*']],
    ['2 swarms of bats', ['Swarm of Bats 1 23*', 'Swarm of Bats 2 23*']],
    ['Ogre, Zombie', ['Ogre 60*', 'Zombie 22*']],
    ['vampire, mist form, Ogre', ['Ogre 60*', 'Vampire, Mist Form 144*']],
    [
      'Ogre Zombie, 2 Vampire, Mist Form hp5',
      ['Ogre Zombie 85*', 'Vampire, Mist Form 1 5*', 'Vampire, Mist Form 2 5*'],
    ],
    ['rat (diseased) 12', ['Rat (Diseased) 8*']],
    ['Drone 7 Mark II, hidden one', ['Drone 7 Mark II 9*', 'Hidden One 10*']],
    ['Drone 70', ['Drone -']],
    ['Vampire, Mist Form (moors) 12', ['Vampire, Mist Form 144*']],
    ["will o' wisp", ['Will-o’-Wisp 24*']],
    ['Party 15, Goblins 12', ['Goblins -', 'Party -']],
  ])('%s', async (line, rows) => {
    const at = await stocked();
    await at.type(`/fight ${line}`);
    expect(await at.rows()).toEqual(rows);
    expect(await at.party()).toEqual([]);
  });

  test('brings its whole creature and its numbers, unless others are typed, and says from where', async () => {
    const at = await stocked();
    const line = '/fight Goblin Boss, Harpy 3 hp5 ac9';
    expect((await at.preview(line)).suggestions[0].details.rows).toEqual([
      { label: 'Goblin Boss', hint: 'Moors', text: 'initiative d20+1 · 21 hp · AC 16' },
      { label: 'Harpy', hint: 'Moors', text: 'initiative 3 · 5 hp · AC 9' },
    ]);
    await at.type(line);
    const { foes } = await readCast(new Reader(at.table.store), await at.table.head());
    const boss = (await at.board()).fight.order.find(({ name }) => name === 'Goblin Boss');
    expect(boss).toMatchObject({ armour: 16, rolls: 'd20+1' });
    expect(foes.get(boss.foe)).toEqual(called('Goblin Boss', 21));
  });

  test('is a person first, then a card, and then one of the library', async () => {
    const at = await stocked();
    await at.type('/fight Wolf Larsen pc, Ghost pc');
    await at.type('/end');
    await at.table.do('addCards', { cards: [cardOfCreature(called('Goblin', 3)), cardOfCreature(called('Ghost', 4))] });
    await at.type('/fight wolf, Ghost, Goblin, Goblin (moors), Ogre');
    expect(await at.rows()).toEqual(['Ghost -', 'Goblin 1 3*', 'Goblin 2 7*', 'Ogre 60*', 'Wolf Larsen -']);
  });

  test('of several does not keep a player of that name out of the fight', async () => {
    const at = await stocked();
    await at.type('/fight Wolf pc');
    await at.type('/end');
    await at.type('/fight 2 wolves');
    expect((await at.rows()).map((row) => row.split(' ').at(-1)).sort()).toEqual(['-', '11*', '11*']);
  });

  test('of a person whose card has stats is that person, with those stats', async () => {
    const at = await stocked();
    await at.table.do('addPerson', { name: 'Gellan', audience: 'gm' });
    await at.table.do('addCards', { cards: [cardOfCreature(called('Gellan', 33))] });
    await at.type('/fight Gellan');
    const { fight, people } = await at.board();
    expect(fight.order).toMatchObject([{ person: people[0].id, max: 33, foe: expect.any(String) }]);
  });

  test('that is only a part of some is offered them, and means none until one is picked', async () => {
    const at = await stocked();
    const line = '/fight Aria 20, black dragon, Goblin x2';
    const { suggestions, warning } = await at.preview(line);
    expect(suggestions.map(({ label }) => label)).toEqual([
      'Start a fight',
      'Young Black Dragon',
      'Adult Black Dragon',
    ]);
    expect(warning).toMatch(/No creature is called just “black dragon”/);
    expect(suggestions[0].details.rows[1]).toEqual({ label: 'black dragon', text: '' });
    await at.pick(line, 'Adult Black Dragon');
    expect(await at.rows()).toEqual(['Adult Black Dragon 195*', 'Aria -', 'Goblin 1 7*', 'Goblin 2 7*']);
    expect(await at.party()).toEqual(['Aria']);
  });

  test('that two sources have must be chosen, and latecomers are of the same kind', async () => {
    const at = await stocked();
    await at.second(called('Goblin', 10));
    expect((await at.table.attempt('line', { text: '/fight Goblin' })).error.message).toMatch(/2 creatures are called/);
    expect((await at.preview('/fight Goblin')).suggestions.map(({ odds }) => odds)).toEqual([
      '7 hp · Moors',
      '10 hp · Fens 2024 (1)',
    ]);
    await at.pick('/fight 2 goblins 5 hidden', 'Goblin', 1);
    await at.type('/fight goblin');
    await at.type('/fight Goblin (moors)');
    await at.type('/fight Goblin (2024)');
    const { order } = (await at.board()).fight;
    expect(order.map(({ max }) => max).sort()).toEqual([10, 10, 10, 10, 7]);
    expect(order.filter(({ hidden }) => hidden).map(({ initiative }) => initiative)).toEqual([5, 5]);
  });

  test('is settled one at a time, also between namesakes of one source', async () => {
    const at = await stocked();
    await at.second(called('Goblin', 10), called('Goblin', 12), called('Wolf', 13));
    const { text } = await at.pick('/fight Goblin x2, Wolf x2', 'Goblin', 2);
    expect(text).toBe('/fight "Goblin (#3)" x2, Wolf x2');
    await at.pick(text, 'Wolf', 1);
    expect(await at.rows()).toEqual(['Goblin 1 12*', 'Goblin 2 12*', 'Wolf 1 13*', 'Wolf 2 13*']);
  });

  test('that was deleted is nobody in particular', async () => {
    const at = await stocked();
    const { ids } = await at.second(called('Eel', 9));
    await at.table.do('deleteCreatures', { ids });
    await at.type('/fight Eel');
    expect(await at.rows()).toEqual(['Eel -']);
  });
});

describe('before there is a party', () => {
  test('players who have the names of creatures, or their beginnings, are still players', async () => {
    const at = await stocked();
    await at.second(called('Ogre', 68));
    await at.type('/fight Aria 20, Wolf 15, Ghost 9, All 4, Ogre d20-1 hp59');
    expect(await at.party()).toEqual(['Aria', 'Wolf', 'Ghost', 'All']);
    expect(await at.rows()).toEqual(['All -', 'Aria -', 'Ghost -', 'Ogre 59', 'Wolf -']);
  });

  test('a creature is a foe', async () => {
    const at = await stocked();
    await at.type('/fight Aria, Wolf, Goblin Boss 12, Goblin x2');
    expect(await at.party()).toEqual(['Aria']);
  });

  test.each([
    [0, [], 'Wolf 11*'],
    [1, ['Wolf'], 'Wolf -'],
  ])('a name that could be either is asked about: answer %i', async (place, party, row) => {
    const at = await stocked();
    const line = '/fight Wolf 15, Goblin x2';
    expect((await at.preview(line)).problem).toMatch(/a creature or one of the party/);
    await at.pick(line, 'Wolf', place);
    expect([await at.party(), (await at.rows()).at(-1)]).toEqual([party, row]);
  });
});

describe('a creature’s name in the prompt', () => {
  test('opens it, or brings it into the fight', async () => {
    const at = await stocked();
    expect(await at.labels('gob')).toEqual(['Goblin', 'Start a fight: Goblin', 'Goblin Boss']);
    expect(await at.type('adult black dragon')).toMatchObject({ opens: { kind: 'creature' } });
    await at.pick('harp', 'Start a fight: Harpy');
    await at.pick('vampire', 'Add to the fight: Vampire, Mist Form');
    expect(await at.rows()).toEqual(['Harpy 38*', 'Vampire, Mist Form 144*']);
  });

  test('brings in a card’s, hidden if it is someone whom the players do not know of', async () => {
    const at = await stocked();
    await at.table.do('addCards', { cards: [{ ...cardOfCreature(called('Gellan', 33)), kind: 'person' }] });
    expect(await at.labels('gellan')).toEqual(['Gellan', 'Start a fight: Gellan']);
    await at.pick('gellan', 'Start a fight: Gellan');
    expect((await at.board()).fight.order).toMatchObject([{ max: 33, hidden: true }]);
  });

  test('only opens on Enter, also as a card’s plural, and fights as a creature where a player has its name', async () => {
    const at = await stocked();
    await at.table.do('addCards', { cards: [cardOfCreature(called('Eel', 3))] });
    expect(await at.type('eels')).toMatchObject({ opens: { kind: 'card' } });
    await at.table.do('addPerson', { name: 'Ghost', audience: 'gm' });
    await at.pick('ghost', 'Start a fight: Ghost');
    expect(await at.rows()).toEqual(['Ghost 45*']);
  });

  test('comes after whatever the line meant before', async () => {
    const table = openTable();
    await table.do('addTables', {
      tables: [{ name: 'Wolf packs', formula: 'd2', rows: [{ ranges: [[1, 2]], text: '3' }] }],
    });
    await table.do('joinFight', { entrants: [{ name: 'Ogre', hp: '59' }] });
    const texts = ['wolf', 'ogre -17', 'ogre zombie', 'ghost?', 'swarm of bat', 'd20 goblin', 'dis', '/scene'];
    const before = await Promise.all(texts.map((text) => previewOf(table, text)));
    const at = await stocked(table);
    for (const [place, text] of texts.entries()) {
      const { suggestions, problem } = before[place];
      const now = await at.preview(text);
      expect([now.problem, now.suggestions.slice(0, suggestions.length)], text).toEqual([problem, suggestions]);
    }
    expect(await at.labels('wolf')).toEqual(['Wolf packs', 'Wolf', 'Add to the fight: Wolf']);
  });

  test('is a secret on a shared screen, and veils no line that means something else', async () => {
    const at = await stocked();
    await at.table.do('saveRoll', { id: 'bite', name: 'Wolf bite', formula: 'd6', dialect: 'roll20' });
    await at.table.do('changeSettings', { screenShared: true });
    expect(await at.labels('wolf')).toEqual(['Wolf bite']);
    expect((await at.preview('lich')).suggestions.map(({ tellsSecret }) => tellsSecret)).toEqual([true, true]);
  });

  test('is looked for in no list when dice are typed, and on no shelf for a preview', async () => {
    const { table, preview } = await stocked();
    const read = [];
    const { get } = table.store;
    table.store.get = (keys) => {
      read.push(...keys.filter((key) => key.startsWith('creatures')));
      return get(keys);
    };
    for (const text of ['1', '1d', '1d2', '1d20', '1d20+', '1d20+5']) await preview(text);
    expect(read).toEqual([]);
    for (const text of ['gob', '/fight Gob', '/fight Goblin x4']) await preview(text);
    expect([...new Set(read)]).toEqual(['creatures']);
  });
});
