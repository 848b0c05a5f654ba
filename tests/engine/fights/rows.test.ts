import { describe, expect, test } from 'vitest';
import { conditionRules } from '../../../engine/desk/fights/rules/condition';
import { conditionsOf } from '../../../engine/desk/fights/rules/turns';
import { NO_RULESET } from '../../../engine/rulesets/lookup';
import { readRuleset } from '../../../engine/rulesets/read';
import { DRAKE, entrantOf, LURKER } from '../support/creatures';
import { openRows } from '../support/rows';

const withTorv = (shipped) =>
  openRows(shipped, '/character Torv: HP 24', '/fight Torv 20, Ogre 12 hp59 ac11, Rat 3 hp4');
const RULESETS = ['fifth-edition', 'four-degrees', ''];

describe('a row’s numbers', () => {
  test.each(RULESETS)('temporary hit points do not add up, and are the sheet’s too (%s)', async (shipped) => {
    const table = await withTorv(shipped);
    const both = async () => [(await table.points()).Torv, await table.reading('Torv', 'Temporary HP')];
    const seen = [];
    for (const line of ['torv temp 5', 'torv thp 8', 'torv -3', 'torv temp =2', 'torv -6', 'torv +4 temp hp']) {
      await table.type(line);
      seen.push((await both()).join(' '));
    }
    expect(seen).toEqual(['24+5 5', '24+8 8', '24+5 5', '24+2 2', '20/24 0', '20+4/24 4']);
    expect(await table.refusal('torv temp 3')).toMatch(/do not add up/);
    await table.edit('Torv', { do: 'set', field: 'stat:temporaryhp', value: 9 });
    expect(await both()).toEqual(['20+9/24', '9']);
  });

  test.each(RULESETS)('a character’s armour class and most hit points are their sheet’s (%s)', async (shipped) => {
    const table = await withTorv(shipped);
    await table.type('torv ac 17', 'torv max 40');
    expect([await table.reading('Torv', 'Armour class'), await table.reading('Torv', 'HP')]).toEqual(['17', '40/40']);
    await table.edit('Torv', { do: 'set', field: 'stat:armourclass', value: 19 });
    await table.type('/end', '/fight Wolf hp9');
    expect(await table.row('Torv')).toMatchObject({ armour: 19, max: 40 });
  });

  test('a foe’s are secret, and a seat has its own', async () => {
    const table = await withTorv('fifth-edition');
    const seat = await table.seat(await table.idOf('Torv'));
    const before = [await seat.see(), await table.told()];
    await table.type('ogre ac 17', 'ogre max 40', 'ogre temp 6');
    expect(await table.row('Ogre')).toMatchObject({ armour: 17, max: 40, temp: 6, conditions: [] });
    expect([await seat.see(), await table.told()]).toEqual(before);
    await seat.send('changeCombatant', { change: { kind: 'temp', amount: '5' } });
    expect((await seat.see()).seat.people[0].row).toMatchObject({ temp: 5, armour: 10 });
    expect((await seat.send('changeCombatant', { change: { kind: 'rename', name: 'X' } })).error.code).toBe(
      'host-only',
    );
  });

  test('a new name is told once, and one that was hidden is never told', async () => {
    const table = await withTorv('');
    await table.type('/fight Grub 9 hp5 hidden, Vampire 1 hp5 hidden', '/next', 'ogre rename Grub');
    expect((await table.told()).at(-1)).toMatchObject({ title: 'Ogre is now called Grub' });
    expect((await table.latest()).changes ?? []).toEqual([]);
    await table.type('vampire rename Old man', 'old man reveal', 'torv rename "Torv 2"');
    expect(Object.keys(await table.points())).toEqual(['Torv 2', 'Grub', 'Grub 2', 'Rat', 'Old man']);
    expect(await table.idOf('Torv 2')).toBeDefined();
    await table.type('/end');
    expect(JSON.stringify(await table.told())).not.toMatch(/Vampire|Grub 2/);
  });
});

