import { expect } from '@playwright/test';

export const prompt = (surface) => surface.getByRole('textbox', { name: 'Roll or ask' });
export const results = (surface) => surface.getByRole('log').getByRole('article');
export const latest = (surface) => results(surface).first();
export const button = (surface, name) => surface.getByRole('button', { name, exact: typeof name === 'string' });
export const sheet = (surface) => surface.getByRole('dialog').last();
export const field = (surface, name) => surface.getByRole('textbox', { name, exact: true });
export const number = (surface, name) => surface.getByRole('spinbutton', { name, exact: true });
export const press = (surface, name) => button(surface, name).click();
export const choose = (surface, name) => surface.getByRole('radio', { name }).check();

/** Types a line into the prompt and presses Enter. */
export async function enter(surface, text) {
  await prompt(surface).fill(text);
  await prompt(surface).press('Enter');
}

export async function enterAll(surface, ...lines) {
  for (const line of lines) {
    await enter(surface, line);
    await expect(prompt(surface)).toHaveValue('');
  }
}

export async function paste(surface, text) {
  const page = surface.page?.() ?? surface;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await prompt(surface).press('ControlOrMeta+V');
}

/** Answers the pad that asks for real dice. */
export async function typeDice(surface, faces) {
  const pad = await surface.getByRole('textbox', { name: 'Faces' }).elementHandle();
  await pad.fill(faces);
  await pad.press('Enter');
  await pad.waitForElementState('hidden');
}

/** Presses a move's button, and types each batch of its dice. */
export async function rollWith(surface, name, ...batches) {
  await press(surface, name);
  for (const faces of batches) await typeDice(surface, faces);
}

export async function openNewCampaign(surface) {
  await press(surface, /^Campaign: /);
  await press(surface, 'New campaign');
}

export async function startExample(surface, gameName) {
  await openNewCampaign(surface);
  await press(surface, `Play the example of ${gameName}`);
  await expect(surface.getByRole('dialog')).toHaveCount(0);
  await expect(surface.getByRole('group', { name: gameName })).toBeVisible();
}

/** Opens an item of the header's menu. */
export async function openMenu(surface, item) {
  await press(surface, 'Menu');
  if (item) await press(sheet(surface), item);
}

export async function closeSheets(surface) {
  for (let open = await surface.getByRole('dialog').count(); open > 0; open--) {
    await press(sheet(surface), 'Close');
    await expect(surface.locator('dialog[open]')).toHaveCount(open - 1);
  }
}

/** What `action` puts on the clipboard, found by pasting it into the prompt. */
export async function copied(page, action) {
  await action();
  await prompt(page).press('ControlOrMeta+v');
  const text = await prompt(page).inputValue();
  await prompt(page).clear();
  return text;
}

export const tick = (surface, name) => surface.getByRole('checkbox', { name }).click();
export const ending = (surface) => surface.getByRole('region', { name: 'The ending' });

/** Presses a correctable value, and gives it a number or one of its choices. */
export async function correct(surface, name, value) {
  await press(surface, name);
  if (typeof value === 'number') await sheet(surface).getByRole('spinbutton').fill(String(value));
  else await choose(surface, value);
  await press(surface, 'Save correction');
  await expect(button(surface, 'Save correction')).toHaveCount(0);
}

/** Tabs to a control, and presses a key on it. */
export async function reach(control, key = 'Enter') {
  const { keyboard } = control.page();
  await control.waitFor();
  for (let tabs = 0; tabs < 40 && !(await control.evaluate((it) => it === document.activeElement)); tabs++)
    await keyboard.press('Tab');
  await expect(control).toBeFocused();
  await keyboard.press(key);
}

/** Presses an item of an entry's menu. */
export async function fromMenuOf(entry, item) {
  await press(entry, 'More for this entry');
  await press(entry, item);
}

/** Drops a file or a folder of this computer's on a page. */
export async function drop(page, path) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: 150, y: 300, data });
}
