// What becomes of a card when a version of it arrives, from a file or a paste.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { withCorrections } from '../../creatures/corrections';
import { isPublic } from '../../model/audience';
import { type Card, type CardListing, type NewCard, type Original, renamed } from '../../model/card';
import { merged } from '../../model/edit';
import { putAway } from '../../model/showing';
import { canonicalJson } from '../../values';
import { marksAfter, marksOf, withBothChanges } from './text/line-marks';

const VERSIONS_KEPT = 4;

/** A fingerprint of all that a file says, or a card holds. Its kind comes last, since a file's folder may give that. */
export function versionOf({ known, secret, properties, kind, name, audience, closed, stats }: NewCard): string {
  // Stats that nobody has corrected say no more than the text does.
  const corrections = stats?.corrected ? [canonicalJson(stats)] : [];
  const words = [known.trimEnd(), secret.trimEnd(), properties ?? '', name, audience, !!closed, ...corrections].join(
    '\0',
  );
  return `${bytesToHex(sha256(utf8ToBytes(words))).slice(0, 12)} ${kind}`;
}

/** Whether the card has taken these very words, from whatever folder. */
export function hasTaken({ imported }: CardListing, version: string): boolean {
  return !!imported?.some((other) => other.split(' ')[0] === version.split(' ')[0]);
}

export function isFileOf(card: CardListing, note: NewCard): boolean {
  return note.file !== undefined && card.file === note.file && card.folder === note.folder;
}

function originalOf({ kind, name, audience, closed, known, secret }: NewCard): Original {
  return { kind, name, audience, closed, known: marksOf(known), secret: marksOf(secret) };
}

/** What a card keeps of the file that it is taken from. A paste leaves nothing to remember. */
function memoryOf(note: NewCard, card?: Card): Partial<Card> {
  if (note.file === undefined) return {};
  const version = versionOf(note);
  const earlier = card?.imported?.filter((other) => other !== version) ?? [];
  // A file that is chosen by itself, or with only a part of its vault, comes without the folders above it.
  const isPartial = card?.folder && (!note.folder || `/${card.folder}`.endsWith(`/${note.folder}`));
  return {
    folder: isPartial ? card.folder : note.folder,
    file: note.file,
    imported: [...earlier, version].slice(-VERSIONS_KEPT),
    original: originalOf(note),
    properties: note.properties,
    aliases: note.aliases,
  };
}

export function cardOfNote(note: NewCard, id: string): Card {
  return { ...note, id, ...memoryOf(note) };
}

/** New words are not put before the players unread. */
function settled(before: Card, after: Card): Card {
  const isAsShown = after.known === before.known && after.name === before.name;
  const { shown, to, copies } = isAsShown ? before : putAway(before);
  return { ...renamed({ ...after, name: before.name }, after.name), shown, to, copies };
}

/** With the note's words in place of its own. What the note says nothing of stays. */
export function replacedBy(card: Card, note: NewCard): Card {
  return settled(card, {
    ...card,
    ...memoryOf(note, card),
    name: note.name,
    kind: note.kind === 'note' ? card.kind : note.kind,
    audience: isPublic(note) ? note.audience : card.audience,
    closed: note.closed ?? card.closed,
    known: note.known || card.known,
    secret: note.secret,
    stats: note.stats ?? card.stats,
  });
}

/** With what has changed in the note since the card last took it. All that was changed here stays. */
export function mergedWith(card: Card, note: NewCard): Card {
  const { original } = card;
  const settingsOf = ({ kind, name, audience, closed }: Original) => ({ kind, name, audience, closed: !!closed });
  const said = { ...settingsOf(note), ...(note.kind === 'note' && { kind: card.kind }) };
  // Taken the other way round, so that a setting which both have changed stays as it is here.
  const { value } = merged(said, { change: settingsOf(card), was: settingsOf(original ?? { ...card, ...said }) }, []);
  const isOfFile = note.file !== undefined && original;
  const after = settled(card, {
    ...card,
    ...memoryOf(note, card),
    ...value,
    closed: value.closed === !!card.closed ? card.closed : value.closed,
    known: withBothChanges(isOfFile ? original.known : '', card.known, note.known),
    secret: withBothChanges(isOfFile ? original.secret : '', card.secret, note.secret),
    stats: note.stats && card.stats ? withCorrections(note.stats, card.stats) : (note.stats ?? card.stats),
  });
  if (!isOfFile || !differs(card, after)) return original ? { ...after, original } : after;
  // The file may be an export from here, so what the card had already is not remembered as the file's.
  const settings = merged(settingsOf(original), { change: settingsOf(note), was: settingsOf(card) }, []).value;
  const marksIn = (part: 'known' | 'secret') => marksAfter(original[part], card[part], note[part]);
  return { ...after, original: { ...settings, known: marksIn('known'), secret: marksIn('secret') } };
}

/** In anything but what it remembers of its file. */
export function differs(before: Card, after: Card): boolean {
  const fields = ['name', 'kind', 'audience', 'closed', 'known', 'secret', 'properties'] as const;
  const restOf = ({ stats, pictures = [] }: Card) => canonicalJson([stats?.sheet, pictures]);
  return fields.some((field) => (before[field] || '') !== (after[field] || '')) || restOf(before) !== restOf(after);
}
