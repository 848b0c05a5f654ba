import { RefreshCw } from 'lucide-preact';
import { questionDraftSchema, TOPICS } from '../../../engine/games/immortals-affairs/drafts';
import { dreamQuestion } from '../../../engine/games/immortals-affairs/situation';
import { STATUS_WORDS } from '../../../engine/games/immortals-affairs/state';
import type { PublicView } from '../../../engine/games/immortals-affairs/views';
import { listed } from '../../../engine/words';
import { Actions } from '../../game-kit/Actions';
import { useStepDraft } from '../../game-kit/step-draft';
import { Button, IconButton } from '../../kit/Button';
import './dream.css';
import type { Props, Watching } from './props';
import { HowToTell, WhoSpeaks } from './Telling';

/** How the affair just ended, which the players may overrule. */
export function Verdict({ view: { finished }, play }: Props) {
  if (!finished) return null;
  return (
    <div class="row grow">
      <p class="grow hint truncate">
        <b class={finished.status === 'bad' ? 'bad' : 'good'}>{STATUS_WORDS[finished.status]}:</b> {finished.title}
      </p>
      <Button look="chip" onClick={() => play('overrule', {})}>
        Overrule
      </Button>
    </div>
  );
}

function Question({ view, changeable }: Watching & { changeable?: boolean }) {
  const [{ passed }, change] = useStepDraft(TOPICS.question, view.step, { passed: 0 }, questionDraftSchema);
  return (
    <section class="immortal-dream row" aria-label="The dream" tabIndex={-1} data-focus-rests>
      <div class="grow">
        <h2>In a dream, {view.nature} asks</h2>
        <p class="display" aria-live="polite">
          {dreamQuestion(view, passed)}
        </p>
      </div>
      {changeable && (
        <IconButton
          label="Another question"
          icon={RefreshCw}
          repeatable
          onClick={() => change({ passed: passed + 1 })}
        />
      )}
    </section>
  );
}

function Outcome({ view, dream }: Watching & { dream: PublicView['dreams'][number] }) {
  const { id, looks, tone, effect, saidBy } = dream;
  return (
    <>
      <span class="grow">
        <b>{looks}</b>{' '}
        <small>
          <span class={tone}>{id}</span> · {effect}
        </small>
      </span>{' '}
      {saidBy.length > 0 && (
        <span class="immortal-said truncate">{listed(saidBy.map((part) => view[part]))} says so</span>
      )}
    </>
  );
}

export function Dream(props: Props) {
  const { view, play, hands } = props;
  const as = hands.length === 1 ? hands[0] : undefined;
  return (
    <>
      <Question view={view} changeable />
      <WhoSpeaks view={view} />
      <HowToTell view={view} />
      <fieldset class="immortal-outcomes" aria-label="How well did you understand each other?">
        {view.dreams.map((dream) => {
          const said = as && dream.saidBy.includes(as);
          return (
            <Button
              key={dream.id}
              aria-pressed={said}
              onClick={() => said || play('dream', { understanding: dream.id, as })}
            >
              <Outcome view={view} dream={dream} />
            </Button>
          );
        })}
      </fieldset>
      <Actions>
        <Verdict {...props} />
      </Actions>
    </>
  );
}

export function ShownDream({ view }: Watching) {
  return (
    <>
      <Question view={view} />
      <ul class="immortal-outcomes">
        {view.dreams.map((dream) => (
          <li key={dream.id} class="row">
            <Outcome view={view} dream={dream} />
          </li>
        ))}
      </ul>
    </>
  );
}
