import { expect, test } from 'vitest';
import { fieldOf, readOne, rowsOf, withActions } from './support';

const hitting = (hit, bonus = '+5 to hit') =>
  readOne(withActions(`Claw. Melee Weapon Attack: ${bonus}, reach 5 ft., one target. Hit: ${hit}`));

test.each([
  ['1 piercing damage.', '1', '(1) piercing'],
  ['1 (1d4 − 1) slashing damage.', '1d4-1', '1d4-1 slashing'],
  ['2d6+3 cold damage', '2d6+3', '2d6+3 cold'],
  ['1 piercing damage plus 7 (2d6) poison damage.', '1', '(1) piercing; 2d6 poison'],
  ['5 (2d4) piercing damage, or 2 (1d4) piercing damage if the swarm is thinned.', '2d4', '2d4 piercing'],
  [
    '7 (1d8 + 3) slashing damage, or 8 (1d10 + 3) slashing damage if held in both hands, plus 3 (1d6) fire damage.',
    '1d8+3',
    '1d8+3 slashing; 1d6 fire',
  ],
  ['5 (1d6 + 2) Slashing damage, plus 2 (1d4) Slashing damage if it came from hiding.', '1d6+2', '1d6+2 slashing'],
  ['5 (1d6 + 2) slashing damage plus 3 (1d6) cold or fire damage.', '1d6+2', '1d6+2 slashing; 1d6'],
  ['5 (1d6 + 2) fire damage. The target then takes 3 (1d6) fire damage each turn.', '1d6+2', '1d6+2 fire'],
  ['1 Pierc- ing damage plus 3 (1d6) Poi- son dam- age.', '1', '(1) piercing; 1d6 poison'],
  ['24 (3d1O + 8) bludgeoning damage.', '3d10+8', '3d10+8 bludgeoning'],
  ['2 (l d4) bludgeoning damage, or 8 (1d8 + 4) bludgeoning damage with its charm.', '1d4', '1d4 bludgeoning'],
])('Hit: %s', (hit, damage, dice) => {
  const creature = hitting(hit);
  expect(creature.attacks).toEqual([{ name: 'Claw', bonus: 5, damage }]);
  expect(rowsOf(creature)).toEqual([{ name: 'Claw', type: 'roll', dice: `d20+5; ${dice}` }]);
  expect(creature.unread).toEqual([]);
});

test.each([
  ['+0 to hit', 0],
  ['−1 to hit', -1],
  ['+ 12 to hit', 12],
  ['+2 to hit (+6 to hit with its charm)', 2],
])('%s', (written, bonus) => {
  expect(hitting('3 (1d6) cold damage.', written).attacks[0].bonus).toBe(bonus);
});

test.each(['9 (3d1O + 8) cold damage, or 3 (1d6) cold damage in sunlight.', '7 (1d8 + 3 + its level) cold damage.'])(
  'damage that cannot be read is said, and no other is put in its place: %s',
  (hit) => {
    expect(hitting(hit)).toMatchObject({
      attacks: [{ name: 'Claw', bonus: 5 }],
      unread: [expect.stringContaining('damage of “Claw”')],
    });
    expect(rowsOf(hitting(hit))[0].dice).toBe('d20+5');
  },
);

test('an attack without a number is kept as text, and said', () => {
  const creature = hitting('3 (1d6) cold damage.', 'your own bonus to hit');
  expect(creature).toMatchObject({
    attacks: [],
    unread: ['The attack of “Claw” could not be read, and is kept as text.'],
  });
  expect(rowsOf(creature)[0].type).toBe('text');
});

test('a spellcaster’s bonus is no attack', () => {
  expect(readOne(withActions('Spellcasting. It has +6 to hit with spells (spell save DC 14).')).attacks).toEqual([]);
});

test('the save that follows a hit is a roll of its own', () => {
  const venom =
    'and the target must make a DC 11 Constitution saving throw, taking 9 (2d8) poison damage on a failed save, or half as much damage on a successful one.';
  expect(rowsOf(hitting(`7 (1d8 + 3) piercing damage, ${venom}`))).toEqual([
    { name: 'Claw', type: 'roll', dice: 'd20+5; 1d8+3 piercing' },
    { name: 'Claw (save)', type: 'roll', dice: '2d8 poison', save: 'Con', dc: 11, half: true },
  ]);
});

