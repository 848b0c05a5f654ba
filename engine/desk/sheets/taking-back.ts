import type { Actor, Seat } from '../../model/actor';
import type { Held } from '../../model/field';
import type { Person } from '../../model/people';
import type { LastChange, Sheet } from '../../model/sheet';
import { patched, patchFrom } from '../../patch';
import { Refusal } from '../../result';
import { editedInPlay } from '../../sheets/changes';
import { characterOf } from '../../sheets/character';
import type { SheetEdit } from '../../sheets/edits';
import { heldId } from '../../sheets/field';
import { changesBetween } from '../../sheets/readings';
import { copyOf, stampOfContent } from '../../values';
import { listedFew } from '../../words';
import type { Desk } from '../contract';
import { castAt, keepSheet, requireSheet } from './keeping';

// Undo is the GM's, and goes back through everyone's steps. A player takes back only their own last change, as a new step.

/** Of those whose last change a sheet remembers. */
const MOST_SEATS = 8;

const heldBy = ({ fields }: Sheet, id: string) => fields.find((held) => heldId(held) === id) ?? null;

/** What this seat could take back on this sheet now. */
export function lastChangeOf(sheet: Sheet, seat: Pick<Seat, 'id'>): LastChange | undefined {
  const last = sheet.last?.find((change) => change.seat === seat.id);
  return last?.fields.every(({ id, after }) => stampOfContent(heldBy(sheet, id)) === after) ? last : undefined;
}

/** What turns each field that differs back into what it was. */
function waysBack(before: Sheet, after: Sheet): LastChange['fields'] {
  const ids = new Set([...before.fields, ...after.fields].map((held) => heldId(held)));
  return [...ids].flatMap((id) => {
    const was = heldBy(before, id);
    const now = heldBy(after, id);
    const stamp = stampOfContent(now);
    const back = stamp !== stampOfContent(was) && patchFrom(now, was);
    return back ? { id, after: stamp, back } : [];
  });
}

/** A change that someone means, which a seat can then take back. */
export async function editSheet(
  desk: Desk,
  person: Person,
  edits: SheetEdit[],
  actor: Actor,
  offer?: LastChange['offer'],
) {
  const cast = await castAt(desk);
  const before = requireSheet(cast, person);
  const after = copyOf(editedInPlay(cast.ruleset, before, edits));
  if (actor !== 'host') {
    const changes = changesBetween(characterOf(cast.ruleset, before), characterOf(cast.ruleset, after));
    const label = listedFew(changes.map(({ words }) => words));
    const others = (before.last ?? []).filter(({ seat }) => seat !== actor.id);
    after.last = [...others, { seat: actor.id, label, fields: waysBack(before, after), offer }].slice(-MOST_SEATS);
  }
  return keepSheet(desk, cast, person, after, actor);
}

export async function takeBack(desk: Desk, person: Person, seat: Seat): Promise<void> {
  const cast = await castAt(desk);
  const sheet = requireSheet(cast, person);
  const last = lastChangeOf(sheet, seat);
  if (!last) {
    const hasChanged = sheet.last?.some((change) => change.seat === seat.id);
    throw new Refusal(
      'nothing-to-take-back',
      hasChanged ? 'That has changed since, so it cannot be taken back.' : 'There is nothing to take back.',
    );
  }
  const earlier = new Map(last.fields.map(({ id, back }) => [id, patched<Held | null>(heldBy(sheet, id), back)]));
  const fields = new Map([...sheet.fields.map((held) => [heldId(held), held] as const), ...earlier]);
  const restored = {
    ...sheet,
    fields: [...fields.values()].filter((held) => held !== null),
    last: sheet.last?.filter((each) => each !== last),
  };
  if (!(await keepSheet(desk, cast, person, restored, seat))) return;
  const followed = desk.head.board.taken?.find(({ entry }) => entry === last.offer?.entry);
  if (followed) followed.offers = followed.offers.filter(({ key }) => key !== last.offer?.key);
}
