import { MonitorUp } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { type CardOnTable, cardBoxSlot, onTableSlot, readCardsOnTable } from '../../engine/desk/cards/boxes';
import { GM_ONLY, isPublic } from '../../engine/model/audience';
import { shortened } from '../../engine/words';
import { Button } from '../kit/Button';
import { mayShow } from '../kit/Veil';
import { campaignId } from '../store/mirror';
import { newReader, useStored } from '../store/storage';
import { KINDS } from './kinds';
import { openCard } from './open-card';

export function PinnedCards() {
  const campaign = campaignId.value ?? '';
  const cards = useCardsOnTable(campaign);
  return (
    <>
      {cards.map(({ id, box }) => (
        <PinnedCard key={id} campaign={campaign} id={id} box={box} />
      ))}
    </>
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
  // A shared screen must not tell that someone is being shown a card.
  if (!card || !(card.pinned || card.shown || mayShow(GM_ONLY))) return null;
  const isForSome = card.to && mayShow(GM_ONLY);
  const name = mayShow(card) ? card.name : 'Veiled card';
  const standing =
    card.shown || isForSome
      ? `, on ${isForSome ? 'some' : 'the'} players’ screens`
      : isPublic(card)
        ? ''
        : ', only you';
  return (
    <Button
      look="chip"
      class={isPublic(card) ? '' : 'secret-chip'}
      icon={card.shown || isForSome ? MonitorUp : KINDS[mayShow(card) ? card.kind : 'note'].icon}
      aria-label={`Open ${name}${standing}`}
      onClick={() => openCard(id)}
    >
      <span class="truncate">{shortened(name, 30)}</span>
    </Button>
  );
}
