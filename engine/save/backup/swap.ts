import { recordSlot, recordsOf, spreads } from '../../desk';
import type { Head } from '../../model/campaign';
import { present, range } from '../../values';
import { pageOf, pageSlot } from '../journal';
import { ringsOf } from '../packing';
import { encode } from '../record';
import type { Reader, Transaction } from '../transaction';

const AT_ONCE = 50;

/**
 * Exchanges two campaigns' journals, undo steps and records, writing only what differs. Each keeps its id, and with it
 * all that refers to it: its connections, its drafts and its being open.
 */
export async function swapPlay(transaction: Transaction, one: Head, other: Head): Promise<void> {
  const pages = range(0, pageOf(Math.max(one.journal.count, other.journal.count)) - 1);
  const records = [await recordsOf(transaction.afresh(), one.id), await recordsOf(transaction.afresh(), other.id)];
  const names = [...new Set(records.flatMap((slots) => [...slots.keys()]))];
  const groupsOf = (id: string): { key: string; initial?(): unknown }[][] => [
    ringsOf(id),
    spreads().flatMap(({ derived }) => derived(id)),
    names.map((name) => present(recordSlot(id, name))),
    ...range(0, Math.ceil(pages.length / AT_ONCE) - 1).map((group) =>
      pages.slice(group * AT_ONCE, (group + 1) * AT_ONCE).map((page) => pageSlot(id, page)),
    ),
  ];
  const others = groupsOf(other.id);
  for (const [group, slots] of groupsOf(one.id).entries()) {
    // A reader of its own, so that the pages that both have are not all held at once.
    const reader = transaction.afresh();
    const counterparts = others[group] ?? [];
    await reader.preload([...slots, ...counterparts]);
    for (const [place, slot] of slots.entries()) {
      const counterpart = counterparts[place] ?? slot;
      const [here, there] = [await textOf(reader, slot), await textOf(reader, counterpart)];
      if (here === there) continue;
      // An undo step that the other has lost must not be stood in for by one that was made for another board.
      if (there === undefined) transaction.drop([slot.key]);
      else transaction.carry(slot.key, there);
      if (here !== undefined) transaction.carry(counterpart.key, here);
    }
  }
}

async function textOf(reader: Reader, { key, initial }: { key: string; initial?(): unknown }) {
  const stored = await reader.raw(key);
  return typeof stored === 'string' ? stored : initial && encode(initial());
}
