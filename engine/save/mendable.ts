import { backupStatusSlot } from './backup-status';
import { campaignListSlot } from './campaign-list';
import { connectionsSlot } from './connections';
import { creatureListSlot } from './creatures';
import { librarySlot } from './library';
import { outboxSlot } from './outbox';
import type { Slot } from './record';
import { seatingSlot } from './seating';
import { settingsSlot } from './settings';
import { tableListSlot } from './table-list';

/** The records that everything else depends on, which can be made afresh when they are damaged. */
export const MENDABLE: readonly Slot<unknown>[] = [
  campaignListSlot,
  settingsSlot,
  librarySlot,
  connectionsSlot,
  outboxSlot,
  seatingSlot,
  tableListSlot,
  creatureListSlot,
  backupStatusSlot,
];
