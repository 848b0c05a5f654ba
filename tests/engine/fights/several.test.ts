import { expect, test } from 'vitest';
import { pointsOf } from '../../../engine/model/fight';
import { DRAKE, entrantOf } from '../support/creatures';
import { scripted } from '../support/dice';
import { openRows } from '../support/rows';

const ROSTER = '/fight Aria 20 hp90 pc, Bram 19 hp90 pc, Goblin x3 15 hp90, Ogre 12 hp90, Eel x4 8 hp90';
const GOBLINS = ['Goblin 1', 'Goblin 2', 'Goblin 3'];
const EELS = ['Eel 1', 'Eel 2', 'Eel 3', 'Eel 4'];

const hurt = async (table) =>
  Object.entries(await table.points()).flatMap(([name, points]) => (points === '90/90' ? [] : name));

test.each([
  ['goblins -8d6', GOBLINS],
  ['the goblins take 7 fire', GOBLINS],
  ['all goblin -7', GOBLINS],
  ['eel 1, eel 3 -7', ['Eel 1', 'Eel 3']],
  ['eel 1,3 -7', ['Eel 1', 'Eel 3']],
  ['eel1 & eel3 −7', ['Eel 1', 'Eel 3']],
  ['eels 1 3 and 4 took 7', ['Eel 1', 'Eel 3', 'Eel 4']],
  ['eels 1-3 -7', ['Eel 1', 'Eel 2', 'Eel 3']],
  ['eel 2 to 4 -2d6', ['Eel 2', 'Eel 3', 'Eel 4']],
  ['goblin 1 and ogre -12 fire', ['Goblin 1', 'Ogre']],
  ['aria, goblins, and eel 4 hit 3', ['Aria', ...GOBLINS, 'Eel 4']],
  ['goblins, goblin 2 -7', GOBLINS],
  ['foes -31 save dex 15', [...GOBLINS, 'Ogre', ...EELS]],
  ['foes -8d6 fire dex 15', [...GOBLINS, 'Ogre', ...EELS]],
  ['party -8', ['Aria', 'Bram']],
  ['everyone -1', ['Aria', 'Bram', ...GOBLINS, 'Ogre', ...EELS]],
])('“%s” is for those whom its preview names, in one undo step', async (line, names) => {
  const table = await openRows('', ROSTER);
  expect((await table.offered(line))[0].details.rows.map(({ label }) => label)).toEqual(names);
  await table.type(line);
  expect(await hurt(table)).toEqual(names);
  await table.do('undo');
  expect(await hurt(table)).toEqual([]);
});

test('dice are rolled once for all, and each row rolls its own save', async () => {
  const table = await openRows('', ROSTER);
  table.random = scripted(3, 4, 15, 14, 20);
  await table.type('goblins -2d6 fire save dex 15', 'party -10', 'party +8');
  expect(await table.points()).toMatchObject({ 'Goblin 1': '87/90', 'Goblin 2': '83/90', Aria: '88/90' });
});

test.each([
  ['-31 save dex 15', '31', { stat: 'Dex', dc: 15, half: true }],
  ['-8d6 fire, DC 15 Dexterity save for half', '8d6 fire', { stat: 'Dexterity', dc: 15, half: true }],
  ['-31 dex save dc15 fire', '31 fire', { stat: 'Dex', dc: 15, half: true }],
  ['take 2d6 basic reflex 19', '2d6', { stat: 'Reflex', dc: 19, half: true }],
  ['-9 con 12 none', '9', { stat: 'Con', dc: 12, half: false }],
  ['save wis 13', undefined, { stat: 'Wis', dc: 13 }],
])('foes %s', async (words, amount, save) => {
  const table = await openRows('', ROSTER);
  expect((await table.offered(`foes ${words}`))[0].input).toMatchObject({ amount, save });
});

test.each([
  ['Wolf', 'wolves'],
  ['Harpy', 'harpies'],
  ['Zombie', 'zombies'],
  ['Witch', 'witches'],
  ['Bowman', 'bowmen'],
  ['Dire mouse', 'mice'],
  ['Giant octopus', 'giant octopi'],
  ['Swarm of bees', 'swarms'],
  ['Bandits', 'bandits'],
  ['Goblin archer', 'goblins'],
  ['Drow', 'both drow'],
])('two of %s are %s', async (name, plural) => {
  const table = await openRows('', `/fight Aria hp90 pc, ${name} x2 hp90`, `${plural} -1`);
  expect(await hurt(table)).toEqual([`${name} 1`, `${name} 2`]);
});

