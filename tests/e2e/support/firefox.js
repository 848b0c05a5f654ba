import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../../scripts/programs.js';
import { desktopTest } from './index.js';
import { packageFor } from './packages.js';

const GECKO_ID = '{6f0d2c1e-51de-47ab-9e0b-5ade7ab1e000}';
// Firefox would choose this at random for each profile.
export const UUID = '5ade7ab1-0000-4000-8000-000000000000';

export const firefoxTest = desktopTest.extend({
  firefox: async ({ desktop }, use, testInfo) => {
    testInfo.skip(!process.env.CI && !findFirefox(), 'Needs Firefox.');
    const firefox = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      headless: false,
      env: desktop.env,
      defaultViewport: null,
      args: ['--remote-allow-system-access'],
      extraPrefsFirefox: {
        'browser.download.folderList': 2,
        'browser.download.dir': testInfo.outputDir,
        'browser.download.alwaysOpenPanel': false,
        // No name resolves, so nothing that a test does can leave the machine.
        'network.dns.disabled': true,
        'extensions.webextensions.uuids': JSON.stringify({ [GECKO_ID]: UUID }),
      },
    });
    await use(firefox);
    await firefox.close();
  },
});

/** Puppeteer knows no address for an extension's own page, so each is asked for its own. */
async function welcomePage(firefox) {
  for (const page of await firefox.pages()) {
    if (await page.evaluate(() => location.pathname === '/welcome.html').catch(() => false)) return page;
  }
}

/** Installs the package, and turns its first-run page into the sidebar's. */
export async function install(firefox) {
  const id = await firefox.installExtension(packageFor('firefox'));
  await expect.poll(() => welcomePage(firefox), { timeout: 30_000 }).toBeTruthy();
  const app = await welcomePage(firefox);
  await app.evaluate(() => setTimeout(() => location.assign('/sidepanel.html')));
  await expect.poll(() => app.evaluate('location.pathname').catch(() => '')).toBe('/sidepanel.html');
  return { id, app };
}

/** Firefox takes no pointer or key from Puppeteer on an extension's page, so these act inside it. */
export function handsOn(page) {
  const find = (selector, read, ...parts) => page.$eval(selector, read, ...parts).catch(() => undefined);
  const until = (selector, ...rest) => expect.poll(() => find(selector, ...rest), { message: selector }).toBe(true);
  const click = (control) => !control.disabled && (control.click() ?? true);
  const setText = (box, text) => Object.assign(box, { value: text }).dispatchEvent(new Event('input'));
  const setFile = (input, name, content) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([Array.isArray(content) ? Uint8Array.from(content) : content], name));
    return Object.assign(input, { files: chosen.files }).dispatchEvent(new Event('change'));
  };
  const text = (selector) => find(selector, (element) => element.textContent);
  return {
    find,
    text,
    newest: () => text('[role=log] article'),
    press: (name) => until(`button[aria-label="${name}"], button::-p-text("${name}")`, click),
    fill: (selector, typed) => until(selector, setText, typed),
    choose: (name, content) => until('dialog input[type=file]', setFile, name, content),
  };
}

/** Where a button is on the screen, in the page or in the real popup, once it is there. */
function findButton(name, inPopup) {
  const view = inPopup ? browser.extension.getViews({ type: 'popup' })[0] : window;
  const button = [...(view?.document.querySelectorAll('button') ?? [])].findLast((each) => each.textContent === name);
  if (!button || button.disabled) return undefined;
  button.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = button.getBoundingClientRect();
  return [view.mozInnerScreenX + x + width / 2, view.mozInnerScreenY + y + height / 2];
}

/** Firefox prompts only after a real click. Its buttons are dead at first, so the answer is given until it is taken. */
export function consenting(app, desktop) {
  const answer = (key, isTaken) => {
    const press = async () => (await isTaken()) || void desktop.press(key);
    return expect.poll(press, { message: 'the prompt is answered', intervals: [600], timeout: 15_000 }).toBe(true);
  };
  const given = () => app.evaluate(async () => (await browser.permissions.getAll()).data_collection.sort());
  return {
    given,
    async click(name, { inPopup = false } = {}) {
      let last;
      const isStill = async () => {
        const before = String(last);
        last = await app.evaluate(findButton, name, inPopup);
        return Boolean(last) && String(last) === before;
      };
      await expect.poll(isStill, { message: name, intervals: [200] }).toBe(true);
      desktop.click(last);
    },
    allow: () => answer('alt+a', async () => (await given()).length > 1),
    deny: (isTaken) => answer('alt+d', isTaken),
    withdraw: (kind) => app.evaluate((each) => browser.permissions.remove({ data_collection: [each] }), kind),
  };
}
