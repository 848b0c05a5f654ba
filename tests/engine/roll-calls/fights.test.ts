import { expect, test } from 'vitest';
import { recapOf } from '../../../engine/views/recap';
import { scripted } from '../support/dice';
import { openCalling, PARTY, seatAll } from './support';

const rows = async (table) => (await table.head()).board.fight.order;
const order = async (table) => (await rows(table)).map(({ name, initiative }) => `${name} ${initiative ?? '?'}`);

test('initiative starts a fight, and each answer takes its place in the order', async () => {
  const table = await openCalling('fifth-edition', '/character Torv: Dexterity 14', '/character Ilse: Dexterity 18');
  const { Ada, Ben } = await seatAll(table, { Ada: ['Torv'], Ben: ['Ilse'] });
  await table.type('/call initiative');
  await table.type('/fight Ogre 12 hp59');
  await table.deliver();
  await Ada.roll([5]);
  expect([await order(table), await table.deliver()]).toEqual([['Ogre 12', 'Torv 7', 'Ilse ?'], []]);
  await Ben.roll([15]);
  expect(await order(table)).toEqual(['Ilse 19', 'Ogre 12', 'Torv 7']);
  expect((await Ben.see()).seat.people[0].row.hasTurn).toBe(true);
  expect(await table.deliver()).toHaveLength(1);

  await table.do('setAnswer', { call: await table.key(), who: await table.id('Torv'), total: 22 });
  expect((await order(table))[0]).toBe('Torv 22');
  await table.do('undo');
  expect((await order(table))[2]).toBe('Torv 7');
});

test('in a running fight it is for those who are in it, by the dice that they came with', async () => {
  const table = await openCalling(undefined, ...PARTY);
  await table.do('joinFight', {
    entrants: [
      { name: 'Ogre', initiative: '12' },
      { name: 'Torv', initiative: 'd20+4' },
    ],
  });
  await table.type('/call initiative');
  await table.type('/call rest', 10);
  expect(await order(table)).toEqual(['Torv 14', 'Ogre 12']);
});

test('seats that play nobody are given rows, and so is one that comes late', async () => {
  const table = await openCalling();
  await seatAll(table, { Ada: [], Ben: [] });
  await table.type('/call initiative');
  const { Ada, Cy } = await seatAll(table, { Ada: ['Ada'], Ben: ['Ben'], Cy: [] });
  await Ada.roll([10], { values: { stat: 2 } });
  await Cy.roll([15]);
  expect(await order(table)).toEqual(['Cy 15', 'Ada 12', 'Ben ?']);
  expect((await Cy.see()).seat.people[0].row.hasTurn).toBe(true);
  expect(await Cy.calls()).toEqual([]);
});

test('a fight’s end closes its calls and no others, and a late answer starts no fight', async () => {
  const table = await openCalling(undefined, ...PARTY, '/call lore', '/call initiative', '/end');
  const { Ada } = await seatAll(table, { Ada: ['Torv'] });
  const asked = async () => (await Ada.calls()).map(({ title }) => title);
  expect(await asked()).toEqual(['Lore']);
  await table.do('undo');
  expect(await asked()).toEqual(['Lore', 'Initiative']);
  await table.do('redo');
  await table.do('answerCall', { call: await table.key(), who: [await table.id('Will')] });
  expect((await table.head()).board.fight).toBeUndefined();
  await table.type('/call initiative');
  expect(await asked()).toEqual(['Lore', 'Initiative']);
});

test('initiative can be rolled with a skill, and is no part of the recap', async () => {
  const table = await openCalling('four-degrees', '/character Torv: Dexterity 4', '/call stealth for initiative');
  await table.type('/call rest', 10);
  expect(await order(table)).toEqual(['Torv 14']);
  expect(JSON.stringify((await recapOf(table.store, await table.head())).moments)).not.toContain('Initiative');
});

test('a foe’s action calls on the seated for their saves, and its damage lands when the call closes', async () => {
  const table = await openCalling(undefined, ...PARTY);
  const fields = [{ name: 'Breath', type: 'roll', dice: '2d10 fire', save: 'Dex', dc: 14, half: true }];
  const party = ['Torv', 'Ilse Marr', 'Will'].map((name) => ({ name, hp: '40' }));
  await table.do('joinFight', {
    entrants: [{ name: 'Drake', creature: { name: 'Drake', text: '', sheet: { plain: true, fields } } }, ...party],
  });
  const { Ada, Ben } = await seatAll(table, { Ada: ['Torv'], Ben: ['Ilse Marr'] });
  const damage = async () => (await rows(table)).slice(1).map((row) => row.damage);
  await table.type('drake breath torv, ilse, will', 10, 10, 2);
  expect(await damage()).toEqual([0, 0, 20]);
  expect(await Ada.calls()).toMatchObject([{ title: 'Drake · Breath · Dex save', asks: { secret: 'target' } }]);
  const breath = (await table.entries()).find(({ title }) => title.startsWith('Breath'));
  table.random = scripted();
  expect((await table.attempt('follow', { entry: breath.number, key: 'damage whole' })).error.code).toBe('offer-gone');

  await Ada.roll([3]);
  await Ben.roll([9]);
  expect(await damage()).toEqual([20, 10, 20]);
  await table.do('setAnswer', { call: await table.key(), who: await table.id('Torv'), total: 14 });
  expect(await damage()).toEqual([10, 10, 20]);
  for (let count = 0; count < 2; count++) await table.do('undo');
  expect(await damage()).toEqual([0, 0, 20]);
});
