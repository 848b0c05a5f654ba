import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, inspect, test } from './support/index.js';
import { button, drop, enter, press, sheet } from './support/play.js';

const VAULT = {
  'Log.md': 'We slept at the [[North/Inn]], and met [[the Crow]].\n',
  'North/Inn.md': 'Warm, with good ale.\n',
  'South/Inn.md': 'A ruin.\n',
  'NPCs/Eda.md': '---\nstatus: **Dead**\naliases: [the Crow]\n---\nRuns the ferry.\n\nFears the dark.\n',
  'Places/Château.md': 'Haunted.\n',
  '.trash/Old.md': 'Gone.\n',
};

const zipOf = (files) => ({
  name: 'Saltmarsh.zip',
  mimeType: 'application/zip',
  buffer: Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [`Saltmarsh/${path}`, strToU8(text)]))),
  ),
});

test('a dropped vault comes in, its links lead on, and its changed zip is merged with what was added here', async ({
  sidetable,
}, info) => {
  const folder = info.outputPath('Saltmarsh');
  for (const [path, text] of Object.entries(VAULT)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  const page = await sidetable.open('sidepanel.html');
  await press(page, 'Notebook');
  await expect(button(page, 'Import')).toBeVisible();
  await drop(page, folder);
  await press(page, 'Keep 5 cards');
  await expect(sheet(page)).toBeHidden();

  await enter(page, '/card Eda: Has the key.');
  await enter(page, '/person Tom: A cook.');
  await enter(page, 'log');
  await press(page.getByRole('region', { name: 'Log' }), /North.*Inn/);
  await expect(page.getByRole('region', { name: 'Inn' })).toContainText('good ale');
  await press(page, 'Edit card');
  await press(page, 'Delete');

  await press(page, 'Import');
  const changed = {
    ...VAULT,
    'NPCs/Eda.md': VAULT['NPCs/Eda.md'].replace('the ferry', 'the night ferry'),
    'NPCs/Tom.md': 'A baker.\n',
    'Menu.md': 'Caf\uFFFD au lait',
    'Map.png': '',
  };
  const broken = { ...zipOf(VAULT), name: 'Half.zip', buffer: zipOf(VAULT).buffer.subarray(0, 200) };
  await sheet(page)
    .locator('input[accept]')
    .setInputFiles([broken, zipOf(changed)]);
  await expect(button(page, 'Keep 1 card')).toBeFocused();
  await expect(sheet(page)).toContainText(/Half\.zip.*cut short/);
  await inspect(page, 'notebook-import-again');
  await press(page, 'Keep 1 card');
  await expect(sheet(page)).toBeHidden();

  await enter(page, 'log');
  await press(page.getByRole('region', { name: 'Log' }), 'the Crow');
  await expect(page.getByRole('region', { name: 'Eda' })).toContainText(/night ferry.*Fears the dark.*Has the key/s);
});