describe('conditions', () => {
  const ogres = async (table) => conditionsOf(await table.fight(), await table.row('Ogre'));

  test.each([
    ['four-degrees', 'frightened 2', { level: 2, fades: true }],
    ['four-degrees', 'sickened', { level: 1 }],
    ['four-degrees', 'clumsy 2 for 3 rounds', { level: 2, left: 3 }],
    ['four-degrees', 'prone 2', { left: 2 }],
    ['fifth-edition', 'frightened 2', { left: 2 }],
    ...RULESETS.map((shipped) => [shipped, 'exhaustion 2', { level: 2 }]),
  ])('under “%s”, ogre %s', async (shipped, words, expected) => {
    const table = await withTorv(shipped);
    await table.type(`ogre ${words}`);
    const [{ level, left, fades }] = await ogres(table);
    expect({ level, left, fades }).toEqual(expected);
  });

  test('a level that fades falls as its bearer’s turn ends, on the sheet too, and comes back with the turn', async () => {
    const table = await withTorv('four-degrees');
    await table.type('torv frightened 2', 'torv sickened 2');
    const seen = [];
    for (const line of ['/next', '/next', '/next', '/next', '/back', 'torv init 30', '/back', '/back']) {
      await table.type(line);
      seen.push((await table.seen('Torv')).join(', '));
      expect(await table.reading('Torv', 'Conditions')).toBe(seen.at(-1));
    }
    expect(seen.map((words) => /Frightened (\d)/.exec(words)?.[1]).join()).toBe('1,1,1,,1,1,1,1');
    expect(seen.every((words) => words.endsWith('Sickened 2'))).toBe(true);
    expect(JSON.stringify(await table.told())).not.toContain('no longer Frightened 2');
  });

  test('with no ruleset, a Pathfinder creature has the levels that Four degrees has', async () => {
    const table = await withTorv('');
    await table.do('joinFight', { entrants: [entrantOf(LURKER)] });
    await table.type('lurker and ogre frightened 2', 'lurker off-guard');
    expect([await table.seen('Silt lurker'), await table.seen('Ogre')]).toEqual([
      ['frightened 2', 'off-guard'],
      ['frightened'],
    ]);
    const { ruleset } = await (await withTorv('four-degrees')).cast();
    const brought = conditionRules(NO_RULESET, 'four-degrees');
    for (const { name, levels, fades } of conditionRules(ruleset).slice(0, ruleset.conditions.length))
      expect(brought.find((each) => each.name === name.toLowerCase())).toEqual({
        name: name.toLowerCase(),
        levels,
        fades,
      });
  });

  test('a ruleset is told that only a level can fade', () => {
    expect(
      JSON.stringify(
        readRuleset('name: A\nchecks: { Try: { roll: d6 } }\nconditions: [{ name: Shaken, fades: true }]'),
      ),
    ).toContain('Only a level can fade');
  });

  test('a row’s and its sheet’s are the same, from either side', async () => {
    const table = await withTorv('fifth-edition');
    const seat = await table.seat(await table.idOf('Torv'));
    const both = async () => [await table.seen('Torv'), await table.reading('Torv', 'Conditions')];
    await table.type('torv concentrating');
    expect(await both()).toEqual([['Concentrating'], 'Concentrating']);
    await seat.send('line', { text: 'not concentrating' });
    await seat.send('line', { text: 'prone' });
    expect(await both()).toEqual([['Prone'], 'Prone']);
    await table.type('torv -prone', 'torv exhaustion 2');
    expect([...(await both()), await table.reading('Torv', 'Exhaustion')]).toEqual([['Exhaustion 2'], '', '2/6']);
    expect(await table.refusal('torv exhaustion 7')).toBe('Exhaustion can be 6 at most.');
    await table.type('torv exhaustion 0');
    expect(await table.reading('Torv', 'Exhaustion')).toBe('0/6');
  });

  test('a level is typed at a seat, and outside a fight', async () => {
    const table = await openRows('four-degrees', '/character Torv: HP 24', 'torv drained 2');
    await (await table.seat(await table.idOf('Torv'))).send('line', { text: 'clumsy 3' });
    await table.type('/fight Ogre hp9');
    expect(await table.seen('Torv')).toEqual(['Clumsy 3', 'Drained 2']);
  });

  test.each(RULESETS)('lasting ones outlive the fight, and those counted in rounds do not (%s)', async (shipped) => {
    const table = await withTorv(shipped);
    await table.type('torv poisoned', 'torv blinded 3', '/end', '/fight Wolf hp9');
    expect(await table.seen('Torv')).toEqual(['Poisoned']);
  });

  test('a secret one is on no sheet, and one from a private field is its player’s alone', async () => {
    const table = await withTorv('fifth-edition');
    const seat = await table.seat(await table.idOf('Torv'));
    const before = await table.project();
    await table.do('line', { text: 'torv charmed', audience: 'gm' });
    await seat.send('line', { text: 'exhaustion +1' });
    expect(await table.project()).toEqual(before);
    expect((await seat.see()).seat.people[0].row.conditions).toEqual(['Exhaustion 1']);
    expect(JSON.stringify((await seat.see()).seat)).not.toContain('Charmed');
  });

  test('a sheet that is made in mid-fight takes on its row’s', async () => {
    const table = await openRows(
      '',
      '/fight Aria 9 hp20 pc, Ogre 5 hp9',
      'aria poisoned',
      '/character Aria: HP 20',
      '/next',
    );
    expect([await table.seen('Aria'), await table.reading('Aria', 'Conditions')]).toEqual([['poisoned'], 'Poisoned']);
  });

  test('one that a creature is immune to is said to the GM alone', async () => {
    const table = await withTorv('');
    await table.do('joinFight', { entrants: [entrantOf(DRAKE)] });
    expect((await table.offered('drake poisoned'))[0].hint).toBe('Immune to poisoned');
    await table.type('foes poisoned');
    expect(JSON.stringify((await table.latest()).secret)).toContain('Marsh drake is immune to poisoned');
    expect(JSON.stringify(await table.told())).not.toContain('immune');
  });
});

