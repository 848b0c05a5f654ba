import type { RecordKind, RecordSlot } from '../save/record-kind';
import type { Reader } from '../save/transaction';
import { present } from '../values';
import { cards } from './cards';
import type { Tool } from './contract';
import { fights } from './fights';
import { people } from './people';
import { rollCalls } from './roll-calls';
import { sheets } from './sheets';
import { trackers } from './trackers';

const listed = [trackers, cards, fights, people, sheets, rollCalls] as const;

/** Backups, lineage, undo, the commands, the prompt and the recap take from this list. The projection does not. */
export const tools: readonly Tool[] = listed;

type AllOf<Each> = (Each extends unknown ? (each: Each) => void : never) extends (all: infer All) => void ? All : never;
export type ToolCommands = AllOf<(typeof listed)[number]['commands']>;

export function recordKinds(): RecordKind[] {
  return tools.flatMap(({ records = [] }) => records);
}

export const spreads = () => recordKinds().flatMap(({ spread }) => spread ?? []);

/** The keys that every campaign has for its records, by their names in a backup. */
export function fixedRecordsOf(campaign: string): Map<string, RecordSlot> {
  const named = recordKinds().flatMap(({ slots }) => Object.entries(slots));
  return new Map(named.map(([name, slotOf]) => [name, slotOf(campaign)]));
}

/** The key that has this name in a backup, if any does. */
export function recordSlot(campaign: string, name: string): RecordSlot | undefined {
  return fixedRecordsOf(campaign).get(name) ?? spreads().flatMap((spread) => spread.slot(campaign, name) ?? [])[0];
}

/** What a campaign holds besides its head, journal and undo steps: each key, by its name in a backup. */
export async function recordsOf(reader: Reader, campaign: string): Promise<Map<string, RecordSlot>> {
  const slots = fixedRecordsOf(campaign);
  for (const spread of spreads())
    for (const name of await spread.names(reader, campaign)) slots.set(name, present(spread.slot(campaign, name)));
  return slots;
}
