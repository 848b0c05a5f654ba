import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Head } from '../../engine/model/campaign';
import type { Entry } from '../../engine/model/entry';
import { isBetweenNights } from '../../engine/model/nights';
import type { Problem, Result } from '../../engine/result';
import { campaignListSlot } from '../../engine/save/campaign-list';
import { connectionsSlot } from '../../engine/save/connections';
import { headSlot } from '../../engine/save/head';
import { readLegibleEntries, ringSlot } from '../../engine/save/journal';
import { librarySlot } from '../../engine/save/library';
import { decode, type Slot } from '../../engine/save/record';
import { CAUTIOUS_SETTINGS, settingsSlot } from '../../engine/save/settings';
import { present, range } from '../../engine/values';
import { hostDrafts } from './host-drafts';
import { type Changes, newReader, onStored, watch } from './storage';

const LATEST = 12;
/** Taking the oldest card apart costs as much as drawing a new one, so it goes this many milliseconds later. */
const OLDEST_STAYS = 50;

export const campaignList = signal(present(campaignListSlot.initial?.()));
export const settings = signal(CAUTIOUS_SETTINGS);
export const connections = signal(present(connectionsSlot.initial?.()));
export const library = signal(present(librarySlot.initial?.()));

/** The open campaign. Undefined until it is read, and when it cannot be. */
export const campaign = signal<Head | undefined>(undefined);
export const campaignName = computed(
  () => campaign.value?.name ?? campaignList.value.campaigns.find(({ id }) => id === campaignList.value.open)?.name,
);
/** The head is new after every roll. What reads only a part of it reads one of these, and is not redrawn. */
export const campaignId = computed(() => campaign.value?.id);
export const betweenNights = computed(
  () => campaign.value !== undefined && isBetweenNights(campaign.value.journal, Date.now()),
);
/** Changes with every step of the open campaign, and when another is opened. */
export const position = computed(() => `${campaign.value?.id} ${campaign.value?.revision}`);
/** Counts the times that another campaign has taken this one's place. As a `key`, it leaves nothing of the last on screen. */
export const switches = signal(0);
export const guided = computed(() => campaign.value?.display.guidance ?? true);
export const genre = computed(() => campaign.value?.genre);
export const hostPerson = computed(() => campaign.value?.hostPerson);
const newDrafts = () => hostDrafts(() => campaign.peek()?.gameId);
const draftsByCampaign = new Map<string, ReturnType<typeof hostDrafts>>();

/** What is typed before any campaign has been read goes to the one that turns out to be open. */
const openDrafts = signal(newDrafts());
export const drafts = computed(() => openDrafts.value.book);

/** Its latest entries, oldest first. */
export const latestEntries = signal<Entry[]>([]);
/** Why records cannot be read, by their keys. */
export const unreadable = signal<Record<string, Problem>>({});

let records: Promise<unknown> = Promise.resolve();
let following: { id: string; ready: Promise<unknown>; stop(): void } | undefined;

/** Until this is called, a surface has read nothing. */
export function startMirroring(): void {
  records = Promise.all([
    mirror(settingsSlot, settings),
    mirror(librarySlot, library),
    mirror(connectionsSlot, connections),
    mirror(campaignListSlot, campaignList, ({ open }) => open !== following?.id && follow(open)),
  ]);
}

/** Resolves when the signals hold the campaign that is open now. */
export async function mirrored(): Promise<void> {
  await records;
  await following?.ready;
}

export async function openCampaignId(): Promise<string> {
  await records;
  return campaignList.peek().open;
}

function mirror<Value>(slot: Slot<Value>, target: Signal<Value>, then?: (value: Value) => void): Promise<void> {
  return watch(slot, (result) => {
    report(slot, result);
    if (!result.ok) return;
    target.value = result.value;
    then?.(result.value);
  }).ready;
}

function report({ key }: Slot<unknown>, result: Result<unknown>): void {
  if (result.ok && !(key in unreadable.peek())) return;
  const { [key]: _mended, ...others } = unreadable.peek();
  unreadable.value = result.ok ? others : { ...others, [key]: result.error };
}

function follow(id: string): void {
  following?.stop();
  const slot = headSlot(id);
  let stopped = false;
  let newest: Result<Head> | undefined;
  const entries = new Map<number, Entry>();
  const own = draftsByCampaign.get(id) ?? (draftsByCampaign.size === 0 ? openDrafts.peek() : newDrafts());
  draftsByCampaign.set(id, own);
  const drafting = own.follow(id);

  const listLatest = (most: number) => {
    const numbers = newest?.ok ? latestNumbers(newest.value, most) : [];
    for (const number of entries.keys()) if (!numbers.includes(number)) entries.delete(number);
    latestEntries.value = numbers.flatMap((number) => entries.get(number) ?? []);
    if (entries.size > LATEST) setTimeout(() => stopped || listLatest(LATEST), OLDEST_STAYS);
  };

  const show = (head: Result<Head>) =>
    batch(() => {
      report(slot, head);
      campaign.value = head.ok ? head.value : undefined;
      if (openDrafts.peek() !== own) switches.value = switches.peek() + 1;
      openDrafts.value = own;
      listLatest(LATEST + 1);
    });

  let loaded = false;
  const unlisten = onStored((changes: Changes) => {
    const change = changes[slot.key];
    if (change) newest = decode(slot, change.newValue);
    if (!newest) return;
    const written = (newest.ok ? latestNumbers(newest.value, LATEST + 1) : []).flatMap((number) => {
      const entrySlot = ringSlot(id, number);
      const entry = changes[entrySlot.key] && decode(entrySlot, changes[entrySlot.key]?.newValue);
      return entry?.ok ? [entry.value] : [];
    });
    for (const entry of written) entries.set(entry.number, entry);
    if (loaded && (change || written.length > 0)) show(newest);
  });

  const load = async () => {
    const reader = newReader();
    const head = await reader.attempt(slot);
    newest ??= head;
    const count = head.ok ? head.value.journal.count : 0;
    const read = head.ok ? await readLegibleEntries(reader, head.value, count - LATEST, count) : [];
    // Whatever changed while this was reading is newer than what it read.
    for (const entry of read) if (!entries.has(entry.number)) entries.set(entry.number, entry);
    await drafting.ready;
    loaded = true;
    if (!stopped) show(newest);
  };

  following = {
    id,
    ready: load(),
    stop() {
      stopped = true;
      unlisten();
      for (const each of drafting.watching) each.stop();
      report(slot, { ok: true, value: undefined });
    },
  };
}

function latestNumbers({ journal }: Head, most: number): number[] {
  return range(Math.max(0, journal.count - most), journal.count - 1);
}
