import { recordsOf } from '../../desk';
import type { Head } from '../../model/campaign';
import type { Entry } from '../../model/entry';
import { range } from '../../values';
import { bundleSlot } from '../bundle';
import { campaignOfKey, headSlot } from '../head';
import { inRing, PAGE_SIZE, pageOf, pageSlot, ringSlot } from '../journal';
import { ringsOf } from '../packing';
import type { Slot } from '../record';
import { stepSlot } from '../steps';
import { Reader, type Store } from '../transaction';
import { travelling } from './lineage';
import { faultInHead } from './soundness';

/** Few, because in the worker a command waits while they are checked. */
const PAGES_AT_ONCE = 2;

/** Reads only the records that it names, so a webhook cannot end up in the file. */
export class BackupWriter {
  /** Blobs, so that the text is never all in memory. */
  readonly parts: Blob[] = [];
  readonly unreadable: Record<string, unknown> = {};
  private campaigns = 0;

  constructor(
    readonly store: Store,
    private readonly onEntries: (entries: readonly Entry[]) => void,
  ) {}

  write(text: string): void {
    this.parts.push(new Blob([text]));
  }

  async take<Value>(slots: readonly Slot<Value>[], reader = new Reader(this.store)): Promise<(Value | undefined)[]> {
    await reader.preload(slots);
    return Promise.all(
      slots.map(async (slot) => {
        const record = await reader.attempt(slot);
        if (record.ok) return record.value;
        this.unreadable[slot.key] = (await reader.raw(slot.key)) ?? null;
        return undefined;
      }),
    );
  }

  /** A campaign whose head an import would refuse is kept among the unreadable, so that it costs the file no other. */
  async campaign(id: string, deletedAt: number | undefined): Promise<Head | undefined> {
    // All that a command changes is fetched in one call, so play can go on while the backup is made.
    const live = new Reader(this.store);
    const own = recordsOf(id);
    await live.preload([headSlot(id), ...ringsOf(id), ...own.map(([, slot]) => slot)]);
    const [head] = await this.take([headSlot(id)], live);
    if (!head || faultInHead(head)) return void (await this.raw(id));
    await this.take([bundleSlot(id)]);
    const positions = range(head.steps.oldest, head.steps.end - 1);
    const steps = await this.take(
      positions.map((step) => stepSlot(id, step)),
      live,
    );
    const records: Record<string, unknown> = {};
    for (const [name, slot] of own) [records[name]] = await this.take([slot], live);
    const { receipts, held, ...lasting } = travelling(head);
    const fields = JSON.stringify({ deletedAt, head: lasting, steps, records }).slice(0, -1);
    this.write(`${this.campaigns++ > 0 ? ',' : ''}\n${fields},"entries":[`);
    await this.journal(head, live);
    this.write(']}');
    return head;
  }

  private async raw(id: string): Promise<void> {
    const own = new Set(recordsOf(id).map(([, slot]) => slot.key));
    const travels = (key: string) => own.has(key) || /:(head|bundle|(entry|page|step):\d+)$/.test(key);
    const keys = (await this.store.getKeys()).filter((key) => campaignOfKey(key) === id && travels(key));
    Object.assign(this.unreadable, await this.store.get(keys));
  }

  private async journal(head: Head, live: Reader): Promise<void> {
    let lead = '\n';
    const write = (found: readonly (Entry | undefined)[]) => {
      const entries = found.filter((entry) => entry !== undefined);
      if (entries.length === 0) return;
      this.write(lead + entries.map((entry) => JSON.stringify(entry)).join(',\n'));
      lead = ',\n';
      this.onEntries(entries);
    };
    const { count } = head.journal;
    const sealed = range(0, pageOf(count) - 1);
    // The ring's copy of an entry was read with the head. Its page's stands in if that one is damaged.
    const spare = new Map<number, Entry>();
    for (let start = 0; start < sealed.length; start += PAGES_AT_ONCE) {
      const pages = await this.take(sealed.slice(start, start + PAGES_AT_ONCE).map((page) => pageSlot(head.id, page)));
      const entries = pages.flatMap((page) => page ?? []);
      for (const entry of entries) if (inRing(head, entry.number)) spare.set(entry.number, entry);
      write(entries.filter(({ number }) => !spare.has(number)));
    }
    const newest = range(Math.max(0, count - PAGE_SIZE), count - 1);
    const ring = await this.take(
      newest.map((number) => ringSlot(head.id, number)),
      live,
    );
    write(newest.map((number, place) => (ring[place]?.number === number ? ring[place] : spare.get(number))));
  }
}
