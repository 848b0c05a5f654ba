import { expect, test } from 'vitest';
import { TIME_TO_NOTICE } from '../../../engine/commands/runner/steps';
import { games } from '../../../engine/games';
import { recapOf } from '../../../engine/views/recap';
import { searchFor } from '../../../engine/views/search';
import { writeStory } from '../../../engine/views/story';
import { scripted } from '../support/dice';
import { allThatPlayersGet } from '../support/twins';
import { openCalling, PARTY, seatAll } from './support';

async function called(text, ...more) {
  const table = await openCalling(undefined, ...PARTY, ...more);
  const seats = await seatAll(table, { Ada: ['Torv'], Ben: ['Ilse Marr'], Cy: ['Will'] });
  await table.type(`/call ${text}`);
  return { table, ...seats };
}

test('one entry fills in, and the chat, the journal, the recap and the story tell it once', async () => {
  const { table, Ada, Ben, Cy } = await called('dex save 15');
  expect((await Ada.calls())[0].asks.target).toBe(15);
  await Ada.roll([14]);
  await Ben.roll([2]);
  const rows = ['Torv: Success (15)', 'Ilse Marr: Failure (7)'];
  expect(await table.words()).toEqual([
    'Dex save against 15',
    '1 passed, 1 failed, 1 to roll',
    ...rows,
    'Will: has not rolled',
  ]);
  expect(await Ada.calls()).toEqual([]);
  expect(await table.deliver()).toEqual([]);

  await Cy.roll([20]);
  expect(await table.deliver()).toEqual([expect.stringMatching(/Dex save against 15.*2 passed, 1 failed.*Will.*19/)]);
  const head = await table.head();
  const count = (value) => JSON.stringify(value).match(/Dex save against/g).length;
  expect(count((await table.project()).results)).toBe(1);
  expect(count((await table.entries()).filter(searchFor('', 'All', 'gm')))).toBe(1);
  expect(count(await writeStory(table.store, head, { reader: 'everyone', dateOf: String }))).toBe(1);
  expect((await recapOf(table.store, head)).moments).toEqual([
    { label: 'Dex save against 15', text: [...rows, 'Will: Success (19)'].join('; ') },
  ]);
});

test('a second press, another’s roll and a target of one’s own change nothing', async () => {
  const { table, Ada, Ben } = await called('dex save 15');
  const [{ key: call, who }] = await Ada.calls();
  expect((await Ben.send('answerCall', { call, who: [who] })).error.code).toBe('call-over');
  for (const command of ['closeCall', 'withdrawCall', 'setAnswer'])
    expect((await Ada.send(command, { call, who, total: 30 })).error.code).toBe('host-only');
  await Ada.roll([3], { values: { Target: 1, stat: 30 } });
  expect((await Ada.send('answerCall', { call, who: [who] })).value.entries).toEqual([]);
  expect(await table.words()).toContain('Torv: Failure (4)');
});

test('a seat answers for each of its two people, and whoever sits down later may join a call to everyone', async () => {
  const { table } = await called('dex');
  await table.type('/call perception torv');
  await table.type('/character Quill: Dex +4');
  const { Ada, Dee, Eve } = await seatAll(table, { Ada: ['Torv', 'Will'], Dee: ['Quill'], Eve: [] });
  const asked = async (seat) => (await seat.calls()).map(({ title, name }) => `${title} ${name}`);
  expect(await asked(Ada)).toEqual(['Dex Torv', 'Dex Will', 'Perception Torv']);
  expect(await asked(Dee)).toEqual(['Dex Quill']);
  for (const seat of [Ada, Ada, Dee]) await seat.roll([10]);
  await Eve.roll([10], { values: { stat: 2 } });
  expect((await table.words()).slice(2)).toEqual([
    'Torv: 11',
    'Ilse Marr: has not rolled',
    'Will: 9',
    'Quill: 14',
    'Eve: 12',
  ]);
});

