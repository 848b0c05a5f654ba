import { describe, expect, test } from 'vitest';
import { readChange } from '../../engine/desk/fights/rules/change';
import { readRoster } from '../../engine/desk/fights/rules/roster';
import { conditionsOf, whoseTurn } from '../../engine/desk/fights/rules/turns';
import { withParty } from '../../engine/desk/fights/rules/with-party';
import { playersViewOf } from '../../engine/model/entry-view';
import { labelOf, pointsOf } from '../../engine/model/fight';
import { recapOf } from '../../engine/views/recap';
import { writeStory } from '../../engine/views/story';
import { scripted, seeded } from './support/dice';
import { seeds } from './support/seeds';
import { openTable } from './support/table';

function openFight(random?) {
  const table = openTable({ random });
  const fight = async () => (await table.head()).board.fight;
  const one = async (name) => (await fight()).order.find((each) => labelOf(each) === name);
  return Object.assign(table, {
    fight,
    one,
    async join(line, audience?) {
      const { named, absent } = withParty(readRoster(line, 'roll20'), (await table.head()).board);
      return table.do('joinFight', { entrants: [...absent, ...named], audience });
    },
    change: async (name, words) => table.do('changeCombatant', { id: (await one(name)).id, change: readChange(words) }),
    next: (back?) => table.do('passTurn', { back }),
    order: async () => (await fight()).order.map(labelOf),
    turn: async () => `${(await fight()).round} ${labelOf(whoseTurn(await fight()))}`,
  });
}

async function begun(line) {
  const table = openFight();
  await table.join(line);
  return table;
}

test.each([
  ['Bandit x3 d20+2 hp11', { name: 'Bandit', copies: 3, initiative: 'd20+2', hp: '11' }],
  ['3 Bandits 11 HP 1d20 + 2', { name: 'Bandits', copies: 3, initiative: '1d20+2', hp: '11' }],
  ['Old Red Dragon hp 1,200 −1', { name: 'Old Red Dragon', initiative: '-1', hp: '1200' }],
  ['Wolf ×2 +2 hp2d8+2 ac13 (hidden)', { copies: 2, initiative: 'd20+2', hp: '2d8+2', armour: 13, hidden: true }],
  ['R2D2 12.5 pc', { name: 'R2D2', initiative: '12.5', party: true }],
  ['Hidden One', { name: 'Hidden One', initiative: undefined, hp: undefined }],
  ['Ogre init 12 hp 59', { name: 'Ogre', initiative: '12', hp: '59' }],
  ['Ogre (hp 59)', { name: 'Ogre', hp: '59' }],
  ['Ogre 12 (59 hit points, AC: 11).', { name: 'Ogre', initiative: '12', hp: '59', armour: 11 }],
  ['Ogre:12 hp:59.', { name: 'Ogre', initiative: '12', hp: '59' }],
  ['Ogre adv+2 hp59', { name: 'Ogre', initiative: '2d20kh1+2' }],
  ['Ogre 12 59', { name: 'Ogre', initiative: '12', hp: '59' }],
  ['Rat x3 d20+2 4 hidden', { name: 'Rat', copies: 3, initiative: 'd20+2', hp: '4', hidden: true }],
  ['Rat x 3 12', { name: 'Rat', copies: 3, initiative: '12', hp: undefined }],
  ['Ogre ac 11 12', { name: 'Ogre', armour: 11, initiative: '12', hp: undefined }],
  ['Ogre (AC: 11) 12', { name: 'Ogre', armour: 11, initiative: '12', hp: undefined }],
  ['Ogre hp 59 12', { name: 'Ogre', initiative: '12', hp: '59' }],
  ['Dis 3', { name: 'Dis', initiative: '3' }],
  ['Guard (left, tall) 4', { name: 'Guard (left, tall)', initiative: '4' }],
  ['"Gellan, the Bold" 12', { name: 'Gellan, the Bold', initiative: '12' }],
  ['“Agent 47” hp9', { name: 'Agent 47', initiative: undefined }],
  ...['Spy [hidden]', 'Spy hidden.', 'hidden Spy', 'Spy secret', 'Spy (hidden, hp 5)'].map((line) => [
    line,
    { name: 'Spy', hidden: true },
  ]),
])('%s is read', (line, entrant) => {
  expect(readRoster(line, 'roll20')).toMatchObject([entrant]);
});

