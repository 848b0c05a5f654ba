import { signal } from '@preact/signals';
import { hostOf } from '../../engine/model/relays';
import type { TableStatus } from '../../engine/protocol/seats';
import { tableStatusSlot } from '../../engine/save/table-status';
import { present } from '../../engine/values';
import { campaignId } from '../store/mirror';
import { watch } from '../store/storage';

/** Undefined while no table is open. */
export const tableStatus = signal<TableStatus | undefined>(undefined);

export function followTable(): void {
  watch(tableStatusSlot, (status) => {
    tableStatus.value = status.ok ? status.value : undefined;
  });
}

export const MOST_IN_BAR = 3;

/** One relay that works is enough, so there is trouble only when none does. */
export function troubleAt({ relays }: TableStatus): { what: string; why: string } | undefined {
  if (!relays.every(({ problem }) => problem)) return undefined;
  const answering = relays.find(({ connected }) => connected);
  const blamed = answering ?? present(relays[0]);
  return {
    what: `Table open, but ${answering ? 'the relays hold it up' : 'no relay works'}`,
    why: `${hostOf(blamed)} ${blamed.problem}`,
  };
}

export function countAt({ seats }: TableStatus): string {
  return `${seats.filter(({ here }) => here).length} here`;
}

export function summaryOf(table: TableStatus): string {
  const { relays, waiting, campaign, name } = table;
  const trouble = troubleAt(table);
  if (trouble) return trouble.what;
  if (!relays.some(({ connected }) => connected)) return 'Opening the table…';
  const more = waiting.length - MOST_IN_BAR;
  return [
    campaign === campaignId.value ? 'Table open' : `Table open in ${name}`,
    countAt(table),
    ...(more > 0 ? [`${more} more asking`] : []),
  ].join(' · ');
}

/** Whether there is more to say than how many are here. */
export function needsBar(table: TableStatus): boolean {
  return summaryOf(table) !== `Table open · ${countAt(table)}`;
}