test('the preview says who is left out: the fallen, the hidden, and those of a like name', async () => {
  const table = await openRows('', ROSTER, '/fight Goblin 1 hp90 hidden, Goblin boss hp90', 'goblin 2 down');
  const [seen, all] = await table.offered('goblins -7');
  expect(seen.hint).toBe('Left out: Goblin 2 (down); Goblin 4 (hidden); Goblin boss.');
  expect([all.label, all.details.rows.at(-1)]).toEqual([
    'Goblin ×3 −7, with the hidden',
    { label: 'Goblin 4', text: '90/90 → 83/90 · hidden' },
  ]);
  await table.type('foes -7');
  expect(await table.points()).toMatchObject({ 'Goblin 2': '90/90', 'Goblin 4': '90/90', 'Goblin boss': '83/90' });
});

test('the party’s healing reaches one who is down, and not one who is dead', async () => {
  const table = await openRows('', ROSTER, 'party -90', 'bram died', 'party +8');
  expect(await table.points()).toMatchObject({ Aria: '8/90', Bram: '0/90' });
});

test.each([
  ['goblin 1 and orge -12', 'No “orge” is in the fight.'],
  ['eel 1,9 -7', 'No “eel 9” is in the fight.'],
  ['eel 3-6 -2d6', 'No “eel 6” is in the fight.'],
  ['goblins and wolves prone', 'No “wolves” is in the fight.'],
  ['gobblins -8d6 fire', 'No “gobblins” is in the fight.'],
  ['orge took 12', 'No “orge” is in the fight.'],
  ['gobblins prone', 'No “gobblins” is in the fight.'],
  ['goblin and ogre -5', '“goblin” could be Goblin 1, Goblin 2 or Goblin 3. Say which.'],
  ['eels 1-3', /Add what happens/],
  ['goblins 12', /Type -12 for damage/],
  ['foes -31 save dex', /Give the save and its DC/],
  ['foes -31 dc 15', /Give the save and its DC/],
  ['ogre -5 and eel 1 -3', /./],
  ['goblins rename Grub', /one combatant at a time/],
])('“%s” is an error, and neither a blow nor a note', async (line, cause) => {
  const table = await openRows('', ROSTER);
  expect(await table.refusal(line)).toMatch(cause);
  expect(await table.entries()).toHaveLength(1);
});

test('a condition is given to several and ended for several, and the verb may come first', async () => {
  const table = await openRows('', ROSTER, 'goblin 1 prone');
  const seen = () => Promise.all(GOBLINS.map(table.seen));
  expect((await table.offered('goblins prone'))[0].label).toBe('Goblin ×3: prone');
  await table.type('goblins prone');
  expect(await seen()).toEqual([['prone'], ['prone'], ['prone']]);
  await table.type('goblins prone', 'remove eels', 'goblins died');
  expect(await seen()).toEqual([[], [], []]);
  expect(Object.keys(await table.points())).toEqual(['Aria', 'Bram', ...GOBLINS, 'Ogre']);
  expect(await table.refusal('goblins -1')).toBe('All of those are down.');
});

test('a row or a tracker that has the very name is meant before a kind or a side', async () => {
  const table = await openRows('', '/fight Party 15 hp90, Aria 12 hp90 pc, Rat x2 hp90', '/counter Rats 5');
  await table.type('party -1', 'rats -1');
  expect(await hurt(table)).toEqual(['Party']);
});

test('the preview says what each row resists', async () => {
  const table = await openRows('', ROSTER);
  await table.do('joinFight', { entrants: [entrantOf(DRAKE)] });
  const [{ details }] = await table.offered('ogre and drake -12 fire');
  expect(details.rows.map(({ text }) => text)).toEqual(['90/90 → 78/90', '98/98 → 92/98 · resists fire']);
  await table.type('ogre and drake -12 fire');
  expect(pointsOf(await table.row('Marsh drake'))).toBe('92/98');
});
