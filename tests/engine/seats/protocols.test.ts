import { expect, test } from 'vitest';
import { Bus } from '../../../seats/wire/bus';
import { readInvitation } from '../../../seats/wire/invitation';
import { seal, unseal } from '../../../seats/wire/keys';
import { addressOf, PROTOCOL } from '../../../seats/wire/messages';
import { MINUTE } from '../support/players';
import { openRoom, pass } from '../support/room';

// The messages that are written out here are those of protocol 1, which Sidetable 1.0.0 speaks.

test('a page of the first release gets a letter that it can read, which tells it that it is too old', async () => {
  const room = await openRoom();
  const ada = await room.join('Ada');
  ada.guest.close();
  await pass(400);
  const letters = [];
  const bus = new Bus({
    ...readInvitation(ada.invitation),
    key: ada.key,
    connect: room.network.machine().connect,
    onPacket: ({ text }) => letters.push(unseal(JSON.parse(text).letters[addressOf(ada.device)], ada.pair)),
    onState() {},
  });
  bus.send(() => ({ text: seal({ tab: 'old', count: 1, wantsAnswer: true }, ada.pair) }));
  await pass(2000);
  expect(letters.at(-1)).toMatchObject({ protocol: PROTOCOL, version: '1.0.0', tabs: ['old'], standing: 'seated' });
  expect(letters.at(-1)).toMatchObject({ run: expect.any(Number), count: expect.any(Number) });
});

test('a page says that a host of the first release does not fit, falls quiet, and sits down when they update', async () => {
  const room = await openRoom();
  const first = await room.join('Ada');
  const { key, relays, run } = room.host.table.door.group;
  first.guest.close();
  room.stopWorker();
  const machine = room.network.machine();
  let count = 1000;
  const bus = new Bus({
    key,
    relays,
    connect: machine.connect,
    onPacket({ text }) {
      const tabs = [unseal(text, first.pair).tab];
      const letter = { protocol: 1, run, count: ++count, tabs, version: '1.0.0', standing: 'seated', edition: 1 };
      bus.send(() => ({ text: JSON.stringify({ letters: { [addressOf(first.device)]: seal(letter, first.pair) } }) }));
    },
    onState() {},
  });
  const ada = room.load(first);
  await pass(10 * MINUTE);
  expect(ada.view).toMatchObject({ status: 'other-protocol', hostVersion: '1.0.0', asOf: expect.any(Number) });
  expect(room.network.tally([ada.machine]).offered).toBeLessThanOrEqual(2);

  machine.cut();
  await room.startWorker();
  await pass(2000);
  expect(ada.view.status).toBe('seated');
});
