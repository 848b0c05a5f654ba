import { describe, expect, test } from 'vitest';
import { importCreatures } from '../../../engine';
import { creatureIn } from '../../../engine/creatures';
import { holdsStatBlock } from '../../../engine/creatures/recognise';
import { readMarkdown } from '../../../engine/markdown/read';
import { bestiary, inventedCreatures } from '../support/bestiary';
import { DRAKE, LURKER } from '../support/creatures';
import { fieldOf, readAll, readOne, rowsOf, valuesOf, withActions, wrapped } from './support';

const DRAKE_BLOCK = `MARSH DRAKE
Large dragon, neutral evil
Armor Class 16 (natural armor)
Hit Points 98 (13d10 + 26)
Speed 30 ft., swim 40 ft.
STR DEX CON INT WIS CHA
18 (+4) 12 (+1) 16 (+3) 7 (−2) 12 (+1) 9 (−1)
Saving Throws Con +6
Damage Resistances cold, fire; slashing from nonmagical attacks
Damage Immunities poison
Condition Immunities poisoned
Challenge 6 (2,300 XP)
Amphibious. It breathes air and water.
Legendary Resistance (2/Day). It can turn a failed save into a success.
ACTIONS
Multiattack. It bites once and claws twice.
Bite. Melee Weapon Attack: +7 to hit, reach 10 ft., one target. Hit: 15 (2d10 + 4) piercing damage plus 3 (1d6) poison damage.
Claw. Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) slashing damage.
Bog breath (Recharge 5–6). Each creature in a 30-foot cone must make a DC 14 Constitution saving throw, taking 21 (6d6) poison damage on a failed save, or half as much damage on a successful one.
Croak. Whoever hears it must succeed on a DC 13 Wisdom saving throw or be frightened.
LEGENDARY ACTIONS
The drake can take 3 legendary actions.
Sniff. The drake tastes the air.
Snap. The drake makes a bite attack.
Wallow (Costs 2 Actions). Each creature beside it must succeed on a DC 15 Dexterity saving throw or take 11 (2d6 + 4) bludgeoning damage.`;

const LURKER_BLOCK = `SILT LURKER CREATURE 3
N MEDIUM AMPHIBIOUS BEAST
Perception +8; darkvision
Skills Athletics +9, Stealth +10 (+12 in mud)
Str +4, Dex +3, Con +2, Int –3, Wis +2, Cha –1
AC 18; Fort +9, Ref +11, Will +6
HP 40; Weaknesses fire 5; Resistances poison 3
Speed 20 feet, swim 30 feet
Melee [one-action] jaws +10, Damage 1d10+5 piercing plus Grab
Melee [one-action] tail +10 (agile, reach 10 feet), Damage 1d6+5 bludgeoning
Mud Cloud [two-actions] Those within 10 feet take 4d6 bludgeoning damage (DC 19 basic Reflex save).`;

describe('a sheet is laid out as a fight expects', () => {
  test.each([400, 60, 44, 31])('the fifth edition, %i characters wide', (width) => {
    const drake = readOne(wrapped(DRAKE_BLOCK, width));
    const fields = structuredClone(DRAKE.sheet.fields);
    fields.at(-1).rows[1].dice += '; 1d6 poison';
    expect(drake.sheet).toEqual({ plain: true, fields });
    expect(drake).toMatchObject({ name: 'Marsh Drake', lacks: [], unread: [] });
    expect(drake.text).toBe(readOne(DRAKE_BLOCK).text);
  });

  test.each([400, 60, 44, 31])('Pathfinder, %i characters wide', (width) => {
    const lurker = readOne(wrapped(LURKER_BLOCK, width));
    const fields = structuredClone(LURKER.sheet.fields);
    fields.at(-1).rows[2].name = 'Mud Cloud';
    expect(lurker).toMatchObject({ name: 'Silt Lurker', rules: 'four-degrees', initiative: 8 });
    expect(lurker.sheet.fields).toEqual(fields);
  });

  test.each([DRAKE_BLOCK, LURKER_BLOCK])('a block that was copied as one line', (block) => {
    const flat = block.replaceAll('\n', ' ');
    expect(holdsStatBlock(flat)).toBe(true);
    expect(readOne(flat).sheet).toEqual(readOne(block).sheet);
  });
});

