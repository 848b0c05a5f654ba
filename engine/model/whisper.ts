import * as v from 'valibot';
import { listed } from '../words';

// A whisper is an entry that lies between the host and some seats: words, which are a note, or a roll. It is the GM's,
// with those seats in `to`.

export const confidenceSchema = v.object({
  /** The ids of the seats that may see it. */
  to: v.array(v.string()),
  /** Their players' names, as they were then. */
  readers: v.array(v.string()),
  /** The one seat in `to` sent it. Any other is the host's. */
  fromSeat: v.optional(v.literal(true)),
});
export type Confidence = v.InferOutput<typeof confidenceSchema>;

export function confidedTo(seats: readonly { id: string; name: string }[]): Confidence {
  return { to: seats.map(({ id }) => id), readers: seats.map(({ name }) => name) };
}

export function confidedBy(seat: { id: string; name: string }): Confidence {
  return { ...confidedTo([seat]), fromSeat: true };
}

export function confidenceOf({ to, readers, fromSeat }: Partial<Confidence>): Confidence | undefined {
  return to && readers && { to, readers, fromSeat };
}

/** Words, as against a roll. */
export function isWhisperedNote(entry: Partial<Confidence> & { kind: string }): boolean {
  return entry.kind === 'note' && entry.to !== undefined;
}

/** As the host is told who sees it: "you and Ada". */
export function youAnd(readers: readonly string[]): string {
  return listed(['you', ...readers]);
}

/** Whom players whisper to. */
export function hostsTitle(game: { hasGm: boolean } | undefined): 'GM' | 'host' {
  return game?.hasGm === false ? 'host' : 'GM';
}

/** Of the rows of a seat's people. Dice that name nobody would then give one of the hidden away. */
export function areAllHidden(rows: readonly ({ hidden?: boolean } | undefined)[]): boolean {
  return rows.some(Boolean) && rows.every((row) => !row || row.hidden);
}

/** The entries of each seat's latest whispers, oldest first, so that no journal is searched for them. */
export const whisperedSchema = v.array(v.object({ seat: v.string(), entries: v.array(v.number()) }));
export const LATEST_WHISPERS = 12;
/** More than a table has, since those that have been removed stay until others push them out. */
const MOST_SEATS = 48;

export function withWhisper(all: v.InferOutput<typeof whisperedSchema>, to: readonly string[], entry: number) {
  const earlier = (id: string) => all.find(({ seat }) => seat === id)?.entries ?? [];
  return [
    ...all.filter(({ seat }) => !to.includes(seat)),
    ...to.map((seat) => ({ seat, entries: [...earlier(seat), entry].slice(-LATEST_WHISPERS) })),
  ].slice(-MOST_SEATS);
}

export const WHISPER_COMMAND = /^[/／]w(?:hisper)?(?![\p{L}\p{N}])[\s:]*/iu;

/** What follows `w` or `whisper`, in a line that may be a whisper whose slash has gone astray. */
export function afterLooseWhisper(text: string): string | undefined {
  return /^[^\p{L}\p{N}]{0,2}w(?:hisper)?(?:\s+to\s+|\s+|(?=[gd]m\b))(.+)/isu.exec(text)?.[1];
}

/** What follows the name, if a whisper is addressed to the host. */
export function wordsForHost(addressed: string): string | undefined {
  const name = /^(?:the\s+)?(?:gm|dm|host)(?![^\s:,])[\s:,]*/i.exec(addressed)?.[0];
  return name === undefined ? undefined : addressed.slice(name.length);
}
