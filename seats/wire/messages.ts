import * as v from 'valibot';
import type { Dialect } from '../../engine/model/dialect';
import { MOST_RELAYS } from '../../engine/model/relays';
import type { Patch } from '../../engine/patch';
import { type Result, refuse } from '../../engine/result';
import { idSchema, whole } from '../../engine/schemas';
import type { Companion, Lobby } from '../../engine/views/lobby';
import type { Projection } from '../../engine/views/projection';

/** Raised when a seat's page of the previous number could no longer follow. A `Notice`'s first fields never change. */
export const PROTOCOL = 5;

/** The host speaks at least this often, in milliseconds. */
export const BEAT = 60_000;
/** A seat speaks at least this often, so that the host knows who is here. */
export const CHECK_IN = 4 * 60_000;

/** A clock that has been set back makes a time seem long past, and not still to come. */
export function since(time: number): number {
  return Math.abs(Date.now() - time);
}

export const PLAYER_NAME_LIMIT = 40;
/** In bytes of JSON. Sealed, it still fits one event. */
export const COMMAND_LIMIT = 24_000;

const count = whole(0, Number.MAX_SAFE_INTEGER);

export const playerNameSchema = v.pipe(
  v.string(),
  // Line breaks and changes of direction would let a name rewrite the words around it.
  v.transform((name) => name.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim()),
  v.regex(/[^\s\p{Default_Ignorable_Code_Point}]/u),
  v.maxLength(PLAYER_NAME_LIMIT),
);

const wishSchema = v.object({ id: idSchema, name: playerNameSchema, part: v.optional(idSchema) });
/** A request to join, or for a part. */
export type Wish = v.InferOutput<typeof wishSchema>;

export const orderSchema = v.object({
  command: idSchema,
  number: count,
  campaign: idSchema,
  input: v.looseObject({}),
  /** It is too old to be wanted. The host says whether it had landed, and does not run it. */
  expired: v.optional(v.literal(true)),
});
export type Order = v.InferOutput<typeof orderSchema>;

const relaysSchema = v.optional(v.pipe(v.array(v.string()), v.maxLength(MOST_RELAYS)));

/** How many parcels a page asks for at a time. */
export const MOST_LACKED = 8;

const labelSchema = v.pipe(v.string(), v.maxLength(100));
const lackSchema = v.object({
  name: labelSchema,
  stamp: labelSchema,
  /** The places of the slices that have come. */
  has: v.array(count),
  /** Every note repeats what is lacked, while slices are on their way. Only a new number asks for them again. */
  attempt: count,
});
export type Lack = v.InferOutput<typeof lackSchema>;

/** From a device to the host. With nothing but its first fields, it says that the device is here. */
export const noteSchema = v.object({
  /** Random for each load of the page, which counts its notes. */
  tab: idSchema,
  count,
  run: v.optional(count),
  /** Which version of the table the page shows, as numbered by the host's letters. */
  edition: v.optional(count),
  /** The relays that the page is connected to. */
  hears: relaysSchema,
  /** Those that have refused it. */
  shuns: relaysSchema,
  wantsAnswer: v.optional(v.boolean()),
  /** The page has had no answer, so it wants this one by the relay that brings the note. */
  isRepeat: v.optional(v.boolean()),
  leaving: v.optional(v.boolean()),
  wish: v.optional(wishSchema),
  order: v.optional(orderSchema),
  /** The parcels that the page waits for. */
  lacks: v.optional(v.pipe(v.array(lackSchema), v.maxLength(MOST_LACKED))),
});
export type Note = v.InferOutput<typeof noteSchema>;

/** The one order that is no command: it reads the public journal. */
export const JOURNAL = 'journal';
export const JOURNAL_PAGE = 30;
/** How many public entries back a seat can read. */
export const JOURNAL_DEPTH = 3000;

export const EXPIRED = refuse('expired', 'That was not done, because it did not reach the host in time.');

export interface Answer {
  number: number;
  result: Result<unknown>;
}

export type Standing = 'visitor' | 'seated' | 'removed' | 'replaced';

/**
 * What brings a value up to a letter's edition: all of it, or one patch for each of the latest editions, oldest first.
 * A seat applies those that it has missed.
 */
export type Changes = { whole: unknown } | { steps: (Patch | null)[] };

/** Where a bulletin stands among the host's. */
export interface Stamp {
  run: number;
  /** Rises with every bulletin of a run. */
  count: number;
  /** Rises when what seats see has changed, so that one which missed that can ask. */
  edition: number;
}

export function isLater(stamp: Stamp, than: Stamp | undefined): boolean {
  return !than || (stamp.run - than.run || stamp.count - than.count) > 0;
}

/** How a device stands with the host. It is told when that changes, and when it asks, unless only an order waits. */
export interface Notice {
  protocol: number;
  /** The tabs whose notes it answers. Relays may replay old events, so a page believes no letter until one names it. */
  tabs: string[];
  version: string;
  standing: Standing;
  /** The seat's id in the company. */
  id?: string;
  wish?: { id: string; state: 'waiting' | 'declined' | 'granted' };
  /** For a visitor who has asked to join. The host sees it beside their name. */
  code?: string;
  /** For a removed device, whose seat went to another. */
  handedOver?: true;
  lobby?: Lobby;
  /** The relays that have given the host no trouble. */
  hears?: string[];
}

/** What brings a seat up to date. Every seat is sent every letter, so the usual one has its key alone. */
export interface Update {
  /** Opens the bulletin's body, and ends with a digest that vouches for that and for the bulletin's stamp. */
  key: string;
  /** This seat's private part. Left out, it is one step that changes nothing. */
  own?: Changes;
  /** By tab, the answer to its last order. */
  answers?: Record<string, Answer>;
}

/** From the host to one device. Only one with a notice is sent with its stamp. The others take the bulletin's. */
export type Letter = Stamp & Partial<Notice> & Partial<Update>;

/** What all seats see alike. */
export interface Body {
  projection: Projection;
  lobby: Lobby;
  /** How the host reads dice. */
  dialect: Dialect;
  company: (Companion & { here: boolean })[];
}

const beatSchema = v.object({
  run: count,
  count,
  edition: count,
  /** The host's relays have asked it to slow down. */
  slowed: v.optional(v.boolean()),
  closed: v.optional(v.boolean()),
});

/** Says which state is current, to every page. It is not sealed, so it counts only under the host's signature. */
export type Beat = v.InferOutput<typeof beatSchema>;

/**
 * One event for the whole table: a beat, a sealed letter for each device that needs one, and the body's changes under a
 * key that is used once. A host of another protocol may send no beat.
 */
export const bulletinSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ beat: v.optional(beatSchema), letters: v.record(v.string(), v.string()), body: v.optional(v.string()) }),
);
export type Bulletin = v.InferOutput<typeof bulletinSchema>;

/** What a device's letter is filed under. */
export function addressOf(device: string): string {
  return device.slice(0, 24);
}
