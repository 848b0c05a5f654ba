import { readFile } from 'node:fs/promises';
import { expect, inspect, resize, test } from './support/index.js';
import { button, choose, enter, field, latest, openMenu, press, sheet } from './support/play.js';

// As a person types it: the editor indents after a colon, and ⇤ is Shift+Tab.
const TYPED = `name: Lantern Watch
checks:
Dare:
roll: @stat + d6
outcomes:
- { name: You hold, when: 5+, tone: good }
- { name: You break, tone: bad, offers: [Oil -1] }
⇤⇤⇤sheet:
Watcher: [Grit, { name: Oil, type: meter, max: 4, start: 4 }]`;

async function saved(page, name) {
  const arriving = page.waitForEvent('download');
  await press(sheet(page), name);
  const file = await arriving;
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

test('a game is written in the editor, mended, tried and played', async ({ sidetable }) => {
  const page = await sidetable.open('sidepanel.html', { width: 1280, height: 800 });
  await openMenu(page, 'Ruleset');
  await expect(button(page, /^Fifth edition/)).toBeVisible();
  await inspect(page, 'ruleset-chooser');
  await press(page, 'Write your own');
  const text = field(page, 'Ruleset');
  const verdict = sheet(page).getByRole('status').first();
  await expect(text).toBeFocused();
  await expect(verdict).toHaveText('Ready to play');
  await inspect(page, 'ruleset-editor');

  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.press('Delete');
  for (const [at, line] of TYPED.split('\n').entries()) {
    if (at > 0) await page.keyboard.press('Enter');
    for (const _ of line.match(/⇤/g) ?? []) await page.keyboard.press('Shift+Tab');
    await page.keyboard.type(line.replaceAll('⇤', ''));
  }
  await expect(verdict).toContainText('Line 4: YAML cannot begin a value with @. Put it in quotes: "@stat + d6"');
  await inspect(page, 'ruleset-error');
  await button(verdict, /^Line 4/).click();
  await expect(text).toBeFocused();
  for (const _ of '@stat + d6') await page.keyboard.press('Backspace');
  await page.keyboard.type('d6 + @stat ');
  await expect(verdict).toHaveText('Ready to play');

  const trial = page.getByRole('region', { name: 'Try it' });
  await expect(trial.getByRole('img', { name: 'Odds: You hold 33%; You break 67%' })).toBeVisible();
  await button(trial, /^Roll d6/).click();
  await expect(trial.getByRole('log')).toContainText(/You (hold|break)/);
  await inspect(page, 'ruleset-trial');
  await choose(page, 'Guide');
  await expect(page.getByRole('region', { name: 'Guide' })).toContainText('How to write it');
  await inspect(page, 'ruleset-guide');

  await text.focus();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Save as a file')).toBeFocused();
  expect(JSON.parse((await saved(page, 'JSON Schema')).text).required).toEqual(['name', 'checks']);
  await press(page, 'Use this ruleset');
  await expect(page.locator('dialog[open]')).toHaveCount(0);

  await enter(page, '/character Mara: Grit +4');
  await enter(page, 'mara grit');
  await expect(latest(page)).toContainText('You hold');

  await resize(page, { width: 360, height: 600 });
  await openMenu(page, 'Ruleset');
  const file = await saved(page, 'Save as a file');
  expect(file).toEqual({ name: 'Lantern Watch.yaml', text: expect.stringContaining('    roll: d6 + @stat') });
  await inspect(page, 'ruleset-own');
  await press(sheet(page), 'Edit');
  await expect(text).toContainText('Lantern Watch');
  await inspect(page, 'ruleset-editor-narrow');
  await choose(page, 'Try it');
  await expect(trial).toContainText('Oil');
  await inspect(page, 'ruleset-trial-narrow');
});
