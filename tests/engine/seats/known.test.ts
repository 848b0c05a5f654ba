import { expect, test, vi } from 'vitest';
import { cardId } from '../../../engine/model/card';
import { range } from '../../../engine/values';
import { PROTOCOL } from '../../../seats/wire/messages';
import { listVolumes } from '../../../seats/wire/parcels';
import { MINUTE, waitFor } from '../support/players';
import { openRoom, pass } from '../support/room';
import { TWINS } from '../support/twins';

const type = (room, text) => room.command('line', { text, audience: 'everyone' });
const namesKnown = ({ view }) =>
  listVolumes(view.table.projection).flatMap(({ name }) => view.parcels[name]?.value?.map((card) => card.name) ?? []);
const onDevice = ({ stored }) => JSON.stringify([...stored]);
const recapAt = ({ view }) => view.table.projection.recap?.moments.map(({ text }) => text);

async function addCard(room, name, more) {
  const id = cardId((await room.table.head()).journal.count);
  await room.table.do('addCards', { cards: [{ kind: 'note', name, known: `Words of ${name}`, ...more }] });
  return id;
}

/** Ada has been shown a letter with a picture, and everyone a map, and both have been put away. */
async function evening() {
  const room = await openRoom();
  const [ada, ben] = [await room.join('Ada'), await room.join('Ben')];
  const hash = 'a'.repeat(64);
  room.pictures.set(hash, Buffer.from('The seal'));
  const letter = await addCard(room, 'Letter', { pictures: [{ hash, name: '', audience: 'everyone' }] });
  await addCard(room, 'Map');
  for (const text of ['show letter to Ada', 'show map', '/note The mill burns.']) await type(room, text);
  await pass(5000);
  for (const text of ['put away letter', 'put away map']) await type(room, text);
  await pass(5000);
  return { room, ada, ben, hash, letter };
}

test('twins that differ in what one seat is shown, and in later edits, send another seat the same', async () => {
  const seen = [];
  for (const { word, number } of TWINS) {
    const room = await openRoom();
    await room.join('Ada');
    const ben = await room.join('Ben');
    const map = await addCard(room, 'Map');
    for (const text of ['show map', 'put away map']) await type(room, text);
    await room.command('editCard', { id: map, change: { known: word } });
    for (const page of range(1, number)) {
      await addCard(room, `${word} ${page}`);
      await type(room, `show ${word} ${page} to Ada`);
    }
    await type(room, `put away ${word} 1`);
    await pass(5000);
    expect(JSON.stringify([room.readable(ben), room.readableSlices(ben)]) + onDevice(ben)).not.toContain(word);
    const { results, ...projection } = ben.view.table.projection;
    seen.push([projection, results.length, ben.view.parcels, room.readableSlices(ben)]);
  }
  expect(seen[1]).toEqual(seen[0]);
  expect(JSON.stringify(seen[0])).toContain('Words of Map');
});

test('with no host and no relay, a page opens on what it last saw, and comes alive when they are back', async () => {
  const { room, ada, hash } = await evening();
  const lastHeard = Date.now();
  ada.guest.close();
  room.stopWorker();
  vi.setSystemTime(Date.now() + 60 * MINUTE);
  const alone = room.load({ ...ada, cannotReach: room.status.relays.map(({ address }) => address) });
  expect(lastHeard - alone.view.asOf).toBeLessThan(10_000);
  expect(recapAt(alone)).toEqual(['The mill burns.']);
  await pass(50);
  alone.guest.parcels.want(hash);
  await pass(20_000);
  expect([alone.view.status, namesKnown(alone)]).toEqual(['offline', ['Map', 'Letter']]);
  expect(atob(alone.view.parcels[hash].value)).toBe('The seal');

  alone.guest.close();
  const [again, slices] = [await room.visit(ada), room.slices().length];
  await room.startWorker();
  await waitFor('it came alive', () => again.view.asOf === undefined);
  await pass(5000);
  expect([namesKnown(again), room.slices().length]).toEqual([['Map', 'Letter'], slices]);
});

