import * as v from 'valibot';
import type { Entry, Marks } from './entry';

/** Stars, captions or edits an entry. Empty text takes a caption off. */
export interface Annotating {
  entry: number;
  marks: Pick<Marks, 'starred' | 'caption' | 'aside' | 'text'>;
}

export const wordsSchema = v.partial(v.object({ text: v.string(), caption: v.string(), aside: v.string() }));

/** All of an entry that can be reworded. */
export function wordsOf({ marks, narration = '' }: Entry) {
  const { text = narration, caption = '', aside = '' } = marks;
  return { text, caption, aside };
}

/** What puts back those of an entry's marks that are about to change. */
export function annotationBefore(entry: Entry, changing: Annotating['marks']): Annotating {
  const before = Object.entries({ starred: entry.marks.starred ?? false, ...wordsOf(entry) }).filter(
    ([mark]) => mark in changing,
  );
  return { entry: entry.number, marks: Object.fromEntries(before) };
}
