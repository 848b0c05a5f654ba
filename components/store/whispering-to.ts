import { signal } from '@preact/signals';
import { switches } from './mirror';

/** While a whisper is being written, the ids of the seats that it was begun for. With none, the host has yet to choose. */
export const whisperingTo = signal<readonly string[] | undefined>(undefined);

export function whisperTo(seats: readonly string[] | undefined): void {
  whisperingTo.value = seats;
}

switches.subscribe(() => whisperTo(undefined));
