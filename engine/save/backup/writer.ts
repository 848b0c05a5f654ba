import { recordsOf } from '../../desk';
import type { Head } from '../../model/campaign';
import type { Entry } from '../../model/entry';
import { Refusal } from '../../result';
import { groupedBy, range, sum } from '../../values';
import { bundleSlot } from '../bundle';
import { creatureListSlot, creatureShelfSlot, creaturesOnShelves, isKept, listedOn } from '../creatures';
import { campaignOfKey, headSlot } from '../head';
import { inRing, PAGE_SIZE, pageOf, pageSlot, ringSlot } from '../journal';
import { ringsOf } from '../packing';
import type { Slot } from '../record';
import { stepSlot } from '../steps';
import { fewAtATime, Reader, type Store } from '../transaction';
import { travelling } from './lineage';
import { hashesIn, picturesOnCards } from './named-pictures';
import { faultInHead } from './soundness';

/** Few, because in the worker a command waits while they are checked. */
const PAGES_AT_ONCE = 2;
/** In characters, about how much text is gathered for one Blob. */
const PART = 200_000;
/** In bytes, besides the largest. Only a campaign from an earlier format has more, or has not measured its steps. */
const STEPS_AT_ONCE = 64_000_000;

const lineFor = (place: number) => (place > 0 ? ',\n' : '\n');

/** Reads only the records that it names, so a webhook cannot end up in the file. */
export class BackupWriter {
  /** Blobs, so that the text is never all in memory. */
  private readonly parts: Blob[] = [];
  private pending = '';
  readonly unreadable: Record<string, unknown> = {};
  /** All that may name a picture in what has been written, and those of them that are on a card. */
  readonly hashes = new Set<string>();
  readonly onCards = new Set<string>();
  private campaigns = 0;

  constructor(
    readonly store: Store,
    private readonly onEntries: (entries: readonly Entry[]) => void,
  ) {}

  write(text: string): void {
    for (const hash of hashesIn(text)) this.hashes.add(hash);
    this.append(text);
  }

  private append(text: string): void {
    if (this.pending.length + text.length > PART) {
      this.parts.push(new Blob([this.pending, text]));
      this.pending = '';
    } else this.pending += text;
  }

  /** One of a list, or with a `name` one of an object, on a line of its own. Together they may not fit in a string. */
  writeItem(place: number, value: unknown, name?: string): void {
    this.append(`${lineFor(place)}${name === undefined ? '' : `${JSON.stringify(name)}:`}`);
    this.write(JSON.stringify(value));
  }

  async finish(): Promise<Blob> {
    const file = new Blob([...this.parts, this.pending], { type: 'application/json' });
    // A browser that has no room for a Blob says so only when it is read.
    await file
      .slice(-1)
      .arrayBuffer()
      .catch(() => {
        throw new Refusal('no-room', 'The browser has no room to make the file. Free some disk space and try again.');
      });
    return file;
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
    const { live, own, hasSteps } = await this.atOneMoment(id);
    const [head] = await this.take([headSlot(id)], live);
    if (!head || faultInHead(head)) return void (await this.raw(id));
    await this.take([bundleSlot(id)], live);
    const { receipts, held, ...lasting } = travelling(head);
    const fields = JSON.stringify({ deletedAt, head: lasting }).slice(0, -1);
    this.write(`${lineFor(this.campaigns++)}${fields},"steps":[`);
    await this.steps(head, hasSteps ? live : undefined);
    this.write('],"records":{');
    let written = 0;
    for (const [name, slot] of own) {
      const [value] = await this.take([slot], live);
      if (value === undefined) continue;
      this.writeItem(written++, value, name);
      for (const { hash } of picturesOnCards({ [name]: value })) this.onCards.add(hash);
    }
    this.write('},"entries":[');
    await this.journal(head, live);
    this.write(']}');
    return head;
  }

  /** The library's creatures, a shelf at a time. Those that have been deleted are left out. */
  async creatures(): Promise<void> {
    const [list] = await this.take([creatureListSlot]);
    const listings = (list ?? (await creaturesOnShelves(new Reader(this.store)))).filter(isKept);
    let written = 0;
    for (const [shelf, listed] of groupedBy(listings, (one) => one.shelf)) {
      const slot = creatureShelfSlot(shelf);
      const [held = []] = await this.take([slot]);
      const { sound, unsound } = listedOn(held, listed);
      for (const one of sound) this.writeItem(written++, one);
      for (const one of unsound) this.unreadable[`${slot.key}:${one.id}`] = one;
    }
  }

  /** All that a command changes is fetched in one call, so play can go on while the backup is made. */
  private async atOneMoment(id: string) {
    const first = new Reader(this.store);
    const head = await first.attempt(headSlot(id));
    const sizes = head.ok ? head.value.steps.sizes : undefined;
    const hasSteps =
      !head.ok || head.value.steps.end === 0 || (!!sizes && sum(sizes) - Math.max(...sizes) < STEPS_AT_ONCE);
    const rings = hasSteps ? ringsOf(id) : range(0, PAGE_SIZE - 1).map((number) => ringSlot(id, number));
    for (let expected = await recordsOf(first, id); ; ) {
      const live = new Reader(this.store);
      await live.preload([headSlot(id), bundleSlot(id), ...rings, ...expected.values()]);
      const own = await recordsOf(live, id);
      if ([...own.keys()].every((name) => expected.has(name))) return { live, own, hasSteps };
      expected = own;
    }
  }

  /** Steps that were not read with their head fit it only if no other has been taken since. */
  private async steps({ id, name, steps, revision }: Head, live?: Reader): Promise<void> {
    let written = 0;
    for (const few of fewAtATime(range(steps.oldest, steps.end - 1).map((position) => stepSlot(id, position))))
      for (const step of await this.take(few, live)) this.writeItem(written++, step ?? null);
    if (live || (await new Reader(this.store).read(headSlot(id))).revision === revision) return;
    throw new Refusal('played-meanwhile', `${name} was played while its file was being made. Try again.`);
  }

  private async raw(id: string): Promise<void> {
    const own = new Set([...(await recordsOf(new Reader(this.store), id)).values()].map(({ key }) => key));
    const travels = (key: string) => own.has(key) || /:(head|bundle|(entry|page|step):\d+)$/.test(key);
    const keys = (await this.store.getKeys()).filter((key) => campaignOfKey(key) === id && travels(key));
    Object.assign(this.unreadable, await new Reader(this.store).loose(keys.map((key) => ({ key }))));
  }

  private async journal(head: Head, live: Reader): Promise<void> {
    let written = 0;
    const write = (found: readonly (Entry | undefined)[]) => {
      const entries = found.filter((entry) => entry !== undefined);
      // No entry names a picture, and looking through a long journal for one takes half as much memory again.
      for (const entry of entries) this.append(lineFor(written++) + JSON.stringify(entry));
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
