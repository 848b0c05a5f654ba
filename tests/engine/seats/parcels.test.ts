import { createHash } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { cardId } from '../../../engine/model/card';
import { range } from '../../../engine/values';
import { Bus } from '../../../seats/wire/bus';
import { readInvitation } from '../../../seats/wire/invitation';
import { digest, seal, unseal } from '../../../seats/wire/keys';
import { keyIn } from '../../../seats/wire/shared';
import { openSlice } from '../../../seats/wire/slices';
import { seeded } from '../support/dice';
import { MINUTE, sitDown, waitFor } from '../support/players';
import { openRoom, pass, until } from '../support/room';

const random = seeded(5);
/** For a picture of the largest size. */
const PICTURE = 6;
/** With the one for its card's volume of What we know. */
const SLICES = PICTURE + 1;

/** Bytes that do not compress, as a picture's do not. */
function newPicture(room, size = 150_000) {
  const bytes = Buffer.from(Uint8Array.from({ length: size }, () => random(256)));
  const hash = createHash('sha256').update(bytes).digest('hex');
  room.pictures.set(hash, bytes);
  return hash;
}

async function addCard(room, name, pictures, more = {}) {
  const listed = Object.entries(pictures).map(([hash, audience]) => ({ hash, name: 'a.png', audience }));
  const id = cardId((await room.table.head()).journal.count);
  await room.table.do('addCards', { cards: [{ kind: 'place', name, known: '', secret: '' }] });
  await change(room, id, { pictures: listed, ...more });
  return id;
}

const change = (room, id, fields) => room.table.do('editCard', { id, change: fields });

async function show(room, name = 'Map', size = undefined) {
  const hash = newPicture(room, size);
  return { hash, id: await addCard(room, name, { [hash]: 'everyone' }, { audience: 'everyone', shown: true }) };
}

const has = (room, { view }, hash) => view.parcels[hash]?.value === room.pictures.get(hash).toString('base64');
const keeps = ({ stored }, hash) => [...stored.keys()].some((key) => key.includes(hash));
const untilHeld = (room, page, hash, most = MINUTE) => waitFor('the picture came', () => has(room, page, hash), most);

async function seat(room, ...names) {
  const pages = [];
  for (const name of names) pages.push(await room.join(name));
  return pages;
}

/** A seated device that writes its own notes. */
function asker(room, page) {
  const { machine } = page;
  const bus = new Bus({
    ...readInvitation(page.invitation),
    ...page,
    connect: machine.connect,
    onPacket() {},
    onState() {},
  });
  let count = 0;
  return async (hash) => {
    const lacks = [{ name: hash, stamp: hash, has: [], attempt: ++count }];
    const { door, bulletins } = room.host.table;
    const note = { tab: 'own', count, run: door.group.run, edition: bulletins.edition, lacks };
    bus.send(() => ({ text: seal(note, page.pair) }));
    await pass(2000);
  };
}

test('a picture is made and sent once for four seats, is kept, and costs them nothing when a fifth joins', async () => {
  const room = await openRoom();
  const made = vi.spyOn(room, 'pictureForSeat');
  const pages = [];
  for (const latency of [5, 20, 40, 80]) pages.push((await sitDown(room, `P${latency}`, undefined, { latency })).page);
  const { hash } = await show(room);
  await waitFor('some had come', () => pages[0].view.parcels[hash]?.progress > 0);
  for (const page of pages) await untilHeld(room, page, hash, 3000);
  expect(room.slices()).toHaveLength(SLICES);
  for (const event of room.slices()) expect(JSON.stringify(event).length).toBeLessThan(60_000);

  const before = room.network.tally([pages[0].machine]).bytesDown;
  await untilHeld(room, await room.join('Eve'), hash);
  expect(room.network.tally([pages[0].machine]).bytesDown - before).toBeLessThan(15_000);
  expect(made).toHaveBeenCalledTimes(1);

  pages[1].guest.close();
  const again = await room.visit({ stored: pages[1].stored });
  await pass(5000);
  expect([has(room, again, hash), room.slices().length]).toEqual([true, 2 * SLICES]);

  room.stopWorker();
  const alone = room.load({ stored: pages[2].stored });
  alone.guest.parcels.want(hash);
  await pass(100);
  expect(has(room, alone, hash)).toBe(true);
});

