import { Plus, X } from 'lucide-preact';
import { seasonKey } from '../../../engine/games/ancient-hermit/moment';
import { LINE_LIMIT } from '../../../engine/games/ancient-hermit/state';
import { Correctable } from '../../game-kit/Correctable';
import { useDraft } from '../../game-kit/drafts';
import { useHost } from '../../game-kit/host-tools';
import { Button, IconButton } from '../../kit/Button';
import { Die } from '../../kit/Die';
import { Form } from '../../kit/Form';
import { SheetButton } from '../../kit/Sheet';
import { TextField } from '../../kit/TextField';
import { Private } from '../../kit/Veil';
import { useActsFor } from './acting';
import type { Props } from './props';

type FactProps = Props & { roll?: Props['view']['natureRolls'][number] };

export function FactButton(props: FactProps) {
  const { roll } = props;
  const mine = useActsFor(props.me)(roll?.id);
  if (roll?.gaveFact) return <span class="hint">Fact added</span>;
  if (roll && !mine) return null;
  return (
    <SheetButton
      look="chip"
      icon={Plus}
      label={roll ? `Add a fact from ${roll.name}’s roll` : 'Add a fact'}
      face="Fact"
    >
      {(close) => <NewFact {...props} close={close} />}
    </SheetButton>
  );
}

function NewFact({ view, play, roll, close }: FactProps & { close(): void }) {
  const topic = roll ? `fact ${seasonKey(view)} ${roll.id}` : 'fact';
  const [text, setText] = useDraft(topic, '');
  return (
    <Form onSubmit={async () => (await play('addFact', { text, force: roll?.id }, { spends: [topic] })) && close()}>
      <TextField
        label={roll ? `${roll.event}: what is now true?` : 'What is now true?'}
        first
        limit={LINE_LIMIT}
        placeholder="A shrine stands at the ford."
        value={text}
        onInput={setText}
      />
      <Button look="main" type="submit">
        Add to the setting
      </Button>
    </Form>
  );
}

export function SeasonSoFar(props: Props) {
  const { natureRolls, season } = props.view;
  if (natureRolls.length === 0) return null;
  return (
    <section class="card stack" aria-label="This season">
      <p class="caption">This {season.name}</p>
      {natureRolls.map((roll) => (
        <div key={roll.id} class="row hermit-item">
          <Private instead={null} when={roll.secret} what={`${roll.name}’s roll`}>
            {' '}
            <Die die={{ sides: 6, face: roll.face }} small />
            <div class="grow">
              {roll.event}
              <p class="hint">
                {roll.name} · {roll.effect}
              </p>
            </div>
            <FactButton {...props} roll={roll} />
          </Private>
        </div>
      ))}
    </section>
  );
}

export function Setting(props: Props) {
  const [{ setting }, host] = [props.view, useHost()];
  return (
    <section class="card" aria-label="The setting">
      <div class="row spread">
        <p class="caption">The setting</p>
        <FactButton {...props} />
      </div>
      {setting.length === 0 && <p class="hint">Nothing is known yet. Each roll of nature can add a fact.</p>}
      <ul>
        {setting.map(({ id, text, secret }) => (
          <li key={id} class="row spread">
            <Private instead={null} when={secret} what="a GM-only fact">
              <Correctable field={`${id}.fact`}>{text}</Correctable>
              {secret && <span class="hint">GM only</span>}
              {host && (
                <IconButton
                  label={`Remove the fact: ${text}`}
                  icon={X}
                  onClick={() => props.play('removeFact', { id })}
                />
              )}
            </Private>
          </li>
        ))}
      </ul>
    </section>
  );
}