describe('a bestiary', () => {
  const expected = inventedCreatures(40).map(valuesOf);

  test.each(['2014', '2024', 'markdown', 'pathfinder', 'open5e'])('in the layout %s', (layout) => {
    expect(readAll(bestiary(40, layout)).map(valuesOf)).toEqual(expected);
    expect(holdsStatBlock(bestiary(40, layout))).toBe(true);
  });

  test.each(['2014', '2024', 'pathfinder'])('in the layout %s, wrapped anywhere and without gaps', (layout) => {
    const text = bestiary(6, layout).replaceAll('\n\n', '\n');
    for (let width = 34; width < 80; width += 3)
      expect(readAll(wrapped(text, width)).map(valuesOf), `${width} wide`).toEqual(expected.slice(0, 6));
  });

  test('as Windows saves it', () => {
    expect(readAll(`\uFEFF${bestiary(3, '2024').replaceAll('\n', ' \r\n')}`)).toEqual(readAll(bestiary(3, '2024')));
  });
});

describe('abilities', () => {
  const scores = ['8 (−1)', '15 (+2)', '10 (0)', '11 (+0)', '3 (−4)', '20 (+5)'];
  const names = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'];

  const layouts = {
    'two rows': [names.join(' '), scores.join(' ')],
    'alternating lines': names.flatMap((name, at) => [name, scores[at]]),
    'six labels and then a row': [...names, scores.join(' ')],
    'six labels and then six lines': [...names, ...scores],
    'scores and then modifiers': [names.join('\t'), '8 15 10 11 3 20', '(-1) (+2) (+0) (+0) (-4) (+5)'],
    columns: [
      'MOD SAVE MOD SAVE MOD SAVE',
      'S tr 8 −1 −1 Dex 15 +2 +2 Con10 +0 +0',
      'Int 11 +0 +0 WIS 3 −4 4 Cha 20 +5 +5',
    ],
    tabs: [
      '\t\tMod\tSave',
      'STR\t8\t-1\t-1',
      'DEX\t15\t+2\t+2',
      'CON\t10\t+0\t+0',
      '\t\tMod\tSave',
      'INT\t11\t+0\t+0',
      'WIS\t3\t-4\t-4',
      'CHA\t20\t+5\t+5',
    ],
    'rows of a table': [
      '| | Str. | Dex. | Con. | Int. | Wis. | Cha. |',
      '|-|-|-|-|-|-|-|',
      '| Score | 8 | 15 | 10 | 11 | 3 | 20 |',
      '| Saving Throw | -1 | +2 | +0 | +0 | -4 | +5 |',
    ],
  };

  test.each(Object.entries(layouts))('as %s', (_, lines) => {
    const { sheet } = readOne(['Fen Hag', 'AC 14', 'HP 52', ...lines, 'Skills Stealth +4'].join('\n'));
    const values = sheet.fields.slice(2).map(({ name, value }) => `${name} ${value}`);
    expect(values).toEqual(['Initiative 2', 'Str -1', 'Dex 2', 'Con 0', 'Int 0', 'Wis -4', 'Cha 5']);
  });
});

