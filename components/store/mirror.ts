import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Head } from '../../engine/model/campaign';
import type { Entry } from '../../engine/model/entry';
import { isBookkeeping } from '../../engine/model/event';
import { isBetweenNights } from '../../engine/model/nights';
import type { Problem, Result } from '../../engine/result';
import { campaignListSlot } from '../../engine/save/campaign-list';
import { connectionsSlot } from '../../engine/save/connections';
import { headSlot } from '../../engine/save/head';
import { inRing, readLegibleEntries, ringSlot } from '../../engine/save/journal';
import { librarySlot } from '../../engine/save/library';
import { decode, type Slot } from '../../engine/save/record';
import { CAUTIOUS_SETTINGS, settingsSlot } from '../../engine/save/settings';
import type { Reader } from '../../engine/save/transaction';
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

/** Its latest entries that nothing has replaced, oldest first. */
export const latestEntries = signal<Entry[]>([]);
/** The last result, when so many changes have followed it that it is not among the latest entries. */
const earlierResult = signal<Entry | undefined>(undefined);
/** What the list of results draws on, newest first. */
export const listedEntries = computed(() => latestEntries.value.toReversed().concat(earlierResult.value ?? []));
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
    const head = newest?.ok ? newest.value : undefined;
    const numbers = head ? latestNumbers(head, most, entries) : [];
    const [result] = [...entries.values()]
      .filter((entry) => !isBookkeeping(entry) && isCurrent(entry) && head && inRing(head, entry.number))
      .sort((one, other) => other.number - one.number);
    for (const number of entries.keys())
      if (!numbers.includes(number) && number !== result?.number) entries.delete(number);
    batch(() => {
      latestEntries.value = numbers.flatMap((number) => entries.get(number) ?? []).filter(isCurrent);
      earlierResult.value = result && result.number < (numbers[0] ?? 0) ? result : undefined;
    });
    if (latestEntries.peek().length > LATEST) setTimeout(() => stopped || listLatest(LATEST), OLDEST_STAYS);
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
    const watched = new Set([
      ...entries.keys(),
      ...(newest.ok ? latestNumbers(newest.value, LATEST + 1, entries) : []),
    ]);
    const written = [...watched].flatMap((number) => {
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
    const read = head.ok ? await readBackToResult(reader, head.value) : [];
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

const isCurrent = (entry: Entry | undefined) => entry?.marks.replacedBy === undefined;

/** A call for a roll is written anew at each answer, so what has been replaced is not counted. Undo may bring it back. */
function latestNumbers(head: Head, most: number, known: ReadonlyMap<number, Entry>): number[] {
  let first = head.journal.count;
  for (let left = most; left > 0 && first > 0 && inRing(head, first - 1); first--)
    if (isCurrent(known.get(first - 1))) left--;
  return range(first, head.journal.count - 1);
}

/** The latest entries, and as many more as it takes to reach one that is not a change. */
async function readBackToResult(reader: Reader, head: Head): Promise<Entry[]> {
  const read: Entry[] = [];
  const wantsMore = () => read.filter(isCurrent).length < LATEST || read.every(isBookkeeping);
  for (let end = head.journal.count; end > 0 && inRing(head, end - LATEST) && wantsMore(); end -= LATEST)
    read.push(...(await readLegibleEntries(reader, head, end - LATEST, end)));
  return read;
}
