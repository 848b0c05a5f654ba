import { useLayoutEffect } from 'preact/hooks';
import { lazyComponent } from '../kit/lazy';
import { hasTabs, inSheet } from './surface';

const CardSheet = lazyComponent(async () => (await import('./CardSheet')).CardSheet);

/** For a surface that has no Notebook tab, where a card opens in a sheet. */
export function OpenedCard() {
  useLayoutEffect(() => {
    hasTabs.value = false;
  }, []);
  return inSheet.value ? <CardSheet {...inSheet.value} /> : null;
}

/** The cards that are pinned to Play, or shown to the players. Draws nothing when there are none. */
export const PinnedCards = lazyComponent(async () => (await import('./PinnedCards')).PinnedCards);

export const LazyCreature = lazyComponent(async () => (await import('./OpenCreature')).OpenCreature);
