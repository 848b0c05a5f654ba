import { TOPICS, wordsSchema } from '../../../engine/games/hard-road-ahead/drafts';
import { situation } from '../../../engine/games/hard-road-ahead/situation';
import { PARTS, type PartId } from '../../../engine/games/hard-road-ahead/state';
import { PROGNOSIS_WORDS } from '../../../engine/games/hard-road-ahead/views';
import { topicOf } from '../../../engine/model/draft';
import { TEXT_LIMIT } from '../../../engine/schemas';
import { Actions } from '../../game-kit/Actions';
import { useStepDraft } from '../../game-kit/step-draft';
import { Button } from '../../kit/Button';
import { Form } from '../../kit/Form';
import { TextField } from '../../kit/TextField';
import type { Props } from './props';
import { HowToTell, WhoSpeaks } from './Telling';

/** With `rests`, the focus waits here, so that one Enter too many does not end a step that is all talk. */
function Heading({ rests, ...props }: Props & { rests?: true }) {
  return (
    <div class="road-step" tabIndex={rests && -1} data-focus-rests={rests}>
      <h2>{situation(props.view).headline}</h2>
      <WhoSpeaks {...props} />
    </div>
  );
}

export function OnTheRoad(props: Props) {
  const { view, play, hands } = props;
  const { keptFromHome, atTheFork, young, loved, prognosis } = view;
  const rolls = hands.includes('world');
  return (
    <>
      {hands.length > 0 && <Heading {...props} />}
      {!keptFromHome && (
        <p class={prognosis === 'well' ? 'good' : 'mixed'}>
          Go home now, and {loved} {PROGNOSIS_WORDS[prognosis]}.
        </p>
      )}
      <HowToTell {...props} />
      {keptFromHome && (
        <p class="hint">
          {keptFromHome} If one track fills up, {young} collapses or {loved} dies.
        </p>
      )}
      {atTheFork && hands.includes('young') && (
        <Actions>
          <Button look="main" onClick={() => play('goHome', {})}>
            Go home
          </Button>
          <Button onClick={() => play(rolls ? 'setOut' : 'pressOn', {})}>Press on</Button>
        </Actions>
      )}
      {!atTheFork && rolls && (
        <Actions>
          <Button look="main" onClick={() => play('setOut', {})}>
            Begin a quest
          </Button>
        </Actions>
      )}
    </>
  );
}

const halfOf = (part: PartId) => topicOf('reflection', part);

function Said({ label, text }: { label: string; text: string }) {
  return (
    <p class="road-told">
      <b>{label}</b> <i>{text || '…'}</i>
    </p>
  );
}

export function Reflection(props: Props) {
  const { view, play, hands } = props;
  const halves = {
    young: useStepDraft(halfOf('young'), view.step, { text: '' }, wordsSchema),
    world: useStepDraft(halfOf('world'), view.step, { text: '' }, wordsSchema),
  };
  const questions = { young: `What keeps ${view.young} going?`, world: 'What goes on regardless?' };
  const unspoken = PARTS.filter((part) => part !== view.spoken);
  const speakers = unspoken.filter((part) => hands.includes(part));
  const wordsOf = (part: PartId) => (speakers.includes(part) ? halves[part][0].text : '');
  const as = speakers.length === 1 ? speakers[0] : undefined;
  const speak = () =>
    play('reflect', { thought: wordsOf('young'), answer: wordsOf('world'), as }, { spends: speakers.map(halfOf) });
  return (
    <Form class="stack" onSubmit={speak}>
      <Heading {...props} rests />
      <HowToTell {...props} />
      {unspoken.map((part) => {
        const [[{ text }, change], label] = [halves[part], questions[part]];
        return speakers.includes(part) ? (
          <TextField
            key={part}
            {...{ label, placeholder: label, value: text }}
            hideLabel
            limit={TEXT_LIMIT}
            onInput={(text) => change({ text })}
          />
        ) : (
          <Said key={part} label={label} text={text} />
        );
      })}
      {speakers.length > 0 && (
        <>
          <p class="hint">Saying it aloud is enough. What you write goes into the journal.</p>
          <button type="submit" hidden />
          <Actions>
            <Button look="main" onClick={speak}>
              {speakers.length === unspoken.length ? 'Walk on' : 'I have spoken'}
            </Button>
          </Actions>
        </>
      )}
    </Form>
  );
}

export function Homecoming(props: Props) {
  const { view, play, hands } = props;
  const [{ text }, change] = useStepDraft(TOPICS.epilogue, view.step, { text: '' }, wordsSchema);
  return (
    <>
      <Heading {...props} rests />
      <HowToTell {...props} />
      {hands.includes('young') ? (
        <>
          <TextField
            label="What the journey cost"
            hideLabel
            rows={2}
            placeholder="Say it aloud, or write it here"
            limit={TEXT_LIMIT}
            value={text}
            onInput={(text) => change({ text })}
          />
          <Actions>
            <Button look="main" onClick={() => play('epilogue', { cost: text }, { spends: [TOPICS.epilogue] })}>
              End the story
            </Button>
          </Actions>
        </>
      ) : (
        <Said label="What the journey cost" text={text} />
      )}
    </>
  );
}
