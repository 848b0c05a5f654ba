import { isField, textIn } from './box';
import { withSelectionIn } from './focus';

const TYPING_MS = 500;
/** Some chats keep their text until their server has answered. */
export const SENDING_MS = 6000;
const BUBBLING = { bubbles: true, cancelable: true, composed: true };

/** Editors redraw in a later task. Timers crawl in a hidden tab, so the time is read and not counted. */
export async function until(holds: () => boolean, most: number, every = 5): Promise<boolean> {
  const end = Date.now() + most;
  do await new Promise((resume) => setTimeout(resume, every));
  while (!holds() && Date.now() < end);
  return holds();
}

function setField(field: HTMLTextAreaElement | HTMLInputElement, text: string): void {
  field.value = text;
  field.dispatchEvent(new InputEvent('input', { ...BUBBLING, inputType: 'insertText', data: text }));
}

/** True when the editor took it. */
function beforeInput(box: HTMLElement, inputType: string, data?: string): boolean {
  return !box.dispatchEvent(new InputEvent('beforeinput', { ...BUBBLING, inputType, data }));
}

/** True when the editor took it. */
function paste(box: HTMLElement, text: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  // Firefox takes the data by its own two options, and ignores the standard one.
  const options = { ...BUBBLING, clipboardData, dataType: 'text/plain', data: text };
  return !box.dispatchEvent(new ClipboardEvent('paste', options));
}

/** A command acts wherever the selection is, and the page may just have moved it. */
function command(box: HTMLElement, name: string, text?: string): boolean {
  return box.contains(getSelection()?.anchorNode ?? null) && document.execCommand(name, false, text);
}

/** Adds to what the box holds. No one way works in every rich editor, so each is tried until text appears. */
export async function type(box: HTMLElement, text: string): Promise<void> {
  if (isField(box)) {
    setField(box, box.value + text);
    await until(() => true, 0);
    return;
  }
  const before = textIn(box);
  const ways = [
    () => paste(box, text),
    () => beforeInput(box, 'insertText', text),
    () => command(box, 'insertText', text),
  ];
  for (const way of ways) {
    const isTaken = withSelectionIn(box, 'end', way);
    if (await until(() => textIn(box) !== before, isTaken ? TYPING_MS : 0)) return;
  }
}

export function clear(box: HTMLElement): void {
  if (isField(box)) setField(box, '');
  else withSelectionIn(box, 'all', () => beforeInput(box, 'deleteContentBackward') || command(box, 'delete'));
}

export function pressEnter(box: HTMLElement): void {
  const key = { ...BUBBLING, key: 'Enter', code: 'Enter', keyCode: 13, which: 13 };
  withSelectionIn(box, 'end', () => {
    const isUnhandled =
      box.dispatchEvent(new KeyboardEvent('keydown', key)) &&
      box.dispatchEvent(new KeyboardEvent('keypress', { ...key, charCode: 13 }));
    box.dispatchEvent(new KeyboardEvent('keyup', key));
    if (isUnhandled && box instanceof HTMLInputElement && box.value) box.form?.requestSubmit();
  });
}