describe('a paste', () => {
  const CLAW = 'Claw. Melee Attack Roll: +4, reach 5 ft. Hit: 7 (2d4 + 2) Slashing damage.';
  const claw = { name: 'Claw', bonus: 4, damage: '2d4+2' };

  test('has an initiative that is not its Dexterity, and saves in its columns', () => {
    const hag = readOne(
      'Fen Hag\nMedium Fey, Evil\nAC 13    Initiative +6 (16)\nHP 44\nStr 14 +2 +2 Dex 15 +2 +5 Con17 +3 +3',
    );
    expect(hag).toMatchObject({ ac: 13, hp: 44, initiative: 6 });
    expect(['Dex', 'Dex save', 'Con'].map((name) => fieldOf(hag, name).value)).toEqual([2, 5, 3]);
  });

  test.each([
    '(AC 10; HP 5; Immunity to Acid).',
    '(\nAC 10; HP 5).',
    '(AC 10;\nHP 5).',
    'which has\nAC 10 and 5\nhit points.',
  ])('takes nothing from a web %j', (web) => {
    const hag = readOne(withActions(`Web. The target is held by a web ${web}`, CLAW));
    expect(hag).toMatchObject({ ac: 14, hp: 52, attacks: [claw] });
  });

  test('has its labels in any order, with each value under its label', () => {
    const text = `Fen Hag\n\nSpeed\n30 ft.\nHit Points\n52 (8d8 + 16)\nLanguages\nSylvan\nArmour Class\n14\n\n${CLAW}`;
    expect(valuesOf(readOne(text))).toEqual({ name: 'Fen Hag', ac: 14, hp: 52, attacks: [claw] });
  });

  test('mends words and dice that a page broke', () => {
    const page =
      'Claw. Melee Weapon Attack: +4 to hit. Hit: 7 (2d4 +\nSystem Reference Document 5.1\n288\n2) slash-\ning damage.';
    expect(rowsOf(readOne(withActions(page)))).toEqual([{ name: 'Claw', type: 'roll', dice: 'd20+4; 2d4+2 slashing' }]);
  });

  test.each(['Claw\n', 'Claw ', 'Claw.', 'Claw: ', 'Claw – '])('finds the name in %j', (name) => {
    expect(readOne(withActions('Hop. It hops.', CLAW.replace('Claw. ', name))).attacks).toEqual([claw]);
  });

  test('says that an attack without a name was not read', () => {
    expect(readOne(withActions(CLAW.replace('Claw. ', '')))).toMatchObject({
      attacks: [],
      unread: [expect.stringContaining('no name')],
    });
  });

  test('parts creatures whose sizes are unknown', () => {
    const block = (name) => withActions(CLAW).replace('Fen Hag\nMedium', `${name}\nTitanic`);
    const creatures = readAll([block('Old One'), withActions(CLAW), block('Older One')].join('\n'));
    expect(creatures.map(({ name, hp, attacks }) => [name, hp, attacks.length])).toEqual([
      ['Old One', 52, 1],
      ['Fen Hag', 52, 1],
      ['Older One', 52, 1],
    ]);
  });

  test('has a page’s number on any line', () => {
    const lines = DRAKE_BLOCK.split('\n');
    for (let at = 0; at <= lines.length; at++)
      expect(readOne(lines.toSpliced(at, 0, '288').join('\n')), `line ${at}`).toMatchObject({
        name: 'Marsh Drake',
        sheet: readOne(DRAKE_BLOCK).sheet,
      });
  });

  test('finds an attack that runs on from another action', () => {
    expect(readOne(withActions(`Multiattack. It claws twice ${CLAW}`)).attacks).toEqual([claw]);
  });

  test('takes the usual armour class of one who changes shape, and keeps the form in an attack’s name', () => {
    const text = withActions(CLAW.replace('Claw', 'Claw (Otter or\nHybrid Form Only)'));
    expect(
      readOne(text.replace('Class 14', 'Class 11 in humanoid form, 12 (natural\narmor) in otter form')),
    ).toMatchObject({
      ac: 11,
      attacks: [{ ...claw, name: 'Claw (Otter or Hybrid Form Only)' }],
    });
  });

  test('is named by the line above its size, whatever else is above that', () => {
    const text = 'Hags\nHuge Fen Hag\nLegacy\nHuge swarm of\nTiny fey, unaligned\nAC 12\nHP 9';
    expect(readOne(text).name).toBe('Huge Fen Hag');
    expect(readOne(text).text).toContain('Hags');
  });

  test('says which numbers it lacks, and guesses none', () => {
    const read = importCreatures(
      'Called Spirit\nLarge Fey, Neutral\nAC 11 + the spell’s level\nHP 40 + 10 for each level',
    );
    expect(read.value.creatures[0].sheet.fields).toEqual([]);
    expect(read.value.warnings).toEqual(['“Called Spirit”: No hit points, armour class or initiative could be found.']);
  });

  test('keeps every word, and what looks like markup stays words', () => {
    const { text } = readOne(
      `${DRAKE_BLOCK}\nHoard. It keeps <script>x</script> and [a list] of #tags, $5 and ==more==.`,
    );
    const wordsOf = (words) => words.toLowerCase().match(/\p{L}+|\d+/gu);
    expect(
      wordsOf(DRAKE_BLOCK)
        .slice(2)
        .filter((word) => !wordsOf(text).includes(word)),
    ).toEqual([]);
    expect(text).toContain('**Armor Class** 16 (natural armor)\n**Hit Points** 98');
    expect(text).toContain('### Actions\n\n**Multiattack.** It bites once and claws twice.');
    expect(readMarkdown(text).at(-1).children.slice(1).join('')).toBe(
      ' It keeps <script>x</script> and [a list] of #tags, $5 and ==more==.',
    );
  });
});

