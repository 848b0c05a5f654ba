import { signal } from '@preact/signals';
import type { Roll } from '../../engine/model/ask';
import type { SavedRoll } from '../../engine/save/library';

/** The roll that is being saved or changed. Its sheet lies outside the prompt's preview and the entry that opened it. */
export const editedRoll = signal<(Roll & Partial<SavedRoll>) | undefined>(undefined);
