import * as v from 'valibot';
import { askSchema } from './ask';
import type { Audience } from './audience';
import { audienceSchema, GM_ONLY, isPublic, maySee } from './audience';
import { eventOf, eventSchema } from './event';
import { confidenceSchema, isWhisperedNote } from './whisper';

export const toneSchema = v.picklist(['good', 'mixed', 'bad']);
export type Tone = v.InferOutput<typeof toneSchema>;

export const dieSchema = v.object({
  /** A Fate die has the faces −1, 0 and 1. */
  sides: v.union([v.number(), v.literal('F')]),
  face: v.number(),
  /** The face that came up, when a rule made the die count as another. */
  rolled: v.optional(v.number()),
  label: v.optional(v.string()),
  /** What this die says by itself, in a word or two. It stands in for the words of its marks. */
  reading: v.optional(v.string()),
  /** Present when the die is taken off the total. */
  sign: v.optional(v.literal(-1)),
  marks: v.optional(
    v.array(v.picklist(['dropped', 'rerolled', 'exploded', 'success', 'failure', 'critical', 'fumble'])),
  ),
});
export type Die = v.InferOutput<typeof dieSchema>;

/** One labelled line of a result, such as an oracle's label or one GM's part of a season. */
const rowSchema = v.object({
  label: v.string(),
  text: v.string(),
  hint: v.optional(v.string()),
  tone: v.optional(toneSchema),
  die: v.optional(dieSchema),
});
export type Row = v.InferOutput<typeof rowSchema>;

const detailsSchema = v.object({
  dice: v.optional(v.array(dieSchema)),
  /** In place of `dice`, when they are many. After a colon, a face names its kind and that of the faces that follow. */
  packedDice: v.optional(
    v.object({ kinds: v.array(v.omit(dieSchema, ['face'])), faces: v.pipe(v.string(), v.regex(/^[-\d.: ]+$/)) }),
  ),
  rows: v.optional(v.array(rowSchema)),
  /** What changed, in finished words: "Chaos 4 → 6". */
  changes: v.optional(v.array(v.string())),
});
export type Details = v.InferOutput<typeof detailsSchema>;

/** What happened, in words that need no game's code to be read. */
const entryContentSchema = v.object({
  who: v.optional(v.string()),
  title: v.string(),
  outcome: v.optional(v.string()),
  tone: v.optional(toneSchema),
  /** A check's score, where its outcome is in words, and what its stat added to the dice. */
  score: v.optional(v.string()),
  bonus: v.optional(v.number()),
  flags: v.optional(v.array(v.object({ name: v.string(), tone: v.optional(toneSchema) }))),
  /** What its ruleset says of this outcome. */
  words: v.optional(v.string()),
  ...detailsSchema.entries,
  narration: v.optional(v.string()),
  /** Whose work the result quotes, where its licence asks for that. */
  credit: v.optional(v.string()),
  /** The GM-only part of a public entry. */
  secret: v.optional(detailsSchema),
  /** A later entry is expected to replace this one, so it is not posted by itself. */
  provisional: v.optional(v.boolean()),
});
export type EntryContent = v.InferOutput<typeof entryContentSchema>;

/** What wrote an entry. Players see this, and the journal filters by it. */
export const entryKindSchema = v.picklist([
  'move',
  'correction',
  'dice',
  'check',
  'question',
  'oracle',
  'table',
  'note',
  'tracker',
  'sheet',
  'person',
  'card',
  'scene',
  'fight',
  'undo',
]);
export type EntryKind = v.InferOutput<typeof entryKindSchema>;

/**
 * What of an entry a post carries: what everyone may see, what the GM alone may, a GM-only part once revealed, or
 * the taking back of a reveal.
 */
export const postPartSchema = v.picklist(['open', 'whisper', 'reveal', 'retraction']);
export type PostPart = v.InferOutput<typeof postPartSchema>;

