import { describe, expect, test } from 'vitest';
import { partsIn } from '../../../engine/desk/fights/rules/amount';
import { rehearseBlow } from '../../../engine/desk/fights/rules/blows';
import { playersViewOf } from '../../../engine/model/entry-view';
import { isBookkeeping } from '../../../engine/model/event';
import { range } from '../../../engine/values';
import { foldingFights } from '../../../engine/views/folding';
import { postingTable } from '../posting/posting-table';
import { fightOf, foe } from '../support/blows';
import { DRAKE, entrantOf, LURKER } from '../support/creatures';
import { scripted, seeded } from '../support/dice';
import { seeds } from '../support/seeds';

const DEX_15 = { stat: 'dex', dc: 15, half: true };
const saveRows = ({ rows }) => rows.map(({ label, text }) => `${label}: ${text}`);

describe('kinds of damage', () => {
  test.each([
    ['17', [['17', undefined]]],
    ['8d6 Fire damage', [['8d6', 'fire']]],
    [
      '2d6+4 slashing + 3 fire',
      [
        ['2d6+4', 'slashing'],
        ['3', 'fire'],
      ],
    ],
    [
      '2d6 magical slashing and 1d4 cold',
      [
        ['2d6', 'slashing'],
        ['1d4', 'cold'],
      ],
    ],
    [
      '2d6[fire]+3[cold]',
      [
        ['2d6', 'fire'],
        ['3', 'cold'],
      ],
    ],
    ['2d6 fire - 3', [['2d6 - 3', 'fire']]],
    ['(2d6 fire + 3 cold)/2', [['(2d6 + 3)/2', undefined]]],
    ['10 firewood', [['10 firewood', undefined]]],
  ])('“%s” is parted by them', (amount, parts) => {
    expect(partsIn(amount).map(({ dice, kind }) => [dice, kind])).toEqual(parts);
  });

  test.each([
    [{ Resistances: 'cold, fire' }, '17 fire', 'whole', 8],
    [{ Resistances: 'cold, fire' }, '17', 'whole', 17],
    [{ Resistances: 'cold and fire.' }, '31 fire', 'half', 7],
    [{ Resistances: 'fire' }, '7 fire + 5 slashing + 7 fire', 'whole', 12],
    [{ Resistances: 'fire, all' }, '20 fire', 'whole', 10],
    [{ Resistances: 'all damage', Vulnerabilities: 'fire' }, '23 fire', 'whole', 22],
    [{ Immunities: 'Poison; Exhaustion, Poisoned', Weaknesses: 'poison 5' }, '9 poison + 4 piercing', 'whole', 4],
    [{ Immunities: 'critical hits, death effects, electricity, mental effects' }, '9 lightning', 'whole', 0],
    [{ Immunities: 'nonlethal attacks, poison, persistent bleed, Charmed (by its maker)' }, '9 poison', 'whole', 0],
    [{ Weaknesses: 'fire 5' }, '9 fire', 'half', 9],
    [{ Weaknesses: 'fire 5' }, '9 fire', 'double', 23],
    [{ Weaknesses: 'fire 5' }, '9 fire', 'none', 0],
    [{ Weaknesses: 'fire 5', Resistances: 'fire 10' }, '7 fire', 'whole', 2],
    [{ Resistances: 'physical 3, slashing 5' }, '9 slashing + 9 piercing + 2 fire', 'whole', 12],
    [{ Resistances: 'all 5' }, '7 slashing + 4 fire', 'whole', 2],
    [{ Resistances: 'physical 5 (except silver, or holy), fire 10' }, '12 slashing + 12 fire', 'whole', 14],
    [{ Weaknesses: 'cold iron 5' }, '8 cold', 'whole', 8],
    [
      { Resistances: 'cold; bludgeoning, piercing, and slashing from nonmagical attacks' },
      '8 bludgeoning + 8 cold',
      'whole',
      12,
    ],
    [{}, '7 fire + 7 cold', 'half', 7],
  ])('%j against %s, %s, takes %i', async (fields, amount, share, taken) => {
    const table = await fightOf([foe('Hag', 100, fields)]);
    await table.deal('Hag', { amount, share });
    expect((await table.row('Hag')).damage).toBe(taken);
  });

  test('a typed line meets them, and the GM is told, even when nothing gets through', async () => {
    const table = await fightOf([entrantOf(DRAKE)]);
    await table.do('line', { text: 'drake -17 fire' });
    expect((await table.latest()).secret.changes).toEqual(['Marsh drake −8 fire', 'hp 98/98 → 90/98', 'Resists fire']);
    await table.do('line', { text: 'drake -17 poison' });
    expect(await table.latest()).toMatchObject({
      audience: 'gm',
      changes: expect.arrayContaining(['Immune to poison']),
    });
  });

  test('one with a condition is said, and a press applies it to its own part alone', async () => {
    const table = await fightOf([entrantOf(DRAKE)]);
    const blow = await table.deal('Marsh drake', '11 slashing + 4 acid');
    expect((await table.latest()).secret.changes).toContain('Resists slashing from nonmagical attacks (not applied)');
    const [{ taken, traits }] = await table.standing(blow);
    expect([taken, traits]).toEqual([
      15,
      [{ place: 0, words: 'resists slashing from nonmagical attacks', applies: false }],
    ]);
    await table.settle(blow, 'Marsh drake', { trait: { place: 0, applies: true } });
    expect(await table.points('Marsh drake')).toBe('89/98');
    await table.settle(blow, 'Marsh drake', { trait: { place: 0, applies: false } });
    expect(await table.points('Marsh drake')).toBe('83/98');
  });

  test.each([
    [{ Armor: 2 }, 0, 7],
    [{ Armor: 2 }, undefined, 9],
    [{ Armour: 16 }, 0, 9],
    [{ Armour: 2, AC: 12 }, 0, 9],
  ])('%j comes off an attack once, where it is no armour class (offered by %s)', async (fields, of, taken) => {
    const table = await fightOf([foe('Troll', 14, fields)]);
    await table.deal('Troll', { amount: '5 slashing + 4 fire', of });
    expect((await table.row('Troll')).damage).toBe(taken);
  });

  test('an attack that names no kind is offered what a weapon would meet', async () => {
    const table = await fightOf([foe('Bones', 30, { Vulnerabilities: 'bludgeoning', Resistances: 'fire' })]);
    const [{ taken, traits }] = await table.standing(await table.deal('Bones', { parts: [{ amount: 6 }], of: 0 }));
    expect([taken, traits.map(({ words }) => words)]).toEqual([6, ['weak to bludgeoning']]);
  });

  test.each(['fifth-edition', 'four-degrees', undefined])(
    'a character’s own count, under %s, and at their seat',
    async (shipped) => {
      const before = async (table) => {
        await table.make('Torv');
        await table.do('line', { text: 'Torv: Resistances: cold, fire' });
      };
      const table = await fightOf([{ name: 'Torv', hp: '40' }], { shipped, before });
      const seat = await table.seat(await table.idOf('Torv'));
      await seat.send('changeCombatant', { change: { kind: 'damage', amount: '13 fire' } });
      expect(await table.points('Torv')).toBe('34/40');
    },
  );
});

