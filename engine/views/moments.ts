import { headline, outcomeWords, type Row } from '../model/entry';
import type { EntryView } from '../model/entry-view';
import { shortened } from '../words';

/** One with a `look` is drawn without its label, which a post still needs. */
export type Moment = Row & { look?: 'heading' | 'prose' };

/** What only the entry itself says, and not its view. */
interface Besides {
  isStarred?: boolean;
  isWhisper?: boolean;
  scene?: string;
  /** A desk tool's words for it. */
  own?: string[];
}

/** One line of a recap. */
export function momentOf(told: EntryView, { isStarred, isWhisper, scene, own }: Besides = {}): Moment {
  const { kind, title, narration, changes, rows = [], tone } = told;
  const star = isStarred ? '★ ' : '';
  const moment = (label: string, ...words: (string | false | undefined)[]): Row => ({
    label: star + shortened(label, 100),
    text: shortened(words.filter(Boolean).join(' '), 240),
    ...(tone && { tone }),
  });
  const words = narration?.replace(/\s*\n\s*/g, ' ');
  const plainly = (look: Moment['look']) => !star && { look };
  if (kind === 'scene') return { ...moment('Scene', scene ?? title, words && `— ${words}`), ...plainly('heading') };
  if (isWhisper) return moment(headline(told), words);
  if (kind === 'note') return { ...moment('Note', words), ...plainly('prose') };
  const details = changes?.join(', ') || rows.map(({ label, text }) => `${label}: ${text}`).join('; ');
  return moment(
    headline(told),
    outcomeWords({ ...told, score: undefined }) ?? (!own && details),
    ...(own ?? []),
    words && `“${words}”`,
  );
}

const STORY: readonly EntryView['kind'][] = ['note', 'question', 'move', 'check', 'fight'];

/** The story among the latest results, which are newest first, that is later than a recap. Oldest first. */
export function momentsAfter(at: number, results: readonly EntryView[], scene: string | undefined): Moment[] {
  const opening = scene && results.find(({ kind }) => kind === 'scene');
  const isStory = (told: EntryView) => told === opening || (STORY.includes(told.kind) && !told.bookkeeping);
  const later = results.filter((told) => told.at > at && isStory(told));
  return later.reverse().map((told) => momentOf(told, { scene }));
}
