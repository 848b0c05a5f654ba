import { describe, expect, test } from 'vitest';
import { holdsSecret } from '../../../engine/prompt/suggestion';
import { pastedCharacter } from '../../../engine/sheets/lines/pasted';
import { readSeatLine } from '../../../engine/sheets/lines/seat';
import { readingOf } from '../../../engine/sheets/readings';
import { scripted } from '../support/dice';
import { previewOf } from '../support/preview';
import { openGame } from '../support/sheets';

async function playing(shipped, ...lines) {
  const table = await openGame(shipped === 'market' ? undefined : '');
  if (shipped && shipped !== 'market') await table.do('setRuleset', { shipped });
  const type = (text, more) => table.do('line', { text, ...more });
  for (const line of lines) await type(line);
  return Object.assign(table, {
    type,
    labels: async (text) => (await previewOf(table, text)).suggestions.map(({ label }) => label),
    first: async (text, audience) => (await previewOf(table, text, audience)).suggestions[0],
    reading: async (name, field) => readingOf(await table.field(name, field)),
    last: async () => (await table.entries()).at(-1),
    row: async (name) => (await table.head()).board.fight.order.find((one) => one.name === name),
  });
}

const VESPER = '/character Vesper: Stress 2/9, Prowl +2';

describe('/character', () => {
  test('makes one, and a second time changes her', async () => {
    const table = await playing('', VESPER, '/character vesper: Stress 3/9, Knife d20+4; d4');
    expect((await table.head()).board.people.map(({ name }) => name)).toEqual(['Vesper']);
    expect((await table.character('Vesper')).fields.map(readingOf)).toEqual(['3/9', '2', 'd20+4; d4']);
    expect((await table.first('/character Vesper')).opens.kind).toBe('sheet');
  });

  test('takes a kind', async () => {
    const table = await playing('market', '/character Ilse (fence): Cool 1', '/character Mo: a Fence, Cool 2');
    expect([await table.reading('Ilse', 'Buyers'), await table.reading('Mo', 'Buyers')]).toEqual(['0/3', '0/3']);
  });

  test('stops at what it cannot read, and the rest can be picked', async () => {
    const table = await playing('');
    const text = '/character Vesper: Stress 2/9, mumble';
    expect((await table.attempt('line', { text })).error.message).toContain('“mumble”');
    await table.type(text, { key: (await previewOf(table, text)).suggestions[1].key });
    expect(await table.reading('Vesper', 'Stress')).toBe('2/9');
  });

  test.each(['/character', '/character Vesper Stress 2/9', `/character ${'x'.repeat(81)}`])(
    'refuses %s',
    async (text) => {
      expect((await (await playing('')).attempt('line', { text })).error.code).toBe('bad-line');
    },
  );

  test('under the mask, makes a secret', async () => {
    const table = await playing('');
    await table.type(VESPER, { audience: 'gm' });
    await table.type('vesper prowl');
    expect(JSON.stringify(await table.project())).not.toContain('Vesper');
  });
});