describe('an area', () => {
  const foes = [entrantOf(DRAKE), foe('Eel', 12, { Dex: 1, 'Dex save': 5 }), { name: 'Rat', hp: '4' }];
  const names = ['Marsh drake', 'Eel', 'Rat'];

  test('rolls its damage once and each row’s own save, as one step that is story', async () => {
    const table = await fightOf(foes);
    await table.deal(names, { amount: '3d6 fire', save: DEX_15 }, 6, 6, 5, 13, 10, 14);
    const entry = await table.latest();
    expect(playersViewOf(entry)).toMatchObject({
      title: 'Dex save',
      outcome: '17 fire damage',
      changes: ['Marsh drake is hurt', 'Eel is hurt', 'Rat is down'],
    });
    expect(saveRows(entry)).toEqual([
      'Marsh drake: Failure, 14',
      'Eel: Success, 15',
      'Rat: Failure, 14 with no bonus known',
    ]);
    expect([isBookkeeping(entry), foldingFights()(entry)]).toEqual([false, true]);
    expect(await Promise.all(names.map(table.points))).toEqual(['90/98', '4/12', '0/4']);
    await table.do('undo');
    expect(await Promise.all(names.map(table.points))).toEqual(['98/98', '12/12', '4/4']);
  });

  test('is one typed line, of which a chat gets the rolls and no number of a foe’s', async () => {
    const table = postingTable();
    await table.connect({ automatic: true });
    await table.do('joinFight', {
      entrants: [foe('Hag', 77, { Dex: 2, Resistances: 'fire' }), foe('Imp', 9, {}, { hidden: true })],
    });
    await table.deliver();
    table.random = scripted(4, 5);
    await table.do('line', { text: 'hag, imp -31 fire save dex 18' });
    const open = (await table.deliver()).filter((line) => !line.startsWith('(whisper)')).join();
    expect(open).toMatch(/31 fire damage.*Hag: Failure, 6.*Hag is hurt/s);
    expect(open).not.toMatch(/Imp|18|15|77|62|resist/i);
  });

  test('does nothing to those who save, unless it says half', async () => {
    const table = await fightOf(foes);
    await table.deal(['Eel', 'Rat'], { amount: '3', save: { stat: 'Dexterity', dc: 15 } }, 10, 10);
    expect([await table.points('Eel'), await table.points('Rat')]).toEqual(['12/12', '1/4']);
  });

  test.each(['dex', 'ref', 'Reflex'])(
    'has four degrees for a Pathfinder creature, whose %s is Reflex',
    async (stat) => {
      const table = await fightOf([entrantOf(LURKER, { copies: 5 })]);
      const all = range(1, 5).map((copy) => `Silt lurker ${copy}`);
      // The natural 1 makes a failure critical.
      const blow = await table.deal(all, { amount: '11', save: { stat, dc: 19, half: true } }, 18, 8, 7, 2, 1);
      expect((await table.standing(blow)).map(({ share, taken }) => `${share} ${taken}`)).toEqual([
        'none 0',
        'half 5',
        'whole 11',
        'whole 11',
        'double 22',
      ]);
      expect((await table.standing(blow))[0].shares.map(({ amount }) => amount)).toEqual([0, 5, 11, 22]);
    },
  );

  test('has four degrees for anyone in a campaign of Four degrees', async () => {
    const table = await fightOf([entrantOf(DRAKE)], { shipped: 'four-degrees' });
    await table.deal('Marsh drake', { amount: '10', save: { stat: 'fort', dc: 20, half: true } }, 4);
    expect(saveRows(await table.latest())).toEqual(['Marsh drake: Critical failure, 10']);
    expect(await table.points('Marsh drake')).toBe('78/98');
  });

  test('waits for someone who throws their own dice, and keeps what has been rolled', async () => {
    const table = await fightOf([{ name: 'Torv' }, foes[1]], {
      shipped: 'fifth-edition',
      before: (each) => each.make('Torv'),
    });
    const person = await table.idOf('Torv');
    await table.do('setOwnDice', { person, own: true });
    table.random = scripted(6, 2);
    const { held } = await table.do('dealBlow', {
      rows: await table.idsOf(['Torv', 'Eel']),
      amount: 'd6',
      save: DEX_15,
    });
    const seat = await table.seat(person);
    expect((await seat.see()).seat.wantedDice.batch).toMatchObject({ label: 'Torv, Dex save: 1d20', person });
    await seat.send('giveDice', { held, faces: [16] });
    expect([await table.points('Torv'), await table.points('Eel')]).toEqual(['5/8', '6/12']);
  });

  test('on the hidden alone is the GM’s', async () => {
    const table = await fightOf([foes[2], { ...foes[1], hidden: true }]);
    await table.deal('Eel', { amount: '5', save: DEX_15 }, 3);
    expect(await table.latest()).toMatchObject({ audience: 'gm', outcome: '5 damage' });
  });

  test('is rehearsed without a change to the board', async () => {
    const table = await fightOf(foes);
    const { board } = await table.head();
    const input = { rows: await table.idsOf(names), amount: '8 fire' };
    const { after } = rehearseBlow(board, await table.cast(), 'roll20', input);
    expect(after.order.map(({ damage }) => damage)).toEqual([4, 8, 4]);
    expect(board).toEqual((await table.head()).board);
  });

  test('offers a legendary resistance on a failure, which is spent once', async () => {
    const table = await fightOf(foes);
    const blow = await table.deal(names, { amount: '20', save: DEX_15 }, 2, 2, 2);
    expect((await table.standing(blow)).map(({ resistances }) => resistances)).toEqual([2, undefined, undefined]);
    for (const _ of [1, 2]) await table.settle(blow, 'Marsh drake', { resist: true });
    expect(await table.row('Marsh drake')).toMatchObject({ damage: 10, meters: { 'stat:legendaryresistance': 1 } });
    await expect(table.settle(blow, 'Eel', { resist: true })).rejects.toThrow('no legendary resistance');
  });

  test('may be a save and nothing more', async () => {
    const table = await fightOf(foes);
    const blow = await table.deal('Marsh drake', { title: 'Croak', save: { stat: 'Wis', dc: 13 } }, 2);
    expect(await table.latest()).toMatchObject({ title: 'Croak · Wis save', audience: 'everyone' });
    expect(await table.standing(blow)).toMatchObject([{ shares: [], resistances: 2 }]);
  });
});

