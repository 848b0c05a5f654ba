import { expect, test } from 'vitest';
import { editsFollowing } from '../../../engine/desk/fights/rules/sheet-rows';
import { takesTurns } from '../../../engine/model/fight';
import { seeded } from '../support/dice';
import { openRows } from '../support/rows';
import { seeds } from '../support/seeds';

const RULESETS = ['four-degrees', 'fifth-edition', ''];
const NAMES = ['torv', 'aria', 'party', 'ogre', 'rats', 'rat 1,2', 'foes', 'torv and rat 2'];
const CHANGES =
  `-9; +6; -2d6 fire dex 12; =0; temp 5; temp =0; ac 14; max 31; prone; prone 2; frightened 2; -frightened; exhaustion 1
  dying 2; +glowing; concentrating; down; died; up; init 25; init 1; later; hide; reveal; turn`.split(/[;\n] +/);
const OTHERS = ['/next', '/next', '/next', '/back', '/rest', '/fight Rat 22 hp30'];
const ON_SHEET = ['prone', 'not frightened', 'hp -4', 'exhaustion +1', 'ac = 12', 'concentrating'];

test.each(seeds(3))('a row and its sheet never disagree, and any line is one step or none (seed %i)', async (seed) => {
  const random = seeded(seed);
  const oneOf = (items) => items[random(items.length) - 1];
  const table = await openRows(
    RULESETS[seed % RULESETS.length],
    '/character Torv: HP 24',
    '/fight Torv 15, Aria 20 hp30 pc, Ogre 12 hp59, Rat x2 3 hp30',
  );
  const seat = await table.seat(await table.idOf('Torv'));
  const state = async () => [(await table.head()).board, (await table.character('Torv')).sheet];
  for (let step = 0; step < 60; step++) {
    const before = await state();
    const { revision } = await table.head();
    const text = random(3) === 1 ? oneOf(OTHERS) : `${oneOf(NAMES)} ${oneOf(CHANGES)}`;
    await (random(6) === 1 ? seat.send('line', { text: oneOf(ON_SHEET) }) : table.attempt('line', { text }));
    const fight = await table.fight();
    expect(editsFollowing(fight, await table.row('Torv'), await table.character('Torv')), text).toEqual([]);
    if (fight.opening?.length === 0) expect(fight.turn, text).toBe((fight.order.find(takesTurns) ?? fight.order[0]).id);
    if ((await table.head()).revision === revision) expect(await state(), text).toEqual(before);
    else if (random(4) === 1) {
      await table.do('undo');
      expect(await state(), text).toEqual(before);
    }
  }
});

test.each(seeds(3))('twins look the same to a seat, whatever hidden rows and numbers do (seed %i)', async (seed) => {
  const random = seeded(seed);
  const oneOf = (items) => items[random(items.length) - 1];
  const roster = '/fight Aria 20 hp900 pc, Ogre 12 hp900, Rat x2 3 hp900, Torv 10 hp900 pc';
  const twins = [await openRows('', roster, 'torv hide'), await openRows('', roster, 'torv hide')];
  const [plain, secretive] = twins;
  await plain.type('torv remove');
  await secretive.type('/fight Spy 25 hp9 hidden, Rat 30 hp9 hidden');
  const secrets = [
    'spy init 5',
    'spy init 40',
    'spy +glowing',
    'spy rename Spy king',
    'torv -3',
    'torv init 28',
    'torv prone 2',
    'foes ac 19',
    'ogre max 950',
    'aria lying',
  ];
  const open = [
    'foes -1',
    'rats prone 2',
    'foes exhaustion 2',
    'ogre init 35',
    'aria init 2',
    '/fight Wolf 27 hp900',
    'rat 1 rename Grub',
  ];
  const seen = async (table) => {
    const { fight, seat } = await (await table.seat(await table.idOf('Aria'))).see();
    return [fight, seat.people[0].row, await table.told()];
  };
  for (let step = 0; step < 20; step++) {
    await secretive.attempt('line', { text: oneOf(secrets) });
    expect(await seen(secretive)).toEqual(await seen(plain));
    const isHiddensTurn = async () => {
      const { order, turn } = await secretive.fight();
      return order.find(({ id }) => id === turn).hidden;
    };
    const passes = random(5) === 1;
    while ((passes || random(2) === 1) && (await isHiddensTurn())) await secretive.type('/next');
    const text = passes ? '/next' : oneOf(open);
    for (const table of twins) await table.attempt('line', { text });
    expect(await seen(secretive), text).toEqual(await seen(plain));
  }
});
