import { Lightbulb } from 'lucide-preact';
import * as v from 'valibot';
import { QUESTIONS } from '../../../engine/games/ancient-hermit/questions';
import { starterOf } from '../../../engine/games/ancient-hermit/starters';
import { LINE_LIMIT } from '../../../engine/games/ancient-hermit/state';
import type { View } from '../../../engine/games/ancient-hermit/views';
import { topicOf } from '../../../engine/model/draft';
import { whole } from '../../../engine/schemas';
import { Button, IconButton } from '../../kit/Button';
import { Form } from '../../kit/Form';
import { TextField } from '../../kit/TextField';
import { useDraftNow } from './acting';
import type { Props, ViewProps } from './props';

type Kind = 'question' | 'answer';

const MOVES = { question: 'ask', answer: 'answer' } as const;

/** The question or the answer, as far as it has been typed. */
export function useLine(view: View, kind: Kind) {
  const topic = topicOf(kind, kind === 'question' ? view.visitor?.id : view.hermit.playedBy);
  const said = view.visitor?.[kind] ?? '';
  const [text, setText] = useDraftNow(view, topic, said, v.string());
  return { topic, text, setText, unsent: text.trim() !== '' && text.trim() !== said };
}

export function LineField({ view, play, kind }: Props & { kind: Kind }) {
  const { topic, text, setText, unsent } = useLine(view, kind);
  const [turns, setTurns] = useDraftNow(view, 'suggestions', 0, whole(0));
  const suggest = () => {
    setText(starterOf(view, turns).question);
    setTurns(turns + 1);
  };
  return (
    <Form
      class="row hermit-item hermit-line"
      onSubmit={() => unsent && play(MOVES[kind], { text }, { spends: [topic] })}
    >
      <TextField
        class="grow"
        label={`The ${kind}`}
        placeholder="Or just say it aloud"
        limit={LINE_LIMIT}
        value={text}
        onInput={setText}
      />
      {kind === 'question' && (
        // A suggestion never replaces someone's own words.
        <IconButton
          label="Suggest a question"
          icon={Lightbulb}
          repeatable
          disabled={text !== '' && !QUESTIONS.includes(text)}
          onClick={suggest}
        />
      )}
      <Button type="submit" disabled={!unsent}>
        {kind === 'question' ? 'Ask' : 'Answer'}
      </Button>
    </Form>
  );
}

export function Words({ view }: ViewProps) {
  const [question, answer] = [useLine(view, 'question').text, useLine(view, 'answer').text];
  if (!question && !answer) return null;
  return (
    <section class="hermit-words" aria-label="What is said">
      {question && <p class="display">“{question}”</p>}
      {answer && (
        <p>
          <b class="accent">{view.hermit.name}</b>: <i>“{answer}”</i>
        </p>
      )}
    </section>
  );
}
