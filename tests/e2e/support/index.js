import { test as base, expect } from '@playwright/test';
import { hasDesktopTools } from '../../../scripts/programs.js';
import { startDesktop } from './desktop.js';
import { launchSidetable } from './sidetable.js';
import { typeOnlyWithFocus } from './typing.js';

export { inspect, resize } from './inspect.js';
export { expect };

/** `test.use({ launch: { origins, hosts } })` passes options to launchSidetable. */
export const test = base.extend({
  launch: [{}, { option: true }],
  display: {},
  sidetable: async ({ launch, display }, use) => {
    const sidetable = await launchSidetable({ ...launch, browser: { ...display, ...launch.browser } });
    typeOnlyWithFocus(sidetable.context.pages()[0].locator('html'));
    await use(sidetable);
    await sidetable.close();
    expect(sidetable.errors, 'uncaught errors').toEqual([]);
  },
});

/** The same in a real window on a virtual screen, with a `desktop` that presses real keys. */
export const desktopTest = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  desktop: async ({}, use, testInfo) => {
    testInfo.skip(!process.env.CI && !hasDesktopTools(), 'Needs Xvfb, openbox and xdotool.');
    const desktop = await startDesktop();
    await use(desktop);
    await desktop.close();
  },
  display: ({ desktop }, use) => use({ headless: false, env: desktop.env }),
});
