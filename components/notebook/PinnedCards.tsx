import { cardBoxSlot, ON_TABLE } from '../../engine/desk/cards/records';
import { lazyComponent } from '../kit/lazy';
import { campaignId } from '../store/mirror';
import { useStored } from '../store/storage';
import './notebook.css';

const CardFace = lazyComponent(async () => (await import('./CardFace')).CardFace);

export function PinnedCards() {
  const out = useStored(cardBoxSlot(campaignId.value ?? '', ON_TABLE));
  if (!out?.ok || out.value.length === 0) return null;
  return (
    <section class="pinned-cards" aria-label="Pinned cards">
      {out.value.map((card) => (
        <CardFace key={card.id} card={card} />
      ))}
    </section>
  );
}
