import { describe, expect, test } from 'vitest';
import { readCardList } from '../../engine/desk/cards/boxes';
import { readRoster } from '../../engine/desk/fights/rules/roster';
import { withParty } from '../../engine/desk/fights/rules/with-party';
import { games } from '../../engine/games';
import { hardRoadAhead } from '../../engine/games/hard-road-ahead';
import { holidayAnomalies } from '../../engine/games/holiday-anomalies';
import { immortalsAffairs } from '../../engine/games/immortals-affairs';
import { sherpa } from '../../engine/games/sherpa';
import { blankSheet } from '../../engine/games/sherpa/sheet';
import { seatingSlot } from '../../engine/save/seating';
import { readCast } from '../../engine/save/sheets';
import { Reader } from '../../engine/save/transaction';
import { openRoom, pass, until } from './support/room';
import { openTable } from './support/table';

function withPeople(table = openTable()) {
  const board = async () => (await table.head()).board;
  return Object.assign(table, {
    names: async () => (await board()).people.map(({ name }) => name),
    person: async (name) => (await board()).people.find((person) => person.name === name),
    row: async (name) => (await board()).fight.order.find((one) => one.name === name),
    cards: async () => readCardList(new Reader(table.store), (await table.head()).id),
    async add(name, audience?) {
      await table.do('addPerson', { name, audience });
      return (await board()).people.at(-1).id;
    },
    async fight(line) {
      const { named, absent } = withParty(readRoster(line, 'roll20'), await board());
      return table.do('joinFight', { entrants: [...absent, ...named] });
    },
  });
}

const orderSeenAt = async (table) => (await table.project()).fight.order.map(({ name }) => name);
const refusalOf = async (sent) => (await sent).error?.code;

