import * as v from 'valibot';
import { oracleSchema } from '../oracles/labelled';
import { librarySlot } from '../save/library';
import { idSchema } from '../schemas';
import { withItems } from '../values';
import { command } from './runner/command';

export const libraryCommands = {
  saveOracle: command(oracleSchema, (oracle, { transaction }) =>
    transaction.update(librarySlot, (library) => {
      library.oracles = withItems(library.oracles, [oracle]);
    }),
  ),

  deleteOracle: command(v.object({ id: idSchema }), ({ id }, { transaction }) =>
    transaction.update(librarySlot, (library) => {
      library.oracles = library.oracles.filter((oracle) => oracle.id !== id);
    }),
  ),
};
