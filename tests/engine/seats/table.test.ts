import { expect, test, vi } from 'vitest';
import { holidayAnomalies as game } from '../../../engine/games/holiday-anomalies';
import { NIGHT_GAP } from '../../../engine/model/nights';
import { allDice } from '../../../engine/model/packed-dice';
import { readRelays } from '../../../engine/model/relays';
import { seatingSlot } from '../../../engine/save/seating';
import { GONE_AFTER } from '../../../seats/host/caller';
import { readInvitation } from '../../../seats/wire/invitation';
import { BEAT } from '../../../seats/wire/messages';
import { textOf } from '../support/files';
import { openRoom, pass, until } from '../support/room';

const personOf = ({ view }) => view.table.projection.seat.people[0]?.id;

test('a player asks, waits, is declined, asks again and is admitted', async () => {
  const room = await openRoom({ game });
  await room.table.do('setHostPerson', { person: '3' });
  const ada = await room.visit();
  expect(ada.view).toMatchObject({ status: 'visitor', lobby: { free: [{ name: 'Holly' }, { name: 'Nick' }] } });
  ada.guest.ask(' Ada\n\u202eL ', '1');
  await pass(300);
  expect([ada.view.wish, room.status.waiting]).toEqual([
    'waiting',
    [{ device: ada.device, name: 'Ada L', code: ada.view.code, wants: 'Holly' }],
  ]);
  await room.change('decline', { device: ada.device });
  expect([ada.view.wish, room.status.waiting]).toEqual(['declined', []]);

  ada.guest.ask('Ada', '1');
  await pass(300);
  room.stopWorker();
  await room.startWorker();
  await pass(12_000);
  for (const _twice of [1, 2]) await room.change('admit', { device: ada.device });
  expect(ada.view).toMatchObject({ status: 'seated', wish: undefined });
  expect(room.status).toMatchObject({ waiting: [], seats: [{ name: 'Ada', people: ['1'], here: true }] });
  ada.guest.close();
  await pass(300);
  expect(room.status.seats[0].here).toBe(false);
});

test('a part has one player: the second to ask watches, until the host moves them', async () => {
  const room = await openRoom({ game });
  const ben = await room.visit();
  ben.guest.ask('Ben', '1');
  const ada = await room.join('Ada', '1');
  await room.change('admit', { device: ben.device });
  expect([ada, ben].map(personOf)).toEqual(['1', undefined]);
  await room.command('setPart', { seat: ben.view.table.me, part: '1' });
  expect([ada, ben].map(personOf)).toEqual([undefined, '1']);
  ada.guest.ask('Ada', '2');
  await pass(300);
  await room.change('admit', { device: ada.device });
  expect([ada, ben].map(personOf)).toEqual(['2', '1']);
});

test('those who stay are still here later, and one who vanishes is not', async () => {
  const room = await openRoom();
  const [ada, ben] = [await room.join('Ada'), await room.join('Ben')];
  ben.machine.cut();
  ben.guest.close();
  await pass(GONE_AFTER + BEAT);
  expect(ada.view).toMatchObject({ status: 'seated', table: { company: [{ here: true }, { here: false }] } });
});

test('the table closes itself after the game night, and next week a device sits straight down', async () => {
  const room = await openRoom({ game });
  const [ada, { invitation }] = [await room.join('Ada', '1'), room.status];
  vi.setSystemTime(Date.now() + NIGHT_GAP);
  await pass(BEAT + 1000);
  expect([ada.view.status, room.status]).toEqual(['closed', undefined]);
  ada.guest.close();
  await pass(100);
  expect([room.relay.clients.size, vi.getTimerCount()]).toEqual([0, 0]);
  await room.startWorker();
  await pass(100);
  expect(room.machine.opened).toBe(0);

  await room.open();
  expect(room.status.invitation).toBe(invitation);
  expect(personOf(await room.visit(ada))).toBe('1');
});

test('the table stays with its campaign, until the host brings the group along', async () => {
  const room = await openRoom({ game });
  const [ada, first] = [await room.join('Ada', '1'), room.status];
  await room.table.do('createCampaign', { name: 'Another' });
  await pass(300);
  expect(ada.view.table.projection.id).toBe(first.campaign);

  room.relay.carry = () => {};
  const late = ada.roll('1d6');
  await room.open({ bring: first.campaign });
  room.relay.carry = (carry) => carry();
  expect((await until(late)).ok).toBe(false);
  await pass(3000);
  expect(await room.table.entries()).toEqual([]);
  expect([ada.view.table.projection.name, personOf(ada), room.status.invitation]).toEqual([
    'Another',
    undefined,
    first.invitation,
  ]);
});

test('no backup has the keys, deleting a campaign closes its table, and erasing it erases them', async () => {
  const room = await openRoom({ game });
  const [ada, { campaign }] = [await room.join('Ada'), room.status];
  const [{ key, secrets }] = (await room.table.read(seatingSlot)).groups;
  const backup = await textOf(room.table);
  expect(backup).toContain(game.example.name);
  for (const secret of [key, ...secrets]) expect(backup).not.toContain(secret);
  await room.table.do('deleteCampaign', { campaign });
  await pass(300);
  expect([ada.view.status, room.status]).toEqual(['closed', undefined]);
  await room.table.do('eraseCampaign', { campaign });
  expect(JSON.stringify(room.table.store.data)).not.toContain(key);
});

test('addresses and invitations are read as people paste them', async () => {
  expect(readRelays(' a.test \r\n\nWSS://A.test/, http://127.0.0.1:7447/').value).toEqual([
    'wss://a.test',
    'ws://127.0.0.1:7447',
  ]);
  for (const text of ['', 'ftp://a.test', 'wss://', 'wss://me:pw@a.test']) expect(readRelays(text).ok).toBe(false);
  const { invitation } = (await openRoom()).status;
  expect(readInvitation(`<https://a.test/#${invitation}>.`)).toMatchObject({ relays: ['wss://one.test'] });
  expect(readInvitation(invitation.slice(0, -3))).toBeUndefined();
});

test('a table that was open when the browser quit last week connects to nothing', async () => {
  const room = await openRoom();
  room.stopWorker();
  vi.setSystemTime(Date.now() + 2 * NIGHT_GAP);
  await room.startWorker();
  await pass(1000);
  expect([room.machine.opened, room.status, (await room.table.read(seatingSlot)).open]).toEqual([
    0,
    undefined,
    undefined,
  ]);
});

test('huge rolls are shown, and do not weigh on the bulletins after them', async () => {
  const room = await openRoom();
  const ada = await room.join('Ada');
  for (const _thrice of [1, 2, 3]) await room.table.do('line', { text: '10000d1000' });
  await pass(500);
  expect(allDice(ada.view.table.projection.results[0])).toHaveLength(10_000);
  const before = room.bulletins().length;
  await until(ada.roll('1d4'));
  expect(room.bulletins().length - before).toBe(1);
  expect((await until(ada.send('journal', { skip: 0 }))).value).toHaveLength(4);
});