test.each([
  ['Aria, Ogre d20+', /^Ogre d20\+: /],
  ['Ogre hp', /“hp” was not understood/],
  ['Ogre hp59 the Big', /“hp59” was not understood/],
  ['Ogre 12hp59', /“12hp59” was not understood/],
  ['Ogre/hp59', /was not understood/],
  ['Spy-hidden', /was not understood/],
  ['Ogre 59 Goblin 7', /“59” was not understood/],
  ['Ogre hp0', /start at 1/],
  ['Rat x61', /from 1 to 60/],
  ['x3 hp4', /needs a name/],
])('%s is refused with its cause', (line, cause) => {
  expect(() => readRoster(line, 'roll20')).toThrow(cause);
});

test('copies that a line numbers by itself keep their numbers', () => {
  expect(readRoster('Guard 1 12, Guard 2 9, Ogre 1 59', 'roll20')).toMatchObject([
    { name: 'Guard 1', initiative: '12' },
    { name: 'Guard 2', initiative: '9' },
    { name: 'Ogre', initiative: '1', hp: '59' },
  ]);
});

test('a fight is sorted, ties keep their order, and each copy rolls for itself', async () => {
  const table = openFight(scripted(13, 10, 18, 3));
  await table.join('Aria 20, Ogre d20-1 hp59, Bandit x3 d20+2 hp11, Crow');
  expect(await table.order()).toEqual(['Aria', 'Bandit 2', 'Ogre', 'Bandit 1', 'Bandit 3', 'Crow']);
  await table.join('Bandit 12 hp11');
  expect((await table.order()).slice(2, 5)).toEqual(['Ogre', 'Bandit 1', 'Bandit 4']);
  await expect(table.join('Rat x54')).rejects.toThrow('60 combatants at most: that makes 61');
});

test('the fallen are skipped both ways, and the turn outlasts joining, moving and removal', async () => {
  const table = await begun('A 4 hp5, B 3 hp5, C 2 hp5, D 1 hp5');
  await expect(table.next(true)).rejects.toThrow('no earlier turn');
  await table.change('B', '-99');
  await table.next();
  expect(await table.turn()).toBe('1 C');
  await table.next(true);
  expect(await table.turn()).toBe('1 A');
  await table.next();
  await table.join('E 9');
  await table.change('C', 'later');
  expect(await table.turn()).toBe('1 C');
  await table.change('C', 'remove');
  expect(await table.turn()).toBe('2 E');
  await table.do('undo');
  expect(await table.turn()).toBe('1 C');
  await table.change('B', '+2');
  expect(pointsOf(await table.one('B'))).toBe('2/5');
});

test('a condition lasts its bearer’s turns, and comes back with the turn', async () => {
  const table = await begun('A 2, B 1');
  const left = async () => conditionsOf(await table.fight(), await table.one('B')).map(({ left }) => left);
  await table.change('B', 'prone 2');
  const seen = [];
  for (const back of [false, false, false, false, true]) {
    await table.next(back);
    seen.push(await left());
  }
  expect(seen).toEqual([[2], [1], [1], [], [1]]);
});

test('the party comes to the next fight, where the highest initiative that is called goes first', async () => {
  const table = await begun('Aria 20, Bram d20+3, Ogre 5 hp59');
  await table.do('endFight');
  await table.join('Wolf 30 hp9');
  expect(await table.order()).toEqual(['Wolf', 'Bram', 'Aria']);
  await table.change('Aria', 'init 31');
  expect(await table.turn()).toBe('1 Aria');
});

test('a seat plays the row of its person, and no other, whatever it is called', async () => {
  const table = await begun('Aria 20 hp30 pc, Lurker 15 hidden, Ogre 10 hp59');
  const namesake = await table.seat(undefined, 'Aria');
  const hit = { id: (await table.one('Ogre')).id, change: { kind: 'damage', amount: '4' } };
  expect((await namesake.send('changeCombatant', hit)).error.code).toBe('not-in-fight');
  const seat = await table.seat((await table.one('Aria')).person, 'Ada');
  await seat.send('changeCombatant', hit);
  expect((await seat.see()).seat.people[0].row).toMatchObject({ name: 'Aria', max: 30, damage: 4, hasTurn: true });
  expect((await table.one('Ogre')).damage).toBe(0);
  expect((await seat.send('changeCombatant', { change: { kind: 'earlier' } })).error.code).toBe('host-only');
  await seat.send('passTurn');
  expect(await table.turn()).toBe('1 Lurker');
  expect((await seat.see()).fight.order.map(({ hasTurn }) => hasTurn)).toEqual([false, true]);
  expect((await seat.send('passTurn')).error.code).toBe('not-your-turn');
  await table.do('endFight');
  await table.join('Wolf hp9');
  expect((await seat.see()).seat.people[0].row.name).toBe('Aria');
});

