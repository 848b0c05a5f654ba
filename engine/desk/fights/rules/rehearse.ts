import { diceFrom } from '../../../dice/source';
import type { Board } from '../../../model/campaign';
import type { Dialect } from '../../../model/dialect';
import { asFailure } from '../../../result';
import { copyOf } from '../../../values';
import { type Roller, rollerOf } from './amount';
import { newsBetween, type StepReport } from './news';
import { followRows } from './party';
import { projectFight } from './projected';

/** Plays a step on a copy of the board, with middling dice, so that the preview and the command cannot disagree. */
export function rehearse(
  { fight, people, conditions }: Board,
  dialect: Dialect,
  step: (board: Board, roll: Roller) => StepReport,
) {
  const board: Board = copyOf({ fight, people, conditions, lastMove: [], trackers: [] });
  const roll = rollerOf(
    diceFrom((sides) => Math.ceil(sides / 2)),
    dialect,
  );
  try {
    const told = step(board, roll);
    followRows(board);
    const isSame = JSON.stringify([fight, people]) === JSON.stringify([board.fight, board.people]);
    if (isSame && !told.dice?.length) return { told, problem: 'That changes nothing.' };
    const [news] = newsBetween(projectFight(fight), projectFight(board.fight));
    return { told, news, after: board.fight };
  } catch (thrown) {
    return { problem: asFailure(thrown).error.message };
  }
}
