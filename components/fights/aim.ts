import * as v from 'valibot';
import { type Combatant, type Fight, isDown } from '../../engine/model/fight';
import type { Action } from '../../engine/sheets/actions';
import { useDraft } from '../game-kit/drafts';
import { toggled } from '../game-kit/TargetPicker';

// Targets that have just been ticked are for whoever rolls next. From that roll on they are that row's own, and the next
// tick starts afresh, so changing a target and choosing several both take one press each.

const targetsSchema = v.object({ turn: v.string(), rows: v.array(v.string()) });
const aimSchema = v.object({
  fight: v.number(),
  ticked: v.optional(targetsSchema),
  /** By the row that rolled. */
  used: v.record(v.string(), targetsSchema),
});

export const turnOf = ({ began, round, turn }: Fight) => `${began} ${round} ${turn}`;

export type Aim = ReturnType<typeof useAim>;

export function useAim(fight: Fight) {
  const [kept, keep] = useDraft('targets', undefined, aimSchema);
  const turn = turnOf(fight);
  const { used = {}, ticked } = kept?.fight === fight.began ? kept : {};
  const fresh = ticked?.turn === turn ? ticked.rows : undefined;
  const rowsOf = (ids: readonly string[]) => ids.flatMap((id) => fight.order.find((one) => one.id === id) ?? []);

  /** A row goes on at the one whom it last attacked, until they fall. Several were for one turn. */
  const of = (roller: Combatant | undefined): Combatant[] => {
    if (fresh) return rowsOf(fresh);
    const last = roller && used[roller.id];
    return last && (last.turn === turn || last.rows.length === 1)
      ? rowsOf(last.rows).filter((one) => !isDown(one))
      : [];
  };
  const tick = (rows: string[] | undefined) => keep({ fight: fight.began, used, ticked: rows && { turn, rows } });

  return {
    of,
    tick,
    toggle(roller: Combatant | undefined, id: string): void {
      const now = of(roller).map((one) => one.id);
      tick(fresh || now.includes(id) ? toggled(now, id) : [id]);
    },
    /** Answers with those whom this action is at. An attack takes the one that was ticked last. */
    use(roller: Combatant, sort: Action['sort']): string[] | undefined {
      if (sort === 'other') return undefined;
      const all = of(roller).map(({ id }) => id);
      const rows = sort === 'attack' ? all.filter((id) => id !== roller.id).slice(-1) : all;
      if (fresh || used[roller.id]?.rows.length !== rows.length)
        keep({ fight: fight.began, used: { ...used, [roller.id]: { turn, rows } } });
      return rows.length > 0 ? rows : undefined;
    },
  };
}
