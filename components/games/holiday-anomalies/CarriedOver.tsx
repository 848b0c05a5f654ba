import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import * as v from 'valibot';
import { LEGACIES, type LegacyKind } from '../../../engine/games/holiday-anomalies/state';
import { NAME_LIMIT } from '../../../engine/schemas';
import { plainOptions } from '../../../engine/values';
import { Correctable } from '../../game-kit/Correctable';
import { useDraft } from '../../game-kit/drafts';
import { useHost } from '../../game-kit/host-tools';
import { Button, IconButton } from '../../kit/Button';
import { Chips } from '../../kit/Chips';
import { Form } from '../../kit/Form';
import { TextField } from '../../kit/TextField';
import { Veil } from '../../kit/Veil';
import type { Props } from './props';

type Belonging = Props['view']['gadgets' | 'legacies'][number];
type Kind = LegacyKind | 'Gadget';

const UNNAMED: Record<Kind, string> = {
  Friend: 'A grateful local',
  Helper: 'An eager intern',
  Ally: 'The night watchman',
  Enemy: 'A sour councillor',
  'Bad press': 'A front-page photo',
  'Side effect': 'Indoor snow',
  'Returning anomaly': 'The thing that got away',
  Gadget: 'A trusty nutcracker',
};

export function CarriedOver({ view, play, onCalled }: Props & { onCalled?(): void }) {
  const row = ({ id, name, secret }: Belonging, rest: ComponentChildren) => {
    const line = (
      <>
        <span class="grow">
          <Correctable field={`${id}.name`} />
        </span>
        {rest}
        <IconButton label={`Remove ${name}`} icon={X} onClick={() => play('remove', { id })} />
      </>
    );
    return (
      <li class={secret ? 'holiday-item row wrap' : 'holiday-item row'} key={id}>
        {secret ? (
          <>
            <span class="caption">Only you</span>
            <Veil what="a secret">
              {line}
              <Button look="chip" onClick={() => play('revealBelonging', { id })}>
                Tell the players
              </Button>
            </Veil>
          </>
        ) : (
          line
        )}
      </li>
    );
  };
  return (
    <>
      {view.legacies.length + view.gadgets.length > 0 && (
        <ul class="card" aria-label="Carried over">
          {view.legacies.map((legacy) =>
            row(
              legacy,
              <>
                <span class="hint">{legacy.kind}</span>
                {legacy.callable && (
                  <Button
                    look="chip"
                    aria-label={`Call on ${legacy.name}`}
                    onClick={async () => (await play('callOn', { id: legacy.id })) && onCalled?.()}
                  >
                    Call on
                  </Button>
                )}
              </>,
            ),
          )}
          {view.gadgets.map((gadget) =>
            row(
              gadget,
              <span class="hint">
                Gadget, <Correctable field={`${gadget.id}.quality`} />
              </span>,
            ),
          )}
        </ul>
      )}
      <Naming play={play} topic="carried over" kinds={[...LEGACIES, 'Gadget']} />
    </>
  );
}

function Naming({ play, topic, kinds }: Pick<Props, 'play'> & { topic: string; kinds: readonly [Kind, ...Kind[]] }) {
  const [kind, setKind] = useDraft(`${topic}: kind`, kinds[0], v.picklist(kinds));
  const [typed, setTyped] = useDraft(topic, '');
  const host = useHost();
  const add = () => {
    const [name, options] = [typed.trim() || UNNAMED[kind], { spends: [topic] }];
    return kind === 'Gadget'
      ? play('addGadget', { name, quality: 'dependable' }, options)
      : play('addLegacy', { kind, name }, options);
  };
  return (
    <Form class="stack" onSubmit={add}>
      {kinds.length > 1 && (
        <Chips label="Stays with the team" showLabel options={plainOptions(kinds)} value={kind} onChange={setKind} />
      )}
      <div class="row">
        <TextField
          class="grow"
          label={`${kind}’s name`}
          hideLabel
          placeholder={UNNAMED[kind]}
          secret={host?.nextMoveIsSecret()}
          limit={NAME_LIMIT}
          value={typed}
          onInput={setTyped}
        />
        <Button type="submit">Add {kind.toLowerCase()}</Button>
      </div>
    </Form>
  );
}

/** What Containment earned or cost. */
export function Consequences({ view: { record, paused, stage, mission }, play }: Props) {
  if (!record || paused) return null;
  return (
    <>
      {record.easier && stage === 'aftermath' && (
        <p class="good">Won before Chaos 10, so go easy on them in this Aftermath.</p>
      )}
      {record.friendOwed && (
        <>
          <p>Someone is grateful, and can be called on later. Who?</p>
          <Naming play={play} topic={`friend ${mission.number}`} kinds={['Friend']} />
        </>
      )}
      {record.high && <p class="mixed">Chaos ran high: it leaves side effects, or the anomaly returns.</p>}
    </>
  );
}
