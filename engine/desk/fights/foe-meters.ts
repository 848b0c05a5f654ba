import { UPKEEP } from '../../model/event';
import { type Combatant, labelOf } from '../../model/fight';
import { Refusal } from '../../result';
import type { Cast } from '../../sheets/cast';
import type { Character } from '../../sheets/character';
import { characterOf, fieldById } from '../../sheets/character';
import type { SheetEdit } from '../../sheets/edits';
import { edited, refills } from '../../sheets/edits';
import type { Field } from '../../sheets/field';
import { changesBetween } from '../../sheets/readings';
import { listedFew } from '../../words';
import type { Desk } from '../contract';
import { playedBy, rollerOfRow } from './rules/row-rolls';
import { characterOfRow } from './rules/sheet-rows';

// A foe's sheet is its creature's, which never changes. What it has left of each meter lies on its own row.

/** Its hit points are the row's own. */
export const isFoeMeter = ({ type, shape }: Field) => type === 'meter' && !shape.role;

/** Answers with the sheet as these edits leave it. */
function keepMeters(row: Combatant, before: Character, edits: readonly SheetEdit[]): Character {
  const after = characterOf(before.ruleset, edited(before.ruleset, before.sheet, edits));
  for (const { id, value } of after.fields.filter(isFoeMeter))
    if (value !== fieldById(before, id)?.value) row.meters = { ...row.meters, [id]: value };
  return after;
}

/** At the start of its turn. Nobody is told. */
export function refillFoe(cast: Cast, row: Combatant): void {
  const character = row.meters && !playedBy(cast, row) ? characterOfRow(cast, row) : undefined;
  if (character) keepMeters(row, character, refills(character, 'turn'));
}

export async function editFoe(desk: Desk, cast: Cast, row: Combatant, edits: readonly SheetEdit[]): Promise<void> {
  const { character } = rollerOfRow(cast, row);
  const isOfMeter = (edit: SheetEdit) =>
    (edit.do === 'set' || edit.do === 'add') &&
    character.fields.some((field) => field.id === edit.field && isFoeMeter(field));
  if (!edits.every(isOfMeter))
    throw new Refusal(
      'not-a-meter',
      `Only the meters of ${labelOf(row)} change here. Its hit points and armour class are on its row.`,
    );
  const changes = changesBetween(character, keepMeters(row, character, edits)).map(({ words }) => words);
  if (changes.length > 0)
    await desk.add({ kind: 'sheet', event: UPKEEP, audience: 'gm', title: `${labelOf(row)}: ${listedFew(changes)}` });
}