test('a roll is answered as quickly while a picture is being made or sent', async () => {
  const room = await openRoom();
  const [ada] = await seat(room, 'Ada');
  const timed = async () => {
    await pass(200);
    const start = Date.now();
    await until(ada.roll('1d20'));
    return Date.now() - start;
  };
  // A campaign's first change takes a digest, in real time, which the room's clock may outrun.
  await timed();
  const usual = await timed();
  const { pictureForSeat } = room;
  const scaling = new Promise((resolve) => setTimeout(resolve, 1200));
  room.pictureForSeat = (hash) => scaling.then(() => pictureForSeat(hash));
  const { hash } = await show(room);
  await pass(500);
  expect(await timed()).toBe(usual);
  await waitFor('some had come', () => ada.view.parcels[hash].progress > 0);
  for (const _roll of range(1, 2)) expect(await timed()).toBe(usual);
  expect(has(room, ada, hash)).toBe(false);
  await untilHeld(room, ada, hash);
  expect(room.slices()).toHaveLength(SLICES);
});

test('a slice is sent once, though a seat that has waited for the scaling asks again just as it goes', async () => {
  const room = await openRoom();
  const { page } = await sitDown(room, 'Ada', undefined, { latency: 400 });
  const { pictureForSeat } = room;
  for (const scaling of [2600, 3200, 3800, 4400]) {
    room.pictureForSeat = (hash) => new Promise((resolve) => setTimeout(() => resolve(pictureForSeat(hash)), scaling));
    const { hash } = await show(room, `Map ${scaling}`, 50_000);
    await untilHeld(room, page, hash);
    await pass(5000);
    const places = room.readableSlices(page).flatMap(({ name, place }) => (name === hash ? [place] : []));
    expect(places).toEqual([0, 1]);
  }
});

describe('a picture comes whole', () => {
  const midway = async (options) => {
    const room = await openRoom(options);
    const ada = await sitDown(room, 'Ada');
    const { hash, id } = await show(room);
    await waitFor('some had come', () => ada.page.view.parcels[hash]?.progress > 0.3);
    return { room, ada, hash, id };
  };

  test('when a slice is lost, which alone is sent again', async () => {
    const { room, ada, hash } = await midway();
    const lost = room.slices().length;
    room.relay.carry = (carry) => room.relay.events.at(-1).event === room.slices()[lost] || carry();
    await untilHeld(room, ada.page, hash, 10_000);
    expect(room.slices()).toHaveLength(SLICES + 1);
  });

  test.each([false, true])('when the worker stops (and makes other bytes of it: %s)', async (differs) => {
    const { room, ada, hash } = await midway();
    room.stopWorker();
    if (differs) room.pictures.set(hash, Buffer.from(room.pictures.get(hash)).reverse());
    await pass(1000);
    await room.startWorker();
    await untilHeld(room, ada.page, hash, 15_000);
  });

  test.each(['reload', 'lock'])('after a %s', async (mishap) => {
    const { room, ada, hash } = await midway();
    ada[mishap]();
    await pass(3 * MINUTE);
    ada.unlock();
    await untilHeld(room, ada.page, hash, 15_000);
  });

  test('over a relay that rations the table, which does not ban it', async () => {
    const { room, ada, hash } = await midway({ kinds: ['noteguard'] });
    expect((await until(ada.page.roll('1d20'), 10 * MINUTE)).ok).toBe(true);
    await untilHeld(room, ada.page, hash, 20 * MINUTE);
    expect(room.status.relays[0].retired).toBeUndefined();
  });

  test('and one that takes its place stops it', async () => {
    const { room, ada, hash, id } = await midway();
    await change(room, id, { pictures: [] });
    const { hash: next } = await show(room, 'Key');
    await untilHeld(room, ada.page, next, 5000);
    expect(room.readableSlices(ada.page).filter(({ name }) => name === hash).length).toBeLessThan(SLICES);
  });

  test.each([
    ['fails', () => Promise.reject(new Error('No room.'))],
    ['never answers', () => new Promise(() => {})],
  ])('on a device whose store %s', async (_, act) => {
    const room = await openRoom();
    const ada = await room.join('Ada', undefined, { large: { get: act, set: act, keys: act, remove: act } });
    await untilHeld(room, ada, (await show(room)).hash, 5000);
  });
});

