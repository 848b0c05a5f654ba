import { Crosshair } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import type { OwnRow } from '../../engine/desk/fights/rules/projected';
import type { Action } from '../../engine/sheets/actions';
import { actionsOf } from '../../engine/sheets/actions';
import type { Projection } from '../../engine/views/projection';
import { useDraft } from '../game-kit/drafts';
import type { Candidate } from '../game-kit/TargetPicker';
import { TargetPicker } from '../game-kit/TargetPicker';
import { Button } from '../kit/Button';
import { ActionChips } from '../players/ActionChips';
import type { SeatState } from './seat-state';

/** Two lines of a phone. */
const ROOM = 60;

/** Everyone in sight but whoever rolls, with the foes who are standing first. */
export function candidatesFor({ fight, party }: Projection, roller: string): Candidate[] {
  const rank = ({ name, isDown }: Candidate) => (isDown ? 2 : Number(party.some((member) => member.name === name)));
  return (fight?.order ?? [])
    .filter(({ name }) => name !== roller)
    .map(({ name, state }) => ({ key: name, name, isDown: state === 'down' || state === 'dead' }))
    .toSorted((one, other) => rank(one) - rank(other));
}

interface SeatRollsProps {
  seat: SeatState;
  projection: Projection;
  person: string;
  row: OwnRow;
}

/** What a player can roll on their turn. An attack stays at its target from turn to turn, until that one falls. */
export function SeatRolls({ seat, projection, person, row }: SeatRollsProps) {
  const [kept, keep] = useDraft(`target ${person}`, '');
  const [asking, setAsking] = useState<{ action?: Action; values?: Record<string, number> }>();
  const roller = seat.rollers.value.find(({ id }) => id === person);
  const all = useMemo(() => (roller ? actionsOf(roller) : []), [roller]);
  const due = seat.sheets.value.find(({ id }) => id === person)?.due;
  const actions = row.state === 'down' ? [] : all;
  if (!roller || (actions.length === 0 && !due)) return null;
  const candidates = candidatesFor(projection, row.name);
  const target = candidates.find(({ key, isDown }) => key === kept && !isDown);
  const roll = (input: object) => seat.send('rollCheck', { person, ...input });
  const act = (action: Action, values: Record<string, number>) => {
    const { field, sort, canPay } = action;
    if (sort === 'other' || !canPay || candidates.length === 0) return roll({ field, values });
    return sort === 'attack' && target ? roll({ field, values, targets: [target.key] }) : setAsking({ action, values });
  };
  const { action, values } = asking ?? {};
  const isSeveral = action && action.sort !== 'attack';
  const pick = (targets: string[]) => {
    if (!isSeveral) keep(targets[0]);
    if (action) void roll({ field: action.field, values, targets });
  };
  return (
    <div class="seat-rolls" aria-live="off">
      <ActionChips
        roller={roller}
        actions={actions}
        due={due}
        turn={`${projection.fight?.round}`}
        room={ROOM}
        onAction={act}
        onDue={({ input }) => roll(input)}
      >
        {candidates.length > 0 && actions.some(({ sort }) => sort === 'attack') && (
          <Button
            look="chip"
            class={target ? 'seat-target bad' : 'seat-target'}
            icon={Crosshair}
            aria-label={target ? `Target: ${target.name}` : 'Target'}
            aria-haspopup="dialog"
            onClick={() => setAsking({})}
          >
            <span class="truncate">{target?.name ?? 'Target'}</span>
          </Button>
        )}
      </ActionChips>
      {asking && (
        <TargetPicker
          title={action ? `${action.name} at` : 'Your target'}
          candidates={candidates}
          confirm={isSeveral ? 'Roll' : undefined}
          onPick={pick}
          onClose={() => setAsking(undefined)}
        >
          <Button
            look="quiet"
            onClick={() => {
              setAsking(undefined);
              pick([]);
            }}
          >
            {action ? 'Roll with no target' : 'No target'}
          </Button>
        </TargetPicker>
      )}
    </div>
  );
}
