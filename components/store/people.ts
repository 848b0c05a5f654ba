import { computed } from '@preact/signals';
import { maySee } from '../../engine/model/audience';
import { campaign, settings } from './mirror';

/** The open campaign's people. While the screen is shared, only those whom the players know of. */
export const shownPeople = computed(() => {
  const viewer = settings.value.screenShared ? 'everyone' : 'gm';
  return campaign.value?.board.people.filter((person) => maySee(viewer, person)) ?? [];
});
