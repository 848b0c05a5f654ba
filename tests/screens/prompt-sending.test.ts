import { fireEvent } from '@testing-library/dom';
import { expect, test, vi } from 'vitest';
import { holidayAnomalies } from '../../engine/games/holiday-anomalies';
import { isPublic } from '../../engine/model/audience';
import { stands } from '../../engine/model/entry';
import { draftsSlot } from '../../engine/save/drafts';
import { ringSlot } from '../../engine/save/journal';
import { memoryStore } from '../engine/support/table';
import { openApp } from './support/app';

const MASK = 'Keep the next result secret';
const last = async ({ table }) => (await table.entries()).at(-1);
const box = (app) => app.get('textbox', 'Roll or ask');
const type = (app, text) => app.fill('Roll or ask', text);
const inBox = async (app, keys) => {
  box(app).focus();
  await app.keys(keys);
};

test('a line keeps its mask past a pin, Up and Escape, until the GM takes it off', async () => {
  const app = await openApp({ surface: 'popup' });
  await app.keys('1d20 assassin{Alt>}g{/Alt}');
  await app.press('2d6');
  await inBox(app, '{Escape}');
  expect(box(app)).toHaveValue('');
  for (const keys of ['{ArrowUp}{Enter}', '{ArrowUp}{Enter}', '{ArrowUp}{Alt>}g{/Alt}{Enter}']) await inBox(app, keys);
  expect((await app.table.entries()).map(({ audience }) => audience)).toEqual(['gm', 'gm', 'gm', 'everyone']);
});

test('the first write after Enter holds the roll, and spends the line', async () => {
  const app = await openApp();
  await type(app, '1d20');
  const { writes } = app.table.store;
  const before = writes.length;
  await app.keys('{Enter}');
  const head = await app.table.head();
  expect(writes[before]).toEqual(expect.arrayContaining([ringSlot(head.id, 0).key, draftsSlot(head.id).key]));
});

test('the popup, which draws no game, plays a typed move at the first Enter', async () => {
  const app = await openApp({ surface: 'popup', game: holidayAnomalies });
  await app.enter('Holly');
  expect(await last(app)).toMatchObject({ kind: 'move', who: 'Holly' });
});

test('the box empties without waiting for a slow worker', async () => {
  const app = await openApp();
  await type(app, 'd4');
  const resume = app.browser.stall();
  await app.keys('{Enter}');
  await expect.poll(() => box(app).value).toBe('');
  expect(app.results()).toEqual([]);
  resume();
  await app.settled();
  expect(app.results()).toHaveLength(1);
});

test('“Very likely” outlasts a closed popup, and is for one question', async () => {
  const app = await openApp({ surface: 'popup' });
  await type(app, 'Is it raining?');
  await app.choose('Very likely');
  await app.reopen();
  await app.keys('{Enter}');
  expect((await last(app)).title).toBe('Is it raining? (very likely)');
  await app.enter('Is it cold?');
  expect((await last(app)).title).toBe('Is it cold?');
});

test('cancelled dice give the line back with its mask, and given dice leave the next line alone', async () => {
  const app = await openApp({ surface: 'popup' });
  await app.press('Real dice');
  await app.press(MASK);
  await app.enter('2d6 ambush');
  await app.keys('{Escape}');
  expect(box(app)).toHaveValue('');

  await app.press('Cancel that roll');
  expect(box(app)).toHaveValue('2d6 ambush');
  await inBox(app, '{Enter}');
  await app.fill('Faces', '2');
  await app.keys('{Escape}');
  await type(app, '/note next');
  await app.reopen();
  expect(app.get('textbox', 'Faces')).toHaveValue('2');
  await app.typeDice('25');
  expect(await last(app)).toMatchObject({ outcome: '7', audience: 'gm' });
  expect(box(app)).toHaveValue('/note next');
});

test('what the first release left in localStorage goes, and its half-typed lines stay', async () => {
  localStorage.setItem('history', '[{"text":"/note old","secret":true}]');
  localStorage.setItem('draft /popup.html', '/note half');
  const app = await openApp();
  expect(localStorage).toHaveLength(0);
  await app.reopen('popup');
  expect(box(app)).toHaveValue('/note half');
});

