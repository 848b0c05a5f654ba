import { describe, expect, test } from 'vitest';
import { hardRoadAhead } from '../../engine/games/hard-road-ahead';
import { sherpa } from '../../engine/games/sherpa';
import { GRACE_MS } from '../../engine/model/grace';
import { copiedSlot, sinceLastCopy } from '../../engine/posting/fresh';
import { range } from '../../engine/values';
import { writeStory } from '../../engine/views/story';
import { postingTable } from './posting/posting-table';
import { scripted } from './support/dice';
import { previewOf } from './support/preview';
import { admitted } from './support/seated';

async function seated() {
  const table = postingTable();
  await table.do('line', { text: '/character Vesper: Prowl +2' });
  const vesper = (await table.head()).board.people[0].id;
  const [ada, ben] = [await admitted(table, 'Ada', [vesper]), await admitted(table, 'Ben')];
  const type = (text, more) => table.do('line', { text, ...more });
  return { table, ada, ben, vesper, type, last: async () => (await table.entries()).at(-1) };
}

const wordsOf = async (seat) => (await seat.whispers()).map(({ narration }) => narration);

describe('the host’s whisper', () => {
  test('reaches the seat that is named and no other, whatever the mask says', async () => {
    const { table, ada, ben, type } = await seated();
    const before = await ben.see();
    expect((await previewOf(table, '/w vesper The reeve is lying', 'everyone')).suggestions[0]).toMatchObject({
      readers: ['Ada (Vesper)'],
      audience: 'gm',
    });
    await type('/w vesper The reeve is lying', { audience: 'everyone' });
    expect(await ada.whispers()).toMatchObject([{ narration: 'The reeve is lying', whisper: 'received' }]);
    expect(await ben.see()).toEqual(before);
  });

  test('to several tells none of them of the others', async () => {
    const { ada, ben, type } = await seated();
    await type('/whisper Ada, Ben: run');
    expect([await wordsOf(ada), await wordsOf(ben)]).toEqual([['run'], ['run']]);
    expect(JSON.stringify(await ada.whispers())).not.toContain('Ben');
  });

  test.each(['/w', '/w Ada', '/w Adda is it dark?', '/W Cy d20', '/w Ada, Ben is lying', '／w Cy Who is it?', '/w gm'])(
    '%j is refused, and writes nothing',
    async (text) => {
      const { table } = await seated();
      const before = await table.entries();
      expect((await table.attempt('line', { text, audience: 'everyone' })).error.code).toBe('bad-line');
      expect(await table.entries()).toEqual(before);
    },
  );

  test.each([
    'w Ada Do you trust him?',
    'W Vesper, what do you do?',
    'whisper to Ada: do you trust him?',
    '\\w Ada Do you trust him?+',
    'w gm Is he lying?',
    '/wisper Ada Do you trust him?',
    '/msg Ada Who has the key?',
    '/wAda Do you trust him?',
  ])('%j, which is mistyped, is put to no oracle', async (text) => {
    const { table } = await seated();
    expect((await table.attempt('line', { text, audience: 'everyone' })).error?.code).toBe('bad-line');
  });

  test('that lacks its slash can be picked, and leaves alone a line that names no seat', async () => {
    const { table, ada, type, last } = await seated();
    const text = 'w Ada Do you trust him?';
    await type(text, { key: (await previewOf(table, text)).suggestions[0].key });
    expect(await wordsOf(ada)).toEqual(['Do you trust him?']);
    await type('Whisper campaigns work here?');
    expect((await last()).kind).toBe('question');
  });

  test('is refused if its name has come to mean another seat since the preview', async () => {
    const { table, ben, vesper } = await seated();
    const text = '/w Vesper Run';
    const [{ key }] = (await previewOf(table, text)).suggestions;
    await table.do('givePerson', { person: vesper, seat: ben.actor.id });
    expect((await table.attempt('line', { text, key })).error.code).toBe('pick-gone');
    expect((await table.attempt('whisper', { text, to: ['gone'] })).error.code).toBe('no-seat');
  });

  test('is words, unless it asks for a roll', async () => {
    const { table, ada, type } = await seated();
    table.random = scripted(4, 17);
    for (const text of ['d20', 'Is it you?', 'You take [[1d6]] from [[Gellan]] [[2]]', '/r d20'])
      await type(`/w Ada ${text}`);
    expect((await ada.whispers()).toReversed()).toMatchObject([
      { narration: 'd20', dice: [] },
      { narration: 'Is it you?' },
      { narration: 'You take 4 from [[Gellan]] [[2]]', dice: [{ face: 4 }] },
      { kind: 'dice', outcome: '17', whisper: 'received' },
    ]);
    expect((await previewOf(table, '/w Ada d20')).suggestions.map(({ command }) => command)).toEqual([
      'whisper',
      'ask',
    ]);
  });

  test('to the GM is the host’s own secret roll or note', async () => {
    const { ada, type, last } = await seated();
    await type('/w gm d20');
    expect(await last()).toMatchObject({ kind: 'dice', audience: 'gm' });
    await type('/w gm Ada suspects', { audience: 'everyone' });
    expect(await last()).toMatchObject({ kind: 'note', audience: 'gm', narration: 'Ada suspects' });
    expect(await ada.whispers()).toEqual([]);
  });

  test('can be reworded and struck, is never revealed or undone, and keeps its captions from the seat', async () => {
    const { table, ada, type, last } = await seated();
    await type('/w Ada Run');
    const { number: entry } = await last();
    await table.do('annotate', { entry, marks: { text: 'Hide', caption: 'A lie', aside: 'A lie' } });
    expect((await table.attempt('reveal', { entry })).error.code).toBe('whispered');
    await table.do('undo');
    expect(await wordsOf(ada)).toEqual(['Hide']);
    await table.do('strike', { entry, struck: true });
    expect(await wordsOf(ada)).toEqual([]);
    await table.do('strike', { entry, struck: false });
    expect(await wordsOf(ada)).toEqual(['Hide']);
  });
});

