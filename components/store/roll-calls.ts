import { signal } from '@preact/signals';
import type { Attempt } from '../../engine/model/sheet';
import type { Roller } from '../../engine/sheets/changes';
import { switches } from './mirror';

/** The dialog about calls for a roll that is open: to make one from a sheet's roll, or to see to the one with this key. */
export const callDialog = signal<{ roller: Roller; attempt: Attempt } | { key: string } | undefined>(undefined);

export function callFor(roller: Roller, attempt: Attempt): void {
  callDialog.value = { roller, attempt };
}

export function closeCallDialog(): void {
  callDialog.value = undefined;
}

switches.subscribe(closeCallDialog);
