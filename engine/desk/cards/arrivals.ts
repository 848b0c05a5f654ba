// Which card, if any, each note of an import is a version of. Only the cards whose files have changed, those that
// remember no file, and those with pictures have their text read.
import type { Card, CardListing, NewCard } from '../../model/card';
import type { Reader } from '../../save/transaction';
import { groupedBy, oncePer, remembered } from '../../values';
import { folded } from '../../words';
import { readCardList } from './boxes';
import { readDeletedNotes } from './deleted';
import { cardRecords } from './records';
import { recalled } from './text/line-marks';
import type { Note } from './text/note-file';
import { idIn } from './text/vault';
import { differs, hasTaken, isFileOf, mergedWith, versionOf } from './versions';

/** A card that a note may go into, as it was when the preview read it. */
export interface Target {
  card: Card;
  version: string;
  /** What it would be, merged with the note. */
  merged: Card;
}

/**
 * - `new`: no card is known to come from it, though its targets have its name
 * - `same`: its card has all of it. If it has a target, that has yet to remember this file
 * - `changed`, `moved`: its target came from it
 * - `earlier`: its target has taken this version of it, and a later one since
 * - `unlike`: its targets have its name and other words, and remember no file
 * - `deleted`: its card was deleted here
 */
export type Standing = 'new' | 'same' | 'changed' | 'moved' | 'earlier' | 'unlike' | 'deleted';

export interface Arrival extends Note {
  standing: Standing;
  targets: Target[];
  /** The card that has all of its words, if either of them has pictures. */
  kept?: Card;
}

/** A note while its card is sought. */
interface Sought {
  note: Note;
  version: string;
  /** The cards that its name could mean. */
  namesakes: readonly CardListing[];
  found?: CardListing;
}

/** So that thousands of notes of one name are not each compared with thousands of cards. */
const MOST_TARGETS = 8;
/** How much of two texts' words must be shared for one to be taken for a version of the other. */
const ALIKE = 0.4;

const versionOfNote = oncePer(versionOf);
const keyOf = (name: string) => idIn(name) ?? folded(name);

/** One of the two may have come without the folders above it, or from no file at all. */
function mayLieWith({ folder: one }: NewCard, { folder: other }: CardListing): boolean {
  return !one || !other || `/${one}`.endsWith(`/${other}`) || `/${other}`.endsWith(`/${one}`);
}

/** An earlier release kept a note's folder, and nothing else of its file. */
const isFromUnknownFile = ({ folder, imported }: CardListing) => folder !== undefined && !imported;

const wordsIn = (text: string) => new Set(folded(text).match(/\p{Script=Han}|[\p{L}\p{N}]+/gu));

/** From 0 to 1, by the card as it is or as it was imported. An empty file could have become anything. */
function likeness(note: NewCard, card: Card): number {
  const words = wordsIn(note.secret);
  const imported = recalled(card.original?.secret ?? '', card.secret, note.secret).join('\n');
  const shares = [card.secret, imported].map((text) => {
    const others = wordsIn(text);
    return (2 * [...words].filter((word) => others.has(word)).length) / (words.size + others.size || 1);
  });
  return Math.max(...shares, card.original?.secret === '' ? ALIKE : 0);
}

/** Undefined unless one stands out. */
function likestAmong(cards: readonly Card[], note: NewCard): Card | undefined {
  const [best, next] = cards
    .map((card) => ({ card, share: likeness(note, card) }))
    .sort((one, other) => other.share - one.share);
  return best && best.share >= ALIKE && best.share - (next?.share ?? 0) >= ALIKE / 4 ? best.card : undefined;
}

const wordsOf = ({ known, secret, properties = '' }: NewCard) => [known.trim(), secret.trim(), properties].join('\0');

function soughtAmong(cards: readonly CardListing[], notes: readonly Note[]): Sought[] {
  const named = cards.flatMap((card) =>
    [card.file ?? card.name, card.name, ...(card.formerly ?? [])].map((name) => ({ key: keyOf(name), card })),
  );
  const byKey = groupedBy(named, ({ key }) => key);
  const namesakesOf = remembered((...keys: string[]) => [
    ...new Set(keys.flatMap((key) => byKey.get(key) ?? []).map(({ card }) => card)),
  ]);
  // A file that is chosen twice comes once.
  const distinct = new Map<Note | string, Sought>();
  for (const note of notes) {
    const { folder, file, name } = note.card;
    const version = versionOfNote(note.card);
    const namesakes = namesakesOf(keyOf(file ?? name), keyOf(name));
    distinct.set(file === undefined ? note : `${folder}/${file}/${version}`, { note, version, namesakes });
  }
  return [...distinct.values()];
}

/** Gives each card to one note at most, by one rule after another. */
class Matching {
  readonly all: Sought[];
  private readonly claimed = new Set<string>();

  constructor(all: Sought[]) {
    this.all = all;
  }

  isFree = ({ id }: CardListing) => !this.claimed.has(id);

