import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isNearby, isThisComputer, readPageAddress } from '../../../engine/model/page-address';
import { areDefaults, DEFAULT_RELAYS } from '../../../engine/model/relays';
import { decode, encode } from '../../../engine/save/record';
import { seatingSlot } from '../../../engine/save/seating';
import { readInvitation, writeInvitation } from '../../../seats/wire/invitation';
import { openRoom, pass, until } from '../support/room';

const socketsOf = (hosts) => hosts.split(' ').map((host) => `ws://${host}:7447`);

test('only loopback and private addresses are nearby, however they are spelled', () => {
  const own = socketsOf('localhost LOCALHOST 127.0.0.1 127.9 0x7f.1 [::1] [0:0:0:0:0:0:0:1]');
  const atHome = socketsOf('10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.20 3232235777 [fd12:3456::1] [fc00::1]');
  const elsewhere = socketsOf(
    '10.0.0.1.evil.example 127.evil.example localhost.evil.example 192.168.1.evil fd00.example table.local ' +
      '100.64.0.1 0.0.0.0 169.254.0.1 [::ffff:8.8.8.8] localhost. :10.0.0.1@evil.example ' +
      '172.15.0.1 172.32.0.1 192.169.0.1 110.0.0.1 010.0.0.1 [fd::1] [2001:db8::fd00:1] [::1:1]',
  );
  const all = [...own, ...atHome, ...elsewhere, 'ws://evil.example/10.0.0.1'];
  expect(all.filter(isThisComputer)).toEqual(own);
  expect(all.filter(isNearby)).toEqual([...own, ...atHome]);
});

test.each([
  [' https://a.test/seat/#old ', 'https://a.test/seat/'],
  ['<https://a.test/#old>', 'https://a.test/'],
  ['“A.test/my seat.html”\n', 'https://a.test/my%20seat.html'],
  ['a.test:8443', 'https://a.test:8443/'],
  ['HTTP://a.test', 'http://a.test/'],
  ['192.168.1.20:7447', 'http://192.168.1.20:7447/'],
  ['localhost:8000/seat', 'http://localhost:8000/seat'],
  [' ', ''],
])('the page’s address %j means %j', (typed, address) => {
  expect(readPageAddress(typed).value).toBe(address);
});

test.each([
  ...['javascript:alert(1)', 'wss://a.test', 'me@a.test', 'my site.test', 'seat', 'https//a.test', '#old'].map(
    (typed) => [typed, 'not a web page’s address'],
  ),
  ...['file:///home/me/index.html', 'C:\\seat.html', '/Users/me/index.html', 'index.html'].map((typed) => [
    typed,
    'a file on this computer',
  ]),
  [`a.test/${'x'.repeat(200)}`, '200 characters at most'],
])('the page’s address %j is refused', (typed, reason) => {
  expect(readPageAddress(typed).error.message).toContain(reason);
});

test('the default relays are three that are reported to take a game’s traffic', () => {
  expect(DEFAULT_RELAYS).toEqual(['wss://purplerelay.com', 'wss://relay.primal.net', 'wss://relay.fountain.fm']);
});

describe('the former default relays', () => {
  const FORMER = ['relay.damus.io', 'nostr.data.haus', 'nos.lol', 'purplerelay.com'].map((host) => `wss://${host}`);
  const ALL = [...new Set([...DEFAULT_RELAYS, ...FORMER])];
  const inFormat2 = JSON.parse(readFileSync('tests/fixtures/format-2-seats/storage.json', 'utf8')).seating;
  const inFormat3 = encode(decode(seatingSlot, inFormat2).value);
  const withRelays = (stored, relays) => stored.replace(/"relays":\[.*?\]/, `"relays":${JSON.stringify(relays)}`);

  test.each([
    [2, inFormat2],
    [3, inFormat3],
  ])('as format %i stored them gain the new ones, and a list that the user chose does not', (_, stored) => {
    const read = (relays) => decode(seatingSlot, withRelays(stored, relays)).value.groups[0].relays;
    expect(new Set(read(FORMER))).toEqual(new Set(ALL));
    expect(areDefaults(read(FORMER))).toBe(true);
    for (const chosen of [FORMER.slice(1), [...FORMER, 'wss://own.test']]) {
      expect([read(chosen), areDefaults(chosen)]).toEqual([chosen, false]);
    }
  });

  test('of a table that is open during the update gain them, and its old invitation works, also when brought', async () => {
    // Of the six, only one that the old invitation names, and one that it does not, are there.
    const room = await openRoom({ relays: ['wss://nos.lol', 'wss://relay.primal.net'], kinds: ['strfry', 'strfry'] });
    const old = writeInvitation({ ...readInvitation(room.status.invitation), relays: FORMER });
    const { store } = room.table;
    room.stopWorker();
    await store.set({ [seatingSlot.key]: withRelays(store.data[seatingSlot.key], FORMER) });
    await room.startWorker();
    await pass(1000);
    expect(new Set(room.status.relays.map(({ address }) => address))).toEqual(new Set(ALL));
    const ada = await room.join('Ada', undefined, { invitation: old });
    expect((await until(ada.roll('1d6'))).ok).toBe(true);

    await room.command('createCampaign', { name: 'Next' });
    await room.open({ bring: 'first', relays: FORMER.join('\n') });
    await pass(20_000);
    expect(new Set(readInvitation(room.status.invitation).relays)).toEqual(new Set(ALL));
    expect(ada.view.table.projection.name).toBe('Next');
  });
});

test('a seat plays on when an open table’s relays change, as long as one of them stays', async () => {
  const room = await openRoom({ kinds: ['strfry', 'strfry'] });
  const ada = await room.join('Ada');
  await room.open({ relays: 'wss://two.test\nwss://three.test' });
  for (const wait of [0, 20_000]) {
    await pass(wait);
    expect([ada.view.status, (await until(ada.roll('1d6'))).ok]).toEqual(['seated', true]);
  }
  expect(
    room.network.relays.flatMap(({ events }) => events).filter(({ event }) => event.content.includes('"closed"')),
  ).toEqual([]);
  await room.open({ relays: 'wss://four.test' });
  expect(ada.view.status).toBe('closed');
});
