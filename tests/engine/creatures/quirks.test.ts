import { describe, expect, test } from 'vitest';
import { fieldOf, readOne, rowsOf, valuesOf, withActions } from './support';

// What published bestiaries and people's vaults do, beyond their formats' plain forms.

describe('Cairn', () => {
  test.each([
    '5 HP, 1 Armor, 12 STR, 6 WIL, beak (d6)',
    '5 HP, Armor 1, STR 12, WIL 6, beak (d6)',
    'HP 5 Armor 1 STR 12 WIL 6, beak (d6)',
    '5 HP, 1 Armor, 12 STR, 6 WIL, beak (d6), shell (3 Armor when shut)',
  ])('%s', (line) => {
    const heron = readOne(`# Mud Heron\n\n${line}`);
    expect(heron.sheet.fields.slice(1, -1).map(({ name, value }) => `${name} ${value}`)).toEqual([
      'Armor 1',
      'STR 12',
      'WIL 6',
    ]);
    expect(heron).toMatchObject({ hp: 5, ac: 1 });
  });

  test.each([
    '\n- Flocks follow an elder with a crest (2 Armor) and a spur (d10).',
    '\n- Critical damage: its cry numbs the victim (d6 DEX damage)',
    'A flock follows an elder with a spur (d10).',
    '6’ tall, with a spur (d10) when old.',
  ])('a description holds no attacks: %j', (words) => {
    expect(valuesOf(readOne(`# Mud Heron\n5 HP, 1 Armor, beak (d6)\n${words}`))).toEqual({
      name: 'Mud Heron',
      ac: 1,
      hp: 5,
      attacks: [{ name: 'beak', damage: 'd6' }],
    });
  });
});

test('labels whose line breaks were lost are parted', () => {
  const labels = 'Skills Stealth +4 Damage Resistances Cold Immunities Acid; ProneSenses Darkvision 60 ft. CR 2';
  const hag = readOne(withActions().replace('Actions', labels));
  expect([fieldOf(hag, 'Resistances').value, fieldOf(hag, 'Immunities').value]).toEqual(['cold', 'acid; prone']);
  expect(hag.text).toContain('**Senses** Darkvision 60 ft.\n**CR** 2');
});

test('what is left of a link is shown as its words', () => {
  const { text } = readOne(withActions('Sink. It has Cover|XPHB|Half Cover in a Cube [Area of Effect]|XPHB|Cube.'));
  expect(text).toContain('It has Half Cover in a Cube.');
});

test('“False” in a file is nothing', () => {
  const hag = readOne(JSON.stringify({ name: 'Fen Hag', hit_points: 52, desc: 'False', damage_immunities: 'False' }));
  expect(hag.text).toBe('**Hit Points** 52');
});

test('an admonition with a dice roller’s marks', () => {
  const hag = readOne(
    [
      '```ad-statblock\ntitle: Fen Hag\n*Medium fey*\n- **Armor Class** 14\n- **Hit Points** 52',
      '- **Saving Throws** ⏤\n- **Skills** ⏤\n## Actions',
      '***Claw.*** *Melee Weapon Attack:* `dice: d20+5` (`+5`) to hit. *Hit:* 7 (`dice: 1d8 + 3|avg` (`1d8 + 3`)) cold damage.',
      '***Bite.*** *Melee Weapon Attack:* +4 to hit. *Hit:* `dice:1d6|avg|text(3)` (`1d6`) cold damage.',
      '```\n^statblock',
    ].join('\n'),
  );
  expect(hag.name).toBe('Fen Hag');
  expect(rowsOf(hag).map(({ dice }) => dice)).toEqual(['d20+5; 1d8+3 cold', 'd20+4; 1d6 cold']);
  expect(hag.text).not.toMatch(/statblock|title/);
});

describe('Pathfinder', () => {
  test.each([
    ['**Melee** `pf2:1` tongue', '+8 ()\n__Damage__  2d6 + 2 acid'],
    ['Melee strike', 'tongue +8 (`pf2:1`) (agile), **Damage** 2d6+2 acid'],
  ])('a strike in a code block, named %s', (name, desc) => {
    const yaml = `name: Silt Toad\nhp: 30\nabilityMods: [1]\nhealth: [{ name: HP, desc: "30" }]\nattacks: ${JSON.stringify([{ name, desc }])}`;
    expect(readOne(`\`\`\`statblock\n${yaml}\n\`\`\``).attacks).toEqual([
      { name: 'tongue', bonus: 8, damage: '2d6+2' },
    ]);
  });

  const toad = (...lines) =>
    rowsOf(readOne(['Silt Toad Creature 2', 'AC 17; Fort +9, Ref +6, Will +5', 'HP 30', ...lines].join('\n')));

  test('an ability may end on its DC, and the next one’s save is not its own', () => {
    expect(
      toad('Squeeze [one-action] 1d6 bludgeoning, DC 18', 'Toad Slime (poison) Saving Throw DC 16 Fortitude'),
    ).toMatchObject([
      { name: 'Squeeze', type: 'text' },
      { name: 'Toad Slime', save: 'Fortitude', dc: 16 },
    ]);
  });

  test('a strike has no save of its own', () => {
    expect(toad('Melee tongue +8, Damage 1d6 acid Toad Slime (poison) Saving Throw DC 16 Fortitude')).toHaveLength(1);
  });
});
