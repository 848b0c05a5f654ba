import { describe, expect, test } from 'vitest';
import { openFight } from '../support/attacks';
import { DRAKE, entrantOf, LURKER } from '../support/creatures';
import { scripted } from '../support/dice';
import { openRows } from '../support/rows';

const TORV = '/character Torv: Level 5, Con 14';
const FIGHT = '/fight Torv 20, Ogre 10 hp59';

describe('the dead', () => {
  test('are raised by no healing, but by a word', async () => {
    const table = await openRows(undefined, '/fight Aria 20 hp20 pc, Ben 9 hp20 pc', 'party -9', 'aria dead');
    expect(await table.refusal('aria +5')).toBe('The dead are not healed. To raise them, type Aria up.');
    await table.type('aria, ben +5');
    expect([await table.points(), (await table.row('Aria')).felled]).toEqual([{ Aria: '11/20', Ben: '16/20' }, 'dead']);
    await table.type('ben +4', 'ben dead', '/rest ben', 'aria up', 'aria +5');
    expect((await table.row('Ben')).felled).toBeUndefined();
    expect((await table.points()).Aria).toBe('16/20');
  });

  test.each([
    ['a sheet', [TORV], 'torv hp +1'],
    ['a sheet', [TORV], '/rest torv'],
    ['no sheet', [], '/rest torv'],
  ])('with %s stay dead through a rest and the next fight, until they are brought back', async (_, made, raising) => {
    const table = await openRows('fifth-edition', ...made, '/fight Torv 20 hp38 pc, Ben 3 hp9 pc', 'party -99');
    await table.type('torv dead', '/end', '/rest', '/fight party, Ogre 1 hp59');
    expect(await table.points()).toMatchObject({ Torv: '0/38', Ben: '9/9' });
    expect((await table.row('Torv')).felled).toBe('dead');
    await table.type('/end', raising, FIGHT);
    expect((await table.row('Torv')).felled).toBeUndefined();
  });
});

describe('a character at 0 hit points', () => {
  test('rolls no death save while he is stable, which damage ends, and healing clears his ticks', async () => {
    const table = await openFight('fifth-edition');
    const type = async (...lines) => {
      for (const text of lines) await table.do('line', { text });
    };
    await type('torv =0', 'torv turn', 'torv failures +2', 'torv stable');
    expect(await table.due('Torv')).toEqual([]);
    await type('torv -1');
    expect(await table.due('Torv')).toMatchObject([{ label: 'Death save' }]);
    await type('torv unconscious', 'torv +3');
    expect([(await table.field('Torv', 'Failures')).value, (await table.row('Torv')).conditions]).toEqual([0, []]);
  });

  test('is wounded and no longer dying once healed, under Four degrees, and a seat can take that back', async () => {
    const table = await openRows('four-degrees', '/character Torv', FIGHT, 'torv =0', 'torv dying 2');
    const person = await table.idOf('Torv');
    const seat = await table.seat(person);
    await seat.send('line', { text: 'hp +4' });
    expect([(await table.field('Torv', 'Dying')).value, (await table.field('Torv', 'Wounded')).value]).toEqual([0, 1]);
    await seat.send('takeBack', { person });
    expect([(await table.field('Torv', 'Dying')).value, (await table.field('Torv', 'Wounded')).value]).toEqual([2, 0]);
  });

  test('stops concentrating at once, also when it is his sheet that says so', async () => {
    const table = await openRows('fifth-edition', TORV, FIGHT, 'torv concentrating', 'torv hit points = 0');
    expect([await table.seen('Torv'), (await table.field('Torv', 'Conditions')).on]).toEqual([[], []]);
  });
});

