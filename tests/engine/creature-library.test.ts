import { describe, expect, test } from 'vitest';
import { standingsOf } from '../../engine/commands/creatures';
import { addToLibrary } from '../../engine/commands/restore-backup';
import { entrantFrom } from '../../engine/desk/fights/rules/creature-entrant';
import { unwrap } from '../../engine/result';
import { creatureListSlot, isKept, MOST_CREATURES, readCreature } from '../../engine/save/creatures';
import { Reader } from '../../engine/save/transaction';
import { range } from '../../engine/values';
import { DRAKE, LURKER, withPoints } from './support/creatures';
import { importInto, planFor, read, textOf } from './support/files';
import { openTable } from './support/table';

const DAY = 24 * 60 * 60 * 1000;
const kept = async (table) => (await table.read(creatureListSlot)).filter(isKept);
const lines = async (table) => (await kept(table)).map(({ name, hp, source }) => `${name} ${hp} ${source}`);
const bodies = async (table) =>
  Promise.all((await kept(table)).map(async (one) => unwrap(await readCreature(new Reader(table.store), one))));
const add = (table, source, creatures, more = {}) => table.do('addCreatures', { source, creatures, ...more });
const keysOf = (table) => Object.keys(table.store.data).filter((key) => /creatures|piece/.test(key));

async function stocked() {
  const table = openTable();
  const { ids } = await add(table, 'Fens', [DRAKE, LURKER]);
  return { table, drake: ids[0], lurker: ids[1] };
}

describe('an import', () => {
  test('keeps each creature whole, and lists its numbers', async () => {
    const { table } = await stocked();
    expect(await bodies(table)).toEqual([DRAKE, LURKER]);
    expect((await kept(table))[0]).toMatchObject({ name: 'Marsh drake', hp: '98', armour: 16, source: 'Fens' });
  });

  test('made again, also under another name, makes no doubles and undoes no correction', async () => {
    const { table, drake, lurker } = await stocked();
    await table.do('saveCreature', { id: drake, creature: withPoints(DRAKE, 120) });
    await table.do('renameCreature', { id: lurker, name: 'Mudmaw' });
    await add(table, 'Fens (1)', [DRAKE, LURKER, LURKER], { replace: true });
    expect(await lines(table)).toEqual(['Marsh drake 120 Fens', 'Mudmaw 40 Fens']);
  });

  test('takes a correction from the preview, and knows the creature by what its file said', async () => {
    const table = openTable();
    const corrected = (max) => [{ ...DRAKE, amended: withPoints(DRAKE, max) }];
    await add(table, 'Fens', corrected(70));
    await add(table, 'Fens', corrected(70));
    await add(table, 'Fens', [DRAKE]);
    expect(await lines(table)).toEqual(['Marsh drake 70 Fens']);
    await add(table, 'Fens', corrected(71));
    expect(await lines(table)).toEqual(['Marsh drake 70 Fens', 'Marsh drake 71 Fens']);
  });

  test('keeps namesakes side by side, from one source or from two', async () => {
    const { table } = await stocked();
    await add(table, 'Fens', [withPoints(DRAKE, 50)]);
    await add(table, 'Moors', [withPoints(DRAKE, 60)], { replace: true });
    expect((await lines(table)).filter((line) => /drake/.test(line))).toHaveLength(3);
  });

  test('of a changed file replaces when asked to, but never one that was corrected here', async () => {
    const { table, lurker } = await stocked();
    await table.do('saveCreature', { id: lurker, creature: withPoints(LURKER, 45) });
    const file = [withPoints(DRAKE, 50), withPoints(LURKER, 41), { ...DRAKE, name: 'Moor drake' }];
    expect(standingsOf(file, 'Fens', await kept(table)).map(({ is }) => is)).toEqual(['changed', 'corrected', 'new']);
    await add(table, 'Fens', file, { replace: true });
    expect(await lines(table)).toEqual([
      'Silt lurker 45 Fens',
      'Marsh drake 50 Fens',
      'Silt lurker 41 Fens',
      'Moor drake 98 Fens',
    ]);
  });

  test('too long for one message is one write, into few keys', async () => {
    const table = openTable();
    const creatures = range(1, 100).map((n) => ({ ...LURKER, name: `Lurker ${n}`, text: 'mud '.repeat(11_000) }));
    unwrap(await addToLibrary({ source: 'Deeps', creatures }, { send: table.send, newId: () => 'parcel' }));
    expect(await kept(table)).toHaveLength(100);
    expect(table.store.writes.filter((keys) => keys.some((key) => key.startsWith('creatures')))).toHaveLength(1);
    expect(keysOf(table)).toHaveLength(11);
  });

  test('of one at a time fills the same shelf', async () => {
    const { table } = await stocked();
    await add(table, 'Pasted', [withPoints(DRAKE, 5)]);
    expect(keysOf(table).sort()).toEqual(['creatures', 'creatures:0']);
  });

  test('past the limit is refused whole', async () => {
    const { table } = await stocked();
    const creatures = range(2, MOST_CREATURES).map((n) => ({ name: `Gnat ${n}`, text: '', sheet: { fields: [] } }));
    const { error } = await table.attempt('addCreatures', { source: 'Swarm', creatures });
    expect(error.message).toMatch(/10,000 creatures at most, and that would make 10,001/);
    expect(await kept(table)).toHaveLength(2);
  });
});

