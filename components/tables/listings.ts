import { computed, signal } from '@preact/signals';
import type { Result } from '../../engine/result';
import { packListings } from '../../engine/save/collection';
import { tableListSlot } from '../../engine/save/table-list';
import type { TableListing } from '../../engine/tables/listing';
import { ALL_PACKS, type Pack } from '../../engine/tables/packs';
import { bundled } from '../../platform/bundled';
import { campaign } from '../store/mirror';
import { watch } from '../store/storage';

/** The user's own. Loading this module is what reads the list, so only what needs tables imports it. */
export const ownTables = signal<Result<TableListing[]> | undefined>(undefined);
watch(tableListSlot, (list) => (ownTables.value = list));

const packLists = signal<Record<string, TableListing[]>>({});

async function readPack(pack: Pack): Promise<void> {
  const list = await packListings(bundled, pack);
  packLists.value = { ...packLists.peek(), [pack.id]: list };
}

const packIds = computed(() => campaign.value?.packs?.join() ?? '');
const packsOn = computed(() => ALL_PACKS.filter(({ id }) => packIds.value.split(',').includes(id)));
packsOn.subscribe((packs) => packs.forEach(readPack));

/** The user's tables, then those of the open campaign's packs. */
export const listings = computed(() => [
  ...(ownTables.value?.ok ? ownTables.value.value : []),
  ...packsOn.value.flatMap(({ id }) => packLists.value[id] ?? []),
]);
