import type { OwnRow } from '../../engine/desk/fights/rules/projected';
import { pointsOf } from '../../engine/model/fight';
import { Button } from '../kit/Button';
import { RowControls } from '../players/RowControls';
import type { SeatState } from './seat-state';

/** The row in a fight of a person whom this seat plays. */
export function SeatRow({ seat, person, row }: { seat: SeatState; person: string; row: OwnRow }) {
  const { name, initiative, conditions, hasTurn } = row;
  const numbers = [pointsOf(row) && `${pointsOf(row)} hp`, initiative !== undefined && `initiative ${initiative}`];
  return (
    <section class="card stack" aria-label={`Your combatant: ${name}`}>
      <div class="row spread wrap">
        <h2>{name}</h2>
        <span>{numbers.filter(Boolean).join(' · ')}</span>
      </div>
      {hasTurn && (
        <Button look="main" onClick={() => seat.send('passTurn', { person })}>
          End my turn
        </Button>
      )}
      <RowControls
        topic={person}
        conditions={conditions.map((name) => ({ name }))}
        change={async (change) => (await seat.send('changeCombatant', { person, change })).ok}
      />
    </section>
  );
}