  /** The free cards of its name that could have come from its folder. */
  candidatesFor({ note, namesakes }: Sought): CardListing[] {
    return namesakes.filter((card) => this.isFree(card) && mayLieWith(note.card, card)).slice(0, MOST_TARGETS);
  }

  by(choose: (sought: Sought) => CardListing | undefined): void {
    for (const sought of this.all) {
      sought.found ??= choose(sought);
      if (sought.found) this.claimed.add(sought.found.id);
    }
  }

  /** What the list alone can tell, from the surest sign down. */
  byFiles(): void {
    const rule = (fits: (card: CardListing, note: NewCard, version: string) => unknown) =>
      this.by(({ note, version, namesakes }) =>
        namesakes.find((card) => note.card.file !== undefined && this.isFree(card) && fits(card, note.card, version)),
      );
    rule((card, note, version) => isFileOf(card, note) && hasTaken(card, version));
    const isKnownVault = this.all.some(({ found }) => found);
    rule((card, note) => note.folder && isFileOf(card, note));
    rule((card, note, version) => mayLieWith(note, card) && hasTaken(card, version));
    // Any two folders may each have an "Inn" at the top, so that path counts only in a vault that is known.
    rule((card, note) => isKnownVault && isFileOf(card, note));
    rule((card, note, version) => note.secret.trim() && hasTaken(card, version));
    rule(({ file = '' }, note) => idIn(file) && idIn(file) === idIn(note.file ?? ''));
  }

  byWords(cards: ReadonlyMap<string, Card>): void {
    const byText = groupedBy([...cards.values()], wordsOf);
    const twinsOf = ({ card }: Note) => byText.get(wordsOf(card))?.filter(this.isFree) ?? [];
    this.by((sought) =>
      this.candidatesFor(sought).find(({ id }) => twinsOf(sought.note).some((twin) => twin.id === id)),
    );
    this.by(({ note }) =>
      twinsOf(note).find((card) => note.card.secret.trim() && isFromUnknownFile(card) && mayLieWith(note.card, card)),
    );
    this.by((sought) => {
      const remembering = this.candidatesFor(sought).flatMap(({ id, imported }) => (imported && cards.get(id)) || []);
      return sought.note.card.file === undefined ? undefined : likestAmong(remembering, sought.note.card);
    });
  }
}

const isUpToDate = ({ note, version, found }: Sought) =>
  found?.imported?.at(-1) === version && mayLieWith(note.card, found);

/** `cards` are those of `listings` that have not been deleted. */
function arrivalOf(sought: Sought, listings: readonly CardListing[], cards: readonly Card[]): Arrival {
  const { note, version, found } = sought;
  const isFile = note.card.file !== undefined;
  const targets = cards.map((card) => ({ card, version: versionOf(card), merged: mergedWith(card, note.card) }));
  const as = (standing: Standing) => ({ ...note, standing, targets });
  if (isFile && cards.length < listings.length) return as('deleted');
  if (!found) return as(isFile && cards.some(({ imported }) => !imported) ? 'unlike' : 'new');
  if (!isFile) return { ...note, standing: 'same', targets: [] };
  if (targets.some(({ card, merged }) => differs(card, merged)))
    return as(found.imported?.includes(version) ? 'earlier' : 'changed');
  return as(mayLieWith(note.card, found) ? 'same' : 'moved');
}

export async function arrivalsAt(reader: Reader, campaign: string, notes: readonly Note[]): Promise<Arrival[]> {
  const list = await readCardList(reader, campaign);
  const here = new Set(list.map(({ id }) => id));
  const deleted = (await readDeletedNotes(reader, campaign)).filter(({ id }) => !here.has(id));
  const matching = new Matching(soughtAmong([...list, ...deleted.reverse()], notes));
  const listingsFor = (sought: Sought) => (sought.found ? [sought.found] : matching.candidatesFor(sought));
  matching.byFiles();

  const open = matching.all.filter((sought) => !isUpToDate(sought));
  const mayBeRenamed = open.some(({ found, note }) => !found && note.card.file !== undefined);
  const pictured = matching.all.flatMap(({ note, found }) =>
    found && (note.uses?.length || found.pictures) ? found : [],
  );
  const wanted = [...open.flatMap(listingsFor), ...pictured, ...(mayBeRenamed ? list.filter(isFromUnknownFile) : [])];
  const ids = [...new Set(wanted.map(({ id }) => id))].filter((id) => here.has(id));
  const read = Object.values(await cardRecords.read(reader, campaign, ids));
  const cards = new Map(read.flatMap((card) => (card ? [[card.id, card] as const] : [])));
  matching.byWords(cards);

  return matching.all.map((sought) => {
    if (sought.found && here.has(sought.found.id) && isUpToDate(sought))
      return { ...sought.note, standing: 'same', targets: [], kept: cards.get(sought.found.id) };
    const listings = listingsFor(sought).filter(({ id }) => cards.has(id) || !here.has(id));
    return arrivalOf(
      sought,
      listings,
      listings.flatMap(({ id }) => cards.get(id) ?? []),
    );
  });
}
