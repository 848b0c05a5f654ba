import { UserMinus } from 'lucide-preact';
import { gmSchema } from '../../../engine/games/ancient-hermit/drafts';
import { CHARACTER } from '../../../engine/games/shared-drafts';
import { topicOf } from '../../../engine/model/draft';
import { NAME_LIMIT } from '../../../engine/schemas';
import { Correctable } from '../../game-kit/Correctable';
import { useDraft } from '../../game-kit/drafts';
import { Button, IconButton } from '../../kit/Button';
import { Form } from '../../kit/Form';
import { TextField } from '../../kit/TextField';
import type { Props } from './props';

export function Circle(props: Props) {
  const { view, play } = props;
  return (
    <>
      <ol class="card">
        {view.circle.map(({ id, name, isHermit, hasBaton }) => (
          <li key={id} class="row hermit-item">
            <Correctable field={`${id}.seat`} />
            <b class="grow">
              <Correctable field={`${id}.name`} />
            </b>
            {isHermit && <span class="hint">the hermit</span>}
            {hasBaton && <Correctable field="baton">baton</Correctable>}
            <IconButton label={`${name} leaves`} icon={UserMinus} onClick={() => play('leave', { id })} />
          </li>
        ))}
      </ol>
      <p class="hint">Click a seat’s number to move someone. If the hermit’s player leaves, the hermit retires.</p>
      {view.hasRoom ? <NewGm {...props} /> : <p class="hint">The circle is full.</p>}
    </>
  );
}

/** With `id`, the `player` seats themselves. */
export function NewGm({
  view,
  play,
  id,
  player = '',
  onJoined,
}: Props & { id?: string; player?: string; onJoined?(): void }) {
  const topic = id ? topicOf(CHARACTER, id) : 'joining';
  const [{ name = player }, setGm] = useDraft(topic, {}, gmSchema);
  const join = async () =>
    (await play('join', { name: name.trim() || view.nextGm, id }, { spends: [topic] })) && onJoined?.();
  return (
    <Form class="row hermit-item hermit-line" onSubmit={join}>
      <TextField
        class="grow"
        label={id ? 'Your name in the circle' : 'New GM'}
        hideLabel={!id}
        first
        limit={NAME_LIMIT}
        placeholder={view.nextGm}
        value={name}
        onInput={(typed) => setGm({ name: typed })}
      />
      <Button look="main" type="submit">
        Join the circle
      </Button>
    </Form>
  );
}
