import { useRef } from 'preact/hooks';
import type { ProjectedCard } from '../../engine/views/projected-cards';

/** The hashes of the cards' pictures, the latest to come first. Its caller may put them in another order, which stays. */
export function useLatestPictures(cards: readonly ProjectedCard[]) {
  const hashes = [...new Set(cards.toReversed().flatMap(({ pictures = [] }) => pictures))];
  const order = useRef<string[]>([]);
  order.current = [
    ...hashes.filter((hash) => !order.current.includes(hash)),
    ...order.current.filter((hash) => hashes.includes(hash)),
  ];
  return order;
}