describe('Pathfinder', () => {
  test.each(['[one-action] ', '[one-action]', '◆ ', '⬻ ', '\ue902 ', '1 ', 'A ', 'Single Action ', '`pf2:1` ', ''])(
    'has %j as the sign of an action',
    (sign) => {
      expect(readOne(LURKER_BLOCK.replaceAll('[one-action] ', sign)).attacks).toEqual([
        { name: 'jaws', bonus: 10, damage: '1d10+5' },
        { name: 'tail', bonus: 10, damage: '1d6+5' },
      ]);
    },
  );

  test('as a web page has it, with a second pool of hit points', () => {
    const hydra = readOne(`Fen Hydra
Creature 6
Huge
Beast
Source Our Bestiary pg. 12
Perception +17; low-light vision
Items iron shield (Hardness 5,
HP 20, BT 10)
AC 23 (25 with shield raised); Fort +15, Ref +12, Will +10; +1 status to all saves vs. magic
HP (body) 90, regeneration 10
HP (head) 15
Speed 25 feet
Melee [one-action] +1 striking hook +16 [ +11/+6 ] ( reach 10 feet , trip ),
Damage 2d6+7 slashing plus 1d6 acid and 1d4 persistent bleed
Ranged [one-action] net +12 (range increment 20 feet), Effect entangled`);
    expect(hydra).toMatchObject({ name: 'Fen Hydra', ac: 23, hp: 90, initiative: 17 });
    expect(rowsOf(hydra).slice(-2)).toEqual([
      { name: '+1 striking hook', type: 'roll', dice: 'd20+16; 2d6+7 slashing; 1d6 acid', text: 'reach 10 feet, trip' },
      { name: 'Net', type: 'roll', dice: 'd20+12', text: 'range increment 20 feet' },
    ]);
  });
});

describe('one line', () => {
  test.each([
    ['AC 15 HP 22', { ac: 15, hp: 22 }],
    ['hp 22 ac 15', { ac: 15, hp: 22 }],
    ['22 hp 15 ac', { ac: 15, hp: 22 }],
    ['HP 1,200', { hp: 1200 }],
    ['22 HP', { hp: 22 }],
    ['14 HP 1 Armor 12 STR', { ac: 1, hp: 14 }],
    ['Guard 2: AC 16, HP 11 (2d8+2), init -1', { name: 'Guard 2', ac: 16, hp: 11, initiative: -1 }],
    ['AC 6 [13], HD 1 (4hp), Att 1 × club (1d4)', { ac: 13, hp: 4, attacks: [{ name: 'club', damage: '1d4' }] }],
    [
      'Bog imp AC 12 HP 9 bite +4 (1d6+2)',
      { name: 'Bog imp', ac: 12, hp: 9, attacks: [{ name: 'bite', bonus: 4, damage: '1d6+2' }] },
    ],
  ])('%s', (line, values) => {
    expect(valuesOf(readOne(line))).toEqual({ name: 'Creature', attacks: [], ...values });
    expect(holdsStatBlock(line)).toBe(true);
  });

  test('hit points that are dice are rolled, and are not 12', () => {
    const creature = readOne('hp 12d8');
    expect(creature).not.toHaveProperty('hp');
    expect(creature.sheet.fields).toEqual([{ name: 'Hit points', type: 'roll', role: 'hit points', dice: '12d8' }]);
    expect(creature.lacks).toEqual(['name', 'armour class', 'initiative']);
  });

  test('Cairn’s Armor is no defence, and of two dice the higher counts', () => {
    const troll = readOne(
      '# Moss Troll\n\n14 HP, 1 Armor, 14 STR,\n4 WIL, claws (d8+d8), roots (d10+d8, _blast_) or club (d10)\n\n- Sleeps by day.',
    );
    expect(troll).toMatchObject({ name: 'Moss Troll', ac: 1, hp: 14, lacks: [] });
    expect(troll.attacks.map(({ name, damage }) => `${name} ${damage}`)).toEqual([
      'claws d8+d8',
      'roots d10+d8',
      'club d10',
    ]);
    expect(fieldOf(troll, 'Armor')).toEqual({ name: 'Armor', type: 'stat', value: 1 });
    expect(rowsOf(troll).map(({ dice }) => dice)).toEqual(['2d8kh1', '{d10,d8}kh1', 'd10']);
  });

  test.each([
    'Imp: AC 12, HP 9\nHag: AC 14, HP 52',
    'Imp\n9 HP, 8 STR, bite (d6)\nHag\n52 HP, 2 Armor, claws (d8)',
    '## Imp\n\n9 HP, 8 STR\n\n- Regains 6 HP, once.\n- **Critical Damage**: It laughs.\n\n## Hag\n\n52 HP, 14 WIL',
    'IMP\nA small and spiteful thing.\nAC 12, HP 9, ATK 1 bite +2 (1d4)\nHAG\nOld as the fen.\nAC 14, HP 52, ATK 2 claw +4 (1d6)',
  ])('several are several: %j', (text) => {
    expect(readAll(text).map(({ name, hp }) => `${name} ${hp}`)).toEqual(['Imp 9', 'Hag 52']);
    expect(holdsStatBlock(text)).toBe(true);
  });

  test('one without a name is called after its file', () => {
    expect(readAll('AC 15 HP 22', 'foes/bog_imp.txt')[0].name).toBe('Bog imp');
  });
});

