import { holidayAnomalies } from '../../engine/games/holiday-anomalies';
import { expect, inspect } from './support/index.js';
import { button, enter, latest, press } from './support/play.js';
import { seatsTest as test } from './support/seats.js';
import { command } from './support/storage.js';

/** Answers with the code that the page then shows. */
async function askForOldSeat(page, name) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await page.getByRole('checkbox', { name: 'I had a seat here before' }).check();
  await press(page, 'Ask to join');
  return (await page.getByText('Tell the host your code').textContent()).match(/\d{4}/)[0];
}

test('a seat moves from phone to phone, from the popup, the overlay and the side panel', async ({
  sidetable,
  seats,
}) => {
  const panel = await sidetable.open('sidepanel.html', { height: 720 });
  const { id, example } = holidayAnomalies;
  await command(panel, 'createCampaign', { name: example.name, game: { id, setup: example.setup } });
  await expect(button(panel, `Campaign: ${example.name}`)).toBeVisible();
  await seats.open(panel);
  const old = await seats.join('Ada', 'Holly');
  await seats.join('Bartholomew Featherstonehaugh-Cholmondel');
  const phone = await seats.device();
  await phone.goto(seats.link);
  const code = await askForOldSeat(phone, 'ada ');
  await inspect(phone, 'door-code');

  const popup = await sidetable.open('popup.html');
  const give = button(popup, `Give Ada’s seat to ${code}`);
  await expect(give).toHaveAccessibleDescription(/Ada, who plays Holly, is here now/);
  await inspect(popup, 'door-popup');
  await give.dblclick();
  await expect(phone).toHaveTitle(/^Your turn/);
  await expect(old.getByText('The host has given your seat to another device.')).toBeVisible();
  await inspect(old, 'door-moved');
  await enter(phone, '1d6 from the new phone');
  await expect(latest(panel)).toContainText(/Ada.*from the new phone/);

  await press(old, 'Ask to join again');
  await old.getByRole('checkbox', { name: 'I had a seat here before' }).check();
  await inspect(old, 'door-asking');
  await askForOldSeat(old, 'Lovelace');
  const overlay = await sidetable.float(await sidetable.visit('/table.html'));
  await inspect(overlay, 'door-overlay');
  await press(overlay, 'Give Lovelace an old seat');
  await inspect(overlay, 'door-seats');
  await overlay.getByRole('button', { name: /^Ada’s seat/ }).click();
  await expect(old).toHaveTitle(/^Your turn/);

  await press(phone, 'Ask to join again');
  const long = await askForOldSeat(phone, 'Bartholomew Featherstonehaugh-Cholmondel');
  const newcomer = await seats.device();
  await newcomer.goto(seats.link);
  await newcomer.getByRole('textbox', { name: 'Your name' }).fill('Cy');
  await press(newcomer, 'Ask to join');
  await panel.bringToFront();
  await button(panel, 'Admit Cy').waitFor();
  await inspect(panel, 'door-panel');
  await panel.getByRole('button', { name: `seat to ${long}` }).press('Enter');
  await expect(phone.getByRole('textbox', { name: 'Roll or ask' })).toBeVisible();
});
