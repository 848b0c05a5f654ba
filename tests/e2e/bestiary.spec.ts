import { expect, inspect, test } from './support/index.js';
import { closeSheets, press, prompt, sheet } from './support/play.js';

const block = (name, hp) =>
  `${name}\nSmall humanoid, neutral\nArmor Class 13\nHit Points ${hp} (3d6)\nSpeed 30 ft.\nSTR DEX CON INT WIS CHA\n8 (-1) 14 (+2) 10 (+0) 10 (+0) 8 (-1) 8 (-1)\nActions\nGaff. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.\n`;
const FILE = ['Reedling', 'Reedling Chief', 'Reedling, Drowned', ...Array.from({ length: 50 }, (_, at) => `Eel ${at}`)]
  .map((name, at) => block(name, 10 + at))
  .join('\n');

test('a bestiary goes into the library, and its creatures fight by name', async ({ sidetable }) => {
  const page = await sidetable.open('sidepanel.html');
  await press(page, 'Notebook');
  await inspect(page, 'library-way-in');
  await press(page, 'Your library of creatures');
  await inspect(page, 'library-empty');
  await press(page, 'Import');
  await sheet(page)
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'Fens.txt', mimeType: 'text/plain', buffer: Buffer.from(FILE) });
  await press(sheet(page), /53 creatures/);
  await expect(page.getByRole('heading', { name: '53 creatures' })).toBeVisible();
  await inspect(page, 'library-list');

  await page.getByRole('textbox', { name: 'Search creatures' }).fill('reed');
  await press(page, /^Reedling Chief/);
  await expect(page.getByRole('region', { name: 'Reedling Chief’s stat block' })).toBeVisible();
  await inspect(page, 'library-creature');
  await press(page, 'Fight');
  await press(page, 'Raise How many');
  await expect(sheet(page)).toContainText('Reedling Chief ×2');
  await inspect(page, 'library-fight');
  await closeSheets(page);
  await press(page, 'Delete');
  await press(page, 'Imports and deleted creatures');
  await inspect(page, 'library-imports');
  await press(page, 'Restore Reedling Chief');
  await closeSheets(page);

  await press(page, 'Play');
  await prompt(page).fill('reed');
  await expect(page.getByRole('option')).toHaveCount(4);
  await inspect(page, 'library-prompt');
  await prompt(page).fill('/fight Aria 20, 2 reedlings, reedling, drowned, chief');
  await expect(page.getByRole('option', { name: /Reedling Chief/ })).toBeVisible();
  await inspect(page, 'library-fight-line');
  await prompt(page).press('ArrowDown');
  await prompt(page).press('Enter');
  for (const name of [/^Reedling 2/, /^Reedling, Drowned/, /^Reedling Chief/])
    await expect(page.getByText(name).first()).toBeVisible();
});
