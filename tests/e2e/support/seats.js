import { chromium, expect } from '@playwright/test';
import { findChromium } from '../../../scripts/programs.js';
import { startRelay } from '../../../scripts/relay-server.js';
import { CHROMIUM_ARGS } from './chromium-args.js';
import { test } from './index.js';

const PHONE = { width: 360, height: 720 };

/** A browser with no extension, in which no name resolves. */
export function launchPlayers() {
  const args = [...CHROMIUM_ARGS, '--host-resolver-rules=MAP * ~NOTFOUND,EXCLUDE 127.0.0.1'];
  return chromium.launch({ executablePath: findChromium(), args });
}

export async function unfoldRelays(host) {
  const summary = host.getByRole('dialog').locator('summary', { hasText: /^Relays/ });
  if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.click();
}

/** The only way that a test opens a table: never before the public relays have left the box. */
export async function openTable(host, relays) {
  for (const relay of relays) expect(new URL(relay).hostname).toBe('127.0.0.1');
  await host.getByRole('button', { name: 'Menu' }).click();
  await host.getByRole('dialog').getByRole('button', { name: 'Invite players' }).click();
  await unfoldRelays(host);
  const box = host.getByRole('textbox', { name: 'Relays' });
  await box.fill(relays.join('\n'));
  await expect(box).toHaveValue(relays.join('\n'));
  await host.getByRole('button', { name: 'Open the table' }).click();
  return host.getByRole('textbox', { name: 'Invitation link' }).inputValue();
}

export async function closeSheets(host) {
  const sheets = host.locator('dialog[open]');
  for (let open = await sheets.count(); open > 0; open--) {
    await sheets.last().getByRole('button', { name: 'Close', exact: true }).click();
    await expect(sheets).toHaveCount(open - 1);
  }
}

/** `part` is the name on its chip, such as a character's or the game's `newcomer`. */
export async function askToJoin(page, name, part) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  const chip = page.getByRole('radio', { name: part ?? 'Just watch', exact: true });
  if (part || (await chip.count()) > 0) await chip.last().check();
  await page.getByRole('button', { name: 'Ask to join' }).click();
}

/** What scrolls inside something else that scrolls, what is too small for a thumb, and what an iPhone would zoom in on. */
export function awkwardParts(within = document) {
  const scrolls = (element) =>
    element.scrollHeight > element.clientHeight + 1 &&
    (element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflowY));
  const scrollers = [...document.querySelectorAll('*')].filter(scrolls);
  const nested = scrollers.filter((inner) => scrollers.some((outer) => outer !== inner && outer.contains(inner)));
  const targets = [...within.querySelectorAll('button, input, summary')].map((each) => each.closest('label') ?? each);
  const small = targets.filter(
    (control) =>
      control.checkVisibility() &&
      !control.matches('[data-still]') &&
      Math.min(control.offsetWidth, control.offsetHeight) < 44,
  );
  const boxes = within.querySelectorAll('select, textarea, input:not([type=radio], [type=checkbox], [type=range])');
  const zoomed = [...boxes].filter((box) => Number.parseFloat(getComputedStyle(box).fontSize) < 16);
  return [...nested, ...small, ...zoomed].map((element) => element.cloneNode().outerHTML);
}

/**
 *     const link = await seats.open(panel);
 *     const ada = await seats.join('Ada', 'The Immortal');
 *
 * `open` opens the table of the campaign that `panel` shows, over a relay on loopback. `join` gives a phone-sized
 * page on a device of its own, admitted and seated. Without a part it watches.
 */
export const seatsFixture = {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  seats: async ({}, use) => {
    const [relay, browser] = await Promise.all([startRelay(), launchPlayers()]);
    const errors = [];
    const seats = {
      relay: `ws://127.0.0.1:${relay.port}`,
      port: relay.port,
      async open(host, relays = [seats.relay]) {
        Object.assign(seats, { host, link: await openTable(host, relays) });
        await closeSheets(host);
        return seats.link;
      },
      /** A new device, with nothing open yet. */
      async device(viewport = PHONE) {
        const context = await browser.newContext({ viewport });
        context.setDefaultTimeout(15_000);
        context.on('weberror', (event) => errors.push(event.error().stack));
        return context.newPage();
      },
      async join(name, part, { viewport, link = seats.link, page: given } = {}) {
        const page = given ?? (await seats.device(viewport));
        await page.goto(link);
        await askToJoin(page, name, part);
        await seats.host.getByRole('button', { name: `Admit ${name}`, exact: true }).click();
        await page.getByRole('textbox', { name: 'Roll or ask' }).waitFor();
        return page;
      },
    };
    await use(seats);
    await browser.close();
    await relay.close();
    expect(errors, 'uncaught errors at the seats').toEqual([]);
  },
};

export const seatsTest = test.extend(seatsFixture);