test('a relay that refuses large events is offered a slice twice a minute, and play goes on', async () => {
  const room = await openRoom();
  const [ada] = await seat(room, 'Ada');
  room.relay.refuses = ({ content }) => (content.length > 30_000 ? 'invalid: event too large' : undefined);
  const { hash } = await show(room);
  for (const _roll of range(1, 5)) {
    await pass(2 * MINUTE);
    expect((await until(ada.roll('1d20'), 3000)).ok).toBe(true);
  }
  expect(room.relay.offers.filter(({ event }) => event.content.length > 30_000).length).toBeLessThanOrEqual(21);
  room.relay.refuses = () => undefined;
  await untilHeld(room, ada, hash);
});

test('a picture that the host has lost is said to be missing, at little cost, and comes once it is back', async () => {
  const room = await openRoom();
  const [ada] = await seat(room, 'Ada');
  const { pictureForSeat } = room;
  room.pictureForSeat = async () => undefined;
  const { hash } = await show(room);
  await pass(1000);
  expect(ada.view.parcels[hash].isMissing).toBe(true);
  await pass(12 * MINUTE);
  expect(room.slices().length).toBeLessThanOrEqual(4);
  room.pictureForSeat = pictureForSeat;
  await untilHeld(room, ada, hash, 6 * MINUTE);
});

test('a picture that is put away stays with what the party knows, and only a seat that opens it there fetches it', async () => {
  const room = await openRoom();
  const [ada] = await seat(room, 'Ada');
  const { hash, id } = await show(room, 'Map', 1000);
  await untilHeld(room, ada, hash);
  await change(room, id, { shown: false });
  const ben = await room.join('Ben');
  await pass(5000);
  const sendings = () => [ada, ben].map((page) => room.readableSlices(page).filter(({ name }) => name === hash).length);
  expect([keeps(ada, hash), sendings()]).toEqual([true, [1, 0]]);
  for (const page of [ada, ben]) page.guest.parcels.want(hash);
  for (const page of [ada, ben]) await untilHeld(room, page, hash);
  expect(sendings()).toEqual([1, 1]);
});

test('a device drops a picture that is made secret, and all of them when it leaves or is removed', async () => {
  const room = await openRoom();
  const pages = await seat(room, 'Ada', 'Ben', 'Cy');
  const [map, key] = [await show(room, 'Map', 1000), await show(room, 'Key', 1000)];
  await pass(2000);
  expect(pages.map((page) => keeps(page, map.hash) && keeps(page, key.hash))).toEqual([true, true, true]);
  await change(room, key.id, { pictures: [{ hash: key.hash, name: 'a.png', audience: 'gm' }] });
  await pass(500);
  expect(pages.map((page) => keeps(page, key.hash) || has(room, page, key.hash))).toEqual([false, false, false]);
  pages[0].guest.forget();
  await room.change('remove', pages[1]);
  expect(pages.map((page) => keeps(page, map.hash))).toEqual([false, false, true]);
  expect(has(room, pages[1], map.hash)).toBe(false);
});

test('asking for a picture that is secret, was never shown or does not exist draws nothing, and loads nothing', async () => {
  const room = await openRoom();
  const [ada] = await seat(room, 'Ada');
  const [secret, unshown, open] = range(1, 3).map(() => newPicture(room, 1000));
  await addCard(room, 'Map', { [secret]: 'gm', [open]: 'everyone' }, { audience: 'everyone', shown: true });
  await addCard(room, 'Crypt', { [unshown]: 'everyone' });
  const visitor = await room.visit();
  const [ask, visitorAsks] = [asker(room, ada), asker(room, visitor)];
  await pass(2000);
  const made = vi.spyOn(room, 'pictureForSeat');
  const drawnBy = async (act) => {
    const before = room.slices().length + room.bulletins().length;
    await act();
    return room.slices().length + room.bulletins().length - before;
  };
  for (const hash of [secret, unshown, 'f'.repeat(64)]) expect(await drawnBy(() => ask(hash))).toBe(0);
  expect(await drawnBy(() => visitorAsks(open))).toBe(0);
  expect(made).not.toHaveBeenCalled();
  expect(await drawnBy(() => ask(open))).toBe(1);
  expect(room.readableSlices(visitor)).toEqual([]);
});

