import { expect, inspect, resize, test } from './support/index.js';
import {
  button,
  choose,
  field,
  latest,
  number,
  openNewCampaign,
  press,
  results,
  rollWith,
  sheet,
  typeDice,
} from './support/play.js';

const tick = (surface, name) => surface.getByRole('checkbox', { name }).check();
const odds = (surface) => surface.getByRole('img', { name: /^Odds/ });

async function beginCharacter(gm, name) {
  await press(gm, 'Add to Play');
  await press(gm, 'New character');
  await expect(field(gm, 'Name')).toBeFocused();
  await field(gm, 'Name').fill(name);
}

test('one person plays Starforged in the overlay, from swearing a vow to fulfilling it', async ({ sidetable }) => {
  const gm = await sidetable.float(await sidetable.visit('/table.html'));
  const kaya = gm.getByRole('region', { name: 'Kaya’s sheet' });
  const move = async (name) => {
    await choose(kaya, 'Moves');
    await field(gm, 'Find a move').fill(name);
    await expect(button(kaya, name)).toHaveAttribute('aria-expanded', 'true');
  };
  await openNewCampaign(gm);
  await choose(gm, 'A ruleset');
  await press(gm, /^Starforged/);
  await expect(field(gm, 'Roll or ask')).toBeFocused();
  await press(gm, 'Real dice');

  await beginCharacter(gm, 'Kaya');
  for (const stat of ['Edge', 'Heart', 'Shadow']) await press(sheet(gm), stat);
  await inspect(gm, 'sheet-making');
  await press(gm, 'Make Kaya');
  await expect(kaya).toContainText(/Edge 3.*Heart 2.*Iron 1.*Shadow 2.*Wits 1/);
  await press(kaya, 'Add to Assets');
  await field(gm, 'Find one, or name your own').fill('sidekick');
  await inspect(gm, 'sheet-choices');
  await press(gm, 'Add Sidekick');
  await field(kaya, 'Sidekick’s Name').fill('Pip');
  await press(kaya, 'Sidekick’s Health 4');
  await expect(kaya.getByRole('toolbar', { name: 'Sidekick’s Health, 3 of 4' })).toBeVisible();

  await move('Swear an Iron Vow');
  await inspect(gm, 'sheet-move');
  await press(kaya, 'Heart 2');
  await expect(odds(gm)).toHaveAccessibleName('Odds: Strong hit 23%; Weak hit 44%; Miss 33%');
  await expect(button(gm, /^Roll d6/)).toBeInViewport({ ratio: 1 });
  await rollWith(gm, 'Heart 2', '6 1 2');
  await expect(latest(gm)).toContainText('Strong hit');
  await press(gm, 'Momentum +2');
  await press(gm.getByRole('log'), 'Add to Vows');
  await field(sheet(gm), 'Name').fill('Find my sister');
  await choose(gm, 'Troublesome');
  await inspect(gm, 'sheet-new-row');
  await press(gm, 'Add');

  // A tap on a stat, for a move, with what the asset adds.
  await choose(kaya, 'Sheet');
  await press(kaya, 'Wits 1');
  await gm.getByRole('combobox', { name: 'For the move' }).selectOption('Face Danger');
  await press(gm, 'Raise Adds');
  await inspect(gm, 'sheet-roll');
  await rollWith(gm, /^Roll d6/, '1 3 3');
  const check = results(gm).filter({ hasText: 'Face Danger' }).first();
  await expect(check).toContainText('Miss');
  await press(gm, /^Burn momentum: strong hit/);
  await expect(check).toContainText('Strong hit');
  await expect(number(kaya, 'Momentum')).toHaveValue('+2');

  for (let marks = 0; marks < 3; marks++) await press(kaya, 'Mark Find my sister');
  await expect(kaya.getByRole('img', { name: 'Find my sister: 9 boxes' })).toBeVisible();
  await inspect(gm, 'sheet-starforged');
  await button(kaya, 'Roll Find my sister').dblclick();
  await typeDice(gm, '8 4');
  await expect(latest(gm)).toContainText(/Fulfill Your Vow.*Strong hit/);
  await press(gm, 'Fulfil it, and mark Quests');
  await expect(kaya.getByRole('img', { name: 'Quests: 0 boxes, 1 tick' })).toBeVisible();
  await expect(kaya).not.toContainText('Find my sister');
  await expect(field(kaya, 'Sidekick’s Name')).toHaveValue('Pip');
});

test('a White Iron campaign runs with Pathfinder characters', async ({ sidetable }) => {
  const gm = await sidetable.open('sidepanel.html');
  await openNewCampaign(gm);
  await tick(gm, 'With Four degrees sheets');
  await press(gm, 'Play the example of White Iron');
  await press(gm, 'Real dice');
  await press(gm, 'Ride 1 hex');
  await expect(latest(gm)).toContainText('week');

  await beginCharacter(gm, 'Runa');
  await press(gm, 'Make Runa');
  const runa = gm.getByRole('region', { name: 'Runa’s sheet' });
  await press(runa, 'Edit');
  await number(runa, 'Strength').fill('4');
  await press(runa, 'Raise Athletics');
  await inspect(gm, 'sheet-edit');
  await press(runa, 'Edit');
  await expect(button(runa, 'Athletics +7 Trained')).toBeVisible();

  await press(runa, 'Fist d20+7; 1d4+4');
  await gm.getByRole('combobox', { name: 'Attack' }).selectOption('Second');
  await number(gm, 'DC').fill('12');
  await expect(odds(gm)).toHaveAccessibleName('Odds: Critical hit 5%; Hit 50%; Miss 40%; Critical miss 5%');
  await inspect(gm, 'sheet-strike');
  await number(gm, 'DC').press('Enter');
  await typeDice(gm, '20');
  await typeDice(gm, '3');
  await expect(latest(gm)).toContainText(/Critical hit.*14/);
  // In a short window the bar covers its button, and hides none of its own.
  await resize(gm, { width: 360, height: 420 });
  await press(runa, /^Fist/);
  for (const control of [gm.getByRole('combobox', { name: 'Attack' }), number(gm, 'Bonus'), button(gm, /^Roll d20/)])
    await expect(control).toBeInViewport({ ratio: 1 });
  await gm.keyboard.press('Escape');
  await resize(gm, { width: 360, height: 600 });
  await number(runa, 'Hit points').fill('-7');
  await number(runa, 'Hit points').press('Enter');
  await press(runa, 'Change Hit points');
  await inspect(gm, 'sheet-field');
  await press(sheet(gm), 'Close');
  await press(runa, 'Options for Runa');
  await inspect(gm, 'sheet-options');
  await press(sheet(gm), 'Close');

  // The game has gone on where it was, and the sheet is the same Runa's.
  await press(gm, 'Back to Play');
  await press(gm, 'Go home');
  await gm.reload();
  await gm
    .getByRole('region', { name: 'Party' })
    .getByRole('button', { name: /^Runa.*9\/16/ })
    .click();
  await expect(number(runa, 'Hit points')).toHaveValue('9');
});
