import { expect, test } from 'vitest';
import { importTables } from '../../engine';
import { EXAMPLES } from '../../engine/prompt/read-line';
import { encode } from '../../engine/save/record';
import { openApp } from './support/app';

const last = async ({ table }) => (await table.entries()).at(-1);
const type = (app, text) => app.fill('Roll or ask', text);
const options = (app) => app.all('option').map(({ textContent }) => textContent);
const preview = (app) => app.get('region', 'What Enter will do');

test('an exact name wins over dice and questions, which are offered next', async () => {
  const app = await openApp();
  for (const [id, name] of ['d20 attack', 'Who sent the assassin?', '🔥', 'd6'].entries()) {
    await app.table.do('saveRoll', { id: `r${id}`, name, formula: '7d1', dialect: 'roll20' });
    await app.settled();
    await app.enter(name.toUpperCase());
    expect(await last(app)).toMatchObject({ title: `${name} · 7d1` });
  }
  await type(app, 'd20 attack');
  expect(options(app).slice(0, 2)).toEqual(['d20 attack7d1', 'Roll 1d20Dice']);
  await type(app, 'd20 att');
  expect(options(app)).toEqual(['Roll 1d20Dice', 'Save it with a nameSaved roll', 'd20 attack7d1']);
});

test.each(['D100 Trinkets', 'Who sent the assassin?', '🔥'])('the table %s is rolled by its name', async (name) => {
  const app = await openApp();
  const [table] = importTables('1-50 A key\n51-100 A bell').value.tables;
  await app.table.do('addTables', { tables: [{ ...table, name }] });
  await app.enter(name);
  expect(await last(app)).toMatchObject({ kind: 'table' });
});

test('a title that ends as advantage does is offered as a title too', async () => {
  const app = await openApp();
  await type(app, 'd20 press the advantage');
  expect(options(app)[0]).toContain('keep the highest');
  await app.keys('{ArrowDown}{Enter}');
  expect((await last(app)).title).toBe('press the advantage · d20');
});

test('dice that will not be rolled are pointed out, and offered', async () => {
  const app = await openApp();
  await type(app, '1d1 cut + 2d1 fire');
  expect(preview(app)).toHaveTextContent('“+ 2d1 fire” is part of the title, and will not be rolled.');
  await app.keys('{ArrowDown}{Enter}');
  expect(await last(app)).toMatchObject({ title: '1d1[cut]+2d1[fire]', outcome: '3' });
});

test('a line of two rolls is pinned, rolled again and saved', async () => {
  const app = await openApp({ surface: 'popup' });
  await type(app, 'd1+4 Bite; 2#2d1');
  expect(options(app)[0]).toContain('Roll 1d1 + 4; then 2d1, 2 times');
  await app.press('Pin Bite');
  await app.press('Bite');
  await app.press('Again');
  await type(app, 'd1+4 Bite; 2#2d1');
  await app.keys('{ArrowDown}{Enter}');
  await app.press('Save');
  await app.enter('bite');
  const told = { title: 'Bite · d1+4; 2#2d1', outcome: '5 · 2 · 2' };
  expect(await app.table.entries()).toMatchObject([told, told, { ...told, again: { kind: 'savedRoll' } }]);
});

test('with Foundry connected, its reading is offered where it differs', async () => {
  const app = await openApp();
  const { id: campaign } = await app.table.head();
  const room = { host: 'foundry', origin: 'http://foundry.test', room: 'world', name: 'World' };
  const destinations = [{ ...room, id: 'f', campaign, automatic: false, whispers: false }];
  await app.table.store.set({ connections: encode({ destinations, chatBoxes: {}, declined: [] }) });
  await type(app, '2d6+1');
  expect(preview(app)).not.toHaveTextContent('Foundry');
  await type(app, '12d6cs>=5');
  expect(options(app)[1]).toMatch(/count 5 or more as a success.*As in Foundry/);
  await app.keys('{ArrowDown}{Enter}');
  expect((await last(app)).outcome).toMatch(/success/);
});

test('only a closed question gets a Yes or No, and an open one a spark', async () => {
  const app = await openApp();
  for (const [line, kind] of [
    ['Will Turner joins the crew', 'note'],
    ['Do not forget the key', 'note'],
    ['The mayor did it', 'note'],
    ['What does the guard want?', 'spark'],
    ['They enter. So who is there?', 'spark'],
    ['will the guard see us', 'question'],
    ['Will Turner join the crew?', 'question'],
    ['When we arrive, is it dark?', 'question'],
    ['Guards?', 'question'],
  ]) {
    await app.enter(line);
    expect(JSON.stringify(await last(app))).toContain(line);
    const { kind: written, again, audience } = await last(app);
    expect([again?.kind === 'folder' ? 'spark' : written, audience], line).toEqual([kind, 'gm']);
  }
});