describe('a character in a fight', () => {
  test('keeps what lasts, and loses what is fleeting, when it ends', async () => {
    const table = await openRows('fifth-edition', TORV, FIGHT, 'torv prone', 'torv grappled', 'torv poisoned', '/end');
    expect((await table.field('Torv', 'Conditions')).on).toEqual(['Poisoned']);
  });

  test('has his maximum changed only by that word, and a lower one does not wound him', async () => {
    const table = await openRows('fifth-edition', TORV, FIGHT, 'torv hp 20', 'ogre hp 70');
    expect(await table.points()).toEqual({ Torv: '20/38', Ogre: '70/70' });
    await table.type('torv max 25');
    expect((await table.points()).Torv).toBe('20/25');
  });

  test('rolls against a number after an ability, which a colon sets', async () => {
    const table = await openRows('fifth-edition', TORV, FIGHT, 'torv dex 15');
    expect([(await table.latest()).kind, (await table.field('Torv', 'Dex')).value]).toEqual(['check', 10]);
    await table.type('torv: dex 15');
    expect((await table.field('Torv', 'Dex')).value).toBe(15);
  });
});

test('a level moves by a signed number, and ends at 0', async () => {
  const table = await openRows('fifth-edition', TORV, FIGHT, 'ogre exhaustion +1', 'ogre exhaustion +2');
  expect(await table.seen('Ogre')).toEqual(['Exhaustion 3']);
  await table.type('everyone exhaustion +1', 'ogre exhaustion -9');
  expect([await table.seen('Ogre'), (await table.field('Torv', 'Exhaustion')).value]).toEqual([[], 1]);
  expect(await table.refusal('ogre prone +1')).toMatch('Prone has no levels');
});

test.each([
  [undefined, 'ogre dex save 15', 'Ogre'],
  [undefined, 'ilse dex save 15', 'Ilse'],
  ['four-degrees', 'ilse reflex save 15', 'Ilse'],
  ['four-degrees', 'ilse dex save 15', 'Ilse'],
])('any row rolls a save (%s: %s)', async (shipped, line, name) => {
  const table = await openRows(shipped, '/character Ilse: Dex +3', '/fight Ilse 20, Ogre 10 hp59');
  table.random = scripted(16);
  await table.type(line);
  expect(JSON.stringify((await table.told()).at(-1))).toMatch(new RegExp(`(?=.*${name})(?=.*Success)`));
});

test.each([
  [undefined, 'adv', '54/59'],
  [undefined, 'with disadvantage', '49/59'],
  ['four-degrees', 'fortune', '54/59'],
])('an area’s saves can be rolled twice (%s: %s)', async (shipped, words, left) => {
  const table = await openRows(shipped, '/fight Ogre 10 hp59');
  table.random = scripted(7, 16);
  await table.type(`foes -10 fire save dex 15 ${words}`);
  expect([(await table.points()).Ogre, table.random.left()]).toEqual([left, 0]);
});

test('a hit’s damage can be dealt after the attacker has gone, and a save’s is not offered again', async () => {
  const table = await openFight();
  const breath = await table.act('Marsh drake', 'Wallow', { at: ['Ilse'] }, 1, 1, 2);
  const bite = await table.act('Marsh drake', 'Claw', { at: ['Torv'] }, 15, 3, 3);
  await table.do('line', { text: 'drake fled' });
  expect([await table.labelsOn(breath), await table.labelsOn(bite)]).toEqual([[], ['Torv −10', 'Half']]);
  await table.press(bite, 'Torv');
  expect((await table.row('Torv')).damage).toBe(10);
});

test('one row’s save is rolled with the field that an area’s would be', async () => {
  const table = await openFight(undefined, [entrantOf(LURKER), entrantOf(DRAKE)]);
  const bonuses = [];
  for (const text of ['lurker dex save 20', 'drake constitution save 15', 'drake reflex save']) {
    await table.do('line', { text });
    bonuses.push((await table.latestCheck()).bonus);
  }
  expect(bonuses).toEqual([11, 6, 1]);
});

test('of namesakes, the hidden one is revealed', async () => {
  const table = await openRows(undefined, '/fight Wolf 9 hp11', '/fight Wolf 3 hp11 hidden', 'wolf reveal');
  expect((await table.row('Wolf 2')).hidden).toBeUndefined();
});

test('a hidden foe’s DC stays secret when its roll is revealed', async () => {
  const table = await openFight(undefined, [entrantOf(DRAKE, { hidden: true })]);
  const { outcome, audience, secret } = await table.act('Marsh drake', 'Croak');
  expect([audience, outcome, secret]).toEqual(['gm', 'Wis save', { changes: ['DC 13'] }]);
});