/** What came of posting an entry at one destination. */
const postMarkSchema = v.object({
  to: v.string(),
  host: v.string(),
  part: postPartSchema,
  state: v.picklist(['posted', 'sent', 'unconfirmed', 'failed', 'deleted']),
  reason: v.optional(v.string()),
  /** The host's id for the message, by which it can be deleted. */
  receipt: v.optional(v.string()),
});
export type PostMark = v.InferOutput<typeof postMarkSchema>;

/** The only part of an entry that changes after it is written. */
const marksSchema = v.object({
  struck: v.optional(v.boolean()),
  revealed: v.optional(v.boolean()),
  replacedBy: v.optional(v.number()),
  posts: v.optional(v.array(postMarkSchema)),
  starred: v.optional(v.boolean()),
  /** What it turned out to mean, for whoever may see the entry. */
  caption: v.optional(v.string()),
  /** A caption that stays the GM's, even when the entry is revealed. */
  aside: v.optional(v.string()),
  /** A note's text, once it has been edited. */
  text: v.optional(v.string()),
});
export type Marks = v.InferOutput<typeof marksSchema>;

const sceneSchema = v.object({ name: v.string(), audience: audienceSchema });
export type Scene = v.InferOutput<typeof sceneSchema>;

export const entrySchema = v.object({
  /** From 0, without gaps, within its campaign. Players never see it. */
  number: v.number(),
  at: v.number(),
  night: v.number(),
  kind: entryKindSchema,
  audience: audienceSchema,
  ...v.partial(confidenceSchema).entries,
  ...entryContentSchema.entries,
  again: v.optional(askSchema),
  event: v.optional(eventSchema),
  /** The scene in which it was written. */
  scene: v.optional(sceneSchema),
  marks: marksSchema,
});
export type Entry = v.InferOutput<typeof entrySchema>;

/** An entry's words, with what they record. */
export type Told = EntryContent & Pick<Entry, 'event'>;

export type NewEntry = Told & Pick<Entry, 'kind' | 'audience' | 'again'>;

export function hasSecret(entry: Entry): boolean {
  return !entry.marks.revealed && (!isPublic(entry) || entry.secret !== undefined);
}

/** Whispered words stay between those who had them. A roll that was made for the GM alone can be revealed. */
export function mayBeRevealed(entry: Entry): boolean {
  return !isWhisperedNote(entry);
}

/** A note, unless it holds a player's own words. */
export function mayBeReworded({ kind, fromSeat }: Entry): boolean {
  return kind === 'note' && !fromSeat;
}

/** Struck and replaced entries stay in the journal, but no longer count. */
export function stands(entry: Pick<Entry, 'marks'>): boolean {
  return !entry.marks.struck && entry.marks.replacedBy === undefined;
}

export function headline({ who, title }: Pick<EntryContent, 'who' | 'title'>): string {
  return who ? `${who} · ${title}` : title;
}

/** An outcome with what a check adds to it: "Weak hit (8), Match". */
export function outcomeWords({
  outcome,
  score,
  flags = [],
}: Pick<EntryContent, 'outcome' | 'score' | 'flags'>): string | undefined {
  return outcome && [score ? `${outcome} (${score})` : outcome, ...flags.map(({ name }) => name)].join(', ');
}

/** How many of a check's dice come before its bonus, which is added to the first of its rolls. */
export function diceBeforeBonus(dice: readonly Die[]): number {
  const others = dice.findIndex(({ label }) => label !== dice[0]?.label);
  return others < 0 ? dice.length : others;
}

/** A loose entry is no part of the game's state, so it can be struck by itself. */
export function isLoose(entry: Pick<Entry, 'kind' | 'event'>): boolean {
  const isStep = eventOf(entry, 'tables')?.step ?? eventOf(entry, 'check')?.step ?? eventOf(entry, 'roll call');
  return !isStep && ['dice', 'check', 'question', 'oracle', 'table', 'note'].includes(entry.kind);
}

export function isAnnotated({ marks }: Pick<Entry, 'marks'>, reader: Audience = 'gm'): boolean {
  return Boolean(marks.starred || marks.caption || (marks.aside && maySee(reader, GM_ONLY)));
}
