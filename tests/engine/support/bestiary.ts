// Any number of invented creatures, each with a name of its own, in the layouts that bestiaries come in.

const HAUNTS = 'Ash Bog Briar Cinder Dusk Fen Frost Gloom Hollow Moss Reed Rime Salt Shale Thorn Tide'.split(' ');
const BEASTS = 'Adder Boar Crawler Drake Eel Hag Hound Imp Lurker Mantis Moth Ogre Shrike Toad Wight Worm'.split(' ');
const RANKS = ['', ...'Elder Young Dire Pale Blind Horned Lesser Greater Ancient Feral Spectral Giant'.split(' ')];
const WEAPONS = ['Bite', 'Claw', 'Barbed Tail', 'Rusted Glaive', 'Horn of the Deep', 'Spine'];
const KINDS = ['piercing', 'slashing', 'bludgeoning'];
const ABILITIES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'];

const cycled = (list, at) => list[at % list.length];
const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
const modifierOf = (score) => Math.floor((score - 10) / 2);
const short = (ability) => ability[0].toUpperCase() + ability.slice(1, 3);

function nameOf(at) {
  const round = Math.floor(at / (256 * RANKS.length));
  const words = [cycled(RANKS, Math.floor(at / 256)), cycled(HAUNTS, at), cycled(BEASTS, Math.floor(at / 16))];
  return [...words, ...Array(round).fill('Spawn')].join(' ').trim();
}

/** What each should be read as, with the scores that it is printed with. */
export function inventedCreatures(count) {
  return Array.from({ length: count }, (_, at) => {
    const scores = ABILITIES.map((_, place) => 3 + ((at * 7 + place * 5) % 20));
    const attacks = Array.from({ length: 1 + (at % 3) }, (_, place) => ({
      name: cycled(WEAPONS, at + place),
      bonus: (at + place) % 13,
      damage: `${1 + (at % 4)}d${cycled([4, 6, 8, 10, 12], at + place)}${cycled(['', '+2', '-1', '+11'], at + place)}`,
    }));
    const initiative = modifierOf(scores[1]);
    return { name: nameOf(at), ac: 8 + (at % 15), hp: 1 + ((at * 37) % 400), initiative, attacks, scores };
  });
}

function printed(damage) {
  const [count, sides, bonus = 0] = damage.match(/[-+]?\d+/g).map(Number);
  const average = Math.floor((count * (sides + 1)) / 2) + bonus;
  return `${average} (${damage.replace('+', ' + ').replace('-', ' − ')})`;
}

const TRAIT = [
  'Mire Walker',
  'It ignores difficult terrain that is made of mud, and leaves no tracks in standing water.',
];

function actionsOf({ attacks, ac }, isNew) {
  const opening = (bonus) =>
    isNew
      ? `Melee Attack Roll: +${bonus}, reach 5 ft.`
      : `Melee Weapon Attack: +${bonus} to hit, reach 5 ft., one target.`;
  const spray = isNew
    ? `Dexterity Saving Throw: DC ${ac}, each creature in a 15-foot Cone. Failure: 14 (4d6) Acid damage. Success: Half damage.`
    : `Each creature in a 15-foot cone must make a DC ${ac} Dexterity saving throw, taking 14 (4d6) acid damage on a failed save, or half as much damage on a successful one.`;
  return [
    ['Multiattack', 'It attacks twice, and can move 10 feet between the two.'],
    ...attacks.map(({ name, bonus, damage }, at) => [
      name,
      `${opening(bonus)} Hit: ${printed(damage)} ${KINDS[at]} damage.`,
    ]),
    ['Bile Spray (Recharge 5–6)', `${spray} The puddle can be attacked (AC 10; HP 5; Immunity to Acid damage).`],
  ];
}

const scoreCells = ({ scores }) => scores.map((score) => `${score} (${signed(modifierOf(score))})`);
const HEADS = ABILITIES.map((ability) => short(ability).toUpperCase());

