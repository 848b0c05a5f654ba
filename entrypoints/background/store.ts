import browser from 'webextension-polyfill';
import { cardBoxSlot, cardListSlot, OUT, onTableSlot } from '../../engine/desk/cards/boxes';
import { copiesSlot } from '../../engine/desk/cards/copies';
import { campaignListSlot } from '../../engine/save/campaign-list';
import { connectionsSlot } from '../../engine/save/connections';
import { creatureListSlot } from '../../engine/save/creatures';
import { draftsSlot } from '../../engine/save/drafts';
import { campaignOfKey, headSlot } from '../../engine/save/head';
import { ringSlot } from '../../engine/save/journal';
import { librarySlot } from '../../engine/save/library';
import { pauseSlot } from '../../engine/save/pause';
import { seatingSlot } from '../../engine/save/seating';
import { settingsSlot } from '../../engine/save/settings';
import { tableListSlot } from '../../engine/save/table-list';
import type { Store } from '../../engine/save/transaction';

/** A cache of the records that every command, typed line or projection reads, which saves each roll a trip to storage. */
const copies = new Map<string, unknown>();

function isReadAlways(key: string): boolean {
  const campaign = campaignOfKey(key) ?? '';
  const own = [
    headSlot(campaign),
    draftsSlot(campaign),
    cardListSlot(campaign),
    onTableSlot(campaign),
    copiesSlot(campaign),
    cardBoxSlot(campaign, OUT),
  ];
  const slots = [
    campaignListSlot,
    connectionsSlot,
    settingsSlot,
    seatingSlot,
    pauseSlot,
    librarySlot,
    tableListSlot,
    creatureListSlot,
    ...own,
  ];
  return slots.some((slot) => slot.key === key) || key.replace(/\d+$/, '0') === ringSlot(campaign, 0).key;
}

function keepCopies(keys: readonly string[], values: Record<string, unknown>): void {
  // That a key holds nothing is worth knowing too: an empty Notebook is many such keys.
  for (const key of keys) if (isReadAlways(key) || values[key] === undefined) copies.set(key, values[key]);
}

/** Rises as a write begins and as it ends. A read during which it rose may be out of date, and is not cached. */
let writes = 0;

function dropCopies(keys: readonly string[]): void {
  if (keys.length > 0) writes++;
  for (const key of keys) copies.delete(key);
}

/** The worker's storage. Its commands all read and write through this, which keeps the cache right. */
export const store: Store = {
  async get(keys) {
    if (keys.every((key) => copies.has(key))) return Object.fromEntries(keys.map((key) => [key, copies.get(key)]));
    const before = writes;
    const stored = await browser.storage.local.get(keys);
    if (writes === before) keepCopies(keys, stored);
    return stored;
  },
  async set(items) {
    const keys = Object.keys(items);
    dropCopies(keys);
    await browser.storage.local.set(items).finally(() => dropCopies(keys));
    keepCopies(keys, items);
  },
  remove(keys) {
    dropCopies(keys);
    return browser.storage.local.remove(keys).finally(() => dropCopies(keys));
  },
  getKeys: () => browser.storage.local.getKeys(),
};

/** Storage has the last word: a record that was changed from outside, as in the browser's tools, is read afresh. */
export function listenForOutsideWrites(): void {
  browser.storage.local.onChanged.addListener((changes) =>
    dropCopies(Object.keys(changes).filter((key) => changes[key]?.newValue !== copies.get(key))),
  );
}
