import { expect, test, vi } from 'vitest';
import { holidayAnomalies as game } from '../../../engine/games/holiday-anomalies';
import { OLD_SEAT } from '../../../engine/protocol/seats';
import { encode } from '../../../engine/save/record';
import { seatingSlot } from '../../../engine/save/seating';
import { range } from '../../../engine/values';
import { Device } from '../../../seats/guest/device';
import { GONE_AFTER } from '../../../seats/host/caller';
import { Door, MOST_SEATS } from '../../../seats/host/door';
import { newKey, publicKeyOf } from '../../../seats/wire/keys';
import { openRoom, pass, until } from '../support/room';

const places = async (room) => (await room.table.read(seatingSlot)).groups[0].seats;
const codeOf = async (reply) => (await reply).error?.code;

async function ask(room, name, part = OLD_SEAT) {
  const page = await room.visit();
  page.guest.ask(name, part);
  await pass(400);
  return page;
}

async function handOver(room, from, to, wasHere = false) {
  const reply = await room.host.change({ change: 'handOver', device: to.device, from: from.device, wasHere });
  await pass(600);
  return reply;
}

test('both screens have one code, which lasts through a reload and a restart, and comes only with a request', async () => {
  const room = await openRoom();
  expect((await room.visit()).view.code).toBeUndefined();
  const [ada, other] = [await ask(room, 'Ada'), await ask(room, 'Ada')];
  const { code } = ada.view;
  expect(code).toMatch(/^\d{4}$/);
  expect(other.view.code).not.toBe(code);
  expect(room.status.waiting.map((asker) => asker.code)).toEqual([code, other.view.code]);
  for (const page of [ada, other]) page.guest.close();
  room.stopWorker();
  await room.startWorker();
  const reloaded = await room.visit(ada);
  await pass(3000);
  expect([reloaded.view.code, room.status.waiting]).toMatchObject([code, [{ code }]]);
});

test('a code depends on the host’s secret key, and two whose codes would be the same get different ones', () => {
  const doorWith = (key) => new Door({ key, secrets: ['secret'], seats: [], removed: [] });
  const codeAt = (door, device) => {
    door.callers.set(device, { secret: 'secret', wish: { id: 'wish', name: 'Ada' } });
    return door.codeOf(device);
  };
  const devices = range(1, 400).map(String);
  const alone = (key) => devices.map((device) => codeAt(doorWith(key), device));
  const [codes, elsewhere] = [alone('one'), alone('two')];
  expect(codes.filter((code, at) => code === elsewhere[at])).toEqual([]);
  expect(new Set(codes).size).toBeLessThan(devices.length);
  const door = doorWith('one');
  expect(new Set(devices.map((device) => codeAt(door, device))).size).toBe(devices.length);
});

test('a new device gets the seat as it was, in every campaign, and the old one is told and can ask again', async () => {
  const room = await openRoom({ game });
  const [old, first] = [await room.join('Ada', '1'), room.status.campaign];
  await room.command('setOwnDice', { person: '1', own: true });
  const { me, projection } = old.view.table;
  await room.table.do('createCampaign', { name: 'Another' });
  await room.open({ bring: first });
  const second = room.status.campaign;
  await pass(3000);
  const ada = await ask(room, 'ada');
  expect(room.status.waiting).toMatchObject([{ name: 'ada', hadSeat: true }]);
  for (const _twice of [1, 2]) expect(await handOver(room, old, ada, true)).toMatchObject({ ok: true });
  expect(old.view).toMatchObject({ status: 'removed', handedOver: true, table: undefined });
  expect(ada.view).toMatchObject({ status: 'seated', wish: undefined, table: { me } });
  expect(room.status).toMatchObject({ waiting: [], seats: [{ id: me, name: 'Ada', here: true }] });

  await room.open({ campaign: first, bring: second });
  await pass(3000);
  expect(ada.view.table.projection.seat).toEqual(projection.seat);
  room.stopWorker();
  await room.startWorker();
  expect((await room.visit(old)).view).toMatchObject({ status: 'removed', handedOver: true });
  await pass(3000);
  const again = await ask(room, 'Ada');
  await handOver(room, ada, again, true);
  expect([ada.view.status, again.view.table.me]).toEqual(['removed', me]);
});

test('Admit never gives an old seat, and neither way makes a second character for one who had a seat', async () => {
  const room = await openRoom({ game });
  const old = await room.join('Ada', '1');
  old.guest.close();
  await pass(GONE_AFTER);
  const stranger = await room.join('A DA', OLD_SEAT);
  expect(room.status.seats).toMatchObject([
    { name: 'Ada', device: old.device, people: ['1'] },
    { name: 'A DA 2', people: [] },
  ]);
  expect(await codeOf(handOver(room, old, stranger))).toBe('has-seat');
  await handOver(room, old, await ask(room, 'Ada', '2'));
  expect(room.status.seats.map(({ people }) => people)).toEqual([['1'], []]);
});