test('with no seats the GM types a total, rolls the rest, corrects a result and asks again', async () => {
  const table = await openCalling(undefined, ...PARTY);
  await table.do('addPerson', { name: 'Bo' });
  await table.do('setOwnDice', { person: await table.id('Will'), own: true });
  await table.type('/call dex save 15');
  await table.type('/call ilse 17');
  await table.type('/call rest', 1, 2, 15);
  expect((await table.words()).slice(2)).toEqual([
    'Torv: Failure (2)',
    'Ilse Marr: Success (17)',
    'Will: Failure (1)',
    'Bo: Success (15)',
  ]);
  expect((await table.told())[0].rows[3].hint).toBe('No bonus known');
  await table.deliver();

  const torv = { call: await table.key(), who: await table.id('Torv') };
  await table.do('setAnswer', { ...torv, outcome: 'Success' });
  expect(await table.deliver()).toEqual([expect.stringContaining('3 passed, 1 failed')]);
  expect((await table.attempt('setAnswer', { ...torv, outcome: 'Win' })).error.code).toBe('unknown-outcome');
  await table.do('setAnswer', torv);
  expect(await table.words()).toContain('Torv: has not rolled');
  expect(await table.told()).toHaveLength(1);
});

test('a total that cannot decide an outcome alone is not judged', async () => {
  const table = await openCalling('ironsworn', '/character Ash: Edge 2', '/call edge', '/call ash 7');
  expect(await table.words()).toEqual(['Edge', '1 rolled', 'Ash: 7']);
  await table.do('setAnswer', { call: await table.key(), who: await table.id('Ash'), outcome: 'Weak hit' });
  expect(await table.words()).toEqual(['Edge', '1 mixed', 'Ash: Weak hit (7)']);
});

test('closing tells who never rolled, and a withdrawn call is told nowhere', async () => {
  const { table, Ada, Ben } = await called('dex 10');
  const [{ key: call, who }] = await Ben.calls();
  await Ada.roll([12]);
  await table.type('/call close');
  expect(await table.deliver()).toEqual([expect.stringContaining('1 passed, 2 did not roll')]);
  expect((await Ben.send('answerCall', { call, who: [who] })).error.message).toBe('That call for a roll is over.');

  await table.type('/call lore');
  await table.type('/call withdraw');
  expect([await Ben.calls(), await table.deliver()]).toEqual([[], []]);
  expect(JSON.stringify(await recapOf(table.store, await table.head()))).not.toContain('Lore');
  await table.do('undo');
  expect(await Ben.calls()).toHaveLength(1);
});

test('Undo takes back one answer at a time and then the call, and Redo keeps the dice', async () => {
  const { table, Ada, Ben } = await called('dex 10');
  await Ada.roll([12]);
  await Ben.roll([3]);
  table.now += TIME_TO_NOTICE;
  await table.do('undo');
  expect((await table.entries()).at(-1).title).toBe('Undone: Dex · Ilse Marr');
  expect([(await table.words())[1], (await Ben.calls()).length]).toEqual(['1 passed, 2 to roll', 1]);
  await table.do('redo');
  expect(await table.words()).toContain('Ilse Marr: Failure (6)');
  for (let count = 0; count < 3; count++) await table.do('undo');
  expect([await table.told(), await Ada.calls(), await table.deliver()]).toEqual([[], [], []]);
});

test('an Undo that is pressed as a player’s answer lands undoes nothing', async () => {
  const { table, Ada } = await called('dex 10');
  await table.type('/call will 4');
  await Ada.roll([12]);
  expect((await table.attempt('undo', { revision: (await table.head()).revision })).error.code).toBe('just-landed');
  expect(await table.words()).toContain('Torv: Success (13)');
  await table.type('/call ilse 4');
  await table.do('undo');
  expect(await table.words()).toContain('Ilse Marr: has not rolled');
});

test('a natural 20 can be typed, and the total that closed a call can be corrected', async () => {
  const table = await openCalling('four-degrees', '/character Torv: Reflex +7', '/character Ilse: Reflex +3');
  for (const text of ['reflex 25', 'torv nat 20', 'ilse 2', 'ilse 26']) await table.type(`/call ${text}`);
  expect((await table.words()).slice(2)).toEqual(['Torv: Critical success (27), Natural 20', 'Ilse: Success (26)']);
  expect((await table.attempt('line', { text: '/call ilse nat 1' })).error.message).toMatch(/has rolled already/);
});