describe('the list', () => {
  test('someone who is added comes to a fight, and keeps its numbers for the next', async () => {
    const table = withPeople();
    const id = await table.add('Aria');
    await table.fight('aria d20+2 hp30, Ogre hp59');
    await table.do('endFight');
    await table.fight('Wolf hp9');
    expect(await table.row('Aria')).toMatchObject({ person: id, max: 30, rolls: 'd20+2' });
    expect(await table.names()).toEqual(['Aria']);
  });

  test('two people cannot have one name, and two rows cannot be one person', async () => {
    const table = withPeople();
    await table.add('Aria');
    const bram = await table.add('Bram');
    expect(await refusalOf(table.attempt('addPerson', { name: ' ARIA ' }))).toBe('name-taken');
    expect(await refusalOf(table.attempt('renamePerson', { id: bram, name: 'aria' }))).toBe('name-taken');
    await table.fight('Aria pc, Aria pc');
    const { order } = (await table.head()).board.fight;
    expect(order.filter(({ person }) => person).map(({ name }) => name)).toEqual(['Bram', 'Aria']);
    expect(await table.names()).toEqual(['Aria', 'Bram']);
  });

  test('a new name reaches their row and their card, in one undo step', async () => {
    const table = withPeople();
    const id = await table.add('Aria');
    await table.do('addCards', { cards: [{ kind: 'person', name: 'Aria' }] });
    await table.do('setPersonCard', { id, card: (await table.cards())[0].id });
    await table.fight('Ogre hp59');
    const everywhere = async () => [await table.names(), await orderSeenAt(table), (await table.cards())[0].name];
    await table.do('renamePerson', { id, name: 'Ogre' });
    expect(await everywhere()).toEqual([['Ogre'], ['Ogre 2', 'Ogre'], 'Ogre']);
    await table.do('undo');
    expect(await everywhere()).toEqual([['Aria'], ['Aria', 'Ogre'], 'Aria']);
  });

  test.each([
    ['everyone', 'everyone', 'Vampire', 'Vampire'],
    ['gm', 'gm', 'Vampire', 'Vampire'],
    ['everyone', 'gm', 'Vampire', 'Abbot'],
    ['gm', 'everyone', 'Abbot', 'Vampire'],
  ])(
    'a name spreads between a person for %s and a card for %s only if it betrays nothing',
    async (who, what, ...then) => {
      const table = withPeople();
      const id = await table.add('Abbot', who);
      await table.do('addCards', { cards: [{ kind: 'person', name: 'Abbot', audience: what }] });
      const [{ id: card }] = await table.cards();
      await table.do('setPersonCard', { id, card });
      await table.do('renamePerson', { id, name: 'Vampire' });
      const cardName = (await table.cards())[0].name;
      await table.do('undo');
      await table.do('editCard', { id: card, change: { name: 'Vampire' } });
      expect([cardName, ...(await table.names())]).toEqual(then);
    },
  );

  test('someone who is removed leaves their row, which undo gives back to their seat', async () => {
    const table = withPeople();
    const id = await table.add('Aria');
    const seat = await table.seat(id);
    await table.fight('Ogre hp59');
    await table.do('removePerson', { id });
    expect([await orderSeenAt(table), (await seat.see()).seat.people]).toEqual([['Aria', 'Ogre'], []]);
    expect(await refusalOf(seat.send('passTurn'))).toBe('not-in-fight');
    await table.do('undo');
    expect((await seat.see()).seat.people).toMatchObject([{ id, row: { name: 'Aria' } }]);
  });

  test.each(games)('the parts of $name are people, and are renamed from either side', async (game) => {
    const table = withPeople();
    await table.start(game);
    const parts = async () => game.parts(await table.state());
    expect((await table.head()).board.people).toMatchObject(await parts());
    for (const [at, { id }] of (await parts()).entries()) await table.do('renamePerson', { id, name: `Name ${at}` });
    expect((await parts()).map(({ name }) => name)).toEqual((await parts()).map((_, at) => `Name ${at}`));

    const [{ id }] = await parts();
    await table.fight('"Name 0" pc');
    const field = game.fields(await table.state()).find((one) => [id, `${id}.name`].includes(one.id));
    await table.do('correct', { field: field.id, value: 'Corrected' });
    expect([(await table.names())[0], await orderSeenAt(table)]).toEqual(['Corrected', ['Corrected']]);
    expect(await refusalOf(table.attempt('removePerson', { id }))).toBe('in-game');
    expect(await refusalOf(table.attempt('setPersonAudience', { id, audience: 'gm' }))).toBe('in-sight');
  });

  test('a dead character keeps their sheet when a new one takes their place', async () => {
    const table = withPeople();
    await table.start(sherpa);
    const { id, name } = (await table.head()).board.people[0];
    await table.do('createCharacter', { name, fields: [{ name: 'Gold', type: 'meter', value: 12 }] });
    await table.do('correct', { field: `${id}.dead`, value: true });
    await table.move('join', { ...blankSheet('Kit'), id });
    const { sheets } = await readCast(new Reader(table.store), await table.head());
    expect([...sheets]).toMatchObject([[(await table.person(name)).id, { fields: [{ value: 12 }] }]]);
    expect((await table.person('Kit')).sheet).toBeUndefined();
  });

  test('a new character who takes the place of a dead one does not take their card or their row', async () => {
    const table = withPeople();
    await table.start(sherpa);
    const { id, name } = (await table.head()).board.people[0];
    await table.do('addCards', { cards: [{ kind: 'person', name }] });
    await table.do('setPersonCard', { id, card: (await table.cards())[0].id });
    await table.fight(`${name} hp9 pc`);
    await table.do('correct', { field: `${id}.dead`, value: true });
    await table.move('join', { ...blankSheet('Kit'), id });
    expect(await table.person('Kit')).toEqual({ id, name: 'Kit', audience: 'everyone', part: true });
    expect([(await table.cards())[0].name, await orderSeenAt(table)]).toEqual([name, [name]]);
  });
});

