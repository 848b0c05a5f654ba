import { countOf } from '../../../engine/games/sherpa/adventure';
import { guidanceOf } from '../../../engine/games/sherpa/guidance';
import { Correctable } from '../../game-kit/Correctable';
import { Guidance } from '../../game-kit/Guidance';
import { Button } from '../../kit/Button';
import { NpcVeil } from './Cast';
import { DeathRoll } from './DeathRoll';
import { Closed, Fallen } from './Ending';
import { LuckButtons } from './LuckButtons';
import type { Props } from './props';
import { Scene } from './Scene';
import { Table } from './Table';
import { Tools } from './Tools';

export function Play(props: Props) {
  return (
    <>
      <Guidance guidance={guidanceOf(props.view.seen)} />
      <Stage {...props} />
    </>
  );
}

function Stage(props: Props) {
  const { view, play } = props;
  const dying = view.cards.find(({ id }) => id === view.dying?.id);
  if (view.stage === 'closed') return <Closed {...props} />;
  if (view.stage === 'fallen') return <Fallen {...props} />;
  if (dying) {
    return (
      <NpcVeil card={dying}>
        <DeathRoll {...props} victim={dying}>
          <LuckButtons {...props} />
          {dying.npc && (
            <Button class="sherpa-go" onClick={() => play('leave', { who: dying.id })}>
              Take out <small>no roll</small>
            </Button>
          )}
        </DeathRoll>
      </NpcVeil>
    );
  }
  return (
    <>
      {view.refillDue && (
        <div class="card row spread">
          <span>A new game night.</span>
          <Button look="chip" onClick={() => play('newNight', {})}>
            Refill luck
          </Button>
        </div>
      )}
      <Scene {...props} />
      <Tools {...props} />
      <div class="sherpa-wide stack">
        <Table {...props} />
      </div>
      <p class="hint">
        {view.title !== countOf(view) && `${countOf(view)}: `}
        <Correctable field="title" />
      </p>
    </>
  );
}
