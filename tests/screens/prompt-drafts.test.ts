import { expect, test } from 'vitest';
import { holidayAnomalies } from '../../engine/games/holiday-anomalies';
import { isPublic } from '../../engine/model/audience';
import { stands } from '../../engine/model/entry';
import { draftsSlot } from '../../engine/save/drafts';
import { ringSlot } from '../../engine/save/journal';
import { openApp } from './support/app';

const MASK = 'Flip who sees the next result';
const last = async ({ table }) => (await table.entries()).at(-1);
const box = (app) => app.get('textbox', 'Roll or ask');
const type = (app, text) => app.fill('Roll or ask', text);
const inBox = async (app, keys) => {
  box(app).focus();
  await app.keys(keys);
};
/** Holds the worker until the answer is called. */
function stall({ browser }) {
  const { promise, resolve } = Promise.withResolvers();
  browser.stalled = promise;
  return resolve;
}

test('a masked line outlasts a closed popup, stays out of the panel, and is gone once sent', async () => {
  const app = await openApp({ surface: 'popup' });
  await app.keys('{Alt>}g{/Alt}1d20 assassin');
  await app.reopen('panel');
  expect(box(app)).toHaveValue('');
  await app.enter('1d4 uses the mask up');
  await app.reopen('popup');
  expect(app.get('button', MASK)).toHaveAttribute('aria-pressed', 'true');
  await app.keys('{Enter}');
  expect(await last(app)).toMatchObject({ title: 'assassin · 1d20', audience: 'gm' });
  await app.reopen();
  expect(box(app)).toHaveValue('');
});

test('a line keeps its mask past a pin, Up and Escape, until the GM takes it off', async () => {
  const app = await openApp({ surface: 'popup' });
  await app.keys('1d20 assassin{Alt>}g{/Alt}');
  await app.press('2d6');
  await inBox(app, '{Escape}');
  expect(box(app)).toHaveValue('');
  for (const keys of ['{ArrowUp}{Enter}', '{ArrowUp}{Enter}', '{ArrowUp}{Alt>}g{/Alt}{Enter}']) await inBox(app, keys);
  expect((await app.table.entries()).map(({ audience }) => audience)).toEqual(['gm', 'gm', 'gm', 'everyone']);
});