describe('setting a blow anew', () => {
  test('corrects across temporary hit points, a fall and what came after, as a step of its own', async () => {
    const table = await fightOf([foe('Ogre', 20)]);
    await table.change('Ogre', { kind: 'temp', amount: '8' });
    const blow = await table.deal('Ogre', '30');
    await table.deal('Ogre', { amount: '3', heals: true });
    await table.deal('Ogre', '5');
    expect((await table.row('Ogre')).damage).toBe(20);
    await table.settle(blow, 'Ogre', 'half');
    expect(await table.points('Ogre')).toBe('11/20');
    expect(await table.latest()).toMatchObject({ title: 'Ogre is up again', event: { blow } });
    await table.settle(blow, 'Ogre', 'none');
    expect(await table.row('Ogre')).toMatchObject({ damage: 0, temp: 3 });
    await table.do('undo');
    expect(await table.standing(blow)).toMatchObject([{ share: 'half', taken: 15 }]);
    expect(await table.points('Ogre')).toBe('11/20');
  });

  test('keeps a change that was made on the sheet since, and the sheet follows', async () => {
    const table = await fightOf([{ name: 'Torv' }], {
      shipped: 'fifth-edition',
      before: (each) => each.make('Torv'),
    });
    const blow = await table.deal('Torv', '4');
    await table.edit('Torv', { do: 'add', field: 'stat:hitpoints', by: -1 });
    await table.settle(blow, 'Torv', 'half');
    expect((await table.field('Torv', 'HP')).value).toBe(5);
  });

  test('applies once at a double press, and so does an attack’s damage', async () => {
    const table = await fightOf([foe('Ogre', 20)]);
    const offered = { parts: [{ amount: 9, kind: 'Piercing damage' }], of: 0 };
    const blow = await table.deal('Ogre', offered);
    await table.deal('Ogre', offered);
    expect(await table.points('Ogre')).toBe('11/20');
    await table.deal('Ogre', { ...offered, share: 'half' });
    const { count } = (await table.head()).journal;
    await table.settle(blow, 'Ogre', 'half');
    expect([await table.points('Ogre'), (await table.head()).journal.count]).toEqual(['16/20', count]);
  });

  test('is refused, with its cure, once the fight has let the blow go', async () => {
    const table = await fightOf([foe('Eel', 500, {}, { copies: 30 })]);
    const all = range(1, 30).map((copy) => `Eel ${copy}`);
    const first = await table.deal(all, { amount: '2', save: DEX_15, of: 0 });
    for (const _ of range(1, 5)) await table.deal(all, { amount: '2', save: DEX_15 });
    expect(JSON.stringify((await table.fight()).blows).length).toBeLessThan(10_000);
    await expect(table.settle(first, 'Eel 1', 'none')).rejects.toThrow('too many blows ago');
    await expect(table.deal('Eel 1', { amount: '2', of: 0 })).rejects.toThrow('too many blows ago');
    // An offer that was never taken still can be.
    await table.deal('Eel 1', { amount: '2', of: 1 });
  });

  test.each(seeds(12))(
    'in any order ends where the last settings alone would, and where the blows would have (seed %i)',
    async (seed) => {
      const random = seeded(seed);
      const oneOf = (items) => items[random(items.length) - 1];
      const shares = ['none', 'half', 'whole', 'double'];
      const blows = range(1, 6).map((of) => ({
        of,
        amount: `${random(14)} ${oneOf(['fire', 'cold', 'acid'])}`,
        heals: random(4) === 1,
        share: oneOf(shares),
      }));
      const temp = String(random(9));
      const begun = async () => {
        const table = await fightOf([foe('Hag', 20, { Resistances: 'cold', Weaknesses: 'fire 2' })]);
        await table.change('Hag', { kind: 'temp', amount: temp });
        await table.change('Hag', { kind: 'condition', name: 'Concentrating' });
        return table;
      };
      const endOf = async (table) => {
        const { damage, temp, conditions, owes = [] } = await table.row('Hag');
        return { damage, temp, conditions, owes: owes.map(({ dc }) => dc) };
      };

      const restless = await begun();
      const ids = [];
      const last = blows.map(({ share }) => share);
      for (const blow of blows) {
        ids.push(await restless.deal('Hag', blow));
        for (const _ of range(1, random(3))) {
          const at = random(ids.length) - 1;
          last[at] = oneOf(shares);
          await restless.settle(ids[at], 'Hag', last[at]);
        }
      }
      const once = await begun();
      const onceIds = [];
      for (const blow of blows) onceIds.push(await once.deal('Hag', blow));
      for (const [at, id] of onceIds.entries()) await once.settle(id, 'Hag', last[at]);
      const right = await begun();
      for (const [at, blow] of blows.entries()) await right.deal('Hag', { ...blow, share: last[at] });

      expect(await endOf(restless)).toEqual(await endOf(right));
      expect(await endOf(once)).toEqual(await endOf(right));
    },
  );

  test.each(seeds(8))('ends where the last setting alone would, whatever was typed since (seed %i)', async (seed) => {
    const endAfter = async (shares) => {
      const random = seeded(seed);
      const table = await fightOf([foe('Hag', 20)]);
      await table.change('Hag', { kind: 'temp', amount: '4' });
      const blow = await table.deal('Hag', { amount: `${1 + random(24)}`, share: 'half' });
      for (const _ of range(1, 5)) {
        const kind = ['damage', 'heal', 'points', 'temp', 'down', 'up', 'max'][random(7) - 1];
        const change = { kind, amount: `${random(15)}`, max: 10 + random(20) };
        await table.attempt('changeCombatant', { id: (await table.row('Hag')).id, change });
      }
      for (const share of shares) await table.settle(blow, 'Hag', share);
      const { max, damage, temp, felled } = await table.row('Hag');
      return { max, damage, temp, felled };
    };
    expect(await endAfter(['double', 'none', 'whole'])).toEqual(await endAfter(['whole']));
    expect(await endAfter(['none', 'double', 'half'])).toEqual(await endAfter([]));
  });
});