describe('a seat', () => {
  test('writes to the host, who has it unread until it is answered, and cannot reword it', async () => {
    const { table, ada, last } = await seated();
    await ada.type('/w gm I take the ring');
    const { number, who, title } = await last();
    expect([who, title, (await table.head()).unread]).toEqual(['Ada', 'Whisper to the GM', [number]]);
    expect((await table.attempt('annotate', { entry: number, marks: { text: 'No' } })).ok).toBe(false);
    await ada.send('whisper', { text: 'And the key', answers: [number] });
    expect((await table.head()).unread).toEqual([number, number + 1]);
    await table.do('whisper', { text: 'It is warm', to: [ada.actor.id], answers: [number] });
    expect((await table.head()).unread).toEqual([number + 1]);
    expect((await ada.whispers()).map(({ whisper }) => whisper)).toEqual(['received', 'sent', 'sent']);
  });

  test.each([
    [sherpa, 'GM'],
    [hardRoadAhead, 'host'],
  ])('cannot whisper to another seat, and is told whom it can (%#)', async (game, host) => {
    const table = postingTable();
    await table.start(game);
    const [ada, ben] = [await admitted(table, 'Ada'), await admitted(table, 'Ben')];
    expect((await ada.send('line', { text: '/w Ben hello' })).error.message).toContain(`only to the ${host}`);
    expect((await ada.send('whisper', { text: 'hello', to: [ben.actor.id] })).error.message).toContain(`the ${host}`);
    const ask = { kind: 'dice', formula: 'd6', dialect: 'roll20' };
    expect((await ada.send('ask', { ask, to: [ben.actor.id] })).ok).toBe(false);
    expect(await ben.whispers()).toEqual([]);
  });

  test.each([
    ['/gr d20'],
    ['/w gm d20+1'],
    ['/w host 2d6 # listen'],
    ['d6; /gr d8'],
    ['/gr prowl'],
    ['/gr d20+@prowl'],
    ['/w gm d20+@prowl'],
    ['d20', { audience: 'gm' }],
    ['prowl', { audience: 'gm' }],
  ])('rolls %j for the GM alone', async (text, more) => {
    const { table, ada, ben, last } = await seated();
    const before = await ben.see();
    await ada.type(text, more);
    const { number, outcome } = await last();
    expect(await ada.whispers()).toMatchObject([
      { outcome, whisper: 'sent', dice: expect.arrayContaining([expect.anything()]) },
    ]);
    expect((await table.head()).unread).toEqual([number]);
    expect(await ben.see()).toEqual(before);
  });

  test.each(['w gm I take 3', 'whisper to the GM: I take 3', '/wgm I take 3', '/ w gm I take 3'])(
    'whispers %j, and makes no field of it',
    async (text) => {
      const { ada } = await seated();
      await ada.type(text);
      expect(await wordsOf(ada)).toEqual(['I take 3']);
    },
  );

  test.each(['/gm d20', '/wisper gm: I take it', '/msg gm I take 3'])('makes no field or sheet of %j', async (text) => {
    const { ada, ben } = await seated();
    for (const seat of [ada, ben]) expect((await seat.send('line', { text })).error?.message).toContain('/w gm');
  });

  test('has the offers of its secret check, and what they lead to stays as secret', async () => {
    const table = postingTable();
    await table.do('setRuleset', { shipped: 'fate' });
    await table.do('line', { text: '/character Vesper' });
    const person = (await table.head()).board.people[0].id;
    const [ada, ben] = [await admitted(table, 'Ada', [person]), await admitted(table, 'Ben')];
    await ada.type('/gr athletics');
    const { check } = (await ada.see()).seat.sheets[0];
    expect(check.result).toEqual((await ada.whispers())[0]);
    const { key } = check.offers.find(({ kind }) => kind === 'spend');
    expect((await ada.send('follow', { person, check: check.id, key })).ok).toBe(true);
    const [replaced, ...others] = await ada.whispers();
    expect([replaced.kind, others]).toEqual(['check', []]);
    expect(replaced).not.toEqual(check.result);
    expect((await ben.see()).results).toEqual([]);
    expect((await table.head()).unread).toHaveLength(1);
    await table.do('undo');
    expect(await ada.whispers()).toEqual([check.result]);
  });

  test('rolls in secret for a character who is hidden in a fight, until they are seen', async () => {
    const { table, ada, ben, type } = await seated();
    await type('/fight Vesper 12, Ogre 9 hp20');
    await type('vesper hide');
    const before = await ben.see();
    for (const text of ['prowl', 'd20']) await ada.type(text);
    await ada.send('rollCheck', { roll: 'd6' });
    expect(await ada.whispers()).toHaveLength(3);
    for (const kind of ['initiative', 'damage'])
      expect((await ada.send('changeCombatant', { change: { kind, amount: '1d4' } })).ok).toBe(true);
    expect(await ben.see()).toEqual(before);
    expect((await table.head()).unread).toBeUndefined();
    await type('vesper reveal');
    await ada.type('prowl');
    expect((await ben.see()).results[0].title).toContain('Prowl');
  });

  test('gives the faces of its own real dice for a secret roll, and of no secret roll of the host’s', async () => {
    const { table, ada, vesper, type } = await seated();
    await table.do('setOwnDice', { person: vesper, own: true });
    await type('vesper prowl', { audience: 'gm' });
    expect((await ada.see()).seat.wantedDice).toBeUndefined();
    await ada.type('/gr d20');
    await ada.send('giveDice', { held: (await ada.see()).seat.wantedDice.held, faces: [13] });
    expect(await ada.whispers()).toMatchObject([{ outcome: '13' }]);
  });

  test('sees its revealed roll once at every moment', async () => {
    const { table, ada, last } = await seated();
    await ada.type('/gr d20');
    await table.do('reveal', { entry: (await last()).number, grace: true });
    const counts = async () => [(await ada.whispers()).length, (await ada.see()).results.length];
    expect(await counts()).toEqual([1, 0]);
    table.now += GRACE_MS;
    expect(await counts()).toEqual([0, 1]);
  });
});

