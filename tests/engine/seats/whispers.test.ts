import { expect, test } from 'vitest';
import { pauseSlot } from '../../../engine/save/pause';
import { range } from '../../../engine/values';
import { sitDown, waitFor } from '../support/players';
import { openRoom, pass, until } from '../support/room';
import { TWINS } from '../support/twins';

const whispersAt = (page) => page.view.table.projection.seat.whispers?.latest ?? [];
const wordsAt = (page) => whispersAt(page).map(({ narration }) => narration);

test.each(TWINS)('no other seat can decrypt a word of a whisper, or see a change ($word)', async ({ word, number }) => {
  const room = await openRoom();
  const [ada, ben] = [await room.join('Ada'), await room.join('Ben')];
  await until(ben.roll('d4'));
  const seen = async () => structuredClone([ben.view.table, await until(ben.send('journal', { skip: 0 }))]);
  const before = await seen();
  for (const time of range(1, number)) await room.command('line', { text: `/w Ada The ${word} knocks ${time} times` });
  await until(ada.send('line', { text: `/w gm I am the ${word}` }));
  await until(ada.roll(`/gr d20 ${word}`));
  const page = await until(ada.send('journal', { skip: 0 }));
  const late = await room.join('Cy');
  await room.change('remove', { device: late.device });

  expect(whispersAt(ada)).toHaveLength(number + 2);
  expect(page.value.filter(({ whisper }) => whisper)).toHaveLength(number + 2);
  expect(JSON.stringify(room.readable(ada))).toContain(word);
  for (const other of [ben, late])
    expect(JSON.stringify(room.readable(other))).not.toMatch(new RegExp(`${word}|whisper|unread`, 'i'));
  expect(await seen()).toEqual(before);
});

test('a whisper waits for an absent seat, follows it to a new device, and is reworded and struck there', async () => {
  const room = await openRoom();
  const ada = await sitDown(room, 'Ada');
  ada.lock();
  await room.command('line', { text: '/w Ada Run' });
  room.stopWorker();
  await room.startWorker();
  ada.unlock();
  await waitFor('the whisper came', () => wordsAt(ada.page).includes('Run'));

  const phone = await room.visit();
  phone.guest.ask('Ada');
  await pass(400);
  await room.change('handOver', { device: phone.device, from: ada.page.device, wasHere: true });
  expect(wordsAt(phone)).toEqual(['Run']);
  await room.command('annotate', { entry: 0, marks: { text: 'Hide' } });
  expect(wordsAt(phone)).toEqual(['Hide']);
  expect(JSON.stringify(room.readable(ada.page))).not.toContain('Hide');
  await room.command('strike', { entry: 0, struck: true });
  expect(wordsAt(phone)).toEqual([]);
});

test('a pause is on every screen until the host goes on, and nothing that is kept says who asked', async () => {
  const room = await openRoom();
  const pages = [await room.join('Ada'), await room.join('Ben')];
  await room.command('line', { text: '/clock Alarm 6' });
  const { data } = room.table.store;
  const [stored, status] = structuredClone([data, room.status]);
  const isPaused = async () => [
    (await room.table.project()).paused,
    ...pages.map(({ view }) => view.table.projection.paused),
  ];

  expect((await until(pages[0].send('askForPause'))).ok).toBe(true);
  const once = structuredClone([data, room.status, pages.map(({ view }) => view.table)]);
  expect(once.slice(0, 2)).toEqual([
    { ...stored, [pauseSlot.key]: '{"format":3,"data":true}' },
    { ...status, paused: true },
  ]);
  expect([...pages[0].stored.values()].join()).not.toMatch(/askForPause/);
  await until(pages[1].send('askForPause'));
  expect([data, room.status, pages.map(({ view }) => view.table)]).toEqual(once);

  expect((await until(pages[1].send('goOn'))).error.code).toBe('host-only');
  await room.command('undo');
  room.stopWorker();
  await room.startWorker();
  await pass(2000);
  expect(await isPaused()).toEqual([true, true, true]);
  await room.command('goOn');
  expect(await isPaused()).toEqual([undefined, undefined, undefined]);
  await room.command('line', { text: '/pause' });
  expect(await isPaused()).toEqual([true, true, true]);
});
