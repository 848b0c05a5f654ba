import { useComputed } from '@preact/signals';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { NEWCOMER, OLD_SEAT } from '../../engine/protocol/seats';
import type { Lobby } from '../../engine/views/lobby';
import { PLAYER_NAME_LIMIT, playerNameSchema } from '../../seats/wire/messages';
import { Button } from '../kit/Button';
import { Chips, Toggle } from '../kit/Chips';
import { Form } from '../kit/Form';
import { TextField } from '../kit/TextField';
import type { Visit } from './visit';

const WATCH = '';
/** Asks for no part either, since a seat with none can make a character. */
const MAKE = 'a new character';

/** The wait takes the place of the button that had the focus. There, it is read out, and another Enter does nothing. */
function keepFocus(wait: HTMLElement | null): void {
  if (document.activeElement === document.body) wait?.focus({ focusVisible: false });
}

/** Asks to join, or for a seat that watches, asks for a part. */
export function Joining({ visit, lobby }: { visit: Visit; lobby: Lobby }) {
  const wish = useComputed(() => visit.view.value.wish).value;
  const code = useComputed(() => visit.view.value.code).value;
  const isSeated = useComputed(() => visit.view.value.table !== undefined).value;
  const [name, setName] = useState(visit.device.read().name ?? '');
  const [chosen, choose] = useState<string>();
  const [hadSeat, setHadSeat] = useState(false);
  const [tried, setTried] = useState(false);
  const parts = [
    ...lobby.free.map(({ id, name }) => ({ value: id, label: name })),
    ...(lobby.newcomer ? [{ value: NEWCOMER, label: lobby.newcomer }] : []),
  ];
  const options = isSeated
    ? parts
    : [
        ...parts,
        ...(lobby.game ? [] : [{ value: MAKE, label: 'A new character' }]),
        { value: WATCH, label: 'Just watch' },
      ];
  const obvious = parts.length === 1 ? parts[0] : undefined;
  const part =
    (options.find(({ value }) => value === chosen) ?? obvious)?.value ?? (lobby.game || isSeated ? WATCH : MAKE);

  if (wish === 'sending' || wish === 'waiting') {
    return (
      <div class="joining stack">
        <div ref={keepFocus} role="status" class="card stack joining-wait" tabIndex={-1}>
          {wish === 'sending' ? (
            'Asking the host…'
          ) : (
            <strong>Waiting to be admitted. The host has your request.</strong>
          )}
          {wish === 'waiting' && code && (
            <p>
              Tell the host your code: <b class="joining-code">{code}</b>
            </p>
          )}
        </div>
        <Button onClick={() => visit.guest.withdraw()}>Take it back</Button>
      </div>
    );
  }
  const isNamed = v.safeParse(playerNameSchema, name).success;
  const wanted = part === WATCH || part === MAKE ? undefined : part;
  const ask = () => (isNamed ? visit.guest.ask(name.trim(), hadSeat ? OLD_SEAT : wanted) : setTried(true));
  return (
    <Form class="joining stack roomy" onSubmit={ask}>
      {wish === 'declined' && <p role="status">The host has declined that. You can ask again.</p>}
      {!isSeated && (
        <TextField
          label="Your name"
          first
          value={name}
          limit={PLAYER_NAME_LIMIT}
          problem={tried && !isNamed ? 'Give a name, so that the host knows who is asking.' : undefined}
          onInput={setName}
        />
      )}
      {!isSeated && (
        <div class="chips">
          <Toggle checked={hadSeat} onChange={setHadSeat}>
            I had a seat here before
          </Toggle>
        </div>
      )}
      {hadSeat && <p class="hint">Give the name that you had. The host can give you that seat, with its characters.</p>}
      {!hadSeat && parts.length > 0 && (
        <Chips label="Your part" showLabel options={options} value={part} onChange={choose} />
      )}
      <Button look="main" type="submit" disabled={isSeated && !part}>
        {isSeated ? 'Ask for this part' : 'Ask to join'}
      </Button>
      {!visit.device.isKept && <p class="hint">This browser stores nothing, so you must ask again after a reload.</p>}
    </Form>
  );
}
