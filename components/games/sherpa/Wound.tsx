import { useState } from 'preact/hooks';
import { WOUND_KINDS } from '../../../engine/games/sherpa/state';
import { MAX_WOUND, severityOf } from '../../../engine/games/sherpa/wounds';
import { range } from '../../../engine/values';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/Button';
import { Chips } from '../../kit/Chips';
import { Stepper } from '../../kit/Stepper';
import { Cast, hasVeiledLevels, shownStatus } from './Cast';
import { Pebbles } from './Counters';
import type { Props } from './props';

const ON_BUTTONS = 6;

export function Wound({ view, play, who, close }: Props & { who: number; close(): void }) {
  // One press deals the wound, so nothing is kept of a blow that was put away.
  const [blow, setBlow] = useState({
    victim: who,
    kind: 'damage' as (typeof WOUND_KINDS)[number],
    more: ON_BUTTONS + 1,
  });
  const { kind, more } = blow;
  const living = view.cards.filter((card) => shownStatus(card) !== 'dead');
  const victim = living.find(({ id }) => id === blow.victim) ?? living[0];
  if (!victim) return null;
  const deal = async (points: number | 'death') => (await play('wound', { who: victim.id, points, kind })) && close();
  const veiled = hasVeiledLevels(victim);
  const effect = (points: number) => !veiled && view.afterWound(victim.id, kind, points);
  return (
    <div class="stack">
      <p class="hint">Your call: weigh the margin, the weapon, Strength and armour.</p>
      <Cast label="Who is hurt" cards={living} value={victim.id} onChange={(id) => setBlow({ ...blow, victim: id })} />
      <div class="row wrap spread">
        <Pebbles card={veiled ? (victim.figure ?? { damage: 0, stun: 0 }) : victim} />
        <Chips
          label="Kind of wound"
          options={WOUND_KINDS.map((value) => ({ value, label: capitalised(value) }))}
          value={kind}
          onChange={(value) => setBlow({ ...blow, kind: value })}
        />
      </div>
      <div class="sherpa-wounds">
        {range(1, ON_BUTTONS).map((points) => (
          <Button key={points} onClick={() => deal(points)}>
            <span class="display">{points}</span> <span class="sherpa-severity">{severityOf(points)}</span>{' '}
            <span class="sherpa-effect bad">{effect(points)}</span>
          </Button>
        ))}
      </div>
      <div class="row">
        <Stepper
          label="Points"
          min={1}
          max={MAX_WOUND}
          value={more}
          onChange={(value) => setBlow({ ...blow, more: value })}
        />
        <Button class="grow" onClick={() => deal(more)}>
          Deal {more} <span class="sherpa-effect bad">{effect(more)}</span>
        </Button>
      </div>
      <div class="row">
        <Button class="grow" onClick={() => deal(0)}>
          No wound
        </Button>
        <Button class="grow bad" onClick={() => deal('death')}>
          Death
        </Button>
      </div>
    </div>
  );
}
