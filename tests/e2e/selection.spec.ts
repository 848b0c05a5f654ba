import { expect, inspect, desktopTest as test } from './support/index.js';
import { field, latest, press } from './support/play.js';

/** Highlights from the start of one element to the end of another, and picks our item in the real menu. */
async function importHighlighted(page, desktop, from, to) {
  await page.evaluate(
    ([first, last]) => {
      const end = document.querySelector(last);
      getSelection().setBaseAndExtent(document.querySelector(first), 0, end, end.childNodes.length);
    },
    [from, to],
  );
  await desktop.rightClick();
  desktop.press('End', 'Up', 'Return');
}

test('a table highlighted on a page is rolled in three clicks, and a list can follow', async ({
  sidetable,
  desktop,
}) => {
  const page = await sidetable.context.newPage();
  await page.goto(`${sidetable.server.origin}/wiki.html`);
  await importHighlighted(page, desktop, '#first', '#last');
  const overlay = await sidetable.overlay(page);
  await expect(field(overlay, 'Name')).toHaveValue('Marsh finds');
  await expect(field(overlay, 'Range of row 1')).toHaveValue('1–3');
  await expect(field(overlay, 'Text of row 1')).toHaveValue('A sunken boat, half full');
  await expect(field(overlay, 'Text of row 2')).toHaveValue('"Turn back", says a sign');
  await inspect(overlay, 'tables-selection');
  await overlay.getByRole('button', { name: 'Save and roll' }).click();
  await expect(overlay.getByRole('log').getByRole('article')).toContainText(/Marsh finds.*(boat|sign|bell)/);

  await page.evaluate(() => document.querySelector('table').remove());
  await page.locator('#sounds').click({ position: { x: 5, y: 5 } });
  await importHighlighted(page, desktop, '#sounds', '#sounds');
  await expect(field(overlay, 'Name')).toHaveValue('Fen sounds');
  await expect(field(overlay, 'Text of row 2')).toHaveValue('Oars');
});

test('a stat block highlighted on a page is fought in three actions, though it has a table and a list', async ({
  sidetable,
  desktop,
}) => {
  const page = await sidetable.context.newPage();
  await page.goto(`${sidetable.server.origin}/bestiary.html`);
  await importHighlighted(page, desktop, '#heron', '#heron');
  const overlay = await sidetable.overlay(page);
  for (const [name, value] of Object.entries({ Name: 'Grave Heron', 'Hit points': '45', Initiative: '+4' }))
    await expect(field(overlay, name)).toHaveValue(value);
  await inspect(overlay, 'creature-selection');
  await press(overlay, 'Fight');
  await overlay.getByRole('region', { name: 'Fight' }).getByRole('button', { name: /Beak/ }).click();
  await expect(latest(overlay)).toContainText(/Grave Heron.*Beak/);
});