describe('a seat that plays two people', () => {
  test('changes the row that it names, and a second press does not end the other’s turn', async () => {
    const table = withPeople();
    await table.fight('Aria 20 hp30 pc, Wolf 15 hp9 pc, Ogre 10 hp59');
    const aria = (await table.person('Aria')).id;
    const wolf = (await table.person('Wolf')).id;
    const seat = await table.seat([aria, wolf]);
    const change = { kind: 'damage', amount: '4' };
    expect(await refusalOf(seat.send('changeCombatant', { change }))).toBe('which-row');
    await seat.send('changeCombatant', { person: wolf, change });
    await seat.send('passTurn', { person: aria });
    expect(await refusalOf(seat.send('passTurn', { person: aria }))).toBe('not-your-turn');
    expect((await seat.see()).seat.people.map(({ row }) => [row.name, row.damage, row.hasTurn])).toEqual([
      ['Aria', 0, false],
      ['Wolf', 4, true],
    ]);
  });

  test('moves, drafts and throws for both of its parts, and for no third', async () => {
    const table = openTable();
    await table.start(holidayAnomalies);
    await table.do('setOwnDice', { person: '2', own: true });
    const seat = await table.seat([1, 2]);
    const draft = (agent) => seat.send('draft', { topic: `action/${agent}`, value: { invention: 'Tinsel' } });
    expect([(await draft(1)).ok, (await draft(2)).ok, (await draft(3)).ok]).toEqual([true, true, false]);
    const act = (agent) => ({ agent, using: { kind: 'stat', stat: 'Contain' }, forGoal: false });
    expect(await refusalOf(seat.attempt('act', act(3)))).toBe('not-yours');
    await seat.move('act', act(1));
    const { held, needs } = await seat.move('act', act(2));
    expect((await seat.send('giveDice', { held, faces: Array(needs.count).fill(4) })).ok).toBe(true);
    expect((await table.entries()).flatMap(({ who }) => who ?? [])).toEqual(['Holly', 'Nick']);
  });
});

test('a person who rolls their own dice is asked for their initiative, and never while hidden', async () => {
  const table = withPeople();
  const id = await table.add('Aria');
  const seat = await table.seat(id);
  await table.do('setOwnDice', { person: id, own: true });
  const hidden = await table.fight('Aria d20+2 hidden');
  expect((await seat.see()).seat.wantedDice).toBeUndefined();
  expect(await refusalOf(seat.send('giveDice', { held: hidden.held, faces: [11] }))).toBe('host-only');
  await table.do('cancelDice', { held: hidden.held });

  await table.fight('Ogre d20 hp2d8, Aria d20+2');
  const { held, batch } = (await seat.see()).seat.wantedDice;
  expect(batch).toMatchObject({ who: 'Aria', count: 1, sides: 20 });
  await seat.send('giveDice', { held, faces: [11] });
  expect((await table.row('Aria')).initiative).toBe(13);

  const hurt = await seat.send('changeCombatant', { change: { kind: 'damage', amount: '2d6' } });
  await seat.send('giveDice', { held: hurt.value.held, faces: [3, 4] });
  expect((await table.row('Aria')).damage).toBe(7);
});

test('a seat whose person rolls their own dice is asked for what it types, unless that person is a secret', async () => {
  const table = withPeople();
  const id = await table.add('Aria', 'gm');
  const seat = await table.seat(id, 'Ada');
  await table.do('setOwnDice', { person: id, own: true });
  const roll = (formula) => seat.send('ask', { ask: { kind: 'dice', formula, dialect: 'roll20' } });
  expect((await roll('2d6')).value.held).toBeUndefined();

  await table.do('setPersonAudience', { id, audience: 'everyone' });
  await seat.send('line', { text: '2d6+1' });
  await seat.send('giveDice', { held: (await seat.see()).seat.wantedDice.held, faces: [6, 5] });
  expect((await table.entries()).at(-1)).toMatchObject({ who: 'Ada', outcome: '12' });
  expect((await table.head()).held).toEqual([]);
});

