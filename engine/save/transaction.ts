import { Refusal, type Result, unwrap } from '../result';
import { range } from '../values';
import { bundledBy, bundleSlot } from './bundle';
import { decode, encode, type Slot } from './record';

/** The part of extension storage that the engine is handed. */
export interface Store {
  get(keys: string[]): Promise<Record<string, unknown>>;
  set(items: Record<string, string>): Promise<void>;
  remove(keys: string[]): Promise<void>;
  getKeys(): Promise<string[]>;
}

/** The undo steps of an earlier format can come to gigabytes, and asking for those in one call crashes the browser. */
export function fewAtATime<Item>(items: readonly Item[]): Item[][] {
  return range(0, Math.ceil(items.length / 10) - 1).map((group) => items.slice(group * 10, (group + 1) * 10));
}

/** The last record of each kind that was consulted, with the text that it was decoded from. */
const consulted = new Map<string, { text: unknown; record: Result<unknown> }>();

/** Reads throw a Refusal for a record that is damaged or from a newer version. */
export class Reader {
  protected readonly store: Store;
  protected readonly known = new Map<string, unknown>();

  constructor(store: Store) {
    this.store = store;
  }

  /** Fetches these in one call, so that reading them afterwards costs no further trip to storage. */
  async preload(slots: readonly { key: string }[]): Promise<void> {
    const keys = slots.map((slot) => slot.key).filter((key) => !this.known.has(key));
    if (keys.length === 0) return;
    let stored = await this.store.get(keys);
    const packed = new Set(keys.flatMap((key) => (stored[key] === undefined && bundledBy(key)) || []));
    const bundles = [...packed].map(bundleSlot);
    const unasked = bundles.map(({ key }) => key).filter((key) => !keys.includes(key));
    // The keys are asked for again in the same call, or a campaign that was unpacked meanwhile would be in neither answer.
    if (unasked.length > 0) stored = await this.store.get([...keys, ...unasked]);
    const held = bundles.map((slot) => decode(slot, stored[slot.key])).map((bundle) => bundle.ok && bundle.value);
    const all = bundles.length > 0 ? Object.assign({}, ...held, stored) : stored;
    for (const key of keys) if (!this.known.has(key)) this.known.set(key, all[key]);
  }

  /** Those of these keys that exist by themselves, outside any bundle. */
  async loose(slots: readonly { key: string }[]): Promise<Record<string, unknown>> {
    const stored = {};
    for (const few of fewAtATime(slots)) Object.assign(stored, await this.store.get(few.map(({ key }) => key)));
    return stored;
  }

  /** A reader of the same store that has read nothing, and sees no write that is yet to be committed. */
  afresh(): Reader {
    return new Reader(this.store);
  }

  /** Lists the whole store, so it has no place on a hot path. */
  keys(): Promise<string[]> {
    return this.store.getKeys();
  }

  /** A record as it is stored, whether or not it can be read. */
  async raw(key: string): Promise<unknown> {
    await this.preload([{ key }]);
    return this.known.get(key);
  }

  async attempt<Value>(slot: Slot<Value>): Promise<Result<Value>> {
    await this.preload([slot]);
    return decode(slot, this.known.get(slot.key));
  }

  /**
   * For a record that every typed line is read against. It is decoded once for as long as its text stays the same, so
   * its value must not be changed. One that cannot be read is undefined.
   */
  async consult<Value>(slot: Slot<Value>): Promise<Value | undefined> {
    const text = await this.raw(slot.key);
    const last = consulted.get(slot.kind);
    const record = last && last.text === text ? (last.record as Result<Value>) : decode(slot, text);
    consulted.set(slot.kind, { text, record });
    return record.ok ? record.value : undefined;
  }

  async read<Value>(slot: Slot<Value>): Promise<Value> {
    return unwrap(await this.attempt(slot));
  }

  async readAll<Value>(slots: readonly Slot<Value>[]): Promise<Value[]> {
    await this.preload(slots);
    return Promise.all(slots.map((slot) => this.read(slot)));
  }
}

/** One command's reads and writes. Nothing reaches storage before `commit`, and then all of it does, in one `set`. */
export class Transaction extends Reader {
  private written: Record<string, string> = {};
  private dropped: string[] = [];
  private readonly overwritten = new Map<string, unknown>();

  write<Value>(slot: Slot<Value>, value: Value): void {
    if (!this.overwritten.has(slot.key)) this.overwritten.set(slot.key, this.known.get(slot.key));
    this.carry(slot.key, encode(value));
  }

  /** Puts a record's text in place as it is. Moving or importing a record is not among the `changes`. */
  carry(key: string, text: string): void {
    this.written[key] = text;
    this.known.set(key, text);
  }

  /** What `write` has altered so far. A record that was not read first has no `before`. */
  changes(): { key: string; before: unknown; after: unknown }[] {
    return [...this.overwritten]
      .map(([key, before]) => ({ key, before, after: this.written[key] }))
      .filter(({ before, after }) => before !== after);
  }

  async update<Value>(slot: Slot<Value>, change: (value: Value) => void): Promise<void> {
    const value = await this.read(slot);
    change(value);
    this.write(slot, value);
  }

  /** Keeps a damaged record's text under another key, so that writing over it loses nothing. */
  async setAside(slot: Slot<unknown>, now: number): Promise<void> {
    this.write({ ...slot, key: `set-aside:${slot.key}:${now}` }, await this.raw(slot.key));
  }

  /** Removed after the write, so an interruption leaves spare keys and never a record that points at nothing. */
  drop(keys: readonly string[]): void {
    this.dropped.push(...keys);
  }

  /** Forgets all that has been written and dropped so far. */
  rollBack(): void {
    for (const key of Object.keys(this.written)) this.known.delete(key);
    this.written = {};
    this.dropped = [];
    this.overwritten.clear();
  }

  async commit(): Promise<void> {
    try {
      if (Object.keys(this.written).length > 0) await this.store.set(this.written);
    } catch (cause) {
      await this.requireWritten(cause instanceof Error ? ` (${cause.message})` : '');
    }
    // The command has happened by now, so keys that cannot be removed are only spare, and no failure.
    if (this.dropped.length > 0) await this.store.remove(this.dropped).catch(() => {});
  }

  /** A write can fail after it has reached storage, so what is said of it is what storage is seen to hold. */
  private async requireWritten(reason: string): Promise<void> {
    const keys = Object.keys(this.written);
    const stored = await this.store.get(keys).catch(() => undefined);
    if (stored && keys.every((key) => stored[key] === this.written[key])) return;
    throw new Refusal(
      'write-failed',
      stored
        ? `The browser could not save that${reason}, so it did not happen. Free some disk space and try again.`
        : `The browser’s storage failed${reason}, and Sidetable cannot tell whether that was saved. Look before you try again.`,
    );
  }
}