describe('twins that differ in hidden foes, numbers, secret scenes and secret captions', () => {
  const story = async (table) =>
    (await writeStory(table.store, await table.head(), { reader: 'everyone', dateOf: String })).join('');
  const allSeen = async (table) => [
    await table.project(),
    await (await table.seat()).see(),
    (await table.entries()).flatMap((entry) => playersViewOf(entry) ?? []),
  ];

  test.each(seeds(6))('look the same to the players (seed %i)', async (seed) => {
    const random = seeded(seed);
    const oneOf = (items) => items[random(items.length) - 1];
    const [plain, secretive] = [
      await begun('Aria 20 pc, Ogre 12 hp500, Bandit x2 7 hp400'),
      await begun('Aria 20 pc, Ogre 13 hp900, Bandit x2 8 hp700, Spy 25 hp9 hidden'),
    ];
    const secrets = [
      () => secretive.join(`${oneOf(['Bandit', 'Ghost x2'])} ${random(25)} hp5`, 'gm'),
      async () => {
        const hidden = oneOf([...(await secretive.fight()).order.filter((one) => one.hidden), undefined]);
        if (hidden)
          await secretive.attempt('changeCombatant', {
            id: hidden.id,
            change: readChange(oneOf(['-3', 'down', 'prone 2', 'remove'])),
          });
      },
      () => secretive.do('scene', { name: 'The traitor’s den', audience: 'gm' }),
      () => secretive.do('annotate', { entry: 0, marks: { aside: `A trap ${random(99)}` } }),
      async () =>
        secretive.attempt('changeCombatant', {
          id: (await secretive.one('Aria')).id,
          change: { kind: 'condition', name: 'cursed', secret: true },
        }),
    ];
    for (let step = 0; step < 30; step++) {
      await oneOf(secrets)();
      expect(await allSeen(secretive)).toEqual(await allSeen(plain));
      while (whoseTurn(await secretive.fight()).hidden) await secretive.next();
      const [name, words] = [oneOf(await plain.order()), oneOf(['-1', 'prone 2', 'dazed', 'down', 'up'])];
      const open = oneOf([
        (table) => table.attempt('passTurn'),
        (table) => table.attempt('passTurn'),
        async (table) =>
          name === 'Aria' ||
          table.attempt('changeCombatant', { id: (await table.one(name)).id, change: readChange(words) }),
        (table) => table.join('Bandit 3 hp300'),
        (table) => table.do('scene', { name: `Room ${step}` }),
      ]);
      for (const table of [plain, secretive]) await open(table);
      expect(await allSeen(secretive)).toEqual(await allSeen(plain));
    }
    for (const table of [plain, secretive]) await table.do('endFight');
    expect(await story(secretive)).toBe(await story(plain));
    expect(await recapOf(secretive.store, await secretive.head())).toEqual(
      await recapOf(plain.store, await plain.head()),
    );
  });
});

test('foes who fell and were cleared away still name the fight', async () => {
  const table = await begun('Aria 20, Ogre 9 hp5, Rat x2 3 hp1, Spy hp1 hidden');
  for (const name of ['Aria', 'Ogre', 'Rat 1', 'Spy']) {
    for (const words of ['down', 'remove']) await table.change(name, words);
  }
  await table.do('endFight');
  expect((await table.project()).results[0].title).toBe('Fight with Ogre and Rat ×2');
});

test.each([
  ['Aria 17, Ogre hp9', ['Aria Stormwind', 'Ogre']],
  ['aria hp30 pc, Ogre hp9', ['Aria Stormwind', 'Ogre']],
  ['Goblin hp7', ['Aria Stormwind', 'Goblin Slayer', 'Goblin']],
  ['Ari', ['Aria Stormwind', 'Goblin Slayer', 'Ari']],
])('in “%s”, a first name means that member of the party, unless it has a foe’s numbers', async (line, order) => {
  const table = openFight();
  for (const name of ['Aria Stormwind', 'Goblin Slayer']) await table.do('addPerson', { name, audience: 'everyone' });
  await table.do('line', { text: `/fight ${line}` });
  expect(await table.order()).toEqual(order);
});

test('a seat’s dice for its own row are held to a seat’s limit', async () => {
  const table = await begun('Aria 20, Ogre 12 hp59');
  const { person } = await table.one('Aria');
  const seat = await table.seat(person);
  const hit = (amount) => seat.send('changeCombatant', { person, change: { kind: 'damage', amount } });
  expect((await hit('10000d6')).error?.message).toMatch(/200 dice/);
  expect((await hit('200d6')).ok).toBe(true);
});
