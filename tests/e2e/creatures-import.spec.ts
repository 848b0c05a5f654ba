import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HAG } from '../engine/support/stat-blocks';
import { expect, inspect, test } from './support/index.js';
import { button, drop, enter, field, latest, press, prompt, sheet } from './support/play.js';

async function paste(page, text) {
  await prompt(page).focus();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+v');
}

test('a pasted stat block is corrected, fought at Enter, and rolled from its card', async ({ sidetable }) => {
  const page = await sidetable.open('sidepanel.html');
  await paste(page, HAG);
  await field(page, 'Hit points').fill('70');
  await field(page, 'Hit points').press('Enter');
  await inspect(page, 'creature-preview');
  await page.reload();
  await paste(page, HAG);
  await expect(button(page, 'Fight')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Fight' })).toContainText(/Bog Hag.*70\/70/);

  await press(page, 'Notebook');
  await press(page, /^Bog Hag/);
  await expect(button(page, 'Claws +5')).toBeVisible();
  await inspect(page, 'creature-card');
  await press(page, 'Correct its rolls and fields');
  await field(page, 'Dice of Claws').fill('d20+9; 1d1+40 slashing');
  await field(page, 'Dice of Claws').press('Enter');
  await inspect(page, 'creature-card-edited');
  await press(page, /^Change Marsh Gas DC/);
  await inspect(page, 'creature-action-editor');
  await press(sheet(page), 'Close');
  await press(page, 'Correct its rolls and fields');
  await press(page, 'Claws +9');
  await page.keyboard.press('Enter');
  await press(page, 'Play');
  await expect(latest(page)).toContainText(/Bog Hag.*Claws.*4[12]/);
});

test('a dropped folder of stat blocks is read on a thread, goes to the library, and is fought by name', async ({
  sidetable,
}, { outputDir }) => {
  const folder = join(outputDir, 'Fen folk');
  mkdirSync(folder, { recursive: true });
  for (let hag = 0; hag < 50; hag++) {
    const name = `Hag ${'ABCDEFGHIJ'[hag % 10]}${'aeiou'[Math.floor(hag / 10)]}`;
    const text = HAG.replace('Bog Hag', name);
    writeFileSync(
      join(folder, `${name}.txt`),
      hag === 7 ? text.replace(/Armor Class.*\n/, 'AC 15\n').replace(/STR.*\n.*\n/, '') : text,
    );
  }
  const page = await sidetable.open('sidepanel.html');
  await expect(prompt(page)).toBeFocused();
  await drop(page, folder);
  await expect(field(page, 'Name').first()).toHaveValue('Hag Ha');
  await expect(sheet(page)).toContainText('No initiative could be found.');
  await inspect(page, 'creatures-preview');
  await press(page, 'Keep 50 creatures');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await enter(page, '/fight Hag Je');
  await expect(page.getByRole('region', { name: 'Fight' })).toContainText(/Hag Je.*52\/52/);
});
