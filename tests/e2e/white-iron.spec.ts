import { whiteIron } from '../../engine/games/white-iron';
import { toCampaign } from './support/campaign.js';
import { expect, inspect, test } from './support/index.js';
import { button, choose, ending, field, latest, number, openNewCampaign, press, rollWith } from './support/play.js';
import { closeSheets, seatsTest } from './support/seats.js';
import { command } from './support/storage.js';

test('a town is set up and lives through a year, with the main button and the result in view', async ({
  sidetable,
}) => {
  const gm = await sidetable.open('sidepanel.html');
  const guidance = gm.getByRole('complementary', { name: 'Guidance' });
  const play = async (name, told, ...batches) => {
    await rollWith(gm, name, ...batches);
    await expect(latest(gm)).toContainText(told);
    await expect(latest(gm)).toBeInViewport({ ratio: 0.99 });
  };
  await press(gm, 'Real dice');
  await openNewCampaign(gm);
  await press(gm, 'Set up White Iron');
  await field(gm, 'Town').fill('Skarvik');
  await gm.getByRole('textbox', { name: 'Bonded NPCs' }).fill('Astrid, my sister, who wants a boat');
  await play('Ride out from Skarvik', 'Year 1', '65');

  await expect(button(gm, 'Ride 1 hex')).toBeInViewport({ ratio: 1 });
  await expect(guidance).toBeInViewport({ ratio: 1 });
  await play('Ride 1 hex', 'Spring, week 2');
  await choose(gm, 'Loot');
  await number(gm, 'Iron').fill('900');
  await play('Find 900 iron', '+900 iron');
  await inspect(gm, 'iron-road');
  await press(gm, 'Go home');
  await play(/^Mounted Spring/, 'In time', '311');
  await play('Roll for Runa', 'Food faces 3d100', '10');
  await play('To the split', '900 to split');
  await expect(guidance).toBeInViewport({ ratio: 1 });

  for (const [share, amount] of Object.entries({ Food: 190, Warmth: 300, Medicine: 100 })) {
    await number(gm, share).fill(String(amount));
  }
  await gm.getByRole('slider', { name: 'Food slider' }).press('ArrowRight');
  await expect(button(gm, '300 left to split')).toBeDisabled();
  await inspect(gm, 'iron-split');
  await press(gm, 'Rest to Experience');
  await play('Split the iron', 'One shortage 59%');
  await play('Face the winter', '3 Weakened', '50 60 70', '10', '100', '1', '1', '1');
  await expect(button(gm, 'On to the Thawing')).toBeInViewport({ ratio: 1 });
  await press(gm, 'End the campaign');
  await play('End it here', 'The town endures');
  await expect(ending(gm)).toContainText('9 of 9 bonded NPCs lived');
});

seatsTest('a party moves the split together', async ({ sidetable, seats }) => {
  const gm = await sidetable.open('sidepanel.html');
  const { setup } = whiteIron.example;
  const twoHome = { ...setup, characters: setup.characters.slice(0, 2), from: { iron: 900 } };
  await command(gm, 'createCampaign', { name: 'Skarvik', game: { id: whiteIron.id, setup: twoHome } });
  await toCampaign(gm, 'move', { move: 'comeHome', input: { mounted: true, double: false } });
  await press(gm, 'To the split');
  await seats.open(gm);
  const [runa, torvald] = [await seats.join('Ada', 'Runa'), await seats.join('Bo', 'Torvald')];

  await Promise.all([
    runa.getByRole('slider', { name: 'Food slider' }).fill('300'),
    torvald.getByRole('slider', { name: 'Warmth slider' }).fill('250'),
    number(gm, 'Medicine').fill('200'),
  ]);
  for (const screen of [gm, runa, torvald]) await expect(button(screen, '150 left to split')).toBeDisabled();
  await inspect(runa, 'iron-seat-split');
  await press(torvald, 'Rest to Stash');
  await Promise.all([runa, torvald].map((seat) => press(seat, 'Agree to this split')));
  for (const screen of [gm, runa, torvald]) {
    await expect(latest(screen)).toContainText(/900 iron is split.*Food 300.*Warmth 250.*Medicine 200.*Stash 150/);
  }
});

test('a corrected stock says what will follow, and takes the winter’s toll back', async ({ sidetable }) => {
  const page = await sidetable.open('sidepanel.html', { width: 360, height: 600 });
  const { name, setup } = whiteIron.example;
  const game = { id: whiteIron.id, setup: { ...setup, from: { iron: 1202 } } };
  await toCampaign(page, 'createCampaign', { name, game });
  for (const [move, input = {}] of [
    ['comeHome', { mounted: true, double: false }],
    ['meetMerchants'],
    ['split', { Food: 0, Warmth: 601, Medicine: 601, Experience: 0, Stash: 0 }],
    ['drain'],
  ]) {
    await toCampaign(page, 'move', { move, input });
  }
  await expect(page.getByRole('button', { name: /, Weakened$/ })).toHaveCount(3);
  await press(page, 'Correct anything');
  await press(page, /^Correct Year 1: Food,/);
  await expect(page.getByRole('dialog').last()).toContainText('the toll is taken again');
  await page.getByRole('spinbutton', { name: 'Food' }).fill('601');
  await inspect(page, 'iron-correction');
  await press(page, 'Save correction');
  await expect(page.getByRole('button', { name: /^Correct Year 1: Who was Weakened, now empty/ })).toBeVisible();
  await closeSheets(page);
  await expect(page.getByRole('button', { name: /, Surviving, Well$/ })).toHaveCount(9);
});
