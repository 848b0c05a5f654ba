import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { prompt } from '../../e2e/support/play.js';

// Each probe reads the clock inside the pages, so that the driver's own round trips are not counted.

/** A person presses Enter on a browser at rest, with the preview drawn. The floor starts from the same rest. */
async function settle() {
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 200 }));
  await new Promise((resolve) => setTimeout(resolve, 100));
}

async function animationsEnd() {
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
}

/** A bare message, a 1 KB write, and `onChanged` in a second page. */
export async function floorOnce(sender, receiver) {
  await receiver.evaluate(() => {
    globalThis.arrival = new Promise((resolve) => {
      globalThis.arrive = resolve;
    });
    globalThis.listener ??= () => arrive(performance.timeOrigin + performance.now());
    if (!chrome.storage.local.onChanged.hasListener(listener)) chrome.storage.local.onChanged.addListener(listener);
  });
  await sender.evaluate(settle);
  const start = await sender.evaluate(async () => {
    const now = performance.timeOrigin + performance.now();
    await chrome.runtime.sendMessage({});
    return now;
  });
  return (await receiver.evaluate(() => arrival)) - start;
}

export function awaitResult() {
  globalThis.arrival = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      resolve(performance.timeOrigin + performance.now());
      observer.disconnect();
    });
    observer.observe(document.querySelector('[role=log]'), { childList: true });
  });
}

/** A search may show nothing new, so this waits for the panel to have dealt with the write and laid itself out. */
export function awaitLayout() {
  globalThis.arrival = new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(document.body.offsetHeight && performance.timeOrigin + performance.now());
    const heard = (changes) => {
      if (!Object.keys(changes).some((key) => key.includes(':entry:'))) return;
      chrome.storage.local.onChanged.removeListener(heard);
      port2.postMessage(null);
    };
    chrome.storage.local.onChanged.addListener(heard);
  });
}

/**
 * From Enter in one surface's prompt to the result in both surfaces' DOM. They share a thread, and which of them the
 * browser tells first is chance, so timing only one would give either of two figures.
 */
export async function rollOnce(sender, receiver, awaitReceiver = awaitResult, line = '1d20+5') {
  await prompt(sender).fill(line);
  await sender.getByRole('option').first().waitFor();
  return enterOnce(sender, receiver, awaitReceiver);
}

/** From Enter, wherever the sender has the focus. */
export async function enterOnce(sender, receiver, awaitReceiver = awaitResult) {
  const pages = [sender, receiver];
  await sender.evaluate(awaitResult);
  await receiver.evaluate(awaitReceiver);
  await sender.evaluate(settle);
  const start = await sender.evaluate(async () => {
    const now = performance.timeOrigin + performance.now();
    const focused = document.activeElement;
    if (focused.matches('button')) focused.click();
    else focused.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve, 30));
    return now;
  });
  const time = Math.max(await sender.evaluate(() => arrival), await receiver.evaluate(() => arrival)) - start;
  // The die is still settling, and drawing it would slow whichever probe comes next.
  for (const page of pages) await page.evaluate(animationsEnd);
  return time;
}

/** Playwright would pause the page as it starts, and slow each of its requests. */
async function unattended(work) {
  process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '';
  return work().finally(() => Object.assign(process.env, { PW_CHROMIUM_ATTACH_TO_OTHER: '1' }));
}

/** From asking for the real side panel to its first frame with all of `selectors`. `opener` looks in from its process. */
export async function openPanelOnce(opener, selectors) {
  const openAndClose = async (wanted) => {
    const pause = (time) => new Promise((resume) => setTimeout(resume, time));
    const find = () => chrome.extension.getViews().find(({ location }) => location.pathname === '/sidepanel.html');
    const { id: windowId } = await chrome.windows.getCurrent();
    const start = performance.now();
    await chrome.sidePanel.open({ windowId });
    while (!find()) await pause(10);
    const panel = find();
    do await new Promise(panel.requestAnimationFrame);
    while (!panel.innerWidth || !wanted.every((selector) => panel.document.querySelector(selector)));
    // A task after the frame's callbacks comes after its layout and painting too.
    await pause(0);
    const time = performance.now() - start;
    // The browser slides the panel open, and then shut.
    await pause(400);
    panel.close();
    await pause(600);
    return time;
  };
  return unattended(() => opener.evaluate(openAndClose, selectors));
}

/** The browser shows a popup once its page has loaded, and by then the prompt has the focus. */
export async function openPopupOnce(sidetable) {
  const known = sidetable.context.pages();
  const time = await (await sidetable.worker()).evaluate(async () => {
    const start = performance.now();
    await chrome.action.openPopup();
    return performance.now() - start;
  });
  const popup = await sidetable.pageNamed('popup.html', known);
  await popup.locator('input:focus').waitFor();
  await popup.close();
  return time;
}

export async function panelHeap(sidetable) {
  const page = await sidetable.open('sidepanel.html');
  await page.getByRole('meter').waitFor();
  const session = await sidetable.context.newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await page.close();
  return usedSize / 1024;
}

export function gzippedKilobytes(build, files) {
  return files.reduce((total, file) => total + gzipSync(readFileSync(join(build, file))).length, 0) / 1000;
}

/**
 * From an input event until its preview is laid out, for each of these texts. A preview may stay the same from
 * one letter to the next, so the prompt is emptied in between.
 */
export async function typeTexts(texts) {
  const input = document.getElementById('prompt');
  const type = (text) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector('.preview') !== !text) return;
        observer.disconnect();
        resolve(document.body.offsetHeight);
      });
      observer.observe(document.body, { childList: true, subtree: true });
      input.value = text;
      input.dispatchEvent(new InputEvent('input', { bubbles: true }));
    });
  const times = [];
  for (const text of texts) {
    if (input.value) await type('');
    await new Promise((resolve) => setTimeout(resolve, 80));
    const start = performance.now();
    await type(text);
    times.push(performance.now() - start);
  }
  return times;
}

export const beginningsOf = (line) => [...line].map((_, at) => line.slice(0, at + 1));
