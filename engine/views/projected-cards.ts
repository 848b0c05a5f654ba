import type { MarkdownNode } from '../markdown/tree';
import type { Card } from '../model/card';

/** It has no id, since ids count the journal's secret entries too. */
export interface ProjectedCard extends Pick<Card, 'kind' | 'name'> {
  text: MarkdownNode[];
}

export async function projectCards(
  cards: readonly Pick<Card, 'kind' | 'name' | 'known' | 'shown'>[],
): Promise<ProjectedCard[]> {
  const shown = cards.filter((card) => card.shown);
  if (shown.length === 0) return [];
  // Starting the Markdown library would otherwise slow every waking of the worker.
  const { forPlayers } = await import('../desk/cards/text/card-text');
  return shown.map(({ kind, name, known }) => ({ kind, name, text: forPlayers(known) }));
}