test('of two stats, the entry tells which was rolled', async () => {
  const { table, Ada } = await called('dex or perception');
  await Ada.roll([10]);
  expect((await table.told())[0].rows[0]).toMatchObject({ text: '12', hint: 'Perception' });
});

test('a seat that has another call to answer is shown what it has just rolled', async () => {
  const { table, Ada } = await called('dex 10');
  await table.type('/call perception');
  expect((await Ada.calls()).map(({ result }) => result)).toEqual([undefined, undefined]);
  await Ada.roll([12]);
  expect((await Ada.calls())[0].result).toMatchObject({ outcome: 'Success', score: '13' });
  await Ada.roll([12]);
  expect(await Ada.calls()).toEqual([]);
});

test('the same call twice is refused, and a fourth closes the oldest', async () => {
  const { table, Ada } = await called('dex 10');
  expect((await table.attempt('line', { text: '/call dex 10' })).error.message).toMatch(/has been called already/);
  for (const text of ['/call lore', '/call luck']) await table.type(text);
  expect((await table.preview('/call wits')).suggestions[0].hint).toContain('It closes the call for Dex.');
  await table.type('/call wits');
  expect((await Ada.calls()).map(({ title }) => title)).toEqual(['Lore', 'Luck', 'Wits']);
  expect(await table.deliver()).toEqual([expect.stringContaining('3 did not roll')]);
});

test('a call that is left open for a week can still be answered, by someone renamed, and for someone removed', async () => {
  const { table, Ada } = await called('dex 10 torv, will');
  table.now += 7 * 24 * 3600_000;
  await table.do('renamePerson', { id: await table.id('Torv'), name: 'Torvald', was: 'Torv' });
  await table.do('removePerson', { id: await table.id('Will') });
  await Ada.roll([9]);
  await table.type('/call rest', 9);
  expect((await table.words()).slice(2)).toEqual(['Torvald: Success (10)', 'Will: Failure (9)']);
});

test('a player’s real dice are asked for once, and let go if the GM rolls first', async () => {
  const { table, Ada, Ben } = await called('dex save secret target 17');
  for (const name of ['Torv', 'Ilse Marr']) await table.do('setOwnDice', { person: await table.id(name), own: true });
  const [{ key: call, who }] = await Ada.calls();
  const { held } = (await Ada.roll()).value;
  await Ada.send('answerCall', { call, who: [who] });
  await Ben.roll();
  expect((await table.head()).held).toHaveLength(2);
  expect(await Ada.calls()).toEqual([]);
  await Ada.send('giveDice', { held, faces: [18] });
  await table.type('/call rest', 1, 1);
  expect(await table.words()).toContain('Torv: Success (19)');
  expect((await table.head()).held).toEqual([]);
});

test('the host’s real dice stay with their owners when a player answers meanwhile', async () => {
  const { table, Ada } = await called('dex');
  await table.do('changeSettings', { realDice: true });
  let reply = await table.type('/call rest');
  reply = await table.do('giveDice', { held: reply.held, faces: [1] });
  expect(reply.needs.who).toBe('Ilse Marr');
  await Ada.roll([19]);
  reply = await table.do('giveDice', { held: reply.held, faces: [10] });
  await table.do('giveDice', { held: reply.held, faces: [5] });
  expect((await table.words()).slice(2)).toEqual(['Torv: 20', 'Ilse Marr: 13', 'Will: 4']);
});

test('a secret target is in nothing that leaves the host', async () => {
  const { table, Ada, Ben } = await called('dex save 4711 secret dc');
  await table.do('setOwnDice', { person: await table.id('Torv'), own: true });
  const sent = [await Ben.see(), await Ada.roll(), await Ada.see(), await Ben.roll([], { paidFor: ['Luck'] })];
  await table.type('/call rest', 1, 1, 1);
  expect((await table.told())[0].secret.changes).toEqual(['Against 4,711']);
  expect(JSON.stringify([sent, await allThatPlayersGet(table)])).not.toMatch(/4,?711/);
});

