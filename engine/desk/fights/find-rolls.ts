import { type Combatant, labelOf } from '../../model/fight';
import { EXACT, matcher } from '../../prompt/names';
import type { Cast } from '../../sheets/cast';
import type { Roller } from '../../sheets/changes';
import type { SheetEdit } from '../../sheets/edits';
import { isAction } from '../../sheets/field';
import { changesIn } from '../../sheets/lines/changing';
import type { AtHand, Fitting } from '../../sheets/lines/meaning';
import type { SheetReading } from '../../sheets/lines/read';
import { rollsIn } from '../../sheets/lines/rolling';
import { isFoeMeter } from './foe-meters';
import { rowsCalled } from './rules/aiming';
import { dueAtTurn, playedBy, rollerOfRow } from './rules/row-rolls';
import { isForRow } from './rules/sheet-rows';
import { whoseTurn } from './rules/turns';

// `drake bite torv`, `goblin 1 dex save 15`, `drake legendary actions +1`, and `bite torv` for whoever acts. After a
// character's name, a line is read against her sheet as it is outside a fight.

const LONGEST_NAME = 6;
const MOST_NAMESAKES = 3;

/** Its meters alone, since its hit points and conditions are its row's. */
function meterChanges(roller: Roller, row: Combatant, text: string): Fitting[] {
  const fields = roller.character.fields.filter(isFoeMeter);
  return changesIn({ ...roller, id: row.id }, text).flatMap(({ input, ...meaning }) => {
    const { edits } = input as { edits: SheetEdit[] };
    const isOfMeter = edits.every((edit) => 'field' in edit && fields.some(({ id }) => id === edit.field));
    return isOfMeter
      ? { ...meaning, person: undefined, row: row.id, reach: 'none', input: { row: row.id, edits } }
      : [];
  });
}

function dueRolls(cast: Cast, row: Combatant, text: string): Fitting[] {
  const due = /^rech/i.test(text) && !playedBy(cast, row) ? dueAtTurn(cast, row) : [];
  return due
    .filter(({ label }) => matcher(text)(label) > 0)
    .map(({ key, label, input }) => ({
      ...{ key: `due ${row.id} ${key}`, label: `${labelOf(row)}: ${label}`, sort: 'Roll', row: row.id },
      ...{ command: 'rollCheck', input: { row: row.id, ...input }, reach: 'none', fit: EXACT },
    }));
}

/** `actsUnnamed` is for a line that names nobody, which can only be one of its actions. */
function readFor(cast: Cast, row: Combatant, text: string, at: AtHand, actsUnnamed = false): SheetReading {
  const roller = rollerOfRow(cast, row);
  const { rolls, slips } = rollsIn(roller, text, at, {
    row: roller.id ? undefined : row.id,
    only: actsUnnamed ? isAction : undefined,
  });
  const changes = actsUnnamed ? [] : meterChanges(roller, row, text);
  return { meanings: [...dueRolls(cast, row, text), ...rolls, ...changes], slips };
}

export function readRowLine(text: string, cast: Cast, at: AtHand): SheetReading {
  const { fight } = cast.board;
  const acting = fight && whoseTurn(fight);
  const foes = fight?.order.filter((row) => row.foe !== undefined && !playedBy(cast, row)) ?? [];
  // Of namesakes, the one who acts is meant first.
  const order = foes.toSorted((one, other) => Number(other === acting) - Number(one === acting));
  const words = text.split(/\s+/);
  for (let count = Math.min(words.length - 1, LONGEST_NAME); count > 0; count--) {
    const name = words
      .slice(0, count)
      .join(' ')
      .replace(/(?:['’]s)?[:,]?$/, '');
    const rest = words.slice(count).join(' ');
    const readings = rowsCalled({ order }, name)
      .slice(0, MOST_NAMESAKES)
      .map(({ one: row, score }): SheetReading => {
        const { meanings, slips } = readFor(cast, row, rest, at);
        // What its row understands, such as `init 15` or `prone`, is the row's.
        const isRows = isForRow(rollerOfRow(cast, row).character, rest);
        const loss = (EXACT - score) / 100;
        return {
          meanings: isRows ? [] : meanings.map((each) => ({ ...each, rest, fit: each.fit - loss })),
          slips: isRows ? [] : slips,
        };
      });
    const meanings = readings.flatMap((each) => each.meanings);
    const slips = readings.flatMap((each) => each.slips);
    if (meanings.length + slips.length > 0) return { meanings, slips };
  }
  return { meanings: acting ? readFor(cast, acting, text, at, true).meanings : [], slips: [] };
}
