import { notify } from '../kit/Notices';

// Whichever control a command is sent from waits for that command: it shows so, and takes no second press. This is
// done once, over the whole page, so no screen has to remember to, and the host's screens pay nothing for it.

import type { Control, Press } from '../../seats/guest/device';
import './controls.css';

const CONTROL = 'button, input, textarea, select, form';
const TYPED_IN = 'input:not([type="checkbox"], [type="radio"]), textarea';
const DIALOG = 'dialog, [popover]';
/** For a button that has something new to send, as the prompt's has once another line is typed. */
const FRESH = 'data-fresh';

function nameOf(control: Element): string {
  const face = control.matches('form') ? control.querySelector('button') : control;
  const words = face?.getAttribute('aria-label') ?? (face?.closest('label') ?? face)?.textContent;
  return words?.trim() ?? '';
}

/** The names of all that lies around it, without their numbers, which the press itself may change. */
function surroundingsOf({ parentElement: around }: Element): string {
  if (!around) return '';
  const name = around.matches('dialog') ? around.querySelector('h2')?.textContent : around.getAttribute('aria-label');
  return surroundingsOf(around) + (name?.replace(/\d/g, '') ?? '');
}

function namesakes({ name, within }: Omit<Control, 'place'>): Element[] {
  return [...document.querySelectorAll(CONTROL)].filter(
    (each) => nameOf(each) === name && surroundingsOf(each) === within,
  );
}

function controlOf(event: Event): Element | null {
  const control = (event.target as Element).closest?.(CONTROL) ?? null;
  if (!control?.matches('form')) return control;
  if (event.type !== 'submit') return null;
  const { elements } = control as HTMLFormElement;
  const button = (event as SubmitEvent).submitter ?? [...elements].find((each) => each.matches('[type="submit"]'));
  return (button?.matches('[hidden]') ? document.querySelector('.action-slot .button-main') : button) ?? control;
}

/** A form with no button of its own to submit it stands for all of its buttons. */
const partsOf = (control: Element) => (control.matches('form') ? [...control.querySelectorAll('button')] : [control]);

/** A second press of most controls is a slip. On one that counts it is meant, so the player must know that it was lost. */
function sayUncounted(control: Element): void {
  const canType = control.parentElement?.querySelector('[role="spinbutton"]');
  notify(`Not every press counted: each waits for the host.${canType ? ' You can type the number instead.' : ''}`);
}

/** Knows a control as a user does, by its name and its place, so that it is the same one after a redraw or a reload. */
export class Controls {
  private event?: Event;
  /** The last to be clicked, and what led to it. */
  private clicked: Element[] = [];
  /** Those of the press that has just been answered, for a command that follows from it. */
  private answered?: Control[];
  private readonly openers = new WeakMap<Element, Element[]>();
  /** For one whose name changes while it waits. */
  private readonly elements = new WeakMap<Control, Element>();
  /** Those that are shown as waiting, each with the `aria-disabled` that its screen has given it. */
  private readonly marked = new Map<Element, string | null>();
  private readonly observer = new MutationObserver((changes) => this.show(changes));

  constructor(private readonly waiting: () => readonly Press[]) {}

  /** Answers with how to stop. */
  follow(): () => void {
    const types = ['click', 'submit', 'change', 'keydown', 'focusout'];
    for (const type of types) document.addEventListener(type, this.hear, true);
    this.show();
    return () => {
      for (const type of types) document.removeEventListener(type, this.hear, true);
      this.observer.disconnect();
    };
  }

  /** The control that is being pressed, and then those that opened the dialogs around it. */
  pressed(): Control[] | undefined {
    const control = this.event?.eventPhase ? controlOf(this.event) : null;
    return control ? this.trailOf(control).map(this.describe) : this.answered;
  }

  afterAnswer({ controls }: Press): void {
    this.answered = controls;
    setTimeout(() => {
      this.answered = undefined;
    });
  }

  /** Call it when the presses that wait have changed. It follows the page's own changes by itself. */
  show(changes = this.observer.takeRecords()): void {
    const { marked, observer } = this;
    observer.disconnect();
    for (const { attributeName, target } of changes) {
      const control = target as Element;
      if (attributeName === 'aria-disabled' && marked.has(control))
        marked.set(control, control.getAttribute(attributeName));
    }
    const waiting = [...new Set(this.find())];
    for (const [control, was] of marked) {
      if (waiting.includes(control)) continue;
      marked.delete(control);
      for (const name of ['data-waiting', 'aria-description', 'aria-disabled']) control.removeAttribute(name);
      if (was) control.setAttribute('aria-disabled', was);
    }
    for (const control of waiting.filter((each) => !marked.has(each))) {
      marked.set(control, control.getAttribute('aria-disabled'));
      control.setAttribute('data-waiting', '');
      control.setAttribute('aria-description', 'Waiting for the host');
      // Unlike `disabled`, this leaves it the focus.
      if (!control.matches(TYPED_IN)) control.setAttribute('aria-disabled', 'true');
    }
    if (this.waiting().some(({ controls }) => controls))
      observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-disabled', FRESH] });
  }

  private readonly hear = (event: Event): void => {
    // One event can set off another, as a press that closes its dialog moves the focus.
    if (!this.event?.eventPhase) this.event = event;
    const control = controlOf(event);
    if (!control) return;
    const dialog = control.closest(DIALOG);
    if (dialog && !this.openers.has(dialog)) this.openers.set(dialog, this.clicked);
    const isStep = control.matches('[role="spinbutton"]') && /^Arrow(Up|Down)/.test((event as KeyboardEvent).key);
    const isPress = isStep || event.type === 'submit' || (event.type === 'click' && !control.matches(TYPED_IN));
    if (isPress && this.find().some((waiting) => partsOf(control).includes(waiting))) {
      event.preventDefault();
      event.stopPropagation();
      if (isStep || control.matches('[data-repeatable]')) sayUncounted(control);
    } else if (event.type === 'click') this.clicked = this.trailOf(control);
  };

  private trailOf(control: Element): Element[] {
    const openers = this.openers.get(control.closest(DIALOG) ?? control) ?? [];
    return [control, ...openers.filter(({ isConnected }) => isConnected)];
  }

  private readonly describe = (element: Element): Control => {
    const known = { name: nameOf(element), within: surroundingsOf(element) };
    const control = { ...known, place: namesakes(known).indexOf(element) };
    this.elements.set(control, element);
    return control;
  };

  /** Where a dialog has closed with the press, it is the control that opened it that waits. */
  private find(): Element[] {
    return this.waiting().flatMap(({ controls = [] }) => {
      const found = controls
        .map((control) => namesakes(control)[control.place] ?? this.elements.get(control))
        .find((element) => element?.isConnected);
      return found && !found.hasAttribute(FRESH) ? partsOf(found) : [];
    });
  }
}