test('no other seat can get or decrypt any of a picture that is shown to one', async () => {
  const room = await openRoom();
  const [ada, ben] = await seat(room, 'Ada', 'Ben');
  const hash = newPicture(room);
  const id = await addCard(room, 'Letter', { [hash]: 'everyone' });
  const benAsks = asker(room, ben);
  await room.command('showCardTo', { id, to: [ada.view.table.me] });
  await benAsks(hash);
  await untilHeld(room, ada, hash);
  await benAsks(hash);
  expect([room.slices().length, room.readableSlices(ada).length]).toEqual([SLICES, SLICES]);
  // Every key that has ever come to Ben, against every sealed text of every slice.
  const keys = [ben.pair, ...room.readable(ben).flatMap(({ key }) => (key ? keyIn(key) : []))];
  const sealed = room.slices().flatMap(({ content }) => Object.values(JSON.parse(content)).flat());
  expect(keys.length).toBeGreaterThan(1);
  expect(sealed.flatMap((text) => keys.flatMap((key) => unseal(text, key) ?? []))).toEqual([]);
  expect(JSON.stringify([room.readable(ben), ben.view, [...ben.stored], room.relay.events])).not.toContain(hash);
});

test('a seat that is removed in mid-transfer is sent no more of it', async () => {
  const room = await openRoom();
  const [ada, ben] = await seat(room, 'Ada', 'Ben');
  const { hash } = await show(room);
  await waitFor('some had come', () => ben.view.parcels[hash]?.progress > 0);
  const got = room.slices().length;
  await room.change('remove', ben);
  await untilHeld(room, ada, hash);
  expect(room.readableSlices(ben)).toHaveLength(got);
});

test('a seat that has a slice’s key cannot make another believe a slice of its own', async () => {
  const room = await openRoom();
  const [ada, ben] = await seat(room, 'Ada', 'Ben');
  await untilHeld(room, ada, (await show(room, 'Map', 1000)).hash);
  const [{ content }] = room.slices();
  const { openers, body } = JSON.parse(content);
  const { opens, vouches } = openers.map((each) => unseal(each, ben.pair)).find(Boolean);
  expect([digest(body), openSlice(content, ada.pair).place]).toEqual([vouches, 0]);
  const forged = seal({ ...unseal(body, opens), text: 'other' }, opens);
  expect(openSlice(JSON.stringify({ openers, body: forged }), ada.pair)).toBeUndefined();
});

test('a device that asks again and again is answered ever more rarely', async () => {
  const room = await openRoom();
  const [ada] = await seat(room, 'Ada');
  const { hash } = await show(room, 'Map', 100_000);
  const ask = asker(room, ada);
  const copiesIn = async (minutes) => {
    const before = room.slices().length;
    for (const _ask of range(1, minutes * 2)) await ask(hash).then(() => pass(28_000));
    return (room.slices().length - before) / 4;
  };
  expect(await copiesIn(20)).toBeLessThanOrEqual(10);
  expect(await copiesIn(20)).toBeLessThanOrEqual(1);
});

test('a long run of pictures goes at thirty events a minute', async () => {
  const room = await openRoom();
  const [ada] = await seat(room, 'Ada');
  const hashes = range(1, 70).map(() => newPicture(room, 100));
  const id = await addCard(room, 'Album', Object.fromEntries(hashes.map((hash) => [hash, 'everyone'])));
  await room.command('giveCards', { ids: [id] });
  await pass(300);
  for (const hash of hashes) ada.guest.parcels.want(hash);
  await pass(MINUTE);
  expect(room.slices().length).toBeLessThanOrEqual(50);
  await pass(MINUTE);
  expect([hashes.every((hash) => has(room, ada, hash)), room.slices().length]).toEqual([true, 71]);
});