describe('a creature in the library', () => {
  test('comes back from a delete with its corrections, until it is erased after 30 days', async () => {
    const { table, drake, lurker } = await stocked();
    await table.do('renameCreature', { id: drake, name: 'Grub' });
    await table.do('deleteCreatures', { ids: [drake, lurker] });
    expect(await kept(table)).toEqual([]);
    table.now += 29 * DAY;
    await table.do('restoreCreatures', { ids: [drake] });
    expect(await bodies(table)).toEqual([{ ...DRAKE, name: 'Grub' }]);
    table.now += 2 * DAY;
    await table.do('renameCreature', { id: drake, name: 'Old Grub' });
    expect(JSON.stringify(table.store.data)).not.toMatch(/Silt lurker/);
  });

  test('is not saved over what another window changed', async () => {
    const { table, drake } = await stocked();
    const save = (max) => table.attempt('saveCreature', { id: drake, creature: withPoints(DRAKE, max), was: DRAKE });
    expect([(await save(1)).ok, (await save(1)).ok]).toEqual([true, true]);
    expect((await save(2)).error.message).toMatch(/changed in another window/);
  });
});

describe('a backup', () => {
  const carry = async (from, to) => unwrap(await importInto(to, await textOf(from)));
  const standings = async (from, to) =>
    (await planFor(to, await textOf(from))).belongings.map(({ name, here, wanted }) => `${name} ${here} ${wanted}`);
  const correct = (table, id, max) => table.do('saveCreature', { id, creature: withPoints(DRAKE, max) });

  test('brings the library whole, and nothing more the second time', async () => {
    const { table, drake } = await stocked();
    await correct(table, drake, 120);
    const { ids } = await add(table, 'Moors', [withPoints(LURKER, 1)]);
    await table.do('deleteCreatures', { ids });
    const fresh = openTable();
    await carry(table, fresh);
    await carry(table, fresh);
    await add(fresh, 'Fens', [DRAKE, LURKER]);
    expect(await kept(fresh)).toEqual(await kept(table));
    expect(await bodies(fresh)).toEqual([withPoints(DRAKE, 120), LURKER]);
  });

  test('doubles nothing that both browsers imported, and carries corrections to and fro', async () => {
    const { table: desktop, drake } = await stocked();
    const laptop = openTable();
    await add(laptop, 'The fens', [LURKER, DRAKE]);
    await correct(desktop, drake, 120);
    expect(await standings(laptop, desktop)).toEqual(['Silt lurker same false', 'Marsh drake mine false']);
    await carry(desktop, laptop);
    expect(await lines(laptop)).toEqual([
      'Silt lurker 40 The fens',
      'Marsh drake 120 Fens',
      'Marsh drake (before update) 98 Before update',
    ]);
    await correct(laptop, drake, 130);
    expect(await standings(laptop, desktop)).toContain('Marsh drake theirs true');
    await correct(desktop, drake, 140);
    expect(await standings(desktop, laptop)).toContain('Marsh drake unknown false');
  });

  test('imports nothing if a creature was corrected while its preview was open', async () => {
    const { table: desktop, drake } = await stocked();
    const { table: laptop } = await stocked();
    await correct(desktop, drake, 120);
    const text = await textOf(desktop);
    const plan = await planFor(laptop, text);
    await correct(laptop, drake, 5);
    expect((await importInto(laptop, text, { plan })).error.code).toBe('played-meanwhile');
    expect(await lines(laptop)).toContain('Marsh drake 5 Fens');
  });

  test('of one campaign has the library only if that is asked for', async () => {
    const { table } = await stocked();
    const { id } = await table.head();
    expect(await textOf(table, id)).not.toMatch(/drake/);
    expect(await textOf(table, id, { wholeLibrary: true })).toMatch(/drake/);
  });

  test('keeps what is damaged as it is stored, beside the rest, and an earlier one mends it', async () => {
    const { table } = await stocked();
    const sound = await textOf(table);
    table.store.data['creatures:0'] = table.store.data['creatures:0'].replace('"max":98', '"max":{}');
    const text = await textOf(table);
    expect(unwrap(await read(text))).toMatchObject({ unreadable: 1, creatures: [{ creature: LURKER }] });
    expect(text).toContain('"max":{}');
    table.store.data['creatures:0'] = 'garbage';
    unwrap(await importInto(table, sound));
    expect(await bodies(table)).toEqual([DRAKE, LURKER]);
  });

  test('has the creatures even if their list is damaged, which can be rebuilt', async () => {
    const { table, drake } = await stocked();
    await correct(table, drake, 120);
    const before = await kept(table);
    table.store.data.creatures = 'garbage';
    expect(unwrap(await read(await textOf(table))).creatures).toHaveLength(2);
    await table.do('mend', { key: 'creatures' });
    expect(await kept(table)).toEqual(before);
  });
});

describe('an entrant', () => {
  test('has its creature’s numbers, but for those that are typed', () => {
    expect(entrantFrom(DRAKE)).toMatchObject({ copies: 1, hp: '98', armour: 16, initiative: 'd20+1', creature: DRAKE });
    expect(entrantFrom(LURKER, { hp: '9', copies: 2 })).toMatchObject({ hp: '9', copies: 2, initiative: 'd20+8' });
  });

  test('rolls hit points that are dice for each copy, and has no number that its creature lacks', async () => {
    const fields = [{ name: 'Hit points', type: 'roll', role: 'hit points', dice: '12d8' }];
    const entrant = entrantFrom({ name: 'Ooze', text: '', sheet: { plain: true, fields } }, { copies: 4 });
    expect(entrant).toMatchObject({ hp: '12d8', armour: undefined, initiative: undefined });
    const table = openTable();
    await table.do('joinFight', { entrants: [entrant] });
    expect(new Set((await table.head()).board.fight.order.map(({ max }) => max)).size).toBeGreaterThan(1);
  });
});
