import { fireEvent, screen } from '@testing-library/preact';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readCardList } from '../../engine/desk/cards/boxes';
import { ancientHermit } from '../../engine/games/ancient-hermit';
import { hardRoadAhead } from '../../engine/games/hard-road-ahead';
import { holidayAnomalies } from '../../engine/games/holiday-anomalies';
import { NARRATION, narrationSchema } from '../../engine/model/draft';
import { Reader } from '../../engine/save/transaction';
import { readInvitation } from '../../seats/wire/invitation';
import { openRoom, pass, until } from '../engine/support/room';
import { box, openPage, press, sit, text, type } from './support/seat-page';

async function seatIn(game, part) {
  const room = await openRoom({ game });
  const visit = await openPage(room);
  await sit(room, part);
  return { room, seat: visit.seat.value };
}

test('a name that shows nothing is not sent, and a namesake gets a number', async () => {
  const room = await openRoom();
  await room.join('Ada');
  await openPage(room);
  for (const name of ['\u202e', '\u200b \u3164']) {
    type('Your name', name);
    await press('Ask to join');
    expect(text()).toContain('Give a name');
  }
  await sit(room);
  expect(room.status.seats.map(({ name }) => name)).toEqual(['Ada', 'Ada 2']);
});

test('the second to ask for a part is told who has it', async () => {
  const room = await openRoom({ game: holidayAnomalies });
  const [part] = room.status.parts;
  await openPage(room);
  type('Your name', 'Ada');
  await press(part.name, 'radio');
  await press('Ask to join');
  await room.join('Ben', part.id);
  await room.change('admit', room.status.waiting[0]);
  expect(text()).toContain(`Ben plays ${part.name} already, so you are watching.`);
});

test('a seat is renamed on its own page and in its later rolls, but not to another’s name', async () => {
  const room = await openRoom();
  const [ada] = [await room.join('Ada'), await room.join('Ben')];
  const rename = (name) => room.host.change({ change: 'rename', device: ada.device, name });
  expect((await rename('ben')).error.message).toContain('Another seat');
  expect((await rename('\u202e')).error.message).toContain('needs a name');
  await room.change('rename', { device: ada.device, name: ' Ada\rL. ' });
  await until(ada.roll('d6'));
  expect([ada.view.table.company[0].name, ada.view.table.projection.results[0].who]).toEqual(['Ada L.', 'Ada L.']);
});

test('the prompt takes every line of dice that the host’s does', async () => {
  const room = await openRoom();
  await openPage(room);
  await sit(room);
  for (const line of ['adv+5', '2#4d6kh3', '1d20; 1d8', '1d6; /gr 1d6']) {
    type('Roll or ask', line);
    await press('Roll the dice');
  }
  const entries = await room.table.entries();
  expect(entries.map(({ again }) => again.formula)).toEqual(['adv+5', '2#4d6kh3', '1d20; 1d8', '1d6; /gr 1d6']);
  expect(entries.map(({ audience }) => audience)).toEqual(['everyone', 'everyone', 'everyone', 'gm']);
});

test('what is typed while a move is on its way is kept', async () => {
  const { room, seat } = await seatIn(hardRoadAhead, 'The World');
  seat.drafts.write(NARRATION, { text: 'First' });
  const played = seat.play('setOut', {});
  seat.drafts.write(NARRATION, { text: 'Second' });
  expect(await until(played)).toBe(true);
  expect((await room.table.entries()).flatMap(({ narration }) => narration ?? [])).toEqual(['First']);
  expect(seat.drafts.read(NARRATION, narrationSchema)).toEqual({ text: 'Second' });
});

test('a narration that format 2’s page kept on the device goes with the next move', async () => {
  const { room } = await seatIn(hardRoadAhead, 'The World');
  const key = `sidetable-seat:${readInvitation(room.status.invitation).host}`;
  const drafts = { [room.status.campaign]: [{ topic: 'narration', value: 'Half a thou' }] };
  localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), drafts }));
  const seat = (await openPage(room)).seat.value;
  expect(await until(seat.play('setOut', {}))).toBe(true);
  expect((await room.table.entries()).flatMap(({ narration }) => narration ?? [])).toEqual(['Half a thou']);
  expect(seat.drafts.read(NARRATION, v.unknown())).toBeUndefined();
});

test('a move that waits for the player’s own dice can be taken back, with its words', async () => {
  const { room, seat } = await seatIn(hardRoadAhead, 'The World');
  await room.table.do('setOwnDice', { person: 'world', own: true });
  seat.drafts.write(NARRATION, { text: 'At dawn' });
  await until(seat.play('setOut', {}));
  expect(seat.drafts.read(NARRATION, v.unknown())).toBeUndefined();
  await press('Take it back');
  expect(screen.queryByRole('region', { name: 'Your dice' })).toBeNull();
  expect((await room.table.head()).held).toEqual([]);
  expect(seat.drafts.read(NARRATION, narrationSchema)).toEqual({ text: 'At dawn' });
});