const BITE = 'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.';
const IMP = { name: 'Bog Imp', ac: 13, hp: 9, initiative: 2, attacks: [{ name: 'Bite', bonus: 4, damage: '1d6+2' }] };

describe('Markdown and YAML', () => {
  const quoted = (text) => text.replace(/^/gm, '> ');
  const table = '|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|:-:|:-:|:-:|:-:|\n|8 (-1)|14 (+2)|10 (+0)|10 (+0)|8 (-1)|8 (-1)|';
  const yaml = `name: Bog Imp\nac: 13\nhp: 9\nstats: [8, 14, 10, 10, 8, 8]\nactions:\n  - name: Bite\n    desc: "${BITE}"`;

  test.each(
    Object.entries({
      'a block quote': `___\n${quoted(`## Bog Imp\n*Tiny fiend*\n___\n- **Armor Class** 13\n- **Hit Points** 9\n___\n${table}\n### Actions\n***Bite.*** ${BITE}`)}`,
      'a callout': `---\ntags: [foe]\n---\n${quoted(`[!infobox]\n# Bog Imp\n| |\n| - |\n**AC** 13 **Initiative** +2 (12)\n**HP** 9\n![[imp.png]]`)}\n\n## Actions\n\n_**Bite**_. ${BITE}`,
      'a list with no “Hit:”':
        '## Bog Imp\n\n*Tiny Fiend*\n\n- **Armor Class:** 13\n- **Hit Points:** 9\n- **Initiative**: +2 (12)\n\n### Actions\n\n***Bite.*** *Melee Attack Roll:* +4, reach 5 ft. 5 (1d6 + 2) [[Piercing]] damage.',
      'a description under its heading': `# Bog Imp\n\nIt lives in wet boots.\n\n*Tiny fiend*\n\n| Armor Class | 13 |\n|-|-|\n| Hit Points | 9 |\n\n${table}\n\n#### Bite\n${BITE}`,
      YAML: yaml,
      'YAML from a web page': yaml.replaceAll(': ', ':\u00A0'),
      'YAML without quotes': yaml.replaceAll('"', ''),
      'a code block': `Some words.\n\n\`\`\`statblock\n${yaml}\n\`\`\`\n`,
      'a code block in a callout': `> [!note]\n${quoted(`\`\`\`statblock\n${yaml}\n\`\`\``)}`,
      'a note’s properties': `---\n${yaml}\n---\nIt lives in wet boots.`,
      'properties and a heading': `---\nhp: 9\nac: 13\nmodifier: 2\n---\n# Bog Imp\n\n***Bite.*** ${BITE}`,
    }),
  )('%s', (_, text) => {
    expect(valuesOf(readOne(text))).toEqual(IMP);
    expect(holdsStatBlock(text)).toBe(true);
  });

  test('a code block in Pathfinder’s layout', () => {
    const line = (key, name, desc) => `${key}:\n  - name: ${name}\n    desc: "${desc}"\n`;
    const imp = readOne(
      `\`\`\`statblock\nname: Bog Imp\nmodifier: 2\nabilityMods: [0, 4, 1, 0, 1, 2]\nac: 13\nhp: 9\n${line('perception', 'Perception', 'Perception +2; __darkvision__')}${line('armorclass', 'AC', '13; __Fort__: +3 (1d20+3); __Ref__: +7; __Will__: +4')}${line('health', 'HP', '9; __Weaknesses__ [[cold]] 2')}${line('attacks', 'Melee', '⬻ Bite +4 ([[agile]])\\n__Damage__ 1d6+2 (1d6+2) piercing')}\`\`\``,
    );
    expect(imp).toMatchObject({ ...IMP, rules: 'four-degrees' });
    expect([fieldOf(imp, 'Reflex').value, fieldOf(imp, 'Weaknesses').value]).toEqual([7, 'cold 2']);
  });

  test('YAML with a slip gives its simple lines, keeps the rest, and says so', () => {
    const imp = readOne(yaml.replace('8, 8]', '8, 8'));
    expect(imp).toMatchObject({ ac: 13, hp: 9, attacks: [] });
    expect(imp.unread).toContainEqual(expect.stringContaining('YAML'));
    expect(imp.text).toContain('piercing damage');
  });
});

