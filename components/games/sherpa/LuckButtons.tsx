import { TOKEN } from '../../../engine/games/sherpa/character';
import { GM_ONLY } from '../../../engine/model/audience';
import { useHost } from '../../game-kit/host-tools';
import { Button } from '../../kit/Button';
import { mayShow } from '../../kit/Veil';
import type { SharedProps } from './props';
import { pressWatch } from './watch';

/** Luck on a fresh wound, and a reroll: everyone's for the host, and one person's at a seat. */
export function LuckButtons({ view, play, only }: SharedProps & { only?: number }) {
  const host = useHost();
  const offered = ({ id }: { id: number }) =>
    only === undefined
      ? mayShow(GM_ONLY) || !view.cards.some((card) => card.id === id && 'unseen' in card && card.unseen)
      : id === only;
  return (
    <>
      {view.freshWounds.filter(offered).map(({ id: who, name, npc, points }) => (
        <Button
          key={who}
          class="sherpa-go sherpa-offer"
          title={`${npc ? 'Your' : `${name}’s`} luck takes ${Math.min(TOKEN, points)} off the wound`}
          onClick={() => play('soak', { who })}
        >
          Luck −{Math.min(TOKEN, points)} <small>{only === undefined ? name : 'wound'}</small>
        </Button>
      ))}
      {view.rerolls.filter(offered).map(({ id: who, name }) => (
        <Button
          key={`reroll ${who}`}
          class="sherpa-go sherpa-offer"
          onClick={() => play('reroll', { who }, { dice: pressWatch(view.options.numbers, host, who) })}
        >
          Reroll <small>{name}</small>
        </Button>
      ))}
    </>
  );
}
