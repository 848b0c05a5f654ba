import { tools } from '../desk';
import type { Situation } from '../games/contract';
import type { Audience } from '../model/audience';
import { GM_ONLY, isPublic, maySee } from '../model/audience';
import type { Head } from '../model/campaign';
import { type Entry, type EntryContent, isAnnotated, type Row, stands } from '../model/entry';
import type { EntryView } from '../model/entry-view';
import { gmViewOf, openViewOf } from '../model/entry-view';
import { eventOf } from '../model/event';
import { isWhisperedNote } from '../model/whisper';
import { scanBack } from '../save/scan';
import { Reader, type Store } from '../save/transaction';
import { plural, shortened } from '../words';
import { foldingFights } from './folding';
import { type Moment, momentOf } from './moments';

/** The players' recap has to fit one post. */
const MOST_MOMENTS = { everyone: 18, gm: 60 };
/** A game makes moves all night, and its situation says where they led. */
const MOST_MOVES = 5;
const MOST_LISTED = 8;

/** A sitting with story in it. It holds the entries from `first` up to `end`, or with no end all that have followed. */
export interface Night {
  number: number;
  at: number;
  first: number;
  end?: number;
}

export interface Recap {
  at: number;
  /** What happened, in order. */
  moments: Moment[];
  /** What the desk tools hold now, such as the clocks and the open threads. */
  standing: Row[];
}

/** Undefined unless a desk tool counts this entry as part of the story. */
function toolsWords(entry: Entry): string[] | undefined {
  return tools.map(({ recap }) => recap?.moment?.(entry)).find(Boolean);
}

const PLAIN_MOVE = 3;

/** How much an entry tells of the story. At 0, such as loose dice, it tells nothing. */
function weight(entry: Entry, { narration, outcome, dice, flags }: EntryView, reader: Audience): number {
  const { kind, marks, event } = entry;
  if (marks.starred) return 8;
  if (kind === 'scene') return event?.type === 'scene' ? 7 : 0;
  if (toolsWords(entry) || isAnnotated(entry, reader)) return 6;
  if (kind === 'note' || (kind === 'move' && narration)) return 5;
  if (kind === 'question') return 4;
  // Turning points that needed no dice come before rolls.
  if (kind === 'move') return outcome ? (dice?.length ? 2 : PLAIN_MOVE) : 1;
  const call = eventOf(entry, 'roll call');
  if (call?.withdrawn || call?.initiative) return 0;
  if (kind === 'check') return flags || !dice?.length ? PLAIN_MOVE : 2;
  return 0;
}

function momentOfEntry(entry: Entry, told: EntryView): Moment {
  const scene = eventOf(entry, 'scene')?.name;
  // A call for a roll is told by who passed, and not by how many.
  return momentOf(eventOf(entry, 'roll call') ? { ...told, outcome: undefined } : told, {
    isStarred: entry.marks.starred,
    isWhisper: isWhisperedNote(entry),
    scene,
    own: toolsWords(entry),
  });
}

/** A secret scene that the players are then told of is one scene. */
function isNews({ entry }: { entry: Entry }, place: number, all: readonly { entry: Entry }[]): boolean {
  const begun = eventOf(entry, 'scene');
  if (!begun || isAnnotated(entry, 'everyone')) return true;
  const last = all.slice(0, place).findLast((earlier) => earlier.entry.kind === 'scene');
  return !last || eventOf(last.entry, 'scene')?.name !== begun.name;
}

/** The entry as this reader's recap has it, with its weight. A game's own secrets stay veiled in the journal. */
function weighed(entry: Entry, reader: Audience) {
  const { kind, marks } = entry;
  const seesAll = maySee(reader, GM_ONLY) && (kind !== 'move' || marks.starred || marks.aside);
  if (!stands(entry) || kind === 'undo' || !(seesAll || isPublic(entry))) return undefined;
  const told = seesAll ? gmViewOf(entry) : openViewOf(entry);
  return { entry, told, weight: weight(entry, told, reader) };
}

/** Neither a turn nor a fight's end tells a night by itself, as when a GM tidies up in midweek. The two together do. */
function makesNight(entry: Entry, reader: Audience, ended: Set<number>): boolean {
  const fight = eventOf(entry, 'fight');
  const told = weighed(entry, reader);
  if (!told) return false;
  if (fight?.part !== 'end') return told.weight > 0 || (fight?.part === 'turn' && ended.has(fight.began));
  ended.add(fight.began);
  return false;
}

