import { useState } from 'preact/hooks';
import { idsOf, readersInWords } from '../../engine/model/recipients';
import { youAnd } from '../../engine/model/whisper';
import { recipientsIn, seatingSlot } from '../../engine/save/seating';
import { TEXT_LIMIT } from '../../engine/schemas';
import { checksum } from '../../engine/values';
import { useDraft } from '../game-kit/drafts';
import { toggled } from '../game-kit/TargetPicker';
import { Button } from '../kit/Button';
import { Toggle } from '../kit/Chips';
import { Form } from '../kit/Form';
import { Sheet } from '../kit/Sheet';
import { TextField } from '../kit/TextField';
import { Private } from '../kit/Veil';
import { campaign } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { useStored } from '../store/storage';
import { whisperTo } from '../store/whispering-to';
import { Said } from './Inbox';
import { useUnread } from './use-unread';

const close = () => whisperTo(undefined);

/** Words for some of the seats. Sending them answers whatever those seats have whispered. */
export function WhisperSheet({ to }: { to: readonly string[] }) {
  const seating = useStored(seatingSlot);
  const head = campaign.value;
  const all = seating?.ok && head ? recipientsIn(seating.value, head) : [];
  const [ticked, setTicked] = useState(to);
  const chosen = all.filter(({ id }) => ticked.includes(id));
  // Words that were begun for one player must not be waiting in a whisper to another.
  const topic = `whisper ${checksum(to.join())}`;
  const [text, setText] = useDraft(topic, '');
  const answered = useUnread().filter((entry) => entry.to?.some((seat) => ticked.includes(seat)));
  const submit = async () => {
    const answers = answered.map(({ number }) => number);
    if ((await sendToCampaign('whisper', { text, to: idsOf(chosen), answers, spends: [topic] })).ok) close();
  };
  if (!seating) return null;
  return (
    <Sheet title="Whisper" onClose={close}>
      {all.length === 0 ? (
        <p>No player has a seat in this campaign. Invite them from the menu, and you can whisper to each.</p>
      ) : (
        <Form onSubmit={submit}>
          <Private what="who is to read it">
            {answered.map((entry) => (
              <Said key={entry.number} entry={entry} />
            ))}
            <fieldset class="chips">
              <legend class="caption">To</legend>
              {all.map((seat) => (
                <Toggle
                  key={seat.id}
                  checked={ticked.includes(seat.id)}
                  onChange={() => setTicked(toggled(ticked, seat.id))}
                >
                  {readersInWords([seat])}
                </Toggle>
              ))}
            </fieldset>
            <p class="hint">
              {chosen.length > 0
                ? `Only ${youAnd(chosen.map(({ name }) => name))} will see it.`
                : 'Choose who is to read it.'}
            </p>
          </Private>
          <TextField label="Your words" first secret limit={TEXT_LIMIT} value={text} onInput={setText} />
          <Button look="main" type="submit">
            Whisper it
          </Button>
        </Form>
      )}
    </Sheet>
  );
}
