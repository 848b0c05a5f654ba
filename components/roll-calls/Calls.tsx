import { Pencil } from 'lucide-preact';
import type { Entry } from '../../engine/model/entry';
import { eventOf } from '../../engine/model/event';
import { awaitedBy, findCall, openCalls, type RollCall } from '../../engine/model/roll-call';
import { listedFew } from '../../engine/words';
import { Button } from '../kit/Button';
import { mayShow } from '../kit/Veil';
import { leftOverFrom } from '../sheet/called-roll';
import { board } from '../store/board';
import { callDialog } from '../store/roll-calls';
import { sendToCampaign } from '../store/send';
import { cast } from '../store/sheets';
import { Answers, rollTheRest } from './Answers';
import { NewCall } from './NewCall';
import './calls.css';

function open({ key }: RollCall): void {
  callDialog.value = { key };
}

/** A line for each open call, on every surface, and the dialog that is open. A call's entry tells its results. */
export function Calls() {
  const dialog = callDialog.value;
  const seen = dialog && 'key' in dialog ? findCall(board.value ?? {}, dialog.key) : undefined;
  return (
    <>
      {openCalls(board.value ?? {})
        .filter(mayShow)
        .map((call) => (
          <CallBar key={call.key} call={call} />
        ))}
      {seen && cast.value && <Answers call={seen} cast={cast.value} />}
      {dialog && 'roller' in dialog && cast.value && <NewCall {...dialog} cast={cast.value} />}
    </>
  );
}

function CallBar({ call }: { call: RollCall }) {
  const { title } = call.subject;
  const left = listedFew(awaitedBy(call).map(({ name }) => name));
  const since = leftOverFrom(call);
  return (
    <section class="call-bar row" aria-label={`Call for ${title}`}>
      <Button look="quiet" class="call-bar-words grow" aria-haspopup="dialog" onClick={() => open(call)}>
        <span>
          <strong class="truncate">{title}</strong>{' '}
          <small class="truncate">{since ? `Left open on ${since}` : `Waiting for ${left}`}</small>
        </span>
      </Button>
      <Button onClick={() => rollTheRest(call)}>
        {call.called.some(({ answer }) => answer) ? 'Roll the rest' : 'Roll for all'}
      </Button>
      <Button aria-label="Close the call" onClick={() => sendToCampaign('closeCall', { call: call.key })}>
        Close
      </Button>
    </section>
  );
}

/** Under the entry of a closed call, for as long as it can be corrected. */
export function CallTools({ entry, isOpen }: { entry: Entry; isOpen: boolean }) {
  const call = findCall(board.value ?? {}, eventOf(entry, 'roll call')?.key);
  if (!isOpen || !call?.closed) return null;
  return (
    <div class="row">
      <Button look="chip" icon={Pencil} aria-haspopup="dialog" onClick={() => open(call)}>
        Correct a result
      </Button>
    </div>
  );
}
