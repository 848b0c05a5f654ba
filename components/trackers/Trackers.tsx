import { isPublic } from '../../engine/model/audience';
import type { Tracker } from '../../engine/model/tracker';
import { Private } from '../kit/Veil';
import { TrackerCard } from './TrackerCard';

export function Trackers({ trackers }: { trackers: readonly Tracker[] }) {
  return (
    <ul class="trackers" aria-label="Trackers">
      {trackers.map((tracker) => (
        <li key={tracker.id} class={`tracker card row wrap ${isPublic(tracker) ? '' : 'tracker-secret'}`}>
          <Private
            what="this tracker"
            when={!isPublic(tracker)}
            instead={<p class="grow hint tracker-veiled">Veiled: only you may see this</p>}
          >
            <TrackerCard tracker={tracker} />
          </Private>
        </li>
      ))}
    </ul>
  );
}