test('a shared screen veils a secret line, its preview and its refusal', async () => {
  const app = await openApp({ surface: 'popup' });
  await type(app, '/note the mayor');
  await app.table.do('changeSettings', { screenShared: true });
  await app.reopen();
  expect(box(app)).toHaveClass('input-veiled');
  for (const line of ['/gr 1d20 mayor', '/gr 1d20 mayor; 1d', 'Is the mayor', 'mayor', '/clock mayor 4']) {
    await app.enter(line);
    await type(app, line);
    expect(box(app), line).toHaveClass('input-veiled');
    expect(app.root.innerHTML).not.toContain('mayor');
  }
  await app.press('Peek at this line');
  expect(app.text()).toContain('New clock: mayor');
  await type(app, '1d20');
  expect(box(app)).not.toHaveClass('input-veiled');
  await app.press(MASK);
  expect(box(app)).toHaveClass('input-veiled');
});

test('a roll that is masked while it waits for its dice is passed over by Up on a shared screen', async () => {
  const app = await openApp();
  await app.enter('1d4 open');
  await app.keys('{Alt>}r{/Alt}');
  await app.enter('1d20 assassin');
  await app.keys('{Alt>}g{/Alt}');
  await app.typeDice('7');
  expect(await last(app)).toMatchObject({ title: 'assassin · 1d20', audience: 'gm' });
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  await inBox(app, '{ArrowUp}');
  expect(box(app)).toHaveValue('1d4 open');
});

test.each([
  ['a caption', 'd20{Enter}Is he lying?{Enter}/caption bribed', { kind: 'question', marks: { caption: 'bribed' } }],
  ['damage', '/fight Ogre 9 hp30{Enter}ogre -17', { title: 'Ogre is hurt' }],
  ['a tick', '/clock Alarm 6{Enter}alarm +2', { title: expect.stringMatching(/^Alarm/) }],
])('%s that is typed ahead of a slow worker follows from the lines before it', async (_, keys, entry) => {
  const app = await openApp();
  await app.enter('d4');
  const resume = app.browser.stall();
  await app.keys(`${keys}{Enter}`);
  resume();
  await app.settled();
  expect(await last(app)).toMatchObject(entry);
});

test('a result that was picked with the arrows is captioned, though another lands first', async () => {
  const app = await openApp();
  for (const line of ['d4', 'd6']) await app.enter(line);
  const resume = app.browser.stall();
  await app.keys('d8{Enter}/caption picked');
  await app.keys('{ArrowDown}{Enter}');
  resume();
  await app.settled();
  expect((await app.table.entries()).map(({ marks }) => marks.caption)).toEqual(['picked', undefined, undefined]);
});

test('Real dice is off again after two presses ahead of a slow worker', async () => {
  const app = await openApp();
  const resume = app.browser.stall();
  await app.keys('{Alt>}r{/Alt}{Alt>}r{/Alt}d6{Enter}');
  resume();
  await app.settled();
  expect(app.results()).toHaveLength(1);
  expect(app.get('button', 'Real dice')).toHaveAttribute('aria-pressed', 'false');
});

test('Ctrl+Z strikes the line that was sent last, behind a pin that is on its way', async () => {
  const app = await openApp({ surface: 'popup' });
  const resume = app.browser.stall();
  await app.press('2d6');
  await inBox(app, 'd20{Enter}');
  await app.keys('{Control>}z{/Control}');
  resume();
  await app.settled();
  expect((await app.table.entries()).filter(stands).map(({ title }) => title)).toEqual(['2d6']);
});

test('a caption that was previewed as secret stays from the players when a public result gets in ahead', async () => {
  const app = await openApp();
  await app.enter('Is he lying?');
  const resume = app.browser.stall();
  await app.keys('d20{Enter}/caption he is the killer');
  expect(app.get('region', 'What Enter will do')).toHaveTextContent('only you');
  await app.keys('{Enter}');
  resume();
  await app.settled();
  expect((await last(app)).marks).toEqual({ aside: 'he is the killer' });
  expect(JSON.stringify(await app.table.project())).not.toContain('killer');
});

