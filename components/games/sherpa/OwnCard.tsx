import type { Card } from '../../../engine/games/sherpa/card';
import { choiceOf } from '../../../engine/games/sherpa/drafts';
import { BARE_ODDS } from '../../../engine/games/sherpa/questions';
import { chancesOf } from '../../../engine/games/sherpa/situation';
import { Button } from '../../kit/Button';
import { CardFrame, Condition, Traits } from './BusinessCard';
import { Tokens } from './Counters';
import { useChoices } from './choice';
import type { SharedProps } from './props';
import { SkillChips } from './SkillChips';

/** A player's card, on which each level shows its chance and can be picked. */
export function OwnCard({ view, play, card }: SharedProps & { card: Card }) {
  const { read, use } = useChoices();
  const { id: who, name, status, usesLeft = 0 } = card;
  const down = status !== 'standing';
  const isAsked = view.questions.some((question) => question.who === who);
  const skills = down ? card.skills : chancesOf(view, card, read);
  return (
    <div class="sherpa-own">
      <CardFrame
        label={`${name}’s card`}
        name={name}
        trade={card.trade}
        corner={<Tokens count={card.luck} />}
        down={down}
      >
        <SkillChips
          label="With"
          skills={skills}
          disabled={down}
          value={choiceOf(read, card).using}
          onChange={(key) => use(who, key)}
        />
        {!down && !isAsked && <p class="sherpa-bare">{BARE_ODDS}</p>}
        <Traits {...card} />
        <Condition card={card}>
          {!down && usesLeft > 0 && view.stage === 'playing' && (
            <Button look="chip" onClick={() => play('usePower', { who })}>
              Use Gift
            </Button>
          )}
        </Condition>
      </CardFrame>
    </div>
  );
}