test('a seat with no part cannot clear a draft of the whole table', async () => {
  const table = withPeople();
  await table.do('createCampaign', { name: 'Road', game: { id: hardRoadAhead.id } });
  const [topic] = Object.entries(hardRoadAhead.drafts).find(([, { by }]) => by === 'anyone');
  await table.do('draft', { topic, value: 'A lantern' });
  const seat = await table.seat(await table.add('Squire'));
  expect((await seat.send('line', { text: 'd6', spends: [topic] })).ok).toBe(true);
  expect((await table.project()).game.drafts).toMatchObject([{ topic }]);
});

describe('at an open table', () => {
  const playedBy = ({ view: { table } }) =>
    table.company.find(({ id }) => id === table.me).plays.map(({ name }) => name);

  test('a player asks for a free person, and has their people again when the group comes back', async () => {
    const room = await openRoom();
    const table = withPeople(room.table);
    const aria = await table.add('Aria');
    const wolf = await table.add('Wolf');
    const ada = await room.join('Ada', aria);
    expect(ada.view.lobby.free).toEqual([{ id: wolf, name: 'Wolf' }]);
    await room.command('givePerson', { person: wolf, seat: ada.view.table.me });
    expect([playedBy(ada), ada.view.lobby.free]).toEqual([['Aria', 'Wolf'], []]);

    const { campaign: other } = await table.start(immortalsAffairs);
    await room.open({ bring: 'first' });
    await pass(3000);
    expect(playedBy(ada)).toEqual([]);
    await room.command('setPart', { seat: ada.view.table.me, part: 'nature' });

    await room.open({ campaign: 'first', bring: other });
    await pass(3000);
    expect(playedBy(ada)).toEqual(['Aria', 'Wolf']);
    expect((await table.read(seatingSlot)).groups[0].seats[0].people).toEqual({
      first: [aria, wolf],
      [other]: ['nature'],
    });
    for (const command of ['deleteCampaign', 'eraseCampaign']) await table.send(command, { campaign: other });
    expect((await table.read(seatingSlot)).groups[0].seats[0].people).toEqual({ first: [aria, wolf] });
  });

  test('a row that is given away is the new seat’s at once, and the old one’s order is refused', async () => {
    const room = await openRoom();
    const table = withPeople(room.table);
    const [ada, ben] = [await room.join('Ada'), await room.join('Ben')];
    await table.fight('Squire hp9, Ogre hp59');
    const { id } = await table.row('Squire');
    await room.command('giveRow', { id, seat: ada.view.table.me });
    expect(ada.view.table.projection.seat.people).toMatchObject([{ row: { name: 'Squire', max: 9 } }]);

    await table.do('giveRow', { id, seat: ben.view.table.me });
    const hit = (page) => until(page.send('changeCombatant', { change: { kind: 'damage', amount: '1' } }));
    expect([await refusalOf(hit(ada)), await refusalOf(hit(ben))]).toEqual(['not-in-fight', undefined]);
    await room.command('giveRow', { id });
    expect([ada, ben].map(playedBy)).toEqual([[], []]);
  });

  test('nobody hears of a secret person, by name or by id, until their row is revealed', async () => {
    const room = await openRoom();
    const table = withPeople(room.table);
    const [ada, visitor] = [await room.join('Ada'), await room.visit()];
    const spy = await table.add('Spy', 'gm');
    await table.do('setParty', { id: spy, party: true });
    await table.fight('Mole pc hidden, Ogre hp59');
    const mole = (await table.person('Mole')).id;
    await room.command('givePerson', { person: spy, seat: ada.view.table.me });
    await room.command('giveRow', { id: (await table.row('Mole')).id, seat: ada.view.table.me });
    const guesser = await room.join('Guesser', spy);
    await pass(16_000);

    const heard = JSON.stringify([ada, visitor, guesser].map((page) => room.readable(page)));
    expect(heard).toContain('Ogre');
    for (const secret of ['"Spy', '"Mole', spy, mole]) expect(heard).not.toContain(secret);
    await room.command('changeCombatant', { id: (await table.row('Mole')).id, change: { kind: 'reveal' } });
    expect([playedBy(ada), playedBy(guesser)]).toEqual([['Mole'], []]);
  });
});