describe('a line', () => {
  test.each([
    ['vesper', 'Vesper'],
    ['vesper prowl', 'Vesper: Prowl'],
    ['ves pro', 'Vesper: Prowl'],
    ['prowl', 'Vesper: Prowl'],
    ['vesper stress +2', 'Vesper: Stress 2 → 4'],
    ['Vesper’s stress −1', 'Vesper: Stress 2 → 1'],
    ['stress+2', 'Vesper: Stress 2 → 4'],
    ['vesper stress = 4', 'Vesper: Stress 2 → 4'],
    ['vesper stress 5', 'Vesper: Stress 2/9 → 5/9'],
    ['vesper Prowl +3', 'Vesper: Prowl +2 → +3'],
    ['vesper Dex +3', 'Vesper: Dex +3'],
    ['vesper: Owes Bazso 3', 'Vesper: Owes Bazso +3'],
    ['Vesper owes Bazso 3', 'Write it in the journal'],
    ['Vesper: I will find him', 'Write it in the journal'],
    ['Is Vesper seen?', 'Ask the oracle'],
    ['Notes: the butler did it', 'Write it in the journal'],
    ['Vow: Find her (Epic)', 'Vesper: Find her Epic, 0 boxes'],
  ])('%s, with no ruleset', async (text, label) => {
    expect((await (await playing('', VESPER)).first(text)).label).toBe(label);
  });

  test.each([
    ['market', 'ilse haggle sharp +1', { move: 'Haggle', field: 'stat:sharp', values: { bonus: 1 } }],
    ['market', 'ilse hag +cool', { move: 'Haggle', field: 'stat:cool' }],
    ['market', 'ilse cool +1', { field: 'stat:cool', values: { bonus: 1 } }],
    ['market', 'ilse nerve push', { field: 'stat:nerve', paidFor: ['Push'] }],
    ['market', 'ilse haunted', { edits: [{ do: 'tick', option: 'Haunted', on: true }] }],
    ['fifth-edition', 'ilse stealth adv vs 15', { field: 'stat:stealth', values: { advantage: 1, target: 15 } }],
    [
      'fifth-edition',
      'ilse dex save dis dc12 -2',
      { field: 'stat:dexsave', values: { advantage: -1, target: 12, bonus: -2 } },
    ],
    ['fate', 'ilse lore vs good', { field: 'stat:lore', values: { target: 3 } }],
    ['fifth-edition', 'ilse level +1', { edits: [{ do: 'add', by: 1 }] }],
    [
      'fifth-edition',
      'ilse: Armor Class 17, Init +2',
      { edits: [{ field: { name: 'Armour class' } }, { field: { name: 'Initiative' } }] },
    ],
    ['fifth-edition', 'ilse unarmed strike -5', { values: { bonus: -5 } }],
    ['starforged', 'ilse face danger edge +1', { move: 'Face Danger', field: 'stat:edge', values: { adds: 1 } }],
    ['fifth-edition', 'ilse -3', { edits: [{ do: 'add', field: 'stat:hitpoints', by: -3 }] }],
    [
      'forged-in-the-dark',
      'ilse prowl desperate push',
      { field: 'stat:prowl', paidFor: [expect.stringMatching(/^Push/)] },
    ],
  ])('in %s, %s', async (ruleset, text, input) => {
    const table = await playing(ruleset, '/character Ilse Varn', '/character Torv');
    expect(await table.first(text)).toMatchObject({ input: { person: await table.idOf('Ilse Varn'), ...input } });
    await table.type(text);
  });

  test('rolls with the sheet’s numbers, and says which field is missing', async () => {
    const table = await playing('', '/character Ilse: Dex +3');
    table.random = scripted(10);
    await table.type('ilse d20+@dex');
    expect(await table.last()).toMatchObject({ who: 'Ilse', outcome: '13' });
    table.random = scripted(4, 10);
    await table.type('ilse dex adv');
    expect(await table.last()).toMatchObject({ outcome: '13' });
    expect((await table.first('ilse d20+@dx')).problem).toBe('Ilse has no field called “Dx”.');
  });

  test.each([
    ['d20+@dex', 'everyone'],
    ['/gr d20+@dex', 'gm'],
    ['ilse /gr d20+@dex', 'gm'],
  ])('%s is rolled for the one character, and seen by %s', async (text, audience) => {
    const table = await playing('', '/character Ilse: Dex +3');
    expect((await table.first(text)).audience).toBe(audience);
    await table.type(text);
    expect(await table.last()).toMatchObject({ who: 'Ilse', audience });
  });

  test.each(['Look at the old bridge', 'Look: a bridge', 'ilse look is haunting'])(
    '%s is a note, and rewrites no words',
    async (text) => {
      expect((await (await playing('market', '/character Ilse')).first(text)).command).toBe('note');
    },
  );

  test('opens a move that is alone, and offers its stats', async () => {
    const table = await playing('market', '/character Ilse');
    expect((await table.first('ilse haggle')).opens).toMatchObject({ kind: 'roll', attempt: { move: 'Haggle' } });
    expect(await table.labels('haggle')).toEqual(['Ilse: Haggle…', 'Ilse: Haggle · Cool', 'Ilse: Haggle · Sharp']);
  });

  test('rolls a check with no character', async () => {
    const table = await playing('forged-in-the-dark');
    table.random = scripted(2, 6);
    await table.type('fortune 2');
    expect(await table.last()).toMatchObject({ kind: 'check', dice: [{ face: 2 }, { face: 6 }] });
  });

  test('marks a track, and clears a tick', async () => {
    const table = await playing(
      'market',
      '/character Ilse: Pay Mo (Formidable), Cold',
      'mark pay mo',
      'pay mo +2',
      'not cold',
    );
    expect([await table.reading('Ilse', 'Pay Mo'), await table.reading('Ilse', 'Scars')]).toEqual(['3 boxes', '']);
  });

  test.each([
    ['ilse nerve pusj', '“pusj” is nothing that this roll asks for.'],
    ['ilse stress = 40', 'Stress can be 6 at most.'],
    ['ilse stress -1', 'Stress is at 0/6 already.'],
  ])('%s is refused with its cause', async (text, message) => {
    expect((await (await playing('market', '/character Ilse')).attempt('line', { text })).error.message).toBe(message);
  });

  test('names nobody where there are two characters', async () => {
    const table = await playing('', VESPER, '/character Bricks: Stress 1/9');
    expect((await table.attempt('line', { text: 'stress +2' })).ok).toBe(false);
  });

  test('comes below a tracker or a card that it names in full', async () => {
    const table = await playing('', VESPER, '/counter Stress 5', '/person Vesper: a thief');
    expect((await table.labels('stress +2')).slice(0, 2)).toEqual(['Stress +2', 'Vesper: Stress 2 → 4']);
    const opened = (await previewOf(table, 'vesper')).suggestions.flatMap(({ opens }) => opens?.kind ?? []);
    expect(opened).toEqual(['card', 'sheet']);
  });

  test('is veiled unless all that it shows is public, and says who will see it', async () => {
    const table = await playing('market', '/character Ilse');
    const seen = async (text) => {
      const reading = await previewOf(table, text);
      return [reading.suggestions[0].audience, holdsSecret(reading, reading.suggestions[0])];
    };
    expect(await seen('ilse stress +1')).toEqual(['everyone', false]);
    expect(await seen('ilse luck -1')).toEqual(['gm', true]);
    expect(await seen('ilse cool')).toEqual(['everyone', true]);
  });

  test('of bare dice reads no sheet', async () => {
    const table = await playing('market', '/character Ilse');
    expect((await previewOf(table, '2d6+1')).claim).toBe('certain');
  });
});

