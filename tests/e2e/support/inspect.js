import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from '@playwright/test';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function violations(runOnly) {
  // A colour in mid-transition would be measured as it is.
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const rules = { 'target-size': { enabled: true } };
  // What has scrolled part-way under a sticky bar is not a small target, though axe would measure it as one.
  const sticky = [...document.querySelectorAll('*')].filter((each) => getComputedStyle(each).position === 'sticky');
  for (const bar of sticky) bar.style.position = 'static';
  const found = await axe.run({ ...(runOnly ? { runOnly } : { rules }), resultTypes: ['violations'], iframes: false });
  for (const bar of sticky) bar.style.position = '';
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
  );
}

function sidewaysScrollers() {
  const scrolls = (element) =>
    element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflowX);
  // A table that a user wrote may be wider than any panel, and scrolls in a box of its own.
  return [...document.querySelectorAll(':not(input, textarea, .prose-table)')]
    .filter((element) => element.scrollWidth > element.clientWidth + 1 && scrolls(element))
    .map((element) => `${element.cloneNode().outerHTML} is ${element.scrollWidth} px wide`);
}

/** `innerWidth` changes at once, but a page is told of its new size only when it draws its next frame. */
async function drawnAt(target, size) {
  const measured = () => target.evaluate('({ width: innerWidth, height: innerHeight })');
  await expect.poll(measured, { intervals: [10] }).toMatchObject(size);
  await target.evaluate('new Promise(requestAnimationFrame)');
}

/** Gives a tab a new size, and waits until it is laid out for that. */
export async function resize(page, size) {
  await page.setViewportSize(size);
  await drawnAt(page, size);
}

/** How to size and photograph a tab, the overlay's frame, or the real popup or side panel. */
async function viewOf(target) {
  if (target.parentFrame?.()) {
    const element = await target.frameElement();
    const style = await element.getAttribute('style');
    const width = await target.evaluate('innerWidth');
    return {
      camera: element,
      async setWidth(width) {
        await element.evaluate((frame, px) => frame.style.setProperty('width', px, 'important'), `${width}px`);
        await drawnAt(target, { width });
      },
      async restore() {
        await element.evaluate((frame, before) => Object.assign(frame.style, { cssText: before }), style);
        await drawnAt(target, { width });
      },
    };
  }
  const size = target.viewportSize();
  if (!size) return { camera: target, sizedByBrowser: true, setWidth() {}, restore() {} };
  return {
    camera: target,
    setWidth: (width) => resize(target, { ...size, width }),
    restore: () => resize(target, size),
  };
}

/**
 * Checks a screen as it stands: axe finds nothing in light or dark, and nothing scrolls sideways at 320 px (the real
 * popup and side panel keep their own width). With SHOTS naming a folder, saves screenshots there.
 */
export async function inspect(target, name) {
  const page = target.page?.() ?? target;
  const view = await viewOf(target);
  const setTheme = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    const applies = () => target.evaluate(`matchMedia('(prefers-color-scheme: ${colorScheme})').matches`);
    await expect.poll(applies, { intervals: [10] }).toBe(true);
  };
  const shoot = async (label) => {
    if (!process.env.SHOTS) return;
    await view.camera.screenshot({ path: join(process.env.SHOTS, `${name}-${label}.png`), animations: 'disabled' });
  };

  if (!(await target.evaluate("'axe' in window"))) await target.evaluate(`${AXE};0`);
  await view.setWidth(320);
  const sideways = await target.evaluate(sidewaysScrollers);
  await setTheme('dark');
  // Only colours differ between the themes, so the other rules run once.
  const dark = await target.evaluate(violations, ['color-contrast', 'link-in-text-block']);
  await shoot('320-dark');
  await setTheme('light');
  const light = await target.evaluate(violations);
  await shoot('320-light');
  if (process.env.SHOTS && !view.sizedByBrowser) {
    await view.setWidth(400);
    for (const theme of ['dark', 'light']) {
      await setTheme(theme);
      await shoot(`400-${theme}`);
    }
  }
  await view.restore();
  expect.soft({ sideways, light, dark }, `the screen "${name}"`).toEqual({ sideways: [], light: [], dark: [] });
}
