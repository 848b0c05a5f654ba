import { isPublic } from './audience';
import type { Details, Entry, EntryContent } from './entry';
import { isAnnotated } from './entry';
import { isBookkeeping } from './event';
import { allDice } from './packed-dice';

/** An entry as it leaves the GM's own surfaces: no number, and nothing that its reader may not see. */
export type EntryView = Omit<EntryContent, 'secret' | 'provisional'> &
  Pick<Entry, 'at' | 'kind'> & {
    bookkeeping?: true;
    /** It lies between the seat that has this view and the host. */
    whisper?: 'sent' | 'received';
    marks: { struck?: boolean };
  };

function told(entry: Entry, secret: Details = {}, aside?: string): EntryView {
  const { who, title, outcome, tone, score, bonus, flags, words, credit, at, kind, marks } = entry;
  const text = marks.text ?? entry.narration;
  // A chat or a recap sets these on one line, where only the dash parts them.
  const caption = text && marks.caption ? `— ${marks.caption}` : marks.caption;
  const narration = [text, caption, aside].filter(Boolean).join('\n') || undefined;
  return {
    who,
    title,
    outcome,
    tone,
    score,
    bonus,
    flags,
    words,
    narration,
    credit,
    at,
    kind,
    ...(isBookkeeping(entry) && !isAnnotated(entry, 'everyone') && { bookkeeping: true }),
    dice: [...allDice(entry), ...allDice(secret)],
    rows: [...(entry.rows ?? []), ...(secret.rows ?? [])],
    changes: [...(entry.changes ?? []), ...(secret.changes ?? [])],
    marks: { struck: entry.marks.struck === true || entry.marks.replacedBy !== undefined },
  };
}

export function gmViewOf(entry: Entry): EntryView {
  return told(entry, entry.secret, entry.marks.aside && `(GM only) ${entry.marks.aside}`);
}

/** The entry less any unrevealed GM-only part, for a GM who chooses to pass it on, whatever its audience. */
export function openViewOf(entry: Entry): EntryView {
  return told(entry, entry.marks.revealed ? entry.secret : undefined);
}

export function playersViewOf(entry: Entry): EntryView | undefined {
  return isPublic(entry) ? openViewOf(entry) : undefined;
}
