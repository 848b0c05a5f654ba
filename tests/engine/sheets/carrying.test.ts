import { describe, expect, test } from 'vitest';
import { NIGHT_MARKET, openGame } from '../support/sheets';

const OTHER =
  'name: Other\nchecks: { Do: { roll: d6 } }\nsheet: { A: [Brawn, { name: Wind, start: 3 }, { name: Charms, rows: [Coin] }, { name: Strength, max: 3 }] }';
const set = (field, value) => ({ do: 'set', field, value });
const names = async (table) => (await table.character('Ilse')).fields.map(({ name }) => name);

async function withIlse(text = NIGHT_MARKET, ...edits) {
  const table = await openGame(text);
  await table.make('Ilse', { edits });
  return Object.assign(table, { swap: (text) => table.do('setRuleset', { text }) });
}

describe('a swap of rulesets', () => {
  test('keeps a character’s stats and meters that are at 0', async () => {
    const table = await withIlse(NIGHT_MARKET, set('stat:cool', 2));
    await table.swap(undefined);
    expect(await names(table)).toEqual(expect.arrayContaining(['Cool', 'Sharp', 'Stress']));
  });

  test('and back leaves nothing of a ruleset that was only looked at', async () => {
    const table = await withIlse(NIGHT_MARKET, set('stat:cool', 2));
    const before = await names(table);
    await table.swap(OTHER);
    await table.swap(NIGHT_MARKET);
    expect(await names(table)).toEqual(before);
  });

  test('tells the GM of a number that is past the new range, and keeps it', async () => {
    const table = await withIlse(NIGHT_MARKET, set('stat:strength', 16));
    await table.swap(OTHER);
    expect((await table.entries()).at(-1).secret.changes).toEqual([
      'Ilse: Strength counts as 3 here, and keeps its 16',
    ]);
    await table.swap(NIGHT_MARKET);
    expect((await table.field('Ilse', 'Strength')).value).toBe(16);
  });

  test('takes typed hit points and armour class for the ruleset’s own', async () => {
    const table = await withIlse();
    await table.swap(undefined);
    await table.do('line', { text: '/character Torv: HP 40/44, AC 18, Init +3' });
    await table.swap(`name: Other
checks: {}
sheet:
  A:
    - { name: Hit points, type: meter, role: hit points, max: 8 }
    - { name: Armour class, role: defence, start: 10 }
    - { name: Initiative, role: initiative }`);
    await table.do('line', { text: '/fight Torv' });
    const [row] = (await table.head()).board.fight.order;
    expect(row).toMatchObject({ max: 44, damage: 4, armour: 18, rolls: 'd20+3' });
    expect((await table.character('Torv')).fields).toHaveLength(3);
  });

  test('keeps what the table has called a stat, there and back', async () => {
    const table = await withIlse(NIGHT_MARKET, set('stat:odd', 2));
    await table.do('nameField', { field: 'Odd', name: 'Grit' });
    for (const text of [undefined, OTHER, NIGHT_MARKET]) {
      await table.swap(text);
      expect(await table.field('Ilse', 'Grit')).toMatchObject({ name: 'Grit', value: 2 });
    }
  });
});

describe('a number that follows a formula until it is typed over', () => {
  const GUARDED = 'name: Guarded\nchecks: {}\nsheet: { A: [Dex, { name: Guard, start: 10 + @dex }] }\n';

  test.each([
    ['an edit of the ruleset', [`${GUARDED}help: Duck.`]],
    ['a swap and back', [OTHER, GUARDED]],
  ])('still does after %s', async (_, texts) => {
    const table = await withIlse(GUARDED, set('stat:dex', 1));
    for (const text of texts) await table.swap(text);
    await table.edit('Ilse', set('stat:dex', 3));
    expect((await table.field('Ilse', 'Guard')).value).toBe(13);
  });
});

test('a misspelt stat that an edit corrects is not left on every sheet', async () => {
  const table = await withIlse(NIGHT_MARKET.replace('name: Odd', 'name: Odf'), set('stat:cool', 2));
  await table.swap(NIGHT_MARKET);
  expect(await names(table)).not.toContain('Odf');
});

test('a character who was made a shared kind by mistake has a character’s fields again', async () => {
  const table = await withIlse();
  const before = await names(table);
  for (const kind of ['Stall', undefined]) await table.do('setKind', { person: await table.idOf('Ilse'), kind });
  expect(await names(table)).toEqual(before);
});