test('nonsense and mistyped dice get a sentence, change nothing and stay in the box', async () => {
  const app = await openApp();
  for (const [line, sentence] of [
    ['xyzzy plugh', 'Nothing is called “xyzzy plugh”'],
    ['4d6kj3', 'After “4d6”: “kj3” is not a dice modifier'],
    [`a${' '.repeat(40_000)}b`, 'Nothing is called'],
    [`/counter ${'1,'.repeat(20_000)}!`, 'A name can be 80 characters at most'],
  ]) {
    await app.enter(line);
    expect(app.get('alert')).toHaveTextContent(sentence);
    expect(app.get('textbox', 'Roll or ask')).toHaveValue(line);
  }
  expect(app.results()).toEqual([]);
});

test('/gmroll is for the GM alone, and Again keeps the dialect that decided what > means', async () => {
  const app = await openApp();
  await type(app, '/gr 3d1>1');
  expect(preview(app)).toHaveTextContent('only you');
  await app.keys('{Enter}');
  await app.press('Oracles');
  await app.choose('Dice');
  await app.choose('Foundry');
  await app.enter('3d1>1');
  expect(await last(app)).toMatchObject({ outcome: '0 successes', audience: 'everyone' });
  await app.click(app.all('button', 'Again')[1]);
  expect(await last(app)).toMatchObject({ outcome: '3 successes', audience: 'gm' });
});

test.each([
  ['/note: at last', 'at last'],
  ['/note : at last', 'at last'],
  ['/note :) at last', ':) at last'],
])('“%s” notes “%s”', async (line, narration) => {
  const app = await openApp();
  await app.enter(line);
  expect(await app.table.entries()).toMatchObject([{ narration }]);
});

test('notes stay text, and a shared screen hides them and passes over them in the history', async () => {
  const app = await openApp();
  await app.enter('/note <img src=x> knows the password');
  expect(app.latest()).toHaveTextContent(/Only you.*<img src=x> knows/);
  const share = async (screenShared) => {
    await app.table.do('changeSettings', { screenShared });
    await app.settled();
  };
  await share(true);
  await app.keys('{ArrowUp}');
  expect(app.get('textbox', 'Roll or ask')).toHaveValue('');
  expect(app.text()).not.toContain('password');
  await app.press('Peek at this entry');
  expect(app.text()).toContain('password');
  await share(false);
  await share(true);
  expect(app.text()).not.toContain('password');
});

test('/ lists what can be typed, and a command that is chosen is typed on from', async () => {
  const app = await openApp({ surface: 'popup' });
  await type(app, '/');
  expect(options(app)).toEqual(EXAMPLES.map(({ example, does }) => example + does));
  expect(app.get('group', 'Fights')).toHaveTextContent('ogre -17');
  expect(EXAMPLES.filter(({ heading }) => !heading)).toEqual([]);
  await type(app, '/damage');
  expect(options(app)).toEqual(['ogre -17Deal damage', 'foes -8d6 fire save dex 15Damage several, with saves']);
  await type(app, '/cl');
  expect(options(app)[0]).toContain('/clock Alarm 6');
  await app.keys('{Enter}');
  expect(app.get('textbox', 'Roll or ask')).toHaveValue('/clock ');
  await app.keys('Siege 8{Enter}');
  expect((await app.table.head()).board.trackers).toMatchObject([{ name: 'Siege', max: 8 }]);

  await type(app, '/');
  await app.click(app.get('option', /^Is the gate guarded/));
  expect(options(app)[0]).toContain('Ask the oracle');
  expect(await app.table.entries()).toHaveLength(1);
});

test('a line that opens a card does so, whether or not it was previewed, and Up finds it', async () => {
  const app = await openApp({ surface: 'popup' });
  const resume = app.browser.stall();
  await app.keys('/person Gellan: a smuggler{Enter}gellan{Enter}');
  resume();
  await app.settled();
  for (const previewed of [false, true]) {
    if (previewed) await app.keys('{Enter}');
    expect(app.reach()).toHaveTextContent('a smuggler');
    await app.keys('{Escape}');
    const box = app.get('textbox', 'Roll or ask');
    expect(box).toHaveValue('');
    box.focus();
    await app.keys('{ArrowUp}');
    expect(box).toHaveValue('gellan');
  }
});
