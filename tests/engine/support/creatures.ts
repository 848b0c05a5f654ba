// Two creatures of our own, as the reader of stat blocks lays their sheets out.

const abilities = (...modifiers) =>
  ['Str', 'Dex', 'Con', 'Int', 'Wis', 'Cha'].map((name, at) => ({ name, type: 'stat', value: modifiers[at] }));

export const DRAKE = {
  name: 'Marsh drake',
  text: '*Large dragon*\n\n**Amphibious.** It breathes air and water.\n\n**Bite.** +7 to hit. 15 (2d10 + 4) piercing.',
  sheet: {
    plain: true,
    fields: [
      { name: 'Hit points', type: 'meter', role: 'hit points', max: 98 },
      { name: 'Armour class', type: 'stat', role: 'defence', value: 16 },
      { name: 'Initiative', type: 'stat', role: 'initiative', value: 1 },
      ...abilities(4, 1, 3, -2, 1, -1),
      { name: 'Con save', type: 'stat', value: 6 },
      { name: 'Resistances', type: 'text', role: 'resistances', value: 'cold, fire; slashing from nonmagical attacks' },
      { name: 'Immunities', type: 'text', role: 'immunities', value: 'poison, poisoned' },
      { name: 'Bog breath', type: 'meter', max: 1, recharge: 5 },
      { name: 'Legendary actions', type: 'meter', max: 3, refill: 'turn' },
      { name: 'Legendary resistance', type: 'meter', max: 2, refill: 'rest' },
      {
        name: 'Actions',
        type: 'list',
        rows: [
          { name: 'Multiattack', type: 'text', text: 'It bites once and claws twice.' },
          { name: 'Bite', type: 'roll', dice: 'd20+7; 2d10+4 piercing; 1d6 poison' },
          { name: 'Claw', type: 'roll', dice: 'd20+7; 2d6+4 slashing' },
          { name: 'Bog breath', type: 'roll', dice: '6d6 poison', save: 'Con', dc: 14, half: true, uses: 'Bog breath' },
          { name: 'Croak', type: 'roll', save: 'Wis', dc: 13 },
        ],
      },
      {
        name: 'Legendary actions',
        type: 'list',
        rows: [
          { name: 'Sniff', type: 'roll', uses: 'Legendary actions' },
          { name: 'Snap', type: 'roll', dice: 'd20+7; 2d10+4 piercing', uses: 'Legendary actions' },
          {
            name: 'Wallow',
            type: 'roll',
            dice: '2d6+4 bludgeoning',
            save: 'Dex',
            dc: 15,
            uses: 'Legendary actions',
            cost: 2,
          },
        ],
      },
    ],
  },
};

export const LURKER = {
  name: 'Silt lurker',
  text: 'It waits under the reeds.',
  rules: 'four-degrees',
  sheet: {
    plain: true,
    fields: [
      { name: 'Hit points', type: 'meter', role: 'hit points', max: 40 },
      { name: 'Armour class', type: 'stat', role: 'defence', value: 18 },
      { name: 'Perception', type: 'stat', role: 'initiative', value: 8 },
      ...abilities(4, 3, 2, -3, 2, -1),
      { name: 'Fortitude', aka: 'Fort', type: 'stat', value: 9 },
      { name: 'Reflex', aka: 'Ref', type: 'stat', value: 11 },
      { name: 'Will', type: 'stat', value: 6 },
      { name: 'Weaknesses', type: 'text', role: 'weaknesses', value: 'fire 5' },
      { name: 'Resistances', type: 'text', role: 'resistances', value: 'poison 3' },
      {
        name: 'Actions',
        type: 'list',
        rows: [
          { name: 'Jaws', type: 'roll', dice: 'd20+10; 1d10+5 piercing' },
          { name: 'Tail', type: 'roll', dice: 'd20+10; 1d6+5 bludgeoning', text: 'agile, reach 10 feet' },
          { name: 'Mud cloud', type: 'roll', dice: '4d6 bludgeoning', save: 'Reflex', dc: 19, half: true },
        ],
      },
    ],
  },
};

/** As `joinFight` takes it. */
export const entrantOf = (creature, more = {}) => ({
  name: creature.name,
  hp: String(creature.sheet.fields[0].max),
  armour: creature.sheet.fields[1].value,
  creature,
  ...more,
});

export const withPoints = (creature, max) => ({
  ...creature,
  sheet: { ...creature.sheet, fields: creature.sheet.fields.with(0, { ...creature.sheet.fields[0], max }) },
});
