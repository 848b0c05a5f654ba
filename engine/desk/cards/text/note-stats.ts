import * as v from 'valibot';
import { creatureIn, importCreatures } from '../../../creatures';
import { withCorrections } from '../../../creatures/corrections';
import { holdsStatBlock, mentionsHitPoints } from '../../../creatures/recognise';
import type { NewCard } from '../../../model/card';
import { type Stats, statsOf, statsSchema } from '../../../model/creature';
import { savedComment, withBlock } from '../../../sheets/saved-comment';
import { checksum, stampOfContent } from '../../../values';

// A note's stats are read from its text as it comes in. Where that would not give them as they are, its file holds them
// in a comment.

type Written = Pick<NewCard, 'known' | 'secret' | 'properties'>;

export const wholeText = ({ known, secret, properties }: Written) =>
  `${properties ? `---\n${properties}---\n` : ''}${secret}\n\n${known}`.trim();

/** The stats of a note that is one creature's stat block, or has one in its properties or a code block. */
export function statsOfNote(note: Written): Stats | undefined {
  const text = wholeText(note);
  if (!mentionsHitPoints(text) || !holdsStatBlock(text)) return undefined;
  const read = importCreatures(text);
  const [only, other] = read.ok ? read.value.creatures : [];
  return only && !other ? statsOf(only) : undefined;
}

/** Also from a sentence, such as "He has hp 22 and init +2", so they are for the GM to look over. */
export function statsMentioned(note: Written): Stats | undefined {
  const creature = creatureIn(wholeText(note), 'Creature');
  return creature && statsOf(creature);
}

/** `text` and `read` are stamps of the note's words, and of the stats that those gave. */
const comment = savedComment('creature', v.object({ stats: statsSchema, text: v.string(), read: v.string() }));

export const holdsSavedStats = comment.isIn;

const stampOfText = (note: Written) => checksum(wholeText(note).replace(/\s+/g, ''));
const stampOfStats = (stats: Stats | undefined) => stampOfContent(stats ?? null);

/** A card's file, from the text of the rest of it. */
export function withSavedStats(file: string, card: NewCard): string {
  const { stats } = card;
  const read = stats && stampOfStats(statsOfNote(card));
  if (!stats || !read || read === stampOfStats(stats)) return file;
  return withBlock(file, comment.line({ stats, text: stampOfText(card), read }));
}

/** A file without its comment, and the stats of the note that is made from the rest. Throws a Refusal. */
export function savedStatsIn(file: string): { text: string; statsOf(note: Written): Stats | undefined } {
  let saved: Parameters<typeof comment.line>[0] | undefined;
  const text = comment.takenFrom(file, (value, before) => {
    saved = value;
    return before;
  });
  return {
    text,
    statsOf(note) {
      if (saved && saved.text === stampOfText(note)) return saved.stats;
      const fresh = statsOfNote(note);
      if (!saved) return fresh;
      return fresh && stampOfStats(fresh) !== saved.read ? withCorrections(fresh, saved.stats) : saved.stats;
    },
  };
}
