import type { Telling } from '../../../engine/games/ancient-hermit/drafts';
import { tellingSchema } from '../../../engine/games/ancient-hermit/drafts';
import { seasonKey } from '../../../engine/games/ancient-hermit/moment';
import { type Passage, stillToTell } from '../../../engine/games/ancient-hermit/telling';
import type { View } from '../../../engine/games/ancient-hermit/views';
import { Actions } from '../../game-kit/Actions';
import { useDraft } from '../../game-kit/drafts';
import { Button } from '../../kit/Button';
import { Die } from '../../kit/Die';
import { Private } from '../../kit/Veil';
import type { Props } from './props';
import { FactButton } from './Setting';

/** A whole step is rolled at once, and then told one GM at a time. The journal already holds the summary. */
export function useTale(view: View) {
  const [telling, setTelling] = useDraft('telling', undefined, tellingSchema);
  const [passage, next] = stillToTell(view, telling);
  return {
    passage,
    next,
    begin: (step: Telling['step']) =>
      setTelling({ step, season: seasonKey(view), tellers: view.queue.map(({ id }) => id) }),
    goOn: () =>
      setTelling(telling && next && { ...telling, tellers: telling.tellers.filter((id) => id !== passage?.id) }),
    finish: () => setTelling(undefined),
  };
}

export function Tale({ passage, ...props }: Props & { passage: Passage }) {
  const { next, goOn, finish } = useTale(props.view);
  return (
    <>
      <ToTell {...props} passage={passage} />
      <Actions>
        <Button look="main" onClick={goOn}>
          <span class="truncate">{next ? `Next: ${next.name}` : 'Go on'}</span>
        </Button>
        {next && <Button onClick={finish}>Skip the telling</Button>}
      </Actions>
    </>
  );
}

export function ToTell({ passage, ...props }: Props & { passage: Passage }) {
  const roll = props.view.natureRolls.find(({ id }) => id === passage.id);
  return (
    <section class="hermit-tale stack" aria-label="The telling" aria-live="polite">
      <Private instead={null} when={passage.secret} what={`${passage.name}’s roll`}>
        <p>
          <b class="accent">{passage.name}</b>: {passage.cue}
        </p>
        <div class="card row hermit-item">
          <Die die={passage.die} />
          <div class="grow">
            <p class="display">{passage.outcome}</p>
            <p class="hint">{passage.detail}</p>
          </div>
          {roll && <FactButton {...props} roll={roll} />}
        </div>
      </Private>
    </section>
  );
}
