import type { MarkdownNode } from '../markdown/tree';
import { type Card, picturesToShow } from '../model/card';

/** It has no id, since ids count the journal's secret entries too. */
export interface ProjectedCard extends Pick<Card, 'kind' | 'name'> {
  text: MarkdownNode[];
  /** Their hashes. */
  pictures?: string[];
}

export async function projectCards(
  cards: readonly Pick<Card, 'kind' | 'name' | 'known' | 'shown' | 'pictures'>[],
): Promise<ProjectedCard[]> {
  const shown = cards.filter((card) => card.shown);
  if (shown.length === 0) return [];
  // Starting the Markdown library would otherwise slow every waking of the worker.
  const { forPlayers } = await import('../desk/cards/text/card-text');
  return shown.map((card) => {
    const pictures = picturesToShow(card);
    return { kind: card.kind, name: card.name, text: forPlayers(card.known), ...(pictures.length > 0 && { pictures }) };
  });
}
