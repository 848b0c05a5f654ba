import { expect, test } from 'vitest';
import { readCardList } from '../../../engine/desk/cards/boxes';
import { cardOfCreature, creatureOfCard } from '../../../engine/model/card';
import { creatureSchema, statsOf } from '../../../engine/model/creature';
import { Reader } from '../../../engine/save/transaction';
import { check } from '../../../engine/schemas';
import { cardsAt } from '../support/cards';
import { DRAKE, LURKER } from '../support/creatures';
import { openTable } from '../support/table';

const listAt = async (table) => readCardList(new Reader(table.store), (await table.head()).id);

test('a card keeps a creature whole, and the list alone tells which cards do', async () => {
  const table = openTable();
  await table.do('addCards', { cards: [cardOfCreature(LURKER), { kind: 'place', name: 'The weir' }] });
  expect((await cardsAt(table)).map(creatureOfCard)).toEqual([LURKER, undefined]);
  expect((await listAt(table)).map(({ isCreature }) => isCreature)).toEqual([true, undefined]);
});

test('giving a card stats is a step that undoes', async () => {
  const table = openTable();
  await table.do('addCards', { cards: [{ kind: 'person', name: DRAKE.name, secret: DRAKE.text }] });
  const [{ id }] = await listAt(table);
  await table.do('editCard', { id, change: { stats: statsOf(DRAKE) } });
  expect((await cardsAt(table)).map(creatureOfCard)).toEqual([DRAKE]);
  await table.do('undo');
  expect((await cardsAt(table))[0].stats).toBeUndefined();
  expect((await listAt(table))[0].isCreature).toBeUndefined();
});

test('a card with a long name and a long text still gives a creature that a fight takes', () => {
  const creature = creatureOfCard({ name: '🐉'.repeat(90), secret: 'mud '.repeat(20_000), stats: statsOf(DRAKE) });
  expect(check(creatureSchema, creature).ok).toBe(true);
  expect(creature.name).toBe(`${'🐉'.repeat(39)}…`);
});