test('a new device fetches what its seat knows, and a card that is taken back leaves it with its picture', async () => {
  const { room, ada, hash, letter } = await evening();
  for (const key of [...ada.stored.keys()]) if (!/^sidetable-seat:\w+$/.test(key)) ada.stored.delete(key);
  ada.guest.close();
  const fresh = await room.visit(ada);
  await pass(3000);
  fresh.guest.parcels.want(hash);
  await pass(3000);
  expect(onDevice(fresh)).toContain(btoa('The seal'));
  await room.command('takeCardBack', { id: letter, from: [fresh.view.table.me] });
  await pass(3000);
  expect(namesKnown(fresh)).toEqual(['Map']);
  expect(onDevice(fresh)).not.toMatch(new RegExp(`Letter|${hash}`));
});

test.each([
  ['leaves', (_, page) => page.guest.leave()],
  ['is removed', (room, page) => room.change('remove', page)],
])('a device that %s keeps nothing of the table, though another tab is open', async (_, go) => {
  const { room, ada } = await evening();
  await room.visit(ada);
  expect(onDevice(ada)).toMatch(/mill burns/);
  await go(room, ada);
  await type(room, '/note The mill is rebuilt.');
  await pass(5000);
  expect([...ada.stored.keys()]).toEqual([expect.stringMatching(/^sidetable-seat:\w+$/)]);
});

test('a page that is left open is read-only once its host has long been gone, or has closed the table', async () => {
  const { room, ada } = await evening();
  await room.change('close');
  expect(ada.view).toMatchObject({ status: 'closed', asOf: expect.any(Number) });
  await room.open();
  await waitFor('it came alive', () => ada.view.asOf === undefined);
  room.stopWorker();
  await pass(20 * MINUTE);
  expect(ada.view).toMatchObject({ status: 'away', asOf: undefined });
  await pass(11 * MINUTE);
  expect(Date.now() - ada.view.asOf).toBeGreaterThan(30 * MINUTE);
});

test('a group that has gone to another campaign has that one on its devices, and nothing of the last', async () => {
  const { room, ada } = await evening();
  const { id: bring } = await room.table.head();
  ada.guest.close();
  await room.table.do('createCampaign', { name: 'The sequel' });
  await room.open({ bring });
  const again = room.load(ada);
  expect(again.view.table.projection.name).toBe('My table');
  await pass(5000);
  expect([again.view.table.projection.name, again.view.asOf]).toEqual(['The sequel', undefined]);
  expect(onDevice(again)).not.toMatch(/Letter|Map|mill/);
});

test.each([
  (kept) => ({ ...kept, protocol: PROTOCOL - 1 }),
  (kept) => ({ ...kept, table: { ...kept.table, projection: { ...kept.table.projection, seat: 7 } } }),
  () => 'damaged',
])('what an older page kept is passed over, and the seat is not lost: %#', async (change) => {
  const { room, ada } = await evening();
  ada.guest.close();
  const key = [...ada.stored.keys()].find((name) => name.endsWith(':seen'));
  ada.stored.set(key, JSON.stringify(change(JSON.parse(ada.stored.get(key)))));
  const again = room.load(ada);
  expect(again.view.table).toBeUndefined();
  await pass(1000);
  expect(again.view.status).toBe('seated');
});

test('the recap follows a correction at once and new story in a lull, and a secret sets off no bulletin', async () => {
  const { room, ada } = await evening();
  await type(room, '/note The reeve flees.');
  await pass(3000);
  const before = room.bulletins().length;
  await room.command('note', { text: 'He is a vampire.', audience: 'gm' });
  await pass(3000);
  expect(room.bulletins()).toHaveLength(before);
  await pass(MINUTE);
  expect(recapAt(ada)).toEqual(['The mill burns.', 'The reeve flees.']);
  const { number } = (await room.table.entries()).find(({ narration }) => narration === 'The mill burns.');
  await room.command('annotate', { entry: number, marks: { text: 'The mill stands.' } });
  await pass(3000);
  expect(recapAt(ada)).toEqual(['The mill stands.', 'The reeve flees.']);
});

test('story reaches the recap before it has left the latest results', async () => {
  const { room, ada } = await evening();
  for (const count of range(1, 17)) {
    await type(room, `/note Step ${count}`);
    await pass(3000);
    const told = [...recapAt(ada), ...ada.view.table.projection.results.map(({ narration }) => narration)];
    expect(told).toEqual(expect.arrayContaining(range(1, count).map((step) => `Step ${step}`)));
  }
});
