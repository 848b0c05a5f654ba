import type { Outcome } from '../../engine/posting/channel';
import type { ChatBox } from '../../engine/save/connections';
import { findBox, isField, showing, textIn } from './box';

/** Jitsi and Meet cut a message at 500 characters without a word, and Zoom's editor near 1,024. */
const MOST = { field: 500, editor: 1000 };
const DIALOG = 'dialog[open], [role="dialog"], [role="alertdialog"]';
/** Where a page may quote a line that the table has not got. The last is Jitsi's. */
const NOT_THE_CHAT = `${DIALOG}, [role="alert"], .privatemessage`;

export const ASKED = 'The chat has asked you a question about a post. Answer it there.';
export const PRIVATE = 'The chat is set to write to one person. Choose everyone there.';

interface Memory {
  /** The dialog that our last post brought up. */
  question?: HTMLElement;
  /** Some of what the GM typed is not in the box yet. */
  isHolding?: boolean;
  /** Another outcome for our last post, if the chat goes on to show one. */
  review?: Promise<Outcome | undefined>;
}
/** Each injection of this script has its own variables, but one global. */
export const memory: Memory & typeof globalThis = globalThis;

/** Editors turn symbols into pictures and spaces into other spaces, but leave words alone. */
export function words(text: string): string {
  return (text.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => `<${word}>`).join('');
}

/** How often the page shows the line as a message. */
export function timesShown(line: string, box: HTMLElement): number {
  // biome-ignore lint/performance/useDomNodeTextContent: a hidden copy, as for measuring the box, is no message.
  const timesIn = ({ innerText }: HTMLElement) => words(innerText).split(words(line)).length - 1;
  const quoting = [box, ...showing(NOT_THE_CHAT).filter((element) => !element.contains(box))];
  return quoting.reduce(
    (times, element) => times - (element.isConnected ? timesIn(element) : 0),
    timesIn(document.body),
  );
}

export function dialogsBeside(box: HTMLElement): HTMLElement[] {
  return showing(DIALOG).filter((dialog) => !dialog.contains(box));
}

/** Jitsi says so above its box, and names its choice of everyone "groupchat" in any language. */
export function isPrivate(): boolean {
  const isEveryone = ({ value, text }: HTMLOptionElement) => value === 'groupchat' || /^every(one|body)\b/i.test(text);
  const choices = showing('select').flatMap((select) => [...select.querySelectorAll('option')].find(isEveryone) ?? []);
  return showing('#chat-recipient[role="alert"]').length > 0 || choices.some(({ selected }) => !selected);
}

export function obstacleAt(box: HTMLElement): string | undefined {
  if (textIn(box) !== '' || memory.isHolding) return 'The chat box holds your own text. Send it or clear it.';
  // In Jitsi, another post would take that one's place in the dialog.
  if (memory.question?.checkVisibility()) return ASKED;
  return isPrivate() ? PRIVATE : undefined;
}

export function look(chatBox: ChatBox) {
  const box = findBox(chatBox);
  if (!box) return undefined;
  const most = isField(box) ? Math.min(MOST.field, box.maxLength > 0 ? box.maxLength : MOST.field) : MOST.editor;
  return { obstacle: obstacleAt(box), most };
}
