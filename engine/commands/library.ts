import * as v from 'valibot';
import { oracleSchema } from '../oracles/labelled';
import { allOracles } from '../oracles/twelve';
import { Refusal } from '../result';
import { librarySlot } from '../save/library';
import { idSchema } from '../schemas';
import { withItems } from '../values';
import { folded } from '../words';
import { command } from './runner/command';

export const libraryCommands = {
  /** One that is `restored` after its deletion comes back whatever its name. */
  saveOracle: command(
    v.object({ ...oracleSchema.entries, restored: v.optional(v.boolean()) }),
    ({ restored, ...oracle }, { transaction }) =>
      transaction.update(librarySlot, (library) => {
        const namesakes = allOracles(library.oracles).filter(({ name }) => folded(name) === folded(oracle.name));
        if (!restored && namesakes.length > 0 && !namesakes.some(({ id }) => id === oracle.id)) {
          throw new Refusal('name-taken', `There is already an oracle called “${oracle.name}”. Choose another name.`);
        }
        library.oracles = withItems(library.oracles, [oracle]);
      }),
  ),

  deleteOracle: command(v.object({ id: idSchema }), ({ id }, { transaction }) =>
    transaction.update(librarySlot, (library) => {
      library.oracles = library.oracles.filter((oracle) => oracle.id !== id);
    }),
  ),
};
