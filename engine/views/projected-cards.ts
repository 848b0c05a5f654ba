import { forPlayers } from '../desk/cards/text/card-text';
import type { Card } from '../model/card';

/** It has no id, since ids count the journal's secret entries too. */
export interface ProjectedCard extends Pick<Card, 'kind' | 'name'> {
  text: string;
}

export function projectCards(cards: readonly Card[]): ProjectedCard[] {
  return cards.filter(({ shown }) => shown).map(({ kind, name, known }) => ({ kind, name, text: forPlayers(known) }));
}
