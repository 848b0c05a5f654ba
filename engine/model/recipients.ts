import { ok, type Result, refuse } from '../result';
import { listed, shortened } from '../words';
import type { Seat } from './actor';
import type { Person } from './people';
import { isSameName } from './player-names';

/**
 * A seat, as something can be addressed to it. A character's name leads to whoever plays them at that moment, and only
 * the seat's id is kept. So a secret follows its player to a new device, and never follows a character to a new player.
 */
export interface Recipient {
  id: string;
  /** The player's. */
  name: string;
  /** The names of the people whom it plays. */
  plays: string[];
}

export interface Addressing {
  recipients: Recipient[];
  /** What follows the names. */
  rest: string;
}

export function recipientsOf(
  seats: readonly Pick<Seat, 'id' | 'name' | 'people'>[],
  people: readonly Person[],
): Recipient[] {
  return seats.map(({ id, name, people: played }) => ({
    id,
    name,
    plays: people.filter((person) => played.includes(person.id)).map((person) => person.name),
  }));
}

/** For `to`, in something that is `Addressed`. */
export function idsOf(recipients: readonly Recipient[]): string[] {
  return recipients.map(({ id }) => id);
}

/** Who will read it, as a preview says: "Ada (Vesper) and Ben". */
export function readersInWords(recipients: readonly Recipient[]): string {
  return listed(recipients.map(({ name, plays }) => (plays.length > 0 ? `${name} (${plays.join(', ')})` : name)));
}

/** Reads a text that is all names, such as `Ada, Vesper and Ben`. */
export function readNames(text: string, all: readonly Recipient[]): Result<Recipient[]> {
  const read = readAddressing(`${text.trim()}:`, all);
  if (!read.ok) return read;
  return read.value.rest ? unknown(text, all) : ok(read.value.recipients);
}

/**
 * Reads the names that open a text, such as `Ada, Ben: The reeve is lying`. A name is a player's or a character's, whole
 * or by its first word. Nothing is guessed: whatever could mean two sets of readers is refused.
 */
export function readAddressing(text: string, all: readonly Recipient[]): Result<Addressing> {
  const recipients = new Set<Recipient>();
  let rest = text.trim();
  for (let isFirst = true; ; isFirst = false) {
    const found = namesOpening(rest, all);
    const closed = found.filter((name) => /^\s*:/.test(name.rest));
    const meant = closed.length > 0 ? closed : found;
    const longest = meant.at(-1);
    if (!longest) return unknown(rest, all);
    // In `Ada 2 guards come`, both Ada and Ada 2 are named. A first word that fits several names none of them.
    const rivals = meant.filter((name) => name === longest || name.readers.length === 1);
    const readers = [...new Set(rivals.flatMap(({ readers }) => readers))];
    const isWhole = /^\s*(?:[,:&]|$)/.test(longest.rest);
    const [reader, ...others] = isWhole ? longest.readers : readers;
    if (!reader || others.length > 0) return ambiguous(longest.typed, readers);
    recipients.add(reader);
    rest = longest.rest.trimStart();

    const next = /^(?:,\s*and\s|,|&|and\s)\s*/i.exec(rest)?.[0];
    const after = rest.slice(next?.length);
    if (next && (/^[,&]/.test(next) || namesOpening(after, all).length > 0)) {
      rest = after;
      continue;
    }
    // `Ada, Ben is lying` may be meant for Ada alone, and must then never reach Ben.
    if (!isFirst && /^\p{Ll}/u.test(rest)) {
      return refuse('unclear-names', `Is ${longest.typed} to read this too? Put a colon after the last reader’s name.`);
    }
    return ok({ recipients: [...recipients], rest: rest.replace(/^:\s*/, '') });
  }
}

export function opensWithName(text: string, all: readonly Recipient[]): boolean {
  return namesOpening(text, all).length > 0;
}

/** No name has more words. */
const MOST_WORDS = 12;

/** Each run of words at the start of a text that names someone, shortest first. */
function namesOpening(text: string, all: readonly Recipient[]) {
  const quoted = /^["“]([^"“”]+)["”]/.exec(text);
  const ends = [...text.matchAll(/[^\s,:&]+/g)].slice(0, MOST_WORDS).map((word) => word.index + word[0].length);
  const runs = [
    ...(quoted ? [{ typed: quoted[1] ?? '', rest: text.slice(quoted[0].length) }] : []),
    ...ends.map((end) => ({ typed: text.slice(0, end), rest: text.slice(end) })),
  ];
  return runs.map((run) => ({ ...run, readers: called(run.typed, all) })).filter(({ readers }) => readers.length > 0);
}

/** A word such as "The" opens many a sentence, so it names nobody by itself. */
const ARTICLE = /^(?:the|an?)$/i;

function called(typed: string, all: readonly Recipient[]): Recipient[] {
  const by = (part: (name: string) => string) =>
    all.filter(({ name, plays }) => [name, ...plays].some((each) => isSameName(part(each), typed)));
  const whole = by((name) => name);
  return whole.length > 0 || ARTICLE.test(typed) ? whole : by((name) => name.split(/[\s,]/)[0] ?? '');
}

function unknown(text: string, all: readonly Recipient[]) {
  if (all.length === 0) return refuse('no-seats', 'No player has a seat in this campaign. Invite them first.');
  const name = shortened(text.split(/[\s,:]/)[0] ?? '', 40);
  const fault = name ? `Nobody at a seat is called “${name}”.` : 'Name who is to read it.';
  return refuse('unknown-name', `${fault} The seats are ${readersInWords(all)}.`);
}

function ambiguous(typed: string, readers: readonly Recipient[]) {
  const each = readers.map((reader) => readersInWords([reader]));
  return refuse(
    'unclear-names',
    `“${typed}” could mean ${listed(each, 'or')}. Type a name that only one of them has, and a colon after it.`,
  );
}
