import { X } from 'lucide-preact';
import { ACTING } from '../../../engine/games/sherpa/drafts';
import {
  compose,
  EVEN,
  handedTo,
  setFor,
  standingTerms,
  TERMS,
  type Terms,
  takenBack,
  termsSchema,
} from '../../../engine/games/sherpa/terms';
import { GM_ONLY } from '../../../engine/model/audience';
import { useDraft } from '../../game-kit/drafts';
import { useHost } from '../../game-kit/host-tools';
import { Button } from '../../kit/Button';
import { mayShow } from '../../kit/Veil';
import { ActionPicker } from './ActionPicker';
import { Answer } from './Answer';
import { Cast, shownStatus } from './Cast';
import { useChoices } from './choice';
import { FollowUps } from './FollowUps';
import { NpcButton } from './NewNpc';
import type { Props } from './props';

/** Who acts, and under them the action that the GM puts together, or the call that waits for that player. */
export function Scene({ view, play }: Props) {
  const [acting, setActing] = useDraft(ACTING, 0);
  const [stored, store] = useDraft(TERMS, EVEN, termsSchema);
  const secretMove = useHost()?.nextMoveIsSecret() === true;
  const { read } = useChoices();
  const { cards, questions, options } = view;
  const actor =
    cards.find(({ id }) => id === acting) ??
    cards.find(({ status, unseen }) => status === 'standing' && !unseen) ??
    cards[0];
  if (!actor) return null;
  const able = cards.filter((card) => shownStatus(card) === 'standing');
  const standing = { adventure: view.pastAdventures.length, able };
  const terms = standingTerms(stored, actor, standing);
  const change = (changes: Partial<Terms>, acts = actor.id) => {
    store(setFor({ ...terms, ...changes }, acts, standing));
    if (acts !== actor.id) setActing(acts);
  };
  const composed = compose(able, actor, terms, read, options.diceless !== 'only');
  const plan = { ...composed, terms, change, hushed: composed.action.secret || (secretMove && !mayShow(GM_ONLY)) };
  const question = questions.find(({ who }) => who === actor.id);
  const pick = (next: number) => change(handedTo(next, terms, actor.id, plan.other?.id), next);
  const takeBack = async (call: number) => {
    const action = view.calls.find(({ id }) => id === call)?.action;
    if (!action || !(await play('withdraw', { call }))) return;
    change(takenBack(terms, action), action.actor.who);
  };
  return (
    <>
      <div class="sherpa-cast row spread">
        <Cast label="Who acts" cards={cards} asked={questions.map(({ who }) => who)} value={actor.id} onChange={pick} />
        <NpcButton play={play} />
      </div>
      {question ? (
        <Answer
          view={view}
          play={play}
          card={actor}
          question={question}
          aside={
            <Button look="chip" icon={X} onClick={() => takeBack(question.call)}>
              Take back
            </Button>
          }
        >
          <FollowUps view={view} play={play} likelyVictim={actor.id} />
        </Answer>
      ) : (
        <ActionPicker view={view} play={play} plan={plan} />
      )}
    </>
  );
}