test('a shared draft that came too late gives way to the table’s, and one that is refused says so until it is put right', async () => {
  const { room, seat } = await seatIn(holidayAnomalies, 'Holly');
  const { id } = room.status.seats[0];
  const { campaign } = room.status;
  const moved = room.table.send('setPart', { campaign, seat: id, part: '2' }).then(() => pass(300));
  seat.drafts.write('action/1', { invention: 'Late' });
  await moved;
  await room.table.do('draft', { topic: 'action/1', value: { invention: 'The table’s' } });
  await pass(2000);
  expect(seat.drafts.read('action/1', v.unknown())).toEqual({ invention: 'The table’s' });

  const long = { invention: 'x'.repeat(601) };
  seat.drafts.write('action/2', long);
  await pass(2000);
  expect(seat.drafts.read('action/2', v.unknown())).toEqual(long);
  expect(text()).toContain('The others cannot see what you last typed');
  seat.drafts.write('action/2', { invention: 'Short' });
  await pass(2000);
  expect(text()).not.toContain('The others cannot see');
});

test('a player whose typing is cut off by the next step does not type on its main button', async () => {
  const room = await openRoom();
  const { id, example } = holidayAnomalies;
  await room.table.do('createCampaign', { name: 'Tonight', game: { id } });
  await room.open();
  await openPage(room);
  await sit(room, holidayAnomalies.newcomer);
  box('Name of your agent').focus();
  fireEvent.keyDown(box('Name of your agent'), { key: 's' });
  const agents = [{ ...example.setup.agents[0], id: room.status.seats[0].people[0] }];
  await room.table.do('start', { name: 'Tonight', setup: { ...example.setup, agents } });
  await pass(800);
  expect(screen.getByRole('button', { name: 'Roll for Holly' })).not.toHaveFocus();
});

/** Ada sits down to a set-up, which `start` ends with whatever the host had of it. */
async function setUpOf({ id, example, newcomer }) {
  const room = await openRoom();
  await room.table.do('createCampaign', { name: 'Tonight', game: { id } });
  await room.open();
  const visit = await openPage(room);
  await sit(room, newcomer);
  const start = (setup) => room.table.do('start', { name: 'Tonight', setup: { ...example.setup, ...setup } });
  return { room, visit, start, me: room.status.seats[0].people[0] };
}
const lateWords = () => document.querySelector('.seat-late')?.textContent;

test('what the start of a game cuts off comes back to the player, once, and stays through a reload', async () => {
  const { room, visit, start, me } = await setUpOf(holidayAnomalies);
  type('Name of your agent', 'Noor');
  await pass(2000);
  type('Goal of your agent', 'Bake for the whole street');
  await start({ agents: [{ ...holidayAnomalies.example.setup.agents[0], id: me, name: 'Noor' }] });
  await pass(400);
  expect(lateWords()).toBe('Bake for the whole street');
  visit.guest.close();
  await openPage(room);
  await pass(3000);
  expect(lateWords()).toBe('Bake for the whole street');
  await press('Throw these words away');
  await openPage(room);
  await pass(3000);
  expect(lateWords()).toBeUndefined();
});

test('words that were typed before a reload come back if the game has started meanwhile', async () => {
  const { room, visit, start } = await setUpOf(holidayAnomalies);
  type('Name of your agent', 'Noor');
  visit.seat.value.sharing.stop();
  visit.guest.close();
  await start();
  await openPage(room);
  await pass(3000);
  expect(lateWords()).toBe('Noor');
});

test('words come back even where the host would still take their draft', async () => {
  const { start } = await setUpOf(ancientHermit);
  await pass(2000);
  type('One thing that is true of the mountain', 'The goats vote');
  await start();
  await pass(3000);
  expect(lateWords()).toContain('The goats vote');
});

test('words that miss their step in play come back, without what was only chosen', async () => {
  const { room, seat } = await seatIn(holidayAnomalies, 'Holly');
  seat.drafts.write('action/1', { approach: 'Gadget', invention: 'A tinsel grapnel' });
  await room.table.do('setPart', { seat: room.status.seats[0].id, part: '2' });
  await pass(3000);
  expect(lateWords()).toBe('A tinsel grapnel');
});

test('a card that the host shows is on top until it is read, also after a reload, and again when next shown', async () => {
  const { room } = await seatIn(holidayAnomalies, 'Holly');
  await room.table.do('addCards', { cards: [{ kind: 'person', name: 'Mayor Plum', known: 'He hums.' }] });
  const [{ id }] = await readCardList(new Reader(room.table.store), (await room.table.head()).id);
  const show = (shown) => room.command('editCard', { id, change: { shown } });
  const needs = () => screen.getByRole('region', { name: 'For you' });
  await show(true);
  expect(needs()).toHaveTextContent(/Mayor Plum.*He hums/);
  await press('Read');
  expect(screen.getByRole('dialog')).toHaveTextContent('He hums.');
  await press('Close');
  await openPage(room);
  expect(needs()).toBeEmptyDOMElement();
  await show(false);
  await show(true);
  await press('Read');
  await show(false);
  expect(screen.queryByRole('dialog')).toBeNull();
  await show(true);
  await press('Leave it on the table');
  expect(needs()).toBeEmptyDOMElement();
  await press('Table');
  expect(screen.getByRole('list', { name: 'Cards' })).toHaveTextContent('He hums.');
});
