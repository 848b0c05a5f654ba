import { tools } from '../desk';
import type { Situation } from '../games/contract';
import type { Audience } from '../model/audience';
import { GM_ONLY, isPublic, maySee } from '../model/audience';
import type { Head } from '../model/campaign';
import { type Entry, type EntryContent, headline, isAnnotated, type Row, stands } from '../model/entry';
import type { EntryView } from '../model/entry-view';
import { gmViewOf, openViewOf } from '../model/entry-view';
import { eventOf } from '../model/event';
import { scanBack } from '../save/scan';
import { Reader, type Store } from '../save/transaction';
import { plural, shortened } from '../words';
import { foldingFights } from './folding';

/** The players' recap has to fit one post. */
const MOST_MOMENTS = { everyone: 18, gm: 60 };
/** A game makes moves all night, and its situation says where they led. */
const MOST_MOVES = 5;
const MOST_LISTED = 8;
const FURTHEST_BACK = 2000;

/** One with a `look` is drawn without its label, which a post still needs. */
export type Moment = Row & { look?: 'heading' | 'prose' };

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
function weight(entry: Entry, { narration, outcome, dice }: EntryView, reader: Audience): number {
  const { kind, marks, event } = entry;
  if (marks.starred) return 8;
  if (kind === 'scene') return event?.type === 'scene' ? 7 : 0;
  if (toolsWords(entry) || isAnnotated(entry, reader)) return 6;
  if (kind === 'note' || (kind === 'move' && narration)) return 5;
  if (kind === 'question') return 4;
  // Turning points that needed no dice come before rolls.
  if (kind === 'move') return outcome ? (dice?.length ? 2 : PLAIN_MOVE) : 1;
  return 0;
}

function momentOf(entry: Entry, told: EntryView): Moment {
  const { kind, title, outcome, narration, changes, rows = [], tone } = told;
  const star = entry.marks.starred ? '★ ' : '';
  const moment = (label: string, ...words: (string | false | undefined)[]): Row => ({
    label: star + shortened(label, 100),
    text: shortened(words.filter(Boolean).join(' '), 240),
    ...(tone && { tone }),
  });
  const plainly = (look: Moment['look']) => !star && { look };
  if (kind === 'scene')
    return { ...moment('Scene', eventOf(entry, 'scene')?.name ?? title, narration), ...plainly('heading') };
  if (kind === 'note') return { ...moment('Note', narration), ...plainly('prose') };
  const details = changes?.join(', ') || rows.map(({ text }) => text).join(', ');
  return moment(headline(told), outcome ?? details, ...(toolsWords(entry) ?? []), narration && `“${narration}”`);
}

/** A secret scene that the players are then told of is one scene. */
function isNews({ entry }: { entry: Entry }, place: number, all: readonly { entry: Entry }[]): boolean {
  const begun = eventOf(entry, 'scene');
  if (!begun || isAnnotated(entry, 'everyone')) return true;
  const last = all.slice(0, place).findLast((earlier) => earlier.entry.kind === 'scene');
  return !last || eventOf(last.entry, 'scene')?.name !== begun.name;
}

/** Newest first, back to the start of the last night that the players had a part in: preparation is no game night. */
async function sinceLastNight(store: Store, head: Head): Promise<{ entries: Entry[]; last?: Entry }> {
  const read: Entry[] = [];
  let last: Entry | undefined;
  for await (const { entries, reached } of scanBack(store, head)) {
    read.push(...entries.filter((entry) => stands(entry) && entry.kind !== 'undo'));
    last ??= read.find((entry) => isPublic(entry) && entry.kind !== 'card');
    if ((last && entries.at(-1)?.night !== last.night) || head.journal.count - reached > FURTHEST_BACK) break;
  }
  last ??= read[0];
  return { entries: read.filter(({ night }) => night >= (last?.night ?? 0)), last };
}

function listRow(label: string, items: string[]): Row[] {
  const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
  const text = [...items.slice(0, MOST_LISTED).map((item) => shortened(item, 100)), ...more].join('; ');
  return text ? [{ label, text }] : [];
}

/** The GM's has the secrets, but for a game's own, which stay veiled in the journal. The other can be posted as it is. */
export async function recapOf(store: Store, head: Head, reader: Audience = 'everyone'): Promise<Recap> {
  const [{ entries, last }, ...lists] = await Promise.all([
    sinceLastNight(store, head),
    ...tools.flatMap(({ recap }) => recap?.standing?.(new Reader(store), head, reader) ?? []),
  ]);
  const seesAll = ({ kind, marks }: Entry) =>
    maySee(reader, GM_ONLY) && (kind !== 'move' || marks.starred || marks.aside);
  const weighed = entries
    .filter((entry) => isPublic(entry) || seesAll(entry))
    .filter(foldingFights(reader))
    .map((entry) => {
      const told = seesAll(entry) ? gmViewOf(entry) : openViewOf(entry);
      return { entry, told, weight: weight(entry, told, reader) };
    })
    .sort((one, other) => other.weight - one.weight);
  const telling = weighed.filter((each) => each.weight > PLAIN_MOVE);
  const moves = weighed.slice(telling.length, telling.length + MOST_MOVES).filter((each) => each.weight > 0);
  const chosen = [...telling, ...moves]
    .slice(0, MOST_MOMENTS[reader])
    .sort((one, other) => one.entry.number - other.entry.number);
  const untold = telling.length - MOST_MOMENTS[reader];
  return {
    at: last?.at ?? head.journal.lastAt,
    moments: [
      ...chosen.filter(isNews).map(({ entry, told }) => momentOf(entry, told)),
      ...(untold > 0 ? [{ label: 'And', text: `${plural(untold, 'more entry', 'more entries')} in the journal` }] : []),
    ],
    standing: lists.flatMap(({ label, items }) => listRow(label, items)),
  };
}

export function tellRecap(campaignName: string, { moments, standing }: Recap, situation?: Situation): EntryContent {
  const now = situation && [situation.headline, ...situation.tracks.map(({ label, text }) => `${label} ${text}`)];
  return { title: `Last time in ${campaignName}`, rows: [...moments, ...standing], changes: now };
}