test('a seat moves only if all is as the host saw it', async () => {
  const room = await openRoom();
  const old = await room.join('Ada');
  const [gone, ada, rival] = [await ask(room, 'Ada'), await ask(room, 'Ada'), await ask(room, 'Ada')];
  gone.guest.withdraw();
  await pass(400);
  const before = await places(room);
  expect(await codeOf(handOver(room, old, gone, true))).toBe('not-waiting');
  expect(await codeOf(handOver(room, old, ada, false))).toBe('seat-in-use');
  expect([await places(room), old.view.status]).toEqual([before, 'seated']);
  await handOver(room, old, ada, true);
  expect(await codeOf(handOver(room, old, rival, true))).toBe('no-seat');
  expect([ada.view.status, rival.view.status]).toEqual(['seated', 'visitor']);
});

test('a full table admits nobody, and still gives an old seat', async () => {
  const room = await openRoom();
  const seating = await room.table.read(seatingSlot);
  const seats = range(1, MOST_SEATS).map((n) => ({
    id: `seat${n}`,
    device: publicKeyOf(newKey()),
    name: `Player ${n}`,
    people: {},
    granted: '',
  }));
  seating.groups[0].seats = seats;
  await room.table.store.set({ [seatingSlot.key]: encode(seating) });
  await room.host.resume();
  const ada = await ask(room, 'Ada');
  expect(await codeOf(room.host.change({ change: 'admit', device: ada.device }))).toBe('table-full');
  await handOver(room, seats[7], ada);
  expect([ada.view.table.me, room.status.seats.length]).toEqual(['seat8', MOST_SEATS]);
});

test.each([
  ['lower', -3_600_000],
  ['the same', 0],
])('a new device’s press lands once, through a restart, when its number is %s', async (_, behind) => {
  const room = await openRoom();
  const old = await room.join('Ada');
  const number = Date.now() + 7_200_000;
  const numbering = vi.spyOn(Device.prototype, 'nextNumber').mockReturnValueOnce(number);
  await until(old.roll('1d6 old'));
  const ada = await ask(room, 'Ada');
  await handOver(room, old, ada, true);
  numbering.mockReturnValueOnce(number + behind);
  const stop = room.host.noticeWrite;
  room.host.noticeWrite = () => stop.call(room.host) ?? room.stopWorker();
  const rolled = ada.roll('1d6 new');
  await pass(400);
  expect(await room.table.entries()).toHaveLength(2);
  await room.startWorker();
  expect(await until(rolled)).toMatchObject({ ok: true });
  expect(await room.table.entries()).toHaveLength(2);
  expect(numbering).toHaveBeenCalledTimes(2);
  numbering.mockRestore();
});

test('the new device reads nothing from before it sat down, and the old one nothing after', async () => {
  const room = await openRoom({ game });
  const [old, ben] = [await room.join('Ada', '1'), await room.join('Ben', '2')];
  const ada = await ask(room, 'Ada');
  // Ben misses these changes, and catches up from a bulletin that the new device can open too.
  ben.machine.cut();
  await room.change('rename', { device: ben.device, name: 'BYGONE', was: 'Ben' });
  await room.change('rename', { device: ben.device, name: 'Ben', was: 'BYGONE' });
  const since = room.bulletins().length;
  await handOver(room, old, ada, true);
  ben.machine.isCut = false;
  await until(ben.roll('1d6 AFTERWARDS'));
  await room.visit(old);
  await room.visit(ada);
  await pass(5 * 60_000);
  const [before, after] = [room.bulletins().slice(0, since), room.bulletins().slice(since)];
  expect(JSON.stringify(room.readable(old))).toContain('BYGONE');
  expect(JSON.stringify(room.readable(ada))).toContain('AFTERWARDS');
  expect(JSON.stringify(room.readable(ada))).not.toContain('BYGONE');
  expect(room.readable(ada, before).filter(({ update }) => update)).toEqual([]);
  expect(room.readable(old, after).filter(({ update, lobby }) => update || lobby)).toEqual([]);
});

test('a press that the old device had on its way is not made', async () => {
  const room = await openRoom();
  const [old, ada] = [await room.join('Ada'), await ask(room, 'Ada')];
  void old.roll('1d6');
  await handOver(room, old, ada, true);
  await pass(5000);
  expect(await room.table.entries()).toEqual([]);
});

test('without consent a table closes, says why, and neither opens nor resumes', async () => {
  const room = await openRoom();
  const { campaign } = room.status;
  const stored = () => room.table.read(seatingSlot);
  room.hasConsent = false;
  await room.host.resume();
  await pass(3000);
  expect([room.relay.clients.size, room.status]).toEqual([0, undefined]);
  expect((await stored()).closedWithoutConsent).toBe(campaign);
  const { opened } = room.machine;
  await expect(room.open()).rejects.toThrow('Firefox needs your consent');
  expect(room.machine.opened).toBe(opened);

  room.hasConsent = true;
  await room.host.resume();
  expect(room.status).toBeUndefined();
  await room.open();
  expect([room.status.campaign, (await stored()).closedWithoutConsent]).toEqual([campaign, undefined]);

  room.stopWorker();
  room.hasConsent = false;
  await room.startWorker();
  await pass(3000);
  expect([room.machine.opened, room.status, (await stored()).closedWithoutConsent]).toEqual([0, undefined, campaign]);
  await room.change('close');
  expect((await stored()).closedWithoutConsent).toBeUndefined();
});