const LAYOUTS = {
  2014: (creature) => [
    creature.name,
    'Large monstrosity, neutral evil',
    `Armor Class ${creature.ac} (natural armor)`,
    `Hit Points ${creature.hp} (9d10 + 18)`,
    'Speed 30 ft., swim 40 ft.',
    HEADS.join(' '),
    scoreCells(creature).join(' '),
    'Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks',
    'Senses darkvision 60 ft., passive Perception 12',
    'Challenge 4 (1,100 XP)',
    TRAIT.join('. '),
    'Actions',
    ...actionsOf(creature).map((action) => action.join('. ')),
  ],
  2024: (creature) => {
    const cells = creature.scores.map((score, at) => {
      const modifier = signed(modifierOf(score));
      return `${short(ABILITIES[at])} ${score} ${modifier} ${modifier}`;
    });
    return [
      creature.name,
      'Large Monstrosity, Neutral Evil',
      `AC ${creature.ac} Initiative ${signed(creature.initiative)} (${10 + creature.initiative})`,
      `HP ${creature.hp} (9d10 + 18)`,
      'Speed 30 ft., Swim 40 ft.',
      'MOD SAVE MOD SAVE MOD SAVE',
      cells.slice(0, 3).join(' '),
      cells.slice(3).join(' '),
      'Immunities Poison; Poisoned',
      'CR 4 (XP 1,100; PB +2)',
      'Traits',
      TRAIT.join('. '),
      'Actions',
      ...actionsOf(creature, true).map((action) => action.join('. ')),
    ];
  },
  markdown: (creature) => [
    '{{monster,frame',
    `## ${creature.name}`,
    '*Large monstrosity, neutral evil*',
    '___',
    `**Armor Class** :: ${creature.ac}`,
    `**Hit Points** :: ${creature.hp} (9d10 + 18)`,
    '___',
    ...[HEADS, HEADS.map(() => ':---:'), scoreCells(creature)].map((cells) => `|${cells.join('|')}|`),
    '___',
    '### Actions',
    ...actionsOf(creature).map(([name, words]) => `***${name}.*** ${words.replace('Hit:', '*Hit:*')}\n:`),
    '}}',
  ],
  pathfinder: (creature) => [
    `${creature.name.toUpperCase()} CREATURE 4`,
    'LARGE AMPHIBIOUS BEAST',
    `Perception ${signed(creature.initiative)}; darkvision, scent (imprecise) 30 feet`,
    creature.scores.map((score, at) => `${short(ABILITIES[at])} ${signed(modifierOf(score))}`).join(', '),
    `AC ${creature.ac}; Fort +12, Ref +9, Will +7`,
    `HP ${creature.hp}; Immunities disease, poison; Weaknesses cold iron 5; Resistances acid 5`,
    'Speed 25 feet, swim 40 feet',
    ...creature.attacks.map(
      ({ name, bonus, damage }, at) =>
        `Melee [one-action] ${name} +${bonus} (agile, reach 10 feet), Damage ${damage} ${KINDS[at]}`,
    ),
    `Bile Spray [two-actions] (acid) It deals 4d6 acid damage in a 15-foot cone (DC ${creature.ac} basic Reflex save).`,
  ],
};

function asOpen5e(creature) {
  const entries = (list) => list.map(([name, desc]) => ({ name, desc }));
  return {
    name: creature.name,
    size: 'Large',
    type: 'Monstrosity',
    armor_class: creature.ac,
    hit_points: creature.hp,
    speed: { walk: 30, swim: 40 },
    ...Object.fromEntries(ABILITIES.map((ability, at) => [ability, creature.scores[at]])),
    special_abilities: entries([TRAIT]),
    actions: entries(actionsOf(creature)),
  };
}

/** `layout` is `2014`, `2024`, `markdown`, `pathfinder` or `open5e`. */
export function bestiary(count, layout = '2014') {
  const creatures = inventedCreatures(count);
  if (layout === 'open5e') return JSON.stringify({ count, next: null, results: creatures.map(asOpen5e) });
  return creatures.map((creature) => LAYOUTS[layout](creature).join('\n')).join('\n\n');
}
