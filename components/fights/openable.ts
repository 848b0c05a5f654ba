import type { Combatant } from '../../engine/model/fight';
import { findPerson } from '../../engine/model/people';
import { folded } from '../../engine/words';
import { board } from '../store/board';
import { cardList } from '../store/cards';
import type { Openable } from '../store/opened';

/** What opens for a combatant: their person's sheet, their creature, their person's card, or else a card of their name. */
export function openableOf({ id: row, person, foe, name }: Combatant): Openable | undefined {
  const { id, sheet, card: own } = (board.value && findPerson(board.value, person)) ?? {};
  if (id && sheet) return { kind: 'sheet', id };
  if (foe) return { kind: 'row', id: row };
  const cards = cardList.value ?? [];
  const card = cards.find((card) => card.id === own) ?? cards.find((card) => folded(card.name) === folded(name));
  return card && { kind: 'card', id: card.id };
}
