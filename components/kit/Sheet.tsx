import { computed, signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, type ButtonProps, IconButton } from './Button';
import { dismissProblem, Notices } from './Notices';
import { Paused, paused } from './Paused';
import './sheet.css';

const openSheets = signal<string[]>([]);

export const isUnderSheet = computed(() => openSheets.value.length > 0);

export function closeSheets(): void {
  for (const dialog of [...document.querySelectorAll('dialog')].reverse()) dialog.close();
}

/** A modal dialog makes the rest of the page inert, so notices show in the topmost sheet when there is one. */
export function PageNotices() {
  return isUnderSheet.value ? null : <Notices />;
}

/**
 * The value as it was before any sheet opened. A sheet goes when its button does, so this is for whatever decides that
 * a button is drawn, where a player or a relay can change it at any moment.
 */
export function useStillUnderSheet<Value>(value: Value): Value {
  const still = useRef(value);
  if (!isUnderSheet.value) still.current = value;
  return still.current;
}

/** A switch takes effect at once, so it leaves nothing to lose. */
function isSwitch(target: EventTarget | null): boolean {
  return target instanceof Element && target.role === 'switch';
}

/** Chromium gives a text box the focus back without its caret, and the box then takes no typing. */
function restoreCaret(): void {
  const box = document.activeElement;
  if (!(box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement)) return;
  box.blur();
  box.focus({ preventScroll: true });
}

/** A dialog looks for its first field only as it opens, and a form that loads on demand is not there yet. */
function focusLateField(dialog: HTMLDialogElement): MutationObserver {
  const openedOn = document.activeElement;
  const arrivals = new MutationObserver(() => {
    const first = dialog.querySelector<HTMLElement>('[autofocus]');
    if (first && document.activeElement === openedOn) first.focus();
    if (first) arrivals.disconnect();
  });
  if (!dialog.querySelector('[autofocus]')) arrivals.observe(dialog, { childList: true, subtree: true });
  return arrivals;
}

interface SheetProps {
  title: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog that is open for as long as it is rendered. */
export function Sheet({ title, class: className = '', onClose, children }: SheetProps) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  // A stray click beside a sheet must not throw away what was typed or chosen in it.
  const [touched, setTouched] = useState(false);
  const beganBeside = useRef(false);
  const leave = () => {
    dismissProblem();
    onClose();
  };
  const latestLeave = useRef(leave);
  latestLeave.current = leave;
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const arrivals = element && focusLateField(element);
    const closed = () => latestLeave.current();
    element?.addEventListener('close', closed);
    openSheets.value = [...openSheets.peek(), id];
    return () => {
      element?.removeEventListener('close', closed);
      arrivals?.disconnect();
      // Closing, and not just removing, is what gives the focus back, once no sheet lies over this one.
      for (const inner of [...(element?.querySelectorAll('dialog') ?? [])].reverse()) inner.close();
      element?.close();
      restoreCaret();
      openSheets.value = openSheets.peek().filter((other) => other !== id);
    };
  }, [id]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      class={`sheet ${className}`}
      aria-labelledby={id}
      // Not `closedby`, which closes it at the second half of the double click that opened it.
      onPointerDown={({ target }) => {
        beganBeside.current = target === dialog.current;
      }}
      onClick={({ target, detail }) =>
        target === dialog.current && beganBeside.current && detail < 2 && !touched && leave()
      }
      onInput={({ target }) => !isSwitch(target) && setTouched(true)}
    >
      <div class="sheet-title row spread">
        <h2 id={id}>{title}</h2>
        <IconButton label="Close" data-reads icon={X} onClick={leave} />
      </div>
      {paused.value && <Paused />}
      <div class="sheet-body stack roomy">{children}</div>
      {openSheets.value.at(-1) === id && <Notices />}
    </dialog>
  );
}

export type SheetButtonProps = Omit<ButtonProps, 'children' | 'title' | 'label'> & {
  label: string;
  /** The sheet's title, when it is not the label. */
  title?: string;
  /** What the button shows, when it is not the label. */
  face?: ComponentChildren;
  children(close: () => void): ComponentChildren;
};

export function SheetButton({ label, title = label, face, children, ...button }: SheetButtonProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const wordless = button.look === 'icon';
  return (
    <>
      <Button
        {...button}
        {...((wordless || face !== undefined) && { 'aria-label': label, title: label })}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {wordless ? undefined : (face ?? label)}
      </Button>
      {open && (
        <Sheet title={title} onClose={close}>
          {children(close)}
        </Sheet>
      )}
    </>
  );
}
