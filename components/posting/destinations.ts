import { computed } from '@preact/signals';
import { type Audience, isSecret } from '../../engine/model/audience';
import { HOSTS } from '../../engine/model/hosts';
import { type Destination, takesWhispers } from '../../engine/save/connections';
import { listed } from '../../engine/words';
import { campaignId, connections } from '../store/mirror';

/** Where the open campaign posts. */
export const destinations = computed(() =>
  connections.value.destinations.filter((destination) => destination.campaign === campaignId.value),
);

export function hostNames(some: readonly Pick<Destination, 'host'>[]): string {
  return listed([...new Set(some.map(({ host }) => HOSTS[host].name))]);
}

/** For the prompt's preview: where a result for this audience will go by itself. */
export function postingWords(audience: Audience): string {
  const automatic = destinations.value.filter((each) => each.automatic && !each.gone);
  const reached = isSecret(audience) ? automatic.filter(takesWhispers) : automatic;
  return reached.length > 0 ? ` · ${isSecret(audience) ? 'whispers' : 'posts'} to ${hostNames(reached)}` : '';
}
