import { X } from 'lucide-preact';
import { groupOf, seatingSlot } from '../../engine/save/seating';
import { Button, IconButton } from '../kit/Button';
import { useStored } from '../store/storage';
import { change } from './change';
import './invite.css';

/** Stays until it is answered, since the table may have closed while no surface was open. */
export function ClosedWithoutConsent() {
  const seating = useStored(seatingSlot);
  const group = seating?.ok && groupOf(seating.value, seating.value.closedWithoutConsent);
  if (!group) return null;
  const reopen = () => change({ change: 'open', campaign: group.campaign, relays: group.relays.join('\n') });
  return (
    <div class="table-bar waiting">
      <div class="card row">
        <p class="grow hint" role="status">
          The table has closed, because Firefox does not have your consent to send to the players.
        </p>
        <Button look="chip" class="keeps-width" onClick={reopen}>
          Open it again
        </Button>
        <IconButton label="Leave the table closed" icon={X} onClick={() => change({ change: 'close' })} />
      </div>
    </div>
  );
}
