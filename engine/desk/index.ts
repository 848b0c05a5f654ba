import type { CampaignSlot, RecordKind } from '../save/record-kind';
import { cards } from './cards';
import type { Tool } from './contract';
import { fights } from './fights';
import { people } from './people';
import { trackers } from './trackers';

const listed = [trackers, cards, fights, people];

/** Backups, lineage, undo, the commands, the prompt and the recap take from this list. The projection does not. */
export const tools: readonly Tool[] = listed;

type AllOf<Each> = (Each extends unknown ? (each: Each) => void : never) extends (all: infer All) => void ? All : never;
export type ToolCommands = AllOf<(typeof listed)[number]['commands']>;

export function recordKinds(): RecordKind[] {
  return tools.flatMap(({ records = [] }) => records);
}

/** What a campaign holds besides its head, journal and undo steps: each key, by its name in a backup. */
export function recordsOf(campaign: string): [name: string, slot: ReturnType<CampaignSlot>][] {
  return recordKinds().flatMap(({ slots }) =>
    Object.entries(slots).map(([name, slotOf]): [string, ReturnType<CampaignSlot>] => [name, slotOf(campaign)]),
  );
}
