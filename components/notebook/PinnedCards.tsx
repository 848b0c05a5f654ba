import { useEffect, useState } from 'preact/hooks';
import { type CardOnTable, cardBoxSlot, onTableSlot, readCardsOnTable } from '../../engine/desk/cards/boxes';
import { lazyComponent } from '../kit/lazy';
import { campaignId } from '../store/mirror';
import { newReader, useStored } from '../store/storage';
import './notebook.css';

const CardFace = lazyComponent(async () => (await import('./CardFace')).CardFace);

export function PinnedCards() {
  const campaign = campaignId.value ?? '';
  const cards = useCardsOnTable(campaign);
  if (cards.length === 0) return null;
  return (
    <section class="pinned-cards" aria-label="Pinned cards">
      {cards.map(({ id, box }) => (
        <PinnedCard key={id} campaign={campaign} id={id} box={box} />
      ))}
    </section>
  );
}

/** A record that is empty or damaged may not be the last word. */
function useCardsOnTable(campaign: string): CardOnTable[] {
  const stored = useStored(onTableSlot(campaign));
  const isSound = stored?.ok && stored.value.length > 0;
  const [sought, setSought] = useState<{ after: unknown; cards: CardOnTable[] }>();
  useEffect(() => {
    if (stored && !isSound)
      void readCardsOnTable(newReader(), campaign).then((cards) => setSought({ after: stored, cards }));
  }, [stored]);
  return isSound ? stored.value : sought && sought.after === stored ? sought.cards : [];
}

function PinnedCard({ campaign, id, box }: { campaign: string; id: string; box: string }) {
  const held = useStored(cardBoxSlot(campaign, box));
  const card = held?.ok && held.value.find((one) => one.id === id);
  return card ? <CardFace card={card} /> : null;
}