test('a line that is recalled under the mask keeps it', async () => {
  const app = await openApp({ surface: 'popup' });
  await app.enter('1d20');
  await app.keys('{Alt>}g{/Alt}{ArrowUp}');
  await app.press('2d6');
  await inBox(app, '{Enter}');
  expect(await last(app)).toMatchObject({ title: '1d20', audience: 'gm' });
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

test.each([
  ['a roll', '1d20'],
  ['a move', 'Holly'],
])('Up finds %s, though the popup was closed before the worker had answered', async (_, text) => {
  const app = await openApp({ surface: 'popup', game: holidayAnomalies });
  await type(app, text);
  const resume = stall(app);
  await app.keys('{Enter}');
  app.close();
  resume();
  await app.reopen();
  expect(box(app)).toHaveValue('');
  await inBox(app, '{ArrowUp}');
  expect(box(app)).toHaveValue(text);
});

test('a line that is put away behind a slow roll is found at once, and neither takes the other’s place', async () => {
  const app = await openApp();
  const resume = stall(app);
  await app.keys('d4{Enter}');
  await app.keys('half a th{Escape}{ArrowUp}');
  expect(box(app)).toHaveValue('half a th');
  await app.keys('{ArrowDown}');
  resume();
  await app.settled();
  await app.reopen('popup');
  await inBox(app, '{ArrowUp}');
  expect(box(app)).toHaveValue('half a th');
  await app.keys('{ArrowUp}');
  expect(box(app)).toHaveValue('d4');
});

test('a mask that is put on elsewhere does not make a half-typed question public', async () => {
  const app = await openApp();
  await type(app, 'Is the mayor the killer?');
  await app.table.do('draft', { topic: 'flip', value: true });
  await app.settled();
  await app.keys('{Enter}');
  expect(await last(app)).toMatchObject({ kind: 'question', audience: 'gm' });
  await app.enter('Is it raining?');
  expect(await last(app)).toMatchObject({ kind: 'question', audience: 'everyone' });
});

test('each of several quick lines has the mask that it was sent with', async () => {
  const app = await openApp();
  const resume = stall(app);
  await app.keys('d4{Enter}{Alt>}g{/Alt}d6{Enter}d8{Enter}{Alt>}g{/Alt}');
  resume();
  await app.settled();
  await app.enter('d10');
  expect((await app.table.entries()).map(({ audience }) => audience)).toEqual(['everyone', 'gm', 'everyone', 'gm']);
});

test('the box empties without waiting for a slow worker', async () => {
  const app = await openApp();
  await type(app, 'd4');
  const resume = stall(app);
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
  await app.table.do('draft', { topic: 'flip' });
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

test('a line that is refused while the next is typed can be had back', async () => {
  const app = await openApp();
  const resume = stall(app);
  await app.keys('1/(d1-1){Enter}2d');
  resume();
  await app.settled();
  expect(box(app)).toHaveValue('2d');
  expect(app.text()).toContain('An earlier line was not sent');
  await app.keys('6{Enter}');
  await app.keys('{ArrowUp}{ArrowUp}');
  expect(box(app)).toHaveValue('1/(d1-1)');
});

test('lines land in the campaign where they were typed, which takes them along when it is erased', async () => {
  const app = await openApp();
  const { id: first } = await app.table.head();
  const resume = stall(app);
  const switched = app.table.do('createCampaign', { name: 'Other' });
  await app.keys('/note first secret{Enter}/note second secret{Enter}/note third secret');
  resume();
  const { campaign: other } = await switched;
  await app.settled();
  expect(await app.table.entries()).toEqual([]);
  await inBox(app, '{ArrowUp}');
  expect(box(app)).toHaveValue('');
  await app.table.do('openCampaign', { campaign: first });
  await app.settled();
  expect(app.results()).toHaveLength(2);
  expect(box(app)).toHaveValue('/note third secret');
  await app.table.do('openCampaign', { campaign: other });
  await app.table.do('deleteCampaign', { campaign: first });
  await app.table.do('eraseCampaign', { campaign: first });
  await app.settled();
  expect(JSON.stringify([app.table.store.data, { ...localStorage }])).not.toMatch(/(first|second|third) secret/);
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
  expect(box(app)).toHaveClass('input-masked');
  for (const line of ['/gr 1d20 mayor', '/gr 1d20 mayor; 1d', 'Is the mayor', 'mayor', '/clock mayor 4']) {
    await app.enter(line);
    await type(app, line);
    expect(box(app), line).toHaveClass('input-masked');
    expect(app.root.innerHTML).not.toContain('mayor');
  }
  await app.press('Peek at this line');
  expect(app.text()).toContain('New clock: mayor');
  await type(app, '1d20');
  expect(box(app)).not.toHaveClass('input-masked');
  await app.press(MASK);
  expect(box(app)).toHaveClass('input-masked');
});

test('lines that are typed faster than they are saved do not wait behind their own drafts', async () => {
  const app = await openApp({ surface: 'popup' });
  const box = app.get('textbox', 'Roll or ask');
  for (let note = 0; note < 30; note++) {
    box.value = `/note ${note}`;
    box.dispatchEvent(new Event('input', { bubbles: true }));
    box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  }
  await app.settled();
  expect(await app.table.entries()).toHaveLength(30);
  expect(app.table.store.writes[0].join()).toContain(':entry:0');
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
  const resume = stall(app);
  await app.keys(`${keys}{Enter}`);
  resume();
  await app.settled();
  expect(await last(app)).toMatchObject(entry);
});

test('a caption follows a roll that is on its way, even into a campaign that has been left', async () => {
  const app = await openApp({ surface: 'popup' });
  const { id } = await app.table.head();
  await app.enter('d4');
  const resume = stall(app);
  const switched = app.table.do('createCampaign', { name: 'Other' });
  await app.keys('2d6{Enter}/caption ambush{Enter}');
  resume();
  await switched;
  await app.settled();
  await app.table.do('openCampaign', { campaign: id });
  expect((await app.table.entries()).map(({ marks }) => marks.caption)).toEqual([undefined, 'ambush']);
});

test('a result that was picked with the arrows is captioned, though another lands first', async () => {
  const app = await openApp();
  for (const line of ['d4', 'd6']) await app.enter(line);
  const resume = stall(app);
  await app.keys('d8{Enter}/caption picked');
  await app.keys('{ArrowDown}{Enter}');
  resume();
  await app.settled();
  expect((await app.table.entries()).map(({ marks }) => marks.caption)).toEqual(['picked', undefined, undefined]);
});

test.each([
  ['half a line', 'Is anyone aw', 'Is anyone aw'],
  ['a line whose Enter was still waiting', '/note the mayor{Enter}', '/note the mayor'],
  ['a line that was emptied', 'abc{Backspace>3/}', ''],
])('%s is as it was left in a popup that closed ahead of a slow worker', async (_, keys, text) => {
  const app = await openApp({ surface: 'popup' });
  const resume = stall(app);
  await app.keys(keys);
  app.close();
  resume();
  await app.reopen();
  expect(box(app)).toHaveValue(text);
  expect(await app.table.entries()).toEqual([]);
});

test('a line that outlasts its popup behind a slow worker keeps its mask', async () => {
  const app = await openApp({ surface: 'popup' });
  const resume = stall(app);
  await app.keys('1d20 assassin{Alt>}g{/Alt}');
  app.close();
  resume();
  await app.reopen();
  await app.keys('{Enter}');
  expect(await last(app)).toMatchObject({ title: 'assassin · 1d20', audience: 'gm' });
});

test.each(['1d20', 'Gellan'])('“%s”, once done behind a slow worker, does not come back on closing', async (text) => {
  const app = await openApp();
  await app.enter('/person Gellan');
  const resume = stall(app);
  await app.keys(`d4{Enter}${text}{Enter}`);
  resume();
  await app.settled();
  await app.reopen();
  expect(app.root.querySelector('#prompt')).toHaveValue('');
  expect(app.text()).not.toContain('was not sent');
});

test('Real dice is off again after two presses ahead of a slow worker', async () => {
  const app = await openApp();
  const resume = stall(app);
  await app.keys('{Alt>}r{/Alt}{Alt>}r{/Alt}d6{Enter}');
  resume();
  await app.settled();
  expect(app.results()).toHaveLength(1);
  expect(app.get('button', 'Real dice')).toHaveAttribute('aria-pressed', 'false');
});

test('Ctrl+Z strikes the line that was sent last, behind a pin that is on its way', async () => {
  const app = await openApp({ surface: 'popup' });
  const resume = stall(app);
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
  const resume = stall(app);
  await app.keys('d20{Enter}/caption he is the killer{Enter}');
  resume();
  await app.settled();
  expect((await last(app)).marks).toEqual({ aside: 'he is the killer' });
  expect(JSON.stringify(await app.table.project())).not.toContain('killer');
});

test('a mask that a waiting line took does not come back for the question after it', async () => {
  const app = await openApp({ surface: 'popup' });
  const resume = stall(app);
  await app.keys('d4{Enter}');
  await app.keys('{Alt>}g{/Alt}1d20 assassin{Enter}Is the mayor the kil');
  app.close();
  resume();
  await app.reopen();
  await inBox(app, '{End}ler?{Enter}');
  expect(await last(app)).toMatchObject({ title: 'Is the mayor the killer?', audience: 'gm' });
});

test('a mask that is put on again outlasts the popup, though an earlier roll spends the first', async () => {
  const app = await openApp({ surface: 'popup' });
  const first = stall(app);
  await app.press('2d6');
  const second = stall(app);
  await app.press(MASK);
  await app.press('2d6');
  await app.press(MASK);
  first();
  await app.settled();
  app.close();
  second();
  await app.reopen();
  expect((await app.table.entries()).map(({ audience }) => audience)).toEqual(['everyone', 'gm']);
  expect(app.get('button', MASK)).toHaveAttribute('aria-pressed', 'true');
});

test('Up finds a line that was put away just before its popup closed ahead of a slow worker', async () => {
  const app = await openApp({ surface: 'popup' });
  await type(app, '/note long thought');
  const resume = stall(app);
  await app.press('2d6');
  await inBox(app, '{Escape}');
  app.close();
  resume();
  await app.reopen();
  expect(box(app)).toHaveValue('');
  await inBox(app, '{ArrowUp}');
  expect(box(app)).toHaveValue('/note long thought');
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

test('a mask stays on when the roll that took it was never sent', async () => {
  const app = await openApp({ surface: 'popup' });
  await app.press(MASK);
  const resume = stall(app);
  await app.press('Real dice');
  await app.press('2d6');
  app.close();
  resume();
  await app.reopen();
  expect(await app.table.entries()).toEqual([]);
  expect(app.get('button', MASK)).toHaveAttribute('aria-pressed', 'true');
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
  const resume = stall(app);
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
  const resume = stall(app);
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