test('with secret results a seat learns only that it has rolled, until the GM reveals them', async () => {
  const { table, Ada, Ben } = await called('perception 12 secret torv, ilse');
  await table.do('setOwnDice', { person: await table.id('Torv'), own: true });
  expect((await Ada.roll([16])).value.held).toBeUndefined();
  const { results, seat } = await Ada.see();
  expect(seat.calls).toBeUndefined();
  expect(results[0]).toMatchObject({ title: 'Perception', outcome: '1 rolled, 1 to roll', dice: [] });
  expect(JSON.stringify(results[0])).not.toContain('Success');
  const [{ number, secret }] = await table.told();
  expect(secret.rows[0].text).toBe('Success (18)');

  await table.do('annotate', { entry: number, marks: { starred: true } });
  await table.do('reveal', { entry: number });
  expect(await table.undelivered()).toEqual([]);
  await Ben.roll([2]);
  expect((await table.told())[0].marks).toMatchObject({ starred: true, revealed: true });
});

test('a hidden person is called apart, and the public call does not wait for them', async () => {
  const table = await openCalling(undefined, ...PARTY);
  await table.do('createCharacter', { name: 'Lurker', audience: 'gm', fields: [{ name: 'Dex', value: 4 }] });
  const { Ada, Ben } = await seatAll(table, { Ada: ['Torv'], Ben: ['Lurker'] });
  expect((await table.preview('/call dex torv, lurker')).suggestions[0].hint).toContain(
    'Only you see the call to Lurker.',
  );
  await table.type('/call dex torv, lurker');
  await Ada.roll([5]);
  expect(await Ben.calls()).toEqual([]);
  await table.type('/call rest', 5);
  expect(await table.words()).toEqual(['Dex', '1 rolled', 'Lurker: 9']);
  const got = await allThatPlayersGet(table);
  expect([got.posts.length, JSON.stringify(got).includes('Lurker')]).toEqual([1, false]);
});

test('a spend before the roll is paid, and one after it rewrites the answer', async () => {
  const heist = await openCalling('forged-in-the-dark', '/character Vesper: Prowl 1');
  const { Ada } = await seatAll(heist, { Ada: ['Vesper'] });
  await heist.type('/call prowl');
  await Ada.roll([2, 6], { paidFor: ['Push'] });
  expect((await heist.told())[0].rows[0]).toMatchObject({
    text: 'Success (6)',
    hint: expect.stringMatching(/Push \[2 6\]/),
  });
  expect((await Ada.see()).party[0].fields.find(({ name }) => name === 'Stress').value).toBe(2);

  const vow = await openCalling('ironsworn', '/character Ash: Edge 1, Momentum 8');
  const { Ben } = await seatAll(vow, { Ben: ['Ash'] });
  await vow.type('/call face danger edge');
  await Ben.roll([1, 5, 6]);
  const press = async (label) => {
    const [{ key: call, who, result }] = await Ben.calls();
    vow.random = scripted();
    return Ben.send('followAnswer', { call, who, key: result.offers.find((offer) => label.test(offer.label)).key });
  };
  await press(/^Burn momentum/);
  expect(await vow.words()).toContain('Ash: Strong hit (8)');
  await press(/^Momentum \+1/);
  await press(/^Momentum \+1/);
  expect((await Ben.see()).party[0].fields.find(({ name }) => name === 'Momentum').value).toBe(3);
});

test.each(games)('beside $name, its parts are called and a seat that watches is not', async (game) => {
  const table = await openCalling();
  await table.start(game);
  const { people } = (await table.head()).board;
  if (people.length === 0) await table.do('addPerson', { name: 'Bo' });
  const [{ name }] = (await table.head()).board.people;
  const { Ada, Ben } = await seatAll(table, { Ada: [name], Ben: [] });
  const state = await table.state();
  await table.type('/call luck 10');
  expect(await Ben.calls()).toEqual([]);
  await Ada.roll([9], { values: { stat: 1 } });
  expect(await table.words()).toContain(`${name}: Success (10)`);
  expect(await table.state()).toEqual(state);
});
