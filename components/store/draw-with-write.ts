import { options } from 'preact';
import { onStored } from './storage';

const LONGEST_WAIT = 25;

let waiting = false;
const putOff: (() => void)[] = [];

options.debounceRendering = (draw) => (waiting ? putOff.push(draw) : queueMicrotask(draw));

/** For a write that would take the processor from a roll, which the other surfaces have to draw too. */
export function afterTheRoll(write: () => void): void {
  if (waiting) putOff.push(() => setTimeout(write, LONGEST_WAIT));
  else write();
}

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
