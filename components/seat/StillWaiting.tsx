import { listedFew, shortened } from '../../engine/words';
import { nameOfPress } from './seat-state';
import type { Visit } from './visit';

/** After a reload there is no live control to show a wait on, until the host answers. */
export function StillWaiting({ visit }: { visit: Visit }) {
  const names = visit.waiting.value.flatMap((press) => nameOfPress(press) ?? []);
  if (names.length === 0) return null;
  return <p class="hint">Waiting for the host: {listedFew(names.map((name) => `“${shortened(name, 40)}”`))}.</p>;
}
