import * as v from 'valibot';
import type { DraftBook } from '../game-kit/draft-book';

export const LINE = 'seat-prompt';
/** Lines that were refused while the prompt held another. */
export const UNSENT = 'seat-unsent';
export const linesSchema = v.array(v.string());

/** A line that was not done goes back into the prompt, or waits above it. */
export function giveBack(drafts: DraftBook, text: string): void {
  const line = drafts.read(LINE, v.string());
  const unsent = drafts.read(UNSENT, linesSchema) ?? [];
  if (!line) drafts.write(LINE, text);
  else if (![line, ...unsent].includes(text)) drafts.write(UNSENT, [...unsent, text]);
}