describe('JSON', () => {
  const actions = [{ name: 'Bite', desc: BITE }];
  const tracked = {
    Name: 'Bog Imp',
    HP: { Value: 9 },
    AC: { Value: 13 },
    InitiativeModifier: 1,
    Abilities: { Dex: 12 },
    Actions: [{ Name: 'Bite', Content: BITE }],
  };
  const first = { name: 'Bog Imp', armor_class: 13, hit_points: 9, dexterity: 14 };

  test.each(
    Object.entries({
      'Open5e 1': { ...first, actions, reactions: null, legendary_actions: '' },
      'its fixtures': [
        { model: 'api.monster', fields: { ...first, actions_json: JSON.stringify(actions), reactions_json: 'null' } },
      ],
      '5e-bits': {
        ...first,
        armor_class: [
          { type: 'dex', value: 13 },
          { type: 'spell', value: 16 },
        ],
        actions,
      },
      'Improved Initiative, whose modifier is added to Dexterity': [tracked],
      'its export': {
        'Creatures.a1': JSON.stringify(tracked),
        'SavedEncounters.b2': { Combatants: [{ StatBlock: tracked }] },
      },
    }),
  )('%s', (_, data) => {
    expect(valuesOf(readOne(JSON.stringify(data)))).toEqual(IMP);
    expect(holdsStatBlock(JSON.stringify(data, null, 2))).toBe(true);
  });

  test('Open5e 2 is read from its prose, and not from what it says of its attacks', () => {
    const wrong = [{ to_hit_mod: 0, damage_die_count: 9, damage_type: { name: 'Thunder' } }];
    const imp = readOne(
      JSON.stringify({
        ...first,
        initiative_bonus: 5,
        saving_throws: { wisdom: 3 },
        resistances_and_immunities: { damage_immunities: [{ name: 'Fire' }], damage_immunities_display: '' },
        actions: [
          { name: 'Nip', desc: 'It makes one Bite attack.', action_type: 'Legendary action', legendary_action_cost: 2 },
          {
            ...actions[0],
            action_type: 'ACTION',
            attacks: wrong,
            usage_limits: { type: 'RECHARGE_ON_ROLL', param: 4 },
          },
        ],
      }),
    );
    expect(valuesOf(imp)).toEqual({ ...IMP, initiative: 5 });
    expect(rowsOf(imp)).toEqual([{ name: 'Bite', type: 'roll', dice: 'd20+4; 1d6+2 piercing', uses: 'Bite' }]);
    expect(rowsOf(imp, 'Legendary actions')).toMatchObject([{ dice: 'd20+4; 1d6+2 piercing', cost: 2 }]);
    expect([fieldOf(imp, 'Bite').recharge, fieldOf(imp, 'Wis save').value, fieldOf(imp, 'Immunities').value]).toEqual([
      4,
      3,
      'fire',
    ]);
  });

  test('a Foundry actor is refused with its cause', () => {
    const actor = JSON.stringify({
      name: 'Bog Imp',
      type: 'npc',
      system: { attributes: { hp: { max: 9 } } },
      items: [],
    });
    expect(holdsStatBlock(actor)).toBe(true);
    expect(importCreatures(actor).error).toMatchObject({
      code: 'foundry-actor',
      message: expect.stringContaining('Foundry'),
    });
  });
});