describe('a word that is not understood', () => {
  test.each([
    'ogre lying',
    'ogre is lying',
    'ogre cursed 3',
    'foes lying',
    'ogre secretly vampire',
    'ogre dc 15',
    'torv lying',
  ])('Enter on “%s” publishes nothing', async (line) => {
    const table = await withTorv('fifth-edition');
    const before = [await table.project(), await table.told(), await table.fight()];
    await table.attempt('line', { text: line });
    expect([await table.project(), await table.told(), await table.fight()]).toEqual(before);
  });

  test('the start of a known condition is offered that condition, after the note', async () => {
    const table = await withTorv('');
    expect((await table.offered('ogre pois')).map(({ label }) => label)).toEqual([
      'Write it in the journal',
      'Ogre: poisoned',
      'Ogre: pois',
    ]);
    await table.type('ogre falls prone');
    expect(await table.seen('Ogre')).toEqual(['prone']);
  });

  test('it can be chosen or insisted on, and the campaign then knows it, unless it was a secret', async () => {
    const table = await withTorv('');
    const { key } = (await table.offered('ogre cursed 3')).find(({ command }) => command === 'changeCombatant');
    await table.do('line', { text: 'ogre cursed 3', key });
    await table.do('line', { text: 'ogre +lying', audience: 'gm' });
    await table.type('foes lying');
    expect(await table.seen('Rat')).toEqual([]);
    await table.type('ogre +glowing', '/end', '/fight Wolf hp9', 'wolf glowing', 'wolf cursed', 'wolf lying');
    expect(await table.seen('Wolf')).toEqual(['glowing', 'cursed']);
  });

  test.each([
    ['ogre took 12', '47/59'],
    ['the ogre took 12', '47/59'],
    ['ogre hit 12', '47/59'],
    ['ogre was hit for 12 fire', '47/59'],
    ['ogre fled', undefined],
  ])('%s', async (line, points) => {
    const table = await withTorv('');
    await table.type(line);
    expect((await table.points()).Ogre).toBe(points);
  });

  test.each([
    'ogre cursed 3',
    'ogre 12 fire',
    'ogre prone2',
    'ogre prone 2 3',
    'ogre prone 1d4',
    'ogre +dc15',
    'ogre +hp 30 left',
    'ogre ac 1d4',
    'ogre ac',
    'ogre temp',
    'ogre rename Grub 59',
    '/fight Troll 59 d20+2',
    '/fight Troll 12 59 7',
    '/fight Troll (59)',
    '/fight Troll59',
    '/fight Troll cr5 hp84',
  ])('“%s” is an error', async (line) => {
    const table = await withTorv('');
    const { length } = await table.entries();
    expect(await table.refusal(line)).toMatch(/./);
    expect(await table.entries()).toHaveLength(length);
  });
});

