import { type Actor, hostOnly } from '../../model/actor';
import type { Viewer } from '../../model/audience';
import { UPKEEP } from '../../model/event';
import { findPerson, type Person, requirePerson } from '../../model/people';
import { type Sheet, sheetSchema } from '../../model/sheet';
import { Refusal, unwrap } from '../../result';
import { readCast, sheetRecords, stampFor } from '../../save/sheets';
import { check } from '../../schemas';
import { type Cast, characterIn, isOfParty, isOnShow, mayUse } from '../../sheets/cast';
import type { Change } from '../../sheets/changes';
import { editedInPlay } from '../../sheets/changes';
import { type Character, characterOf, fieldById } from '../../sheets/character';
import { edited, type SheetEdit } from '../../sheets/edits';
import { isNumbered, ticked, withinRange } from '../../sheets/field';
import { changesBetween } from '../../sheets/readings';
import { copyOf, groupedBy, present } from '../../values';
import { listedFew } from '../../words';
import type { Desk } from '../contract';
import { endConcentrationOfFallen } from '../fights/rules/concentration';
import { followRows, rowOf } from '../fights/rules/party';
import { editsFollowing, followSheet, pointsOn } from '../fights/rules/sheet-rows';
import { trackerCommands } from '../trackers/commands';

export const viewerOf = (actor: Actor): Viewer => (actor === 'host' ? 'gm' : actor);

/** It sees what this command has written so far. */
export const castAt = ({ transaction, head }: Desk) => readCast(transaction, head);

/** A seat is refused in the same words whether or not the person exists, since some are secrets. */
export function requireOwn({ head }: Desk, id: string, actor: Actor): Person {
  if (actor === 'host') return requirePerson(head.board, id);
  const person = findPerson(head.board, id);
  if (!person || !mayUse(head.board, actor, person)) throw hostOnly('that to someone whom you do not play');
  return person;
}

export function requireSheet({ sheets }: Cast, { id, name, sheet }: Person): Sheet {
  const found = sheets.get(id);
  if (found) return found;
  if (sheet) throw new Refusal('damaged', `${name}’s sheet is damaged and cannot be read. It has been left untouched.`);
  throw new Refusal('no-sheet', `${name} has no sheet.`);
}

/** The one way to store a sheet, which keeps its stamp on the board true, and its row in a fight. */
export async function writeSheet(desk: Desk, person: Person, sheet: Sheet | null): Promise<void> {
  const stored = sheet && unwrap(check(sheetSchema, copyOf(sheet)));
  const { board } = desk.head;
  const row = rowOf(board, person.id);
  const cast = (row || person.dead) && stored && (await castAt(desk));
  person.sheet = stored ? stampFor(stored) : undefined;
  await desk.write(sheetRecords, { [person.id]: stored });
  if (!cast) return;
  const { fight } = board;
  const after = characterOf(cast.ruleset, stored);
  const before = characterIn(cast, person.id);
  if (!fight || !row) {
    if (before && (pointsOn(after)?.damage ?? 0) < (pointsOn(before)?.damage ?? 0)) person.dead = undefined;
    return;
  }
  followSheet(fight, row, after, isOnShow(person), before);
  followRows(board);
  const edits = endConcentrationOfFallen(cast, fight, row) ? editsFollowing(fight, row, after) : [];
  if (edits.length > 0) await writeSheet(desk, person, edited(cast.ruleset, stored, edits));
}

/** What makes `to` agree with `from` in those of these fields that the whole party has as one. */
function sharedEdits(from: Character, to: Character, before?: Character): SheetEdit[] {
  return from.fields.flatMap((field): SheetEdit[] => {
    const other = field.shape.shared && !field.own ? fieldById(to, field.id) : undefined;
    const was = before && fieldById(before, field.id);
    if (!other?.shape.shared || (was?.value === field.value && `${ticked(was)}` === `${ticked(field)}`)) return [];
    if (isNumbered(field)) return [{ do: 'set', field: field.id, value: withinRange(other, field.value) }];
    return field.type === 'ticks' ? [{ do: 'set', field: field.id, value: ticked(field) }] : [];
  });
}

