import { expect, test } from 'vitest';
import { holidayAnomalies as game } from '../../../engine/games/holiday-anomalies';
import { cardId } from '../../../engine/model/card';
import { range } from '../../../engine/values';
import { unseal } from '../../../seats/wire/keys';
import { addressOf, BEAT } from '../../../seats/wire/messages';
import { openRoom, pass, RELAYS, until } from '../support/room';

const dice = (formula) => ({ ask: { kind: 'dice', formula, dialect: 'roll20' } });
const titles = ({ view }) => view.table.projection.results.map(({ title }) => title);

test('a roll sends itself alone, and leaves the rest of a seat’s table as it was', async () => {
  const room = await openRoom({ game });
  const [ada, ben] = [await room.join('Ada', '1'), await room.join('Ben', '2')];
  for (const number of range(1, 9)) await until(ada.roll(`1d6 earlier ${number}`));
  const before = ben.view.table.projection;
  await until(ada.roll('1d20 now'));
  const { patch, update } = room.readable(ben).at(-1);
  expect(JSON.stringify([patch, update.own])).toContain('now');
  expect(JSON.stringify([patch, update.own])).not.toMatch(/earlier|Holly/);
  expect(ben.view.table.projection).toMatchObject(await room.table.project());
  for (const part of ['game', 'seat']) expect(ben.view.table.projection[part]).toBe(before[part]);
});

test('a roll’s letters hold a key for each seat, and an answer for the tab that asked', async () => {
  const room = await openRoom();
  const [ada, ben] = [await room.join('Ada'), await room.join('Ben')];
  await until((await room.visit(ada)).roll('1d6 in another tab'));
  await until(ada.roll('1d20'));
  const { letters } = JSON.parse(room.bulletins().at(-1).content);
  expect(letters[addressOf(ben.device)], 'the size of 96 bytes, sealed').toHaveLength(220);
  const { answers, ...rest } = unseal(letters[addressOf(ada.device)], ada.pair);
  expect([Object.keys(answers), Object.keys(rest)]).toEqual([rest.tabs, ['tabs', 'key']]);
});

test('a seat that misses a patch asks for the table, and hears its answer only with that', async () => {
  const room = await openRoom({ game });
  const ada = await room.join('Ada', '1');
  const lost = room.bulletins().length + 1;
  room.relay.carry = (carry) => (room.bulletins().length === lost ? undefined : carry());
  const shownWhenAnswered = ada.roll('1d20 own').then(() => titles(ada));
  await pass(200);
  expect(titles(ada)).not.toContain('own · 1d20');
  await room.table.do('ask', dice('1d4 next'));
  await pass(600);
  expect(ada.view.table.projection).toMatchObject(await room.table.project());
  expect(await shownWhenAnswered).toContain('own · 1d20');
});

test.each(['rate-limited: slow down', 'error: try again'])(
  'a relay that says %j to two events in three still keeps a seat up to date, without its asking',
  async (refusal) => {
    const room = await openRoom();
    const ada = await room.join('Ada');
    let offered = 0;
    room.relay.refuses = ({ tags }) => (tags.length === 0 ? (++offered % 3 > 0 ? refusal : undefined) : 'error: no');
    const shown = new Set();
    for (const number of range(1, 100)) {
      await room.table.do('ask', dice(`1d6 number ${number}`));
      await pass(10_000);
      shown.add(titles(ada)[0]);
    }
    expect(shown.size).toBeGreaterThan(3);
  },
);

test('a seat that has missed the last patch learns of it from the next beat', async () => {
  const room = await openRoom({ game });
  const ada = await room.join('Ada', '1');
  room.relay.carry = () => {};
  await room.command('ask', dice('1d4 lost'));
  room.relay.carry = (carry) => carry();
  await pass(BEAT + 500);
  expect(titles(ada)[0]).toBe('lost · 1d4');
});

test('a relay that takes nothing does not make the others carry whole tables', async () => {
  const room = await openRoom({ game, relays: RELAYS });
  room.network.relays[1].refuses = () => 'restricted: members only';
  const ada = await room.join('Ada', '1');
  await pass(BEAT);
  const from = room.readable(ada).length;
  await pass(2 * BEAT);
  await until(ada.roll('1d20 now'));
  const heard = JSON.stringify(
    room
      .readable(ada)
      .slice(from)
      .map(({ patch }) => patch),
  );
  expect(heard).toContain('now');
  expect(heard).not.toContain('Holly');
});

test('neither a beat nor a seat that has fallen behind brings what has not changed', async () => {
  const room = await openRoom({ game });
  const ada = await room.join('Ada', '1');
  await pass(BEAT);
  const from = room.readable(ada).length;
  room.relay.carry = () => {};
  for (const number of range(1, 3)) await room.command('ask', dice(`1d4 lost ${number}`));
  room.relay.carry = (carry) => carry();
  await until(ada.roll('1d20 now'));
  expect(ada.view.table.projection).toMatchObject(await room.table.project());
  await pass(BEAT);
  const heard = room.readable(ada).slice(from);
  expect(JSON.stringify(heard.map(({ patch, update }) => [patch, update.own]))).not.toMatch(/Holly|offers/);
});

test('a newcomer is sent nothing that left the table before they sat down', async () => {
  const room = await openRoom();
  await room.join('Ada');
  await pass(BEAT);
  await room.command('addCards', { cards: [{ kind: 'note', name: 'A map', known: 'The ford is at Whitebarrow.' }] });
  for (const shown of [true, false]) await room.command('editCard', { id: cardId(0), change: { shown } });
  await room.command('ask', dice(`1d4 ${'long '.repeat(30)}`));
  const ben = await room.join('Ben');
  await pass(BEAT);
  const opened = JSON.stringify(room.readable(ben));
  expect(opened).toContain('long long');
  expect(opened).not.toContain('Whitebarrow');
});
