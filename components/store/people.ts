import { computed } from '@preact/signals';
import { mayShow } from '../kit/Veil';
import { campaign } from './mirror';

/** The open campaign's people. While the screen is shared, only those whom the players know of. */
export const shownPeople = computed(() => campaign.value?.board.people.filter(mayShow) ?? []);
