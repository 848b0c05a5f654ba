import type { Entry, Marks } from './entry';

/** Stars, captions or edits an entry. Empty text takes a caption off. */
export interface Annotating {
  entry: number;
  marks: Pick<Marks, 'starred' | 'caption' | 'aside' | 'text'>;
}

/** What puts back those of an entry's marks that are about to change. */
export function annotationBefore({ number, marks, narration }: Entry, changing: Annotating['marks']): Annotating {
  const { starred = false, caption = '', aside = '', text = narration } = marks;
  const before = Object.entries({ starred, caption, aside, text }).filter(([mark]) => mark in changing);
  return { entry: number, marks: Object.fromEntries(before) };
}
