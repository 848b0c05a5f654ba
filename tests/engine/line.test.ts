import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { holidayAnomalies } from '../../engine/games/holiday-anomalies';
import { plainText } from '../../engine/markdown/tree';
import { EXAMPLES } from '../../engine/prompt/read-line';
import { chosenIn } from '../../engine/prompt/suggestion';
import { draftsSlot } from '../../engine/save/drafts';
import { DRAKE, entrantOf } from './support/creatures';
import { previewOf } from './support/preview';
import { giveSeats } from './support/seated';
import { memoryStore, openTable } from './support/table';

const last = async (table) => (await table.entries()).at(-1);

async function tableAfter(...lines) {
  const table = openTable();
  for (const text of lines) await table.do('line', { text });
  return table;
}

test('a line is read after all that came before it', async () => {
  const table = await tableAfter('/fight Big Ogre 9 hp30', 'big ogre -17', '/clock Alarm 6', 'alarm +2');
  const { fight, trackers } = (await table.head()).board;
  expect([fight.order[0].damage, trackers[0].value]).toEqual([17, 2]);
});

test('a retry is answered as before, and not read again', async () => {
  const table = await tableAfter('/fight Ogre 9 hp30');
  const replies = [];
  for (const _ of [1, 2]) replies.push((await table.attempt('line', { text: 'ogre prone' }, 'popup')).value.entries);
  expect(replies[1]).toEqual(replies[0]);
  expect((await table.head()).board.fight.order[0].conditions).toHaveLength(1);
});

test('the key that a preview showed outranks what the line has come to mean', async () => {
  const table = await tableAfter('d4');
  const [{ key }] = (await previewOf(table, '/caption this one')).suggestions;
  await table.do('line', { text: 'd6' });
  await table.do('line', { text: '/caption this one', key });
  expect((await table.entries()).map(({ marks }) => marks.caption)).toEqual(['this one', undefined]);
});

test('a pick that is gone is refused, and nothing is spent', async () => {
  const table = await tableAfter('d4');
  const [{ key }] = (await previewOf(table, '/star')).suggestions;
  await table.do('line', { text: '/star' });
  const before = structuredClone(table.store.data);
  const { error } = await table.attempt('line', { text: '/star', key, spends: ['line 1'], asOf: 1 });
  expect(error.message).toContain('no longer on offer');
  expect(table.store.data).toEqual(before);
});

test('a suggestion is plain data', async () => {
  const table = await tableAfter('/fight Ogre 9 hp30', '/person Ogre: hungry', '/clock Ogre 6', 'd4');
  for (const text of ['ogre', 'ogre -3', '2d6+3 ogre', '/caption x', 'Is it?', 'npc', '/']) {
    const { suggestions } = await previewOf(table, text);
    expect(suggestions.length).toBeGreaterThan(0);
    expect(structuredClone(suggestions)).toEqual(suggestions);
  }
});

test('a line that waits for real dice holds its command, so a name that is taken meanwhile changes nothing', async () => {
  const table = openTable();
  await table.do('changeSettings', { realDice: true });
  const { held } = await table.do('line', { text: 'd20 attack', audience: 'gm' });
  expect((await table.head()).held).toMatchObject([{ command: 'ask', input: { ask: { kind: 'dice' } } }]);
  await table.do('saveRoll', { id: 'r', name: 'd20 attack', formula: '7d1', dialect: 'roll20' });
  await table.do('giveDice', { held, faces: [13] });
  expect(await last(table)).toMatchObject({ outcome: '13', audience: 'gm' });
});

test('bare dice read no list of tables or cards', async () => {
  const asked = [];
  const store = memoryStore();
  const table = openTable({ store: { ...store, get: (keys) => store.get(keys).finally(() => asked.push(...keys)) } });
  const isList = (key) => /^tables|:card/.test(key);
  await table.do('line', { text: '2d6+3' });
  expect(asked.filter(isList)).toEqual([]);
  await table.do('line', { text: 'npc' });
  expect(asked.filter(isList)).not.toEqual([]);
});

test.each([
  ['a roll', 'd20', true],
  ['a question, which is secret anyway', 'Is he lying?', true],
  ['a move', 'Holly', true],
  ['a tick, which has its clock’s audience', 'alarm +1', false],
  ['a note that nobody asked for', 'the abbot looks up', false],
])('the mask is spent by %s: %s, %s', async (_, text, isSpent) => {
  const table = openTable();
  await table.start(holidayAnomalies);
  await table.do('line', { text: '/clock Alarm 6', audience: 'everyone' });
  await table.do('line', { text, audience: 'gm', spends: ['mask/popup'], asOf: 1 });
  const spent = (await table.read(draftsSlot((await table.head()).id))).spent;
  expect(spent.some(({ topic }) => topic === 'mask/popup')).toBe(isSpent);
});

