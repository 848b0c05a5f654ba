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

/** With Alt, a Mac types another character, so those keys go by their place on the keyboard. */
function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
  const command = event.ctrlKey || event.metaKey;
  if (event.altKey && !command) {
    if (event.code === 'KeyG') return () => toggleAudience(event.shiftKey ? 'everyone' : 'gm');
    if (event.code === 'KeyR' && !event.shiftKey) return toggleRealDice;
  }
  if (document.querySelector('dialog[open]')) return undefined;
  if (command && event.key.toLowerCase() === 'z' && !hasText(event)) {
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
    return () => removeEventListener('keydown', onKey);
  }, []);
}
