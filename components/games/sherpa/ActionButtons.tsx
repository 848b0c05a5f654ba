import { ACTING, SPENDING } from '../../../engine/games/sherpa/drafts';
import { carriedOn, handedTo, TERMS } from '../../../engine/games/sherpa/terms';
import { topicOf } from '../../../engine/model/draft';
import type { DicePlan } from '../../../engine/model/held-roll';
import { percent, plural } from '../../../engine/words';
import { Actions } from '../../game-kit/Actions';
import { useDraft } from '../../game-kit/drafts';
import { useHost } from '../../game-kit/host-tools';
import { Button } from '../../kit/Button';
import { hasVeiledLevels, isVeiled, VEILED } from './Cast';
import { FollowUps } from './FollowUps';
import type { Plan, Props } from './props';
import { RollButton } from './RollButton';

type Preview = Extract<ReturnType<Props['view']['preview']>, { ok: true }>['value'];

/** Rolls the action, buys it, or hands it to the player as a call. */
export function ActionButtons({
  view,
  play,
  plan,
  preview,
  onDone,
}: Props & { plan: Plan; preview?: Preview; onDone(): void }) {
  const [, setActing] = useDraft(ACTING, 0);
  const secretMove = useHost()?.nextMoveIsSecret() === true;
  const { action, actor, other, terms, change } = plan;
  const { diceless, numbers } = view.options;
  const tokensOnly = diceless === 'only';
  const open = !plan.hushed && ![actor, other].some(hasVeiledLevels) ? preview : undefined;
  // A button that could not be pressed would tell how a hidden NPC is.
  const isVeiledAction = [actor, other].some(isVeiled);
  const player = [actor, other].find((card) => card && !card.npc);
  const usedUp = action.opponent ? [] : [TERMS];
  const take = async (move: 'act' | 'buy', dice?: DicePlan) => {
    const spent = [actor, other].flatMap((card) => (card ? topicOf(SPENDING, card.id) : []));
    if (!(await play(move, action, { dice, spends: [...usedUp, ...spent] }))) return;
    if (action.opponent) change(carriedOn(terms, action, secretMove));
    onDone();
  };
  const ask = async (who: number) => {
    if (!(await play('call', action, { spends: usedUp }))) return;
    const next = carriedOn(terms, action, secretMove);
    if (action.opponent) change(who === actor.id ? next : handedTo(who, next, actor.id, who), who);
    setActing(who);
  };
  const isForSale = !action.secret && !action.opponent;
  const price = isForSale ? preview?.price : undefined;
  const mayBuy = isVeiledAction ? isForSale : price !== undefined && price <= actor.tokens;
  return (
    <Actions>
      {!tokensOnly && (
        <RollButton
          numbers={numbers}
          person={action.secret ? undefined : actor.id}
          names={[actor, other].map((card) => (isVeiled(card) ? VEILED : card?.name))}
          disabled={!preview && !isVeiledAction}
          certain={
            preview?.skipsRoll && !hasVeiledLevels(actor)
              ? `No roll: ${preview.odds.win > 0 ? 'succeeds' : 'fails'}`
              : undefined
          }
          odds={open && percent(open.odds.win)}
          onRoll={(dice) => take('act', dice)}
        />
      )}
      {diceless !== 'off' && (
        <Button class="sherpa-go" look={tokensOnly ? 'main' : 'plain'} disabled={!mayBuy} onClick={() => take('buy')}>
          {tokensOnly ? 'Buy a success' : 'Buy'} <small>{open && price !== undefined && plural(price, 'token')}</small>
        </Button>
      )}
      {player && !actor.unseen && !other?.unseen && (
        <Button
          class="sherpa-go sherpa-ask"
          title="Call for this roll, and let the player choose the attribute and the luck"
          disabled={!preview}
          onClick={() => ask(player.id)}
        >
          Ask <small>{player.name}</small>
        </Button>
      )}
      <FollowUps view={view} play={play} likelyVictim={other?.id ?? actor.id} />
    </Actions>
  );
}