describe('a seat’s line', () => {
  test('rolls dice in the open', async () => {
    const table = openTable();
    await (await table.seat(undefined, 'Ada')).send('line', { text: '3d1 sneak' });
    expect(await last(table)).toMatchObject({ who: 'Ada', outcome: '3', audience: 'everyone' });
  });

  test('is answered alike whatever the campaign holds, and changes nothing of it', async () => {
    const full = await tableAfter('/clock Vampire 6', '/person Vampire: the abbot', '/fight Vampire 9 hp30 hidden');
    await full.do('saveRoll', { id: 'r', name: 'd20 vampire', formula: '7d1', dialect: 'roll20', audience: 'gm' });
    const before = (await full.head()).board;
    const answers = async (table) => {
      const seat = await table.seat();
      const said = [];
      for (const text of ['vampire', 'vampire +1', 'show vampire', '/end', '/', '/gr d20', 'Is it?', 'd20 vampire'])
        said.push((await seat.send('line', { text })).error ?? (await last(table)).title);
      return said;
    };
    expect(await answers(full)).toEqual(await answers(openTable()));
    expect((await full.head()).board).toEqual(before);
  });
});

describe('what / lists', () => {
  test.each(EXAMPLES)('$example can be sent as it stands', async ({ example }) => {
    const table = await tableAfter('/clock Alarm 6', '/person Gellan', '/fight Ogre 9 hp59, Aria 5', '/next', 'd4');
    for (const text of ['/character Vesper: Stress 1/9, Prowl +1', '/character Ilse: HP 3/9, Dex +3'])
      await table.do('line', { text });
    await table.do('joinFight', { entrants: [entrantOf(DRAKE), { name: 'Torv' }] });
    await table.do('line', { text: '/card Letter: Come at once' });
    await giveSeats(table, 'Ada');
    const before = structuredClone(table.store.data);
    const { opens } = await table.do('line', { text: example });
    if (opens) expect(opens.kind).not.toBe('line');
    else expect(table.store.data).not.toEqual(before);
    expect((await last(table)).narration).not.toBe(example);
  });

  test('is the manual’s table of lines', () => {
    const table = /^\| Type .*?\n\n/ms.exec(readFileSync('docs/prompt.md', 'utf8'))[0];
    expect([...table.matchAll(/^\| `(.+?)`/gm)].map(([, line]) => line)).toEqual(
      EXAMPLES.map(({ example }) => example),
    );
  });

  test('has every command that any page of the manual names, unless it is read as a name or as dice', async () => {
    const pages = readdirSync('docs', { recursive: true }).filter((name) => name.endsWith('.md'));
    const words = pages.flatMap((name) => readFileSync(`docs/${name}`, 'utf8').match(/(?<=`)\/[a-z]+(?=[ `:])/g) ?? []);
    expect(words.length).toBeGreaterThan(20);
    const table = await tableAfter('d4');
    for (const word of new Set(words)) {
      const { problem = '', suggestions } = await previewOf(table, word);
      expect(problem, word).not.toContain('Nothing is called');
      expect(chosenIn({ suggestions, problem })?.opens?.kind, word).not.toBe('line');
    }
  });
});

test.each(['> [!tip] For me\n> A spy.', '[^1]: A spy.'])(
  'what is added after “%s” reaches the players',
  async (ending) => {
    const table = openTable();
    await table.do('addCards', { cards: [{ kind: 'place', name: 'Inn', known: `A warm inn.\n\n${ending}` }] });
    for (const text of ['show inn', '/card Inn: The cook is missing // He is dead']) await table.do('line', { text });
    expect(plainText((await table.project()).cards[0].text)).toBe('A warm inn.\nThe cook is missing');
  },
);

test.each([
  ['10000d6', /200 dice/],
  ['150d6; 51d6', /200 dice/],
  ['100d1000!>2', /200 dice/],
  ['21#d6', /20 rolls/],
  [`d6 ${'long '.repeat(40)}`, /200 characters/],
])('a seat’s %s is refused, as a line and as an ask', async (text, cause) => {
  const table = openTable();
  const seat = await table.seat();
  expect((await seat.send('line', { text })).error?.message).toMatch(cause);
  const { error } = await seat.send('ask', { ask: { kind: 'dice', formula: text, dialect: 'roll20' } });
  expect(error?.message).toMatch(cause);
  expect(await table.entries()).toEqual([]);
  expect((await seat.send('line', { text: '20#10d6' })).ok).toBe(true);
});
