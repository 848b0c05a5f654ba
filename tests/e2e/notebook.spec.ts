import { readFile } from 'node:fs/promises';
import { expect, inspect, test } from './support/index.js';
import { button, enter, latest, press, sheet } from './support/play.js';

const NOTE =
  '---\ntags: [npc]\n---\n> [!players]\n> A councillor of the town.\n\nRuns the **smugglers** at [[The docks]], with 2d4 guards.\n';

test('a vault’s note comes in, is shown, goes out again, and an NPC joins it', async ({ sidetable }) => {
  const page = await sidetable.open('sidepanel.html');
  await press(page, 'Notebook');
  await inspect(page, 'notebook-empty');
  await press(page, 'Import');
  const choose = (file) => sheet(page).locator('input[accept]').setInputFiles(file);
  await choose({ name: 'Gellan.md', mimeType: 'text/markdown', buffer: Buffer.from(`\uFEFF${NOTE}`, 'utf16le') });
  await expect(button(page, 'Keep 1 card')).toBeFocused();
  await inspect(page, 'notebook-import');
  await press(page, 'Keep 1 card');

  await enter(page, 'npc');
  await press(latest(page), 'Reroll Wants');
  await expect(button(page, /^Undo: NPC/)).toBeVisible();
  await expect(button(latest(page), 'Reroll Wants')).toBeFocused();
  await press(latest(page), 'Keep');
  await expect(button(page, 'Kept')).toBeVisible();
  await inspect(page, 'notebook-list');

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export as Markdown')]);
  await press(page, 'Import');
  await choose({ name: 'cards.zip', mimeType: 'application/zip', buffer: await readFile(await download.path()) });
  await expect(sheet(page).getByText('In the notebook already')).toHaveCount(2);
  await press(sheet(page), 'Discard');

  await enter(page, 'gellan');
  await press(page, 'Show');
  await expect(button(page, 'Put away')).toBeFocused();
  await inspect(page, 'notebook-card');
  const players = await sidetable.open('players.html');
  await expect(players.getByRole('list', { name: 'Cards' })).toContainText('A councillor of the town.');
  await expect(players.locator('body')).not.toContainText('smugglers');
});

test('what is added to a card while it is being edited is kept, and a clash waits for a choice', async ({
  sidetable,
}) => {
  const page = await sidetable.open('sidepanel.html');
  await enter(page, '/person Eda: runs the ferry');
  await enter(page, 'eda');
  await press(page, 'Edit card');
  const secret = page.getByRole('textbox', { name: 'Only you' });
  await secret.fill('runs the night ferry');
  await enter(page, '/card Eda: has the key');
  await expect(secret).toHaveValue('runs the night ferry\nhas the key');

  await secret.fill('runs the night ferry\nhas the iron key');
  await press(page, /^Undo: Added to Eda/);
  await press(page, 'Save card');
  await expect(button(page, 'Keep both')).toBeFocused();
  await inspect(page, 'notebook-clash');
  await press(page, 'Keep mine');
  await press(page, 'Save card');
  await expect(page.getByRole('region', { name: 'Eda' })).toContainText(/night ferry\s*has the iron key/);
});
