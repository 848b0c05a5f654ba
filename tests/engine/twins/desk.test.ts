import { expect, test } from 'vitest';
import { postingTable } from '../posting/posting-table';
import { allThatPlayersGet, COUNTED_SECRETS, DESK_SECRETS, TWINS } from '../support/twins';

const SECRETS = Object.entries({ ...DESK_SECRETS, ...COUNTED_SECRETS });

test.each(SECRETS)('twins that differ in %s give the players the same', async (_, keepSecret) => {
  const tables = TWINS.map(() => postingTable());
  for (const [place, table] of tables.entries()) {
    await table.connect({ automatic: true });
    await keepSecret(table, TWINS[place]);
  }
  expect(tables[1].store.data).not.toEqual(tables[0].store.data);
  expect(await allThatPlayersGet(tables[1])).toEqual(await allThatPlayersGet(tables[0]));
});
