// How a correction is told. A field belongs to the game's state, which holds secrets, so its name and values are
// told only where the players' view is seen to hold them. Any other effect is told from the situation, which is made
// of that view alone. A game need not mark its secrets for this: what it leaves out of the view is never told.
import { changed } from '../words';
import type { Situation } from './contract';
import { type Field, type FieldValue, fieldName, shownValue } from './fields';
import type { GameEntry } from './turn';

/** All of it, for the GM, and for everyone when the players' view shows the field. */
export function wholeCorrection(field: Field, value: FieldValue): GameEntry {
  return { title: `Correction of ${fieldName(field)}`, changes: [changeOf(field, value, field.label)] };
}

/** What the players can see to have changed, with the correction itself as the GM's part. */
export function correctionByEffect(field: Field, value: FieldValue, before: Situation, after: Situation): GameEntry {
  const tracks = after.tracks.flatMap(({ label, text }) => {
    const was = before.tracks.filter((track) => track.label === label);
    return was[0] && was.every((track) => track.text !== text) ? changed(label, was[0].text, text) : [];
  });
  return {
    title: 'A correction',
    changes: before.headline === after.headline ? tracks : [`${before.headline} → ${after.headline}`, ...tracks],
    secret: { changes: [changeOf(field, value, fieldName(field))] },
  };
}

function changeOf(field: Field, value: FieldValue, name: string): string {
  return changed(name, shownValue(field, field.value), shownValue(field, value));
}

/** Whether some one place in a view went from the field's old value to its new one. */
export function showsChange(before: unknown, after: unknown, from: FieldValue, to: FieldValue): boolean {
  if (!isBranch(before) && !isBranch(after)) return before !== after && holds(before, from) && holds(after, to);
  const was = isBranch(before) ? before : {};
  const is = isBranch(after) ? after : {};
  // A list's own names include its length, which is what some fields count.
  const places = new Set([...Object.getOwnPropertyNames(was), ...Object.getOwnPropertyNames(is)]);
  return [...places].some((place) => showsChange(was[place], is[place], from, to));
}

function isBranch(part: unknown): part is Record<string, unknown> {
  return typeof part === 'object' && part !== null;
}

/** A view may leave out what is empty, and may set a text among other words. */
function holds(leaf: unknown, value: FieldValue): boolean {
  if (!value) return !leaf;
  return typeof leaf === 'string' && typeof value === 'string' ? leaf.includes(value) : leaf === value;
}
