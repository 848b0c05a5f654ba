import type { FEIGNING } from '../../../platform/chat-script';

/**
 * Runs in the page, just before a post. Editors take the focus when text comes and chats when they send, and some
 * hear no key without it. But the GM is typing on, and a key that meets the focus on its way between two frames is
 * lost. So for one post the page is told that its box has the focus, and its own calls to move it do nothing.
 */
export function feignFocus({ start, end }: typeof FEIGNING): void {
  const begin = ({ target: box }: Event) => {
    const { prototype } = HTMLElement;
    const { focus } = prototype;
    prototype.focus = () => {};
    Object.defineProperty(document, 'activeElement', { configurable: true, get: () => box });
    const stop = () => {
      prototype.focus = focus;
      Reflect.deleteProperty(document, 'activeElement');
    };
    addEventListener(end, stop, { once: true });
  };
  // Undoes any patches that an earlier post has left, so that they are never applied twice.
  dispatchEvent(new Event(end));
  addEventListener(start, begin, { capture: true, once: true });
  addEventListener(end, () => removeEventListener(start, begin, true), { once: true });
}
