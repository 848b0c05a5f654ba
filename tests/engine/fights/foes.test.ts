import { expect, test } from 'vitest';
import { characterOfRow } from '../../../engine/desk/fights/rules/sheet-rows';
import { readCast } from '../../../engine/save/sheets';
import { Reader } from '../../../engine/save/transaction';
import { DRAKE, entrantOf, LURKER } from '../support/creatures';
import { memoryStore, openTable } from '../support/table';

async function begun() {
  const store = memoryStore();
  const table = openTable({ store });
  await table.do('joinFight', { entrants: [entrantOf(DRAKE, { copies: 2 }), entrantOf(LURKER)] });
  return Object.assign(table, {
    rows: async () => (await table.head()).board.fight.order,
    cast: async () => readCast(new Reader(store), await table.head()),
    copies: async () => (await new Reader(store).keys()).filter((key) => key.includes(':foe:')),
  });
}

test('a row reads its creature’s sheet, with meters of its own', async () => {
  const table = await begun();
  const [[first, second], cast] = await Promise.all([table.rows(), table.cast()]);
  const left = (row) => ['legendaryactions', 'bogbreath'].map(characterOfRow(cast, row).numberOf);
  expect(left({ ...first, meters: { 'stat:legendaryactions': 1 } })).toEqual([1, 1]);
  expect(left(second)).toEqual([3, 1]);
});

test('a fight keeps one copy of a creature for as long as a row needs it, and undo brings it back', async () => {
  const table = await begun();
  const remove = async (place) =>
    table.do('changeCombatant', { id: (await table.rows())[place].id, change: { kind: 'remove' } });
  await remove(0);
  expect(await table.copies()).toHaveLength(2);
  await remove(0);
  expect(await table.copies()).toHaveLength(1);
  await table.do('endFight', {});
  expect(await table.copies()).toEqual([]);
  await table.do('undo', {});
  await table.do('undo', {});
  expect([...(await table.cast()).foes.values()].map(({ name }) => name)).toEqual(['Marsh drake', 'Silt lurker']);
});
