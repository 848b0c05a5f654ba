import * as v from 'valibot';
import { NARRATION, type PrivateDraft, privateDraftSchema } from '../../engine/model/draft';
import type { Result } from '../../engine/result';
import { newKey } from '../wire/keys';
import { orderSchema } from '../wire/messages';
import { Cupboard, type LargeStore } from './cupboard';

/** A device's record has no format, so what an earlier page kept is lifted by its shape: a narration was bare text. */
const keptDraftSchema = v.pipe(
  privateDraftSchema,
  v.transform((draft) =>
    draft.topic === NARRATION && typeof draft.value === 'string' ? { ...draft, value: { text: draft.value } } : draft,
  ),
);

/** What has been typed and stays on this device, by campaign. */
const draftsSchema = v.record(v.string(), v.array(keptDraftSchema));

/**
 * The pages of all releases share this record, and one that cannot read it makes a new key, which loses the seat. So its
 * fields never change their shape, and whatever may do so has a record of its own.
 */
const deviceSchema = v.object({
  key: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)),
  /** The number of the last command that this device sent, from any of its tabs. */
  number: v.number(),
  name: v.optional(v.string()),
  /** The relay by which the host was last heard, which a new page tries first. */
  relay: v.optional(v.string()),
  wish: v.optional(v.object({ id: v.string(), name: v.string(), part: v.optional(v.string()) })),
  /** Where earlier pages kept their drafts. */
  drafts: v.unknown(),
});
type Remembered = v.InferOutput<typeof deviceSchema>;

/** A control as a user knows it: by its name, the names around it, and its place among any that are alike. */
const controlSchema = v.object({ name: v.string(), within: v.string(), place: v.number() });
export type Control = v.InferOutput<typeof controlSchema>;

/** An order, with all that a page needs in order to show it and to finish it, even after a reload. */
const pressSchema = v.object({
  order: orderSchema,
  madeAt: v.number(),
  /** When it stops being wanted. */
  until: v.number(),
  /** What was pressed. */
  controls: v.optional(v.array(controlSchema)),
  /** The drafts that it uses up, as they were at that moment. */
  spends: v.optional(v.object({ topics: v.array(v.string()), asOf: v.number() })),
  result: v.optional(v.custom<Result<unknown>>(Boolean)),
});
export type Press = v.InferOutput<typeof pressSchema>;
export type About = Pick<Press, 'controls' | 'spends'>;

/** Every record of a table but the main one. Earlier pages kept the ruleset in the last three. */
const RECORDS = ['seen', 'drafts', 'presses', 'core', 'moves', 'choices'];

export type Shelf = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** What a browser remembers of one table. Whatever it will not store lasts as long as the page. */
export class Device {
  private last: Remembered = { key: newKey(), number: 0, drafts: {} };
  /** The records that storage has refused, by name. What it still holds of them is out of date. */
  private readonly unkept = new Map<string, string>();
  private readonly name: string;
  readonly cupboard: Cupboard;

  constructor(
    private readonly shelf: Shelf,
    host: string,
    large?: LargeStore,
  ) {
    this.name = `sidetable-seat:${host}`;
    this.cupboard = new Cupboard(large, `${host} `);
    this.write({});
  }

  get isKept(): boolean {
    return !this.unkept.has(this.name);
  }

  /** Reads storage afresh each time, since another tab may have written to it. A later page's fields stay as they are. */
  read(): Remembered {
    const kept = this.load(this.name, v.unknown());
    if (v.is(deviceSchema, kept)) this.last = kept;
    return this.last;
  }

  write(change: Partial<Remembered>): void {
    this.last = { ...this.read(), ...change };
    this.keep(this.name, this.last);
  }

  readDrafts(campaign: string): PrivateDraft[] {
    const drafts = this.load(`${this.name}:drafts`, v.unknown()) ?? this.read().drafts;
    const { success, output } = v.safeParse(draftsSchema, drafts);
    return (success && output[campaign]) || [];
  }

  /** They take the place of any other campaign's. */
  keepDrafts(campaign: string, drafts: PrivateDraft[]): void {
    this.keep(`${this.name}:drafts`, { [campaign]: drafts });
  }

  /** They have a record of their own, so that typing in one tab cannot write over what another has just noted. */
  readPresses(): Press[] {
    return this.load(`${this.name}:presses`, v.array(pressSchema)) ?? [];
  }

  keepPresses(presses: Press[]): void {
    this.keep(`${this.name}:presses`, presses);
  }

  readSeen<Value>(schema: v.GenericSchema<unknown, Value>): Value | undefined {
    return this.load(`${this.name}:seen`, schema);
  }

  keepSeen(seen: unknown): void {
    this.keep(`${this.name}:seen`, seen);
  }

  /** All that the table has told this device, and all that was typed for it, but for its parcels. */
  erase(): void {
    for (const name of RECORDS.map((record) => `${this.name}:${record}`)) {
      this.unkept.delete(name);
      try {
        this.shelf().removeItem(name);
      } catch {
        // A browser that refuses its storage has kept nothing there.
      }
    }
    this.write({ wish: undefined, drafts: {} });
  }

  /** Becomes a new device, unless another tab has replaced this key already, and may have a seat by now. */
  forget(key: string): void {
    if (this.read().key !== key) return;
    this.erase();
    this.write({ key: newKey() });
  }

  /** The clock keeps numbers rising even if a crash has lost the last few. */
  nextNumber(): number {
    const number = Math.max(this.read().number + 1, Date.now());
    this.write({ number });
    return number;
  }

  private load<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    try {
      return v.parse(schema, JSON.parse(this.unkept.get(name) ?? this.shelf().getItem(name) ?? 'null'));
    } catch {
      return undefined;
    }
  }

  private keep(name: string, value: unknown): void {
    const text = JSON.stringify(value);
    try {
      this.shelf().setItem(name, text);
      this.unkept.delete(name);
    } catch {
      this.unkept.set(name, text);
    }
  }
}
