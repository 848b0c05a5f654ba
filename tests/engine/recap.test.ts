import { expect, test } from 'vitest';
import { openViewOf } from '../../engine/model/entry-view';
import { isBetweenNights } from '../../engine/model/nights';
import { plainLine } from '../../engine/posting/formats/plain';
import { recapOf, storyNights } from '../../engine/views/recap';
import { openTable } from './support/table';

const DAY = 24 * 60 * 60 * 1000;

/** A number among the lines is a wait of so many days. */
async function played(...lines) {
  const table = openTable();
  for (const text of lines) {
    if (typeof text === 'number') table.now += text * DAY;
    else if (text.startsWith('say ')) await table.do('note', { text: text.slice(4), audience: 'everyone' });
    else await table.do('line', { text });
  }
  return table;
}

async function told(table, reader = 'everyone', night = undefined) {
  const { moments, standing } = await recapOf(table.store, await table.head(), reader, night);
  return [...moments, ...standing].map(({ label, text }) => `${label}: ${text}`.trim());
}

test.each([
  ['one die', ['d20']],
  ['a die and a secret note', ['d20', '/note Plans']],
  ['a card', ['/person Eda']],
  ['the scene’s end', ['/scene']],
  ['the fight’s end', ['/end']],
  ['a mended wound', ['ogre -3']],
  ['more dice than a page holds', Array(2100).fill('d6')],
])('%s in midweek leaves the last night’s story in the recap', async (_, midweek) => {
  const table = await played('/scene The docks', 'say The ship sank', '/fight Ogre hp9', 4, ...midweek, 3);
  for (const reader of ['everyone', 'gm']) {
    expect((await told(table, reader)).slice(0, 2)).toEqual(['Scene: The docks', 'Note: The ship sank']);
    expect((await recapOf(table.store, await table.head(), reader)).at).toBe(table.now - 7 * DAY);
  }
});

test('what the GM has written since the last night stands apart from it', async () => {
  const table = await played('say One', 4, '/note Plans');
  expect(await told(table, 'gm')).toEqual(['Note: One', 'Later: Since that night', 'Note: Plans']);
});

test('any earlier night with story in it can be told by itself, without how things stand now', async () => {
  const table = await played('say One', '/note Aside', 3, 'd20', 2, '/note Plans', 2, 'say Two', '/clock Alarm');
  const nights = async (viewer) => {
    const all = [];
    for await (const night of storyNights(table.store, await table.head(), viewer)) all.push(night);
    return all;
  };
  const each = async (viewer) => Promise.all((await nights(viewer)).map((night) => told(table, viewer, night)));
  expect(await each('everyone')).toEqual([['Note: Two'], ['Note: One']]);
  expect(await each('gm')).toEqual([
    ['Note: Two', 'Clocks: Alarm 0 of 6'],
    ['Note: Plans'],
    ['Note: One', 'Note: Aside'],
  ]);
});

test('the recap stays through the day’s preparation, and goes when play begins', async () => {
  const table = await played('say One', 7);
  const isShown = async () => isBetweenNights((await table.head()).journal, table.now);
  for (const text of ['/person Eda', '/clock Alarm', '/note Plans', 'npc']) {
    await table.do('line', { text });
    expect(await isShown(), text).toBe(true);
  }
  for (const text of ['d20', '/person Finn']) {
    await table.do('line', { text });
    expect(await isShown(), text).toBe(false);
  }
});

test('an unfinished fight is told by its names, and as it stands now', async () => {
  const table = await played('/fight Ogre 12 hp59, Aria 20, Spy 15 hp4 hidden', 'ogre -17', '/fight Rat 1 hp2', 7);
  expect(await told(table)).toEqual(['Fight: Aria and Ogre:', 'Still fighting, in round 1: Aria; Ogre (hurt); Rat']);
  expect(await told(table, 'gm')).toEqual([
    'Fight: Aria and Ogre:',
    'Still fighting, in round 1: Aria; Spy (4/4, hidden); Ogre (42/59); Rat (2/2)',
  ]);
});

test('where nobody is known to be of the party, nobody is named as a foe', async () => {
  const table = await played('/fight Aria 20 hp30, Ogre 12 hp59', '/end');
  expect(await told(table)).toEqual(['Fight: Aria and Ogre: Over in 1 round']);
});

test.each(['remove', 'hide'])('a foe who leaves by “%s” is still told of', async (how) => {
  const table = await played('/fight Aria 20, Ogre 12 hp59, Rat hp2', `ogre ${how}`, 'rat -2', '/end');
  expect(await told(table)).toEqual(['Fight with Ogre and Rat: Over in 1 round (down: Rat; left: Ogre)']);
});

test.each([
  ['ogre hide', 'ogre reveal'],
  ['ogre remove', '/fight Ogre hp59'],
])('a foe who comes back after “%s” is told of once', async (...lines) => {
  const table = await played('/fight Aria 20, Ogre 12 hp59', ...lines, '/end');
  expect(await told(table)).toEqual(['Fight with Ogre: Over in 1 round']);
});

test('a starred result’s lines keep their labels', async () => {
  const table = await played();
  const labels = ['Wit', 'Wealth', 'Will'].map((name) => ({ name, question: '', scale: 'strength' }));
  await table.do('saveOracle', { id: 'stranger', name: 'Stranger', labels });
  await table.do('ask', { ask: { kind: 'oracle', id: 'stranger' } });
  await table.do('line', { text: '/star' });
  const [{ rows }] = await table.entries();
  expect((await told(table, 'gm'))[0]).toContain(`${rows[0].label}: ${rows[0].text}`);
});

test.each([
  [['/fight Aria 20, Ogre hp59', 'ogre -59'], 'Ogre is down'],
  [['/fight Aria 20, Ogre hp59', 'ogre -59', '/next'], 'Ogre is down'],
  [['/clock Alarm', 'alarm +2'], 'Alarm +2'],
  [['/scene The docks'], 'Scene: The docks'],
  [['d20 Leap', '/person Eda'], 'Leap · d20'],
])('after %j, a caption lands on what happened last', async (lines, title) => {
  const table = await played('say Old', ...lines, '/caption So it goes');
  expect((await table.entries()).filter(({ marks }) => marks.caption).map((entry) => entry.title)).toEqual([title]);
});

test('with no result yet, a caption says so', async () => {
  const { error } = await (await played('/person Eda')).attempt('line', { text: '/caption So' });
  expect(error.message).toBe('There is no result to caption yet.');
});

test('a caption stands apart from its note’s text', async () => {
  const table = await played('say The ship sank', '/caption All hands lost');
  expect(await told(table)).toEqual(['Note: The ship sank — All hands lost']);
  expect(plainLine(openViewOf((await table.entries())[0]))).toContain('The ship sank — All hands lost');
});

test('a turn that is passed in midweek does not hide the recap, and a fight that is played out is a night', async () => {
  const table = await played('say We met the hermit', '/fight Aria 20, Ogre hp59', 4, '/next', 3);
  expect(await told(table)).toContain('Note: We met the hermit');
  for (const text of ['/next', 'ogre -59', '/end']) await table.do('line', { text });
  expect(await told(table)).toEqual([expect.stringContaining('Fight with Ogre')]);
});
