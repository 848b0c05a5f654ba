import { expect, test } from 'vitest';
import { holidayAnomalies } from '../../engine/games/holiday-anomalies';
import { whiteIron } from '../../engine/games/white-iron';
import { openApp, openSeat } from './support/app';

test('a correction’s sheet says how far the rules follow it', async () => {
  const app = await openApp({ game: whiteIron });
  await app.press('Correct anything');
  await app.press(/^Correct Level,/);
  expect(app.reach().textContent).toContain('It counts from now on.');
  await app.keys('{Escape}');
  await app.press(/^Correct Hexes from home/);
  expect(app.reach().textContent).toContain('At 0, the party is home as of Spring, week 1.');
});

test('a number that is abandoned with Escape is not there to be saved next time', async () => {
  const app = await openApp({ game: holidayAnomalies });
  await app.press(/^Correct Chaos/);
  await app.fill('Chaos', 7);
  await app.keys('{Escape}');
  await app.press(/^Correct Chaos/);
  await app.press('Save correction');
  expect((await app.table.state()).phase.chaos).toBe(0);
});

test('words that are put away with Escape come back marked as unsaved, and can be discarded', async () => {
  const app = await openApp({ game: whiteIron });
  await app.press('Correct anything');
  await app.press(/^Correct Town/);
  await app.fill('Town', 'Oslo');
  await app.keys('{Escape}');
  await app.press(/^Correct Town/);
  expect(app.get('textbox', 'Town')).toHaveValue('Oslo');
  await app.press('Discard changes');
  expect(app.get('textbox', 'Town')).toHaveValue('Skarvik');
});

test('a player’s unsent words for an NPC do not undo the GM’s later correction', async () => {
  const app = await openApp({ game: whiteIron });
  const { characters, npcs } = await app.table.state();
  const seat = await openSeat(app, characters[0].id);
  await seat.press(/Astrid/);
  await seat.fill('About NPC', 'Mends nets');
  await seat.keys('{Escape}');
  await app.table.do('correct', { field: `${npcs[0].id}.name`, value: 'Astrith' });
  await seat.settled();
  await seat.press(/Astrith/);
  await seat.press('Tell the table');
  expect((await app.table.state()).npcs[0]).toMatchObject({ name: 'Astrith', description: 'Mends nets' });
});
