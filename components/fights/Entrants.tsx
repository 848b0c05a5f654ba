import { describeEntrants } from '../../engine/desk/fights/muster';
import type { Entrant } from '../../engine/desk/fights/rules/joining';
import { Rows } from '../kit/Rows';

/** How a roster was understood. */
export function Entrants({ entrants }: { entrants: readonly Entrant[] }) {
  const { details, hint } = describeEntrants(entrants);
  return (
    <div class="hint">
      <Rows rows={details.rows} />
      {hint && <p>{hint}</p>}
    </div>
  );
}