test.each([
  [
    'Dexterity Saving Throw: DC 12, each creature in a 15-foot Cone. Failure: 7 (2d6) Fire damage plus 3 (1d6) Radiant damage. Success: Half damage.',
    { save: 'Dex', dc: 12, dice: '2d6 fire; 1d6 radiant', half: true },
  ],
  [
    'Each must make a DC 12 Wisdom saving throw, taking 7 (2d6) cold damage and 3 (1d6) psychic damage on a failed save.',
    { save: 'Wis', dc: 12, dice: '2d6 cold; 1d6 psychic' },
  ],
  [
    'Each makes a DC 13 Strength saving throw. On a failure, it takes 9 (2d8) thunder damage.',
    { save: 'Str', dc: 13, dice: '2d8 thunder' },
  ],
  [
    'It must succeed on a DC 14 Constitution saving throw or take 5 (1d10) poison damage at the start of each of its turns.',
    { save: 'Con', dc: 14 },
  ],
  [
    'Those near it take 17 (5d6) acid damage, or half damage with a successful DC 13 Dexterity saving throw.',
    { save: 'Dex', dc: 13, dice: '5d6 acid', half: true },
  ],
  ['Con- stitution Saving Throw: DC 12. Fail- ure: 7 (2d6) Cold damage.', { save: 'Con', dc: 12, dice: '2d6 cold' }],
  ['All in the bog: 14 (4d6) acid (DC 13 Dex half).', { save: 'Dex', dc: 13, dice: '4d6 acid', half: true }],
  ['Those near it are deafened (DC 13 Con negates).', { save: 'Con', dc: 13 }],
  ['Those near it attempt a Will save against DC 21.', { save: 'Will', dc: 21 }],
  ['Saving Throw Fortitude DC 17; Stage 1 hoarse.', { save: 'Fortitude', dc: 17 }],
  [
    'Wisdom Saving Throw: DC 12. Failure: A sleeper wakes. Otherwise, it takes 9 (2d8) Psychic damage.',
    { save: 'Wis', dc: 12, dice: '2d8 psychic' },
  ],
  [
    'It deals 6d6 sonic damage (DC 22 basic Reflex save). One that fails its save also takes 1d6 persistent bleed damage.',
    { save: 'Reflex', dc: 22, dice: '6d6 sonic', half: true },
  ],
  [
    'By day, each makes a DC 12 Wisdom saving throw or flees. By night, each makes a DC 14 Constitution saving throw. On a failure, it takes 9 (2d8) cold damage.',
    { save: 'Wis', dc: 12 },
  ],
  ['One charmed creature takes 10 (3d6) psychic damage.', { dice: '3d6 psychic' }],
])('%s', (words, roll) => {
  expect(rowsOf(readOne(withActions(`Howl. ${words}`)))).toEqual([{ name: 'Howl', type: 'roll', ...roll }]);
});

test.each([
  ['Recharge 6', { max: 1, recharge: 6 }],
  ['Recharge 4–6', { max: 1, recharge: 4 }],
  ['3/Day, or 4/Day in Lair', { max: 3, refill: 'rest' }],
  ['Recharges after a Short or Long Rest', { max: 1, refill: 'rest' }],
])('(%s) is a meter', (usage, meter) => {
  const creature = readOne(withActions(`Fade (${usage}). It turns to mist.`));
  expect(fieldOf(creature, 'Fade')).toEqual({ name: 'Fade', type: 'meter', ...meter });
  expect(rowsOf(creature)).toEqual([{ name: 'Fade', type: 'roll', uses: 'Fade' }]);
});

test('two breaths share one recharge', () => {
  const breath = (name) => `${name} Breath. Each must make a DC 12 Constitution saving throw.`;
  const opening = 'Breath Weapons (Recharge 5-6). It uses one of the following.';
  const rows = rowsOf(readOne(withActions(opening, breath('Fog'), breath('Sleep'), 'Dive. It sinks.')));
  expect(rows.map(({ uses }) => uses)).toEqual([undefined, 'Breath Weapons', 'Breath Weapons', undefined]);
});

test('the number of legendary actions is read in either year’s words', () => {
  const usesIn = (words) =>
    fieldOf(readOne(withActions('Legendary Actions', words, 'Glare. It looks.')), 'Legendary actions').max;
  expect(['It can take 2 legendary actions.', 'Legendary Action Uses: 4 (5 in Lair).'].map(usesIn)).toEqual([2, 4]);
});

test.each(['Legendary Action Uses:', '**Legendary Action Uses:**'])('%s is no action', (label) => {
  const hag = readOne(withActions('Legendary Actions', `${label} 3 (4 in Lair). It may act.`, 'Glare. It looks.'));
  expect(rowsOf(hag, 'Legendary actions').map(({ name }) => name)).toEqual(['Glare']);
});

test('a DC that is added to is no DC', () => {
  const [row] = rowsOf(readOne(withActions('Cling. It makes a Constitution saving throw (DC 10 plus the damage).')));
  expect(row.type).toBe('text');
});

test('damage may follow its average, with no colon', () => {
  const { attacks } = readOne(withActions('**Claw** *Melee Attack:* +5 to hit, one target. *Hit (10)* 2d6+3 Slashing'));
  expect(attacks).toEqual([{ name: 'Claw', bonus: 5, damage: '2d6+3' }]);
});

test('namesakes get rows of their own', () => {
  const spear = (range) => `Spear. ${range} Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) piercing damage.`;
  expect(rowsOf(readOne(withActions(spear('Melee'), spear('Ranged')))).map(({ name }) => name)).toEqual([
    'Spear',
    'Spear 2',
  ]);
});

test('Homebrewery’s older template has no colon after Hit, and names no kind', () => {
  const { attacks } = readOne(
    withActions('***Slam.*** *Melee Weapon Attack:* +5 to hit, reach 5ft., one target. *Hit* 10 (2d6 + 3) '),
  );
  expect(attacks).toEqual([{ name: 'Slam', bonus: 5, damage: '2d6+3' }]);
});
