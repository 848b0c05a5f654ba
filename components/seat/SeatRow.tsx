import type { OwnRow } from '../../engine/desk/fights/rules/projected';
import { pointsOf } from '../../engine/model/fight';
import { SheetButton } from '../kit/Sheet';
import { RowControls } from '../players/RowControls';
import type { SeatState } from './seat-state';

interface SeatRowProps {
  seat: SeatState;
  person: string;
  row: OwnRow;
}

/** The row in a fight of a person whom this seat plays. It is `folded` when more of the player's lies below. */
export function SeatRow({ seat, person, row, folded }: SeatRowProps & { folded: boolean }) {
  const { name, initiative, conditions } = row;
  const facts = [
    pointsOf(row) && `${pointsOf(row)} hp`,
    initiative !== undefined && `initiative ${initiative}`,
    row.hidden && 'hidden',
  ];
  return (
    <section aria-label={`Your combatant: ${name}`}>
      <details class="card seat-fold" open={!folded}>
        <summary>
          {name} <span class="hint">{[...facts, ...conditions].filter(Boolean).join(' · ')}</span>
        </summary>
        <div class="stack">
          <Controls seat={seat} person={person} row={row} />
        </div>
      </details>
    </section>
  );
}

/** The row of someone whose sheet is open, and has their name and hit points already. */
export function RowChip(props: SeatRowProps) {
  const { initiative, temp, hidden } = props.row;
  const conditions = [...(temp ? [`+${temp} temporary`] : []), ...(hidden ? ['hidden'] : []), ...props.row.conditions];
  const face = conditions.join(', ') || (initiative === undefined ? 'In the fight' : `Initiative ${initiative}`);
  return (
    <SheetButton
      look="chip"
      class={conditions.length > 0 ? 'seat-row-chip accent' : 'seat-row-chip'}
      label={conditions.length > 0 ? `In the fight: ${face}` : face}
      title="In the fight"
      face={<span class="truncate">{face}</span>}
    >
      {() => <Controls {...props} />}
    </SheetButton>
  );
}

function Controls({ seat, person, row }: SeatRowProps) {
  return (
    <RowControls
      topic={person}
      row={row}
      conditions={row.conditions.map((name) => ({ name }))}
      change={async (change) => (await seat.send('changeCombatant', { person, change })).ok}
    />
  );
}
