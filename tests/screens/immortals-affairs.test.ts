import { expect, test } from 'vitest';
import { immortalsAffairs as game } from '../../engine/games/immortals-affairs';
import { scripted } from '../engine/support/dice';
import { openApp, openPlayersView, openSeat } from './support/app';

const SIX = ['Calm', 'Compassionate', 'Cunning', 'Resourceful', 'Understanding', 'Vulnerable'];
const [FULL, PARTIAL, NONE] = [/^Each of you now sees/, /^You share one thing/, /^You talk past/];
const stage = async ({ table }) => (await table.state())?.phase.name;
const question = (screen) => screen.get('region', 'The dream').querySelector('p').textContent;

async function settingUp() {
  const app = await openApp();
  await app.table.do('createCampaign', { name: game.name, game: { id: game.id } });
  await app.settled();
  return app;
}

async function inAffair(corrections = {}) {
  const app = await openApp({ game });
  await app.table.move('begin', { affair: 0 });
  for (const [field, value] of Object.entries(corrections)) await app.table.do('correct', { field, value });
  await app.settled();
  return app;
}

async function roll(app, name, ...faces) {
  app.table.random = scripted(...faces);
  await app.press(name);
}

test('from a set-up of one’s own, through all three dreams, to a peaceful death', async () => {
  const app = await settingUp();
  await app.fill('The Immortal', 'Ysolde');
  for (const name of SIX) await app.tick(name);
  await app.press('Other ideas');
  await app.fill('Affair 1', 'Bury the <b>sword</b>');
  await app.press('Light the candles');
  await app.press('Begin: Bury the <b>sword</b>');
  expect(app.text()).toContain('Mother Nature sets the scene, then Ysolde acts.');

  await app.tick('Weirdness die');
  await roll(app, 'Roll action 1', 5, 6, 5, 1);
  await app.choose('Betrayal or new foe');
  await app.fill('What happens', 'The rival has hired a poet.');
  await app.choose(/Tell my rival the truth/);
  await app.press('So it happens');
  expect(app.latest()).toHaveTextContent('The rival has hired a poet.');
  await roll(app, 'Roll action 2', 3, 3, 3, 4);
  await roll(app, 'Last attempt', 1, 2, 3, 4);
  await app.press('Overrule');
  await app.press(PARTIAL);

  await app.press(/^Begin: Tell my rival the truth.*complicated/);
  expect(app.root.querySelector('.immortal-step')).toHaveTextContent('World Event 1: The rival has hired a poet.');
  await app.press('Succeed');
  await app.press('Abandon the affair');
  await app.press(NONE);
  await app.press('Begin affair III');
  expect(app.text()).toContain('Mother Nature is difficult throughout this affair');
  for (const [mended, next] of [['II', 'Begin affair IV'], ['V']]) {
    for (const name of ['Roll action 1', 'Roll action 2', 'Last attempt']) await roll(app, name, 6, 6, 6, 4);
    await app.press(FULL);
    await app.press(`Settle affair ${mended}`);
    if (next) await app.press(next);
  }
  expect(app.get('region', 'The ending')).toHaveTextContent(/A peaceful death.*The rival has hired a poet/);
}, 30_000);

test.each([
  ['dream', 4],
  ['event', 1],
])('one Enter too many after the last attempt leaves the %s open', async (name, worldFace) => {
  const app = await inAffair({ 'affair0.actions': 6 });
  app.table.random = scripted(6, 6, 6, worldFace);
  app.get('button', 'Roll the last attempt').focus();
  await app.keys('{Enter}');
  await app.keys('{Enter}');
  expect(await stage(app)).toBe(name);
});

test('an affair of 81 characters is taken, and one past its own limit is marked', async () => {
  const app = await settingUp();
  for (const name of SIX) await app.tick(name);
  await app.fill('Affair 1', 'a'.repeat(81));
  await app.fill('Affair 2', 'b'.repeat(401));
  await app.fill('The Immortal', 'mother nature');
  await app.press('Light the candles');
  expect(app.get('textbox', 'Affair 2')).toHaveAccessibleDescription(/400 characters at most/);
  await app.fill('Affair 2', '');
  await app.press('Light the candles');
  const { affairs, nature } = await app.table.state();
  expect([affairs[0].title.length, nature]).toEqual([81, 'The Green Mother']);
});

test('an event that was told from the prompt leaves no words in the next one', async () => {
  const app = await inAffair();
  await roll(app, 'Roll action 1', 3, 3, 3, 1);
  await app.press('Suggest an event');
  expect(app.get('textbox', 'What happens')).not.toHaveValue('');
  await app.enter('World Event: Great change');
  await roll(app, 'Roll action 2', 3, 3, 3, 1);
  expect(app.get('textbox', 'What happens')).toHaveValue('');
});

test('the Immortal fills in the set-up from a seat, in everyone’s sight', async () => {
  const app = await settingUp();
  const [immortal, players] = [await openSeat(app, 'immortal'), await openPlayersView(app)];
  for (const name of SIX) await immortal.tick(name);
  await immortal.fill('Affair 3', 'Feed the kraken');
  expect(players.get('region', 'The set-up so far')).toHaveTextContent(/Calm · Compassionate.*Feed the kraken/);
  await app.press('Light the candles');
  expect(immortal.get('button', 'Begin: Feed the kraken')).toBeEnabled();
});

test('a host who is Mother Nature watches the Immortal choose, and the two agree on the dream', async () => {
  const app = await inAffair();
  await app.table.do('setHostPerson', { person: 'nature' });
  const [immortal, players] = [await openSeat(app, 'immortal'), await openPlayersView(app)];
  await immortal.press('Other three');
  for (const screen of [app, players]) {
    const chosen = [...screen.get('list', 'Approaches').querySelectorAll('.chosen')];
    expect(chosen.map((chip) => chip.textContent.trim())).toEqual(['Patient', 'Proud', 'Shrewd']);
  }
  expect(app.find('button', 'Roll action 1')).toBeNull();
  await app.tick('Play for Oriel too');
  await app.press('Abandon the affair');
  await app.tick('Play for Oriel too');

  const first = question(app);
  await immortal.press('Another question');
  expect(question(app)).not.toBe(first);
  expect(question(players)).toBe(question(app));
  await app.press(FULL);
  expect(immortal.get('button', FULL)).toHaveTextContent('Mother Nature says so');
  await immortal.press(NONE);
  expect(await stage(app)).toBe('dream');
  await app.press(NONE);
  expect(await stage(app)).toBe('choosing');
});

test('a World Event that was told in secret leaves a shared screen', async () => {
  const app = await inAffair();
  await roll(app, 'Roll action 1', 5, 5, 5, 1);
  await app.table.move('tellEvent', { affair: 0, text: 'The heir is a changeling.' }, { audience: 'gm' });
  await app.settled();
  expect(app.get('group', game.name)).toHaveTextContent('changeling');
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  expect(app.get('group', game.name).innerHTML).not.toContain('changeling');
});
