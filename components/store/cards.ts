import { computed, signal } from '@preact/signals';
import { cardListSlot, readCardList } from '../../engine/desk/cards/boxes';
import type { CardListing } from '../../engine/model/card';
import { campaignId } from './mirror';
import { newReader, watch } from './storage';

const held = signal<{ campaign: string; list: CardListing[] } | undefined>(undefined);
let following: { stop(): void } | undefined;

// Loading this module is what reads the list, so only what needs cards imports it.
campaignId.subscribe((campaign) => {
  following?.stop();
  if (campaign === undefined) return;
  let latest = 0;

  const watching = watch(cardListSlot(campaign), (stored) => {
    const turn = ++latest;
    const show = (list: CardListing[]) => {
      if (turn === latest && following === watching) held.value = { campaign, list };
    };
    if (stored.ok && stored.value.length > 0) show(stored.value);
    else void readCardList(newReader(), campaign).then(show);
  });
  following = watching;
});

/** The open campaign's cards without their text, oldest first. Undefined until they are read. */
export const cardList = computed(() => (held.value?.campaign === campaignId.value ? held.value?.list : undefined));
