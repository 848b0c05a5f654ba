import { useEffect } from 'preact/hooks';
import { gmSchema } from '../../../engine/games/ancient-hermit/drafts';
import { FIRST_PLAYER, LINE_LIMIT } from '../../../engine/games/ancient-hermit/state';
import { CHARACTER } from '../../../engine/games/shared-drafts';
import { topicOf } from '../../../engine/model/draft';
import { NAME_LIMIT } from '../../../engine/schemas';
import { useDraft } from '../../game-kit/drafts';
import { TextField } from '../../kit/TextField';
import { FirstHermit } from './FirstHermit';
import { SetUpBoard } from './SetUpBoard';
import { useSetUp } from './use-set-up';

export function SeatSetUp({ me, player }: { me: string; player: string }) {
  return (
    <>
      {me === String(FIRST_PLAYER) ? <OwnHermit player={player} /> : <OwnGm me={me} player={player} />}
      <p class="hint">The host sees this as you type, and begins when everyone is ready.</p>
      <SetUpBoard />
    </>
  );
}

function OwnHermit({ player }: { player: string }) {
  const { hermit, setHermit } = useSetUp();
  useEffect(() => setHermit({ ...hermit, player: hermit.player || player }), []);
  return (
    <section class="card stack">
      <p>You are the hermit, and want to be left alone. Everyone else has other plans.</p>
      <FirstHermit playerLabel="Your name in the circle" />
    </section>
  );
}

function OwnGm({ me, player }: { me: string; player: string }) {
  const [gm, setGm] = useDraft(topicOf(CHARACTER, me), {}, gmSchema);
  // Sitting down is enough to be in the circle.
  useEffect(() => setGm({ ...gm, name: gm.name || player }), [me]);
  return (
    <section class="card stack">
      <p>You are a GM. Each season you are either the weather and the wild, or a Seeker with a question.</p>
      <TextField
        label="Your name in the circle"
        limit={NAME_LIMIT}
        value={gm.name ?? ''}
        onInput={(name) => setGm({ ...gm, name })}
      />
      <TextField
        label="One thing that is true of the mountain"
        placeholder="If you like: the only bridge sulks in wet weather."
        limit={LINE_LIMIT}
        value={gm.fact ?? ''}
        onInput={(fact) => setGm({ ...gm, fact })}
      />
    </section>
  );
}