describe('concentration', () => {
  async function casting() {
    const table = await fightOf(
      [
        { name: 'Mira', hp: '90', initiative: '20' },
        foe('Hag', 200, { Con: 2, Resistances: 'fire' }, { initiative: '5' }),
      ],
      {
        shipped: 'fifth-edition',
        before: (each) => each.make('Mira'),
      },
    );
    for (const name of ['Mira', 'Hag']) await table.change(name, { kind: 'condition', name: 'Concentrating' });
    const seat = await table.seat(await table.idOf('Mira'));
    const owes = async () => (await seat.see()).seat.people[0].row.owes;
    const isConcentrating = async (name) => (await table.row(name)).conditions.length > 0;
    return { table, seat, owes, isConcentrating };
  }

  test.each([
    ['7', 10],
    ['47 fire', 11],
    ['47', 23],
    ['99', 30],
  ])('%s damage calls for DC %i', async (amount, dc) => {
    const { table } = await casting();
    await table.deal('Hag', amount);
    expect((await table.latest()).secret.changes).toContain(`Con save, DC ${dc}, to go on concentrating`);
  });

  test('a player rolls it with one press, once, and is offered its end on a failure', async () => {
    const { table, seat, owes, isConcentrating } = await casting();
    await table.deal('Mira', '24');
    await table.deal('Mira', '2');
    expect((await owes()).map(({ key, dc }) => [key, dc])).toEqual([
      [1, 12],
      [2, 10],
    ]);
    table.random = scripted(12, 9);
    for (const key of [1, 1, 2, 2]) await seat.send('keepConcentration', { key });
    expect(playersViewOf(await table.latest())).toMatchObject({ who: 'Mira', outcome: 'Failure', score: '9' });
    expect([await owes(), await isConcentrating('Mira')]).toMatchObject([[{ key: 2, failed: true }], true]);
    await seat.send('keepConcentration', { key: 2, does: 'end' });
    expect([await owes(), await isConcentrating('Mira')]).toEqual([undefined, false]);
  });

  test('a foe’s is rolled for the GM alone', async () => {
    const { table } = await casting();
    await table.deal('Hag', '5');
    table.random = scripted(8);
    await table.do('keepConcentration', { id: (await table.row('Hag')).id, key: 1 });
    expect(await table.latest()).toMatchObject({ audience: 'gm', outcome: 'Success', score: '10' });
    expect((await table.row('Hag')).owes).toBeUndefined();
  });

  test('a legendary resistance can be spent on one that failed', async () => {
    const table = await fightOf([entrantOf(DRAKE)]);
    await table.change('Marsh drake', { kind: 'condition', name: 'concentrating' });
    const blow = await table.deal('Marsh drake', '5', 3);
    const { id } = await table.row('Marsh drake');
    await table.do('keepConcentration', { id, key: 1 });
    expect(await table.standing(blow)).toMatchObject([{ owes: { failed: true }, resistances: 2 }]);
    for (const _ of [1, 2]) await table.do('keepConcentration', { id, key: 1, does: 'resist' });
    expect((await table.row('Marsh drake')).meters).toEqual({ 'stat:legendaryresistance': 1 });
  });

  test('its DC follows the share, a fall ends it, and a fall that is taken back did not', async () => {
    const { table, owes, isConcentrating } = await casting();
    const blow = await table.deal('Mira', '50');
    await table.settle(blow, 'Mira', 'double');
    expect([await owes(), await isConcentrating('Mira')]).toEqual([undefined, false]);
    await table.settle(blow, 'Mira', 'half');
    expect([await owes(), await isConcentrating('Mira')]).toMatchObject([[{ dc: 12 }], true]);
    await table.settle(blow, 'Mira', 'none');
    expect(await owes()).toBeUndefined();
    await table.change('Mira', { kind: 'points', amount: '0' });
    expect(await isConcentrating('Mira')).toBe(false);
  });

  test('a fall that stands keeps it ended, however a later blow is set', async () => {
    const { table, isConcentrating } = await casting();
    const first = await table.deal('Mira', '50');
    await table.deal('Mira', { amount: '30', heals: true });
    const later = await table.deal('Mira', '40');
    await table.settle(first, 'Mira', 'double');
    for (const share of ['double', 'none']) await table.settle(later, 'Mira', share);
    expect(await isConcentrating('Mira')).toBe(false);
  });

  test('a tick on the sheet is at stake too, and ends there', async () => {
    const table = await fightOf([{ name: 'Mira' }], { shipped: 'fifth-edition', before: (each) => each.make('Mira') });
    await table.edit('Mira', { do: 'tick', field: 'ticks:conditions', option: 'Concentrating', on: true });
    const blow = await table.deal('Mira', '8');
    expect((await table.field('Mira', 'Conditions')).on).toEqual([]);
    await table.settle(blow, 'Mira', 'half');
    expect((await table.field('Mira', 'Conditions')).on).toEqual(['Concentrating']);
    expect((await table.row('Mira')).owes).toMatchObject([{ dc: 10 }]);
  });

  test('a save that nobody rolls lapses after its row’s next turn', async () => {
    const { table, owes } = await casting();
    await table.do('passTurn');
    await table.deal('Mira', '5');
    await table.do('passTurn');
    expect(await owes()).toHaveLength(1);
    await table.do('passTurn');
    expect(await owes()).toBeUndefined();
  });

  test('a player learns nothing of one that is secret', async () => {
    const { table, owes } = await casting();
    await table.change('Mira', { kind: 'cure', name: 'Concentrating' });
    await table.change('Mira', { kind: 'condition', name: 'Concentrating', secret: true });
    await table.deal('Mira', '5');
    expect([await owes(), (await table.row('Mira')).owes.length]).toEqual([undefined, 1]);
  });
});

test('damage to a character who is at 0 says what the ruleset does, and to a fallen foe changes nothing', async () => {
  const table = await fightOf([{ name: 'Torv' }, foe('Rat', 4)], {
    shipped: 'fifth-edition',
    before: (each) => each.make('Torv'),
  });
  await table.deal(['Torv', 'Rat'], '8');
  expect(JSON.stringify(await table.latest())).not.toMatch(/fail/i);
  await table.deal('Torv', '2');
  expect((await table.latest()).changes.join()).toMatch(/fail/i);
  await expect(table.deal('Rat', '2')).rejects.toThrow('changes nothing');
});
