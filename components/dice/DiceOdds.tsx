import { useState } from 'preact/hooks';
import type { Chart } from '../../engine/dice/odds/chart';
import type { Roll } from '../../engine/model/ask';
import { numeral, percent } from '../../engine/words';
import { Stepper } from '../kit/Stepper';
import './odds.css';
import { useChart } from './use-chart';

export function DiceOdds({ name, ...roll }: Roll & { name?: string }) {
  const { chart, stale } = useChart(roll);
  // It outlasts the formula, so that the GM can try rolls against one target.
  const [target, setTarget] = useState<number>();
  return (
    <fieldset class="dice-odds" aria-label={name ? `Odds: ${name}` : 'Odds'} aria-busy={stale}>
      {name && <p class="caption truncate">{name}</p>}
      {chart?.ok && <OddsChart chart={chart.value} target={target} onTarget={setTarget} />}
      {chart && !chart.ok && <p class="hint">{chart.error.message}</p>}
    </fieldset>
  );
}

interface OddsChartProps {
  chart: Chart;
  target?: number;
  onTarget(target: number): void;
}

function OddsChart({ chart, target: chosen, onTarget }: OddsChartProps) {
  const { min, max, mean, bars, end, totals, atLeast } = chart;
  if (min === max) return <p class="hint">Always {numeral(min)}</p>;
  const median =
    totals[
      Math.max(
        1,
        atLeast.findLastIndex((chance) => chance > 0.4999),
      )
    ] ?? 0;
  const target = chosen ?? Math.floor(median * 100) / 100;
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return (
    <>
      <p class="row wrap spread">
        <strong>{rangeWords(min, max)}</strong>{' '}
        <span class="hint">average {numeral(Math.round(mean * 100) / 100)}</span>
      </p>
      <div class="dice-chart" aria-hidden>
        {bars.map(({ from, chance }) => (
          // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: a shortcut for the pointer, above a field that does the same
          <span
            key={from}
            class={from >= target ? 'dice-reached' : undefined}
            style={{ '--height': `${(chance / tallest) * 100}%` }}
            title={`At least ${numeral(from)}: ${percent(chanceOfAtLeast(chart, from))}`}
            onClick={() => onTarget(Math.floor(from * 100) / 100)}
          />
        ))}
      </div>
      <div class="row spread hint dice-axis" aria-hidden>
        <span>{numeral(bars[0]?.from ?? min)}</span>
        <span>{numeral(end)}</span>
      </div>
      <div class="row">
        At least
        <Stepper
          label="target"
          min={-Number.MAX_SAFE_INTEGER}
          max={Number.MAX_SAFE_INTEGER}
          value={target}
          onChange={onTarget}
        />
        <output
          class="grow dice-chance display"
          aria-label={`Chance of at least ${numeral(target)}`}
          aria-live={chosen === undefined ? 'off' : 'polite'}
        >
          {percent(chanceOfAtLeast(chart, target))}
        </output>
      </div>
    </>
  );
}

function chanceOfAtLeast({ totals, atLeast }: Chart, target: number): number {
  return atLeast[totals.findIndex((total) => total >= target)] ?? 0;
}

function rangeWords(min: number, max: number): string {
  if (min === -Infinity) return max === Infinity ? 'Any total' : `${numeral(max)} or less`;
  return max === Infinity ? `${numeral(min)} or more` : `${numeral(min)} to ${numeral(max)}`;
}
