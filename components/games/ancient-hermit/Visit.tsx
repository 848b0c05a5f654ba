import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import type { Vote } from '../../../engine/games/ancient-hermit/state';
import type { View } from '../../../engine/games/ancient-hermit/views';
import { netOf } from '../../../engine/games/ancient-hermit/votes';
import { listed, signed } from '../../../engine/words';
import { Actions } from '../../game-kit/Actions';
import { Button } from '../../kit/Button';
import { Toggle } from '../../kit/Chips';
import { useDraftNow } from './acting';
import { HowToTell } from './HowToTell';
import type { Props } from './props';
import { LineField, useLine } from './Talk';
import { Thumbs, useVotes } from './Votes';

export type VisitProps = Props & { visitor: NonNullable<View['visitor']> };

/** A visit as the host runs it, for everyone. */
export function Visit(props: VisitProps) {
  const { view, play, visitor } = props;
  const { voters, marked } = useVotes(view);
  const [question, answer] = [useLine(view, 'question'), useLine(view, 'answer')];
  const [opened, setOpened] = useDraftNow(view, 'writing', false, v.boolean());
  const written = question.text !== '' || answer.text !== '';
  const [words, wasOpen] = [useRef<HTMLDivElement>(null), useRef(opened)];
  // The lines open below the fold of a short panel, and the focus brings them into view.
  useLayoutEffect(() => {
    if (opened && !wasOpen.current) words.current?.querySelector('input')?.focus();
    wasOpen.current = opened;
  }, [opened]);
  // Lines that a seat's words opened must not close under the host who empties them.
  const keepOpen = () => {
    wasOpen.current = true;
    if (!opened) setOpened(true);
  };
  const net = netOf(voters);
  const later = view.stillToVisit.filter(({ id }) => id !== visitor.id).map(({ name }) => name);
  const side = (how: Vote) => marked.filter(({ vote }) => vote === how).map(({ voter }) => voter);
  const roll = () =>
    play(
      'visit',
      {
        votesFor: side('for'),
        votesAgainst: side('against'),
        abstaining: side('abstain'),
        question: question.text,
        answer: answer.text,
      },
      { spends: ['marks', question.topic, answer.topic] },
    );
  return (
    <>
      <p class="hermit-tight">
        <b class="accent">{visitor.name}</b>: describe your Seeker, and ask. The hermit answers
        {voters.length > 0 && ', and the rest vote'}.
      </p>
      <Thumbs {...props} />
      <HowToTell view={view} />
      <div class="row spread hermit-item">
        <p class="hint grow">
          A roll within Wisdom {view.wisdomNow} is good advice. A vote for is −1, and one against +1.{' '}
          {later.length > 0 && `Waiting outside: ${listed(later)}.`}
        </p>
        <Toggle
          checked={opened || written}
          disabled={written}
          title="Keeps the question and answer for the legend"
          onChange={setOpened}
        >
          Write it down
        </Toggle>
      </div>
      {(opened || written) && (
        <div ref={words} class="stack" onFocusIn={keepOpen}>
          <LineField {...props} kind="question" />
          <LineField {...props} kind="answer" />
        </div>
      )}
      <Actions>
        <Button look="main" onClick={roll}>
          <span class="truncate">
            Roll {visitor.name}’s d{visitor.sides} {net !== 0 && signed(net)}
          </span>
        </Button>
        {marked.length > 0 && (
          <Button
            title={`Counts the votes that you marked, so that ${visitor.name} can roll from their own device`}
            onClick={() => play('vote', { ballots: marked }, { spends: ['marks'] })}
          >
            Hand in votes
          </Button>
        )}
      </Actions>
    </>
  );
}
