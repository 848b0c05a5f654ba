import { Eye } from 'lucide-preact';
import type { SkillKey } from '../../../engine/games/sherpa/state';
import { renumbered } from '../../../engine/games/sherpa/terms';
import { Correctable } from '../../game-kit/Correctable';
import { Button } from '../../kit/Button';
import { CardFrame, Condition } from './BusinessCard';
import { Tokens } from './Counters';
import { MemberButton } from './MemberSheet';
import type { Member, Plan, Props } from './props';
import { SkillChips } from './SkillChips';

interface CardInHandProps extends Props {
  card: Member;
  using: SkillKey;
  onUse(key: SkillKey): void;
}

/** The card of the one who acts, on which each level can be picked. */
export function CardInHand({ view, play, card, using, onUse }: CardInHandProps) {
  const { id: who, name, npc, status } = card;
  const down = status !== 'standing';
  return (
    <CardFrame
      label={`${name}’s card`}
      name={name}
      trade={card.trade || (npc && 'NPC')}
      down={down}
      corner={
        <Condition card={card}>
          {card.canUsePower && (
            <Button look="chip" title={card.gift} onClick={() => play('usePower', { who })}>
              Use Gift
            </Button>
          )}
          {npc && down && (
            <Button look="chip" onClick={() => play('leave', { who })}>
              Take out
            </Button>
          )}
          <Correctable field={`${npc ? 'gm' : who}.luck`}>
            <Tokens count={card.tokens} />
          </Correctable>
          <MemberButton view={view} play={play} member={card} />
        </Condition>
      }
    >
      <SkillChips label="With" skills={card.skills} disabled={down} value={using} onChange={onUse} />
    </CardFrame>
  );
}

export function Unseen({ view: { nextId }, play, card, plan }: Props & { card: Member; plan: Plan }) {
  const bringOn = async () => {
    if (!(await play('bringOn', { who: card.id }))) return;
    const terms = renumbered({ ...plan.terms, other: plan.other?.id }, card.id, nextId);
    plan.change(terms, card === plan.actor ? nextId : undefined);
  };
  return (
    <div class="sherpa-secret row spread">
      <p class="hint">Hidden, so these rolls are yours alone.</p>
      <Button look="chip" icon={Eye} onClick={bringOn}>
        Bring on
      </Button>
    </div>
  );
}
