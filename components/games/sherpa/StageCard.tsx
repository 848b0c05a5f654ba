import * as v from 'valibot';
import type { Card } from '../../../engine/games/sherpa/card';
import { ACTING, choiceOf, LAST_LUCK } from '../../../engine/games/sherpa/drafts';
import { BARE_ODDS, termsOf } from '../../../engine/games/sherpa/questions';
import { chancesOf } from '../../../engine/games/sherpa/situation';
import type { PublicView } from '../../../engine/games/sherpa/views';
import { topicOf } from '../../../engine/model/draft';
import { percent, plural } from '../../../engine/words';
import { CardFrame, Condition, Traits } from './BusinessCard';
import { Tokens } from './Counters';
import { useChoices } from './choice';

const SHORT: Record<string, string> = {
  Profession: 'Prof',
  Experience: 'Exp',
  Reasoning: 'Rsn',
  Agility: 'Agi',
  Strength: 'Str',
  Health: 'Hlth',
  second: '2nd',
  gift: 'Gift',
};

export function StageCard({ view, card }: { view: PublicView; card: Card }) {
  const { read } = useChoices();
  const question = view.questions.find(({ who }) => who === card.id);
  const down = card.status !== 'standing';
  const choosing = !down && (question !== undefined || read(ACTING, v.number()) === card.id);
  const { using, luck, hinder } = choiceOf(read, card, { mayHinder: true });
  const rolls = view.dying?.id === card.id ? view.dying.rolls : [];
  const lastLuck = read(topicOf(LAST_LUCK, card.id), v.number()) ?? 0;
  return (
    <CardFrame label={card.name} name={card.name} trade={card.trade} corner={<Tokens count={card.luck} />} down={down}>
      {question && (
        <p class="sherpa-asked">
          <b>{question.words}.</b> {termsOf(question)}.
        </p>
      )}
      {rolls.length > 0 && (
        <dl class="sherpa-glance" aria-label="The chance to live">
          {rolls.map((roll) => (
            <div key={roll.luck} aria-current={roll.luck === lastLuck}>
              <dt>{plural(roll.luck, 'token')}</dt>
              <dd class="display">{percent(roll.chance)}</dd>
            </div>
          ))}
        </dl>
      )}
      <dl class="sherpa-glance">
        {chancesOf(view, card, read).map(({ key, label, level, chance }) => (
          <div key={key} aria-current={choosing && key === using}>
            <dt>
              <abbr title={label}>{SHORT[key] ?? 'Fault'}</abbr>
            </dt>
            <dd class="display">{level ?? '?'}</dd>
            {!down && chance && <dd class="sherpa-chance">{chance}</dd>}
          </div>
        ))}
      </dl>
      {!down && !question && <p class="sherpa-bare">{BARE_ODDS}</p>}
      <Traits {...card} />
      <Condition card={card}>
        {choosing && luck + hinder > 0 && <b class="sherpa-note accent">spending {plural(luck + hinder, 'token')}</b>}
      </Condition>
    </CardFrame>
  );
}
