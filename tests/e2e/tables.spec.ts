import { readFile } from 'node:fs/promises';
import { expect, inspect, test } from './support/index.js';
import { button, enter, field, latest, paste, prompt } from './support/play.js';

async function openTables(sidetable) {
  const page = await sidetable.open('sidepanel.html', { width: 400, height: 760 });
  await button(page, 'Oracles').click();
  await page.getByRole('radio', { name: 'Tables' }).check();
  return page;
}

async function chooseFile(page, name, buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose files').click();
  await (await chooser).setFiles({ name, buffer, mimeType: 'text/plain' });
}

test('a table pasted into the popup is corrected, saved, rolled, and found by its first letters', async ({
  sidetable,
}) => {
  const page = await sidetable.open('popup.html');
  await paste(page, 'Marsh weather\n1-2 <img src=x> and fog\nPAGE 41\n5-6 A storm for 1d4 hours');
  const sheet = page.getByRole('dialog', { name: 'Import tables' });
  await expect(sheet).toContainText('Line 3 looks like a page header');
  await expect(sheet).toContainText('There is a gap at 3–4');
  await expect(field(sheet, 'Die, guessed')).toHaveValue('1d6');
  await expect(button(sheet, 'Save and roll')).toBeFocused();
  await inspect(page, 'tables-preview');
  await field(sheet, 'Range of row 1').fill('1-6');
  await field(sheet, 'Range of row 2').fill('7+');
  await expect(sheet).not.toContainText('gap');
  await button(sheet, 'Save and roll').click();
  await expect(latest(page)).toContainText('<img src=x> and fog');
  await enter(page, 'mar wea +6');
  await expect(latest(page)).toContainText(/Marsh weather \+6.*A storm for [1-4] \(1d4\) hours/);

  // A long table opens on its warnings, although the focus is at its foot.
  await paste(
    page,
    ['Item,Cost,Weight', ...Array.from({ length: 30 }, (_, at) => `Rope ${'I'.repeat(at)},2 gp,3`)].join('\n'),
  );
  await expect(button(page, 'Save and roll')).toBeFocused();
  await expect(page.getByRole('note', { name: 'Left out or changed' })).toBeInViewport({ ratio: 1 });
  await inspect(page, 'tables-readings');
  await page.getByRole('radio', { name: 'The odds' }).check();
  await expect(field(page, 'Die, guessed')).toHaveValue('1d90');
  await field(page, 'Range of row 1').fill('3/4');
  await field(page, 'Name').focus();
  const border = (row) => field(page, `Range of row ${row}`).evaluate((input) => getComputedStyle(input).borderColor);
  const usual = await field(page, 'Text of row 2').evaluate((input) => getComputedStyle(input).borderColor);
  expect([(await border(1)) === usual, await border(2)]).toEqual([false, usual]);
  await inspect(page, 'tables-bad-range');
});

test('a page that is imported again leaves what was edited here, and its calls follow a rename', async ({
  sidetable,
}) => {
  const grid = (name, row) => `## ${name}\n| d2 | Result |\n|-|-|\n| 1-2 | ${row} |\n\n`;
  const file = (last) =>
    grid('Hoard', '`dice:2d6\\|noform` (`2d6`) [[Gems]]') + grid('Gems', 'opals') + grid('Ore', last);
  const page = await sidetable.open('sidepanel.html');
  await paste(page, file('tin'));
  await button(page, 'Save 3 tables').click();
  await button(page, 'Oracles').click();
  await page.getByRole('radio', { name: 'Tables' }).check();
  for (const [name, label, value] of [
    ['Gems', 'Name', 'Jewels'],
    ['Ore', 'Text of row 1', 'lead'],
  ]) {
    await button(page, `Open ${name}`).click();
    await button(page, 'Edit').click();
    await field(page, label).fill(value);
    await button(page, 'Save table').click();
    await expect(button(page, 'Save table')).toHaveCount(0);
    await page.keyboard.press('Escape');
  }

  await paste(page, file('gold'));
  await expect(page.getByText('You have edited “Ore” here')).toBeVisible();
  await expect(page.getByText('already here')).toHaveCount(2);
  await inspect(page, 'tables-again');
  await button(page, 'Save 1 table').click();
  await button(page, 'Open Hoard').click();
  await expect(page.getByRole('dialog')).toContainText('[[2d6]] [[Jewels]]');
  await button(page, 'Roll d2').click();
  await expect(page.getByRole('dialog')).toContainText(/\d \(2d6\) opals/);
});

