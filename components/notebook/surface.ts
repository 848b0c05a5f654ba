import { signal } from '@preact/signals';

/** A surface without a Notebook tab opens its cards and creatures in a sheet. */
export const hasTabs = signal(true);
export const inSheet = signal<{ kind: 'card' | 'creature'; id: string } | undefined>(undefined);
