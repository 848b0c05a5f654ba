import * as v from 'valibot';

// The difference between two JSON values, for undo steps and for seats. A patch is exact, down to the order of keys,
// and fits only the value that it was made from. It is not the shortest possible: a list or a text is taken to have
// changed in one run, which is how play changes them, and costs one pass where a true diff would cost many.

/** A run of a list or a text, and what takes its place. */
export interface Splice<Items> {
  at: number;
  cut: number;
  put: Items;
}

export type Patch =
  | { is: unknown }
  /** `keys` are all of the new value's, where they differ from the old one's. */
  | { fields: [string, Patch][]; keys?: string[] }
  | { items: [number, Patch][] }
  /** New items ahead of the first old ones, as in a list of the latest results. */
  | { ahead: unknown[]; kept: number }
  | Splice<unknown[] | string>;

export const patchSchema: v.GenericSchema<unknown, Patch> = v.lazy(() => anyPatch);
const anyPatch = v.union([
  v.object({ is: v.unknown() }),
  v.object({ fields: v.array(v.tuple([v.string(), patchSchema])), keys: v.optional(v.array(v.string())) }),
  v.object({ items: v.array(v.tuple([v.number(), patchSchema])) }),
  v.object({ ahead: v.array(v.unknown()), kept: v.number() }),
  v.object({ at: v.number(), cut: v.number(), put: v.union([v.string(), v.array(v.unknown())]) }),
]);

/** A shorter text is not worth a splice. */
const LONG_TEXT = 100;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const text = (value: unknown) => JSON.stringify(value);

/** The one run of `before` that differs, and where what replaces it ends in `after`. */
export function runBetween(before: ArrayLike<string>, after: ArrayLike<string>) {
  const shortest = Math.min(before.length, after.length);
  let at = 0;
  while (at < shortest && before[at] === after[at]) at++;
  let tail = 0;
  while (at + tail < shortest && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { at, cut: before.length - at - tail, end: after.length - tail };
}

function patchesAt<Key>(keys: Key[], pairAt: (key: Key) => [unknown, unknown]): [Key, Patch][] {
  return keys.flatMap((key): [Key, Patch][] => {
    const patch = patchFrom(...pairAt(key));
    return patch ? [[key, patch]] : [];
  });
}

function patchOfList(before: unknown[], after: unknown[]): Patch {
  const was = before.map(text);
  const is = after.map(text);
  const { at, cut, end } = runBetween(was, is);
  const ways: Patch[] = [];
  const added = is.findIndex((first, from) => first === was[0] && is.slice(from).every((item, at) => item === was[at]));
  if (added > 0) ways.push({ ahead: after.slice(0, added), kept: after.length - added });
  if (was.length === is.length) ways.push({ items: patchesAt([...is.keys()], (at) => [before[at], after[at]]) });
  ways.push({ at, cut, put: after.slice(at, end) });
  return ways.reduce((best, way) => (text(way).length < text(best).length ? way : best));
}

/** Undefined if they are alike. Neither may hold a field that is undefined, as parsed JSON never does. */
export function patchFrom(before: unknown, after: unknown): Patch | undefined {
  if (text(before) === text(after)) return undefined;
  if (isRecord(before) && isRecord(after)) {
    const keys = Object.keys(after);
    const fields = patchesAt(keys, (key) => [Object.hasOwn(before, key) ? before[key] : undefined, after[key]]);
    return text(keys) === text(Object.keys(before)) ? { fields } : { fields, keys };
  }
  if (Array.isArray(before) && Array.isArray(after)) return patchOfList(before, after);
  if (typeof before !== 'string' || typeof after !== 'string' || after.length < LONG_TEXT) return { is: after };
  const { at, cut, end } = runBetween(before, after);
  return { at, cut, put: after.slice(at, end) };
}

/** What has not changed stays the same object, so a screen can tell at a glance. */
export function patched<Value>(before: unknown, patch: Patch | null | undefined): Value {
  return (patch ? applied(before, patch) : before) as Value;
}

function applied(before: unknown, patch: Patch): unknown {
  if ('is' in patch) return patch.is;
  if ('fields' in patch) {
    const old = new Map(Object.entries(before as object));
    const fields = new Map(patch.fields);
    return Object.fromEntries(
      (patch.keys ?? [...old.keys()]).map((key) => [key, patched(old.get(key), fields.get(key))]),
    );
  }
  const list = before as unknown[];
  if ('ahead' in patch) return [...patch.ahead, ...list.slice(0, patch.kept)];
  if ('items' in patch) {
    const items = new Map(patch.items);
    return list.map((item, at) => patched(item, items.get(at)));
  }
  // A text has `slice` and `concat` too.
  return list.slice(0, patch.at).concat(patch.put, list.slice(patch.at + patch.cut));
}