test('files import by choice and by drop, a garbled one is refused, and folders export and go', async ({
  sidetable,
}) => {
  const page = await openTables(sidetable);
  await inspect(page, 'tables-empty');
  await button(page, 'Import').click();
  await inspect(page, 'tables-import');
  await chooseFile(page, 'old.csv', Buffer.from('1,Tea\n2,Café', 'latin1'));
  await expect(page.getByRole('alert')).toContainText('old.csv: The text is garbled at line 2');
  const text = '\uFEFFd2 Drinks\n1 =Café\n2 Tea\n\nd4 Doors\n1 Oak\n2 Iron\n\nd2 Locks\n1 Old\n2 New';
  await chooseFile(page, 'inn.txt', Buffer.from(text, 'utf16le'));
  await page.getByRole('checkbox', { name: 'Locks' }).uncheck();
  await field(page, 'Folder').fill('Town/Inn');
  await inspect(page, 'tables-several');
  await button(page, 'Save 2 tables').click();
  await button(page, 'Open folder Town 2').click();
  await button(page, 'Open folder Inn 2').click();
  await expect(page.getByRole('button', { name: /^Roll (Doors|Drinks|Locks)/ })).toHaveCount(2);
  await inspect(page, 'tables-folder');

  await button(page, 'Options for Inn').click();
  await field(page, 'Folder').fill('Town/Tavern');
  await button(page, 'Rename or move').click();
  await button(page, 'Options for Tavern').click();
  const exported = async (format) => {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, `Export as ${format}`).click()]);
    return readFile(await download.path(), 'utf8');
  };
  const csv = await exported('CSV');
  expect(csv).toContain("'=Café");
  expect(await exported('Markdown')).toContain('| 1 | =Café |');
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('Paste a table into the prompt')).toBeVisible();

  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'Tavern.csv'));
    return transfer;
  }, csv);
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await button(page, 'Save 2 tables').click();
  await field(page, 'Search tables').fill('tav dri');
  await button(page, 'Pin Drinks').click();
  await page.getByRole('radio', { name: 'Oracles' }).check();
  await button(page, 'Drinks').click();
  await expect(latest(page)).toContainText(/=Café|Tea/);
});

test('a table written in the editor draws without repeats, with undo and reshuffle', async ({ sidetable }) => {
  const page = await openTables(sidetable);
  await button(page, 'New table').click();
  await field(page, 'Name').fill('Omens');
  for (const row of [4, 3, 2]) await button(page, `Remove row ${row}`).click();
  await button(page, 'Number from 1').click();
  await field(page, 'Text of row 1').fill('A crow');
  await button(page, 'Add a row').click();
  await page.keyboard.type('A comet');
  await page.getByRole('checkbox', { name: 'No repeats' }).check();
  await inspect(page, 'tables-editor');
  await button(page, 'Save table').click();

  await button(page, 'Open Omens').click();
  const sheet = page.getByRole('dialog', { name: 'Omens', exact: true });
  await sheet.getByRole('spinbutton', { name: 'Modifier' }).fill('5');
  await button(sheet, 'Draw 1d2 +5').click();
  await expect(sheet.getByRole('article')).toContainText('A comet');
  await expect(sheet.getByRole('listitem').filter({ hasText: 'drawn' })).toContainText('A comet');
  await inspect(page, 'tables-view');
  await button(sheet, 'Reshuffle').click();
  await expect(sheet).toContainText('2 of 2 rows left');
  await button(sheet, 'Edit').click();
  await page.getByRole('checkbox', { name: 'Further rolls' }).check();
  await field(page, 'Then roll, after row 1').fill('Portents');
  await button(page, 'Save table').click();
  await expect(sheet).toContainText('A crow → Portents');
  await button(sheet, 'Close').click();

  await page.getByRole('button', { name: /^Undo.*Reshuffled Omens/ }).click();
  await expect(latest(page)).toContainText('Undone');
  await enter(page, 'omens');
  await expect(latest(page)).toContainText(/A crow.*Portents.*missing/);
  await enter(page, 'omens');
  await expect(page.getByRole('alert')).toContainText('Every row of “Omens” has been drawn');
  await enter(page, 'resh');
  await expect(latest(page)).toContainText('Reshuffled Omens');
});

test('a pack is off until its campaign switches it on, and is credited', async ({ sidetable }) => {
  const page = await openTables(sidetable);
  await prompt(page).fill('faction name temp');
  await expect(page.getByRole('option')).toHaveText([/Write it in the journal/, /Ask the oracle/]);
  await prompt(page).fill('');
  await page.getByRole('switch', { name: 'Starforged' }).check();
  await expect(button(page, 'Open folder Starforged 262')).toBeVisible();
  await enter(page, 'faction name temp');
  await expect(latest(page)).toContainText('Shawn Tomkin');
  await expect(latest(page)).not.toContainText('[[');
  await page.getByRole('switch', { name: 'Ironsworn' }).check();
  await enter(page, 'pay the price');
  await enter(page, 'faction type');
  await expect(latest(page)).toContainText('Faction Type');
  await inspect(page, 'tables-pack');
  await prompt(page).fill('desert');
  await expect(page.getByRole('option')).toHaveCount(6);
  await inspect(page, 'tables-prompt');
});

test('one table among 5,000 is a few letters away', async ({ sidetable }) => {
  const page = await openTables(sidetable);
  await button(page, 'Import').click();
  const many = Array.from({ length: 4999 }, (_, at) => `d2 Room ${at}\n1 Dust\n2 Webs`);
  const thread = page.waitForEvent('worker');
  await chooseFile(page, 'rooms.txt', Buffer.from([...many, 'd2 Zeppelins\n1-2 The Heron'].join('\n\n')));
  expect((await thread).url()).toContain('read-thread');
  await button(page, 'Save 5,000 tables').click();
  await expect(page.getByRole('button', { name: /^Roll Room 0/ })).toBeVisible();
  const popup = await sidetable.openPopup();
  await prompt(popup).pressSequentially('zep');
  await prompt(popup).press('Enter');
  await expect(latest(popup)).toContainText('The Heron');
});
