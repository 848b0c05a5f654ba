import * as v from 'valibot';
import { parseSeries } from '../dice/series';
import { Refusal, unwrap } from '../result';
import { librarySlot, savedRollSchema } from '../save/library';
import { idSchema } from '../schemas';
import { withItems } from '../values';
import { folded } from '../words';
import { command } from './runner/command';

export const savedRollCommands = {
  saveRoll: command(savedRollSchema, (roll, { transaction }) =>
    transaction.update(librarySlot, (library) => {
      unwrap(parseSeries(roll.formula, roll.dialect));
      if (library.rolls.some(({ id, name }) => id !== roll.id && folded(name) === folded(roll.name))) {
        throw new Refusal('name-taken', `You already have a roll called “${roll.name}”. Choose another name.`);
      }
      library.rolls = withItems(library.rolls, [roll]);
    }),
  ),

  deleteRoll: command(v.object({ id: idSchema }), ({ id }, { transaction }) =>
    transaction.update(librarySlot, (library) => {
      library.rolls = library.rolls.filter((roll) => roll.id !== id);
    }),
  ),
};