test('a masked caption stays from the players when the result that was picked for it is revealed first', async () => {
  const app = await openApp();
  for (const line of ['Is he lying?', 'd20']) await app.enter(line);
  await app.keys('{Alt>}g{/Alt}/caption he is the killer');
  await app.keys('{ArrowDown}');
  await app.press(/^Reveal/);
  await app.press('Show now');
  await inBox(app, '{Enter}');
  expect((await app.table.entries())[0].marks.aside).toBe('he is the killer');
  expect(JSON.stringify(await app.table.project())).not.toContain('killer');
});

test('faces that are typed into the next pad outlast a late reply to the last', async () => {
  const app = await openApp();
  await app.press('Real dice');
  await app.enter('d6!');
  await app.fill('Faces', '6');
  const [{ run }, { promise, resolve }] = [app.table, Promise.withResolvers()];
  app.table.run = (...parts) => run(...parts).finally(() => promise);
  await app.keys('{Enter}');
  await app.fill('Faces', '3');
  resolve();
  await app.settled();
  await app.keys('{Enter}');
  expect(await last(app)).toMatchObject({ outcome: '9' });
});

test.each([
  ['a star', ['d4', 'd6'], '/star', (entries) => entries[1].marks.starred],
  ['a condition', ['/fight Ogre 59'], 'ogre prone', (_, { board }) => board.fight.order[0].conditions.length === 1],
])('%s that was picked is not taken off because the line before has put it on', async (_, before, text, isOn) => {
  const app = await openApp();
  for (const line of before) await app.enter(line);
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  const resume = app.browser.stall();
  await app.keys(`${text}{Enter}`);
  await app.keys(text);
  await app.keys('{ArrowUp}{Enter}');
  resume();
  await app.settled();
  expect(isOn(await app.table.entries(), await app.table.head())).toBe(true);
  expect(app.get('alert')).toHaveTextContent('What you picked is no longer on offer');
  expect(box(app)).toHaveValue(text);
});

test('a masked caption is not sent once its result has been revealed and has left the list', async () => {
  const app = await openApp();
  for (const line of ['Is he lying?', 'd4', 'd6', 'd8']) await app.enter(line);
  const resume = app.browser.stall();
  await app.press(/^Reveal/);
  await inBox(app, 'd10{Enter}');
  await app.keys('{Alt>}g{/Alt}/caption he is the killer');
  await app.keys('{ArrowDown>3/}{Enter}');
  resume();
  await app.settled();
  const [question] = await app.table.entries();
  expect([isPublic(question), question.marks.caption]).toEqual([true, undefined]);
  expect(box(app)).toHaveValue('/caption he is the killer');
});

test('a roll can be clicked after the dialect has changed under its line', async () => {
  const app = await openApp();
  await type(app, '2d6');
  await app.table.do('changeSettings', { dialect: 'foundry' });
  await app.settled();
  app.get('option', /^Roll 2d6/).click();
  await app.settled();
  expect(await app.table.entries()).toHaveLength(1);
});

test('what is typed before the campaign has been read loses neither the stored line nor its mask', async () => {
  const store = memoryStore();
  const app = await openApp({ surface: 'popup', store });
  await app.keys('{Alt>}g{/Alt}1d20 stored');
  const { get } = store;
  const { promise, resolve } = Promise.withResolvers();
  store.get = (keys) => promise.then(() => get(keys));
  const opening = app.reopen();
  await vi.waitUntil(() => document.querySelector('#prompt')?.value === '', { timeout: 60_000 });
  const early = document.querySelector('#prompt');
  fireEvent.input(early, { target: { value: 'd4 first' } });
  fireEvent.keyDown(early, { key: 'Enter' });
  fireEvent.input(early, { target: { value: 'd6 second' } });
  resolve();
  await opening;

  expect(await app.table.entries()).toMatchObject([{ title: 'first · d4', audience: 'gm' }]);
  expect(box(app)).toHaveValue('d6 second');
  await inBox(app, '{Escape}{ArrowUp>3/}');
  expect(box(app)).toHaveValue('1d20 stored');
  await app.keys('{Enter}');
  expect(await last(app)).toMatchObject({ title: 'stored · 1d20', audience: 'gm' });
});