test('/rest is the longest rest, and a word chooses another', async () => {
  const table = await playing('market', '/character Ilse: Luck 0, Breath 0', '/character Mo: Breath 1');
  expect((await table.first('/rest pause mo')).details.rows).toEqual([{ label: 'Mo', text: 'Breath 1 → 3' }]);
  await table.type('/rest pause');
  expect([await table.reading('Ilse', 'Luck'), await table.reading('Ilse', 'Breath')]).toEqual(['0/2', '3/3']);
  await table.type('/rest');
  expect(await table.reading('Ilse', 'Luck')).toBe('2/2');
  expect((await table.first('/rest long')).problem).toContain('Night and Pause');
});

describe('at a seat', () => {
  const say = (seat, text) => seat.send('line', { text });

  test('three lines make a character with a meter and two rolls', async () => {
    const table = await playing('');
    await table.do('addPerson', { name: 'Ana' });
    const seat = await table.seat(await table.idOf('Ana'), 'Ana');
    for (const text of ['Stress 2/9', 'Dex +3', 'Longsword d20+7; 1d8+4', 'stress +1', 'longsword'])
      expect((await say(seat, text)).ok).toBe(true);
    expect((await table.character('Ana')).fields.map(readingOf)).toEqual(['3/9', '3', 'd20+7; 1d8+4']);
    expect(await table.last()).toMatchObject({ who: 'Ana', audience: 'everyone' });
  });

  test.each([
    ['Stress 2/9', 'Ana'],
    ['/character Vesper: Stress 2/9', 'Vesper'],
  ])('%s makes a character for a seat that plays nobody', (text, name) => {
    const [first] = readSeatLine(text, { dialect: 'roll20', name: 'Ana' }).suggestions;
    expect(first).toMatchObject({ command: 'createCharacter', input: { name, edits: [{ field: { max: 9 } }] } });
  });

  test('a line is answered alike whatever the sheets of others hold', async () => {
    const answers = async (...lines) => {
      const table = await playing('', '/character Ana: Dex +1', ...lines);
      const seat = await table.seat(await table.idOf('Ana'));
      const all = [];
      for (const text of ['vesper', 'vesper prowl', 'prowl', 'vesper stress = 3', '/rest vesper']) {
        const result = await say(seat, text);
        all.push(result.ok ? result.value.opens : result.error);
      }
      return [all, lines.length > 0 && (await table.reading('Vesper', 'Stress'))];
    };
    expect(await answers(VESPER)).toEqual([(await answers())[0], '2/9']);
  });
});

