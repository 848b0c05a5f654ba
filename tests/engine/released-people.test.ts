import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findGame } from '../../engine/games';
import { unwrap } from '../../engine/result';
import { campaignListSlot } from '../../engine/save/campaign-list';
import { liftPeople } from '../../engine/save/format-3/people';
import { readState } from '../../engine/save/game-state';
import { seatingSlot } from '../../engine/save/seating';
import { upgradeSeating } from '../../engine/save/upgrade';
import { importInto } from './support/files';
import { memoryStore, openTable } from './support/table';

// `format-2-seats` was written by the release of that format. In a campaign with no game, Ada played the row of Aria,
// Ben that of Bram, and Cy that of a hidden Mole. The group then went to a Holiday mission, where Ada has the part and
// the row of Holly, and a roll that waits for her dice, and Ben has the part of Nick and the row of a sled dog.
const fixture = (folder, name) => readFileSync(`tests/fixtures/${folder}/${name}`, 'utf8');

async function fromStorage(folder = 'format-2-seats') {
  const table = openTable({ store: memoryStore(JSON.parse(fixture(folder, 'storage.json'))) });
  await upgradeSeating(table.store);
  return table;
}

async function fromBackup(folder = 'format-2-seats') {
  const table = openTable();
  unwrap(await importInto(table, fixture(folder, 'backup.json')));
  return table;
}

/** Opens each campaign in turn. */
async function* campaignsOf(table) {
  for (const { id, deletedAt } of (await table.read(campaignListSlot)).campaigns) {
    if (deletedAt !== undefined) continue;
    await table.send('openCampaign', { campaign: id });
    yield await table.head();
  }
}

async function seatOf(table, name) {
  const { id: campaign } = await table.head();
  const { id, people } = (await table.read(seatingSlot)).groups[0].seats.find((place) => place.name === name);
  const seat = await table.seat([], name);
  Object.assign(seat.actor, { id, people: people[campaign] ?? [] });
  return seat;
}

const rowsOf = async (seat) => (await seat.see()).seat.people.map(({ row }) => row?.name);

describe.each([
  ['storage', fromStorage],
  ['a backup', fromBackup],
])('from %s', (_, open) => {
  test.each(['format-1', 'format-2'])(
    'the parts of every game of %s are people, at every undo step',
    async (folder) => {
      const table = await open(folder);
      const seen = new Set();
      for await (const { gameId } of campaignsOf(table)) {
        const game = findGame(gameId);
        if (!game) continue;
        do {
          const head = await table.head();
          const state = unwrap(readState(game, head));
          expect(head.board.people.filter(({ part }) => part)).toMatchObject(state ? game.parts(state) : []);
          seen.add(gameId);
        } while ((await table.attempt('undo')).ok);
      }
      expect(seen.size).toBe(6);
    },
  );

  test('a party becomes people, who keep their ids through the old undo steps', async () => {
    const table = await open();
    for await (const { board, gameId } of campaignsOf(table)) if (board.fight && !gameId) break;
    const { people, fight } = (await table.head()).board;
    expect(people).toMatchObject([
      { name: 'Aria', party: true, max: 30, audience: 'everyone' },
      { name: 'Bram', party: true, max: 24, rolls: 'd20+3', audience: 'everyone' },
      { name: 'Mole', party: true, audience: 'gm' },
    ]);
    expect(fight.order.map(({ person }) => person)).toEqual([people[0].id, undefined, people[2].id]);

    for (let step = 0; step < 3; step++) await table.do('undo');
    const then = (await table.head()).board;
    expect(then.fight.order.flatMap(({ person }) => person ?? []).sort()).toEqual([people[0].id, people[1].id].sort());
    for (let step = 0; step < 3; step++) await table.do('redo');
    expect((await table.head()).board.people).toEqual(people);
  });
});

test('each seat has its parts and its rows, here and in the campaign that its group has left', async () => {
  const table = await fromStorage();
  expect((await table.head()).board.people.map(({ name }) => name)).toEqual(['Holly', 'Nick', 'Ivy', 'Sled dog']);
  expect(await rowsOf(await seatOf(table, 'Ada'))).toEqual(['Holly']);
  expect(await rowsOf(await seatOf(table, 'Ben'))).toEqual([undefined, 'Sled dog']);

  await table.send('openCampaign', { campaign: 'first' });
  await table.do('revealFight');
  await table.do('joinFight', { entrants: [{ name: 'Bram' }] });
  await upgradeSeating(table.store);
  for (const [name, row] of Object.entries({ Ada: 'Aria', Ben: 'Bram', Cy: 'Mole' })) {
    expect(await rowsOf(await seatOf(table, name))).toEqual([row]);
  }
});

test('a roll that waited for a seat’s dice still takes them', async () => {
  const table = await fromStorage();
  const ada = await seatOf(table, 'Ada');
  const { held } = (await ada.see()).seat.wantedDice;
  unwrap(await ada.send('giveDice', { held, faces: [5, 2] }, Number.MAX_SAFE_INTEGER));
  expect((await table.entries()).findLast(({ who }) => who)).toMatchObject({
    who: 'Holly',
    dice: [{ face: 5 }, { face: 2 }],
  });
});

test('an armour class that was a secret condition is the row’s own, and the party’s rows keep their turns', () => {
  const conditions = [{ name: 'AC 15', secret: true }, { name: 'prone' }];
  const order = [{ name: 'Aria', party: true, conditions }];
  expect(liftPeople('head', { board: { fight: { order, cleared: [] } } }).board.fight.order).toMatchObject([
    { armour: 15, party: true, conditions: [{ name: 'prone' }] },
  ]);
});
