import * as v from 'valibot';
import type { Part } from '../model/actor';
import type { RelayState, RelayTrial } from '../model/relays';
import { idSchema } from '../schemas';
import type { WorkerRequest } from './request';

/** In place of a part's id: a character that the player is yet to make. */
export const NEWCOMER = 'new';
/** In place of a part's id: the seat that the player had on another device. */
export const OLD_SEAT = 'old-seat';

const device = v.string();

const changeSchema = v.variant('change', [
  /** With `bring`, that campaign's players and invitation move to this one. */
  v.object({ change: v.literal('open'), campaign: idSchema, relays: v.string(), bring: v.optional(idSchema) }),
  v.object({ change: v.literal('close') }),
  v.object({ change: v.literal('admit'), device }),
  /** Gives a waiting device the seat of the device `from`. `wasHere` is whether the host saw that one at the table. */
  v.object({ change: v.literal('handOver'), device, from: device, wasHere: v.boolean() }),
  v.object({ change: v.literal('decline'), device }),
  v.object({ change: v.literal('remove'), device }),
  v.object({ change: v.literal('rename'), device, name: v.string(), was: v.string() }),
  v.object({ change: v.literal('replace'), invitation: v.string() }),
  v.object({ change: v.literal('page'), address: v.string() }),
]);
export type TableChange = v.InferOutput<typeof changeSchema>;

export const changeTable: WorkerRequest<TableChange, null> = { name: 'changeTable', schema: changeSchema };

export const testRelays: WorkerRequest<string, RelayTrial[]> = {
  name: 'testRelays',
  schema: v.string(),
};

/** The open table, as the host's surfaces show it. */
export interface TableStatus {
  campaign: string;
  name: string;
  invitation: string;
  relays: RelayState[];
  /** The game's, which during a set-up are not among the campaign's people yet. */
  parts: Part[];
  newcomer?: string;
  paused?: true;
  /** How many whispers the host has yet to read. */
  unread?: number;
  /** `plays` names those of its people whom the players know of. */
  seats: { id: string; device: string; name: string; people: string[]; plays: string[]; here: boolean }[];
  /** One that has a seat already, and asks for a part, has no `code`. */
  waiting: { device: string; name: string; code?: string; wants?: string; hadSeat?: true }[];
}