/** Gives someone who is new to the party the values that it has as one. */
export async function takeUpShared(desk: Desk, person: Person): Promise<void> {
  if (!person.sheet || !isOfParty(person)) return;
  const cast = await castAt(desk);
  const sheet = cast.sheets.get(person.id);
  const fellow = cast.board.people.find((other) => other !== person && isOfParty(other) && cast.sheets.has(other.id));
  const theirs = characterIn(cast, fellow?.id);
  const edits = sheet && theirs ? sharedEdits(theirs, characterOf(cast.ruleset, sheet)) : [];
  if (sheet && edits.length > 0) await writeSheet(desk, person, edited(cast.ruleset, sheet, edits));
}

export function tellOfSheet(desk: Desk, person: Person, actor: Actor, open: string[], closed: string[] = []) {
  const [known, unknown] = isOnShow(person) ? [open, closed] : [[], [...open, ...closed]];
  const told = known.length > 0 ? known : unknown;
  return desk.add({
    kind: 'sheet',
    event: UPKEEP,
    audience: known.length > 0 ? 'everyone' : 'gm',
    who: actor === 'host' ? undefined : actor.name,
    title: `${person.name}: ${listedFew(told)}`,
    changes: told.length > 3 ? told : undefined,
    secret: known.length > 0 && unknown.length > 0 ? { changes: unknown } : undefined,
  });
}

/** Stores a sheet as it has become, and tells what changed. If nothing did, it stores nothing and answers false. */
export async function keepSheet(desk: Desk, cast: Cast, person: Person, sheet: Sheet, actor: Actor): Promise<boolean> {
  const before = present(characterIn(cast, person.id));
  const after = characterOf(cast.ruleset, sheet);
  const changes = changesBetween(before, after);
  if (changes.length === 0) return false;
  await writeSheet(desk, person, sheet);
  const wordsOf = (isOpen: boolean) => changes.filter((change) => change.public === isOpen).map(({ words }) => words);
  await tellOfSheet(desk, person, actor, wordsOf(true), wordsOf(false));
  for (const other of isOfParty(person) ? desk.head.board.people : []) {
    const theirs = other !== person && isOfParty(other) ? cast.sheets.get(other.id) : undefined;
    const edits = theirs ? sharedEdits(after, characterOf(cast.ruleset, theirs), before) : [];
    if (theirs && edits.length > 0) await writeSheet(desk, other, edited(cast.ruleset, theirs, edits));
  }
  return true;
}

/** For other tools, such as a fight. Nobody can take such a change back but by Undo. */
export async function changeSheet(
  desk: Desk,
  person: Person,
  edits: readonly SheetEdit[],
  actor: Actor,
): Promise<boolean> {
  const cast = await castAt(desk);
  return keepSheet(desk, cast, person, editedInPlay(cast.ruleset, requireSheet(cast, person), edits), actor);
}

/** Makes the changes of a cost or an offer. `change` is how each sheet's are made. */
export async function makeChanges(
  desk: Desk,
  changes: readonly Change[],
  sent: { id: string; actor: Actor },
  change = (person: Person, edits: SheetEdit[]): Promise<unknown> => changeSheet(desk, person, edits, sent.actor),
): Promise<void> {
  const ofSheets = changes.filter((each) => 'edit' in each);
  for (const [id, own] of groupedBy(ofSheets, ({ person }) => person)) {
    await change(
      requireOwn(desk, id, sent.actor),
      own.map(({ edit }) => edit),
    );
  }
  for (const each of changes) {
    if ('tracker' in each && !each.isIdle)
      await trackerCommands.tickTracker.run({ id: each.tracker, by: each.by }, desk, sent);
  }
}
