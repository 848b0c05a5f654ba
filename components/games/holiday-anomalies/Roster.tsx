import * as v from 'valibot';
import { ACTION, ACTOR, actionDraftSchema, intentWords } from '../../../engine/games/holiday-anomalies/drafts';
import { STATS } from '../../../engine/games/holiday-anomalies/setup';
import type { PublicView } from '../../../engine/games/holiday-anomalies/views';
import { percent, signed } from '../../../engine/words';
import { useDraft, useDraftsOf } from '../../game-kit/drafts';

interface RosterRow {
  id: string | number;
  name: string;
  goal: string;
  note?: string;
  acting?: boolean;
  cells: { value: string; chance?: string; chosen?: boolean }[];
}

/** Everyone's sheet, a line each. */
export function Roster({ rows }: { rows: readonly RosterRow[] }) {
  return (
    <table class="holiday-roster">
      <thead>
        <tr>
          {['Agent', ...STATS].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, goal, note, acting, cells }) => (
          <tr key={id} aria-current={acting || undefined}>
            <th scope="row">
              <b>{name}</b> {note && <span class="accent">{note}</span>} <small>{goal}</small>
            </th>
            {cells.map(({ value, chance, chosen }, stat) => (
              <td key={stat} class={chosen ? 'holiday-chosen' : undefined}>
                <b>{value}</b> {chance && <small>{chance}</small>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The team in play, with each stat's chance of a Yes and whatever is being chosen. */
export function TeamRoster({ view, without }: { view: PublicView; without?: number }) {
  const [actor] = useDraft(ACTOR, undefined, v.number());
  const intents = useDraftsOf(ACTION, actionDraftSchema);
  const rows = view.agents
    .filter(({ id }) => id !== without)
    .map(({ id, name, goal, present, able, rewarded, rolls }) => {
      const intent = (able && intents.find(({ person }) => person === String(id))?.value) || {};
      const notes = [!present && 'away', rewarded && '★ +2', intentWords(intent, view.gadgets)];
      return {
        id,
        name,
        goal,
        note: notes.filter(Boolean).join(' '),
        acting: able && id === (view.choosing?.id ?? actor),
        cells: rolls.map(({ stat, value, odds }) => ({
          value: signed(value),
          chance: able ? percent(odds.yes) : undefined,
          chosen: intent.approach === stat,
        })),
      };
    });
  return rows.length > 0 ? <Roster rows={rows} /> : null;
}
