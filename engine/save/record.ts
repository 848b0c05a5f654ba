import * as v from 'valibot';
import { ok, Refusal, type Result, refuse } from '../result';
import type { Schema } from '../schemas';
import { FORMAT, migrate } from './migrations';

/** One key of storage, and what it holds. */
export interface Slot<Value> {
  key: string;
  /** Tells a migration what it is looking at. */
  kind: string;
  /** Names the record to the user when it cannot be read: "This campaign". */
  what: string;
  schema: Schema<Value>;
  /** What an unwritten key stands for. Without it, a missing record is damage. */
  initial?(): Value;
}

const envelopeSchema = v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() });
export const storedSchema = v.pipe(v.string(), v.parseJson(), envelopeSchema);

/** A browser's longest string is about 500 million characters. */
export function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch (thrown) {
    if (!(thrown instanceof RangeError)) throw thrown;
    throw new Refusal('too-large', 'That is more than the browser can hold in one piece. Do it in smaller parts.');
  }
}

export function encode(data: unknown): string {
  return jsonOf({ format: FORMAT, data });
}

export function decode<Value>(slot: Slot<Value>, stored: unknown): Result<Value> {
  if (stored === undefined && slot.initial) return ok(slot.initial());
  const envelope = v.safeParse(storedSchema, stored);
  if (!envelope.success) return damaged(slot);
  const { format, data } = envelope.output;
  if (format > FORMAT) {
    return refuse('newer-format', `${slot.what} was saved by a newer Sidetable. Update Sidetable to open it.`);
  }
  const parsed = v.safeParse(slot.schema, migrate(slot.kind, data, format), { abortEarly: true });
  return parsed.success ? ok(parsed.output) : damaged(slot);
}

export function damaged({ what }: Pick<Slot<unknown>, 'what'>) {
  return refuse('damaged', `${what} is damaged and cannot be read. It has been left untouched.`);
}