describe('turns', () => {
  test('until the first has passed, the top of the order has it, whatever is added or changed', async () => {
    const table = await openRows('', '/fight Ogre 12 hp9, Rat 3 hp9', 'ogre prone 1');
    const seen = [];
    const lines = [
      '/fight Wolf 15 hp9',
      'rat init 18',
      'rat later',
      'rat earlier',
      'rat remove',
      '/fight Spy 30 hidden',
    ];
    for (const line of [
      ...lines,
      'spy reveal',
      'spy died',
      '/next',
      '/back',
      '/fight Bat 40',
      '/next',
      '/fight Imp 50',
    ]) {
      await table.type(line);
      seen.push((await table.turn()).replace('1 ', ''));
    }
    expect(seen.join(' ')).toBe('Wolf Rat Wolf Rat Wolf Spy Spy Wolf Ogre Wolf Bat Wolf Wolf');
    expect(await table.seen('Ogre')).toEqual(['prone']);
  });

  test('a hidden foe at the top shows in nothing, even once it has had its turn', async () => {
    const [plain, secretive] = [
      await openRows('', '/fight Aria 20 pc, Ogre 12 hp9'),
      await openRows('', '/fight Aria 20 pc, Ogre 12 hp9, Spy 25 hidden', '/next'),
    ];
    for (const line of ['/fight Wolf 22 hp9', 'aria init 30', 'aria remove']) {
      for (const table of [plain, secretive]) await table.type(line);
      expect(await secretive.project()).toEqual(await plain.project());
    }
    expect(await secretive.turn()).toBe('1 Wolf');
  });

  test('one of the party who is down keeps their turn until they are dead, and the summary tells the two apart', async () => {
    const table = await openRows('', '/fight Ogre 20 hp9, Aria 15 hp9 pc, Bram 12 pc, Rat 3 hp9, Bat 2 hp9');
    await table.type('aria -9', 'bram down', 'rat died');
    const round = async (count) => {
      const turns = [];
      while (turns.length < count) await table.type('/next').then(async () => turns.push(await table.turn()));
      return turns;
    };
    expect(await round(4)).toEqual(['1 Aria', '1 Bram', '1 Bat', '2 Ogre']);
    await table.type('aria died');
    expect((await table.latest()).title).toBe('Aria is dead');
    expect(await round(1)).toEqual(['2 Bram']);
    await table.type('/end');
    expect((await table.latest()).rows.map(({ label, text }) => `${label}: ${text}`)).toEqual([
      'Dead: Aria',
      'Down: Bram and Rat',
      'Standing: Ogre and Bat',
    ]);
  });
});

describe('the party', () => {
  test.each(RULESETS)('wounds last until a rest, with no sheet too (%s)', async (shipped) => {
    const table = await openRows(
      shipped,
      '/fight Aria hp30 ac15 pc, Ogre hp59',
      'everyone -12',
      '/end',
      '/fight Ogre hp59',
    );
    expect(await table.points()).toEqual({ Aria: '18/30', Ogre: '59/59' });
    expect((await table.row('Aria')).armour).toBe(15);
    if (shipped === 'fifth-edition') expect(await table.refusal('/rest short')).toMatch(/full already/);
    await table.type('/rest');
    expect((await table.points()).Aria).toBe('30/30');
    expect(JSON.stringify((await table.told()).at(-1))).not.toMatch(/Hit points/);
    await table.type('aria -5', '/end', '/rest aria', '/fight Ogre hp59');
    expect((await table.points()).Aria).toBe('30/30');
  });

  test('whoever plays a hidden character has the row, and no other seat learns of it', async () => {
    const table = await openRows(
      '',
      '/fight Aria 20 hp30 pc, Spy 18 hidden, Torv 15 hp24 pc, Ogre 12 hp59',
      'torv hide',
    );
    const [torv, aria] = [await table.seat(await table.idOf('Torv')), await table.seat(await table.idOf('Aria'))];
    const row = async () => (await torv.see()).seat.people[0].row;
    expect((await torv.send('passTurn')).error.code).toBe('not-your-turn');
    await aria.send('passTurn');
    const before = await aria.see();
    expect(await row()).toMatchObject({ hidden: true, hasTurn: true });
    await torv.send('changeCombatant', { change: { kind: 'damage', amount: '4' } });
    await torv.send('changeCombatant', { change: { kind: 'condition', name: 'prone' } });
    await torv.send('passTurn');
    expect(await row()).toMatchObject({ damage: 4, conditions: ['prone'], hasTurn: false });
    expect(await table.turn()).toBe('1 Ogre');
    expect(await aria.see()).toEqual(before);
  });

  test('a person who is still a secret stays one, from the seat that is to play them too', async () => {
    const table = await openRows('', '/fight Aria 20 pc, Ogre 12 hp59, Shade 25 hp9 pc hidden');
    const seat = await table.seat(await table.idOf('Shade'));
    expect(JSON.stringify(await seat.see())).not.toContain('Shade');
    for (const [command, input] of [['passTurn'], ['changeCombatant', { change: { kind: 'down' } }]])
      expect((await seat.send(command, input)).error.code).toBe('not-in-fight');
  });
});
