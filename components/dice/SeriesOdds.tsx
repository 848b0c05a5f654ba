import type { RepeatedRoll } from '../../engine/dice/series';
import type { Dialect } from '../../engine/model/dialect';
import { DiceOdds } from './DiceOdds';

const MOST_CHARTS = 6;

/** The odds of each roll of a series. */
export function SeriesOdds({ rolls, dialect }: { rolls: readonly RepeatedRoll[]; dialect: Dialect }) {
  const nameOf = ({ comment, text, times }: RepeatedRoll) =>
    rolls.length > 1 ? (comment ?? text) : times > 1 ? 'Each' : undefined;
  return (
    <div class="stack">
      {rolls.slice(0, MOST_CHARTS).map((roll, place) => (
        <DiceOdds key={place} name={nameOf(roll)} formula={roll.text} dialect={dialect} />
      ))}
    </div>
  );
}
