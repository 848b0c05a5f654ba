import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/preact';
import { afterAll, afterEach, beforeEach, expect, vi } from 'vitest';
import { bundled } from '../../engine/support/packs';
import { closeAll } from './app';
import { standInForPictures } from './pictures';

// Once loaded, that library would draw after every event, in this file and in whichever run later. A browser does not.
configure({ eventWrapper: (fire) => fire(), asyncWrapper: (wait) => wait() });

// Node 20 lacks this, and every browser that Sidetable runs in has it.
Promise.withResolvers ??= () => {
  const parts = {};
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
};

// The packs are the only files that a surface fetches.
globalThis.fetch = async (address) => ({ text: () => bundled(address) });
document.fonts ??= new EventTarget();
// Worker threads are the browser tests' matter: here one never answers.
globalThis.Worker ??= class extends EventTarget {
  postMessage() {}
  terminate() {}
};
// So is the clipboard.
document.execCommand ??= () => true;

beforeEach(standInForPictures);

// A browser saves a download and stays on its page, where happy-dom would follow the link.
HTMLAnchorElement.prototype.click = () => {};

// What a browser does for a modal dialog: it takes the focus, and Escape closes the topmost.
const { showModal } = HTMLDialogElement.prototype;
HTMLDialogElement.prototype.showModal = function () {
  showModal.call(this);
  (this.querySelector('[autofocus]') ?? this.querySelector('button'))?.focus();
};
function closeOnEscape({ key, defaultPrevented }) {
  if (key !== 'Escape' || defaultPrevented) return;
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  if (dialog) dialog.close();
  else openPopover?.hidePopover();
}
addEventListener('keydown', closeOnEscape);

// And for a popover: its button opens and closes it, and so does a press anywhere else.
let openPopover: HTMLElement | undefined;
const toggle = (popover, newState) => popover.dispatchEvent(Object.assign(new Event('beforetoggle'), { newState }));
HTMLElement.prototype.onbeforetoggle = null;
HTMLElement.prototype.showPopover = () => {};
HTMLElement.prototype.hidePopover = function () {
  openPopover = undefined;
  toggle(this, 'closed');
};
function togglePopovers(event) {
  const wanted = event.target.closest?.('[popovertarget]')?.nextElementSibling;
  const before = openPopover;
  if (event.defaultPrevented || event.composedPath().includes(before)) return;
  before?.hidePopover();
  if (!wanted || wanted === before) return;
  openPopover = wanted;
  toggle(wanted, 'open');
}
addEventListener('click', togglePopovers);

// Every root numbers its ids from 0, so a page that was left behind would lend its labels to the next test's fields,
// in whichever file runs next.
afterEach(() => {
  closeAll();
  cleanup();
  const left = [...document.body.children];
  for (const element of left) element.remove();
  expect(left, 'what the test left in the page').toEqual([]);
});

// The next file gets this window, and sets it up again.
afterAll(() => {
  removeEventListener('keydown', closeOnEscape);
  removeEventListener('click', togglePopovers);
  HTMLDialogElement.prototype.showModal = showModal;
  localStorage.clear();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.resetModules();
});
