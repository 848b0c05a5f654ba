import { groupedBy, range } from '../values';
import { bundledBy, bundleSlot } from './bundle';
import { PAGE_SIZE, ringSlot } from './journal';
import { encode } from './record';
import { stepSlot, UNDO_DEPTH } from './steps';
import type { Transaction } from './transaction';

/** So few keys cost less than packing them would. */
const FEW = 8;
/** Room for a step that changes a whole board. A bundle is read whole, so a huge roll stays out of it. */
const LONGEST = 140_000;

/** Every key that a campaign's bundle can hold. */
export function ringsOf(campaign: string): { key: string }[] {
  return [
    ...range(0, PAGE_SIZE - 1).map((number) => ringSlot(campaign, number)),
    ...range(0, UNDO_DEPTH - 1).map((step) => stepSlot(campaign, step)),
  ];
}

/** The campaigns that are worth packing, in a store with these keys. */
export function unpackedAmong(keys: readonly string[]): string[] {
  return [...groupedBy(keys, bundledBy)].flatMap(([id, own]) => (id && own.length > FEW ? id : []));
}

/** Answers with the keys that went in. One that is too long is written by itself. */
export async function putInBundle(
  transaction: Transaction,
  campaign: string,
  items: readonly [key: string, text: string][],
  now: number,
): Promise<string[]> {
  const slot = bundleSlot(campaign);
  const bundle = await transaction.attempt(slot);
  if (!bundle.ok) await transaction.setAside(slot, now);
  const short = items.filter(([, text]) => text.length <= LONGEST);
  for (const [key, text] of items) if (text.length > LONGEST) transaction.carry(key, text);
  transaction.carry(slot.key, encode({ ...(bundle.ok && bundle.value), ...Object.fromEntries(short) }));
  return short.map(([key]) => key);
}

// Both ways, the copy is written before the original is dropped, so a stop at any moment leaves every record readable.

export async function pack(transaction: Transaction, campaign: string, now: number): Promise<void> {
  const loose = Object.entries(await transaction.loose(ringsOf(campaign))).filter(
    (item): item is [string, string] => typeof item[1] === 'string' && item[1].length <= LONGEST,
  );
  if (loose.length > FEW) transaction.drop(await putInBundle(transaction, campaign, loose, now));
}

export async function unpack(transaction: Transaction, campaign: string): Promise<void> {
  const slot = bundleSlot(campaign);
  const bundle = await transaction.attempt(slot);
  if (!bundle.ok || Object.keys(bundle.value).length === 0) return;
  const loose = await transaction.loose(ringsOf(campaign));
  for (const [key, text] of Object.entries(bundle.value)) {
    if (loose[key] === undefined && typeof text === 'string') transaction.carry(key, text);
  }
  transaction.drop([slot.key]);
}
