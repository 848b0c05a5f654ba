import type { Viewer } from '../model/audience';
import { GM_ONLY, maySee } from '../model/audience';
import { type Entry, type EntryKind, hasSecret, outcomeWords, stands } from '../model/entry';
import { gmViewOf, openViewOf } from '../model/entry-view';
import { eventOf } from '../model/event';
import { folded } from '../words';

const ofKinds =
  (...kinds: EntryKind[]) =>
  (entry: Entry) =>
    kinds.includes(entry.kind);

export const FILTERS = {
  All: () => true,
  Game: ofKinds('move', 'check', 'sheet', 'correction', 'tracker', 'scene', 'fight', 'person', 'undo'),
  Dice: ofKinds('dice', 'check'),
  Oracles: ofKinds('question', 'oracle', 'table'),
  Notes: (entry: Entry) => entry.kind === 'note' || gmViewOf(entry).narration !== undefined,
  Starred: (entry: Entry) => entry.marks.starred === true,
  Secret: hasSecret,
};
export type Filter = keyof typeof FILTERS;

/** Matches entries that hold every word. It does not look into what is secret from the viewer, since a hit would betray it. */
export function searchFor(text: string, filter: Filter, viewer: Viewer): (entry: Entry) => boolean {
  const wanted = folded(text).split(/\s+/).filter(Boolean);
  return (entry) => {
    // A call for a roll is written anew at each answer, and is told once.
    const isOutdated = eventOf(entry, 'roll call') && !stands(entry);
    if (isOutdated || !FILTERS[filter](entry)) return false;
    if (wanted.length === 0) return true;
    const words = folded(wordsOfEntry(entry, viewer));
    return wanted.every((word) => words.includes(word));
  };
}

/** All that an entry says to this viewer. */
export function wordsOfEntry(entry: Entry, viewer: Viewer): string {
  if (!maySee(viewer, entry)) return '';
  const told = maySee(viewer, GM_ONLY) ? gmViewOf(entry) : openViewOf(entry);
  const { who, title, words, narration, rows = [], changes = [] } = told;
  return [
    who,
    title,
    outcomeWords(told),
    words,
    narration,
    ...changes,
    ...rows.map((row) => `${row.label} ${row.text}`),
  ].join(' ');
}
