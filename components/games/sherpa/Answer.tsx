import type { ComponentChildren } from 'preact';
import type { Card } from '../../../engine/games/sherpa/card';
import { choiceOf, SPENDING } from '../../../engine/games/sherpa/drafts';
import { prospectOf, type Question, termsOf } from '../../../engine/games/sherpa/questions';
import { topicOf } from '../../../engine/model/draft';
import type { DicePlan } from '../../../engine/model/held-roll';
import { percent, plural } from '../../../engine/words';
import { Actions } from '../../game-kit/Actions';
import { Button } from '../../kit/Button';
import { useChoices } from './choice';
import { Labelled } from './Labelled';
import { Odds } from './Odds';
import { OwnCard } from './OwnCard';
import type { SharedProps } from './props';
import { RollButton } from './RollButton';
import { Stopwatch } from './Stopwatch';

interface AnswerProps extends SharedProps {
  card: Card;
  question: Question;
  /** Beside the call's words, in the watch's place. */
  aside?: ComponentChildren;
  /** Beside the main button. */
  children?: ComponentChildren;
}

/** The GM's call, and a player's answer to it: at their seat, or given for them by the host. */
export function Answer({ view, play, card, question, aside, children }: AnswerProps) {
  const { read, spend } = useChoices();
  const { id: who, name, luck: purse } = card;
  const { role, open, opposed, mayHinder } = question;
  const { numbers, diceless } = view.options;
  const tokensOnly = diceless === 'only';
  const dodges = role === 'dodges';
  const choice = choiceOf(read, card, { rolls: !dodges && !tokensOnly, mayHinder });
  const prospect = prospectOf(question, card, choice);
  const isLast = view.questions.every((other) => other.call !== question.call || other.who === who);
  const certain = prospect?.skipsRoll
    ? `No roll: ${prospect.odds.win > 0 ? 'all goes well' : 'it goes badly'}`
    : undefined;
  const answer = (buy: boolean, dice?: DicePlan) =>
    play('answer', { who, ...choice, buy }, { dice, spends: [topicOf(SPENDING, who)] });
  return (
    <>
      <section class="sherpa-call row spread" aria-label="The GM’s call">
        <p>
          <b class="display">{question.words}</b> <span class="hint">{termsOf(question)}</span>
        </p>
        {aside ?? (numbers !== 'd10' && !tokensOnly && <Stopwatch />)}
      </section>
      {!dodges && <OwnCard view={view} play={play} card={card} />}
      {!dodges && !tokensOnly && purse > 0 && (
        <Labelled
          label="Luck to spend"
          hint="+3 for each token"
          max={purse - choice.hinder}
          value={choice.luck}
          onChange={(luck) => spend(who, { ...choice, luck })}
        />
      )}
      {mayHinder && purse > 0 && (
        <Labelled
          label="Luck to hinder"
          hint="−3 to the NPC for each token"
          max={purse - choice.luck}
          value={choice.hinder}
          onChange={(hinder) => spend(who, { ...choice, hinder })}
        />
      )}
      <div class="row">
        {prospect ? (
          <Odds prospect={prospect} tokensOnly={tokensOnly} dodges={dodges} />
        ) : (
          <p class="hint grow">
            {open
              ? `No odds until ${question.awaited} has answered.`
              : 'No odds this time, and the table hears only how it goes.'}
          </p>
        )}
      </div>
      <Actions>
        {!tokensOnly && (
          <RollButton
            numbers={numbers}
            person={open && (role === 'acts' ? who : open.theirs?.who)}
            names={[name]}
            certain={isLast ? certain : 'Ready'}
            odds={prospect && percent(prospect.odds.win)}
            onRoll={(dice) => answer(false, dice)}
          />
        )}
        {diceless !== 'off' && prospect && !opposed && !dodges && (
          <Button
            class="sherpa-go"
            look={tokensOnly ? 'main' : 'plain'}
            disabled={prospect.price > purse}
            onClick={() => answer(true)}
          >
            {tokensOnly ? 'Buy a success' : 'Buy'} <small>{plural(prospect.price, 'token')}</small>
          </Button>
        )}
        {children}
      </Actions>
    </>
  );
}
