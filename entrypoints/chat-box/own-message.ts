import { textIn } from './box';
import { memory } from './observe';
import { pressEnter, SENDING_MS, type, until } from './typing';

const BUTTON = 'button, [role="button"]';

/**
 * The GM may write and send a message of their own while our line is in the box, and the two would go out as one. So
 * what they do there is held back. Gives the function that does it for them, once the box is theirs again.
 */
export function holdOwnMessage(box: HTMLElement): () => Promise<void> {
  /** Text to type, or a way to send it. */
  const held: (string | (() => void))[] = [];
  const holding = new AbortController();
  const takeText = () => (typeof held.at(-1) === 'string' ? (held.pop() as string) : '');
  const write = (text = '') => held.push(takeText() + text);
  const hold = <Name extends keyof WindowEventMap>(
    name: Name,
    fits: (event: WindowEventMap[Name]) => unknown,
    keep: (event: WindowEventMap[Name]) => void,
  ) => {
    const listen = (event: WindowEventMap[Name]) => {
      if (!event.isTrusted || !fits(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      keep(event);
    };
    addEventListener(name, listen, { capture: true, signal: holding.signal });
  };
  const isInBox = ({ target }: Event) => target instanceof Node && box.contains(target);
  // Ctrl with Alt is AltGr.
  const isShortcut = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) =>
    key === 'Tab' || (key !== 'Enter' && (metaKey || (ctrlKey && !altKey)));
  const buttonAt = ({ target }: Event) => (target instanceof Element ? target.closest<HTMLElement>(BUTTON) : null);

  hold(
    'keydown',
    (event) => isInBox(event) && !isShortcut(event),
    ({ key, shiftKey }) => {
      if (key === 'Backspace') write(takeText().slice(0, -1));
      else if (key === 'Enter' && shiftKey) write(' ');
      else if (key === 'Enter' && held.length > 0) held.push(() => pressEnter(box));
      else if (key.length === 1) write(key);
    },
  );
  hold('paste', isInBox, ({ clipboardData }) => write(clipboardData?.getData('text/plain')));
  hold('beforeinput', isInBox, ({ data }) => write(data ?? ''));
  hold(
    'click',
    (event) => held.length > 0 && box.closest(`:has(${BUTTON})`)?.contains(buttonAt(event)),
    (event) => held.push(() => buttonAt(event)?.click()),
  );
  memory.isHolding = true;

  return async () => {
    try {
      for (let act = held.shift(); act !== undefined; act = held.shift()) {
        const before = textIn(box);
        if (typeof act === 'function') {
          act();
          await until(() => before === '' || textIn(box) !== before, SENDING_MS);
        } else if (act) await type(box, act);
      }
    } finally {
      holding.abort();
      memory.isHolding = false;
    }
  };
}
