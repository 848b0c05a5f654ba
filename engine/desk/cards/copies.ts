import * as v from 'valibot';
import { type Card, cardCopySchema, cardIdSchema } from '../../model/card';
import { campaignPrefix } from '../../save/head';
import type { Reader } from '../../save/transaction';
import { boxesAmong, cardListSlot, readBoxes } from './boxes';

const copiesSchema = v.array(v.object({ id: cardIdSchema, copies: v.array(cardCopySchema) }));
export type Copies = v.InferOutput<typeof copiesSchema>;

/** What the players keep of every card. It only repeats the cards, so that no bulletin has to open their boxes. */
export function copiesSlot(campaign: string) {
  const key = `${campaignPrefix(campaign)}card-copies`;
  return { key, kind: 'card-copies', what: 'What the players know', schema: copiesSchema, initial: (): Copies => [] };
}

export const copiesAmong = (cards: readonly (Card | null)[]): Copies =>
  cards.flatMap((card) => (card?.copies ? { id: card.id, copies: card.copies } : []));

/** It must not be changed. A record that is damaged or gone is made again from the cards. */
export async function readCopies(reader: Reader, campaign: string): Promise<Copies> {
  const kept = await reader.consult(copiesSlot(campaign));
  if (kept?.length) return kept;
  const holding = (await reader.consult(cardListSlot(campaign)))?.filter(({ hasCopies }) => hasCopies) ?? [];
  if (kept && holding.length === 0) return kept;
  return copiesAmong((await readBoxes(reader, campaign, boxesAmong(holding))).map(({ card }) => card));
}
