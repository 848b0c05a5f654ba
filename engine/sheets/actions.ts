import { asFailure } from '../result';
import { isSameName } from '../rulesets/lookup';
import { numeral, signed } from '../words';
import { type Draw, type Prepared, prepare, shortfallOf } from './attempt';
import type { Roller } from './changes';
import { fieldById } from './character';
import { type Field, isAction, parentOf } from './field';
import { isRollable } from './moves';

/** One of the rolls that a row shows on its turn. */
export interface Action {
  /** Its id, which `rollCheck` takes. */
  field: string;
  name: string;
  /** The list that it is in. */
  list?: string;
  /** "+7", "DC 14" or "2d6". It is empty for one that only draws on a meter. */
  reading: string;
  /** An attack takes one target, a save or damage several, and any other none. */
  sort: NonNullable<Prepared['sort']> | 'other';
  text?: string;
  draw?: Draw;
  canPay: boolean;
  /** It draws on a meter that refills each turn, as a legendary action does, and so is for the turns of others. */
  isOffTurn: boolean;
}

function readingOf({ sort, save, stat, plus = '', dice = '' }: Prepared): string {
  if (save) return `DC ${numeral(save.dc)}`;
  if (sort === 'attack') return signed(stat?.number ?? 0) + plus;
  return dice.replace(/(?:;|\s+\p{L}{3}).*/su, '').replaceAll(' ', '');
}

function actionOf(roller: Roller, field: Field): Action | undefined {
  const { character } = roller;
  try {
    const prepared = prepare(roller, { field: field.id });
    const { sort, draw } = prepared;
    return {
      ...{ field: field.id, name: field.name, text: field.shape.text, draw },
      list: fieldById(character, parentOf(field))?.name,
      reading: readingOf(prepared),
      sort: sort ?? 'other',
      canPay: shortfallOf(prepared) === undefined,
      isOffTurn: isSameName(fieldById(character, draw?.meter)?.shape.refill ?? '', 'turn'),
    };
  } catch (thrown) {
    asFailure(thrown);
    return undefined;
  }
}

/** In the sheet's order. Its stats are not among them, nor the dice of its hit points or its initiative. */
export function actionsOf(roller: Roller): Action[] {
  return roller.character.fields
    .filter((field) => isAction(field) && isRollable(field))
    .flatMap((field) => actionOf(roller, field) ?? []);
}
