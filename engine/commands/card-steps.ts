import type { Audience } from '../model/audience';
import { CARD_LIMITS, type Card, type CardChanges, faultInText } from '../model/card';
import type { Told } from '../model/entry';
import { UPKEEP } from '../model/event';
import { Refusal } from '../result';
import { cardBoxSlot, ON_TABLE, readCard, readCardList, swapCards } from '../save/cards';
import { sum } from '../values';
import { numeral } from '../words';
import type { OpenCampaign } from './runner/open-campaign';
import { takeStep } from './runner/steps';

export async function requireCard({ transaction, head }: OpenCampaign, id: string): Promise<Card> {
  const listing = (await readCardList(transaction, head.id)).find((one) => one.id === id);
  const card = listing && (await readCard(transaction, head.id, listing));
  if (!card) throw new Refusal('unknown-card', 'That card has been deleted.');
  return card;
}

/** Changes cards as one undo step, with an entry for each thing `told`. */
export async function cardStep(
  campaign: OpenCampaign,
  changes: CardChanges,
  ...told: (Told & { audience?: Audience })[]
): Promise<void> {
  for (const card of Object.values(changes)) {
    const fault = card && faultInText(card);
    if (fault) throw new Refusal('card-too-long', fault);
  }
  const before = await swapCards(campaign.transaction, campaign.head.id, changes);
  await requireRoom(campaign);
  const tell = async () => {
    for (const content of told) await campaign.add({ kind: 'card', audience: 'gm', event: UPKEEP, ...content });
    return undefined;
  };
  await takeStep(campaign, tell, before);
}

async function requireRoom({ transaction, head }: OpenCampaign): Promise<void> {
  const { cards, pinned, shown, text } = CARD_LIMITS;
  if ((await readCardList(transaction, head.id)).length > cards) {
    throw new Refusal('too-many-cards', `A campaign holds ${numeral(cards)} cards at most. Delete some first.`);
  }
  const out = await transaction.read(cardBoxSlot(head.id, ON_TABLE));
  if (out.filter((card) => card.pinned).length > pinned) {
    throw new Refusal('too-many-pinned', `Play holds ${pinned} pinned cards at most. Unpin one first.`);
  }
  const held = out.filter((card) => card.shown);
  if (held.length > shown || sum(held.map(({ known }) => known.length)) > text) {
    throw new Refusal(
      'too-many-shown',
      `The players’ screens hold ${shown} cards and ${numeral(text)} characters at most. Put a card away first.`,
    );
  }
}
