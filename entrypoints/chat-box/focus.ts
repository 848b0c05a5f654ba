import { FEIGNING } from '../../platform/chat-script';
import { isField } from './box';

interface ClosedRoots {
  chrome?: { dom?: { openOrClosedShadowRoot(element: Element): ShadowRoot | null } };
}

/** The overlay's frame lies in a closed shadow root, which each browser opens to an extension in its own way. */
function focusedIn(root: DocumentOrShadowRoot): HTMLElement | undefined {
  const focused = root.activeElement;
  if (!(focused instanceof HTMLElement)) return undefined;
  const inner = (globalThis as ClosedRoots).chrome?.dom?.openOrClosedShadowRoot(focused);
  const shadow = inner ?? (focused as { openOrClosedShadowRoot?: ShadowRoot }).openOrClosedShadowRoot;
  return (shadow && focusedIn(shadow)) ?? focused;
}

/** Gives the function that takes the focus out of the box again, to where it and the caret are now. */
function noteFocus(box: HTMLElement, holder = focusedIn(document)): () => void {
  const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = getSelection() ?? {};
  return () => {
    if (document.activeElement !== box || holder === box) return;
    if (!holder || holder === document.body) return box.blur();
    holder.focus({ preventScroll: true });
    if (holder.isContentEditable && anchorNode && focusNode && holder.contains(anchorNode)) {
      getSelection()?.setBaseAndExtent(anchorNode, anchorOffset, focusNode, focusOffset);
    }
  };
}

/**
 * Editors act at the page's selection. Moving that leaves the focus in another frame alone, but takes it from a
 * field of this one, so it goes back before any key can come.
 */
export function withSelectionIn<Value>(box: HTMLElement, where: 'all' | 'end', act: () => Value): Value {
  if (isField(box)) return act();
  const giveBack = noteFocus(box);
  const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  const last = texts.lastChild();
  const isTyped = last instanceof Text && last.parentElement?.isContentEditable;
  if (where === 'all') getSelection()?.selectAllChildren(box);
  else getSelection()?.collapse(isTyped ? last : (box.firstElementChild ?? box), isTyped ? last.length : 0);
  document.dispatchEvent(new Event('selectionchange'));
  const value = act();
  giveBack();
  return value;
}

/** Keeps the focus where the GM has it until `signal` ends the post, or they point or tab somewhere in this frame. */
export function keepFocus(box: HTMLElement, signal: AbortSignal): void {
  const moved = new AbortController();
  const listening = { capture: true, signal: AbortSignal.any([signal, moved.signal]) };
  listening.signal.addEventListener('abort', () => dispatchEvent(new Event(FEIGNING.end)));
  addEventListener('pointerdown', () => moved.abort(), listening);
  addEventListener('keydown', ({ key }) => key === 'Tab' && moved.abort(), listening);
  // An editor moves the selection by itself too, when it redraws.
  let giveBack = noteFocus(box);
  const noteAgain = ({ target }: Event) => {
    if (target !== box) giveBack = noteFocus(box);
  };
  addEventListener('input', noteAgain, listening);
  addEventListener('focusin', ({ target }) => target === box && queueMicrotask(giveBack), listening);
  box.dispatchEvent(new Event(FEIGNING.start));
}
