import { Shuffle } from 'lucide-preact';
import type { PublicView } from '../../../engine/games/holiday-anomalies/views';
import { Actions } from '../../game-kit/Actions';
import { Button } from '../../kit/Button';
import { DiceRow } from '../../kit/DiceRow';
import { SheetButton } from '../../kit/Sheet';
import { Veil } from '../../kit/Veil';
import type { SharedProps } from './props';

interface OrdersProps {
  view: PublicView;
  veiled?: boolean;
  /** Without it they are only shown. */
  onPick?(faces: number[]): unknown;
}

export function Orders({ view, veiled, onPick }: OrdersProps) {
  const orders = (
    <div class="holiday-orders">
      {view.rearrangements.map(({ faces, outcome, tone, chaos, weirdness }) => {
        const face = (
          <>
            <span class={`display ${tone}`}>{outcome}</span>
            <DiceRow dice={faces.map((each) => ({ sides: 6, face: each }))} />
            <span class="hint">{[chaos !== undefined && `Chaos ${chaos}`, weirdness].filter(Boolean).join(', ')}</span>
          </>
        );
        return onPick ? (
          <Button key={faces.join()} onClick={() => onPick(faces)}>
            {face}
          </Button>
        ) : (
          <div key={faces.join()} class="card">
            {face}
          </div>
        );
      })}
      {view.rearrangements.length === 0 && <p class="hint">These dice have no other order.</p>}
    </div>
  );
  return veiled ? <Veil what="the dice">{orders}</Veil> : orders;
}

type RearrangeProps = SharedProps & Pick<OrdersProps, 'veiled'>;

export function GoalChoice({ view, play, veiled }: RearrangeProps) {
  const { name, goal } = view.choosing ?? {};
  return (
    <>
      <p class="holiday-swap">
        {name} may swap the dice around <small class="hint">{goal}</small>
      </p>
      <Orders view={view} veiled={veiled} onPick={(faces) => play('rearrange', { faces })} />
      <Actions>
        <Button look="main" onClick={() => play('keep', {})}>
          Keep the dice
        </Button>
      </Actions>
    </>
  );
}

export function RearrangeButton({ view, play, veiled }: RearrangeProps) {
  // Three of a kind have no other order, so a button that went missing would tell of them.
  if (view.rearrangements.length === 0 && !(veiled && view.roller !== undefined)) return null;
  return (
    <SheetButton
      look="quiet"
      icon={Shuffle}
      label="Rearrange last roll"
      face="Rearrange"
      title="Did it serve the goal?"
    >
      {(close) => (
        <Orders view={view} veiled={veiled} onPick={async (faces) => (await play('rearrange', { faces })) && close()} />
      )}
    </SheetButton>
  );
}
