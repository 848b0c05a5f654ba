import type { Store } from './transaction';

/**
 * Strikes off each hash that occurs in what is stored. No record is decoded or told from another, so a picture is kept
 * alike for a card, an undo step, a draft, a bundle, a deleted campaign, a damaged record and a kind that comes later.
 */
export function strikeNamed(hashes: Set<string>, stored: unknown): void {
  const text = typeof stored === 'string' ? stored : (JSON.stringify(stored) ?? '');
  // Damage may have left a hash with no quotes to mark its ends.
  for (const [run] of text.matchAll(/[0-9a-f]{64,}/g)) {
    for (let at = 0; at + 64 <= run.length; at++) hashes.delete(run.slice(at, at + 64));
  }
}

/** Reads until none is left, or all has been read. It is not one snapshot, so its caller must watch for writes. */
export async function strikeAllNamed(hashes: Set<string>, store: Pick<Store, 'get' | 'getKeys'>): Promise<void> {
  const keys = await store.getKeys();
  // Nearly every picture is on a card, so the lists of cards usually settle it.
  const isList = (key: string) => key.endsWith(':card-list');
  // One at a time, so that a roll waits behind one record at most.
  for (const key of [...keys.filter(isList), ...keys.filter((other) => !isList(other))]) {
    if (hashes.size === 0) return;
    strikeNamed(hashes, (await store.get([key]))[key]);
  }
}
