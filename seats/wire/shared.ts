import { digest, newKey, seal, unseal } from './keys';
import type { Changes } from './messages';
import { pack, unpack } from './packing';
import type { Slice } from './slices';

/** In characters. Shorter changes would gain little. */
const WORTH_PACKING = 1000;

/** What a bulletin holds for all its seats alike. */
export interface Shared {
  changes: Changes;
  slice?: Slice;
}

/** Under a key that is used once. Only this is compressed, so no size tells one seat of another's private part. */
export function sealShared({ changes, slice }: Shared) {
  const json = JSON.stringify(changes);
  const key = newKey();
  const text = seal({ changes: json.length < WORTH_PACKING ? changes : pack(json), slice }, key);
  return { text, key, digest: digest(text) };
}

export function openShared(text: string | undefined, key: string): Shared | undefined {
  const opened = unseal(text, key) as { changes: Changes | string; slice?: Slice } | undefined;
  if (!opened) return undefined;
  const { changes, slice } = opened;
  return { changes: typeof changes === 'string' ? JSON.parse(unpack(changes)) : changes, slice };
}
