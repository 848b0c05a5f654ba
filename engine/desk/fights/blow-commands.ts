import * as v from 'valibot';
import { isSecret } from '../../model/audience';
import type { Combatant } from '../../model/fight';
import { idSchema } from '../../schemas';
import { type Desk, forSeatsToo, toolCommand } from '../contract';
import { castAt } from '../sheets/keeping';
import { dialectAt, diceIn, report } from './reporting';
import { requireRow, runningFight } from './rules/apply';
import {
  type BlowInput,
  blowInputSchema,
  blowOffered,
  isSetSo,
  type Setting,
  settingSchema,
  settle,
  strike,
} from './rules/blows';
import { answerOwed, answerSchema } from './rules/concentration';
import { openlyOwedBy, owedBy } from './rules/owed';
import { ownRowOf } from './seats';

/** One step of a fight. A seat's blow is on its `own` row, and so are its dice. */
export async function dealBlow(desk: Desk, input: BlowInput, seat?: { name: string; own: Combatant }): Promise<void> {
  const { board, journal } = desk.head;
  const { of, save, share = 'whole' } = input;
  const fresh: string[] = [];
  for (const row of input.rows) {
    const earlier = blowOffered(board.fight, of, row);
    const saved = input.saved?.find((each) => each.row === row);
    if (!earlier) fresh.push(row);
    else if (saved) await settleBlow(desk, { blow: earlier.id, row, saved });
    else if (!save) await settleBlow(desk, { blow: earlier.id, row, share });
  }
  if (fresh.length === 0) return;
  const dealer = {
    id: journal.count,
    cast: await castAt(desk),
    dialect: await dialectAt(desk),
    dice: diceIn(desk, seat?.own, isSecret(input.audience)),
  };
  await report(desk, 'change', () => strike(board, { ...input, rows: fresh }, dealer), { who: seat?.name });
}

async function settleBlow(desk: Desk, setting: Setting): Promise<void> {
  const cast = await castAt(desk);
  if (!isSetSo(desk.head.board, cast, setting)) await report(desk, 'change', (board) => settle(board, cast, setting));
}

export const blowCommands = {
  dealBlow: toolCommand(blowInputSchema, (input, desk) => dealBlow(desk, input)),
  settleBlow: toolCommand(settingSchema, (setting, desk) => settleBlow(desk, setting)),

  /** The host names a row by its `id`, and a seat by its `person`. */
  keepConcentration: forSeatsToo(
    toolCommand(
      v.object({ id: v.optional(idSchema), person: v.optional(idSchema), ...answerSchema.entries }),
      async ({ id, person, ...answer }, desk, { actor }) => {
        const { board } = desk.head;
        const one = actor === 'host' ? requireRow(board, id) : ownRowOf(board, actor, person);
        const fight = runningFight(board);
        const owed = owedBy(fight, one).find(({ key }) => key === answer.key);
        const isKnown = actor === 'host' || openlyOwedBy(fight, one).some(({ key }) => key === answer.key);
        // A second press finds it answered.
        if (!owed || !isKnown || (owed.failed && answer.does === 'roll')) return;
        const cast = await castAt(desk);
        const dice = diceIn(desk, actor === 'host' ? undefined : one)(one);
        await report(desk, 'change', () => answerOwed(cast, fight, one, owed, answer, dice), {
          who: actor === 'host' ? undefined : actor.name,
        });
      },
    ),
  ),
};
