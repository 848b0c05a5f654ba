import { useLayoutEffect } from 'preact/hooks';
import { toggleAudience } from '../prompt/line';
import { focusPrompt } from '../rolls/focus-prompt';
import { toggleRealDice } from '../store/real-dice';
import { bringBack, takeBack } from './take-back';

function isTyping({ target }: KeyboardEvent): boolean {
  return (
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.selectionStart !== null)
  );
}

function hasText(event: KeyboardEvent): boolean {
  return isTyping(event) && (event.target as HTMLInputElement).value !== '';
}

/** What each field held after the user's last edit of it. One that holds anything else was set by the page since. */
const lastEdits = new WeakMap<EventTarget, { value: string; wasUndo: boolean }>();

function noteEdit(event: Event): void {
  const { target, inputType } = event as InputEvent;
  // A switch or a chip has no type of input, and nothing of its own to undo.
  if (!target || !inputType) return;
  lastEdits.set(target, { value: (target as HTMLInputElement).value, wasUndo: inputType === 'historyUndo' });
}

function forgetReplacedEdit({ target }: Event): void {
  if (target && lastEdits.get(target)?.value !== (target as HTMLInputElement).value) lastEdits.delete(target);
}

/** Text that was deleted is an edit too, though it leaves the field empty. */
function hasOwnEdit({ target, shiftKey }: KeyboardEvent): boolean {
  const last = target && lastEdits.get(target);
  return Boolean(last && (!last.wasUndo || shiftKey || document.queryCommandEnabled('undo')));
}

/** With Alt, a Mac types another character, so those keys go by their place on the keyboard. */
function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
  const command = event.ctrlKey || event.metaKey;
  if (event.altKey && !command) {
    if (event.code === 'KeyG') return () => toggleAudience(event.shiftKey ? 'everyone' : 'gm');
    if (event.code === 'KeyR' && !event.shiftKey) return toggleRealDice;
  }
  if (document.querySelector('dialog[open]')) return undefined;
  if (command && event.key.toLowerCase() === 'z' && !hasText(event) && !hasOwnEdit(event)) {
    return event.shiftKey ? bringBack : takeBack;
  }
  return event.key === '/' && !isTyping(event) ? focusPrompt : undefined;
}

export function useKeys(): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const action = actionFor(event);
      if (!action) return;
      event.preventDefault();
      if (!event.repeat) action();
    };
    addEventListener('keydown', onKey);
    addEventListener('keydown', forgetReplacedEdit, { capture: true });
    addEventListener('input', noteEdit, { capture: true });
    return () => {
      removeEventListener('keydown', onKey);
      removeEventListener('keydown', forgetReplacedEdit, { capture: true });
      removeEventListener('input', noteEdit, { capture: true });
    };
  }, []);
}
