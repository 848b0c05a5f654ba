import { BellRing } from 'lucide-preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { TARGET } from '../../engine/checks/check';
import { callable, everyoneFor, isHidden, readSeated, type Seated } from '../../engine/desk/roll-calls/roster';
import { subjectOf, wayOf } from '../../engine/desk/roll-calls/ways';
import { GM_ONLY, isSecret } from '../../engine/model/audience';
import type { Secrecy } from '../../engine/model/roll-call';
import type { Attempt } from '../../engine/model/sheet';
import { prepareCalled } from '../../engine/sheets/called';
import type { Cast } from '../../engine/sheets/cast';
import type { Roller } from '../../engine/sheets/changes';
import { toggled } from '../game-kit/TargetPicker';
import { Button } from '../kit/Button';
import { Chips, Toggle } from '../kit/Chips';
import { Form } from '../kit/Form';
import { Sheet } from '../kit/Sheet';
import { mayShow, Private } from '../kit/Veil';
import { Asked } from '../sheet/Roll';
import { mask, masked } from '../store/mask';
import { campaign } from '../store/mirror';
import { closeCallDialog } from '../store/roll-calls';
import { sendToCampaign } from '../store/send';
import { copyingReader } from '../store/storage';

/** Calls on others for the roll that was pressed on a sheet. */
export function NewCall({ roller, attempt, cast }: { roller: Roller; attempt: Attempt; cast: Cast }) {
  const head = campaign.value;
  const { subject, target: given } = useMemo(() => subjectOf(roller, attempt), [roller, attempt]);
  const [seats, setSeats] = useState<Seated[]>([]);
  const [picked, setPicked] = useState<string[]>();
  const [target, setTarget] = useState(given);
  // A target that comes from a sheet's roll, or from a foe, has been the GM's alone so far.
  const usual = isSecret(mask.value) ? 'results' : given === undefined ? undefined : 'target';
  const [secrecy, setSecrecy] = useState<Secrecy | undefined>(subject.initiative ? undefined : usual);
  useEffect(() => void (head && readSeated(copyingReader(), head).then(setSeats)), []);
  if (!head) return null;

  const { questions } = prepareCalled(wayOf(roller, subject), roller, {}, target).prepared;
  const asksTarget = !subject.initiative && questions.find(({ key }) => key === TARGET);
  const secret = secrecy === 'target' && target === undefined ? undefined : secrecy;
  const who = picked ?? everyoneFor(subject, head, seats).map(({ id }) => id);
  const send = async () => {
    const spends = secret === 'results' ? masked().spends : [];
    const input = { subject, target: asksTarget ? target : undefined, secret, who: picked, spends };
    if ((await sendToCampaign('callForRoll', input)).ok) closeCallDialog();
  };
  return (
    <Sheet title={mayShow(GM_ONLY) ? `Call for ${subject.title}` : 'Call for a roll'} onClose={closeCallDialog}>
      <Form class="roll-panel stack" onSubmit={send}>
        <fieldset class="chips">
          <legend class="caption">Who rolls</legend>
          {callable(cast.board, seats)
            .filter((one) => !isHidden(cast.board, one) || mayShow(GM_ONLY))
            .map((one) => (
              <Toggle key={one.id} checked={who.includes(one.id)} onChange={() => setPicked(toggled(who, one.id))}>
                {one.name} {isHidden(cast.board, one) && <small>hidden</small>}
              </Toggle>
            ))}
        </fieldset>
        {asksTarget && (
          <Private what="the target">
            <Asked question={asksTarget} onAnswer={setTarget} />
          </Private>
        )}
        {!subject.initiative && (
          <Chips<Secrecy | undefined>
            label="Keep secret"
            showLabel
            tiles
            options={[
              { value: undefined, label: 'Nothing' },
              ...(asksTarget ? [{ value: 'target', label: 'The target' } as const] : []),
              { value: 'results', label: 'The results' },
            ]}
            value={secrecy}
            onChange={setSecrecy}
          />
        )}
        <Button look="main" type="submit" icon={BellRing} autofocus>
          Call for the roll
        </Button>
      </Form>
    </Sheet>
  );
}
