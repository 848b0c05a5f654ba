import { expect, test } from 'vitest';
import { encode } from '../../engine/save/record';
import { tableStatusSlot } from '../../engine/save/table-status';
import { admitted } from '../engine/support/seated';
import { openApp, openPlayersView } from './support/app';

async function seated(options) {
  const app = await openApp(options);
  const [ada, ben] = [await admitted(app.table, 'Ada'), await admitted(app.table, 'Ben')];
  return { app, ada, ben };
}

const inbox = (app) => app.find('region', 'Whispers to you');

test('a whisper waits on every tab and surface until it is answered or marked as read', async () => {
  const { app, ada, ben } = await seated();
  await ada.type('/w gm I take the ring');
  await ben.type('/gr 1d1+40');
  await app.press('Journal');
  expect(inbox(app).textContent).toMatch(/Ada whispers.*I take the ring/);
  await app.reopen('popup');
  await app.click(app.all('button', 'Reply')[0]);
  await app.fill('Your words', 'It is warm');
  await app.press('Close');
  await app.click(app.all('button', 'Reply')[0]);
  await app.press('Whisper it');
  expect((await ada.whispers())[0].narration).toBe('It is warm');
  expect(await ben.whispers()).toHaveLength(1);
  expect(inbox(app).textContent).toMatch(/Ben rolls for you alone.*41/);
  await app.press('Mark as read');
  expect(inbox(app)).toBeNull();
});

test('a whisper at the open table is not missed from another campaign', async () => {
  const { app, ada } = await seated();
  const { id: campaign, name } = await app.table.head();
  await app.table.do('createCampaign', { name: 'Another' });
  await ada.type('/w gm Over here');
  const status = {
    campaign,
    name,
    relays: [{ address: 'wss://one.test', connected: true }],
    parts: [],
    seats: [],
    waiting: [],
    unread: 1,
  };
  await app.table.store.set({ [tableStatusSlot.key]: encode(status) });
  await app.reopen();
  expect(app.text()).toContain(`1 whisper for you in ${name}`);
  await app.press('Go there');
  expect(inbox(app).textContent).toContain('Over here');
});

test('a seat’s private roll has no Again, which would repeat its words in an entry that a chat can get', async () => {
  const { app, ada } = await seated();
  await ada.type('/gr d20 to steal the ring');
  await app.settled();
  expect([app.all('button', 'Reveal').length, app.all('button', 'Again').length]).toEqual([1, 0]);
});

test('a shared screen shows that there is a whisper, and neither its words nor whose it is', async () => {
  const { app, ada } = await seated();
  await app.table.do('changeSettings', { screenShared: true });
  await ada.type('/w gm Vampire');
  await app.fill('Roll or ask', '/w Ada Vampire');
  expect(inbox(app).textContent).toContain('A whisper for you');
  expect(app.text()).not.toMatch(/Vampire|Ada/);
  await app.press('Reply');
  expect(app.text()).not.toMatch(/Vampire|Ada/);
  expect(app.get('textbox', 'Your words')).toHaveClass('input-veiled');
  await app.press('Close');
  await app.press('Peek at the whisper');
  expect(inbox(app).textContent).toMatch(/Ada.*Vampire/);
});

test('the preview names the readers, and a line with an unknown name comes back', async () => {
  const { app } = await seated();
  await app.fill('Roll or ask', '/w ada, ben: Run');
  expect(app.text()).toContain('seen by you, Ada and Ben');
  await app.enter('/w Cy Run');
  expect(app.get('textbox', 'Roll or ask')).toHaveValue('/w Cy Run');
  expect(app.text()).toContain('Nobody at a seat is called “Cy”');
  expect(await app.table.entries()).toEqual([]);
});

test('a pause shows over an open sheet and in another campaign, until the host goes on', async () => {
  const { app, ada } = await seated();
  const players = await openPlayersView(app);
  await app.press('Menu');
  await ada.send('askForPause');
  await app.settled();
  expect(app.reach().textContent).toContain('The game is paused');
  await app.table.do('createCampaign', { name: 'Another' });
  await app.settled();
  expect(players.text()).toContain('The game is paused');
  await app.press('Go on');
  expect(app.text() + players.text()).not.toContain('paused');
  await app.enter('/pause');
  expect(players.text()).toContain('The game is paused');
  expect(app.get('textbox', 'Roll or ask')).toHaveValue('');
});
