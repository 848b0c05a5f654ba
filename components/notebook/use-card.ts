import { useRef } from 'preact/hooks';
import { boxOf, cardBoxSlot, OUT } from '../../engine/desk/cards/boxes';
import type { Card } from '../../engine/model/card';
import type { Problem } from '../../engine/result';
import { cardList } from '../store/cards';
import { campaignId } from '../store/mirror';
import { useStored } from '../store/storage';

/** A card of the open campaign, with its text. */
export function useCard(id: string): { card?: Card; problem?: Problem } {
  const listing = cardList.value?.find((one) => one.id === id);
  const box = useStored(cardBoxSlot(campaignId.value ?? '', listing ? boxOf(listing) : OUT));
  // Pinning moves it to another box. It stays on screen meanwhile, and so does the focus.
  const last = useRef<Card | undefined>(undefined);
  last.current = (box?.ok && box.value.find((card) => card.id === id)) || last.current;
  return {
    card: listing && last.current?.id === id ? last.current : undefined,
    problem: box?.ok === false ? box.error : undefined,
  };
}