describe('a card’s own words', () => {
  test.each([
    ['He limps, and has **hp 22** and init +2.', { hp: 22, initiative: 2 }],
    ['A brute of 30 hit points (AC 12).', { hp: 30, ac: 12 }],
    ['hp 22\n\nHe is quick: initiative: 1d20+3.', { hp: 22, initiative: 3 }],
    ['---\nhp: 9\nac: 13\nmodifier: -1\n---\nHe limps.', { hp: 9, ac: 13, initiative: -1 }],
  ])('%j', (text, values) => {
    expect(valuesOf(creatureIn(text, 'Old Brann'))).toEqual({ name: 'Old Brann', attacks: [], ...values });
  });

  test('a place in the order is no bonus', () => {
    expect(creatureIn('He acts at init 15.', 'Brann').sheet.fields).toEqual([
      { name: 'Initiative', type: 'roll', role: 'initiative', dice: '15' },
    ]);
  });

  test('words without numbers are no creature', () => {
    expect(creatureIn('He keeps 22 geese.', 'Brann')).toBeUndefined();
  });
});

test.each([
  'Ambush (d4)\n1 Imp: AC 12, HP 9\n2 Hag: AC 14, HP 52\n3 Fog\n4 Nothing',
  '1. Imp (AC 12, HP 9)\n2. Hag (AC 14, HP 52)\n3. Eel (AC 11, HP 4)',
  '| d4 | Foe |\n|-|-|\n| 1 | Imp, AC 12, HP 9 |\n| 2-4 | Hag, AC 14, HP 52 |',
  'Name,AC,HP\nImp,12,9\nHag,14,52',
  'Potions\nHeals 5 HP\nGrants AC 15\nTastes of mud',
  '# The mill\n\nThe wheel has stopped.\n\n## Brann\n\nThe miller (AC 12, HP 22) owes money.\n\n## The loft\n\nRats.',
  '# The mill\n\nThe wheel has stopped.\n\n## Brann\n\nAC 12, HP 22\n\nHe owes money.',
  'Brann (AC 12, HP 22) waits by the mill. He owes money to the hag.',
  'Torv\nHP 22\nAC 15\nDex +3\nAxe +5 (1d6+3)',
  'Torv\nHP 22/30\nAC 15\nStr +3',
  'Torv\nHP 22, AC 15\nLongsword d20+7; 1d8+4',
  'name: Mine\nsheet:\n  - name: HP\n    start: 10\nhp: 3\nac: 4',
  '{"name":"Loot","results":[{"text":"A ring of AC 15"}]}',
])('%j is no stat block', (text) => {
  expect(holdsStatBlock(text)).toBe(false);
});

test('a stat block whose hit points are words is one all the same, and lacks them', () => {
  const text = 'Door Warden\nMedium undead\nArmor Class 17\nHit Points a third of its caller’s\nSpeed 30 ft.';
  expect(holdsStatBlock(text)).toBe(true);
  expect(readOne(text)).toMatchObject({ name: 'Door Warden', ac: 17, lacks: expect.arrayContaining(['hit points']) });
});

test('a stat block with neither number is no table, and is refused with its cause', () => {
  const text = 'Echo\nMedium construct\nArmor Class as its caller’s\nHit Points half of its caller’s\nSpeed 30 ft.';
  expect(holdsStatBlock(text)).toBe(true);
  expect(importCreatures(text).error.message).toContain('needs its hit points or its armour class');
});

test('a record whose hit points are empty is a creature by its armour class, and lacks them', () => {
  const record = { Name: 'Wisp', HP: { Value: null }, AC: { Value: 14 } };
  expect(readOne(JSON.stringify(record))).toMatchObject({ ac: 14, lacks: expect.arrayContaining(['hit points']) });
});
