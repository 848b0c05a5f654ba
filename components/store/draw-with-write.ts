import { options } from 'preact';
import { onStored } from './storage';

const LONGEST_WAIT = 25;

let waiting = false;
const putOff: (() => void)[] = [];

/** For work that would take the processor or the disk from a roll. */
export function afterTheRoll(work: () => void): void {
  if (waiting) putOff.push(work);
  else queueMicrotask(work);
}

options.debounceRendering = afterTheRoll;

function stopWaiting(): void {
  waiting = false;
  for (const work of putOff.splice(0)) work();
}

/**
 * Puts drawing off until `work` has written, so that its result is in the very next frame. A frame that showed only
 * that it had begun would take the processor from it. Whatever is typed meanwhile meets a screen that is up to date.
 */
export function drawWithWrite<Value>(work: () => Promise<Value>): Promise<Value> {
  waiting = true;
  const timer = setTimeout(stopWaiting, LONGEST_WAIT);
  return work().finally(() => {
    clearTimeout(timer);
    stopWaiting();
  });
}

export function listenWhileWaiting(root: HTMLElement): void {
  onStored(() => waiting && queueMicrotask(stopWaiting));
  for (const type of ['keydown', 'beforeinput']) root.addEventListener(type, stopWaiting, true);
}