test('no whisper goes to a chat, by itself or by hand, and only the GM’s export has them', async () => {
  const { table, ada, type } = await seated();
  await table.connect({ automatic: true, whispers: true });
  const { count } = (await table.head()).journal;
  await type('/w Ada Vampire');
  await type('/w Ada /r d20 Vampire');
  for (const text of ['/w gm Vampire', '/gr d20 Vampire', '/gr prowl']) await ada.type(text);
  for (const entry of range(count, count + 4)) {
    expect((await table.attempt('postEntry', { entry })).error.code).toBe('whispered');
    await table.do('annotate', { entry, marks: { caption: 'Vampire', starred: true } });
    for (const struck of [true, false]) await table.do('strike', { entry, struck });
  }
  await type('/gr d4');
  expect(await table.deliver()).toEqual([expect.stringMatching(/^\(whisper\).*d4/)]);
  const head = await table.head();
  expect(sinceLastCopy(await table.entries(), await table.read(copiedSlot(head.id))).lines.join()).not.toMatch(
    /Vampire|d20/,
  );
  const story = async (reader) => (await writeStory(table.store, head, { reader, dateOf: String })).join('');
  expect(await story('everyone')).not.toMatch(/Vampire|Whisper/);
  expect(await story('gm')).toMatch(/Whisper to Ada.*Ada · Whisper to the GM/s);
});
