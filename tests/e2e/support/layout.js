import { expect } from '@playwright/test';
import { boxOf, resizeTo } from './overlay.js';

export async function expectInView(...parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

/** Whatever could scroll counts, even while it holds too little to. */
export async function expectNoNestedScroller(surface) {
  const nested = await surface.evaluate(() => {
    const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
    const around = (element) => (element.matches('dialog, [popover]') ? null : element.parentElement);
    const isInScroller = (element) => around(element) && (scrolls(around(element)) || isInScroller(around(element)));
    const { scrollHeight, clientHeight } = document.documentElement;
    return [...document.querySelectorAll('body :not(textarea, .prose-table)')]
      .filter((element) => element.checkVisibility() && scrolls(element))
      .filter((element) => scrollHeight > clientHeight || isInScroller(element))
      .map((element) => element.className);
  });
  expect(nested).toEqual([]);
}

export async function overlayOf360By600(sidetable, page) {
  const overlay = await sidetable.float(page ?? (await sidetable.visit()));
  await resizeTo(overlay, 360, 600);
  await expect.poll(() => boxOf(overlay)).toMatchObject({ width: 360, height: 600 });
  return overlay;
}
