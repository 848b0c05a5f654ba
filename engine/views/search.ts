import { isPublic } from '../model/audience';
import { type Entry, type EntryKind, hasSecret } from '../model/entry';
import { gmViewOf, openViewOf } from '../model/entry-view';
import { folded } from '../words';

const ofKinds =
  (...kinds: EntryKind[]) =>
  (entry: Entry) =>
    kinds.includes(entry.kind);

export const FILTERS = {
  All: () => true,
  Game: ofKinds('move', 'correction', 'tracker', 'scene', 'fight', 'undo'),
  Dice: ofKinds('dice'),
  Oracles: ofKinds('question', 'oracle', 'table'),
  Notes: (entry: Entry) => entry.kind === 'note' || gmViewOf(entry).narration !== undefined,
  Starred: (entry: Entry) => entry.marks.starred === true,
  Secret: hasSecret,
};
export type Filter = keyof typeof FILTERS;

/** Matches entries that hold every word. With `openly`, it does not look into secrets, since a hit would betray one. */
export function searchFor(text: string, filter: Filter, openly: boolean): (entry: Entry) => boolean {
  const wanted = folded(text).split(/\s+/).filter(Boolean);
  return (entry) => {
    if (!FILTERS[filter](entry)) return false;
    if (wanted.length === 0) return true;
    const words = folded(wordsOfEntry(entry, openly));
    return wanted.every((word) => words.includes(word));
  };
}

/** All that an entry says, or with `openly`, all that the players have seen of it. */
export function wordsOfEntry(entry: Entry, openly: boolean): string {
  if (openly && !isPublic(entry)) return '';
  const { who, title, outcome, narration, rows = [], changes = [] } = openly ? openViewOf(entry) : gmViewOf(entry);
  return [who, title, outcome, narration, ...changes, ...rows.map((row) => `${row.label} ${row.text}`)].join(' ');
}
