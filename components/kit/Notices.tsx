import { signal } from '@preact/signals';
import { CircleAlert, X } from 'lucide-preact';
import { Button, IconButton } from './Button';
import './notice.css';

interface Notice {
  text: string;
  problem?: boolean;
  action?: { label: string; run(): unknown };
}

const LINGER = 3000;
const notice = signal<Notice | undefined>(undefined);

/** Says that something worked. It fades, unless it offers an action. */
export function notify(text: string, action?: Notice['action']): void {
  const shown = { text, action };
  notice.value = shown;
  if (!action) setTimeout(() => notice.value === shown && dismiss(), LINGER);
}

/** Says what went wrong, until it is dismissed or the next command is sent. */
export function complain(text: string, action?: Notice['action']): void {
  notice.value = { text, action, problem: true };
}

export function dismiss(): void {
  notice.value = undefined;
}

/** For a notice whose cause has gone. A later one stays. */
export function withdraw(text: string): void {
  if (notice.peek()?.text === text) dismiss();
}

/** What was wrong with a sheet's contents no longer matters once the user has left it. */
export function dismissProblem(): void {
  if (notice.peek()?.problem) dismiss();
}

export function Notices() {
  const shown = notice.value;
  return (
    <div class="notices" aria-live="polite">
      {shown && (
        <div class={`notice row ${shown.problem ? 'notice-problem' : ''}`}>
          {shown.problem && <CircleAlert class="bad" size={16} aria-hidden />}
          <p class="grow" role={shown.problem ? 'alert' : 'status'}>
            {shown.text}
          </p>
          {shown.action && (
            <Button
              look="chip"
              onClick={() => {
                dismiss();
                shown.action?.run();
              }}
            >
              {shown.action.label}
            </Button>
          )}
          <IconButton data-reads label="Dismiss" icon={X} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
