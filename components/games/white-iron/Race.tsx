import { planRow } from '../../../engine/games/white-iron/choices';
import type { PublicView } from '../../../engine/games/white-iron/views';
import { percent, plural } from '../../../engine/words';
import { Correctable } from '../../game-kit/Correctable';
import { useDraftReader } from '../../game-kit/drafts';
import { Calendar, isUsual, YearHeading } from './Calendar';
import type { BoardProps } from './props';

function toneOf(chance: number) {
  return chance >= 0.8 ? 'good' : chance >= 0.5 ? 'mixed' : 'bad';
}

export function Chance({ of }: { of: number }) {
  return <b class={toneOf(of)}>{percent(of)}</b>;
}

export function Whereabouts({ view }: BoardProps) {
  const usual = view.waysHome.find((way) => isUsual(view, way));
  return (
    <div class="iron-heading iron-note spread">
      <span>
        <Correctable field="hexes">
          {view.hexes > 0 ? `${plural(view.hexes, 'hex', 'hexes')} out` : 'At home'}
        </Correctable>
        {view.fatigued && (
          <b class="mixed">
            {' '}
            <Correctable field="fatigued">Fatigued</Correctable>
          </b>
        )}
      </span>
      {usual && (
        <span>
          Home in time <Chance of={usual.chance} />
          {usual.aWeekLater < usual.chance && (
            <>
              , in a week <Chance of={usual.aWeekLater} />
            </>
          )}
        </span>
      )}
    </div>
  );
}

export function RoadBoard({ view }: BoardProps) {
  return (
    <div class="iron-board card">
      <YearHeading view={view} />
      <Calendar view={view} />
      <Whereabouts view={view} />
    </div>
  );
}

/** The journey or stay that the GM is entering, for the players. */
export function Planned({ view }: BoardProps) {
  const row = planRow(view, useDraftReader());
  if (!row) return null;
  return (
    <p>
      <b class="accent">{row.label}</b> <span class="iron-note">{row.text}</span>
    </p>
  );
}

export function Race({ view }: { view: PublicView }) {
  return (
    <table class="iron-race">
      <thead>
        <tr>
          <th scope="col">Home in time</th>
          <th scope="col">Leave now</th>
          <th scope="col">In a week</th>
        </tr>
      </thead>
      <tbody>
        {view.waysHome.map(({ name, chance, aWeekLater }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td class={toneOf(chance)}>{percent(chance)}</td>
            <td class={toneOf(aWeekLater)}>{percent(aWeekLater)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