/** The nights that have story for this reader, newest first. */
export async function* storyNights(store: Store, head: Head, reader: Audience): AsyncGenerator<Night> {
  let sitting: { number: number; end: number; at?: number } | undefined;
  const ended = new Set<number>();
  for await (const { entries } of scanBack(store, head)) {
    for (const entry of entries) {
      const end = entry.number + 1;
      if (sitting?.number !== entry.night) {
        if (sitting?.at !== undefined) yield { ...sitting, at: sitting.at, first: end };
        sitting = { number: entry.night, end };
        ended.clear();
      }
      if (sitting.at === undefined && makesNight(entry, reader, ended)) sitting.at = entry.at;
    }
  }
  if (sitting?.at !== undefined) yield { ...sitting, at: sitting.at, first: 0 };
}

/** The last night whose story the players had a part in, or else the GM's last, with all that has followed it. */
export async function lastNight(store: Store, head: Head): Promise<Night> {
  for (const reader of ['everyone', 'gm'] as const) {
    for await (const night of storyNights(store, head, reader)) return { ...night, end: undefined };
  }
  return { number: head.journal.night, at: head.journal.lastAt, first: head.journal.count };
}

/** What a night tells this reader, the weightiest first. */
async function storyOf(store: Store, head: Head, { first, end }: Night, reader: Audience) {
  const story = [];
  const isUnfolded = foldingFights(reader);
  for await (const { entries, reached } of scanBack(store, head, end)) {
    for (const entry of entries.filter(({ number }) => number >= first)) {
      const told = weighed(entry, reader);
      if (told && isUnfolded(entry) && told.weight > 0) story.push(told);
    }
    if (reached <= first) break;
  }
  return story.sort((one, other) => other.weight - one.weight);
}

function listRow(label: string, items: string[]): Row[] {
  const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
  const text = [...items.slice(0, MOST_LISTED).map((item) => shortened(item, 100)), ...more].join('; ');
  return text ? [{ label, text }] : [];
}

const SINCE: Moment = { label: 'Later', text: 'Since that night', look: 'heading' };

/** The GM's has the secrets. The other can be posted as it is. Only the latest night's says how things stand. */
export async function recapOf(store: Store, head: Head, reader: Audience = 'everyone', chosen?: Night): Promise<Recap> {
  const night = chosen ?? (await lastNight(store, head));
  const isLatest = (night.end ?? head.journal.count) === head.journal.count;
  const [story, ...lists] = await Promise.all([
    storyOf(store, head, night, reader),
    ...(isLatest ? tools : []).flatMap(({ recap }) => recap?.standing?.(new Reader(store), head, reader) ?? []),
  ]);
  const telling = story.filter((each) => each.weight > PLAIN_MOVE).length;
  const told = story
    .slice(0, Math.min(telling + MOST_MOVES, MOST_MOMENTS[reader]))
    .sort((one, other) => one.entry.number - other.entry.number)
    .filter(isNews);
  const firstLater = told.find(({ entry }) => entry.night > night.number);
  const untold = telling - MOST_MOMENTS[reader];
  return {
    at: night.at,
    moments: [
      ...told.flatMap((each) => [...(each === firstLater ? [SINCE] : []), momentOfEntry(each.entry, each.told)]),
      ...(untold > 0 ? [{ label: 'And', text: `${plural(untold, 'more entry', 'more entries')} in the journal` }] : []),
    ],
    standing: lists.flat().flatMap(({ label, items }) => listRow(label, items)),
  };
}

/** The players' recap, unless no night has had story for them. When the GM last wrote alone is not theirs to know. */
export async function recapForSeats(store: Store, head: Head): Promise<Recap | undefined> {
  for await (const night of storyNights(store, head, 'everyone'))
    return recapOf(store, head, 'everyone', { ...night, end: undefined });
  return undefined;
}

export function tellRecap(campaignName: string, { moments, standing }: Recap, situation?: Situation): EntryContent {
  const now = situation && [situation.headline, ...situation.tracks.map(({ label, text }) => `${label} ${text}`)];
  return { title: `Last time in ${campaignName}`, rows: [...moments, ...standing], changes: now };
}