describe('a paste', () => {
  test.each([
    ['Vesper\nStress 2/9\nDex +3\nLongsword d20+7; 1d8+4\n', 'Vesper: Stress 2/9 | Dex +3 | Longsword d20+7; 1d8+4'],
    ['# Vesper\r\n\r\n- HP: 9/12\r\n- Dex +3', 'Vesper: - HP: 9/12 | - Dex +3'],
    ['Ilse: Dex +3\nStr -1', 'Ilse: Dex +3 | Str -1'],
    ['Weather\nRain +1\nSun -1', undefined],
    ['Loot\n1 Sword d8\n2 Potion 1/2', undefined],
    ['Names\nAna\nBo', undefined],
  ])('%j', (text, line) => expect(pastedCharacter(text, ['Ilse'])).toBe(line && `/character ${line}`));
});

describe('in a fight', () => {
  const ILSE = '/character Ilse: HP 22/30, Init +3, Prowl +2, Stress 0/9';

  test('a character brings their hit points and initiative', async () => {
    const table = await playing('', ILSE);
    table.random = scripted(12);
    await table.type('/fight Ogre 10 hp59');
    expect(await table.row('Ilse')).toMatchObject({ max: 30, damage: 8, initiative: 15, rolls: 'd20+3' });
  });

  test('the row and the sheet have one number, through Undo too', async () => {
    const table = await playing('', ILSE, '/fight Ogre hp59');
    const both = async () => {
      const { max, damage } = await table.row('Ilse');
      expect(await table.reading('Ilse', 'HP')).toBe(`${max - damage}/${max}`);
      return `${max - damage}/${max}`;
    };
    for (const [line, points] of [
      ['ilse -5', '17/30'],
      ['/character Ilse: HP 20/25', '20/25'],
      ['ilse max 40', '35/40'],
      ['/rest', '40/40'],
      ['ilse -99', '0/40'],
    ]) {
      await table.type(line);
      expect(await both()).toBe(points);
    }
    await table.do('undo');
    expect(await both()).toBe('40/40');
    await (await table.seat(await table.idOf('Ilse'))).send('changeCombatant', {
      change: { kind: 'damage', amount: '4' },
    });
    expect(await both()).toBe('36/40');
  });

  test('typed hit points are the sheet’s too, and an NPC brings its own', async () => {
    const table = await playing('', ILSE);
    await table.make('Drake', { npc: true, edits: [{ do: 'put', field: { name: 'HP', type: 'meter', max: 98 } }] });
    await table.type('/fight Ilse hp12, Drake');
    expect([await table.reading('Ilse', 'HP'), (await table.row('Drake')).max]).toEqual(['12/12', 98]);
  });

  test('a sheet that is made for someone in the fight is their row’s', async () => {
    const table = await playing('', '/fight Ogre hp59, Ilse hp20', ILSE);
    expect(await table.row('Ilse')).toMatchObject({ max: 30, damage: 8 });
  });

  test('hit points with no most are followed too', async () => {
    const table = await playing('');
    await table.make('Ilse', { edits: [{ do: 'put', field: { name: 'HP', type: 'meter', value: 12 } }] });
    for (const line of ['/fight Ogre hp59', 'ilse -5']) await table.type(line);
    expect([await table.reading('Ilse', 'HP'), await table.row('Ilse')]).toMatchObject(['7', { max: 12, damage: 5 }]);
  });

  test('a field beats an unknown condition, and any other is still one', async () => {
    const table = await playing('', ILSE, '/fight Ogre hp59');
    const commands = await Promise.all(
      ['ilse prowl', 'ilse stress 2', 'ilse prone', 'ilse prone 2', 'ilse init 15', 'ilse init'].map((text) =>
        table.first(text),
      ),
    );
    expect(commands.map(({ command }) => command)).toEqual([
      'rollCheck',
      'editSheet',
      ...Array(4).fill('changeCombatant'),
    ]);
  });

  test('the ruleset’s conditions are known', async () => {
    const table = await playing(
      'fifth-edition',
      '/character Ilse',
      '/fight Ogre hp59',
      '/thread Ogre prone in the mud',
      'ogre prone',
      'ilse prone',
    );
    for (const name of ['Ogre', 'Ilse']) expect((await table.row(name)).conditions).toMatchObject([{ name: 'Prone' }]);
  });

  test('a meter refills at its owner’s turn, and not on the way back', async () => {
    const table = await playing('');
    await table.make('Ilse', {
      edits: [{ do: 'put', field: { name: 'Reaction', type: 'meter', max: 1, refill: 'turn' } }],
    });
    const after = async (...lines) => {
      for (const line of lines) await table.type(line);
      return table.reading('Ilse', 'Reaction');
    };
    expect(await after('/fight Ilse 15, Ogre 10 hp59', 'reaction -1', '/next', '/back')).toBe('0/1');
    expect(await after('/next', '/next')).toBe('1/1');
  });
});
