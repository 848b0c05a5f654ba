import { computed, signal } from '@preact/signals';
import type { Result } from '../../engine/result';
import { type CreatureListing, creatureListSlot, isKept } from '../../engine/save/creatures';
import { plural } from '../../engine/words';
import { notify } from '../kit/Notices';
import { send } from '../store/send';
import { watch } from '../store/storage';

/** Loading this module is what reads the list, so only what needs the library imports it. */
export const creatureList = signal<Result<CreatureListing[]> | undefined>(undefined);
watch(creatureListSlot, (list) => (creatureList.value = list));

export const everyCreature = computed(() => (creatureList.value?.ok ? creatureList.value.value : []));
export const keptCreatures = computed(() => everyCreature.value.filter(isKept));

export const restoreCreatures = (some: readonly CreatureListing[]) =>
  send('restoreCreatures', { ids: some.map(({ id }) => id) });

/** Its notice names none of them, since the screen may be shared. */
export async function deleteCreatures(some: readonly CreatureListing[]): Promise<void> {
  const sent = await send('deleteCreatures', { ids: some.map(({ id }) => id) });
  if (sent.ok)
    notify(`Deleted ${plural(some.length, 'creature')}.`, { label: 'Restore', run: () => restoreCreatures(some) });
}
